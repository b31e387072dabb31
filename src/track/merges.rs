//! Where two distant stretches share their floor. The game paints a line between them, and the
//! checker warns of the shortcut.

use super::outline::THINNEST_WALL;
use super::{Course, Level, MAX_SKIP, Station, Track, saving};
use crate::math::{Rect, Vec2};

/// A gap shorter than this many metres, as at a sharp corner, does not end a merge.
const MAX_GAP: f64 = 4.5;

pub struct Merge {
    /// The line midway between the two stretches.
    pub divider: Vec<Vec2>,
    /// The most that cutting across saves, in metres, and where.
    pub saving: f64,
    pub at: Vec2,
    pub level: Level,
}

/// One station, and the station of another stretch that is abreast of it.
struct Touch {
    own: Station,
    other: Station,
    own_distance: f64,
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

pub fn find(track: &Track) -> Vec<Merge> {
    let course = &track.course;
    let mut touches: Vec<Touch> =
        course.measured().step_by(2).filter_map(|own| touch(own, course, track)).collect();
    let close = |a: f64, b: f64, limit: f64| (course.same_lap(a, b) - b).abs() < limit;
    let continues = |a: &Touch, b: &Touch| {
        close(a.own_distance, b.own_distance, MAX_GAP)
            && close(a.other_distance, b.other_distance, MAX_SKIP)
    };
    // Starting at a break keeps a merge that spans the start line in one piece.
    let first_break = touches.windows(2).position(|pair| !continues(&pair[0], &pair[1]));
    touches.rotate_left(first_break.map_or(0, |index| index + 1));
    touches.chunk_by(continues).filter_map(merge).collect()
}

/// Finds a distant stretch that touches this station. It looks only ahead, so that each pair is
/// found once.
fn touch((distance, own): (f64, Station), course: &Course, track: &Track) -> Option<Touch> {
    let reach = own.half_width + THINNEST_WALL;
    let touches =
        course.near(Rect::around([own.position]).grown(reach)).filter_map(|(at, other)| {
            let other_distance = course.same_lap(at, distance);
            let saving = saving((distance, own), (other_distance, other));
            let abreast = other.beside(0.0).local(own.position).x.abs() < course.spacing();
            let touching = other_distance > distance
                && other.level == own.level
                && abreast
                && other.overhang(own.position) < reach;
            (touching && saving > MAX_SKIP).then_some(Touch {
                own,
                other,
                own_distance: distance,
                other_distance,
                saving,
            })
        });
    let gap = |touch: &Touch| touch.other.position.distance(own.position);
    touches.min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|touch| {
        !track.on(own.level).walls.stand_between(own.position, touch.other.position)
    })
}

/// Joins a run of touches into a merge. Returns `None` for a crossing, which is intended and needs
/// no line.
fn merge(run: &[Touch]) -> Option<Merge> {
    let best = run.iter().max_by(|a, b| a.saving.total_cmp(&b.saving))?;
    let square_on = run.iter().all(|touch| touch.own.forward.dot(touch.other.forward).abs() < 0.7);
    let changes_side = run[0].side() * run[run.len() - 1].side() < 0.0 && run[0].side().abs() > 0.3;
    let divider = run.iter().map(|touch| touch.middle()).collect();
    (!square_on && !changes_side).then(|| Merge {
        divider,
        saving: best.saving,
        at: best.middle(),
        level: best.own.level,
    })
}
