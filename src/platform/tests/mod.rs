#[cfg(target_os = "linux")]
mod evdev;
mod query;
mod rest;
mod saves;
mod track_files;
