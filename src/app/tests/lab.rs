//! The Handling Lab.

use super::*;
use crate::screens::lab::Lab;
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS, Motion, Tuning};
use crate::track::{Effect, Floor, PropKind};

fn in_the_lab() -> Player {
    let mut player = Player::at_front();
    player.click_through(&["Extras", "Enter the Lab"]);
    player.wait(0.5);
    player
}

fn tuning(player: &Player) -> &Tuning {
    player.open::<Lab>().game().world.tuning()
}

fn motion(player: &Player) -> Motion {
    player.open::<Lab>().game().world.carts[0].motion
}

#[test]
fn the_lab_has_a_sample_of_everything() {
    use {Floor::*, PropKind::*};
    let player = in_the_lab();
    let track = &player.open::<Lab>().game().world.track;
    let has = |test: &dyn Fn(Effect) -> bool| {
        track.ground().terrain.patches.iter().any(|patch| test(patch.effect))
    };
    for floor in [Carpet, Asphalt, Wet, Ice, Spill, Bumps, Boost] {
        assert!(has(&|effect| effect == Effect::Floor(floor)), "{floor:?}");
    }
    assert!(
        has(&|e| matches!(e, Effect::Ramp { .. })) && has(&|e| matches!(e, Effect::Slope { .. }))
    );
    assert!(
        has(&|e| matches!(e, Effect::Magnet { .. }))
            && has(&|e| matches!(e, Effect::Travelator { .. }))
    );
    for kind in [Cans, Box, Cone, Cart, Soda] {
        assert!(track.file.props.iter().any(|prop| prop.kind == kind), "{kind:?}");
    }
}

#[test]
fn the_setup_changes_under_a_moving_cart_and_brings_its_own_keys() {
    let mut player = in_the_lab();
    player.send(&[InputEvent::KeyDown(Key::Char('W'))]);
    player.wait(0.8);
    let before = motion(&player);
    player.send(&[InputEvent::KeyDown(Key::Char('1'))]);
    assert_eq!((tuning(&player), motion(&player)), (&Tuning::of(Handling::Swivel), before));
    player.wait(0.5);
    assert!(
        before.yaw_rate.abs() < 0.01 && motion(&player).yaw_rate > 1.5,
        "W is now the left hand"
    );
}

#[test]
fn a_slider_follows_a_drag_without_driving_the_cart() {
    let mut player = in_the_lab();
    player.click("Tuning");
    let (middle, beyond) = (player.place_of("Push"), vec2(900.0, 0.0));
    player.send(&[mouse(Phase::Down, middle), mouse(Phase::Moved, middle + vec2(20.0, 0.0))]);
    player.send(&[
        mouse(Phase::Moved, beyond),
        mouse(Phase::Up, beyond),
        mouse(Phase::Moved, middle),
    ]);
    let is_driving = player.app.context.controls.slider.is_held();
    assert_eq!((KNOBS[0].share(tuning(&player)), is_driving), (Some(1.0), false));
    player.click("Stock");
    assert_eq!(tuning(&player), &Tuning::STANDARD);
}

#[test]
fn back_closes_one_thing_at_a_time_and_asks_before_the_tuning_is_lost() {
    let mut player = in_the_lab();
    player.tap_each(&[Key::Tab, Key::Enter, Key::Up, Key::Right]);
    player.send(&[InputEvent::KeyDown(Key::Up)]);
    player.wait(0.5);
    assert!(*tuning(&player) != Tuning::STANDARD && motion(&player).speed() == 0.0);
    let screens = [(); 4].map(|()| {
        player.tap(Key::Escape);
        player.screen()
    });
    assert_eq!(screens, ["lab", "lab", "question", "lab"]);

    player.drop_file("drop.json", SMALLEST);
    player.click_through(&["Pause", "Leave"]);
    assert_ne!(*tuning(&player), Tuning::STANDARD);
    player.click_through(&["Back", "Leave", "Back", "Play"]);
    assert_eq!(player.game().world.tuning(), &Tuning::STANDARD);
}

#[test]
fn a_gamepad_moves_a_slider_and_leaves() {
    use PadControl::*;
    let mut player = in_the_lab();
    [Start, South, DpadUp, RightBumper, East, East]
        .into_iter()
        .for_each(|button| player.tap_pad(button));
    assert_eq!(player.screen(), "question");
}

#[test]
fn a_slider_is_live_exactly_where_it_changes_the_drive() {
    let mut player = in_the_lab();
    player.click("Tuning");
    for (setup, is_live) in [("1  Swivel", false), ("5  Standard", true)] {
        player.click(setup);
        for knob in ["Front grip", "Drift grip", "Corner speed"] {
            assert_eq!(player.button(knob).is_enabled, is_live, "{knob} in {setup}");
        }
        // A boost strip pushes in every setup.
        assert!(player.button("Mass").is_enabled && player.button("Boost").is_enabled);
    }
    player.click_through(&["Helpers", "Drift", "Tuning"]);
    assert!(!tuning(&player).has(Helper::Drift) && !player.button("Drift grip").is_enabled);
    player.assert_shows("Changed tuning sets no record");
}

#[test]
fn each_setup_keeps_its_own_changes() {
    let mut player = in_the_lab();
    player.click_through(&["Helpers", "Drift", "4  Steered"]);
    assert_eq!(*tuning(&player), Tuning::of(Handling::Steered));
    player.click_through(&["Back", "Back", "Stay", "5  Standard"]);
    assert!(!tuning(&player).has(Helper::Drift));
    player.click_through(&["Stock", "Back"]);
    assert_eq!(player.screen(), "extras");
}
