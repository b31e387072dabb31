//! A stand-in for a person's hand on an analogue control. A bot chooses the line, and the hand
//! follows it late and unsteadily, through the game's own controls.
//!
//! The sizes of its faults are estimates, and were not measured on people.

use std::f32::consts::TAU;

use super::samples;
use crate::ai::{Bots, Difficulty, Skill};
use crate::controls::{Controls, InputKind, Pad, PadControl, Phase, Pointer, PointerId, Scheme};
use crate::math::{Vec2, direction, ease, lerp, vec2};
use crate::play::{MatchOptions, Recording, Runner, Source, TrackSource};
use crate::sim::{CartInput, Model, TICKS_PER_SECOND, Tuning};

/// The time constant with which the hand follows the mind, in seconds.
const LAG: f32 = 0.06;
/// Its aim is off by this share of full travel (RMS), and takes this many seconds to wander.
const WANDER: f32 = 0.04;
const WANDER_TIME: f32 = 0.4;
/// It trembles within this band, in Hz.
const TREMOR_BAND: (f32, f32) = (8.0, 12.0);

/// A hand on a device. The last three figures are shares of full travel, and the first two of those
/// are RMS.
#[derive(Clone, Copy)]
pub struct Hold {
    pub name: &'static str,
    kind: InputKind,
    tremor: f32,
    sensor_noise: f32,
    resolution: f32,
}

#[rustfmt::skip]
pub const HOLDS: [Hold; 3] = [
    // Full travel is 1 cm on a phone, or 175 of its pixels.
    Hold { name: "thumb", kind: InputKind::Touch, tremor: 0.015, sensor_noise: 0.007, resolution: 1.0 / 175.0 },
    // The desk steadies a mouse, and full travel is 108 pixels in a window 720 high.
    Hold { name: "mouse", kind: InputKind::Mouse, tremor: 0.007, sensor_noise: 0.002, resolution: 1.0 / 108.0 },
    Hold { name: "stick", kind: InputKind::Pad, tremor: 0.015, sensor_noise: 0.007, resolution: 1.0 / 127.0 },
];

#[derive(Clone, Copy)]
pub struct Person {
    pub hold: Hold,
    pub frame_rate: u32,
    pub pace: Difficulty,
    pub seed: u64,
}

/// How the controls are read for a tick, such as [`Controls::take`].
pub type Take = fn(&mut Controls, &Scheme, bool) -> CartInput;

impl Person {
    /// A time trial of the usual laps, on the track with this text.
    pub fn drive(self, text: &str, take: Take) -> Recording {
        let mut hand = Hand::new(self);
        let frame_ticks = TICKS_PER_SECOND / self.frame_rate;
        self.trial(text, |wish, tick, tuning| {
            if tick.is_multiple_of(frame_ticks) {
                hand.frame(wish, 1.0 / self.frame_rate as f32, tuning);
            }
            take(&mut hand.controls, &hand.scheme, false)
        })
    }

    /// The run that they mean to drive: the bot's own, with no hand in the way.
    pub fn ideal(self, text: &str) -> Recording {
        self.trial(text, |wish, _, _| wish)
    }

    fn trial(
        self,
        text: &str,
        mut work: impl FnMut(CartInput, u32, &Tuning) -> CartInput,
    ) -> Recording {
        let options = MatchOptions { carts: 1, ..MatchOptions::default() };
        let spec = options.for_players(&samples::from_text(text), &[Model::Classic], Source::Local);
        let mut runner =
            Runner::new(spec.unwrap()).unwrap().recorded(TrackSource::Text(text.to_owned()));
        let skill = Skill::draw(
            self.pace,
            None,
            runner.game.spec.rules,
            &mut fastrand::Rng::with_seed(self.seed),
        );
        // The hand only drags, so the bot must not count on a drift.
        let skills = vec![Skill { drifts_from: f32::INFINITY, ..skill }];
        let mut mind = Bots::new(skills, &runner.game.world, &runner.game.rules);
        while !runner.game.has_ended() {
            let world = &runner.game.world;
            let wish = mind.drive(0, world, &runner.game.rules);
            let input = work(wish, world.tick, world.tuning_of(0));
            runner.tick(&[(0, CartInput { reset: wish.reset, ..input })]);
        }
        runner.take_recording().unwrap()
    }
}

/// Its vectors are the steering and the throttle, as shares of full travel.
struct Hand {
    hold: Hold,
    controls: Controls,
    scheme: Scheme,
    random: fastrand::Rng,
    position: Vec2,
    wander: Vec2,
    tremor_phase: Vec2,
}

impl Hand {
    fn new(Person { hold, seed, .. }: Person) -> Hand {
        let mut hand = Hand {
            hold,
            controls: Controls::default(),
            scheme: Scheme::default(),
            random: fastrand::Rng::with_seed(seed),
            position: Vec2::ZERO,
            wander: Vec2::ZERO,
            tremor_phase: vec2(0.0, 1.0),
        };
        hand.controls.input_kind = hold.kind;
        if hold.kind != InputKind::Pad {
            // On this screen, full travel is one unit.
            let (style, down) = (hand.scheme.slider, hand.pointer(Phase::Down, Vec2::ZERO));
            hand.controls.slider.grab(down, Vec2::splat(1.0 / style.travel), style, false);
        }
        hand
    }

    fn frame(&mut self, wish: CartInput, seconds: f32, tuning: &Tuning) {
        let kick = self.noise() * WANDER * (2.0 * seconds / WANDER_TIME).sqrt();
        self.wander += kick - self.wander * seconds / WANDER_TIME;
        let aim = self.aim(wish, tuning) + self.wander;
        self.position += (aim - self.position) * ease(seconds, LAG);
        let [x, y] = [(); 2].map(|()| lerp(TREMOR_BAND.0, TREMOR_BAND.1, self.random.f32()));
        self.tremor_phase += vec2(x, y) * TAU * seconds;
        let Hold { tremor, sensor_noise, resolution, .. } = self.hold;
        let tremor = self.tremor_phase.map(|phase| direction(phase).y) * tremor * 2_f32.sqrt();
        let sensed = self.position + tremor + self.noise() * sensor_noise;
        self.report((sensed / resolution).round() * resolution, seconds);
    }

    /// Where to be for the bot's `wish`. A practised hand allows for the dead zone and the curve.
    fn aim(&self, wish: CartInput, tuning: &Tuning) -> Vec2 {
        let (linearity, dead_zone, full) = match self.hold.kind {
            InputKind::Pad => (0.0, 0.12, 0.95),
            _ => (tuning.steering.thumb_linearity, 0.07, 1.0),
        };
        let cube = |value: f32| value * value * value;
        // Halving the interval inverts the curve, since it only rises.
        let steer = (1..12).fold(0.0, |steer, halvings| {
            let error = cube(wish.steer()) - lerp(cube(steer), steer, linearity);
            steer + error.signum() / (1 << halvings) as f32
        });
        let reach = |value: f32| value.signum() * lerp(dead_zone, full, value.abs());
        vec2(steer, wish.throttle())
            .map(|value| if value.abs() < 0.01 { 0.0 } else { reach(value) })
    }

    fn report(&mut self, sensed: Vec2, seconds: f32) {
        if self.hold.kind == InputKind::Pad {
            let mut pad = Pad { axes: [sensed.x, 0.0, 0.0, 0.0], ..Pad::default() };
            pad.buttons[PadControl::RightTrigger as usize] = sensed.y;
            pad.buttons[PadControl::LeftTrigger as usize] = -sensed.y;
            self.controls.switches.read_pads(&[pad]);
        } else {
            let moved = self.pointer(Phase::Moved, vec2(sensed.x, -sensed.y));
            self.controls.slider.advance(seconds);
            self.controls.slider.follow(moved, self.scheme.slider);
        }
    }

    fn pointer(&self, phase: Phase, position: Vec2) -> Pointer {
        let is_mouse = self.hold.kind == InputKind::Mouse;
        Pointer {
            id: if is_mouse { PointerId::Mouse } else { PointerId::Finger(1) },
            phase,
            position,
        }
    }

    /// Nearly normal noise on each axis, with an RMS of one.
    fn noise(&mut self) -> Vec2 {
        let mut sample = || (0..3).map(|_| 2.0 * self.random.f32() - 1.0).sum();
        vec2(sample(), sample())
    }
}
