//! The tracks, as cards under headings: to race, to time, to play in or to edit.

mod layout;

use std::path::PathBuf;

use super::board::Board;
use super::editor::Editor;
use super::parts::Switch;
use super::race::Race;
use super::track_sheet::TrackSheet;
use super::{Change, Node, Screen, push};
use crate::context::{Context, Entry, MedalCache, Request, cycle};
use crate::editor::store::Recovery;
use crate::net::protocol::{Pick, ToServer};
use crate::rules::{Rules, RulesKind};
use crate::track::Recipe;
use crate::ui::Action;

/// Seconds between looks at the user's folder.
const LOOK_INTERVAL: f32 = 1.0;

const RACE_TRACK_RULES: [RulesKind; 6] = {
    use RulesKind::*;
    [Dash, Race, Knockout, Eggs, Cans, Park]
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Race,
    Trial,
    Shop,
    Arena,
    Knockout,
    Edit,
    Board,
    /// To pick for an online room. Race tracks are offered under these rules.
    Room(RulesKind),
}

#[derive(Clone, Copy, Debug)]
enum Choice {
    /// By its index among the library's entries.
    Track(usize),
    Draft(usize),
    NewTrack,
    Surprise,
    Today,
    Rules(isize),
    OpenFile,
}

/// Work that was never saved, because the editor was closed under it.
struct Draft {
    place: PathBuf,
    recovery: Recovery,
    entry: Entry,
}

pub struct TrackList {
    purpose: Purpose,
    drafts: Vec<Draft>,
    seconds_to_look: f32,
}

impl TrackList {
    pub fn new(purpose: Purpose, context: &mut Context) -> TrackList {
        let mut list = TrackList { purpose, drafts: Vec::new(), seconds_to_look: 0.0 };
        list.look(context);
        list
    }

    fn look(&mut self, context: &mut Context) {
        self.seconds_to_look = LOOK_INTERVAL;
        context.library.refresh(&*context.files);
        if self.purpose != Purpose::Edit {
            return;
        }
        let known = std::mem::take(&mut self.drafts);
        for (place, recovery) in Recovery::all(&*context.files) {
            let built = known.iter().find(|draft| draft.recovery == recovery);
            let build = || Entry::new(String::new(), None, &Ok(recovery.track.clone().into()));
            let entry = built.map_or_else(build, |draft| draft.entry.clone());
            self.drafts.push(Draft { place, recovery, entry });
        }
    }

    /// Whether a track belongs in this list. One with an error does, so that it can be found.
    fn offers(&self, entry: &Entry) -> bool {
        let kind = entry.rules().map_or(RulesKind::Race, Rules::kind);
        match self.purpose {
            Purpose::Race | Purpose::Trial | Purpose::Knockout | Purpose::Board => {
                kind == RulesKind::Race
            }
            Purpose::Shop => kind == RulesKind::List,
            Purpose::Arena => kind == RulesKind::Bout,
            Purpose::Edit => true,
            Purpose::Room(_) => {
                entry.inspection.raceable().is_some() && kind != RulesKind::Practice
            }
        }
    }

    /// A track in the edition that this list races it in.
    fn shown(&self, entry: &Entry, context: &Context) -> Entry {
        if self.purpose == Purpose::Edit { entry.clone() } else { context.as_chosen(entry) }
    }

    /// A track on which the player has a time, but whose medals are not known yet.
    fn awaiting_medals(&self, context: &Context) -> Option<Entry> {
        let has_time = |entry: &Entry| {
            let (id, laps) = entry.ids().zip(entry.trial_laps())?;
            context.career.trial(id, laps).map(drop)
        };
        let entries = context.library.entries().filter(|_| self.purpose == Purpose::Trial);
        let mut entries = entries.map(|entry| context.as_chosen(entry));
        entries.find(|entry| has_time(entry).is_some() && !context.medals.is_done(entry))
    }
}

/// An arena or a shop has only its own rules.
fn pick_for_room(entry: &Entry, rules: RulesKind, context: &mut Context) -> Option<Change> {
    let rules = entry.trial_laps().map_or(entry.rules()?.kind(), |_| rules);
    let pick = ToServer::Pick(Pick { track: entry.source()?, rules, class: entry.class });
    context.online.room.iter_mut().for_each(|room| room.send(&pick));
    Some(Change::Pop)
}

impl Screen for TrackList {
    fn name(&self) -> &'static str {
        "tracks"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        // Whatever opens may change the files, so they are read again as soon as it closes.
        self.seconds_to_look = 0.0;
        Switch::throw(action, context);
        context.take_rules_from_menus();
        match action.get()? {
            Choice::Track(index) => {
                let entry = self.shown(context.library.entries().nth(index)?, context);
                let is_sound = entry.inspection.raceable().is_some();
                match self.purpose {
                    Purpose::Race | Purpose::Shop | Purpose::Arena if is_sound => {
                        push(Race::quick(entry, context)?)
                    }
                    Purpose::Knockout if is_sound => push(Race::knockout(entry, context)?),
                    Purpose::Board if is_sound => push(Board::of(entry, context)?),
                    Purpose::Room(rules) => pick_for_room(&entry, rules, context),
                    Purpose::Edit if is_sound && entry.path.is_none() => {
                        push(Editor::on_copy(&entry, context)?)
                    }
                    purpose => push(TrackSheet::new(entry, purpose == Purpose::Edit)),
                }
            }
            Choice::Draft(index) => {
                let Draft { place, recovery, .. } = self.drafts.get(index)?;
                push(Editor::recovered(place, recovery, context)?)
            }
            Choice::NewTrack => push(Editor::fresh(None, context)?),
            Choice::Surprise => {
                let entry = context.surprise();
                match self.purpose {
                    Purpose::Edit => push(Editor::on_copy(&entry, context)?),
                    Purpose::Room(rules) => {
                        pick_for_room(&context.as_chosen(&entry), rules, context)
                    }
                    _ => push(Race::quick(context.as_chosen(&entry), context)?),
                }
            }
            Choice::Today => {
                push(Board::of(Entry::generated(Recipe::Daily(context.today())), context)?)
            }
            Choice::Rules(by) => {
                if let Purpose::Room(rules) = &mut self.purpose {
                    cycle(rules, by, &RACE_TRACK_RULES);
                }
                None
            }
            Choice::OpenFile => {
                context.request(Request::ChooseFile);
                None
            }
        }
    }

    fn edits_what_is_opened(&self) -> bool {
        self.purpose == Purpose::Edit
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.seconds_to_look -= seconds;
        if self.seconds_to_look <= 0.0 {
            self.look(context);
        }
        let entry = self.awaiting_medals(context)?;
        context.medals.advance(&entry, MedalCache::WHILE_WAITING);
        None
    }
}
