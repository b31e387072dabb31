//! The game in a desktop window.

use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::conf::Conf;

use super::window;
use crate::app::{App, Request};

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Plays until the window is closed, or says why none could be opened.
pub fn play(app: App, (width, height): (u16, u16), mut trace: Option<File>) -> Result<(), String> {
    let conf = Conf { window_width: width.into(), window_height: height.into(), ..window::conf() };
    let carry_out = move |request| match request {
        Request::Trace(line) => append(&mut trace, line),
    };
    let game = async move {
        WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
        window::play(app, carry_out).await;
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

/// One write a line, so that a reader never sees half of one. A full disk ends only the trace.
fn append(trace: &mut Option<File>, line: String) {
    if let Some(Err(error)) = trace.as_mut().map(|file| file.write_all((line + "\n").as_bytes())) {
        eprintln!("warning: the trace stops here: {error}");
        *trace = None;
    }
}
