//! Invents the centre line: it strings bends together, stretches the straights between them until
//! the loop closes, and starts again unless the result is worth racing.

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::families::{Bend, FAMILIES, Family};
use super::road::{Corner, Road, cut_per_radius};
use crate::math::{Rect, Vec2, direction, move_toward, vec2};

/// Most families need some thousands of tries, nearly all of which end after a few sums. One that
/// has no luck gives way to another.
const TRIES: u32 = 30_000;
const ROUNDS: u32 = 20;
const LAP_M: RangeInclusive<usize> = 195..=300;
/// The ground that a layout may cover, in square metres for each metre of its lap.
const MOST_SPRAWL: f32 = 16.0;
const SIDE_M: RangeInclusive<f32> = 38.0..=95.0;
/// So much of a lap must be level and straight, to leave room for set pieces.
const LEAST_STRAIGHT_PERCENT: usize = 34;
/// The most road that may be off the ground, for each number of crossings.
const MOST_OFF_GROUND_M: [usize; 3] = [0, 95, 135];
const LONGEST_STRAIGHT_M: f32 = 52.0;
/// A lap must turn this many degrees against its own direction, or it is a blob.
const LEAST_COUNTER_TURN: f32 = 150.0;
/// The straight road that is needed on each side of the start line.
const START_STRAIGHT_M: f32 = 14.0;
const START_WIDTH_M: f32 = 7.0;
/// The straight road that it takes to change the width by half a metre.
const TAPER_M: f32 = 3.0;

/// A corner, and the leg that leaves it.
struct Step {
    turn: f32,
    radius: f32,
    /// The straight road after it, and the least that closing the loop may leave of that. Inside a
    /// bend there is none, and nothing stretches.
    straight: f32,
    shortest: f32,
}

pub fn invent(dice: &mut Dice) -> Road {
    for _ in 0..ROUNDS {
        let family = *dice.pick(&FAMILIES);
        if let Some(road) = (0..TRIES).find_map(|_| attempt(family, dice)) {
            return road;
        }
    }
    spare()
}

fn attempt(family: &Family, dice: &mut Dice) -> Option<Road> {
    let steps = string_bends(family, dice)?;
    let corners = close_loop(&steps, dice)?;
    let size = Rect::around(corners.iter().map(|corner| corner.at)).size();
    (SIDE_M.contains(&size.x) && SIDE_M.contains(&size.y)).then_some(())?;
    let road = Road::through(corners, family.crossings, *dice.pick(&[1, 1, -1]))?;
    let length = road.stations.len();
    let is_compact = size.x * size.y <= MOST_SPRAWL * length as f32;
    let straight = road.stations.iter().filter(|it| it.is_plain()).count();
    let off_ground = road.stations.iter().filter(|it| !it.is_on_ground()).count();
    let has_room = 100 * straight >= LEAST_STRAIGHT_PERCENT * length
        && off_ground <= MOST_OFF_GROUND_M[family.crossings];
    (LAP_M.contains(&length) && is_compact && has_room && road.keeps_apart()).then_some(road)
}

/// The first step is the start line, which is a corner that does not turn.
fn string_bends(family: &Family, dice: &mut Dice) -> Option<Vec<Step>> {
    let mut steps = Vec::with_capacity(24);
    steps.push(Step { turn: 0.0, radius: 0.0, straight: 22.0, shortest: START_STRAIGHT_M });
    // A short motif leaves room for one more bend.
    let count = dice.below(3) + if family.motif.len() > 1 { 2 } else { 3 };
    let motif_at = dice.below(count + 1);
    for place in 0..=count {
        if place == motif_at {
            family.motif.iter().for_each(|(bend, side)| add_bend(&mut steps, bend, *side, dice));
        } else {
            let side = if dice.chance(75) { 1.0 } else { -1.0 };
            add_bend(&mut steps, dice.pick(family.others), side, dice);
        }
    }
    // The last corner makes up whatever turn is still owed.
    let turn = family.winding - steps.iter().map(|step| step.turn).sum::<f32>();
    (30.0..=135.0).contains(&turn.abs()).then_some(())?;
    let radius = dice.whole(6..=12);
    steps.push(Step { turn, radius, straight: 18.0, shortest: START_STRAIGHT_M });
    // A loop inside the ring already keeps a lap from being a blob.
    let leftward: f32 = steps.iter().map(|step| (-step.turn).max(0.0)).sum();
    (leftward >= LEAST_COUNTER_TURN || family.winding > 360.0 && leftward > 0.0).then_some(steps)
}

fn add_bend(steps: &mut Vec<Step>, bend: &Bend, side: f32, dice: &mut Dice) {
    let radius = dice.whole(bend.radius.clone());
    for (index, &turn) in bend.turns.iter().enumerate() {
        let is_last = index + 1 == bend.turns.len();
        let (straight, shortest) = if is_last { (dice.whole(4..=36), 2.0) } else { (0.0, 0.0) };
        steps.push(Step { turn: f32::from(turn) * side, radius, straight, shortest });
    }
}

/// Stretches the straights as little as it can, by least squares, until the lap closes.
fn close_loop(steps: &[Step], dice: &mut Dice) -> Option<Vec<Corner>> {
    let (mirror, mut heading) = (dice.side(), dice.whole(0..=3) * FRAC_PI_2);
    let cuts =
        Vec::from_iter(steps.iter().map(|it| it.radius * cut_per_radius(it.turn.to_radians())));
    let mut legs: Vec<(Vec2, f32)> = Vec::with_capacity(steps.len());
    // These two are the columns of the matrix that says how the straights move the lap's end.
    let (mut gap, mut by_x, mut by_y) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for (index, step) in steps.iter().enumerate() {
        heading += step.turn.to_radians() * mirror;
        let (forward, own, next) =
            (direction(heading), cuts[index], cuts[(index + 1) % cuts.len()]);
        // A corner may use only half of a leg, so inside a bend the larger one sets the length.
        let length = (own + step.straight + next).max(2.0 * own.max(next));
        legs.push((forward, length));
        gap -= forward * length;
        by_x += forward * forward.x * step.straight;
        by_y += forward * forward.y * step.straight;
    }
    let pull = vec2(gap.perp_dot(by_y), by_x.perp_dot(gap)) / by_x.perp_dot(by_y);
    let (mut corners, mut at) = (Vec::new(), Vec2::ZERO);
    let (mut width, mut straight) = (START_WIDTH_M, 0.0);
    for (step, (forward, length)) in steps.iter().zip(legs) {
        width = choose_width(step.radius, width, straight, dice);
        corners.push(Corner { at: at.round(), radius: step.radius, width, level: 0 });
        let stretch = forward.dot(pull) * step.straight;
        straight = step.straight + stretch;
        (step.shortest..=LONGEST_STRAIGHT_M).contains(&straight).then_some(())?;
        at += forward * (length + stretch);
    }
    Some(corners)
}

/// A slow corner has room to pass, and a fast one may be narrow. The change from the width `before`
/// is spread over the `straight` between them, so that no wall has a step to catch on.
fn choose_width(radius: f32, before: f32, straight: f32, dice: &mut Dice) -> f32 {
    let widths = if radius < 8.0 { [6.5, 6.5, 7.0, 7.5] } else { [5.5, 6.5, 7.5, 8.5] };
    move_toward(before, *dice.pick(&widths), (straight / TAPER_M).floor() / 2.0)
}

/// A plain switchback, in case every try fails. No seed is known to need it.
fn spare() -> Road {
    let points =
        [(0, 0), (36, 0), (36, 44), (20, 44), (20, 16), (-6, 16), (-6, 44), (-30, 44), (-30, 0)];
    let corners = points.map(|(x, y): (i8, i8)| Corner {
        at: vec2(x.into(), y.into()),
        radius: 8.0,
        width: START_WIDTH_M,
        level: 0,
    });
    Road::through(corners.to_vec(), 0, 0).expect("the spare layout has room for its corners")
}
