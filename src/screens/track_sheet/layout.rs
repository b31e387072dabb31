//! A track's sheet: its picture, its medals and records, and its buttons.

use super::{Choice, TrackSheet};
use crate::context::{Context, Entry};
use crate::rules::Rules;
use crate::screens::parts::{ladder, medal_badge, sheet};
use crate::screens::session::Opponent;
use crate::screens::{Node, Picture, rules};
use crate::track::{Track, TrackIds};
use crate::ui::Icon;
use crate::ui::palette::{INK, RED, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::words::{Text, dotted, edition_names, fine_time, text};

pub fn page(screen: &TrackSheet, context: &Context) -> Node {
    let entry = &screen.entry;
    let facts = match entry.inspection.raceable().zip(entry.ids()) {
        None => column([
            label(text!("cannot-race"), 16.0, RED),
            label(entry.first_problem(), 13.0, INK),
        ]),
        Some((track, id)) => {
            let mut parts = vec![picture(Picture::Track(track.clone())).min_height(96.0)];
            match rules::how_to_play(Rules::usual_on(track)) {
                Some(words) if entry.trial_laps().is_none() => parts.push(label(words, 13.0, INK)),
                _ => {
                    let medals = context.medals.times(entry);
                    parts.push(ladder(medals, context.career.medal(id, track.laps, medals)));
                    parts.push(records(id, track, context));
                }
            }
            if context.is_portrait() { column(parts) } else { even_row(parts).gap(10.0) }
        }
    };
    let buttons = buttons(screen, context);
    let columns = if context.is_portrait() { 3 } else { buttons.len().max(3) };
    // The buttons come first, since a long list of old records could push them out of sight.
    let title = dotted([entry.name()].into_iter().chain(edition_names(entry.edition())));
    sheet(title, column([grid(columns, 5.0, buttons), facts]).gap(10.0), context)
}

fn buttons(TrackSheet { entry, is_for_editing, .. }: &TrackSheet, context: &Context) -> Vec<Node> {
    let mut buttons = Vec::from_iter(
        entry
            .ids()
            .zip(entry.trial_laps())
            .into_iter()
            .flat_map(|(id, laps)| trial_buttons(id, laps, context)),
    );
    // A player who set times on an earlier layout can still race, watch and share them there.
    let has_times = |old: &Entry| old.ids().is_some_and(|ids| context.career.has_times_on(ids));
    for (index, _) in entry.earlier_layouts().enumerate().filter(|(_, old)| has_times(old)) {
        buttons.push(tool(Choice::EarlierLayout(index), text!("sheet-old-layout"), Icon::Undo));
    }
    let can_edit = entry.inspection.document.is_some();
    let editing = [
        (
            can_edit && entry.path.is_some() && entry.mirrors.is_none(),
            Choice::Edit,
            text!("edit"),
            Icon::Pencil,
        ),
        (can_edit, Choice::EditCopy, text!("edit-copy"), Icon::Copy),
        (context.library.is_own(entry), Choice::Delete, text!("delete"), Icon::Trash),
    ];
    let first_for_editing = buttons.len();
    let offered = editing.into_iter().filter(|offer| offer.0);
    buttons.extend(offered.map(|(_, choice, name, picture)| tool(choice, name, picture)));
    let default = if *is_for_editing { first_for_editing } else { 0 };
    buttons
        .into_iter()
        .enumerate()
        .map(|(index, button)| button.default_if(index == default))
        .collect()
}

fn trial_buttons(
    id: &TrackIds,
    laps: u32,
    context @ Context { career, .. }: &Context,
) -> Vec<Node> {
    let [current, earlier] = [career.trial(id, laps), career.earlier_trial(id, laps)]
        .map(|best| best.is_some_and(|best| best.ghost.is_some()));
    let offers = [
        (true, Choice::Trial(Opponent::OwnBest), text!("time-trial"), Icon::Stopwatch),
        (true, Choice::Trial(Opponent::Champion), text!("sheet-champion"), Icon::Crown),
        // With no current ghost, a time trial is against the earlier one anyway.
        (
            current && earlier,
            Choice::Trial(Opponent::EarlierBest),
            text!("sheet-old-ghost"),
            Icon::Ghost,
        ),
        (current || earlier, Choice::Watch, text!("watch"), Icon::Film),
        (current || earlier, Choice::Share, text!("share"), Icon::Share),
        (context.server().is_some(), Choice::Board, text!("board"), Icon::Globe),
    ];
    let offered = offers.into_iter().filter(|offer| offer.0);
    offered.map(|(_, choice, name, picture)| tool(choice, name, picture)).collect()
}

fn records(id: &TrackIds, track: &Track, Context { career, .. }: &Context) -> Node {
    let record = career.record(id);
    let (race, lap) =
        (record.as_ref().and_then(|it| it.race.as_ref()), record.as_ref().map(|it| &it.lap));
    let races = match track.course.is_loop() {
        true => vec![(text!("sheet-race"), race), (text!("sheet-lap"), lap)],
        // From end to end, the best lap is the best race.
        false => vec![(text!("sheet-race"), lap)],
    };
    let trial = (text!("time-trial"), career.trial(id, track.laps).map(|trial| &trial.best));
    let current = [trial].into_iter().chain(races).map(|(name, best)| {
        let time = best.map_or(Text::figure("-"), |best| fine_time(best.seconds));
        row([label(name, 14.0, INK).fill(), label(time, 14.0, INK).one_line()])
    });
    let earlier = career.earlier_times(id, &track.name).into_iter().map(|time| {
        row([label(Text::from(&time), 11.0, SLATE).fill()])
            .with(time.medal.map(|medal| medal_badge(medal, 14.0)))
            .with([label(fine_time(time.seconds), 11.0, SLATE).one_line()])
    });
    column([label(text!("sheet-records"), 12.0, TEAL)]).with(current).with(earlier).gap(2.0)
}
