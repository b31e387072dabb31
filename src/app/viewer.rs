//! The replay viewer.

use super::clock::Clock;
use super::layout::{self, GAP, MARGIN, TARGET};
use super::menu::Nav;
use super::trace::{TraceLine, Tracer};
use super::{Action, Button, Scene, Stage};
use crate::controls::{Control, Key, PadControl};
use crate::math::{Rect, Vec2, vec2};
use crate::play::COUNTDOWN_TICKS;
use crate::replay::{Playback, Verdict};
use crate::sim::{Event, TICKS_PER_SECOND};

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
/// The viewer opens on the countdown's last second.
const FIRST_TICK: u32 = COUNTDOWN_TICKS - TICKS_PER_SECOND;
const SKIP_TICKS: i32 = 2 * TICKS_PER_SECOND as i32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerAction {
    PlayOrPause,
    /// Pause, and go this many ticks.
    Step(i32),
    Skip(i32),
    /// The next speed, round to the slowest again.
    NextSpeed,
    Faster(isize),
    NextCart,
    Scrub,
    RaceIt,
}

pub struct ViewerScreen {
    pub playback: Playback,
    pub followed: usize,
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    clock: Clock,
    events: Vec<Event>,
    leaps: u32,
    tracer: Tracer,
}

impl ViewerScreen {
    pub(super) fn new(mut playback: Playback, trace: bool) -> ViewerScreen {
        playback.seek(FIRST_TICK);
        ViewerScreen {
            followed: playback.replay.spec.roster.players().pop().unwrap_or(0),
            playback,
            is_playing: true,
            speed: 2,
            clock: Clock::default(),
            events: Vec::new(),
            leaps: 0,
            tracer: Tracer::new(trace),
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// How far through the replay a tick is, from 0 to 1.
    pub fn share_at(&self, tick: f32) -> f32 {
        tick / self.playback.replay.ticks.max(1) as f32
    }

    /// Plays one frame of the replay. It stands still while the scrub bar `is_held`.
    pub(super) fn advance(&mut self, seconds: f32, is_held: bool) -> Vec<TraceLine> {
        self.events.clear();
        let (mut trace, speed) = (Vec::new(), self.speed());
        for _ in 0..self.clock.ticks_due(seconds * speed) {
            trace.extend(self.tracer.line(
                self.playback.game(),
                self.followed,
                Stage::Replay,
                speed,
            ));
            if self.is_playing && !is_held {
                self.is_playing = self.playback.step();
                self.events
                    .extend(self.playback.game().world.events.iter().filter(|_| self.is_playing));
            }
        }
        trace
            .iter_mut()
            .for_each(|line| line.verified = Some(self.playback.verdict == Verdict::Verified));
        trace
    }

    pub(super) fn act(&mut self, action: ViewerAction) {
        let tick = self.playback.tick();
        match action {
            ViewerAction::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.is_playing && tick == self.playback.replay.ticks {
                    self.seek(FIRST_TICK);
                }
            }
            ViewerAction::Step(ticks) => {
                self.is_playing = false;
                self.seek(tick.saturating_add_signed(ticks));
            }
            ViewerAction::Skip(ticks) => self.seek(tick.saturating_add_signed(ticks)),
            ViewerAction::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ViewerAction::Faster(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            ViewerAction::NextCart => {
                self.followed = (self.followed + 1) % self.playback.replay.runs.len()
            }
            ViewerAction::Scrub | ViewerAction::RaceIt => {}
        }
    }

    pub(super) fn scrub(&mut self, share: f32) {
        self.seek((share * self.playback.replay.ticks as f32).round() as u32);
    }

    fn seek(&mut self, tick: u32) {
        self.leaps += u32::from(tick.abs_diff(self.playback.tick()) > 1);
        self.playback.seek(tick);
    }

    /// Every control acts at once; there is no focus to move.
    pub(super) fn shortcut(control: Control) -> Option<Action> {
        use {Control::Key as K, Control::Pad as P, PadControl::*};
        Some(Action::Viewer(match (control, Nav::of(control)) {
            (_, Some(Nav::Back)) => return Some(Action::Back),
            (P(Select), _) => return Some(Action::SaveReplay),
            (_, Some(Nav::Choose)) => ViewerAction::PlayOrPause,
            (_, Some(Nav::Toward(way))) if way.y == 0.0 => {
                ViewerAction::Skip(way.x as i32 * SKIP_TICKS)
            }
            (_, Some(Nav::Toward(way))) => ViewerAction::Faster(-way.y as isize),
            (_, Some(Nav::Nudge(way))) => ViewerAction::Step(way as i32),
            (K(Key::Char(',')), _) => ViewerAction::Step(-1),
            (K(Key::Char('.')), _) => ViewerAction::Step(1),
            (K(Key::Char('C') | Key::Tab) | P(West), _) => ViewerAction::NextCart,
            (K(Key::Char('G')) | P(North), _) => ViewerAction::RaceIt,
            _ => return None,
        }))
    }

    /// The strip along the bottom that holds the controls.
    pub fn deck(screen: Vec2) -> Rect {
        let height = if layout::is_portrait(screen) { 2.0 * TARGET + GAP } else { TARGET };
        let width = (screen.x - 2.0 * MARGIN).min(820.0);
        Rect::new(vec2((screen.x - width) / 2.0, screen.y - MARGIN - height), vec2(width, height))
    }

    pub(super) fn buttons(&self, screen: Vec2) -> Vec<Button> {
        use ViewerAction::*;
        let (deck, replay) = (ViewerScreen::deck(screen), &self.playback.replay);
        let keys = [Step(-1), PlayOrPause, Step(1), NextSpeed, NextCart];
        let keys = &keys[..4 + usize::from(replay.runs.len() > 1)];
        let (row, bar) = if layout::is_portrait(screen) {
            (layout::cell(deck, Vec2::Y, 2, 1), layout::cell(deck, Vec2::Y, 2, 0))
        } else {
            let row = Rect::new(deck.min, vec2(keys.len() as f32 * (TARGET + GAP) - GAP, TARGET));
            (row, Rect { min: row.at(1.0, 0.0) + vec2(GAP, 0.0), ..deck })
        };
        let last =
            if replay.solo_time().is_some() { Action::Viewer(RaceIt) } else { Action::SaveReplay };
        let corners = [Action::Back, last]
            .into_iter()
            .zip([0, 1].map(|index| layout::corner_button(screen, index)));
        let deck =
            keys.iter().copied().zip(layout::grid(row, (keys.len(), 1))).chain([(Scrub, bar)]);
        let placed = deck.map(|(action, area)| (Action::Viewer(action), area)).chain(corners);
        placed.map(|(action, area)| Button { action, area }).collect()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let (blend, pace) =
            if self.is_playing { (self.clock.blend(), self.speed()) } else { (1.0, 0.0) };
        Scene {
            blend,
            pace,
            events: &self.events,
            leaps: self.leaps,
            ..Scene::of(self.playback.game(), self.followed)
        }
    }
}
