//! The title screen: the tracks to choose from, over a race between bots.

use std::sync::Arc;

use super::clock::Clock;
use super::{Action, Button, Scene, layout};
use crate::ai::{Contest, RaceOptions};
use crate::controls::Key;
use crate::math::Vec2;
use crate::sim::{Event, Race, TICKS_PER_SECOND};
use crate::track::Track;

pub struct TitleScreen {
    /// Why the race that was asked for could not start.
    pub notice: Option<String>,
    backdrop: Contest,
    clock: Clock,
    events: Vec<Event>,
}

impl TitleScreen {
    pub fn new(track: &Arc<Track>, notice: Option<String>) -> TitleScreen {
        let backdrop = Contest::new(track.clone(), &RaceOptions::default());
        let mut backdrop = backdrop.expect("built-in tracks hold a full grid");
        (0..Race::COUNTDOWN_TICKS + TICKS_PER_SECOND).for_each(|_| backdrop.tick(&[]));
        TitleScreen { notice, backdrop, clock: Clock::default(), events: Vec::new() }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.events.clear();
        for _ in 0..self.clock.ticks_due(seconds) {
            self.backdrop.tick(&[]);
            self.events.extend(&self.backdrop.race.world.events);
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let race = &self.backdrop.race;
        Scene::of(race, race.racers.len() / 2, self.clock.blend(), &self.events)
    }
}

pub(super) fn buttons(tracks: &[Arc<Track>], screen: Vec2) -> Vec<Button> {
    let cards = layout::title(screen).cards;
    let along = if layout::is_portrait(screen) { Vec2::Y } else { Vec2::X };
    let card = |index: usize| Button {
        action: Action::Race(index),
        area: layout::cell(cards, along, tracks.len(), index),
    };
    let lab = Button { action: Action::OpenLab, area: layout::title(screen).lab };
    (0..tracks.len()).map(card).chain([lab]).collect()
}

/// Any key starts a race, except those with which one feels for the edge of a menu.
pub(super) fn starts_race(key: Key) -> bool {
    !matches!(
        key,
        Key::Escape | Key::Tab | Key::Left | Key::Right | Key::Down | Key::A | Key::D | Key::S
    )
}
