//! What the picture and the sound ask about levels, laps and the floor.

use super::{Role, Scene};
use crate::math::{Vec2, distance_to_segment};
use crate::sim::TICK;
use crate::track::{Floor, Laps, Level, Moment, Timetable};

/// The editor shows what belongs to other laps as faintly as this.
const OFF_LAP: f32 = 0.6;

impl Scene<'_> {
    /// The time for timetables, in step with the carts as they are drawn.
    pub fn match_time(&self) -> f64 {
        self.world.time() + f64::from((self.blend - 1.0) * TICK)
    }

    /// How much to show of something that has these `laps`, from 0 to 1.
    pub fn presence(&self, laps: &Laps) -> f32 {
        let presence = self.world.fixtures.laps.presence(laps, self.world.tick);
        if let Role::Plan(_) = self.role { presence.max(OFF_LAP) } else { presence }
    }

    /// Whether a new lap is about to bring or take away anything.
    pub fn is_track_changing(&self) -> bool {
        let (now, next) = (self.world.fixtures.laps.current, self.world.fixtures.laps.next());
        let mut all = self.track.file.lists_of_laps();
        now != next && all.any(|(.., laps)| laps.include(now) != laps.include(next))
    }

    /// In a race from end to end, the metres that a cart has left; `None` on a loop.
    pub fn metres_to_go(&self, cart: usize) -> Option<u32> {
        let road = self.track.road().filter(|road| !road.is_loop())?;
        let left = (road.length() - self.rules.progress(cart)?).clamp(0.0, road.length());
        Some(if self.rules.finish_time(cart).is_some() { 0 } else { left.ceil() as u32 })
    }

    /// The storey that something is drawn with. On an incline that is the upper one, whose floor
    /// would otherwise slide over it.
    pub fn shown_on(&self, level: Level, position: Vec2) -> Level {
        let levels = self.track.inclines.follow(level, position);
        self.track.on(levels.own.max(levels.other)).level
    }

    pub fn cart_level(&self, cart: usize) -> Level {
        self.shown_on(self.world.carts[cart].levels.own, self.pose(cart).position)
    }

    /// The floor at a point near a cart, as it is on this lap and with any mover's trail.
    pub fn floor_at(&self, level: Level, point: Vec2) -> Floor {
        let (fixtures, time) = (&self.world.fixtures, self.world.time());
        let trail = |(mover, moment): (&Timetable, Moment)| {
            let floor = mover.trail.filter(|_| {
                mover.level == level
                    && mover.laps.include(fixtures.laps.current)
                    && moment.pose.position.distance(point) < mover.reach()
            })?;
            let mut pieces = mover.trail_at(time).zip(mover.trail_at(time).skip(1));
            let gap = |(a, b): (Vec2, Vec2)| distance_to_segment(point, a, b);
            pieces.any(|piece| gap(piece) < moment.radius()).then_some(floor)
        };
        let trail = fixtures.movers_near(self.track).find_map(trail);
        trail.unwrap_or_else(|| self.world.surface(level).at(point).floor)
    }
}
