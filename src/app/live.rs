//! A contest that runs in real time, as the title, a race and the Lab each have.

use serde::Serialize;

use super::clock::Clock;
use super::{Scene, Stage};
use crate::ai::Contest;
use crate::controls::nexus::NexusOne;
use crate::math::Vec2;
use crate::sim::{CartInput, Event, StateLine, TICKS_PER_SECOND};

const TICKS_PER_TRACE_LINE: f32 = TICKS_PER_SECOND as f32 / 10.0;

pub struct Live {
    pub contest: Contest,
    /// The cart that the camera and the trace follow.
    followed: usize,
    clock: Clock,
    /// The share of full speed that it runs at.
    pace: f32,
    /// Those of the present frame's ticks.
    events: Vec<Event>,
    /// Full-speed ticks until the next line, paused or not; `None` without `--trace`.
    trace_wait: Option<f32>,
}

#[derive(Serialize)]
pub struct TraceLine {
    #[serde(flatten)]
    state: StateLine,
    place: usize,
    stage: Stage,
    #[serde(flatten)]
    touches: Option<Touches>,
}

#[derive(Serialize)]
struct Touches {
    fingers: Vec<[f32; 2]>,
    reported: Vec<[f32; 2]>,
}

impl TraceLine {
    pub fn to_json(&self, phone: Option<&NexusOne>) -> Option<String> {
        let listed = |points: &[Vec2]| points.iter().map(|point| point.to_array()).collect();
        let touches = phone.map(|phone| Touches {
            fingers: listed(&phone.fingers()),
            reported: listed(&phone.reported),
        });
        serde_json::to_string(&TraceLine { touches, ..*self }).ok()
    }
}

impl Live {
    pub fn new(contest: Contest, followed: usize, trace: bool) -> Live {
        Live {
            contest,
            followed,
            clock: Clock::default(),
            pace: 1.0,
            events: Vec::new(),
            trace_wait: trace.then_some(0.0),
        }
    }

    /// Starts a frame of `seconds`, and returns how many ticks are due in it.
    pub fn begin_frame(&mut self, seconds: f32, pace: f32) -> u32 {
        self.events.clear();
        // The countdown is three seconds at any pace.
        self.pace = if self.contest.race.started() { pace } else { 1.0 };
        self.clock.ticks_due(seconds * self.pace)
    }

    /// Call once for each tick that is due; ten a second yield a line.
    pub fn trace(&mut self, stage: Stage) -> Option<TraceLine> {
        let wait = self.trace_wait.as_mut()?;
        let is_due = *wait <= 0.0;
        *wait += TICKS_PER_TRACE_LINE * f32::from(is_due) - 1.0 / self.pace;
        let (race, cart) = (&self.contest.race, self.followed);
        is_due.then(|| TraceLine {
            state: race.state_line(cart),
            place: race.place(cart),
            stage,
            touches: None,
        })
    }

    /// Without `input`, a bot drives the followed cart too.
    pub fn tick(&mut self, input: Option<CartInput>) {
        if self.pace < 1.0 {
            self.contest.race.forfeit_records();
        }
        self.contest.tick(input.map(|input| (self.followed, input)).as_slice());
        self.events.extend(&self.contest.race.world.events);
    }

    pub fn scene(&self, is_player: bool, running: bool) -> Scene<'_> {
        let (race, blend) = (&self.contest.race, if running { self.clock.blend() } else { 1.0 });
        Scene {
            world: &race.world,
            track: &race.track,
            followed: self.followed,
            is_player,
            blend,
            pace: if running { self.pace } else { 0.0 },
            events: &self.events,
        }
    }
}
