//! Importing an exported file. Records and tracks only ever add, but settings replace, so this
//! screen asks first.

use serde_json::{Map, Value};

use super::parts::dialog;
use super::{Change, Node, Screen, push};
use crate::backup::Backup;
use crate::career::Career;
use crate::check::Contents;
use crate::context::{Context, Notice};
use crate::ui::palette::SLATE;
use crate::ui::widgets::{button, column, label};
use crate::ui::{Action, Back};
use crate::words::{Text, progress_summary, text};

#[derive(Clone, Copy, Debug)]
struct UseItsSettings;

struct Import {
    settings: Map<String, Value>,
    /// The saved names of the settings that would change.
    changes: Vec<String>,
}

pub fn begin(name: &str, contents: &Contents, context: &mut Context) -> Option<Change> {
    let about = |why: Text| text!("about-file", file = Text::user(name), what = why);
    let read = contents.as_ref().map_err(Text::from);
    let backup = match read.and_then(|bytes| Backup::from_bytes(bytes).map_err(|why| (&why).into()))
    {
        Ok(backup) => backup,
        Err(why) => {
            context.notice = Some(Notice::bad(text!("import-failed")).saying(about(why)));
            return None;
        }
    };
    let progress = Career { settings: Map::new(), ..backup.career.clone() };
    context.career.merge(&progress);
    context.save_result();
    let summary = about(progress_summary(&backup.career));
    context.notice = Some(match backup.restore_files(&*context.files) {
        Ok(restored) => Notice::good(text!("import-done"))
            .saying(Text::joined("\n", [summary, (&restored).into()])),
        Err(why) => Notice::bad(text!("import-tracks-failed")).saying(&why),
    });
    context.library.refresh(&*context.files);

    let (mut settings, mut wanted) = (backup.career.settings, context.settings.clone());
    // Whether a window is fullscreen is not another device's business.
    settings.remove("fullscreen");
    wanted.adopt(&settings);
    let changes =
        Vec::from_iter(wanted.changes_from(&context.settings).into_iter().map(|pair| pair.0));
    if changes.is_empty() { None } else { push(Import { settings, changes }) }
}

impl Screen for Import {
    fn name(&self) -> &'static str {
        "import"
    }

    fn layout(&self, context: &Context) -> Node {
        let names = self.changes.iter().map(|name| Text::named("saved", &name.replace('_', "-")));
        let body = text!("import-settings-body", settings = Text::joined(", ", names));
        let buttons = vec![
            button(UseItsSettings, text!("import-use-settings")),
            button(Back, text!("import-keep-settings")).default_if(true),
        ];
        let body = column([label(body, 15.0, SLATE).centred()]).justify_centre();
        dialog(text!("import-settings-title"), body, buttons, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let UseItsSettings = action.get()?;
        context.adopt_settings(&self.settings);
        context.launch.race.cart = context.settings.cart;
        context.launch.race.difficulty = context.settings.difficulty;
        Some(Change::Pop)
    }
}
