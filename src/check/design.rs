//! Faults in a track's design that can be seen without driving a lap.

use std::sync::Arc;

use super::findings::{MAX_OF_A_KIND, finding, warning};
use super::passages::{self, obstacle_key};
use super::{doors, goods, laps, movers, off_floor, ramps, shortcuts, traps};
use crate::math::Rect;
use crate::play::MatchOptions;
use crate::track::cause::Flaw;
use crate::track::{ARENA_CARTS, Effect, Fault, Floor, List, Shape, Track};

pub fn faults(track: &Arc<Track>) -> Vec<Fault> {
    let of_a_road: [&mut dyn Iterator<Item = Fault>; 7] = [
        &mut passages::narrow(track),
        &mut facing_backwards(track),
        &mut shortcuts::merged_stretches(track),
        &mut shortcuts::linking_areas(track),
        &mut shortcuts::chained_cuts(track),
        &mut movers::sealing(track),
        &mut traps::stalls(track),
    ];
    let of_open_floor: [&mut dyn Iterator<Item = Fault>; 2] =
        [&mut walled_in(track), &mut traps::slopes_into_walls(track)];
    let of_any: [&mut dyn Iterator<Item = Fault>; 11] = [
        &mut goods::misplaced(track),
        &mut grid(track),
        &mut off_floor::props(track),
        &mut off_floor::patches(track),
        &mut off_floor::shapes(track),
        &mut off_floor::doors(track),
        &mut doors::faults(track),
        &mut laps::never_there(track),
        &mut traps::magnets(track),
        &mut traps::belts_into_walls(track),
        &mut ramps::bad_jumps(track),
    ];
    let kinds = (of_a_road.into_iter().filter(|_| track.road().is_some()))
        .chain(of_open_floor.into_iter().filter(|_| track.road().is_none()))
        .chain(of_any);
    kinds.flat_map(|faults| faults.take(MAX_OF_A_KIND)).collect()
}

fn walled_in(track: &Track) -> impl Iterator<Item = Fault> {
    let slots = track
        .grid(ARENA_CARTS)
        .into_iter()
        .filter(|slot| !track.floorplan.can_reach(slot.pose.position));
    slots.map(|slot| {
        finding(
            track,
            obstacle_key(track, slot.level, slot.pose.position),
            slot.pose.position,
            Flaw::StartCutOff,
        )
    })
}

fn grid(track: &Track) -> impl Iterator<Item = Fault> {
    let carts = MatchOptions::FULL_GRID;
    let room = track.grid(carts).len();
    let severity = if room == 0 { finding } else { warning };
    let cramped = (room < carts).then(|| {
        severity(track, None, track.course.at(0.0).position, Flaw::CrampedGrid { carts: room })
    });
    let covered =
        track.planned_grid().take(track.road().map_or(0, |_| carts)).enumerate().filter_map(
            |(index, slot)| {
                let at = slot.pose.position;
                let key = match track.prop_on(slot.level, at) {
                    Some(prop) => List::Props.key(prop),
                    None if track.fits_cart(slot.level, at) => {
                        return movers::on_the_grid(track, slot.level, at);
                    }
                    None => obstacle_key(track, slot.level, at)?,
                };
                Some(warning(track, Some(key), at, Flaw::CoveredSlot { slot: index + 1 }))
            },
        );
    cramped.into_iter().chain(covered)
}

/// `from` and `to` are easily swapped. Slopes and travelators may run either way on purpose.
fn facing_backwards(track: &Track) -> impl Iterator<Item = Fault> {
    track.patches().filter_map(|(storey, patch)| {
        let (flaw, strip) = match (patch.effect, &patch.shape) {
            (Effect::Ramp { .. }, Shape::Strip(strip)) => (Flaw::BackwardRamp, strip),
            (Effect::Floor(Floor::Boost), Shape::Strip(strip)) => (Flaw::BackwardBoost, strip),
            _ => return None,
        };
        let at = patch.shape.bounds().centre();
        let near = track.roads().flat_map(|road| road.near(Rect::around([at])));
        let under = near
            .filter(|(_, station)| station.level == storey.level && station.overhang(at) <= 0.0);
        let agreement =
            under.map(|(_, station)| station.forward.dot(strip.start.forward)).reduce(f32::max)?;
        (agreement < -0.5).then(|| warning(track, Some(patch.key()), at, flaw))
    })
}
