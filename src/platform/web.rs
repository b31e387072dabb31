//! The game in a web page. `assets/web/host.js` is the other half.

use std::process::ExitCode;

use super::{query, window};
use crate::ai::Contest;
use crate::app::{App, Request};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Copies as much of the query string as fits, and returns its whole length.
    fn host_read_query(buffer: *mut u8, capacity: usize) -> usize;
    fn host_log(text: *const u8, length: usize);
    fn host_show_failure(text: *const u8, length: usize);
}

pub fn run() -> ExitCode {
    let Err(message) = start() else { return ExitCode::SUCCESS };
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_show_failure(message.as_ptr(), message.len()) };
    ExitCode::FAILURE
}

fn start() -> Result<(), String> {
    let query::Query { launch, sim } = query::parse(&read_query())?;
    if sim {
        let track = launch.track.ok_or("In the address, sim needs a track.")?;
        let report = Contest::new(track, &launch.race)?.run().report();
        log(&serde_json::to_string(&report).map_err(|error| error.to_string())?);
        return Ok(());
    }
    let carry_out = |request| match request {
        Request::Trace(line) => log(&line),
    };
    macroquad::Window::from_config(window::conf(), window::play(App::new(launch)?, carry_out));
    Ok(())
}

fn read_query() -> String {
    // SAFETY: the host writes at most `capacity` bytes, and here that is none.
    let mut bytes = vec![0; unsafe { host_read_query(std::ptr::null_mut(), 0) }];
    // SAFETY: as above, into a buffer of exactly that capacity.
    unsafe { host_read_query(bytes.as_mut_ptr(), bytes.len()) };
    String::from_utf8_lossy(&bytes).into_owned()
}

fn log(line: &str) {
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_log(line.as_ptr(), line.len()) };
}

/// The loader compares this with the version that `host.js` states, to catch a stale copy.
#[unsafe(no_mangle)]
extern "C" fn wonky_wheel_crate_version() -> u32 {
    1
}
