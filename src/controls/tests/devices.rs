use crate::controls::*;
use crate::math::{Vec2, vec2};

/// Full travel on this screen is 72.
const SCREEN: Vec2 = vec2(800.0, 480.0);

#[derive(Default)]
struct Player {
    controls: Controls,
    scheme: Scheme,
    two_handed: bool,
}

impl Player {
    fn with(change: impl FnOnce(&mut SliderStyle)) -> Player {
        let mut player = Player::default();
        player.controls.input_kind = InputKind::Touch;
        change(&mut player.scheme.slider);
        player
    }

    /// Positions are from (300, 300).
    fn touch(&mut self, id: u64, phase: Phase, x: f32, y: f32) -> &mut Player {
        let pointer = Pointer { id: PointerId::Finger(id), phase, position: vec2(x, y) + 300.0 };
        self.controls.slider.follow(pointer, self.scheme.slider);
        if phase == Phase::Down {
            self.controls.slider.grab(pointer, SCREEN, self.scheme.slider, self.two_handed);
        }
        self
    }

    fn drag(&mut self, x: f32, y: f32) -> &mut Player {
        self.touch(1, Phase::Down, 0.0, 0.0).touch(1, Phase::Moved, x, y)
    }

    fn wait(&mut self, seconds: f32) -> &mut Player {
        self.controls.slider.advance(seconds);
        self
    }

    fn hold(&mut self, key: Key) -> &mut Player {
        self.controls.switches.press(key.into());
        self
    }

    fn pad(&mut self, stick: f32, buttons: &[(PadControl, f32)]) -> &mut Player {
        let mut pad = Pad { axes: [stick, 0.0, 0.0, 0.0], ..Pad::default() };
        buttons.iter().for_each(|&(button, value)| pad.buttons[button as usize] = value);
        self.controls.switches.read_pads(&[pad]);
        self
    }

    fn input(&mut self) -> CartInput {
        self.controls.take_exact(&self.scheme, self.two_handed)
    }

    fn axes(&mut self) -> (i8, i8) {
        let input = self.input();
        (input.throttle, input.steer)
    }
}

fn finger() -> Player {
    Player::with(|_| {})
}

#[test]
fn a_fifth_of_the_screen_is_full_travel_and_farther_is_no_more() {
    for travel in [0.2, 0.15, 0.09] {
        let player = || Player::with(|style| style.travel = travel);
        assert_eq!(player().drag(96.0, -96.0).axes(), (127, 127));
        assert_eq!(player().drag(-900.0, 900.0).axes(), (-127, -127));
        assert_eq!(player().drag(3.0, -3.0).axes(), (0, 0), "the dead zone");
    }
    let throttles =
        [0.2, 0.15, 0.09].map(|s| Player::with(|style| style.travel = s).drag(0.0, -36.0).axes().0);
    assert_eq!(throttles, [42, 59, 104]);
}

#[test]
fn pushing_on_the_left_of_the_handle_turns_right() {
    assert_eq!(
        Player::with(|style| style.pushes_handle = true).drag(-99.0, -99.0).axes(),
        (127, 127)
    );
}

#[test]
fn a_second_finger_does_not_disturb_the_first_or_inherit_the_slider() {
    let mut player = finger();
    player.drag(0.0, -200.0).touch(2, Phase::Down, 10.0, 10.0).touch(2, Phase::Moved, 99.0, 99.0);
    player.touch(3, Phase::Down, 50.0, 0.0).touch(3, Phase::Cancelled, 50.0, 0.0);
    assert_eq!(player.axes(), (127, 0));
    player.touch(1, Phase::Cancelled, 0.0, 0.0).touch(2, Phase::Moved, 99.0, -99.0);
    assert_eq!(player.axes(), (0, 0));
}

#[test]
fn a_palm_that_was_resting_first_does_not_block_the_thumb() {
    let mut player = finger();
    player.touch(9, Phase::Down, 200.0, 100.0).touch(9, Phase::Moved, 220.0, 104.0);
    assert_eq!(player.drag(0.0, -99.0).axes(), (127, 0));
    assert_eq!(player.touch(9, Phase::Moved, 185.0, 120.0).axes(), (127, 0), "nor when it shifts");
    assert_eq!(player.touch(9, Phase::Up, 185.0, 120.0).axes(), (127, 0));
}

#[test]
fn a_thumb_that_waits_in_the_middle_keeps_its_claim() {
    let mut player = finger();
    player.drag(0.0, 0.0).touch(2, Phase::Down, 200.0, 0.0).touch(2, Phase::Moved, 290.0, 50.0);
    assert_eq!(player.touch(1, Phase::Moved, 0.0, -99.0).axes(), (127, 0));
    assert_eq!(player.touch(2, Phase::Up, 290.0, 50.0).axes(), (127, 0));
}

#[test]
fn a_throttle_that_stays_put_is_picked_up_where_it_was_left() {
    let mut player = Player::with(|style| style.throttle = ThrottleStyle::StaysPut);
    assert_eq!(player.drag(99.0, -99.0).touch(1, Phase::Up, 99.0, -99.0).axes(), (127, 0));
    assert_eq!(player.drag(-99.0, 0.0).axes(), (127, -127));
    assert_eq!(player.touch(1, Phase::Moved, 0.0, 150.0).axes(), (-127, 0));
    assert_eq!(player.touch(1, Phase::Up, 0.0, 66.0).axes(), (0, 0), "it settles in the middle");
}

#[test]
fn an_automatic_throttle_pushes_until_the_finger_brakes_but_never_for_the_keys() {
    let mut player = Player::with(|style| style.throttle = ThrottleStyle::Automatic);
    assert_eq!(player.axes(), (127, 0));
    assert_eq!(player.drag(99.0, 25.0).axes(), (127, 127));
    assert_eq!(player.touch(1, Phase::Moved, 0.0, 72.0).axes(), (-127, 0));
    player.touch(1, Phase::Up, 0.0, 72.0).controls.input_kind = InputKind::Keys;
    assert_eq!(player.axes(), (0, 0));
}

#[test]
fn a_hop_in_a_bend_drifts_until_the_handle_is_straight() {
    let mut player = finger();
    player.drag(60.0, -80.0).touch(1, Phase::Up, 60.0, -80.0);
    assert_eq!(player.axes(), (0, 0));
    let input = player.wait(0.12).touch(2, Phase::Down, 75.0, -74.0).input();
    assert_eq!((input.throttle, input.steer, input.drift), (127, 127, true));
    assert!(player.touch(2, Phase::Moved, 25.0, -80.0).input().drift);
    assert!(!player.touch(2, Phase::Moved, 5.0, -80.0).input().drift);
    assert!(!player.touch(2, Phase::Moved, 75.0, -80.0).input().drift);
}

#[test]
fn nothing_else_that_a_thumb_does_drifts() {
    let after = |lifted_at: Vec2, phase: Phase, seconds: f32, lands_at: Vec2| {
        let mut player = finger();
        player.drag(lifted_at.x, lifted_at.y).touch(1, phase, lifted_at.x, lifted_at.y);
        let input = player.wait(seconds).touch(2, Phase::Down, lands_at.x, lands_at.y).input();
        (input.drift, input.steer != 0)
    };
    let (bend, straight, gentle) = (vec2(60.0, -80.0), vec2(10.0, -80.0), vec2(32.0, 0.0));
    assert_eq!(after(bend, Phase::Up, 0.1, Vec2::ZERO), (false, false), "a fresh grip");
    assert_eq!(after(gentle, Phase::Up, 0.1, Vec2::ZERO), (false, false), "from close by");
    assert_eq!(after(bend, Phase::Up, 0.4, bend), (false, false), "a rest");
    assert_eq!(after(straight, Phase::Up, 0.1, straight), (false, false), "a tap on a straight");
    assert_eq!(after(bend, Phase::Cancelled, 0.1, bend), (false, false));
    assert_eq!(after(bend, Phase::Up, 0.0125, bend), (false, true), "a missed report holds on");

    let (mut player, mut random) = (finger(), fastrand::Rng::with_seed(5));
    player.drag(0.0, -99.0);
    for _ in 0..2000 {
        let [x, y] = [(); 2].map(|()| (random.f32() - 0.5) * 600.0);
        let palm = [Phase::Down, Phase::Moved, Phase::Up][random.usize(..3)];
        player.touch(1, Phase::Moved, x, y).touch(2, palm, x, y).wait(0.05);
        assert!(!player.input().drift, "wild dragging, with a palm bouncing beside it");
    }
}

#[test]
fn in_a_two_handed_setup_each_thumb_is_a_hand() {
    let mut player = Player { two_handed: true, ..finger() };
    assert_eq!(player.drag(0.0, -99.0).axes(), (127, 0), "one finger works both");
    assert_eq!(player.touch(2, Phase::Down, 300.0, 0.0).axes(), (64, 64), "left alone turns right");
    assert_eq!(player.touch(2, Phase::Moved, 350.0, -99.0).axes(), (127, 0));
    assert_eq!(player.touch(1, Phase::Up, 0.0, -99.0).axes(), (64, -64));
    assert_eq!(player.drag(0.0, 99.0).axes(), (0, -127));
}

#[test]
fn a_tap_between_ticks_counts_for_exactly_one() {
    let mut player = Player::default();
    player.hold(Key::Char('A')).controls.switches.release(Key::Char('A').into());
    assert_eq!([player.axes(), player.axes()], [(0, -127), (0, 0)]);
}

#[test]
fn holding_reset_resets_once() {
    let mut player = Player::default();
    assert_eq!([(); 3].map(|()| player.hold(Key::Char('R')).input().reset), [true, false, false]);
}

#[test]
fn with_two_hands_each_key_pair_is_one_hand() {
    let player = || Player { two_handed: true, ..Player::default() };
    let (w, s) = (Key::Char('W'), Key::Char('S'));
    assert_eq!(player().hold(w).axes(), (64, 64), "the left hand alone turns the cart right");
    assert_eq!(player().hold(w).hold(Key::Up).axes(), (127, 0));
    assert_eq!(player().hold(s).hold(Key::Up).axes(), (0, -127));
}

#[test]
fn sticks_and_triggers_are_analogue_and_the_dpad_is_eased_like_keys() {
    let mut player = Player::default();
    let input = player.pad(-0.535, &[(PadControl::RightTrigger, 0.3275)]).input();
    assert_eq!((input.throttle, input.steer, input.device), (32, -64, Device::Stick));
    assert_eq!(player.pad(0.1, &[(PadControl::LeftTrigger, f32::NAN)]).axes(), (0, 0));
    let input = player.pad(0.0, &[(PadControl::DpadRight, 1.0), (PadControl::West, 1.0)]).input();
    assert_eq!((input.steer, input.drift, input.device), (127, true, Device::Keys));
    assert_eq!(player.pad(0.0, &[]).input().device, Device::Keys, "and eased out again");
}

#[test]
fn no_rebinding_leaves_a_command_without_a_control_or_a_control_with_two() {
    let (mut bindings, mut random) = (Bindings::default(), fastrand::Rng::with_seed(2));
    let (device, mut refusals) = (InputDevice::Pad, 0);
    for _ in 0..500 {
        let command = Command::ALL[random.usize(..Command::ALL.len())];
        let slot = Slot { device, command, is_second: random.bool() };
        let control = Control::Pad(PadControl::ALL[random.usize(..14)].0);
        if random.u8(..10) == 0 {
            bindings.restore(device);
        }
        match bindings.bind(slot, control) {
            Ok(()) => assert_eq!(bindings.in_slot(slot), Some(control)),
            Err(_) => refusals += 1,
        }
        let saved = serde_json::to_string(&bindings).unwrap();
        assert_eq!(serde_json::from_str::<Bindings>(&saved).unwrap(), bindings);
        for command in Command::ALL {
            let bound = Vec::from_iter(bindings.of(device, command).into_iter().flatten());
            assert!(!bound.is_empty(), "{command:?}");
            assert!(bound.iter().all(|&control| bindings.command(control) == Some(command)));
        }
    }
    assert!((1..100).contains(&refusals));
}
