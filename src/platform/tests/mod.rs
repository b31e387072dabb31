#[cfg(target_os = "linux")]
mod evdev;
mod query;
mod saves;
mod stepped;
