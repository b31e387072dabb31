//! The track list's headings and cards.

use super::{Choice, Purpose, TrackList};
use crate::career::{Cup, Record};
use crate::context::{Context, Entry};
use crate::rules::{Knockout, Rules, RulesKind};
use crate::screens::parts::{medal_badge, switches, wide_sheet};
use crate::screens::{Node, Picture, rules};
use crate::track::{Track, builtin};
use crate::ui::Icon;
use crate::ui::palette::{INK, RED, SLATE, TEAL};
use crate::ui::widgets::*;
use crate::words::{Text, clock_time, fine_time, in_physics, measure, text};

pub fn page(list: &TrackList, context: &Context) -> Node {
    let (library, width) = (&context.library, context.size().x.min(900.0));
    let columns = if width < 520.0 { 2 } else { 4 };
    let mut entries = library.entries().enumerate();
    let mut cards = |count: usize| {
        let offered = entries.by_ref().take(count).filter(|(_, entry)| list.offers(entry));
        Vec::from_iter(offered.map(|(index, entry)| {
            let is_favourite =
                list.purpose != Purpose::Edit && entry.is_same_file(&library.favourite);
            track_card(Choice::Track(index), &list.shown(entry, context), list.purpose, context)
                .default_if(is_favourite)
        }))
    };
    let mut sections = Vec::from_iter(
        Cup::ALL.map(|cup| (Text::named("tracks-cup", cup.into()), cards(Cup::RACES))),
    );
    sections.push((text!("tracks-arenas"), cards(builtin::ARENAS.len())));
    sections.push((text!("tracks-shops"), cards(builtin::SHOPS.len())));
    sections.push((text!("tracks-own"), cards(library.own.len())));
    sections.push((text!("tracks-opened"), cards(library.opened.len())));
    if list.purpose == Purpose::Edit {
        let drafts = list.drafts.iter().enumerate().map(|(index, draft)| {
            track_card(Choice::Draft(index), &draft.entry, list.purpose, context)
        });
        // An author's own work comes first.
        sections.rotate_right(2);
        sections.insert(0, (text!("tracks-drafts"), drafts.collect()));
    }
    sections.retain(|(_, cards)| !cards.is_empty());
    let sections = sections.into_iter().map(|(heading, cards)| {
        column([label(heading, 14.0, TEAL), grid(columns, 7.0, cards)]).gap(3.0)
    });

    let surprise = |line: Text| card(Choice::Surprise, Icon::Dice, text!("tracks-surprise"), line);
    let (title, top) = match list.purpose {
        Purpose::Race => {
            let top = column([switches(true, context), surprise(text!("tracks-surprise-race"))]);
            (text!("tracks-race-title"), Some(top))
        }
        Purpose::Knockout => {
            let about = how_to_play(Rules::Knockout { wins: Knockout::USUAL_WINS });
            (RulesKind::Knockout.into(), Some(column([about, switches(false, context)])))
        }
        Purpose::Trial => (text!("time-trial"), Some(switches(false, context))),
        Purpose::Board => {
            let (name, line) = (text!("board-today"), text!("board-today-line"));
            let today = card(Choice::Today, Icon::Calendar, name, line);
            (text!("online-boards"), Some(column([today, switches(false, context)])))
        }
        Purpose::Room(rules) => {
            let rules = stepper(text!("room-rules"), rules.into(), false, Choice::Rules);
            let surprise = surprise(text!("tracks-surprise-race"));
            (text!("room-pick"), Some(column([rules, switches(false, context), surprise])))
        }
        Purpose::Shop | Purpose::Arena => {
            let rules = library.entries().filter(|entry| list.offers(entry)).find_map(Entry::rules);
            let title = if list.purpose == Purpose::Shop {
                RulesKind::List.into()
            } else {
                text!("front-arena")
            };
            (title, rules.map(how_to_play))
        }
        Purpose::Edit => {
            let (name, line) = (text!("tracks-new"), text!("tracks-new-line"));
            let new = card(Choice::NewTrack, Icon::Plus, name, line).default_if(true);
            let starts = [new, surprise(text!("tracks-surprise-edit"))];
            (text!("front-editor"), Some(grid(columns / 2, 7.0, starts)))
        }
    };
    let open_file =
        card(Choice::OpenFile, Icon::Folder, text!("tracks-open"), text!("tracks-open-line"));
    // An opened file is raced at once, which is not what those who are online came for.
    let is_online = matches!(list.purpose, Purpose::Board | Purpose::Room(_));
    let body = column(top).with(sections).with((!is_online).then_some(open_file)).gap(9.0);
    wide_sheet(label(title, 24.0, INK).centred().max_lines(2), body, width, context)
}

fn how_to_play(rules: Rules) -> Node {
    column(rules::how_to_play(rules).map(|words| label(words, 13.0, INK))).padding(4.0, 0.0)
}

fn track_card(choice: Choice, entry: &Entry, purpose: Purpose, context: &Context) -> Node {
    let height = if context.is_roomy() { 86.0 } else { 62.0 };
    let (view, facts) = match entry.inspection.raceable() {
        Some(track) => (
            picture(Picture::Track(track.clone())),
            label(facts(entry, track, purpose, context), 11.0, SLATE),
        ),
        None => (
            column([icon(Icon::Warning, 40.0, RED)]).align_centre().justify_centre(),
            label(text!("tracks-has-error"), 11.0, RED),
        ),
    };
    let name = entry.inspection.document.as_ref().filter(|_| entry.label.is_empty());
    let name = name.map_or_else(|| entry.name(), |document| Text::user(&document.file.name));
    let medal = entry.ids().zip(entry.trial_laps()).filter(|_| purpose == Purpose::Trial);
    let medal =
        medal.and_then(|(id, laps)| context.career.medal(id, laps, context.medals.times(entry)));
    let words = column([label(name.clone(), 15.0, INK).one_line(), facts.max_lines(2)]).gap(0.0);
    let foot = row([words.fill().min_width(0.0)]).with(medal.map(|medal| medal_badge(medal, 24.0)));
    button_of(choice, name, column([view.height(height), foot.gap(2.0)]).gap(3.0)).padding(7.0, 7.0)
}

/// The player's record that suits the list, or else the track's size, and then its author.
fn facts(entry: &Entry, track: &Track, purpose: Purpose, context: &Context) -> Text {
    let (career, id) = (&context.career, entry.ids());
    let record = match purpose {
        Purpose::Trial => id
            .and_then(|id| career.trial(id, track.laps).or(career.earlier_trial(id, track.laps)))
            .map(|trial| in_physics(fine_time(trial.best.seconds), trial.physics)),
        // A Dash sets no records.
        Purpose::Race if !context.settings.dash => id.and_then(|id| career.latest_record(id)).map(
            |Record { race, lap, physics, .. }| {
                let lap = clock_time(lap.seconds);
                let times = match race {
                    _ if !track.course.is_loop() => lap,
                    Some(race) => {
                        text!("tracks-record", race = clock_time(race.seconds), lap = lap)
                    }
                    None => text!("tracks-best-lap", lap = lap),
                };
                in_physics(times, physics)
            },
        ),
        _ => None,
    };
    let facts = record.unwrap_or_else(|| measure(track));
    match &track.file.author {
        Some(author) => text!("by-author", what = facts, author = Text::user(author.trim())),
        None => facts,
    }
}
