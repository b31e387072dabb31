//! What the picture and the sound are told of the race.

use std::ops::Range;
use std::sync::Arc;

use crate::math::Pose;
use crate::replay::Ghost;
use crate::sim::{Bout, Event, Race, TICK, World};
use crate::track::Track;

/// Who is in a race. People start at the back of the grid.
#[derive(Clone, Copy)]
pub struct Cast {
    pub carts: usize,
    pub people: usize,
}

impl Cast {
    pub fn people(self) -> Range<usize> {
        self.carts - self.people..self.carts
    }

    /// From 0, for a cart that one of several people drives.
    pub fn seat_of(self, cart: usize) -> Option<usize> {
        cart.checked_sub(self.people().start).filter(|_| self.people > 1)
    }
}

/// The moving picture behind the HUD or the menu.
pub struct Scene<'a> {
    pub world: &'a World,
    pub track: &'a Arc<Track>,
    pub bout: Option<&'a Bout>,
    pub cast: Cast,
    /// The cart that the camera follows, and whether to mark it as the player's.
    pub followed: usize,
    pub is_player: bool,
    /// How far the present is from the previous tick (0) to the last (1).
    pub blend: f32,
    /// Its seconds in one real second: 0 in a pause.
    pub pace: f32,
    /// What happened during this frame's ticks.
    pub events: &'a [Event],
    pub ghost: Option<&'a Ghost>,
    /// Counts leaps in time, after which marks and sparks no longer belong.
    pub leaps: u32,
    /// In the Lab the player is on pole; everywhere else, last.
    pub player_on_pole: bool,
    /// The track is being dragged about, and will be another in the next frame.
    pub is_rough: bool,
}

impl Scene<'_> {
    /// The race as it stands, still.
    pub(super) fn of(race: &Race, followed: usize) -> Scene<'_> {
        Scene {
            world: &race.world,
            track: &race.track,
            bout: race.bout.as_ref(),
            cast: Cast { carts: race.racers.len(), people: 1 },
            followed,
            is_player: true,
            blend: 1.0,
            pace: 0.0,
            events: &[],
            ghost: None,
            leaps: 0,
            player_on_pole: false,
            is_rough: false,
        }
    }

    /// The ghost's pose, in step with the carts as they are drawn.
    pub fn ghost_pose(&self) -> Option<Pose> {
        Some(self.ghost?.pose(self.world.tick as f32 - 1.0 + self.blend))
    }

    /// Where to draw a cart: between its last two ticks.
    pub fn pose(&self, cart: usize) -> Pose {
        let cart = &self.world.carts[cart];
        cart.previous_pose.lerp(cart.motion.pose, self.blend)
    }

    /// The scene's own time, in seconds, for animation that stops when the game does.
    pub fn time(&self) -> f32 {
        (self.world.tick as f32 + self.blend) * TICK
    }

    /// The carts that get a marker, and are heard in full.
    pub fn marked(&self) -> Range<usize> {
        match self.cast.people {
            _ if !self.is_player => 0..0,
            1 => self.followed..self.followed + 1,
            _ => self.cast.people(),
        }
    }

    pub fn player(&self) -> Option<usize> {
        self.is_player.then_some(self.followed)
    }
}
