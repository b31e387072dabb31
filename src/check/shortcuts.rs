//! Ways round a track that are shorter than its author meant, and for which a cart is reset.

use super::findings::{nearest, warning};
use crate::math::Rect;
use crate::sim::Cart;
use crate::track::cause::Flaw;
use crate::track::{Fault, Levels, List, MAX_SKIP, Place, Station, Track, saving};

/// A straight line is tried between stations that are this many apart, up to so many times as far.
const STRIDE: usize = 6;
const FARTHEST: usize = 50;

pub fn merged_stretches(track: &Track) -> impl Iterator<Item = Fault> {
    track
        .merges
        .iter()
        .map(|merge| warning(track, None, merge.at, Flaw::MergedStretches { saving: merge.saving }))
}

pub fn linking_areas(track: &Track) -> impl Iterator<Item = Fault> {
    let course = &track.course;
    track.areas.iter().filter_map(move |area| {
        let middles = area.passages.iter().map(|passage| passage.start().midpoint(*passage.end()));
        let links = middles.clone().zip(middles.skip(1)).map(|(from, to)| {
            let (from, to) = ((from, course.at(from)), (course.same_lap(to, from), course.at(to)));
            (saving(from, to), Rect::around([from.1.position, to.1.position]).centre())
        });
        let (saving, at) =
            links.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(saving, _)| *saving > MAX_SKIP)?;
        let key =
            nearest(track, &[List::Areas], area.level, at).map(|(list, index)| list.key(index));
        Some(warning(track, key, at, Flaw::LinkingArea { saving }))
    })
}

/// Bends that are each fair to cut, but that one straight line cuts so many of that they add up.
pub fn chained_cuts(track: &Track) -> impl Iterator<Item = Fault> {
    let (course, mut reported_from, mut reported_to) = (&track.course, f64::MAX, f64::MIN);
    let step = STRIDE as f64 * f64::from(course.spacing());
    course.measured().step_by(STRIDE).filter_map(move |from| {
        if from.0 < reported_to {
            return None;
        }
        let most = (course.extent().1 - from.0).min(if course.is_loop() {
            course.length() / 2.0
        } else {
            f64::MAX
        });
        let gaps = (1..=FARTHEST).rev().map(|steps| steps as f64 * step).filter(|&gap| gap < most);
        let mut ends = gaps.map(|gap| (from.0 + gap, course.at(from.0 + gap)));
        let to = ends.find(|&to| {
            saving(from, to) > track.reach(Place::on_path(from.0)) && can_cut(track, from, to)
        })?;
        // The last line of a lap may run on into the first that was reported.
        let is_repeat = to.0 - course.length() > reported_from || from.0 < reported_to + MAX_SKIP;
        (reported_from, reported_to) = (reported_from.min(from.0), to.0);
        let is_merge = track.merges.iter().any(|merge| {
            (from.0..to.0).contains(&course.same_lap(course.nearest(merge.at), from.0))
        });
        (!is_merge && !is_repeat).then(|| {
            warning(
                track,
                None,
                from.1.position.midpoint(to.1.position),
                Flaw::ChainedCuts { saving: saving(from, to) },
            )
        })
    })
}

/// Whether a cart can drive straight between two stations, on road that counts as the way there.
fn can_cut(track: &Track, (start, from): (f64, Station), (end, to): (f64, Station)) -> bool {
    let floor = track.on(from.level).safe_floor();
    if from.level != to.level || floor.stand_between(from.position, to.position) {
        return false;
    }
    let count = (2.0 * from.position.distance(to.position)) as u32 + 1;
    let mut spots =
        (1..=count).map(|step| from.position.lerp(to.position, step as f32 / count as f32));
    let reached = spots.try_fold(Place::on_path(start), |place, spot| {
        let is_on_road =
            floor.clearance(spot) > Cart::HALF_WIDTH && !track.is_free_ground(from.level, spot);
        track
            .follow_on(Levels::only(from.level), place, spot)
            .filter(|place| is_on_road && place.route.is_none())
    });
    reached.is_some_and(|place| (place.distance - end).abs() < MAX_SKIP)
}
