#[cfg(target_os = "linux")]
mod evdev;
mod idle;
mod query;
mod saves;
mod stepped;
