//! What shows a storey's height from above: its shadow, its gloom, and the ramps that lead to it.

use super::floor::Expanse;
use super::slopes::draw_wedges;
use crate::math::{Rect, Vec2, lerp, ramp, signed_area, spots_along};
use crate::scene::{Climb, Deck, Stencil};
use crate::track::{Index, Level, Station};
use crate::ui::palette::{INK, SLATE, STEEL, WHITE};
use crate::view::paint::Paint;
use crate::view::sun::SHADOW;

/// A deck's shadow falls this many times as far as a cart's.
const THROW: f32 = 14.0;
/// In square metres.
const SMALLEST_HOLE: f32 = 10.0;
/// The shadow grows to its full length over this many metres from the top of a ramp.
const LIFTING: f32 = 6.0;
/// How much darker a ramp's foot is than its top.
const FOOT: f32 = 0.3;

/// How dark the floor is on a level under the ground.
pub fn gloom(level: Level) -> f32 {
    0.22 * f32::from(-level.min(0))
}

/// How far a deck stands clear of the floor beneath it, which it meets at the top of each ramp.
pub struct Lift {
    seams: Vec<Station>,
    index: Index,
}

impl Lift {
    pub fn of(deck: &Deck, climbs: &[Climb]) -> Lift {
        let arriving = climbs.iter().filter(|climb| climb.upper == deck.level).map(Climb::middle);
        let seams = Vec::from_iter(arriving);
        let reach = |seam: &Station| Rect::around([seam.position]).grown(seam.half_width + LIFTING);
        Lift { index: Index::of(seams.iter().map(reach)), seams }
    }

    /// From 0 to 1.
    pub fn at(&self, point: Vec2) -> f32 {
        let near = self.index.within(Rect::around([point])).into_iter();
        near.map(|seam| ramp(self.seams[seam].overhang(point), 0.5, LIFTING)).fold(1.0, f32::min)
    }
}

/// The part of a deck's shadow that the deck itself does not hide.
pub struct DeckShadow(Expanse);

impl DeckShadow {
    pub fn of(deck: &Deck, below: &[Deck], lift: &Lift) -> DeckShadow {
        if below.is_empty() {
            return DeckShadow(Expanse::new(&[]));
        }
        let fallen = |edge: &Vec<Vec2>| {
            let spots = spots_along(edge, 1.0).into_iter();
            Vec::from_iter(spots.map(|point| point + SHADOW * THROW * lift.at(point)))
        };
        // No light comes through the hole in the floor that a pillar makes.
        let edges = deck.floor.iter().filter(|edge| signed_area(edge).abs() > SMALLEST_HOLE);
        let mut shadow = Stencil::of(&Vec::from_iter(edges.map(fallen)));
        // A floor that is not above the ground shades only what is sunk beneath it.
        if deck.level <= 0 {
            shadow = shadow.within(&Stencil::union(below.iter().map(|it| Stencil::of(&it.floor))));
        }
        DeckShadow(Expanse::new(&shadow.without(&Stencil::of(&deck.floor)).loops()))
    }

    pub fn draw(&self, paint: &mut Paint, view: Rect) {
        self.0.fill(paint, view, INK.with_alpha(0.28));
    }
}

/// Draws the half of a ramp that is on `level`: ribbed, and lighter toward its top.
pub fn draw_ramp(paint: &mut Paint, climb: &Climb, level: Level, view: Rect) {
    let (last, middle) = (climb.stations.len() - 1, climb.middle());
    let steps = match level {
        _ if !view.grown(middle.half_width + 6.0).contains(middle.position) => return,
        _ if level == climb.lower => 0..last / 2,
        _ if level == climb.upper => last / 2..last,
        _ => return,
    };
    let across = |step: usize| climb.stations[step].edges();
    let shade = |step: usize| {
        let foot = gloom(climb.lower) + FOOT;
        let darkness = lerp(foot, gloom(climb.upper), step as f32 / last as f32);
        INK.with_alpha((darkness - gloom(level)).max(0.0))
    };
    for step in steps.clone() {
        let ([a, b], [c, d]) = (across(step), across(step + 1));
        paint.ramp([a, b, d, c], shade(step), shade(step + 1));
        let rise = [step, step + 1].map(|step| step as f32 / last as f32);
        draw_wedges(paint, [a, b], [c, d], rise);
    }
    for step in steps.start..=steps.end {
        if step == 0 || step == last {
            paint.line(&across(step), 0.3, SLATE);
            paint.line(&across(step), 0.2, STEEL);
        } else if step % 2 == 0 {
            let uphill = climb.stations[step].forward * 0.08;
            paint.line(&across(step), 0.09, INK.with_alpha(0.22));
            paint.line(&across(step).map(|end| end + uphill), 0.07, WHITE.with_alpha(0.55));
        }
    }
}
