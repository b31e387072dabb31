use std::sync::Arc;

use crate::math::vec2;
use crate::replay::Ghost;
use crate::scene::{Climb, Deck, Scene, Stencil};
use crate::testkit::*;
use crate::track::{Shape, Track};
use crate::view::world::cover::Cover;

pub fn sprint() -> Arc<Track> {
    samples::from_text(living::SPRINT)
}

fn examples() -> [Arc<Track>; 2] {
    [samples::from_text(living::LIVING), sprint()]
}

#[test]
fn no_wall_crosses_an_incline_and_its_floors_meet_without_a_gap() {
    for track in examples() {
        let (decks, climbs) = (Deck::all(&track), Climb::all(&track));
        assert_eq!(climbs.len(), track.inclines.all.len());
        for climb in climbs {
            let joined =
                || decks.iter().filter(|it| [climb.lower, climb.upper].contains(&it.level));
            let floors = Stencil::union(joined().map(|deck| Stencil::of(&deck.floor)));
            for station in &climb.stations {
                let (centre, radius) = (station.position, station.half_width - 0.2);
                let mut points = joined().flat_map(|deck| &deck.walls).flat_map(|it| &it.points);
                assert!(points.all(|point| point.distance(centre) > radius));
                let bare = Stencil::of_shape(&Shape::Disc { centre, radius }).without(&floors);
                assert!(
                    bare.loops()
                        .iter()
                        .flatten()
                        .all(|&point| { climb.middle().beside(0.0).local(point).x.abs() < 0.005 })
                );
            }
            assert!(climb.stations[0].level < climb.stations[climb.stations.len() - 1].level);
        }
    }
}

/// Whether the cart is on the last few metres of a ramp before the deck, and going up.
fn climbs_toward(track: &Track, scene: &Scene) -> bool {
    let pose = scene.pose(0);
    Climb::all(track).iter().any(|climb| {
        let local = climb.middle().beside(0.0).local(pose.position);
        (-4.0..-2.5).contains(&local.x)
            && local.y.abs() < 2.0
            && pose.forward.dot(climb.middle().forward) > 0.7
    })
}

#[test]
fn a_cart_is_never_hidden_by_a_deck_and_only_a_deck_over_it_fades() {
    for track in examples().into_iter().chain([samples::built_in("corner-shop")]) {
        let decks = Deck::all(&track);
        let (top, cover) = (&decks[1], Cover::of(&decks[1], &decks[..1], &Climb::all(&track)));
        let (floor, mut was_under) = (Stencil::of(&top.floor), false);
        let mut runner = bots_on(track.clone(), &laps(1, 1));
        for _ in 0..400 {
            (0..12).for_each(|_| runner.tick(&[]));
            let scene = Scene::of(&runner.game, 0);
            let (centre, hole) = (scene.pose(0).position, cover.peephole(&scene, 0));
            let body = Stencil::of_shape(&Shape::Disc { centre, radius: 1.3 });
            if scene.world.carts[0].levels.own == top.level || climbs_toward(&track, &scene) {
                assert_eq!(hole.strength, 0.0, "{centre}");
            } else if scene.cart_level(0) != top.level && !body.within(&floor).loops().is_empty() {
                assert_eq!(hole.strength, 1.0, "{centre}");
                was_under = true;
            }
        }
        assert!(was_under && !cover.is_near(vec2(0.0, 0.0), 5.0));
    }
}

#[test]
fn a_ghost_goes_down_the_underpass_and_comes_up_again() {
    let mut run = recorded(living::SPRINT, laps(1, 1));
    run.run();
    let ghost = Ghost::of(&run.take_recording().unwrap(), &sprint()).unwrap();
    let mut levels = Vec::from_iter((0..4000_u16).map(|tick| ghost.level(tick.into())));
    levels.dedup();
    assert_eq!(levels, [0, -1, 0]);
}
