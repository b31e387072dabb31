//! Gamepads on the desktop. `gilrs` needs libudev's headers on Linux, so there it is `evdev`.

#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
pub(in crate::platform) mod back_end;

pub use back_end::Gamepads;
