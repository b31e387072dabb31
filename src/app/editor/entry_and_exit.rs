//! Opening the editor, and leaving it for a race, a link or a download.

use std::path::PathBuf;

use super::{EditorAction, EditorScreen, FileTask};
use crate::app::mode::Mode;
use crate::app::{App, Entry, Menu, Notice, Request, Screen};
use crate::editor::starter;
use crate::editor::store::{Origin, file_stem};
use crate::replay::parcel::MAX_LINK_CHARS;
use crate::track::limits::MAX_NAME_CHARS;
use crate::track::{TrackFile, printable};

/// The longest link that every browser accepts, which is far longer than chats allow.
const MAX_BROWSER_LINK_CHARS: usize = 60_000;

pub enum Opening {
    /// A new track from the starter loop, to be saved at this path or else in the user's folder.
    Fresh(Option<PathBuf>),
    Itself(Entry),
    CopyOf(Entry),
}

impl App {
    pub fn open_editor(&mut self, opening: Opening) {
        let (Opening::Itself(entry) | Opening::CopyOf(entry)) = &opening else {
            let path = if let Opening::Fresh(path) = opening { path } else { None };
            self.enter_editor(Origin::unsaved(&starter(), None, path), true);
            let advice = "Drag its points, or press Sketch and draw your own loop. To edit a saved track, use the pencil on its card.";
            return self.notice = Some(Notice::report("A new track", advice.to_owned()));
        };
        let Some(document) = entry.inspection.document.clone() else {
            return self.notice = Some(Notice::unreadable(entry));
        };
        if let Opening::Itself(_) = opening {
            let on_disk = Some(entry.inspection.fingerprint);
            return self
                .enter_editor(Ok(Origin { path: entry.path.clone(), document, on_disk }), true);
        }
        // A copy drops the medals, which edits would invalidate, and the schema's path, which may
        // be wrong in the new folder.
        let name =
            String::from_iter(document.file.name.trim().chars().take(MAX_NAME_CHARS - 5)) + " copy";
        let copy = TrackFile { schema: None, medals: None, name, ..document.file.clone() };
        self.enter_editor(Origin::unsaved(&copy, Some(&document), None), false);
    }

    fn enter_editor(&mut self, origin: Result<Origin, String>, recovers: bool) {
        match origin {
            Ok(origin) => {
                let editor = EditorScreen {
                    file_task: recovers.then_some(FileTask::Recover),
                    ..EditorScreen::new(origin)
                };
                self.cut_to(Screen::Editor(editor.into()));
                self.suspended_editor = None;
            }
            Err(why) => {
                self.notice = Some(Notice::refusal("This track cannot be edited", printable(&why)))
            }
        }
    }

    pub(in crate::app) fn act_in_editor(&mut self, action: EditorAction) {
        let screen = self.size();
        let Screen::Editor(editor) = &mut self.screen else { return };
        let kind_of_panel =
            |editor: &EditorScreen| editor.panel.as_ref().map(std::mem::discriminant);
        let before = kind_of_panel(editor);
        editor.act(action, screen);
        if kind_of_panel(editor) != before {
            (self.menu, self.notice) = (Menu::default(), None);
        }
        let selected =
            editor.draft.selection().and_then(|chosen| chosen.position(editor.draft.file()));
        let mode = match action {
            EditorAction::Download => return self.download_track("Exported".to_owned()),
            EditorAction::Share => return self.share_track(),
            EditorAction::Drive => Some(Mode::TestDrive(selected)),
            EditorAction::DriveFromCursor => Some(Mode::TestDrive(
                editor.cursor().map(|at| editor.canvas.to_floor(at, screen)).or(selected),
            )),
            EditorAction::Race => None,
            _ => return,
        };
        if let Some(entry) = editor.raceable() {
            let mode = mode.unwrap_or_else(|| self.mode(&entry, false));
            self.start(entry, mode);
        }
    }

    fn download_track(&mut self, heading: String) {
        let Screen::Editor(editor) = &self.screen else { return };
        let (file, origin) = (editor.draft.file(), &editor.origin);
        self.requests.push(Request::Export {
            name: format!("{}.json", file_stem(&file.name)),
            bytes: origin.text_of(file).into_bytes(),
        });
        self.export_heading = heading;
    }

    fn share_track(&mut self) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        let Some(parcel) = editor.raceable().and_then(|entry| entry.to_parcel()) else { return };
        match parcel.to_link(&self.launch.page) {
            Ok(link) if link.len() <= MAX_LINK_CHARS => self.copy_link(link, "races your track"),
            Ok(link) if link.len() <= MAX_BROWSER_LINK_CHARS => {
                let then = format!(
                    "races your track. At {} characters, some chats will cut it short",
                    link.len()
                );
                self.copy_link(link, &then);
            }
            _ => self.download_track("Too large for a link: send this file".to_owned()),
        }
    }
}
