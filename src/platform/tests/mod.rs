mod crash;
#[cfg(target_os = "linux")]
mod evdev;
mod idle;
mod placement;
mod query;
mod saves;
mod stepped;
