//! What each window system must be asked directly, because miniquad gets it wrong or cannot tell.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod back_end;

pub use back_end::*;
