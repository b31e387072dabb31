//! Where a mover is at any time. It depends on the time alone, so a mover that nobody is near
//! costs nothing, and the editor and the bots can look ahead.

use std::f32::consts::PI;

use super::moving::{Mover, MoverKind};
use super::{Floor, Laps, Level};
use crate::math::{Pose, Vec2, direction, lerp, ramp, share_along};

/// A mover signals for this many seconds before it sets off. It waits at least as long at each end.
pub const WARNING: f32 = 1.2;
/// The seconds that it takes to get up to speed, and to stop.
const SPEEDING_UP: f32 = 0.6;
/// A trail lasts this many seconds, but is no longer than this many metres.
const TRAIL: (f32, f32) = (5.0, 14.0);
const TRAIL_PIECES: u8 = 8;

pub struct Timetable {
    pub kind: MoverKind,
    pub level: Level,
    pub laps: Laps,
    pub trail: Option<Floor>,
    /// Each point of its path, after its distance. A loop ends with its first point again.
    pub points: Vec<(f32, Vec2)>,
    pub is_loop: bool,
    /// The seconds after which it does the same again.
    pub period: f32,
    speed: f32,
    /// The time at which the first leg begins.
    start: f64,
    /// Empty for a loop with no stops.
    legs: Vec<Leg>,
}

/// A drive from one stop to the next, and the wait after it. Times are from the first leg's start.
#[derive(Clone, Copy)]
struct Leg {
    from: f32,
    to: f32,
    departs: f32,
    arrives: f32,
    ends: f32,
}

/// A mover at one time.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub pose: Pose,
    pub velocity: Vec2,
    /// Whether it is about to set off.
    pub is_warning: bool,
    half_size: Vec2,
}

impl Moment {
    /// The point of its middle line that is nearest to `point`. Its outline is `radius` from that line.
    pub fn core_near(&self, point: Vec2) -> Vec2 {
        let half = self.pose.forward * (self.half_size.x - self.half_size.y);
        let (tail, nose) = (self.pose.position - half, self.pose.position + half);
        tail.lerp(nose, share_along(point, tail, nose))
    }

    pub fn radius(&self) -> f32 {
        self.half_size.y
    }

    /// From `point` to its outline; negative inside it.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.core_near(point).distance(point) - self.radius()
    }

    /// How far it reaches from its middle along the unit vector `way`.
    pub fn extent(&self, way: Vec2) -> f32 {
        (self.half_size.x - self.half_size.y) * self.pose.forward.dot(way).abs() + self.radius()
    }
}

impl Timetable {
    /// The mover must have passed validation.
    pub fn of(mover: &Mover, level: Level) -> Timetable {
        let (speed, is_loop) = (mover.speed(), mover.is_loop());
        let mut points: Vec<(f32, Vec2)> = Vec::new();
        for point in mover.points().chain(mover.points().take(is_loop.into())) {
            points.push((
                points.last().map_or(0.0, |&(so_far, last)| so_far + last.distance(point)),
                point,
            ));
        }
        let (stops, mut legs) = (stops(mover, &points), Vec::<Leg>::new());
        for pair in stops.windows(2) {
            let ((from, _), (to, wait)) = (pair[0], pair[1]);
            let (departs, cruise) =
                (legs.last().map_or(0.0, |leg| leg.ends), (to - from).abs() / speed);
            let arrives = departs + cruise + SPEEDING_UP.min(cruise);
            legs.push(Leg { from, to, departs, arrives, ends: arrives + wait });
        }
        // A loop's first leg may set off from a stop before its first point.
        let lead = stops
            .first()
            .filter(|stop| stop.0 < 0.0)
            .map_or(0.0, |stop| SPEEDING_UP / 2.0 - stop.0 / speed);
        Timetable {
            kind: mover.kind,
            level,
            laps: mover.laps.clone(),
            trail: mover.trail,
            period: legs.last().map_or(points[points.len() - 1].0 / speed, |leg| leg.ends),
            start: f64::from(mover.start.unwrap_or(0.0) - lead),
            points,
            is_loop,
            speed,
            legs,
        }
    }

    /// `time` is in seconds from the start signal.
    pub fn at(&self, time: f64) -> Moment {
        let now = (time - self.start).rem_euclid(self.period.into()) as f32;
        let leg =
            self.legs.get(self.legs.partition_point(|leg| leg.ends <= now)).or(self.legs.last());
        let (distance, rate) =
            leg.map_or((now * self.speed, self.speed), |leg| leg.travel(now, self.speed));
        // Its two ends each follow the path, which rounds the corners as a vehicle does.
        let half_size = self.kind.half_size();
        let [tail, nose] =
            [-1.0, 1.0].map(|end| self.point_at(distance + end * half_size.x.max(0.7)));
        let along = (nose - tail).normalize_or(Vec2::X);
        let half_turns =
            leg.filter(|_| !self.is_loop && !self.kind.reverses()).map_or(0.0, |leg| {
                let turning = if leg.to == 0.0 || leg.to == self.length() {
                    ramp(now - leg.arrives, 0.0, WARNING)
                } else {
                    0.0
                };
                f32::from(leg.to < leg.from) + turning
            });
        let forward =
            if half_turns == 0.0 { along } else { along.rotate(direction(PI * half_turns)) };
        Moment {
            pose: Pose { position: tail.midpoint(nose), forward },
            velocity: along * rate,
            is_warning: leg.is_some_and(|leg| now > leg.arrives.max(leg.ends - WARNING)),
            half_size,
        }
    }

    /// The middle line of its trail, from the mover back to where that has just dried.
    pub fn trail_at(&self, time: f64) -> impl Iterator<Item = Vec2> {
        let step = f64::from(TRAIL.0.min(TRAIL.1 / self.speed) / f32::from(TRAIL_PIECES));
        (0..=TRAIL_PIECES).map(move |piece| self.at(time - f64::from(piece) * step).pose.position)
    }

    /// Nothing of it, or of its trail, is farther than this from its middle.
    pub fn reach(&self) -> f32 {
        self.kind.half_size().x + self.trail.map_or(0.0, |_| TRAIL.1.min(TRAIL.0 * self.speed))
    }

    fn length(&self) -> f32 {
        self.points[self.points.len() - 1].0
    }

    /// Past either end of a path that is not a loop, it runs straight on.
    fn point_at(&self, distance: f32) -> Vec2 {
        let distance = if self.is_loop { distance.rem_euclid(self.length()) } else { distance };
        let next = self
            .points
            .partition_point(|point| point.0 <= distance)
            .clamp(1, self.points.len() - 1);
        let ((before, from), (after, to)) = (self.points[next - 1], self.points[next]);
        from.lerp(to, (distance - before) / (after - before).max(1e-6))
    }
}

impl Leg {
    /// The distance along the path at `now`, and its rate.
    fn travel(&self, now: f32, speed: f32) -> (f32, f32) {
        let (length, seconds) =
            ((self.to - self.from).abs().max(1e-6), self.arrives - self.departs);
        let (easing, since) =
            (SPEEDING_UP.min(seconds / 2.0).max(1e-6), (now - self.departs).clamp(0.0, seconds));
        let covered = |time: f32| {
            speed * if time < easing { time * time / (2.0 * easing) } else { time - easing / 2.0 }
        };
        let metres =
            if since < seconds / 2.0 { covered(since) } else { length - covered(seconds - since) };
        let rate = speed * (since.min(seconds - since) / easing).min(1.0);
        (lerp(self.from, self.to, metres / length), rate.copysign(self.to - self.from))
    }
}

/// The distance and the wait of each stop in a whole period. The last is the first again.
fn stops(mover: &Mover, points: &[(f32, Vec2)]) -> Vec<(f32, f32)> {
    let (length, last) = (points[points.len() - 1].0, mover.path.len() - 1);
    let waits =
        mover.path.iter().zip(points).enumerate().map(|(index, (point, &(distance, _)))| {
            let is_end = !mover.is_loop() && (index == 0 || index == last);
            (distance, point.wait.unwrap_or(0.0).max(if is_end { WARNING } else { 0.0 }))
        });
    let mut stops = Vec::from_iter(waits.filter(|&(_, wait)| wait > 0.0));
    match (stops.first().copied(), stops.last().copied()) {
        _ if !mover.is_loop() => stops.extend(stops.clone().into_iter().rev().skip(1)),
        (Some((0.0, wait)), _) => stops.push((length, wait)),
        (_, Some((distance, wait))) => stops.insert(0, (distance - length, wait)),
        (_, None) => {}
    }
    stops
}
