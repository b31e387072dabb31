//! Why the game has one slider: what two thumbs do on the Nexus One's sensor.

use super::*;
use crate::controls::nexus::{self, SensorKind};
use crate::controls::{Pointer, PointerId};
use crate::sim::Handling;

/// Where a pixel of the phone is in the window.
fn at(player: &Player, x: f32, y: f32) -> Vec2 {
    let screen = player.app.context.display().screen;
    screen.min + vec2(x, y) * screen.size() / nexus::SCREEN
}

fn on_the_phone(sensor: SensorKind, handling: Handling) -> Player {
    let mut player = racing(|launch| {
        (launch.nexus_one, launch.trace) = (true, true);
        (launch.race.carts, launch.race.handling) = (1, handling);
    });
    player.app.context.settings.nexus_one = Some(sensor);
    player.wait(2.5);
    player
}

/// The right thumb rests. The left lands a little lower and pushes up, past the right's height.
fn turn_from_crossing_thumbs(sensor: SensorKind) -> f32 {
    let mut player = on_the_phone(sensor, Handling::Steered);
    let position = at(&player, 650.0, 300.0);
    let pin = |phase| InputEvent::Pointer(Pointer { id: PointerId::RightButton, phase, position });
    player.send(&[pin(Phase::Down), pin(Phase::Up), mouse(Phase::Down, at(&player, 150.0, 335.0))]);
    for y in (215..335).rev().step_by(5) {
        player.frame(1.0 / 60.0, &[mouse(Phase::Moved, at(&player, 150.0, y as f32))]);
    }
    let before = player.cart().motion.pose.heading();
    (0..66).for_each(|_| player.wait(1.0 / 60.0));
    player.cart().motion.pose.heading() - before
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
        let (mut player, mut random) =
            (on_the_phone(sensor, Handling::Standard), fastrand::Rng::with_seed(4));
        let origin = at(&player, 400.0, 300.0);
        player.frame(0.1, &[mouse(Phase::Down, origin)]);
        Vec::from_iter((0..60).map(|_| {
            let aim = vec2(random.f32() * 200.0 - 100.0, random.f32() * -150.0);
            player.frame(0.1, &[mouse(Phase::Moved, origin + aim)]);
            player.cart().motion.pose.position
        }))
    };
    let faulty = path(SensorKind::Faulty);
    assert!(faulty == path(SensorKind::Ideal) && faulty[0].distance(faulty[59]) > 10.0);
}

#[test]
fn the_trace_has_the_fingers_only_while_the_phone_is_on() {
    let mut player = on_the_phone(SensorKind::Faulty, Handling::Standard);
    let last_line = |player: &mut Player| {
        player.wait(0.2);
        let Some(Request::Trace(line)) = player.requests.pop() else { panic!("no trace") };
        serde_json::from_str::<serde_json::Value>(&line).unwrap()
    };
    player.send(&[mouse(Phase::Down, at(&player, 100.0, 200.0))]);
    let (line, point) = (last_line(&mut player), serde_json::json!([[100.0, 200.0]]));
    assert_eq!((&line["fingers"], &line["reported"]), (&point, &point));
    player.app.context.settings.nexus_one = None;
    assert_eq!(last_line(&mut player).get("fingers"), None);
    assert!(!player.app.context.controls.slider.is_held());
}

#[test]
fn on_the_phone_the_mouse_taps_like_a_finger() {
    let mut player = Player::new(Launch { nexus_one: true, ..Launch::default() });
    player.click("Play");
    player.wait(0.1);
    assert!(player.screen() == "race" && player.app.presentation().panes[0].rotates);
}

#[test]
fn a_real_phone_ignores_a_saved_nexus_one() {
    let desktop = Player::with_save(VERSION_1);
    assert!(desktop.app.presentation().phone.is_some());
    let launch = Launch { input_kind: InputKind::Touch, ..Launch::default() };
    let mut phone = Player::with(launch, desktop.saves.clone(), desktop.disk.clone());
    phone.window = Window::plain(vec2(390.0, 844.0));
    phone.click("Extras");
    assert_eq!(phone.app.context.display().screen.size(), phone.window.size);
    phone.assert_shows("It needs a mouse");
}

#[test]
fn the_phones_back_key_does_as_esc_does() {
    let mut player = on_the_phone(SensorKind::Faulty, Handling::Standard);
    let key = at(&player, 842.0, 420.0);
    for screen in ["pause", "race"] {
        player.send(&[mouse(Phase::Down, key), mouse(Phase::Up, key)]);
        player.wait(0.5);
        assert_eq!(player.screen(), screen);
    }
}
