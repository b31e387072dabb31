//! What the game asks of its platform: files, the clipboard, the trace and menu sounds.

use super::{Context, Notice};
use crate::backup::Backup;
use crate::career::Career;
use crate::play::Horn;
use crate::replay::parcel::MAX_LINK_CHARS;
use crate::scene::TraceLine;
use crate::words::{Text, backup_summary, text};

#[derive(Debug, PartialEq)]
pub enum Request {
    Trace(String),
    ChooseFile,
    Fullscreen(bool),
    Export(Export),
    /// Ask the browser not to erase what the game has stored.
    KeepStorage,
    /// To the clipboard, and from it.
    Copy(String),
    Paste,
    Import,
    Rumble(Rumble),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    /// A gamepad's id; `None` for the phone or the tablet itself.
    pub pad: Option<usize>,
    /// From 0 to 1.
    pub strength: f32,
    pub milliseconds: u16,
}

/// A file to hand to the player.
#[derive(Debug, PartialEq)]
pub struct Export {
    pub name: String,
    pub bytes: Vec<u8>,
    /// What to say once it has been written.
    pub heading: Text,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Click {
    Moved,
    Chosen,
    Back,
    /// A horn was tried. `None` is the usual bell.
    Horn(Option<Horn>),
}

#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub trace: Vec<TraceLine>,
    /// What the menus did in this frame.
    pub clicks: Vec<Click>,
    /// Text for the clipboard, which the app puts into the player's language.
    pub to_copy: Option<Text>,
    /// What to say once the last link has reached the clipboard.
    pub copy_notice: Option<Notice>,
}

impl Context {
    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    pub fn export(&mut self, name: String, bytes: Vec<u8>, heading: Text) {
        self.request(Request::Export(Export { name, bytes, heading }));
    }

    pub fn export_progress(&mut self) {
        let (backup, heading) = match Backup::gather(&self.career, &*self.files) {
            Ok(backup) => {
                let heading = text!("export-done", what = backup_summary(&backup));
                (backup, heading)
            }
            Err(why) => {
                (self.career.clone().into(), text!("export-without-tracks", why = Text::from(&why)))
            }
        };
        let name = format!("{}.json", Career::EXPORT_STEM);
        self.export(name, backup.to_text().into_bytes(), heading);
        self.has_asked_to_export = true;
    }

    /// Call when something is stored that the player would miss. Some browsers put the question to
    /// the player, so it is not asked before there is a reason.
    pub fn ask_to_keep_storage(&mut self) {
        if self.launch.is_browser {
            self.request(Request::KeepStorage);
        }
    }

    /// Copies a line about a run, with its link.
    pub fn copy_result(&mut self, line: Text, link: String) {
        let notice = Notice::good(text!("daily-copied")).saying(line.clone());
        self.outbox.to_copy = Some(Text::joined(" ", [line, Text::Figure(link)]));
        self.outbox.copy_notice = Some(notice);
    }

    /// Copies a link to a run or to a track, and says what whoever gets it can do.
    pub fn copy_link(&mut self, link: String, is_run: bool) {
        let (heading, use_of_it) = match (link.contains("://"), is_run) {
            (true, true) => (text!("share-link-copied"), text!("share-link-run")),
            (true, false) => (text!("share-link-copied"), text!("share-link-track")),
            (false, true) => (text!("share-code-copied"), text!("share-code-run")),
            (false, false) => (text!("share-code-copied"), text!("share-code-track")),
        };
        let caution =
            (link.len() > MAX_LINK_CHARS).then(|| text!("share-long", count = link.len()));
        let body = Text::joined(" ", [use_of_it].into_iter().chain(caution));
        self.outbox.copy_notice = Some(Notice::good(heading).saying(body));
        self.request(Request::Copy(link));
    }
}
