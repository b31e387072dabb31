//! Wonky Wheel, a top-down shopping-cart racer. docs/architecture.md is the map.
//!
//! The game's interfaces are its command line, its files and its web page. The modules are
//! private so that they stay free to change.

// The web build has no command line, so parts that only commands use go unused there.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod ai;
mod app;
mod audio;
mod backup;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod calendar;
mod career;
mod check;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod context;
mod controls;
mod editor;
mod file_error;
#[cfg(not(target_arch = "wasm32"))]
mod map;
mod math;
mod names;
mod net;
mod party;
mod platform;
mod play;
mod replay;
mod rules;
mod scene;
mod screens;
#[cfg(not(target_arch = "wasm32"))]
mod server;
mod sim;
mod sorting;
#[cfg(test)]
mod testkit;
mod track;
mod ui;
mod view;
mod words;

/// Runs the game, as the command line or the page's address asks.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(target_arch = "wasm32")]
    return platform::web::run();
}
