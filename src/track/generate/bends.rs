//! Floors and props for the bends, and slopes for the inclines.

use super::road::Station;
use super::site::{Site, spot, tidy};
use crate::track::features::{Magnet, Slope};
use crate::track::looks::Department;
use crate::track::moving::MoverKind;
use crate::track::{Floor, Laps, PropKind, ShapeKeys};

/// The stations of a bend that one feature takes.
const ARC_M: usize = 9;
const DESCENT_M: usize = 7;

/// Furnishes an arc, given the side that is its inside.
type Builder = fn(&mut Site, &[Station], f32);

pub fn furnish(site: &mut Site) {
    add_descent(site);
    if site.file.movers.is_empty() {
        on_a_bend(site, stroller);
    }
    let choices: [(Builder, u32); 7] = [
        (slick, 60),
        (rough_apex, 70),
        (stack, 100),
        (late_spill, 30),
        (stroller, 25),
        (stack, 100),
        (stack, 60),
    ];
    for (build, chance) in choices {
        if site.dice.chance(chance) {
            on_a_bend(site, build);
        }
    }
}

fn on_a_bend(site: &mut Site, build: Builder) {
    let found = site.dice.tour(site.road.stations.len()).find_map(|first| {
        let arc = site.free(first..first + ARC_M)?;
        let is_alike =
            |it: &Station| it.curvature * arc[0].curvature > 0.0 && it.levels == arc[0].levels;
        arc.iter().all(is_alike).then(|| (first, arc.to_vec()))
    });
    if let Some((first, arc)) = found {
        site.claim(first - 3..first + ARC_M + 3);
        build(site, &arc, arc[0].curvature.signum());
    }
}

/// The way down from a bridge, or into an underpass, pulls carts along.
fn add_descent(site: &mut Site) {
    let is_descending = |it: &Station| it.levels[0] > it.levels[1];
    let stations = &site.road.stations;
    let Some(first) = stations.iter().position(is_descending) else { return };
    let length = stations[first..].iter().take_while(|it| is_descending(it)).count();
    let middle = first + length / 2;
    if length > DESCENT_M {
        let Station { pose, half_width, .. } = stations[middle];
        let (from, to, width) =
            (spot(pose, -4.0, 0.0), spot(pose, 4.0, 0.0), tidy(2.0 * half_width));
        site.file.slopes.push(Slope { from, to, width, pull: None, level: None });
    }
}

/// A puddle on the inside, so that the short line slides and the long one grips. In a scrapyard, a
/// magnet on the outside drags carts wide instead.
fn slick(site: &mut Site, arc: &[Station], inside: f32) {
    let Station { pose, half_width, .. } = arc[ARC_M / 2];
    if site.venue.department == Department::Scrapyard {
        let at = spot(pose, 0.0, -inside * (half_width - 1.0));
        site.file.magnets.push(Magnet { at, radius: 4.0, pull: Some(3.0), level: None });
    } else {
        let at = spot(pose, 0.0, inside * (half_width - 2.0));
        site.add_zone(site.slippery_floor(), ShapeKeys::Disc(at, 2.0));
    }
}

/// A slow floor on the apex, which costs whoever cuts in too far.
fn rough_apex(site: &mut Site, arc: &[Station], inside: f32) {
    let Station { pose, half_width, .. } = arc[ARC_M / 2];
    let at = spot(pose, 0.0, inside * (half_width - 1.0));
    site.add_zone(site.venue.style.rough, ShapeKeys::Disc(at, 1.8));
}

/// Something is spilt during the race, so the best line changes.
fn late_spill(site: &mut Site, arc: &[Station], inside: f32) {
    let Station { pose, half_width, .. } = arc[ARC_M / 2];
    let at = spot(pose, 0.0, inside * (half_width - 1.5));
    site.add_zone(Floor::Spill, ShapeKeys::Disc(at, 1.5)).laps = Laps(vec![2, 3]);
}

/// Props by the outside wall, for whoever runs wide.
fn stack(site: &mut Site, arc: &[Station], inside: f32) {
    let kind = *site.dice.pick(&site.venue.style.props);
    // A row of bottles would set each other off.
    let count = if matches!(kind, PropKind::Box | PropKind::Cone) { 3 } else { 1 };
    for station in &arc[ARC_M / 2..][..count] {
        site.add_prop(kind, station.pose, -inside * (station.half_width - 0.9));
    }
}

/// A shopper needs no straight, so even the twistiest track has something that moves.
fn stroller(site: &mut Site, arc: &[Station], inside: f32) {
    let Station { pose, half_width, .. } = arc[ARC_M - 1];
    let ends = [half_width - 0.5, -1.0].map(|outward| spot(pose, 0.0, -inside * outward));
    site.add_mover(MoverKind::Shopper, ends);
}
