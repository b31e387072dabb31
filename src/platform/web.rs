//! The game in a web page. `assets/web/host.js` is the other half.

use std::process::ExitCode;

use super::query;
use super::window::{self, Host};
use crate::ai::Contest;
use crate::app::{App, Delivery, Entry, Launch, Request};
use crate::track::MAX_FILE_BYTES;

/// Copies as much as fits into the buffer, and returns the whole length.
type Reader = unsafe extern "C" fn(buffer: *mut u8, capacity: usize) -> usize;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn host_read_query(buffer: *mut u8, capacity: usize) -> usize;
    /// Makes the next dropped or chosen file the current one, if there is one.
    safe fn host_next_file() -> bool;
    fn host_read_file_name(buffer: *mut u8, capacity: usize) -> usize;
    fn host_read_file(buffer: *mut u8, capacity: usize) -> usize;
    safe fn host_file_is_readable() -> bool;
    safe fn host_limit_files(bytes: usize);
    safe fn host_choose_file();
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
    let query::Query { launch, sim } = query::parse(&read_text(host_read_query))?;
    if sim {
        let track = launch
            .track
            .and_then(|entry| entry.inspection.track)
            .ok_or("In the address, sim needs a track.")?;
        let report = Contest::new(track, &launch.race)?.run().report();
        log(&serde_json::to_string(&report).map_err(|error| error.to_string())?);
        return Ok(());
    }
    // One byte past the limit is enough for the reader to refuse a file, however large.
    host_limit_files(MAX_FILE_BYTES + 1);
    let app = App::new(Launch { can_choose_files: true, ..launch })?;
    macroquad::Window::from_config(window::conf(), window::play(app, Page));
    Ok(())
}

struct Page;

impl Host for Page {
    fn collect(&mut self, _app: &App, _seconds: f32) -> Vec<Delivery> {
        let opened = host_next_file().then(|| {
            let contents = host_file_is_readable().then(|| read(host_read_file));
            let contents = contents.ok_or_else(|| {
                "the browser cannot read it; choose a track file, not a folder".to_owned()
            });
            Delivery::Opened(Entry::new(read_text(host_read_file_name), None, &contents))
        });
        opened.into_iter().collect()
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Trace(line) => log(&line),
            Request::ChooseFile => host_choose_file(),
        }
    }
}

fn read(reader: Reader) -> Vec<u8> {
    // SAFETY: the host writes at most `capacity` bytes, and here that is none.
    let mut bytes = vec![0; unsafe { reader(std::ptr::null_mut(), 0) }];
    // SAFETY: as above, into a buffer of exactly that capacity.
    unsafe { reader(bytes.as_mut_ptr(), bytes.len()) };
    bytes
}

fn read_text(reader: Reader) -> String {
    String::from_utf8_lossy(&read(reader)).into_owned()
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
