//! The game in a desktop window.

pub mod console;
pub mod crash;
mod dialogs;
pub(super) mod gamepads;
pub mod network;
pub(super) mod placement;
mod sound_device;
mod speaker;
mod steps;
mod system;
mod transfers;

use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::window::set_ime_enabled;

use super::input::{InputQueue, InputSource};
use super::window::{self, Host};
use super::{files, stepped};
use crate::app::{App, Delivery};
use crate::audio::AudioFrame;
use crate::context::Request;
use crate::controls::{InputKind, Pad};
use crate::math::Vec2;
use crate::ui::Window;
use dialogs::Errand;
use gamepads::Gamepads;
use placement::Fullscreen;
use speaker::Speaker;
use steps::StandardStreams;
use system::System;
use transfers::Transfers;

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Plays until the window is closed, or says why none could be opened. `size` is in physical pixels.
pub fn play(
    app: App,
    size: Option<(u16, u16)>,
    trace: Option<File>,
    is_stepped: bool,
) -> Result<(), String> {
    if cfg!(all(windows, target_arch = "aarch64")) {
        return Err("the window gets no input in a build for ARM; use the x86-64 build, which Windows emulates".to_owned());
    }
    let conf = window::conf(size.unwrap_or_else(|| placement::usual_size(system::screen())));
    let game = async move {
        WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
        crash::IS_WATCHED.store(!is_stepped, Ordering::Relaxed);
        let (mut app, mut system) = (app, System::new());
        if cfg!(target_os = "linux") {
            app.deliver(Delivery::Layout(system.layout()));
            app.context.upgrade_bindings_by_marking();
        }
        let (host, input) = (Desktop::new(trace), InputQueue::new(system));
        match is_stepped {
            true => stepped::play(app, host, input, StandardStreams::default()).await,
            false => window::play(app, host, input).await,
        }
    };

    // miniquad panics when it finds no display or no OpenGL. That is no bug, so it is kept quiet.
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
            report_bug(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game))).map_err(
        |cause| {
            if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
                panic::resume_unwind(cause);
            }
            let text = cause.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(cause.downcast_ref::<&str>().copied()).unwrap_or("unknown cause");
            format!(
                "cannot open a window ({cause})\n\
                 Playing needs a display with OpenGL; on Linux, check that DISPLAY is set.\n\
                 The commands listed by `wonky-wheel --help` work without one."
            )
        },
    )
}

struct Desktop {
    trace: Option<File>,
    gamepads: Gamepads,
    speaker: Speaker,
    transfers: Transfers,
    fullscreen: Fullscreen,
    /// The input method is on only for writing, or it would swallow the driving keys.
    has_input_method: bool,
}

impl Host for Desktop {
    fn window(&self, size: Vec2) -> Window {
        Window { fullscreen: Some(self.fullscreen.is_on), ..Window::plain(size) }
    }

    fn pads(&mut self) -> Vec<Pad> {
        self.gamepads.read()
    }

    fn sound(&mut self, audio: AudioFrame) {
        self.speaker.apply(audio);
    }

    fn pack(name: &str) -> Option<Vec<u8>> {
        crate::view::built_in_pack(name)
    }

    /// Input cannot cut this sleep short, since the window cannot be polled during it.
    fn nap(&mut self, seconds: f32) {
        std::thread::sleep(std::time::Duration::from_secs_f32(seconds));
    }

    fn collect(&mut self, app: &App) -> Vec<Delivery> {
        if self.has_input_method != app.screen().takes_text() {
            self.has_input_method ^= true;
            set_ime_enabled(self.has_input_method);
        }
        self.transfers.is_by_pad = app.context.controls.input_kind == InputKind::Pad;
        let dropped = system::dropped_file().as_deref().map(files::dropped);
        dropped.into_iter().chain(self.transfers.collect()).collect()
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Trace(line) => self.trace(line),
            Request::Fullscreen(wanted) => self.fullscreen.set(wanted),
            Request::ChooseFile => self.transfers.run(Errand::Open),
            Request::Import => self.transfers.run(Errand::Import),
            Request::Export(file) => self.transfers.run(Errand::Export(file)),
            Request::Copy(text) => self.transfers.copy(text),
            Request::Paste => self.transfers.paste(),
            Request::Rumble(rumble) => self.gamepads.rumble(rumble),
            // Nothing erases a desktop's files unasked.
            Request::KeepStorage => {}
        }
    }
}

impl Desktop {
    fn new(trace: Option<File>) -> Desktop {
        Desktop {
            trace,
            gamepads: Gamepads::new(),
            speaker: Speaker::open(),
            transfers: Transfers::new(),
            fullscreen: Fullscreen::default(),
            has_input_method: true,
        }
    }

    fn trace(&mut self, line: String) {
        // Each line is one write, so that a reader never sees half of it. A full disk ends only the
        // trace.
        if let Some(Err(error)) =
            self.trace.as_mut().map(|file| file.write_all((line + "\n").as_bytes()))
        {
            eprintln!("warning: the trace stops here: {error}");
            self.trace = None;
        }
    }
}
