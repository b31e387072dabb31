//! Files and links, into the game and out of it. Each request is answered with what really happened.

use arboard::Clipboard;

use super::dialogs::{Answer, Dialogs, Errand};
use crate::app::{Delivery, Hitch};
use crate::context::Export;
use crate::file_error::FileError;
use crate::platform::files;
use crate::platform::files::exchange::{Exchange, read_export};
use crate::platform::files::write::{file_error, write_whole};
use crate::words::Text;

pub struct Transfers {
    /// A gamepad cannot work a dialog, so its exports and imports use the exchange folder.
    pub is_by_pad: bool,
    dialogs: Dialogs,
    exchange: Exchange,
    /// On X11, what was copied can be pasted only while this lives.
    clipboard: Result<Clipboard, arboard::Error>,
    answers: Vec<Delivery>,
}

impl Transfers {
    pub fn new() -> Transfers {
        Transfers {
            is_by_pad: false,
            dialogs: Dialogs::default(),
            exchange: Exchange::usual(),
            clipboard: Clipboard::new(),
            answers: Vec::new(),
        }
    }

    pub fn collect(&mut self) -> Vec<Delivery> {
        match self.dialogs.answer() {
            Some((errand, Answer::Chosen(path))) => {
                let label = path.display().to_string();
                self.answers.push(match errand {
                    Errand::Open => files::dropped(&path),
                    Errand::Import => Delivery::Progress(label, read_export(&path)),
                    Errand::Export(Export { bytes, heading, .. }) => Delivery::Exported(
                        heading,
                        match write_whole(&path, &bytes) {
                            Ok(()) => Ok(Text::user(&label)),
                            Err(error) => Err(FileError::At(path, file_error(error).into())),
                        },
                    ),
                })
            }
            Some((errand, Answer::NoDialog)) => self.run_without_dialog(errand),
            Some((_, Answer::Cancelled)) | None => {}
        }
        std::mem::take(&mut self.answers)
    }

    pub fn run(&mut self, errand: Errand) {
        if self.is_by_pad {
            self.run_without_dialog(errand);
        } else if self.dialogs.is_open() {
            self.answers.push(Delivery::Hitch(Hitch::DialogIsOpen));
        } else {
            self.dialogs.ask(errand, self.exchange.folder());
        }
    }

    fn run_without_dialog(&mut self, errand: Errand) {
        self.answers.push(match errand {
            Errand::Open if self.is_by_pad => Delivery::Hitch(Hitch::ChooserNeedsGesture),
            Errand::Open => Delivery::Hitch(Hitch::NoDialog),
            Errand::Import => {
                let (label, contents) = self.exchange.import();
                Delivery::Progress(label, contents)
            }
            Errand::Export(Export { name, bytes, heading }) => Delivery::Exported(
                heading,
                self.exchange.export(&name, &bytes).map(|path| Text::user(&path)),
            ),
        });
    }

    pub fn copy(&mut self, text: String) {
        let copied = self.with_clipboard(|clipboard| clipboard.set_text(text));
        self.answers.push(Delivery::Copied(copied.map_err(|why| Text::user(&why))));
    }

    pub fn paste(&mut self) {
        // Anything but text is refused as an empty text is: it holds no link.
        let text = self.with_clipboard(|clipboard| Ok(clipboard.get_text().unwrap_or_default()));
        self.answers
            .push(Delivery::Parcel(None, text.map(String::into_bytes).map_err(FileError::System)));
    }

    fn with_clipboard<T>(
        &mut self,
        work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, String> {
        let clipboard = self.clipboard.as_mut().map_err(|error| error.to_string())?;
        work(clipboard).map_err(|error| error.to_string())
    }
}
