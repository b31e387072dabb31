//! A contest that runs in real time, as the title, a race and the Lab each have.

use serde::Serialize;

use super::clock::Clock;
use super::{Request, Scene, Stage};
use crate::ai::Contest;
use crate::sim::{CartInput, Event, StateLine, TICKS_PER_SECOND};

const TICKS_PER_TRACE_LINE: u32 = TICKS_PER_SECOND / 10;

pub struct Live {
    pub contest: Contest,
    /// The cart that the camera and the trace follow.
    followed: usize,
    clock: Clock,
    /// Those of the present frame's ticks.
    events: Vec<Event>,
    /// Ticks of the clock so far, paused or not; `None` without `--trace`.
    traced: Option<u32>,
}

#[derive(Serialize)]
struct TraceLine {
    #[serde(flatten)]
    state: StateLine,
    place: usize,
    stage: Stage,
}

impl Live {
    pub fn new(contest: Contest, followed: usize, trace: bool) -> Live {
        Live {
            contest,
            followed,
            clock: Clock::default(),
            events: Vec::new(),
            traced: trace.then_some(0),
        }
    }

    /// Starts a frame of `seconds`, and returns how many ticks are due in it.
    pub fn begin_frame(&mut self, seconds: f32) -> u32 {
        self.events.clear();
        self.clock.ticks_due(seconds)
    }

    /// Call once for each tick that is due; every twelfth yields a line.
    pub fn trace(&mut self, stage: Stage) -> Option<Request> {
        let ticks = self.traced?;
        self.traced = Some(ticks + 1);
        let (race, cart) = (&self.contest.race, self.followed);
        let line = ticks.is_multiple_of(TICKS_PER_TRACE_LINE).then(|| TraceLine {
            state: race.state_line(cart),
            place: race.place(cart),
            stage,
        })?;
        serde_json::to_string(&line).ok().map(Request::Trace)
    }

    /// Without `input`, a bot drives the followed cart too.
    pub fn tick(&mut self, input: Option<CartInput>) {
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
            running,
            events: &self.events,
        }
    }
}
