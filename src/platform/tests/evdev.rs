use evdev::{AbsoluteAxisCode as Axis, KeyCode};

use crate::controls::PadControl::{self, *};
use crate::platform::desktop::gamepads::back_end::{Wiring, arrange};

fn moved(wiring: Wiring, keys: &[KeyCode], axes: &[(Axis, f32)]) -> Vec<(PadControl, f32)> {
    let share = |wanted| axes.iter().find(|(axis, _)| *axis == wanted).map(|(_, share)| *share);
    let pad = arrange(wiring, |key| keys.contains(&key), share);
    let values = PadControl::ALL.into_iter().map(|(control, _)| (control, pad.value(control)));
    values.filter(|(_, value)| *value > 0.0).collect()
}

#[test]
fn each_kind_of_driver_gives_the_same_layout() {
    let expected = [(West, 1.0), (RightTrigger, 0.25), (DpadUp, 1.0), (StickLeft, 0.5)];
    let stick_and_hat = [(Axis::ABS_X, 0.25), (Axis::ABS_HAT0Y, 0.0)];
    let wired = [stick_and_hat, [(Axis::ABS_RX, 0.5), (Axis::ABS_RZ, 0.25)]].concat();
    let wireless = [stick_and_hat, [(Axis::ABS_RZ, 0.5), (Axis::ABS_GAS, 0.25)]].concat();
    assert_eq!(moved(Wiring::of(0x045e), &[KeyCode::BTN_NORTH], &wired), expected);
    assert_eq!(moved(Wiring::of(0x045e), &[KeyCode::BTN_NORTH], &wireless), expected);
    assert_eq!(moved(Wiring::of(0x054c), &[KeyCode::BTN_WEST, KeyCode::BTN_TR2], &wired), expected);
    let on_off = moved(Wiring::of(0x057e), &[KeyCode::BTN_TR2], &[(Axis::ABS_RX, 0.5)]);
    assert_eq!(on_off, [(RightTrigger, 1.0)]);
}

#[test]
fn a_pad_that_has_not_yet_reported_is_at_rest() {
    let zeros = [Axis::ABS_X, Axis::ABS_Y, Axis::ABS_Z, Axis::ABS_RZ].map(|axis| (axis, 0.0));
    assert_eq!(moved(Wiring::of(0x045e), &[], &zeros), []);
}

#[test]
fn a_generic_pad_has_its_buttons_by_number_and_its_hat_as_a_d_pad() {
    let axes = [(Axis::ABS_X, 1.0), (Axis::ABS_Z, 0.0), (Axis::ABS_HAT0X, 0.0)];
    let moved = moved(Wiring::Generic, &[KeyCode::BTN_THUMB2, KeyCode::BTN_BASE4], &axes);
    assert_eq!(moved, [(South, 1.0), (Start, 1.0), (DpadLeft, 1.0), (StickRight, 1.0)]);
}
