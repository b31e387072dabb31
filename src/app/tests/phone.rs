//! Why the game has one slider: what two thumbs do on the Nexus One's sensor.

use super::*;
use crate::controls::nexus;
use crate::sim::Handling;

/// Where a pixel of the phone is in the window.
fn at(x: f32, y: f32) -> Vec2 {
    (SCREEN - nexus::SCREEN) / 2.0 + vec2(x, y)
}

fn on_the_phone(sensor: SensorKind, handling: Handling) -> App {
    let mut app = racing(|launch| {
        (launch.nexus_one, launch.trace) = (true, true);
        (launch.race.carts, launch.race.handling) = (1, handling);
    });
    app.settings.nexus_one = Some(sensor);
    wait(&mut app, 2.5);
    app
}

/// The right thumb rests. The left lands a little lower and pushes up, past the right's height.
fn turn_from_crossing_thumbs(sensor: SensorKind) -> f32 {
    let mut app = on_the_phone(sensor, Handling::Steered);
    let pin = |phase| {
        InputEvent::Pointer(Pointer {
            id: PointerId::RightButton,
            phase,
            position: at(650.0, 300.0),
        })
    };
    send(&mut app, &[pin(Phase::Down), pin(Phase::Up), mouse(Phase::Down, at(150.0, 335.0))]);
    for y in (215..335).rev().step_by(5) {
        send(&mut app, &[mouse(Phase::Moved, at(150.0, y as f32))]);
        wait(&mut app, 1.0 / 60.0);
    }
    let before = cart(&app).motion.pose.heading();
    wait(&mut app, 1.1);
    cart(&app).motion.pose.heading() - before
}

#[test]
fn two_crossing_thumbs_turn_the_cart_the_wrong_way_on_this_sensor_but_not_on_an_ideal_one() {
    let [ideal, faulty] = [SensorKind::Ideal, SensorKind::Faulty].map(turn_from_crossing_thumbs);
    assert!(ideal > 0.2, "pushing with the left hand turns right: {ideal}");
    assert!(faulty < -0.2, "{faulty}");
}

#[test]
fn one_finger_drives_the_same_on_either_sensor() {
    let path = |sensor| {
        let (mut app, mut random) =
            (on_the_phone(sensor, Handling::Standard), fastrand::Rng::with_seed(4));
        send(&mut app, &[mouse(Phase::Down, at(400.0, 300.0))]);
        let poses = (0..60).map(|_| {
            let aim = vec2(random.f32() * 200.0 - 100.0, random.f32() * -150.0);
            send(&mut app, &[mouse(Phase::Moved, at(400.0, 300.0) + aim)]);
            wait(&mut app, 0.1);
            assert!(cart(&app).handle * aim.x >= 0.0, "it steers the way that the finger went");
            cart(&app).motion.pose.position
        });
        Vec::from_iter(poses)
    };
    let faulty = path(SensorKind::Faulty);
    assert!(faulty == path(SensorKind::Ideal) && faulty[0].distance(faulty[59]) > 10.0);
}

#[test]
fn the_trace_has_the_fingers_only_while_the_phone_is_on() {
    let mut app = on_the_phone(SensorKind::Faulty, Handling::Standard);
    let last_line = |app: &mut App| match wait(app, 0.2).pop() {
        Some(Request::Trace(line)) => serde_json::from_str::<serde_json::Value>(&line).unwrap(),
        other => panic!("{other:?}"),
    };
    send(&mut app, &[mouse(Phase::Down, at(100.0, 200.0))]);
    let (line, point) = (last_line(&mut app), serde_json::json!([[100.0, 200.0]]));
    assert_eq!((&line["fingers"], &line["reported"]), (&point, &point));
    app.settings.nexus_one = None;
    assert_eq!((last_line(&mut app).get("fingers"), app.controls.slider.is_held()), (None, false));
}

#[test]
fn on_the_phone_the_mouse_has_no_hover_and_taps_like_a_finger() {
    let mut app = app(Launch { nexus_one: true, ..Launch::default() });
    let card = at(0.0, 0.0) + place_of(&app, Action::Race(1)) * nexus::SCREEN / app.size();
    send(&mut app, &[mouse(Phase::Moved, card)]);
    wait(&mut app, 0.1);
    assert_eq!(app.menu.focus, 0);
    send(&mut app, &[mouse(Phase::Down, card), mouse(Phase::Up, card)]);
    wait(&mut app, 0.1);
    assert_eq!((game(&app).world.track.name.as_str(), app.camera_rotates()), ("Aisle Nine", true));
}
