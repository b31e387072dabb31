//! The game in a web page. The scripts in `assets/web/` are the other half.

mod field;
mod keyboard;
mod network;
mod screen_reader;
mod speaker;
mod steps;
mod storage;

use std::process::ExitCode;
use std::rc::Rc;

use super::input::{InputQueue, InputSource};
use super::window::{self, Host};
use super::{query, stepped};
use crate::app::{App, Delivery, Hitch};
use crate::audio::AudioFrame;
use crate::context::{Export, Launch, Request, Rumble};
use crate::controls::{InputKind, Pad};
use crate::file_error::FileError;
use crate::math::{Rect, Vec2, vec2};
use crate::play::Runner;
use crate::screens::InputMode;
use crate::track::MAX_FILE_BYTES;
use crate::ui::Window;
use crate::words::{Language, Text, english, text};

/// Copies as much as fits into the buffer, and returns the whole length.
type Reader = unsafe extern "C" fn(buffer: *mut u8, capacity: usize) -> usize;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn host_read_query(buffer: *mut u8, capacity: usize) -> usize;
    /// The tags of the languages that the player reads, the best first, with spaces between.
    fn host_read_languages(buffer: *mut u8, capacity: usize) -> usize;
    /// Makes the next dropped or chosen file the current one, if there is one.
    safe fn host_next_file() -> bool;
    fn host_read_file_name(buffer: *mut u8, capacity: usize) -> usize;
    fn host_read_file(buffer: *mut u8, capacity: usize) -> usize;
    safe fn host_file_is_readable() -> bool;
    safe fn host_limit_files(bytes: usize);
    safe fn host_choose_file();
    /// The safe area's insets: left, top, right and bottom, as 32-bit floats.
    fn host_read_insets(buffer: *mut u8, capacity: usize) -> usize;
    safe fn host_poll_pads();
    /// `pad` is -1 for the device itself.
    safe fn host_rumble(pad: i32, strength: f32, milliseconds: u32);
    /// For each gamepad its index, its buttons and its axes, as 32-bit floats.
    fn host_read_pads(buffer: *mut u8, capacity: usize) -> usize;
    /// The oldest piece of news that has not been taken, or nothing. `assets/web/news.js` names them.
    fn host_read_news(buffer: *mut u8, capacity: usize) -> usize;
    safe fn host_drop_news();
    safe fn host_answer_gestures_at_once(wanted: bool);
    safe fn host_keep_storage();
    safe fn host_has_touch_screen() -> bool;
    safe fn host_has_fullscreen() -> bool;
    safe fn host_is_fullscreen() -> bool;
    safe fn host_set_fullscreen(wanted: bool);
    safe fn host_nap(seconds: f32);
    /// Makes this pack the current one, and starts to download it if that has not begun.
    fn host_want_pack(name: *const u8, length: usize);
    /// The current pack's bytes, or nothing until they have arrived.
    fn host_read_pack(buffer: *mut u8, capacity: usize) -> usize;
    fn host_sound(audio: *const u8, length: usize);
    /// Whether another tab has saved since the last call.
    safe fn host_storage_changed() -> bool;
    fn host_download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn host_copy(text: *const u8, length: usize);
    /// The page's address, without its query or fragment.
    fn host_read_page(buffer: *mut u8, capacity: usize) -> usize;
    fn host_log(text: *const u8, length: usize);
    fn host_show_failure(text: *const u8, length: usize);
}

pub fn run() -> ExitCode {
    show_panics();
    start()
        .inspect_err(|message| show_failure(message))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// Nothing can go on after a panic, so the page says what it was.
fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        show_failure(&format!(
            "The game has crashed (version {}, {panic}).",
            env!("CARGO_PKG_VERSION")
        ))
    }));
}

fn show_failure(message: &str) {
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_show_failure(message.as_ptr(), message.len()) };
}

fn start() -> Result<(), String> {
    let query::Query { launch, sim, stepped: is_stepped, .. } =
        query::parse(&read_text(host_read_query))?;
    if sim {
        let track = launch
            .track
            .and_then(|entry| entry.inspection.track)
            .ok_or("In the address, sim needs a track.")?;
        let runner = launch.race.for_bots(&track).and_then(Runner::new);
        let report = runner.map_err(|why| english(&why))?.run().report();
        log(&serde_json::to_string(&report).map_err(|error| error.to_string())?);
        return Ok(());
    }
    // One byte past the limit is enough for the reader to refuse a file, however large.
    host_limit_files(MAX_FILE_BYTES + 1);
    let input_kind = if host_has_touch_screen() { InputKind::Touch } else { InputKind::Keys };
    let page = read_text(host_read_page);
    let launch = Launch {
        is_browser: true,
        system_language: Language::first_of(read_text(host_read_languages).split(' ')),
        packs: Some(Page::pack),
        input_kind,
        network: Some(Rc::new(network::Browser)),
        served_by: page.parse().ok().filter(|_| network::host_has_server()),
        page,
        ..launch
    };
    let storage = Rc::new(storage::LocalStorage);
    let app = App::new(launch, storage.clone(), storage).map_err(english)?;
    let script = is_stepped.then(steps::Script::start);
    // The page's style sizes the canvas, whatever is asked for here.
    macroquad::Window::from_config(window::conf((800, 600)), async {
        // Opening the window has put miniquad's own hook in place.
        show_panics();
        let input = InputQueue::new(keyboard::Keyboard);
        match script {
            Some(script) => stepped::play(app, Page::default(), input, script).await,
            None => window::play(app, Page::default(), input).await,
        }
    });
    Ok(())
}

#[derive(Default)]
struct Page {
    /// Whether the file chooser was last opened for progress, and not for a track.
    importing: bool,
    /// The news that a file has just been handed to the browser.
    exported: Option<Delivery>,
}

impl Host for Page {
    fn window(&self, size: Vec2) -> Window {
        let mut window = Window::plain(size);
        if let [left, top, right, bottom] = read_floats(host_read_insets)[..] {
            let min = vec2(left, top);
            window.safe = Rect { min, max: (size - vec2(right, bottom)).max(min + 1.0) };
        }
        Window { fullscreen: host_has_fullscreen().then(|| host_is_fullscreen()), ..window }
    }

    fn pads(&mut self) -> Vec<Pad> {
        let pad = |floats: &[f32]| {
            let (id, rest) = floats.split_first()?;
            let (buttons, axes) = rest.split_first_chunk()?;
            Some(Pad { id: *id as usize, buttons: *buttons, axes: axes.try_into().ok()? })
        };
        host_poll_pads();
        read_floats(host_read_pads).chunks(1 + Pad::BUTTONS + 4).filter_map(pad).collect()
    }

    fn sound(&mut self, audio: AudioFrame) {
        let json = serde_json::to_vec(&audio).unwrap_or_default();
        // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
        unsafe { host_sound(json.as_ptr(), json.len()) };
    }

    fn pack(name: &str) -> Option<Vec<u8>> {
        // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
        unsafe { host_want_pack(name.as_ptr(), name.len()) };
        Some(read(host_read_pack)).filter(|bytes| !bytes.is_empty())
    }

    fn hear_screen_reader(&mut self, app: &mut App) -> bool {
        screen_reader::listen(app)
    }

    fn tell_screen_reader(&mut self, app: &App) {
        screen_reader::describe(app);
    }

    fn nap(&mut self, seconds: f32) {
        host_nap(seconds);
    }

    fn collect(&mut self, app: &App) -> Vec<Delivery> {
        // It costs an extra frame at each press, which only a menu can spare.
        host_answer_gestures_at_once(app.screen().input_mode() != InputMode::Driving);
        // A file chooser that was cancelled must not claim a track that is dropped later.
        self.importing &= app.screen().name() == "settings";
        let opened = host_next_file().then(|| {
            let contents = host_file_is_readable().then(|| read(host_read_file));
            let contents = contents.ok_or(FileError::UnreadableInBrowser);
            let name = read_text(host_read_file_name);
            match std::mem::take(&mut self.importing) {
                // A link comes with no name.
                _ if name.is_empty() => Delivery::Parcel(None, contents),
                true => Delivery::Progress(name, contents),
                false => Delivery::of_file(name, None, contents),
            }
        });
        let elsewhere = host_storage_changed().then_some(Delivery::SavedElsewhere);
        [opened, self.exported.take(), elsewhere, news(), field::follow(app)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Trace(line) => log(&line),
            Request::ChooseFile | Request::Import => {
                self.importing = request == Request::Import;
                host_choose_file();
            }
            Request::Export(Export { name, bytes, heading }) => {
                // SAFETY: the host reads both during the call, and keeps no pointer.
                unsafe { host_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) };
                let place = text!("export-downloaded", file = Text::user(&name));
                self.exported = Some(Delivery::Exported(heading, Ok(place)));
            }
            // SAFETY: as above.
            Request::Copy(text) => unsafe { host_copy(text.as_ptr(), text.len()) },
            // A page receives pasted text as an event, so there is nothing to request.
            Request::Paste => {}
            Request::Rumble(Rumble { pad, strength, milliseconds }) => {
                host_rumble(pad.map_or(-1, |id| id as i32), strength, milliseconds.into())
            }
            Request::KeepStorage => host_keep_storage(),
            Request::Fullscreen(wanted) => host_set_fullscreen(wanted),
        }
    }
}

fn news() -> Option<Delivery> {
    let name = read_text(host_read_news);
    host_drop_news();
    Some(match name.as_str() {
        "copied" => Delivery::Copied(Ok(())),
        "not copied" => Delivery::Copied(Err(text!("copy-refused"))),
        "layout" => Delivery::Layout(keyboard::Keyboard.layout()),
        "may be erased" => Delivery::MayBeErased,
        "chooser needs gesture" => Delivery::Hitch(Hitch::ChooserNeedsGesture),
        "sound needs gesture" => Delivery::Hitch(Hitch::SoundNeedsGesture),
        _ => return None,
    })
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

fn read_floats(reader: Reader) -> Vec<f32> {
    read(reader).as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
}

fn log(line: &str) {
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_log(line.as_ptr(), line.len()) };
}
