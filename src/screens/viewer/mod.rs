//! The replay viewer.

mod layout;

use super::session::{save_run, share_run};
use super::{Change, Input, InputMode, Node, Response, Screen, race_against};
use crate::context::Context;
use crate::controls::{Control, Key, Layout, PadControl};
use crate::play::COUNTDOWN_TICKS;
use crate::replay::{Playback, Verdict};
use crate::scene::{Clock, PhotoFinish, Role, Scene, Stage, Tracer};
use crate::sim::{Event, TICKS_PER_SECOND};
use crate::ui::{Action, Nav};

const SPEEDS: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
/// The viewer opens on the countdown's last second.
const FIRST_TICK: u32 = COUNTDOWN_TICKS - TICKS_PER_SECOND;
const SKIP_TICKS: i32 = 2 * TICKS_PER_SECOND as i32;
/// The replay stands still for this many seconds after the scrub bar last moved.
const SCRUB_REST: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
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
    Share,
    Save,
}

pub struct Viewer {
    pub playback: Playback,
    pub followed: usize,
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    seconds_to_rest: f32,
    clock: Clock,
    photo_finish: PhotoFinish,
    events: Vec<Event>,
    leaps: u32,
    tracer: Tracer,
}

impl Viewer {
    pub fn new(mut playback: Playback, trace: bool) -> Viewer {
        playback.seek(FIRST_TICK);
        Viewer {
            followed: playback.replay.spec.roster.players().pop().unwrap_or(0),
            playback,
            is_playing: true,
            speed: 2,
            seconds_to_rest: 0.0,
            clock: Clock::default(),
            photo_finish: PhotoFinish::default(),
            events: Vec::new(),
            leaps: 0,
            tracer: Tracer::new(trace),
        }
    }

    fn is_trial(&self) -> bool {
        self.playback.replay.solo_time().is_some()
    }

    fn seek(&mut self, tick: u32) {
        self.leaps += u32::from(tick.abs_diff(self.playback.tick()) > 1);
        self.playback.seek(tick);
    }
}

fn shortcut(control: Control, layout: &Layout) -> Option<Choice> {
    use {Control::Key as K, Control::Pad as P, PadControl::*};
    let lettered = if let K(key) = control { K(layout.shortcut(key)) } else { control };
    Some(match (lettered, Nav::of(control)) {
        (_, Some(Nav::Choose)) => Choice::PlayOrPause,
        (_, Some(Nav::Toward(way))) if way.y == 0.0 => Choice::Skip(way.x as i32 * SKIP_TICKS),
        (_, Some(Nav::Toward(way))) => Choice::Faster(-way.y as isize),
        (_, Some(Nav::Nudge(way))) => Choice::Step(way as i32),
        (K(Key::Char(',')), _) => Choice::Step(-1),
        (K(Key::Char('.')), _) => Choice::Step(1),
        (K(Key::Char('C') | Key::Tab) | P(West), _) => Choice::NextCart,
        (K(Key::Char('G')) | P(North), _) => Choice::RaceIt,
        (K(Key::Char('L')) | P(Start), _) => Choice::Share,
        (P(Select), _) => Choice::Save,
        _ => return None,
    })
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let (tick, replay) = (self.playback.tick(), &self.playback.replay);
        let track = &self.playback.game().world.track.name;
        match action.get()? {
            Choice::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.is_playing && tick == replay.ticks {
                    self.seek(FIRST_TICK);
                }
            }
            Choice::Step(ticks) => {
                self.is_playing = false;
                self.seek(tick.saturating_add_signed(ticks));
            }
            Choice::Skip(ticks) => self.seek(tick.saturating_add_signed(ticks)),
            Choice::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Choice::Faster(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            Choice::NextCart => self.followed = (self.followed + 1) % replay.runs.len(),
            Choice::RaceIt if self.is_trial() => {
                return race_against(replay.clone(), self.playback.verdict, context)
                    .map(Change::Open);
            }
            Choice::Share if self.is_trial() => share_run(replay, track, context),
            Choice::Save => save_run(replay, track, context),
            Choice::Scrub | Choice::RaceIt | Choice::Share => {}
        }
        None
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Shortcuts
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let choice = match input {
            // Holding a key keeps the replay winding; other keys act once.
            Input::Press { control, is_repeat } => shortcut(control, &context.controls.layout)
                .filter(|choice| !is_repeat || matches!(choice, Choice::Step(_) | Choice::Skip(_))),
            Input::Chord { key: Key::Char('S'), .. } => Some(Choice::Save),
            Input::Slid(_, share) => {
                self.seek((share * self.playback.replay.ticks as f32).round() as u32);
                self.seconds_to_rest = SCRUB_REST;
                None
            }
            _ => None,
        };
        choice.map_or(Response::Ignored, Response::act)
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.events.clear();
        self.seconds_to_rest -= seconds;
        // A replay may end in the middle of a photo finish, which must not then last for ever.
        let watched = (self.playback.tick() < self.playback.replay.ticks).then_some(self.followed);
        self.photo_finish.advance(self.playback.game(), watched.as_slice(), seconds);
        let speed = SPEEDS[self.speed] * self.photo_finish.pace();
        let is_verified = self.playback.verdict == Verdict::Verified;
        for _ in 0..self.clock.ticks_due(seconds * speed) {
            let line = self.tracer.line(self.playback.game(), self.followed, Stage::Replay, speed);
            context.outbox.trace.extend(line.map(|mut line| {
                line.verified = Some(is_verified);
                line
            }));
            if self.is_playing && self.seconds_to_rest <= 0.0 {
                self.is_playing = self.playback.step();
                let events = &self.playback.game().world.events;
                self.events.extend(events.iter().filter(|_| self.is_playing));
            }
        }
        None
    }

    fn advance_behind(&mut self, _seconds: f32, _context: &mut Context) {
        self.events.clear();
        self.is_playing = false;
    }

    fn scene(&self, _context: &Context) -> Option<Scene<'_>> {
        let is_moving = self.is_playing && self.seconds_to_rest <= 0.0;
        let (blend, pace) =
            if is_moving { (self.clock.blend(), SPEEDS[self.speed]) } else { (1.0, 0.0) };
        let (events, leaps, role) = (&self.events, self.leaps, Role::Replay);
        Some(Scene {
            blend,
            pace: pace * self.photo_finish.pace(),
            photo_finish: self.photo_finish.amount,
            events,
            leaps,
            role,
            ..Scene::of(self.playback.game(), self.followed)
        })
    }
}
