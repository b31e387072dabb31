//! The fields of the whole track.

use super::{Dials, Field, Reading, step_value};
use crate::editor::Item;
use crate::track::file::DEFAULT_LAPS;
use crate::track::limits::*;
use crate::track::{Floor, Medal, Medals, Theme, TrackFile};

impl Dials {
    pub(super) fn track(&mut self, file: &mut TrackFile) {
        let mut theme = file.theme.unwrap_or_default();
        if self.choice(Field::Theme, &mut theme, &Theme::ALL, |it| Reading::Theme(Some(it))) {
            file.theme = Some(theme).filter(|&theme| theme != Theme::default());
        }
        // Each of these two rules the other out. A file that has both shows both, to be put right.
        let (is_loop, is_race) = (file.is_loop(), !file.is_open_floor());
        if (is_loop || !is_race)
            && let Some(by) =
                self.dial(Field::Rules, Reading::Rules { bout: file.bout, list: file.list })
        {
            step_rules(file, by);
        }
        if (is_race || !is_loop) && self.dial(Field::Course, Reading::Course { is_loop }).is_some()
        {
            (file.open, file.laps) = (is_loop.then_some(true), None);
        }
        let laps = file.laps.unwrap_or(DEFAULT_LAPS);
        if self.has_laps
            && let Some(by) = self.dial(Field::Laps, Reading::Count(laps))
        {
            let laps = laps.saturating_add_signed(by).clamp(1, MAX_LAPS);
            file.laps = Some(laps).filter(|&laps| laps != DEFAULT_LAPS);
        }
        self.road(file, Item::Path.whole());
        let mut floor = file.base_floor();
        if self.choice(Field::Floor, &mut floor, &plain_floors(), Reading::Floor) {
            file.floor = Some(floor);
        }
        for medal in Medal::BEST_FIRST.into_iter().filter(|_| is_race) {
            let time = file.medals.and_then(|medals| medals.time(medal));
            if let Some(by) = self.dial(Field::Medal(medal), Reading::MedalTime(time)) {
                step_medal(file, medal, by);
            }
        }
    }
}

/// The floors that need no direction.
pub(super) fn plain_floors() -> Vec<Floor> {
    Floor::ALL.into_iter().filter(|&floor| floor != Floor::Boost).collect()
}

/// The choices lie on one scale: shops below a race, and bouts above it.
fn step_rules(file: &mut TrackFile, by: i32) {
    match (file.list, file.bout) {
        (Some(goods), _) => {
            let goods = goods.saturating_add_signed(-by).min(*LIST_GOODS.end());
            file.list = Some(goods).filter(|goods| LIST_GOODS.contains(goods));
        }
        (None, None) if by < 0 => file.list = Some(*LIST_GOODS.start()),
        (None, seconds) => {
            let seconds = seconds.unwrap_or(0).saturating_add_signed(30 * by).min(*BOUT_S.end());
            file.bout = Some(seconds).filter(|seconds| BOUT_S.contains(seconds));
        }
    }
}

/// Steps a medal's time. An unset time starts at a guess from the track's length, and stepping well
/// below that guess unsets it, which leaves it to the bots.
fn step_medal(file: &mut TrackFile, medal: Medal, by: i32) {
    let legs = Item::Path.geometry(file).map(|path| path.legs()).unwrap_or_default();
    let lap: f32 = legs.iter().map(|(from, to)| from.distance(*to)).sum();
    let laps = if file.is_loop() { file.laps.unwrap_or(DEFAULT_LAPS) } else { 1 };
    let speed = [9.0, 11.0, 12.5, 13.5][medal as usize];
    let guess = step_value(lap * laps as f32 / speed, 0, 1.0, MEDAL_S);
    let mut medals = file.medals.unwrap_or_default();
    let time = match medal {
        Medal::Bronze => &mut medals.bronze,
        Medal::Silver => &mut medals.silver,
        Medal::Gold => &mut medals.gold,
        Medal::Champion => &mut medals.champion,
    };
    *time = match *time {
        None => Some(guess),
        Some(now) => {
            Some(step_value(now, by, 1.0, MEDAL_S)).filter(|&next| by > 0 || next > 0.75 * guess)
        }
    };
    file.medals = Some(medals).filter(|medals| *medals != Medals::default());
}
