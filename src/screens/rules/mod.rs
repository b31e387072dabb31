//! What each set of rules adds to the HUD and the results. Screens ask [`of`], and never which
//! rules are in play.

mod announcer;
mod bout;
mod dash;
mod goods;
mod job;
mod knockout;
mod list;
mod race;

pub use announcer::{Announcements, Announcer};

use super::Node;
use super::session::Outcome;
use crate::rules::{Bout, List, Rules, RulesState};
use crate::scene::Scene;
use crate::words::{Text, text};

pub trait RulesHud {
    /// The HUD's corner for the followed cart, with room to list this many laps.
    fn standing(&self, _scene: &Scene, _laps_listed: usize) -> Option<Node> {
        None
    }

    /// The followed cart's score or its lap, in a word.
    fn brief(&self, Scene { rules, spec, followed, .. }: &Scene) -> Option<Text> {
        let lap =
            |laps: u32| format!("{}/{laps}", laps.min(rules.splits(*followed).len() as u32 + 1));
        let lap = spec.rules.laps().filter(|&laps| laps > 1).map(lap).map(Text::Figure);
        rules.score(*followed).map(Text::figure).or(lap)
    }

    /// The goal, shown at the start; `None` if it needs no explaining.
    fn aim(&self) -> Option<Text> {
        None
    }

    /// What to say once the match has started.
    fn announcements(&self, _announcer: &Announcer) -> Announcements {
        Announcements::default()
    }

    /// The sections of the receipt.
    fn results(&self, _outcome: &Outcome) -> Vec<Node> {
        Vec::new()
    }
}

struct Plain;

impl RulesHud for Plain {}

pub fn of(rules: &RulesState) -> &dyn RulesHud {
    match rules {
        RulesState::Race(race) => race,
        RulesState::Dash(dash) => dash,
        RulesState::Job(job) => job,
        RulesState::Knockout(knockout) => knockout,
        RulesState::List(list) => list,
        RulesState::Bout(bout) => bout,
        RulesState::BoutV1(bout) => bout,
        RulesState::Practice(_) => &Plain,
    }
}

/// One of the messages that all rules have: `again`, `next` or `finish`.
pub fn words(rules: Rules, which: &str) -> Text {
    let name = if rules.is_job() { "job" } else { rules.kind().name() };
    Text::named("rules", &format!("{name}-{which}"))
}

/// For rules that a newcomer would not know.
pub fn how_to_play(rules: Rules) -> Option<Text> {
    match rules {
        Rules::Bout { seconds } => {
            Some(text!("bout-how-to-play", seconds = seconds, cost = u32::from(Bout::RESET_COST)))
        }
        Rules::Knockout { .. } => Some(text!("knockout-how-to-play")),
        Rules::List { .. } => Some(text!("list-how-to-play", cost = u32::from(List::RESET_COST))),
        _ => None,
    }
}
