use crate::math::{Rect, Vec2, vec2};
use crate::scene::Scene;
use crate::sim::CartInput;
use crate::testkit::*;
use crate::track::Lap;
use crate::view::world::doors::{self, Signal};
use crate::view::world::movers;
use crate::words::english;

#[test]
fn a_timed_door_signals_each_stage_in_turn_and_counts_down_to_it() {
    let track =
        samples::living_box(r#""doors": [{"opens": "timer", "from": [30, -3], "to": [30, 3]}]"#);
    let (mut game, door) = (under_way(track.clone(), 1, 1), &track.doors[0]);
    let signal = |_| {
        step_for(&mut game, &[CartInput::default()], 0.1);
        Signal::of(door, &game.world.fixtures.doors[0], Lap::ONLY)
    };
    let mut signals = Vec::from_iter((0..70).map(signal));
    signals.dedup();
    assert_eq!(signals, [Signal::Open, Signal::Closing, Signal::Shut, Signal::Open]);
    assert_eq!([1.0, 5.0].map(|time| doors::time_left(door, time)), [Some(0.75), Some(0.5)]);
}

#[test]
fn a_lap_door_names_the_laps_that_are_still_to_come() {
    let track = samples::living_box(
        r#""doors": [{"opens": "lap", "laps": [2, -2], "from": [30, -3], "to": [30, 3]}]"#,
    );
    let plate = |number| doors::laps_ahead(&track.doors[0], Lap { number, of: 5 }).map(english);
    assert_eq!([1, 3, 5].map(|lap| plate(lap).unwrap()), ["LAPS 2, 4", "LAP 4", "CLOSED"]);
}

#[test]
fn movers_are_seen_far_from_any_cart_but_only_in_view_and_on_their_laps() {
    let track = samples::living_box(
        r#""movers": [{"kind": "car", "path": [[50, 24], [50, 36]]},
        {"kind": "car", "laps": [2], "path": [[45, 24], [45, 36]]},
        {"kind": "car", "path": [[-20, 24], [-20, 36]]}]"#,
    );
    let game = under_way(track, 1, 3);
    let seen =
        movers::in_view(&Scene::of(&game, 0), Rect::centred(vec2(48.0, 30.0), Vec2::splat(20.0)));
    assert_eq!(Vec::from_iter(seen.iter().map(|mover| mover.index)), [0]);
}

#[test]
fn a_warnings_arrows_point_the_way_that_the_mover_then_goes() {
    let track =
        samples::living_box(r#""movers": [{"kind": "forklift", "path": [[50, 24], [50, 36]]}]"#);
    let mover = &track.movers[0];
    let times = (0..200).map(|tenths| f64::from(tenths) / 10.0);
    for time in times.filter(|&time| mover.at(time).is_warning) {
        let (arrows, going) = (movers::way_ahead(mover, time), mover.at(time + 2.0).velocity);
        assert!(
            arrows.len() == 4 && arrows.iter().all(|it| it.forward.dot(going.normalize()) > 0.99)
        );
    }
}
