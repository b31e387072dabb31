//! Handing a run out, as a link or as a file.

use crate::context::{Context, Entry, Notice};
use crate::editor::store::file_stem;
use crate::play::Recording;
use crate::replay::{self, Verdict};
use crate::words::{Text, dotted, fine_time, text};

pub fn share_run(run: &Recording, track_name: &str, context: &mut Context) {
    match (replay::to_link(run, &context.launch.page), daily_result(run, context)) {
        (Some(link), Some(line)) => context.copy_result(line, link),
        (Some(link), None) => context.copy_link(link, true),
        (None, _) => export(run, track_name, text!("share-too-large"), context),
    }
}

/// For a run on a daily track, a line that says how it went.
fn daily_result(run: &Recording, context: &mut Context) -> Option<Text> {
    let entry = Entry::of_source(&run.spec.track)?.in_class(run.spec.class);
    let (day, time) = entry.day().zip(run.solo_time())?;
    if run.spec.rules.laps() != entry.trial_laps() || Verdict::of(run) != Verdict::Verified {
        return None;
    }
    context.medals.finish(&entry);
    let medal = context.medals.times(&entry).earned(time);
    let streak = Some(context.career.streak(context.today()));
    // Only the day's best is sure to be the player's own run, and not a friend's.
    let is_own = context.career.dailies.get(&day).is_some_and(|it| it.best.seconds == time);
    let streak = streak.filter(|&days| days > 1 && is_own);
    let parts = [
        Some(text!("daily-result", day = Text::figure(day), time = fine_time(time))),
        medal.map(Text::from),
        streak.map(|days| text!("daily-streak", count = days)),
    ];
    Some(dotted(parts.into_iter().flatten()))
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
