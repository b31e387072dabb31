//! What the player is told when the game crashes.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{IsTerminal, Write, stderr};
use std::panic;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use rfd::{MessageDialog, MessageLevel};

use crate::platform::files;

const REPORT: &str = "crash.txt";

/// Whether a person is at the game's window, and so should be told in a dialog.
pub(super) static IS_WATCHED: AtomicBool = AtomicBool::new(false);

/// From now on, a panic on this thread is explained. The other threads only play sound, find
/// gamepads, show dialogs and work the network, and the game goes on without them.
pub fn explain_panics() {
    let (usual, main) = (panic::take_hook(), std::thread::current().id());
    panic::set_hook(Box::new(move |info| {
        if std::thread::current().id() != main {
            return usual(info);
        }
        let message =
            report(&info.to_string(), &Backtrace::force_capture(), files::home().as_deref());
        let _ = writeln!(stderr(), "{message}");
        if IS_WATCHED.swap(false, Ordering::Relaxed) && !stderr().is_terminal() {
            alert(&message);
        }
    }));
}

/// Writes the details beside the saves, and returns the message.
pub fn report(cause: &str, stack: &Backtrace, home: Option<&Path>) -> String {
    let headline = format!(
        "Wonky Wheel {} on {OS} ({ARCH}) has crashed. It {cause}",
        env!("CARGO_PKG_VERSION")
    );
    let details = format!("{headline}\n\n{stack}");
    let written = home
        .map(|home| fs::create_dir_all(home).and_then(|()| fs::write(home.join(REPORT), details)));
    let progress = home.map_or(String::new(), |home| {
        format!(
            "Your progress and your tracks are in {}, as they were last saved.\n\n",
            home.display()
        )
    });
    let evidence = match written {
        Some(Ok(())) => format!("{REPORT} from that folder"),
        _ => "this message".to_owned(),
    };
    format!(
        "{headline}\n\n{progress}To report it, send {evidence}, and what you were doing, to the \
         issue tracker or the page where you got the game."
    )
}

/// Shows an error to someone who started the game from an icon, and so has no terminal.
pub fn alert(message: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Wonky Wheel");
    let show = || _ = dialog.set_description(message).show();
    // On Windows a dialog runs its thread's messages, which would call back into the broken game.
    if cfg!(windows) { std::thread::scope(|scope| _ = scope.spawn(show)) } else { show() }
}
