//! The title screen: the tracks to choose from, over a race between bots.

use super::layout::{self, TitleLayout};
use super::live::Live;
use super::menu::Nav;
use super::trace::TraceLine;
use super::{Action, Button, Library, Scene};
use crate::controls::{Control, Key, PadControl};
use crate::math::Vec2;
use crate::play::{COUNTDOWN_TICKS, MatchOptions, Runner};
use crate::sim::TICKS_PER_SECOND;

pub struct TitleScreen {
    page: usize,
    /// The track whose card last had the focus.
    pub(super) last_focused: usize,
    backdrop: Live,
}

impl TitleScreen {
    /// Open at the page with the track of this index.
    pub fn new(library: &Library, track_shown: usize) -> TitleScreen {
        let track =
            library.built_in[0].inspection.raceable().expect("the tests race every built-in track");
        let mut backdrop = MatchOptions::default()
            .for_bots(track)
            .and_then(Runner::new)
            .expect("and with a full grid");
        (0..COUNTDOWN_TICKS + TICKS_PER_SECOND).for_each(|_| backdrop.tick(&[]));
        let midfield = backdrop.game.world.carts.len() / 2;
        TitleScreen {
            page: library.pages().iter().position(|page| page.contains(&track_shown)).unwrap_or(0),
            last_focused: track_shown,
            backdrop: Live::new(backdrop, midfield, false),
        }
    }

    /// Runs the race behind the title. It writes no trace lines.
    pub(super) fn advance(&mut self, seconds: f32) -> Vec<TraceLine> {
        (0..self.backdrop.begin_frame(seconds, 1.0)).for_each(|_| self.backdrop.tick(&[]));
        Vec::new()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        self.backdrop.scene(false, true)
    }

    /// The page shown, from 0. It is clamped, as files may have left the folder since it was
    /// turned.
    pub fn page(&self, library: &Library) -> usize {
        self.page.min(library.pages().len() - 1)
    }

    /// The track last focused if it is on this page, or else the page's first.
    pub(super) fn focused_track(&self, library: &Library) -> usize {
        let page = &library.pages()[self.page(library)];
        if page.contains(&self.last_focused) { self.last_focused } else { page.start }
    }

    pub(super) fn turn_page(&mut self, step: isize, library: &Library) {
        self.page = (self.page(library) as isize + step).rem_euclid(library.pages().len() as isize)
            as usize;
    }

    /// The cards come first, so that one has the focus at the start.
    pub(super) fn buttons(&self, library: &Library, layout: TitleLayout) -> Vec<Button> {
        let shown = library.pages().swap_remove(self.page(library)).zip(layout.cards);
        let cards = shown.clone().map(|(index, card)| (Action::Race(index), card));
        let corners =
            shown.map(|(index, card)| (Action::AboutTrack(index), layout::card_corner(card)));
        let placed = cards.chain(FOOTER.into_iter().zip(layout.footer)).chain(corners);
        placed.map(|(action, area)| Button { action, area }).collect()
    }
}

pub(super) const FOOTER: [Action; 10] = {
    use Action::*;
    [
        TurnPage(-1),
        TurnPage(1),
        OpenCups,
        OpenTrials,
        OpenLobby,
        OpenGarage,
        NextDifficulty,
        OpenEditor,
        OpenSettings,
        OpenLab,
    ]
};

/// Whether a press starts a race from the title. Most keys do, but not those that a player presses
/// while moving round a menu.
pub(super) fn starts_race(control: Control) -> bool {
    match (control, Nav::of(control)) {
        (Control::Pad(button), _) => button == PadControl::Start,
        (Control::Key(Key::Tab | Key::Named(_)), _) | (_, Some(Nav::Back)) => false,
        (_, Some(Nav::Toward(toward))) => toward == Vec2::NEG_Y,
        _ => true,
    }
}
