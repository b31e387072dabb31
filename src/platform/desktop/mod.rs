//! The game in a desktop window.

pub(super) mod gamepads;
mod speaker;
mod steps;

use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::files::exchange::Exchange;
use super::window::{self, Host};
use super::{files, stepped};
use crate::app::{App, Delivery};
use crate::audio::AudioFrame;
use crate::context::Request;
use crate::controls::Pad;
use crate::math::Vec2;
use crate::ui::Window;
use crate::words::Text;
use gamepads::Gamepads;
use speaker::Speaker;
use steps::StandardStreams;

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Plays until the window is closed, or says why none could be opened.
pub fn play(
    app: App,
    (width, height): (u16, u16),
    trace: Option<File>,
    is_stepped: bool,
) -> Result<(), String> {
    let conf = Conf { window_width: width.into(), window_height: height.into(), ..window::conf() };
    let game = async move {
        WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
        let host = Desktop {
            trace,
            gamepads: Gamepads::new(),
            speaker: Speaker::open(),
            exchange: Exchange::usual(),
            answer: None,
            fullscreen: false,
        };
        match is_stepped {
            true => stepped::play(app, host, StandardStreams::default()).await,
            false => window::play(app, host).await,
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
    exchange: Exchange,
    /// The result of the last request for an export, an import or a paste.
    answer: Option<Delivery>,
    fullscreen: bool,
}

impl Host for Desktop {
    fn window(&self, size: Vec2) -> Window {
        Window { fullscreen: Some(self.fullscreen), ..Window::plain(size) }
    }

    fn pads(&mut self) -> Vec<Pad> {
        self.gamepads.read()
    }

    fn sound(&mut self, audio: AudioFrame) {
        self.speaker.apply(audio);
    }

    /// Input cannot cut this sleep short, since the window cannot be polled during it.
    fn nap(&mut self, seconds: f32) {
        std::thread::sleep(std::time::Duration::from_secs_f32(seconds));
    }

    fn collect(&mut self, _app: &App) -> Vec<Delivery> {
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        let dropped = dropped.as_deref().map(files::dropped);
        dropped.into_iter().chain(self.answer.take()).collect()
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Trace(line) => self.trace(line),
            Request::Fullscreen(wanted) => {
                self.fullscreen = wanted;
                macroquad::window::set_fullscreen(wanted);
            }
            Request::Export { name, bytes } => {
                self.answer = Some(Delivery::Exported(
                    self.exchange.export(&name, &bytes).map(|path| Text::user(&path)),
                ))
            }
            Request::Copy(text) => clipboard_set(&text),
            Request::Paste => {
                let text = clipboard_get().unwrap_or_default();
                self.answer = Some(Delivery::Parcel(None, Ok(text.into_bytes())));
            }
            Request::Import => {
                let (label, contents) = self.exchange.import();
                self.answer = Some(Delivery::Progress(label, contents));
            }
            Request::ChooseFile => {}
        }
    }
}

impl Desktop {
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
