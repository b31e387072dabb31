//! The words for events, what their stars ask, rewards and days.

use super::{Text, clock_time, dotted, driver_name, place, text};
use crate::calendar::Day;
use crate::career::{
    Challenge, Condition, Cup, CupRun, Event, Need, Play, Reward, STARS, TRIAL_STARS,
};
use crate::play::{Character, Match, Roster};
use crate::rules::Rules;

impl From<&Event> for Text {
    fn from(event: &Event) -> Text {
        match event.play {
            Play::Cup(cup) => cup.into(),
            _ => Text::named("event", &event.id),
        }
    }
}

/// What each of an event's stars asks for.
pub fn star_goals(event: &Event) -> [Text; STARS] {
    match &event.play {
        Play::Match(challenge) => challenge.stars.each_ref().map(|conditions| {
            let parts =
                conditions.iter().map(|&condition| condition_goal(condition, challenge.rules));
            if conditions.is_empty() { text!("goal-finish") } else { dotted(parts) }
        }),
        Play::Trial(_) => TRIAL_STARS.map(|medal| text!("goal-medal", medal = Text::from(medal))),
        Play::Cup(_) => Cup::STARS.map(|(level, worst)| match worst {
            1 => text!("goal-cup-win", level = Text::from(level)),
            _ => text!("goal-cup-trophy"),
        }),
    }
}

pub fn condition_goal(condition: Condition, rules: Rules) -> Text {
    match condition {
        Condition::Place(1) => text!("goal-win"),
        Condition::Place(worst) => text!("goal-place", place = place(worst as usize)),
        Condition::Margin(seconds) => text!("goal-margin", seconds = Text::figure(seconds)),
        Condition::Time(seconds) => text!("goal-time", time = clock_time(seconds.into())),
        Condition::WallHits(most) => text!("goal-wall-hits", count = most),
        Condition::Score(count) => match rules {
            Rules::Eggs { .. } => text!("goal-eggs", count = count),
            Rules::Cans { .. } => text!("goal-cans", count = count),
            Rules::Park { .. } => text!("goal-bays", count = count),
            _ => text!("goal-goods", count = count),
        },
        Condition::Boosts(count) => text!("goal-boosts", count = count),
        Condition::Banked(count) => text!("goal-banked", count = count),
        Condition::Used(count) => text!("goal-used", count = count),
    }
}

/// The player's figure for each count that an event's stars ask about, such as "3 boosts".
pub fn counts_asked(challenge: &Challenge, game: &Match) -> Vec<Text> {
    let (cart, mut counts) = (challenge.rivals.len(), Vec::new());
    for &condition in challenge.stars.iter().flatten() {
        let count = condition.count(game, cart).map_or(0, |(has, _)| has);
        let words = match (condition, challenge.rules) {
            (Condition::WallHits(_), _) => {
                text!("count-wall-hits", count = game.world.carts[cart].wall_hits)
            }
            (Condition::Boosts(_), _) => text!("count-boosts", count = count),
            (Condition::Banked(_), _) => text!("count-banked", count = count),
            (Condition::Used(_), _) => text!("count-used", count = count),
            (Condition::Score(_), Rules::Eggs { .. }) => text!("count-eggs", count = count),
            (Condition::Score(_), Rules::Cans { .. }) => text!("count-cans", count = count),
            (Condition::Score(_), Rules::Park { .. }) => text!("count-bays", count = count),
            (Condition::Score(_), _) => text!("count-goods", count = count),
            _ => continue,
        };
        if !counts.contains(&words) {
            counts.push(words);
        }
    }
    counts
}

impl From<Reward> for Text {
    fn from(reward: Reward) -> Text {
        match reward {
            Reward::Cart(model) => model.into(),
            Reward::Driver(rival) => Character::Rival(rival).into(),
            Reward::Paint(paint) => Text::named("paint", paint.name()),
            Reward::Flag(flag) => Text::named("flag", flag.name()),
            Reward::Horn(horn) => Text::named("horn", horn.name()),
        }
    }
}

impl From<Need> for Text {
    fn from(need: Need) -> Text {
        match need {
            Need::Event(event) => text!("need-event", event = Text::from(event)),
            Need::Stars(count) => text!("need-stars", count = count),
            Need::Medals(count, medal) => {
                text!("need-medals", count = count, medal = Text::from(medal))
            }
            Need::Trophy(cup) => text!("need-trophy", cup = Text::from(cup)),
            Need::Streak(count) => text!("need-streak", count = count),
        }
    }
}

/// How the player stands with a rival in a cup.
pub fn rivalry(run: &CupRun, rival: usize, roster: &Roster) -> Text {
    let (name, [own, theirs]) =
        (driver_name(rival, roster), [CupRun::PLAYER, rival].map(|it| run.points(it)));
    match own >= theirs {
        true => text!("rivalry-behind", name = name, points = own - theirs),
        false => text!("rivalry-ahead", name = name, points = theirs - own),
    }
}

pub fn month_of(day: Day) -> Text {
    let month = Text::named("month", &day.month().to_string());
    text!("daily-month", month = month, year = Text::figure(day.year()))
}
