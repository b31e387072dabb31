//! What is there only to be looked at: departments, light, landmarks and furniture.

use super::road::Station;
use super::site::{Site, heading, point, shaped, tidy};
use super::venues::Venue;
use crate::math::{Rect, Vec2, vec2};
use crate::track::looks::{DecorKind, Light, Region};
use crate::track::{ShapeKeys, Theme};

/// The radii that are tried for the main landmark and for a second, and that of any furniture.
const LANDMARK_M: [f32; 3] = [5.5, 4.5, 3.5];
const SECOND_LANDMARK_M: [f32; 1] = [3.0];
const FURNITURE_M: f32 = 2.2;
/// A driver sees about this far to each side.
const SIGHT_M: f32 = 11.0;
/// The main region reaches this far beyond the road, so that its edge is never on the screen.
const SURROUNDINGS_M: f32 = 45.0;
const NEIGHBOUR_RADIUS_M: f32 = 22.0;
const FURNITURE_GAP_M: usize = 23;
const LANTERN_GAP_M: usize = 31;

pub fn add(site: &mut Site) {
    let (style, count) = (site.venue.style, site.road.stations.len());
    let bounds = Rect::around(site.road.stations.iter().map(|station| station.pose.position));
    let radius = (bounds.size().length() / 2.0 + SURROUNDINGS_M).round();
    let has_dusk = style.theme != Theme::NightMarket && site.dice.chance(20);
    let light = has_dusk.then_some(Light::Dusk);
    let region: &mut Region =
        site.file.regions.push_mut(shaped(ShapeKeys::Disc(point(bounds.centre().round()), radius)));
    (region.department, region.light) = (Some(site.venue.department), light);
    let landmark = add_landmark(site, site.venue, &LANDMARK_M, &|_| true).unwrap_or(Vec2::ZERO);

    // The far side of the track may be another department, with a smaller landmark of its own.
    let neighbour = style.venue(&mut site.dice);
    let is_far = |at: Vec2| at.distance(landmark) > 1.6 * NEIGHBOUR_RADIUS_M;
    if let Some(at) = add_landmark(site, neighbour, &SECOND_LANDMARK_M, &is_far)
        && neighbour.department != site.venue.department
        && at.length() > NEIGHBOUR_RADIUS_M + 6.0
    {
        let region: &mut Region =
            site.file.regions.push_mut(shaped(ShapeKeys::Disc(point(at), NEIGHBOUR_RADIUS_M)));
        (region.department, region.light) = (Some(neighbour.department), light);
    }
    (FURNITURE_GAP_M..count).step_by(FURNITURE_GAP_M).for_each(|index| add_furniture(site, index));
    if style.theme == Theme::NightMarket {
        (LANTERN_GAP_M / 2..count)
            .step_by(LANTERN_GAP_M)
            .for_each(|index| add_lanterns(site, index));
    }
}

/// Stands it beside the road where it is in sight for longest, which is usually inside a bend. It
/// shrinks only as far as a better view is worth.
fn add_landmark(
    site: &mut Site,
    venue: Venue,
    radii: &[f32],
    is_allowed: &dyn Fn(Vec2) -> bool,
) -> Option<Vec2> {
    let (stations, mut best): (&[Station], _) = (&site.road.stations, (0.0, None));
    for &radius in radii {
        for (station, side) in stations.iter().step_by(2).flat_map(|it| [(it, 1.0), (it, -1.0)]) {
            let at = beside(station, side, radius);
            if is_allowed(at) && site.room_at(at) >= radius {
                let views = stations
                    .iter()
                    .filter(|it| it.pose.position.distance(at) < SIGHT_M + radius / 2.0);
                let score = views.count() as f32 * radius;
                if score > best.0 {
                    best = (score, Some((at, radius)));
                }
            }
        }
    }
    let (at, radius) = best.1?;
    site.plots.push((at, radius));
    site.add_decor(venue.landmark, at).scale =
        Some(tidy(radius / venue.reach)).filter(|&scale| scale != 1.0);
    Some(at)
}

/// Where something of this radius stands just clear of the wall, to the nearest half metre.
fn beside(station: &Station, side: f32, radius: f32) -> Vec2 {
    let at = station.pose.point(vec2(0.0, side * (station.half_width + radius + 0.4)));
    (at * 2.0).round() / 2.0
}

/// It goes on the inside of a bend, because the game puts its chevron boards on the outside.
fn add_furniture(site: &mut Site, index: usize) {
    let station = site.road.stations[index];
    let side = if station.curvature == 0.0 { site.dice.side() } else { station.curvature.signum() };
    let at = beside(&station, side, FURNITURE_M);
    if station.is_on_ground() && site.room_at(at) >= FURNITURE_M {
        let kind = *site.dice.pick(&site.venue.style.furniture);
        site.plots.push((at, FURNITURE_M));
        site.add_decor(kind, at).heading =
            heading(station.pose).filter(|_| kind == DecorKind::Pallets);
    }
}

fn add_lanterns(site: &mut Site, index: usize) {
    let station = site.road.stations[index];
    if station.is_on_ground() && !site.road.is_at_crossing(station) {
        site.add_decor(DecorKind::LanternString, station.pose.position).heading =
            heading(station.pose);
    }
}
