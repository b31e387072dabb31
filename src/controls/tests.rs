use super::*;
use crate::math::{Vec2, vec2};

const SCREEN: Vec2 = vec2(800.0, 480.0);

fn finger(id: u64, phase: Phase, x: f32, y: f32) -> Pointer {
    Pointer { id: PointerId::Finger(id), phase, position: vec2(x, y) }
}

fn dragged_by(x: f32, y: f32) -> Controls {
    let mut controls = Controls::default();
    controls.slider.grab(finger(1, Phase::Down, 300.0, 300.0), SCREEN);
    controls.slider.follow(finger(1, Phase::Moved, 300.0 + x, 300.0 + y));
    controls
}

fn axes(input: CartInput) -> (i8, i8) {
    (input.throttle, input.steer)
}

#[test]
fn a_fifth_of_the_screen_is_full_travel_and_farther_is_no_more() {
    assert_eq!(axes(dragged_by(96.0, -96.0).take(false)), (127, 127));
    assert_eq!(axes(dragged_by(-900.0, 900.0).take(false)), (-127, -127));
    let (throttle, steer) = axes(dragged_by(3.0, -36.0).take(false));
    assert!((50..70).contains(&throttle) && steer == 0);
}

#[test]
fn a_second_finger_does_not_disturb_the_first() {
    let mut controls = dragged_by(0.0, -200.0);
    controls.slider.grab(finger(2, Phase::Down, 10.0, 10.0), SCREEN);
    controls.slider.follow(finger(2, Phase::Up, 90.0, 90.0));
    assert_eq!(axes(controls.take(false)), (127, 0));
    controls.slider.follow(finger(1, Phase::Cancelled, 0.0, 0.0));
    assert_eq!(axes(controls.take(false)), (0, 0));
}

#[test]
fn a_tap_between_ticks_counts_for_exactly_one() {
    let mut controls = Controls::default();
    controls.keys.press(Key::A);
    controls.keys.release(Key::A);
    assert_eq!([axes(controls.take(false)), axes(controls.take(false))], [(0, -127), (0, 0)]);
}

#[test]
fn holding_reset_resets_once() {
    let mut controls = Controls::default();
    let resets = [(); 3].map(|()| {
        controls.keys.press(Key::R);
        controls.take(false).reset
    });
    assert_eq!(resets, [true, false, false]);
}

#[test]
fn with_two_hands_each_key_pair_is_one_hand() {
    let holding = |keys: &[Key]| {
        let mut controls = Controls::default();
        keys.iter().for_each(|&key| _ = controls.keys.press(key));
        axes(controls.take(true))
    };
    assert_eq!(holding(&[Key::W]), (64, 64), "the left hand alone turns the cart right");
    assert_eq!(holding(&[Key::W, Key::Up]), (127, 0));
    assert_eq!(holding(&[Key::S, Key::Up]), (0, -127));
}
