//! Where a reset puts a cart: on a free spot, at or behind where it was, facing the right way.

use super::progress::Progress;
use super::{Cart, World};
use crate::math::{Pose, Vec2};
use crate::track::{Place, Track};

/// Shares of the usable room to try, the middle first.
const LANES: [f32; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
const STEP_BACK: f64 = 0.5;

/// `None` only if a whole lap has no room.
pub fn spot(
    cart: usize,
    progress: &Progress,
    world: &World,
    track: &Track,
) -> Option<(Pose, Place)> {
    let steps = (track.course.length() / STEP_BACK) as u32;
    // A cart that is fairly out in an open area is carried to the road, so it goes back by as much.
    let (from, position) = (progress.place, world.carts[cart].motion.pose.position);
    let overhang = track.station(from).overhang(position);
    let carried = if progress.astray == 0.0 && track.is_free_ground(position) {
        overhang.max(0.0)
    } else {
        0.0
    };
    let from = Place { distance: from.distance - f64::from(carried), ..from };
    let spots = (0..steps).flat_map(|step| {
        let place = Place { distance: from.distance - f64::from(step) * STEP_BACK, ..from };
        let station = track.station(place);
        LANES.map(|lane| {
            (station.beside(station.way + lane * (station.room - Cart::HALF_LENGTH)), place)
        })
    });
    // Where a hairpin's two sides overlap, a spot on one may count as the other.
    spots.filter(|(pose, _)| is_free(pose.position, cart, world, track)).find_map(
        |(pose, place)| {
            let credit = track.follow(place, pose.position)?;
            ((credit.distance - place.distance).abs() < 0.2
                && credit.distance <= from.distance + 0.001)
                .then_some((pose, credit))
        },
    )
}

/// The nearest with room to turn round in, if any has, facing the middle.
pub fn arena_spot(cart: usize, world: &World, track: &Track) -> Option<Pose> {
    let (from, mut spots) = (world.carts[cart].motion.pose.position, track.floorplan.spots.clone());
    spots.sort_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
    let nearest = |room: f32| {
        spots
            .iter()
            .copied()
            .find(|&spot| track.walls.clearance(spot) > room && is_free(spot, cart, world, track))
    };
    let position = nearest(2.0 * Cart::HALF_LENGTH).or_else(|| nearest(0.0))?;
    Some(Pose {
        position,
        forward: (track.outline.bounds.centre() - position).normalize_or(Vec2::X),
    })
}

fn is_free(position: Vec2, cart: usize, world: &World, track: &Track) -> bool {
    let mut rivals = world.carts.iter().enumerate().filter(|(index, _)| *index != cart);
    let clear_of =
        |other: Pose, reach: f32| other.position.distance(position) > Cart::HALF_LENGTH + reach;
    track.fits_cart(position)
        && rivals.all(|(_, rival)| clear_of(rival.motion.pose, Cart::HALF_LENGTH))
        && world.props.iter().all(|prop| clear_of(prop.motion.pose, 2.0 * prop.thing.radius()))
}
