//! What a race shows: places and laps, warnings, the time limit, and the times at the end.

use super::{Announcements, Announcer, RulesHud};
use crate::controls::Command;
use crate::play::{Match, MedalRuns};
use crate::rules::{ENDLESS, Race, Referee};
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::{gap_label, medal_badge, table};
use crate::screens::session::{NewRecords, Outcome};
use crate::ui::palette::{GREEN, ORANGE, RED, SLATE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, label, row};
use crate::words::{Text, clock_time, dotted, driver_name, gap, is_you, place, text, time_left};

impl RulesHud for Race {
    fn standing(&self, scene: &Scene, laps_listed: usize) -> Option<Node> {
        let (cart, rules) = (scene.followed, &**scene.rules);
        let (rank, done) = (rules.place(cart), rules.splits(cart).len());
        let lap = (done as u32 + 1).min(self.laps);
        let lap =
            if self.laps < ENDLESS { format!("{lap}/{}", self.laps) } else { lap.to_string() };
        let (title, figure, laps_listed) = match scene.metres_to_go(cart) {
            Some(metres) => {
                (text!("hud-to-go"), label(text!("hud-metres", metres = metres), 14.0, WHITE), 0)
            }
            None => (text!("hud-lap"), label(Text::Figure(lap), 19.0, WHITE), laps_listed),
        };
        let lap = [label(title, 10.0, STEEL), figure];
        let rank = label(place(rank), 32.0, if rank == 1 { YELLOW } else { WHITE }).one_line();
        let top = row([
            column((scene.world.carts.len() > 1).then_some(rank)).fill(),
            column(lap.map(|part| part.right_aligned().one_line())).gap(0.0),
        ]);
        let time = clock_time(rules.done_since(cart).unwrap_or(scene.world.time()));
        let listed = rules.lap_times(cart).zip(1_u32..).skip(done.saturating_sub(laps_listed));
        let listed = listed.map(|(time, lap)| {
            let colour = if Some(time) == rules.best_lap(cart) { GREEN } else { STEEL };
            let name = label(text!("hud-lap-number", lap = lap), 12.0, colour).one_line().fill();
            row([name, label(clock_time(time), 12.0, colour).one_line()])
        });
        let clock = label(time, 17.0, WHITE).one_line();
        Some(column([top.gap(2.0).align_centre(), clock]).with(listed).gap(0.0))
    }

    fn announcements(&self, announcer: &Announcer) -> Announcements {
        let Scene { world, followed, .. } = *announcer.scene;
        let (racer, left) = (&self.racers[followed], self.seconds_left(world));
        let limit = left.map(|left| {
            let words = match racer.finish_time {
                Some(_) => text!("race-others-have", time = time_left(left)),
                None => text!("race-finish-within", time = time_left(left)),
            };
            (words, if left < Announcer::URGENT { ORANGE } else { WHITE })
        });
        let banner = left.and_then(|left| announcer.count_down(left)).or_else(|| match () {
            _ if racer.progress.astray > 0.0 => {
                Some(announcer.warning(text!("race-off-course"), text!("race-off-course-advice")))
            }
            _ if racer.progress.wrong_way() => {
                let advice = match announcer.control(Command::Reset) {
                    Some(control) => text!("race-wrong-way-advice", control = control),
                    None => text!("race-wrong-way-advice-touch"),
                };
                Some(announcer.warning(text!("race-wrong-way"), advice))
            }
            _ => self.new_lap(announcer),
        });
        Announcements { banner, hints: Vec::from_iter(limit) }
    }

    fn results(&self, outcome: &Outcome) -> Vec<Node> {
        let Match { spec, rules, .. } = outcome.game();
        let best_lap = |cart: usize| rules.best_lap(cart).map_or(Text::figure(""), clock_time);
        let medal = outcome.medal(MedalRuns::set_by(&spec.track, spec.class));
        let foot = row(medal.map(|medal| medal_badge(medal, 22.0))).with([verdict(outcome)]);
        let winner = rules.standings().first().and_then(|&cart| rules.finish_time(cart));
        let behind = |cart: usize| {
            let seconds = rules.finish_time(cart).zip(winner).map(|(own, best)| own - best);
            seconds.filter(|&seconds| seconds > 0.0).map_or(Text::figure(""), |it| gap(it, 2))
        };
        let times = match spec.track.course.is_loop() {
            true => self.times(outcome, text!("race-best-lap"), best_lap),
            false => self.times(outcome, text!("race-behind"), behind),
        };
        vec![times, foot.align_centre().justify_centre()]
    }
}

impl Race {
    /// The table of finishing times, with one more column under `title`.
    pub(super) fn times(
        &self,
        outcome: &Outcome,
        title: Text,
        figure: impl Fn(usize) -> Text,
    ) -> Node {
        let game @ Match { spec, rules, .. } = outcome.game();
        let without_time = |cart: usize| {
            let to_go = f64::from(self.laps) * spec.track.course.length() - self.distance(cart);
            match game.has_ended() {
                true => text!("race-to-go", metres = to_go.ceil() as u32),
                false => Text::figure("…"),
            }
        };
        let titles = [Text::user(&spec.track.name), title, text!("race-time")];
        table(titles, &rules.placings(), &spec.roster, |cart| {
            [figure(cart), rules.finish_time(cart).map_or_else(|| without_time(cart), clock_time)]
        })
    }

    /// The new lap's number, and any gap to the ghost.
    fn new_lap(&self, announcer: &Announcer) -> Option<Node> {
        let Scene { world, followed, ghost, .. } = *announcer.scene;
        let splits = &self.racers[followed].splits;
        let age = Some(world.time() - splits.last()?).filter(|&age| age < Announcer::SHOWN_FOR)?;
        let lap = splits.len() as u32 + 1;
        let words =
            if lap == self.laps { text!("race-final-lap") } else { text!("race-lap", lap = lap) };
        let both = ghost.and_then(|ghost| splits.last().zip(ghost.splits.get(splits.len() - 1)));
        let gap = both.map(|(own, ghost)| gap_label(own - ghost, 3, 26.0).centred().outlined());
        Some(column([announcer.shout(words, 44.0, WHITE, age)]).with(gap).gap(0.0))
    }
}

/// Any news of a record, and a lone player's last laps.
fn verdict(outcome: &Outcome) -> Node {
    let Match { spec, rules, .. } = outcome.game();
    let (players, roster) = (spec.roster.players(), &spec.roster);
    let alone = players.first().copied().filter(|&cart| is_you(cart, roster));
    let has_laps = spec.track.course.is_loop();
    let laps = Vec::from_iter(
        alone.into_iter().filter(|_| has_laps).flat_map(|cart| rules.lap_times(cart)),
    );
    // From end to end, the best lap is the best race.
    let NewRecords { race, lap } = outcome.records;
    let records = NewRecords { race: if has_laps { race } else { lap }, lap };
    let name = |cart: usize| driver_name(cart, roster);
    let (news, colour) = match (records, alone) {
        _ if !outcome.is_fair() => (Some(text!("no-record-unfair")), SLATE),
        (NewRecords { race: Some(_), .. }, Some(_)) => (Some(text!("race-record")), RED),
        (NewRecords { lap: Some(_), .. }, Some(_)) => (Some(text!("race-lap-record")), RED),
        (NewRecords { race: Some(cart), .. }, None) => {
            (Some(text!("race-record-by", name = name(cart))), RED)
        }
        (NewRecords { lap: Some(cart), .. }, None) => {
            (Some(text!("race-lap-record-by", name = name(cart))), RED)
        }
        _ if players.iter().any(|&cart| rules.finish_time(cart).is_none()) => {
            (Some(text!("race-timed-out")), SLATE)
        }
        _ => ((!laps.is_empty()).then(|| text!("race-your-laps", count = laps.len())), SLATE),
    };
    let laps = dotted(laps[laps.len().saturating_sub(3)..].iter().copied().map(clock_time));
    label(Text::joined(" ", news.into_iter().chain([laps])), 12.5, colour).centred()
}
