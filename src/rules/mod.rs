//! The rules that a match can be played by. Each has a folder or a file, and a [`Referee`].

mod bout;
pub mod bout_v1;
mod dash;
pub mod job;
pub mod knockout;
mod list;
mod practice;
pub mod race;
mod referee;
mod rescue;
mod scrum;
mod state;
mod time_limit;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

pub use bout::Bout;
pub use bout_v1::BoutV1;
pub use dash::Dash;
pub use job::Job;
pub use knockout::Knockout;
pub use list::List;
pub use race::{PARKING_PLACES, Race};
pub use referee::{Claim, Referee, Starter};
pub use state::RulesState;

use crate::names::named;
use crate::sim::PhysicsVersion;
use crate::track::Track;
use crate::track::limits::{BOUT_S, LIST_GOODS, MAX_LAPS};

/// As many laps or seconds as never come to an end.
pub const ENDLESS: u32 = u32::MAX;

/// Which rules, with their settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[strum_discriminants(name(RulesKind), derive(IntoStaticStr, VariantArray, Serialize, Deserialize))]
#[strum_discriminants(serde(rename_all = "lowercase"))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Rules {
    Race {
        laps: u32,
    },
    Dash {
        laps: u32,
    },
    List {
        goods: u32,
        /// The seconds after which the shop closes, if that is sooner than usual.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        closing: Option<u32>,
    },
    Bout {
        seconds: u32,
    },
    /// The match goes to the first with the points of this many won rounds.
    Knockout {
        wins: u32,
    },
    /// These three are the odd jobs.
    Eggs {
        laps: u32,
    },
    Cans {
        laps: u32,
    },
    Park {
        laps: u32,
    },
    /// Driving about, with nothing to win.
    Practice,
}

named!(RulesKind);

impl Rules {
    /// What can be played on `track`, with its own settings. The first is the usual choice.
    fn offered_by(track: &Track) -> Vec<Rules> {
        match (track.road(), track.file.bout, track.file.list) {
            (Some(_), ..) => vec![
                Rules::Race { laps: track.laps },
                Rules::Dash { laps: track.laps },
                Rules::Knockout { wins: Knockout::USUAL_WINS },
                Rules::Eggs { laps: 1 },
                Rules::Cans { laps: 1 },
                Rules::Park { laps: 1 },
            ],
            (None, Some(seconds), _) => vec![Rules::Bout { seconds }],
            (None, _, Some(goods)) => vec![Rules::List { goods, closing: None }],
            (None, None, None) => vec![Rules::Practice],
        }
    }

    pub fn usual_on(track: &Track) -> Rules {
        Rules::offered_by(track)[0]
    }

    pub fn kind(self) -> RulesKind {
        self.into()
    }

    /// `None` for rules that are not about laps.
    pub fn laps(mut self) -> Option<u32> {
        self.laps_mut().copied()
    }

    fn laps_mut(&mut self) -> Option<&mut u32> {
        match self {
            Rules::Race { laps }
            | Rules::Dash { laps }
            | Rules::Eggs { laps }
            | Rules::Cans { laps }
            | Rules::Park { laps } => Some(laps),
            Rules::List { .. } | Rules::Bout { .. } | Rules::Knockout { .. } | Rules::Practice => {
                None
            }
        }
    }

    pub fn is_job(self) -> bool {
        self.kind().is_job()
    }

    /// The laps of a plain race. Only its times are free of luck, so only it has records and medals.
    pub fn timed_laps(self) -> Option<u32> {
        if let Rules::Race { laps } = self { Some(laps) } else { None }
    }

    /// The most times that a cart can be given.
    pub fn most_splits(self) -> u32 {
        self.laps().unwrap_or(matches!(self, Rules::List { .. }).into())
    }

    pub fn exist_in(self, physics: PhysicsVersion) -> bool {
        physics != PhysicsVersion::V1
            || matches!(self, Rules::Race { .. } | Rules::Bout { .. } | Rules::Practice)
    }

    /// The same rules over another number of laps, if they have laps and one is given.
    pub fn with_laps(mut self, laps: Option<u32>) -> Rules {
        if let Some((own, laps)) = self.laps_mut().zip(laps) {
            *own = laps;
        }
        self
    }

    /// The same rules with no end.
    pub fn endless(self) -> Rules {
        match self {
            Rules::Bout { .. } => Rules::Bout { seconds: ENDLESS },
            Rules::Knockout { .. } => Rules::Knockout { wins: ENDLESS },
            _ => self.with_laps(Some(ENDLESS)),
        }
    }

    /// The same rules as `track` can hold them: a race from end to end is always one lap.
    pub fn fitted_to(self, track: &Track) -> Rules {
        self.with_laps((!track.course.is_loop()).then_some(1))
    }

    /// Whether its settings are such as a track or an option could ask for.
    pub fn is_within_limits(self) -> bool {
        match self {
            Rules::List { goods, closing } => {
                LIST_GOODS.contains(&goods) && closing.is_none_or(|time| time <= List::OPEN_FOR)
            }
            Rules::Bout { seconds } => BOUT_S.contains(&seconds),
            Rules::Knockout { wins } => (1..=Knockout::MOST_WINS).contains(&wins),
            _ => self.laps().is_none_or(|laps| (1..=MAX_LAPS).contains(&laps)),
        }
    }

    /// Whether the starting slots are in an order, so that the better rivals belong at the front.
    /// Otherwise every slot must have the same chance.
    pub fn has_pole_position(self) -> bool {
        self.laps().is_some()
    }
}

impl RulesKind {
    pub fn is_job(self) -> bool {
        matches!(self, RulesKind::Eggs | RulesKind::Cans | RulesKind::Park)
    }

    /// These rules with the track's own settings, if it offers them.
    pub fn on(self, track: &Track) -> Option<Rules> {
        Rules::offered_by(track).into_iter().find(|rules| rules.kind() == self)
    }
}
