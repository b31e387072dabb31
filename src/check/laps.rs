//! The laps of a race, and the features that are on none of them.

use super::findings::warning;
use crate::track::cause::Flaw;
use crate::track::{Fault, Lap, List, Track};

/// A track that changes from lap to lap is checked on all its laps, up to this many.
pub const MOST_LAPS: u32 = 10;

pub fn all(track: &Track) -> impl Iterator<Item = Lap> + Clone + use<> {
    Lap::all(track.road().map_or(1, |_| track.laps))
}

/// The first lap, and each on which something of `list` has come or gone since the one before.
pub fn with_changes(track: &Track, list: List) -> Vec<Lap> {
    let of_list =
        track.file.lists_of_laps().filter(|&(own, _, laps)| own == list && !laps.0.is_empty());
    let changing = Vec::from_iter(of_list.map(|(.., laps)| laps));
    let is_new = |lap: &Lap| {
        let before = Lap { number: lap.number - 1, ..*lap };
        lap.number == 1 || changing.iter().any(|laps| laps.include(*lap) != laps.include(before))
    };
    all(track).filter(is_new).collect()
}

pub fn with_new_floors(track: &Track) -> impl Iterator<Item = Lap> + Clone + use<> {
    with_changes(track, List::Zones).into_iter().take(MOST_LAPS as usize)
}

/// Features whose laps are none of the race's. A door has a finding of its own.
pub fn never_there(track: &Track) -> impl Iterator<Item = Fault> {
    let absent = track
        .file
        .lists_of_laps()
        .filter(|&(list, _, laps)| list != List::Doors && !all(track).any(|lap| laps.include(lap)));
    absent.filter_map(|(list, index, _)| {
        let at = track.file.feature(list, index)?.geometry()?.centre();
        let flaw = Flaw::NeverThere { laps: all(track).count() };
        Some(warning(track, Some(list.key(index).key("laps")), at, flaw))
    })
}
