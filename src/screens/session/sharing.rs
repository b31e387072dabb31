//! Handing a run out, as a link or as a file.

use crate::context::{Context, Notice};
use crate::editor::store::file_stem;
use crate::play::Recording;
use crate::replay;
use crate::words::{Text, text};

pub fn share_run(run: &Recording, track_name: &str, context: &mut Context) {
    match replay::to_link(run, &context.launch.page) {
        Some(link) => context.copy_link(link, true),
        None => export(run, track_name, text!("share-too-large"), context),
    }
}

pub fn save_run(run: &Recording, track_name: &str, context: &mut Context) {
    export(run, track_name, text!("replay-exported"), context);
}

fn export(run: &Recording, track_name: &str, heading: Text, context: &mut Context) {
    let time = run.solo_time().map(|time| format!("-{time:.3}s")).unwrap_or_default();
    match replay::to_parcel(run).to_bytes() {
        Ok(bytes) => {
            context.export(format!("{}{time}.replay", file_stem(track_name)), bytes, heading)
        }
        Err(why) => context.notice = Some(Notice::bad(text!("no-replay")).saying(&why)),
    }
}
