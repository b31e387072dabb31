//! The system's Open and Save dialogs. The game goes on drawing while one is open, except on macOS.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use rfd::FileDialog;

use crate::context::Export;

/// What a dialog is open for.
pub enum Errand {
    Open,
    Import,
    Export(Export),
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<(Errand, Receiver<Answer>)>,
    /// Where the last file was chosen.
    folder: Option<PathBuf>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens a dialog where the last one was left, or else in `usual_folder`.
    pub fn ask(&mut self, errand: Errand, usual_folder: Option<&Path>) {
        let folder =
            self.folder.as_deref().into_iter().chain(usual_folder).find(|folder| folder.is_dir());
        // The system's dialog takes only a whole path, and Wine's crashes on any other.
        let dialog = match folder.and_then(|folder| std::path::absolute(folder).ok()) {
            Some(folder) => FileDialog::new().set_directory(folder),
            None => FileDialog::new(),
        };
        let name = if let Errand::Export(file) = &errand { Some(file.name.clone()) } else { None };
        let (sender, answer) = mpsc::channel();
        let show = move || _ = sender.send(show(dialog, name));
        #[cfg(target_os = "macos")]
        super::system::run_dialog(show);
        #[cfg(not(target_os = "macos"))]
        let _ = std::thread::Builder::new().spawn(show);
        self.open = Some((errand, answer));
    }

    /// The outcome of the dialog, once it has closed.
    pub fn answer(&mut self) -> Option<(Errand, Answer)> {
        let answer = match self.open.as_ref()?.1.try_recv() {
            Ok(answer) => answer,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Answer::NoDialog,
        };
        if let Answer::Chosen(path) = &answer {
            self.folder = path.parent().map(Path::to_owned);
        }
        Some((self.open.take()?.0, answer))
    }
}

/// With a name it saves, and without one it opens.
fn show(dialog: FileDialog, name: Option<String>) -> Answer {
    let _ = log::set_logger(&FAILURE).map(|()| log::set_max_level(log::LevelFilter::Error));
    let path = match name {
        Some(name) => {
            // Windows adds the filter's extension to a name that is typed without one.
            let extension = name.rsplit('.').next().unwrap_or_default();
            dialog.add_filter(extension, &[extension]).set_file_name(&name).save_file()
        }
        None => dialog.pick_file(),
    };
    match (path, FAILURE.0.swap(false, Ordering::Relaxed)) {
        (Some(path), _) => Answer::Chosen(path),
        (None, true) => Answer::NoDialog,
        (None, false) => Answer::Cancelled,
    }
}

/// On Linux `rfd` tries the desktop's portal and then zenity. If both are missing it answers as if
/// the player had cancelled, and only its log tells the two apart.
struct Failure(AtomicBool);

static FAILURE: Failure = Failure(AtomicBool::new(false));

impl log::Log for Failure {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}
