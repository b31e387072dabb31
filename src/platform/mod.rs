//! The window, its input, and everything that differs between the desktop and the web.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod idle;
mod input;
mod keys;
mod meter;
#[cfg(any(target_arch = "wasm32", test))]
mod query;
mod stepped;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

#[cfg(test)]
mod tests;
