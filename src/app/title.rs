//! The title screen: the tracks to choose from, over a race between bots.

use super::layout::{self, TitleLayout};
use super::live::{Live, TraceLine};
use super::menu::Nav;
use super::{Action, Button, Library, Scene};
use crate::ai::{Contest, RaceOptions};
use crate::controls::{Control, Key, PadControl};
use crate::math::Vec2;
use crate::sim::{Race, TICKS_PER_SECOND};

const CARDS_ON_PAGE: usize = 3;

pub struct TitleScreen {
    page: usize,
    backdrop: Live,
}

impl TitleScreen {
    pub fn new(library: &Library) -> TitleScreen {
        let track =
            library.built_in[0].inspection.raceable().expect("the tests race every built-in track");
        let mut backdrop =
            Contest::new(track.clone(), &RaceOptions::default()).expect("and with a full grid");
        (0..Race::COUNTDOWN_TICKS + TICKS_PER_SECOND).for_each(|_| backdrop.tick(&[]));
        let midfield = backdrop.race.racers.len() / 2;
        TitleScreen { page: 0, backdrop: Live::new(backdrop, midfield, false) }
    }

    /// The title leaves no trace.
    pub(super) fn advance(&mut self, seconds: f32) -> Vec<TraceLine> {
        (0..self.backdrop.begin_frame(seconds, 1.0)).for_each(|_| self.backdrop.tick(None));
        Vec::new()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        self.backdrop.scene(false, true)
    }

    /// From 0. Files may have left the folder since the page was turned.
    pub fn page(&self, library: &Library) -> usize {
        self.page.min(pages(library) - 1)
    }

    pub(super) fn turn_page(&mut self, step: isize, library: &Library) {
        self.page =
            (self.page(library) as isize + step).rem_euclid(pages(library) as isize) as usize;
    }

    /// The cards come first, so that one has the focus at the start.
    pub(super) fn buttons(&self, library: &Library, layout: &TitleLayout) -> Vec<Button> {
        let shown =
            (self.page(library) * CARDS_ON_PAGE..library.entries().count()).take(CARDS_ON_PAGE);
        let cards = shown.map(|index| {
            (
                Action::Race(index),
                Some(layout::cell(
                    layout.cards,
                    layout.along,
                    CARDS_ON_PAGE,
                    index % CARDS_ON_PAGE,
                )),
            )
        });
        let footer = [
            (Action::TurnPage(-1), layout.pager.map(|pair| pair[0])),
            (Action::TurnPage(1), layout.pager.map(|pair| pair[1])),
            (Action::OpenFile, layout.open),
            (Action::OpenSettings, Some(layout.settings)),
            (Action::OpenLab, Some(layout.lab)),
        ];
        cards
            .chain(footer)
            .filter_map(|(action, area)| Some(Button { action, area: area? }))
            .collect()
    }
}

pub fn pages(library: &Library) -> usize {
    library.entries().count().div_ceil(CARDS_ON_PAGE)
}

/// Any key starts a race, except those with which one feels for the edge of a menu.
pub(super) fn starts_race(control: Control) -> bool {
    match (control, Nav::of(control)) {
        (Control::Pad(button), _) => button == PadControl::Start,
        (Control::Key(Key::Tab | Key::Named(_)), _) | (_, Some(Nav::Back)) => false,
        (_, Some(Nav::Toward(toward))) => toward == Vec2::NEG_Y,
        _ => true,
    }
}
