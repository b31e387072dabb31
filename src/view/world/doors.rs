//! Doors: a mat, two sliding leaves, and on each post a signal that can be read by its shape.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;

use super::Frame;
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::sim::fixtures::DoorState;
use crate::track::moving::Opens;
use crate::track::{Doorway, Lap};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, SKY, SLATE, STEEL, TEAL, WHITE, YELLOW};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;
use crate::view::text::label;
use crate::words::{Text, text};

/// In metres: the mat's depth, a leaf's thickness and a signal's radius.
const MAT: f32 = 1.7;
const LEAF: f32 = 0.4;
const LAMP: f32 = 0.46;
/// A door's plate names no more laps than this.
const LAPS_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Open,
    Closing,
    Shut,
    /// It is shut, but opens for any cart that comes.
    Automatic,
}

impl Signal {
    pub fn of(doorway: &Doorway, state: &DoorState, lap: Lap) -> Signal {
        if state.is_warning() {
            return Signal::Closing;
        }
        match doorway.door.opens {
            _ if state.openness > 0.0 => Signal::Open,
            Opens::Near if doorway.opens_on(lap) => Signal::Automatic,
            Opens::Near | Opens::Timer | Opens::Lap => Signal::Shut,
        }
    }

    fn colour(self) -> Color {
        match self {
            Signal::Open => GREEN,
            Signal::Closing => YELLOW,
            Signal::Shut => RED,
            Signal::Automatic => SKY,
        }
    }
}

/// On a timer, the share that is left of the time for which a door stays open, or stays shut.
pub fn time_left(doorway: &Doorway, time: f64) -> Option<f32> {
    let (phase, door) = (doorway.phase(time)?, &doorway.door);
    let shut = phase - door.open_for();
    Some(1.0 - if shut < 0.0 { phase / door.open_for() } else { shut / door.shut_for() })
}

/// The laps, from this one on, on which a door opens; `None` if it opens on all of them.
pub fn laps_ahead(doorway: &Doorway, lap: Lap) -> Option<Text> {
    if doorway.door.laps.0.is_empty() {
        return None;
    }
    let ahead = Lap::all(lap.of).filter(|it| it.number >= lap.number && doorway.opens_on(*it));
    let numbers = Vec::from_iter(ahead.take(LAPS_NAMED).map(|it| Text::figure(it.number)));
    Some(match numbers.len() {
        0 => text!("sign-door-closed"),
        count => text!("sign-door-laps", count = count, laps = Text::joined(", ", numbers)),
    })
}

fn in_view<'a>(frame: &Frame<'a>) -> impl Iterator<Item = (&'a Doorway, &'a DoorState, Signal)> {
    let (Frame { scene, view, .. }, fixtures) = (*frame, &frame.scene.world.fixtures);
    let (level, doors) = (frame.level, scene.track.doors.iter().zip(&fixtures.doors));
    let shown = doors.filter(move |(it, _)| {
        Rect::around([it.from, it.to]).grown(3.0).overlaps(view)
            && scene.shown_on(it.levels.own, it.from.midpoint(it.to)) == level
    });
    shown.map(|(it, state)| (it, state, Signal::of(it, state, fixtures.laps.current)))
}

/// The mat takes the signal's colour, and a timer's bar along it runs down toward the middle.
pub fn draw_mats(paint: &mut Paint, frame: &Frame) {
    for (doorway, _, signal) in in_view(frame) {
        let (ends, colour) = ([doorway.from, doorway.to], signal.colour());
        let glow = if signal == Signal::Closing { 0.3 + 0.45 * frame.blink() } else { 0.28 };
        paint.line(&ends, MAT, colour.with_alpha(glow));
        paint.line(&ends, 0.2, SLATE.with_alpha(0.55));
        paint.line(&ends, 0.08, STEEL);
        let left = time_left(doorway, frame.scene.match_time())
            .filter(|_| doorway.opens_on(frame.scene.world.fixtures.laps.current));
        let (middle, across) = (ends[0].midpoint(ends[1]), (ends[1] - ends[0]).normalize_or_zero());
        for side in [-1.0, 1.0] {
            let shift = across.perp() * side * MAT / 2.0;
            paint.line(&ends.map(|end| end + shift), 0.07, colour);
            if let Some(left) = left {
                let bar = ends.map(|end| middle.lerp(end, left) + shift);
                paint.line(&bar, 0.28, INK);
                paint.line(&bar, 0.18, colour);
            }
        }
    }
}

pub fn draw(paint: &mut Paint, frame: &Frame) {
    let lap = frame.scene.world.fixtures.laps.current;
    for (doorway, state, signal) in in_view(frame) {
        let leaves = doorway.leaves(state.openness).into_iter().filter(|_| state.openness < 0.99);
        leaves.for_each(|(post, edge)| leaf(paint, post, edge, doorway.door.opens));
        let plate = laps_ahead(doorway, lap).map(|laps| paint.words.get(&laps));
        let left = time_left(doorway, frame.scene.match_time()).filter(|_| doorway.opens_on(lap));
        let across = (doorway.to - doorway.from).normalize_or(Vec2::X);
        for (post, outward) in [(doorway.from, -across), (doorway.to, across)] {
            let pose = frame.shot.upright(post + outward * 0.4);
            let housing = Rect::centred(Vec2::ZERO, Vec2::splat(2.0 * LAMP + 0.4));
            let fallen = Pose { position: pose.position + SHADOW * 2.0, ..pose };
            paint.shadow(fallen, housing.size(), 0.4, 0.35);
            paint.turned_rounded(pose, housing, 0.4, INK);
            left.inspect(|&left| dial(paint, pose, left));
            lamp(paint, pose, signal);
        }
        if let Some(words) = plate {
            let pose = frame.shot.upright(doorway.from.midpoint(doorway.to));
            let words = label(&words, 0.46, WHITE).centred().turned(frame.shot.turn);
            let board = Rect::centred(Vec2::ZERO, vec2(words.width() + 0.5, 0.76));
            paint.opacity = 1.0 - 0.6 * state.openness;
            paint.turned_rounded(pose, board, 0.2, INK);
            words.draw(paint, pose.position);
            paint.opacity = 1.0;
        }
    }
}

/// An automatic door is glass, and the others are ribbed shutters.
fn leaf(paint: &mut Paint, post: Vec2, edge: Vec2, opens: Opens) {
    let (forward, length) = (edge - post).normalize_and_length();
    let (pose, ends) = (Pose { position: post, forward }, [post, edge]);
    let (colour, ribs, gap, slant) = match opens {
        Opens::Near => (SKY, WHITE, 1.1, 0.12),
        Opens::Timer => (STEEL, SLATE, 0.3, 0.0),
        Opens::Lap => (WHITE, TEAL, 0.4, 0.08),
    };
    let fallen = ends.map(|end| end + SHADOW * 1.8);
    paint.stroke(&fallen, false, LEAF + 0.2, 0.3, INK.with_alpha(0.3));
    paint.line(&ends, LEAF, INK);
    paint.line(&ends, LEAF - 0.12, colour);
    // The ribs are counted from the leading edge, so that they slide with it.
    for rib in 1..(length / gap).ceil() as u32 {
        let along = length - rib as f32 * gap;
        let rib = [-1.0, 1.0].map(|side| pose.point(vec2(along + side * slant, side * 0.13)));
        paint.line(&rib, 0.1, ribs);
    }
    let tip = [pose.point(vec2((length - 0.25).max(0.0), 0.0)), edge];
    paint.line(&tip, LEAF + 0.1, INK);
    paint.line(&tip.map(|end| end - forward * 0.03), LEAF - 0.04, ORANGE);
}

/// A tick, a warning triangle, a no-entry bar, or two arrows that part.
fn lamp(paint: &mut Paint, pose: Pose, signal: Signal) {
    let at = |(x, y): (f32, f32)| pose.point(vec2(x, y));
    if signal != Signal::Closing {
        paint.disc(pose.position, LAMP, signal.colour());
    }
    match signal {
        Signal::Open => {
            paint.line(&[(-0.25, 0.0), (-0.07, 0.19), (0.25, -0.18)].map(at), 0.13, INK)
        }
        Signal::Closing => {
            paint.polygon(&[(0.0, -0.5), (0.48, 0.36), (-0.48, 0.36)].map(at), signal.colour());
            paint.line(&[(0.0, -0.2), (0.0, 0.1)].map(at), 0.11, INK);
            paint.disc(at((0.0, 0.23)), 0.06, INK);
        }
        Signal::Shut => paint.line(&[(-0.32, 0.0), (0.32, 0.0)].map(at), 0.18, WHITE),
        Signal::Automatic => {
            for side in [-1.0, 1.0] {
                let arrow = [(0.36, 0.0), (0.07, 0.23), (0.07, -0.23)];
                paint.polygon(&arrow.map(|(x, y)| at((x * side, y * side))), INK);
            }
        }
    }
}

/// A ring round a signal, which unwinds like a clock.
fn dial(paint: &mut Paint, pose: Pose, left: f32) {
    let point = |step: u8| {
        let angle = -FRAC_PI_2 - TAU * left * f32::from(step) / 24.0;
        pose.point(direction(angle) * (LAMP + 0.1))
    };
    paint.line(&Vec::from_iter((0..=24).map(point)), 0.09, WHITE);
}
