//! Movers, drawn from their timetables alone, so that they move with no cart near.

mod shopper;
mod trail;
mod vehicles;

use super::frame::{Frame, Sighting};
use crate::math::{Pose, Rect, Vec2, ramp, vec2};
use crate::scene::Scene;
use crate::track::Timetable;
use crate::track::moving::MoverKind;
use crate::track::timetable::WARNING;
use crate::ui::palette::{INK, ORANGE, YELLOW};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

/// A mover's arrows and lights reach this far from it, in metres.
const SIGNALS: f32 = 7.0;
/// The arrows before a mover that is about to set off, and the metres between them.
const ARROWS: (usize, f32) = (4, 1.1);

pub fn in_view<'a>(scene: &Scene<'a>, view: Rect) -> Vec<Sighting<'a>> {
    let sight = |(index, timetable): (usize, &'a Timetable)| {
        let presence = Some(scene.presence(&timetable.laps)).filter(|&share| share > 0.0)?;
        let moment = timetable.at(scene.match_time());
        let is_seen = view.grown(timetable.reach() + SIGNALS).contains(moment.pose.position);
        is_seen.then_some(Sighting { index, timetable, moment, presence })
    };
    scene.track.movers.iter().enumerate().filter_map(sight).collect()
}

/// Where a mover that is about to set off will go first: evenly spaced poses past its end.
pub fn way_ahead(timetable: &Timetable, time: f64) -> Vec<Pose> {
    let start = timetable.at(time).pose.position;
    let (mut last, mut gap) = (start, timetable.kind.half_size().x + 0.6);
    let later = (1..80).map(|tenths| timetable.at(time + f64::from(tenths) / 10.0));
    let first_leg = later.skip_while(|it| it.is_warning).take_while(|it| !it.is_warning);
    let mut poses = Vec::new();
    for moment in first_leg {
        while last.distance(moment.pose.position) >= gap && poses.len() < ARROWS.0 {
            let forward = (moment.pose.position - last).normalize_or(Vec2::X);
            (last, gap) = (last + forward * gap, ARROWS.1);
            poses.push(Pose { position: last, forward });
        }
    }
    poses
}

impl Sighting<'_> {
    fn is_on(&self, frame: &Frame) -> bool {
        frame.shows(self.timetable.level, self.moment.pose.position)
    }

    /// Whether it is going backwards, or is about to.
    fn is_reversing(&self, time: f64) -> bool {
        let soon = f64::from(WARNING + 0.1);
        let moment =
            if self.moment.is_warning { self.timetable.at(time + soon) } else { self.moment };
        moment.velocity.dot(moment.pose.forward) < -0.01
    }
}

pub fn draw_trails(paint: &mut Paint, frame: &Frame) {
    for mover in frame.movers.iter().filter(|mover| mover.is_on(frame)) {
        paint.opacity = mover.presence;
        trail::draw(paint, mover, frame);
    }
    paint.opacity = 1.0;
}

pub fn draw(paint: &mut Paint, frame: &Frame) {
    let movers = || frame.movers.iter().filter(|mover| mover.is_on(frame));
    movers().for_each(|mover| warn(paint, mover, frame));
    for mover in movers() {
        paint.opacity = mover.presence;
        match mover.timetable.kind {
            MoverKind::Shopper => shopper::draw(paint, mover, frame),
            MoverKind::Polisher => vehicles::polisher(paint, mover, frame),
            MoverKind::Forklift => vehicles::forklift(paint, mover, frame),
            MoverKind::Car => vehicles::car(paint, mover, frame),
        }
    }
    paint.opacity = 1.0;
}

/// Marks the floor that a mover is about to take, by setting off or by appearing.
fn warn(paint: &mut Paint, mover: &Sighting, frame: &Frame) {
    let (half, laps) = (mover.timetable.kind.half_size(), &frame.scene.world.fixtures.laps);
    let is_coming =
        mover.timetable.laps.include(laps.next()) && !mover.timetable.laps.include(laps.current);
    if is_coming || mover.moment.is_warning {
        let ring = paint.rounded_outline(Rect { min: -half, max: half }.grown(0.3), 0.7);
        let ring = Vec::from_iter(ring.into_iter().map(|point| mover.moment.pose.point(point)));
        paint.polygon(&ring, YELLOW.with_alpha(0.25 + 0.4 * frame.blink()));
        paint.outline(&ring, 0.1, ORANGE);
    }
    if mover.moment.is_warning {
        let way = way_ahead(mover.timetable, frame.scene.match_time());
        for (step, pose) in way.into_iter().enumerate() {
            let wave = (frame.ambient_time * 9.0 - step as f32 * 1.2).cos();
            paint.opacity = mover.presence * ramp(wave, -3.0, 0.5);
            let arrow = [vec2(-0.3, -half.y), vec2(0.2, 0.0), vec2(-0.3, half.y)];
            let arrow = arrow.map(|corner| pose.point(corner));
            paint.line(&arrow, 0.3, INK);
            paint.line(&arrow, 0.19, YELLOW);
        }
        paint.opacity = 1.0;
    }
}

fn shadow(paint: &mut Paint, pose: Pose, half_size: Vec2) {
    let fallen = Pose { position: pose.position + SHADOW * 1.5, ..pose };
    paint.shadow(fallen, half_size * 2.1, 0.6, 0.36);
}
