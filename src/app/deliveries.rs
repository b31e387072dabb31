//! Files and links that reach the game from outside, and the screens that they open.

use std::path::PathBuf;

use super::App;
use crate::backup::Backup;
use crate::check::Contents;
use crate::context::{Entry, Notice};
use crate::controls::Layout;
use crate::file_error::FileError;
use crate::net::Invitation;
use crate::replay::parcel::{Kind, Parcel};
use crate::replay::{self, Playback};
use crate::screens::checking::{self, Checking, Purpose};
use crate::screens::editor::Editor;
use crate::screens::race::Race;
use crate::screens::room::RoomScreen;
use crate::screens::track_sheet::TrackSheet;
use crate::screens::{Change, Input, import, open, push};
use crate::words::{Text, text};

pub enum Delivery {
    /// A track that was dropped on the game or chosen, to be played at once.
    Track(Entry),
    /// Progress to import, with what to call its file.
    Progress(String, Contents),
    /// A replay or a link, with its file's name if it has a file.
    Parcel(Option<String>, Contents),
    /// Another tab has saved, perhaps over what this one just did.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    SavedElsewhere,
    /// An export's heading, and where it went or why it could not be written.
    Exported(Text, Result<Text, FileError>),
    /// Whether the last link reached the clipboard, or why it did not.
    Copied(Result<(), Text>),
    /// The keyboard's layout, at the start and whenever it may have changed.
    Layout(Layout),
    Hitch(Hitch),
    /// All that the browser's own text field now holds.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    FieldEdited(String),
    /// The browser will not promise to keep the saves.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    MayBeErased,
}

/// Something that the platform cannot do until the player helps.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub enum Hitch {
    NoDialog,
    DialogIsOpen,
    /// A gamepad cannot work a desktop's dialog, and a browser may not open its own for one.
    ChooserNeedsGesture,
    /// A browser starts sound only after a click, a tap or a key.
    SoundNeedsGesture,
}

impl Delivery {
    /// Classifies a file that was dropped on the game or chosen, by its contents and its name.
    pub fn of_file(name: String, path: Option<PathBuf>, contents: Contents) -> Delivery {
        let bytes = contents.as_deref().unwrap_or_default();
        if Backup::recognises(bytes) {
            Delivery::Progress(name, contents)
        } else if Parcel::recognises(bytes) || name.ends_with(".replay") {
            Delivery::Parcel(Some(name), contents)
        } else {
            Delivery::Track(Entry::new(name, path, &contents))
        }
    }
}

/// What a command asks the game to open on.
pub enum Opening {
    Replay(Box<Playback>, Purpose),
    /// The editor on a new track, to be saved at this path.
    NewTrack(PathBuf),
    Track(Entry),
    CopyOf(Entry),
    Room(Invitation),
}

impl App {
    pub fn open(&mut self, opening: Opening) {
        let context = &mut self.context;
        let change = match opening {
            Opening::Replay(playback, purpose) => {
                checking::present(*playback, purpose, context).map(Change::Open)
            }
            Opening::NewTrack(path) => Editor::fresh(Some(path), context).and_then(open),
            Opening::Track(entry) => Editor::on_file(&entry, context).and_then(open),
            Opening::CopyOf(entry) => Editor::on_copy(&entry, context).and_then(open),
            Opening::Room(invitation) => RoomScreen::by_link(invitation, context).and_then(open),
        };
        self.apply(change);
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        let context = &mut self.context;
        let change = match delivery {
            Delivery::Track(entry) => self.open_track(entry),
            Delivery::FieldEdited(text) => {
                self.offer(Input::Rewritten(text));
                None
            }
            // What is pasted while writing is text, even if it is a link. A browser's own field takes that.
            Delivery::Parcel(None, Ok(bytes))
                if self.stack.top().0.takes_text() && !context.launch.is_browser =>
            {
                self.offer(Input::Pasted(String::from_utf8_lossy(&bytes).into_owned()));
                None
            }
            Delivery::Parcel(name, contents) => self.open_parcel(name, contents),
            Delivery::Progress(name, contents) => import::begin(&name, &contents, context),
            Delivery::Copied(outcome) => {
                context.notice = match outcome {
                    Ok(()) => context.outbox.copy_notice.take(),
                    Err(why) => Some(Notice::bad(text!("copy-failed")).saying(why)),
                };
                None
            }
            Delivery::Layout(layout) => {
                context.controls.layout = layout;
                None
            }
            Delivery::Hitch(hitch) => {
                let heading = Text::named("hitch", hitch.into());
                let remedy = Text::named("remedy", hitch.into());
                context.notice = Some(Notice::warning(heading).saying(remedy));
                None
            }
            Delivery::MayBeErased => {
                context.may_be_erased = true;
                None
            }
            Delivery::SavedElsewhere => {
                context.save_soon();
                None
            }
            Delivery::Exported(heading, outcome) => {
                context.notice = match outcome {
                    Ok(place) => Some(Notice::good(heading).saying(place)),
                    Err(why) => Some(Notice::bad(text!("export-failed")).saying(&why)),
                };
                None
            }
        };
        self.apply(change);
    }

    /// Returns the entry to play, which for a link is the file that it has been saved as.
    pub(super) fn add_to_library(&mut self, entry: Entry) -> Entry {
        match (entry.is_from_link, entry.inspection.document.is_some()) {
            (true, true) => return self.context.keep_sent_track(&entry),
            (false, true) if entry.recipe.is_some() => {}
            (false, true) => self.context.library.add_opened(&entry),
            (_, false) => {}
        }
        entry
    }

    /// A track with an error opens at its sheet, which says what is wrong and offers the editor.
    fn open_track(&mut self, entry: Entry) -> Option<Change> {
        self.context.notice = None;
        let entry = self.add_to_library(entry);
        match (entry.inspection.raceable(), &entry.inspection.document) {
            (_, Some(_)) if self.screen().edits_what_is_opened() => {
                push(Editor::on_file(&entry, &mut self.context)?)
            }
            (Some(_), _) => open(Race::quick(entry, &mut self.context)?.without_flyover()),
            (None, Some(_)) => push(TrackSheet::new(entry, true)),
            (None, None) => {
                self.context.notice =
                    Some(Notice::bad(text!("cannot-race")).saying(entry.first_problem()));
                None
            }
        }
    }

    fn open_parcel(&mut self, file: Option<String>, contents: Contents) -> Option<Change> {
        let pasted = contents.as_deref().ok().filter(|_| file.is_none());
        match pasted.and_then(|bytes| Invitation::find_in(&String::from_utf8_lossy(bytes))) {
            Some(Ok(invitation)) => {
                return open(RoomScreen::by_link(invitation, &mut self.context)?);
            }
            Some(Err(_)) => {
                let notice = Notice::bad(text!("online-bad-link"));
                self.context.notice = Some(notice.saying(text!("online-bad-code-why")));
                return None;
            }
            None => {}
        }
        let name = file.as_deref().map_or(text!("the-link"), Text::user);
        let run = match contents.map(|bytes| Parcel::open(&bytes)) {
            Ok(Ok(parcel)) if parcel.kind == Kind::Track => {
                return self.open_track(Entry::of_parcel(self.words.get(&name), parcel));
            }
            Ok(parcel) => parcel
                .and_then(|parcel| replay::from_parcel(&parcel))
                .map_err(|why| Text::from(&why)),
            Err(why) => Err(Text::from(&why)),
        };
        let run = run.map_err(|why| checking::refuse(name.clone(), why, &mut self.context)).ok()?;
        push(Checking::new(name, run, Purpose::Race, &mut self.context)?)
    }
}
