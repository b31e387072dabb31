use crate::math::{Vec2, vec2};
use crate::play::Match;
use crate::scene::Scene;
use crate::sim::{Event, TICK};
use crate::testkit::*;
use crate::view::world::districts::Districts;
use crate::view::world::mess::{MOST_LITTER, Mess};
use crate::view::world::moods::{Mood, Moods};

const ON_WALL: Vec2 = vec2(30.0, -3.0);

/// Lets `seconds` pass after a hit on something solid `at`.
fn hit(mess: &mut Mess, game: &Match, at: Vec2, strength: f32, seconds: f32) {
    let (districts, mut random) = (Districts::of(&game.world.track), fastrand::Rng::with_seed(1));
    let events = [Event::Hit { cart: 0, at, strength, is_wall: true }];
    mess.advance(&Scene { events: &events, ..Scene::of(game, 0) }, &districts, &mut random, 0.0);
    for _ in 0..(seconds / TICK) as u32 {
        mess.advance(&Scene::of(game, 0), &districts, &mut random, TICK);
    }
}

#[test]
fn a_crash_rocks_what_is_near_and_its_mess_stays_on_the_road() {
    let (game, mut mess) = (under_way(samples::living_box(r#""laps": 3"#), 1, 3), Mess::default());
    hit(&mut mess, &game, ON_WALL, 5.0, 0.1);
    let (behind, afar) = (vec2(30.0, -4.2), vec2(40.0, -4.2));
    assert!(mess.rocking(behind, 0).y < -0.1 && mess.flinch(behind, 0).y < -0.3);
    assert_eq!([mess.rocking(afar, 0), mess.rocking(behind, 1)], [Vec2::ZERO; 2]);

    hit(&mut mess, &game, ON_WALL, 0.5, 300.0);
    assert_eq!((mess.litter.len(), mess.rocking(behind, 0)), (4, Vec2::ZERO));
    let walls = &game.world.track.ground().walls;
    assert!(mess.litter.iter().all(|it| (0.1..3.0).contains(&walls.clearance(it.pose.position))));
}

#[test]
fn a_mover_sheds_nothing_and_the_mess_has_a_limit() {
    let (game, mut mess) = (under_way(samples::living_box(r#""laps": 3"#), 1, 3), Mess::default());
    hit(&mut mess, &game, vec2(30.0, 0.0), 9.0, 0.0);
    assert!(mess.litter.is_empty());
    (0..200).for_each(|_| hit(&mut mess, &game, ON_WALL, 9.0, 0.0));
    assert_eq!(mess.litter.len(), MOST_LITTER);
}

#[test]
fn the_first_three_cheer_and_the_back_half_sulks() {
    let game = played_by_bots(samples::smallest(), &laps(8, 1));
    let (scene, moods) = (Scene::of(&game, 0), Moods::default());
    let by_place =
        Vec::from_iter(game.rules.standings().into_iter().map(|it| moods.of(&scene, it)));
    let (cheers, sulks) = (Some(Mood::Cheering), Some(Mood::Sulking));
    assert_eq!(by_place, [cheers, cheers, cheers, None, sulks, sulks, sulks, sulks]);
}

#[test]
fn a_fall_is_sulked_over_and_then_forgotten() {
    let (game, mut moods) = (under_way(samples::smallest(), 2, 3), Moods::default());
    let scene = Scene::of(&game, 0);
    moods.advance(&Scene { events: &[Event::Fell { cart: 1 }], ..scene }, 0.0);
    assert_eq!([0, 1].map(|cart| moods.of(&scene, cart)), [None, Some(Mood::Sulking)]);
    moods.advance(&scene, 3.0);
    assert_eq!(moods.of(&scene, 1), None);
}
