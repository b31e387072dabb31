//! Where two distant stretches share their floor. The game paints a line between them, and the
//! checker warns of the shortcut.

use super::outline::THINNEST_WALL;
use super::place::{MAX_SKIP, saving};
use super::{Course, Station, Walls};
use crate::math::{Rect, Vec2};

pub struct Merge {
    /// Midway between the two stretches.
    pub divider: Vec<Vec2>,
    /// The most that cutting across saves, in metres, and where.
    pub saving: f64,
    pub at: Vec2,
}

/// One station, and the station of another stretch that is abreast of it.
struct Touch {
    own: Station,
    other: Station,
    other_distance: f64,
    saving: f64,
}

impl Touch {
    fn side(&self) -> f32 {
        self.own.beside(0.0).local(self.other.position).y
    }

    fn middle(&self) -> Vec2 {
        let share = self.own.half_width / (self.own.half_width + self.other.half_width);
        self.own.position.lerp(self.other.position, share)
    }
}

pub fn find(course: &Course, walls: &Walls) -> Vec<Merge> {
    let touches: Vec<Option<Touch>> =
        course.measured().step_by(2).map(|own| touch(own, course, walls)).collect();
    let continues = |a: &Option<Touch>, b: &Option<Touch>| {
        a.as_ref()
            .zip(b.as_ref())
            .is_some_and(|(a, b)| (a.other_distance - b.other_distance).abs() < MAX_SKIP)
    };
    touches
        .chunk_by(continues)
        .filter_map(|run| merge(&run.iter().flatten().collect::<Vec<_>>()))
        .collect()
}

/// Looks only ahead, so that each pair is found once.
fn touch((distance, own): (f64, Station), course: &Course, walls: &Walls) -> Option<Touch> {
    let reach = own.half_width + THINNEST_WALL;
    let touches =
        course.near(Rect::around([own.position]).grown(reach)).filter_map(|(at, other)| {
            let other_distance = course.same_lap(at, distance);
            let saving = saving((distance, own), (other_distance, other));
            let abreast = other.beside(0.0).local(own.position).x.abs() < course.spacing();
            let touching =
                other_distance > distance && abreast && other.overhang(own.position) < reach;
            (touching && saving > MAX_SKIP).then_some(Touch { own, other, other_distance, saving })
        });
    let gap = |touch: &Touch| touch.other.position.distance(own.position);
    touches
        .min_by(|a, b| gap(a).total_cmp(&gap(b)))
        .filter(|touch| !walls.stand_between(own.position, touch.other.position))
}

/// `None` for a crossing, which is meant and needs no line.
fn merge(run: &[&Touch]) -> Option<Merge> {
    let best = run.iter().max_by(|a, b| a.saving.total_cmp(&b.saving))?;
    let square_on = run.iter().all(|touch| touch.own.forward.dot(touch.other.forward).abs() < 0.7);
    let changes_side = run[0].side() * run[run.len() - 1].side() < 0.0 && run[0].side().abs() > 0.3;
    let divider = run.iter().map(|touch| touch.middle()).collect();
    (!square_on && !changes_side).then(|| Merge { divider, saving: best.saving, at: best.middle() })
}
