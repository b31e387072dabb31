//! Makes a finding, with its place on the track and the feature that is to blame.

use crate::math::Vec2;
use crate::track::cause::{Flaw, Location};
use crate::track::{Cause, Fault, Feature, KeyPath, Level, List, Severity, Step, Track};

/// More findings of one kind than this are one mistake repeated.
pub const MAX_OF_A_KIND: usize = 20;

/// A finding at a place on the track, told in metres and by the nearest point of the path.
/// Without a `key` of its own, it points at that point.
pub fn finding(track: &Track, key: Option<KeyPath>, at: Vec2, flaw: Flaw) -> Fault {
    let gaps = track.file.path.iter().map(|point| point.position().distance_squared(at));
    let nearest = gaps.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index);
    let level = key.as_ref().and_then(|key| feature_at(track, key)).map(|it| track.level_of(it));
    let distance = track.road().map(|road| road.in_lap(road.nearest_on(level, at)));
    let cause = Cause::Flaw(flaw, Location { at, level, distance, point: nearest });
    Fault::new(key.unwrap_or_else(|| KeyPath::from("path").index(nearest)), cause).at(at)
}

fn feature_at<'a>(track: &'a Track, key: &KeyPath) -> Option<&'a dyn Feature> {
    let [Step::Key(list), Step::Index(index), ..] = &key.0[..] else { return None };
    track.file.feature(list.parse().ok()?, *index)
}

pub fn warning(track: &Track, key: Option<KeyPath>, at: Vec2, flaw: Flaw) -> Fault {
    Fault { severity: Severity::Warning, ..finding(track, key, at, flaw) }
}

/// The feature of `lists` whose shape is nearest to `at`; one on `level`, if any is.
pub fn nearest(track: &Track, lists: &[List], level: Level, at: Vec2) -> Option<(List, usize)> {
    let features = lists.iter().flat_map(|&list| {
        track.file.features(list).map(move |(index, feature)| (list, index, feature))
    });
    let gaps = features.filter_map(|(list, index, feature)| {
        Some((
            (list, index),
            track.level_of(feature) != level,
            feature.geometry()?.area()?.distance(at),
        ))
    });
    gaps.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(found, ..)| found)
}
