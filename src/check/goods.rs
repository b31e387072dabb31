//! Faults in where a track's shelves and tills are.

use super::findings::{finding, warning};
use crate::math::Vec2;
use crate::track::cause::Flaw;
use crate::track::{Fault, List, Track};

pub fn misplaced(track: &Track) -> impl Iterator<Item = Fault> {
    let (file, is_shop) = (&track.file, track.file.list.is_some());
    let can_reach = |at: Vec2| track.can_reach(track.ground().level, at);
    let shelves = file
        .shelves
        .iter()
        .enumerate()
        .filter(|(_, shelf)| !track.can_reach(track.level_of(*shelf), shelf.at.into()));
    let shelves = shelves.map(|(index, shelf)| {
        warning(track, Some(List::Shelves.key(index)), shelf.at.into(), Flaw::ShelfOutOfReach)
    });
    let tills = file.tills.iter().enumerate().filter_map(move |(index, till)| {
        let flaw = match is_shop {
            true => (!can_reach(till.at.into())).then_some(Flaw::TillOutOfReach)?,
            false => Flaw::TillOutsideShop,
        };
        Some(warning(track, Some(List::Tills.key(index)), till.at.into(), flaw))
    });
    let lacks = move |list: List, places: Vec<Vec2>, flaw: Flaw| {
        let key = (file.count(list) > 0).then(|| list.key(0));
        let at = places.first().copied().unwrap_or(track.course.at(0.0).position);
        (is_shop && !places.into_iter().any(can_reach)).then(|| finding(track, key, at, flaw))
    };
    let stock = lacks(
        List::Shelves,
        track.shelving.stands.iter().map(|stand| stand.pose.position).collect(),
        Flaw::NothingToBuy,
    );
    let checkout = lacks(
        List::Tills,
        track.shelving.tills.iter().map(|till| till.position).collect(),
        Flaw::NoWayToPay,
    );
    let count = track.shelving.stands.iter().filter(|stand| can_reach(stand.pose.position)).count();
    let is_short = file.list.is_some_and(|goods| (1..goods as usize).contains(&count));
    let shortage = is_short.then(|| {
        warning(
            track,
            Some("list".into()),
            track.course.at(0.0).position,
            Flaw::FewShelves { count },
        )
    });
    let errors = Vec::from_iter(stock.into_iter().chain(checkout));
    let blamed = Vec::from_iter(errors.iter().map(|error| error.key.clone()));
    let others = shelves.chain(tills).filter(move |fault| !blamed.contains(&fault.key));
    errors.into_iter().chain(shortage).chain(others)
}
