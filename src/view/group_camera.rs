//! The camera that several people share. It zooms to hold them all, and never turns.

use super::camera::{Framing, Shot};
use crate::math::{Rect, Vec2, ease};
use crate::scene::Scene;

/// The floor that it tries to show round each cart, and the least that it does, in metres.
const ROOM: f32 = 6.5;
const LEAST_ROOM: f32 = 2.0;
/// It allows for where each cart will be in this many seconds.
const LOOK_AHEAD: f32 = 0.5;
/// It shows no more than this many metres past the outermost walls, unless the screen's shape makes it.
const PAST_WALLS: f32 = 1.5;
/// In Left Behind: the least radius that it shows, and how far it leads the ring, in metres.
const SMALLEST_RING: f32 = 7.5;
const RING_LEAD: f32 = 4.0;
/// Time constants, in seconds. An edge gives way quickly and comes back slowly, so the view does not pump.
const OPENING: f32 = 0.3;
const CLOSING: f32 = 1.3;

/// On an open floor it comes no closer than this many times one person's view.
const CLOSEST: f32 = 1.15;

pub struct GroupCamera {
    /// The floor that it holds, from the point that it is tied to.
    held: Rect,
    /// The part of the screen that it holds that in, as shares. It glides when the HUD changes.
    clear: Rect,
}

impl GroupCamera {
    pub fn on(scene: &Scene, framing: Framing) -> GroupCamera {
        GroupCamera { held: wanted(scene).1, clear: framing.clear }
    }

    pub fn follow(&mut self, scene: &Scene, framing: Framing, seconds: f32) -> Shot {
        let (anchor, wanted, needed) = wanted(scene);
        let share = |opens| {
            Vec2::select(
                opens,
                Vec2::splat(ease(seconds, OPENING)),
                Vec2::splat(ease(seconds, CLOSING)),
            )
        };
        let Rect { min, max } = self.held;
        self.held = Rect {
            min: (min + (wanted.min - min) * share(wanted.min.cmplt(min))).min(needed.min),
            max: (max + (wanted.max - max) * share(wanted.max.cmpgt(max))).max(needed.max),
        };
        let glide = |from: Vec2, to: Vec2| from.lerp(to, ease(seconds, OPENING));
        let (Rect { min, max }, held) = (self.clear, self.held);
        self.clear =
            Rect { min: glide(min, framing.clear.min), max: glide(max, framing.clear.max) };
        let room = framing.size * self.clear.size().max(Vec2::splat(0.2));
        let closest = if scene.knockout().is_some() { 1.0 } else { CLOSEST };
        let size = framing.size * (held.size() / room).max_element().max(closest);
        Shot {
            centre: anchor + held.centre() + size * (0.5 - self.clear.centre()),
            size,
            turn: 0.0,
        }
    }
}

/// The point that the camera is tied to, and from there the floor that it would like and must have.
fn wanted(scene: &Scene) -> (Vec2, Rect, Rect) {
    let velocity = |cart: usize| scene.world.carts[cart].motion.velocity;
    if let Some(knockout) = scene.knockout() {
        let (ring, around) =
            (knockout.ring, |radius: f32| Rect::around([Vec2::ZERO]).grown(radius));
        let lead = (velocity(knockout.leader()) * LOOK_AHEAD).clamp_length_max(RING_LEAD);
        let wanted = around(ring.radius.max(SMALLEST_RING) + RING_LEAD / 2.0).moved(lead / 2.0);
        let sights = knockout.contenders.iter().filter_map(|it| it.dropper?.sight);
        let sights =
            sights.flat_map(|(at, _)| around(LEAST_ROOM).moved(at - ring.centre).corners());
        let wanted = Rect::around(sights.chain(wanted.corners()));
        return (scene.ring_centre(knockout), wanted, around(ring.radius));
    }
    let mut carts = scene.marked();
    // Someone who has paid and is only watching must not stretch the view.
    if carts.iter().any(|&cart| scene.rules.done_since(cart).is_none()) {
        carts.retain(|&cart| scene.rules.done_since(cart).is_none());
    }
    let at = |seconds: f32| {
        carts.iter().map(move |&cart| scene.pose(cart).position + velocity(cart) * seconds)
    };
    let (room, floor) = (
        Rect::around(at(0.0).chain(at(LOOK_AHEAD))).grown(ROOM),
        scene.track.bounds.grown(PAST_WALLS),
    );
    let wanted = Rect { min: room.min.max(floor.min), max: room.max.min(floor.max) };
    (Vec2::ZERO, wanted, Rect::around(at(0.0)).grown(LEAST_ROOM))
}
