//! What the picture and the sound are told of the match.

use std::sync::Arc;

use super::Timing;
use super::smoothing::Offset;
use crate::controls::Controller;
use crate::math::{Pose, Rect, Vec2};
use crate::play::{Match, MatchSpec, Roster};
use crate::replay::Ghost;
use crate::rules::{Knockout, RulesState};
use crate::sim::{Event, TICK, World};
use crate::track::{Level, Track};
use crate::words::Text;

pub const FLYOVER_SECONDS: f32 = 3.2;

/// Whether a place earns cheers and confetti: it is on the podium, and not at the back.
pub fn is_celebrated(place: usize, carts: usize) -> bool {
    place == 1 || (place <= 3 && place < carts)
}

/// The moving picture behind the HUD or the menu.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    pub track: &'a Arc<Track>,
    pub rules: &'a RulesState,
    /// The rules as the server has confirmed them, if that is not how they are drawn.
    pub agreed: Option<&'a RulesState>,
    /// In an online match, how far from its true pose each cart is drawn.
    pub offsets: &'a [Offset],
    /// Whether this screen is only a cart's handle, and another shows the match.
    pub is_unseen: bool,
    pub spec: &'a MatchSpec,
    pub roster: &'a Roster,
    /// The cart that the camera follows, and whether to mark it as the player's.
    pub followed: usize,
    pub is_player: bool,
    /// How far the present is from the previous tick (0) to the last (1).
    pub blend: f32,
    /// The game seconds that pass in one real second: 0 in a pause.
    pub pace: f32,
    /// What happened during this frame's ticks.
    pub events: &'a [Event],
    pub ghost: Option<&'a Ghost>,
    /// In a cup, the cart that is nearest to the player in points.
    pub nearest_rival: Option<usize>,
    /// Counts jumps in time, as when a replay is wound, after which marks and sparks are cleared.
    pub leaps: u32,
    /// The share of the fly-over that is done, while that holds the countdown back.
    pub flyover: Option<f32>,
    /// From 0 to 1, as a photo finish slows the scene.
    pub photo_finish: f32,
    /// Whether the track is being dragged in the editor, and so will change again next frame.
    pub is_rough: bool,
    pub role: Role,
    /// With friends, what each player drives with.
    pub controllers: &'a [Controller],
    /// The gaps between the carts, if the match has been watched from its start.
    pub timing: Option<&'a Timing>,
    /// Words that are painted on the floor.
    pub signs: &'a [(Text, Vec2)],
}

/// What the scene is being shown for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Something to look at behind a menu.
    Backdrop,
    Match {
        is_paused: bool,
    },
    Replay,
    Lab,
    /// The editor's view, which shows this floor over the whole screen.
    Plan(Rect),
}

impl Scene<'_> {
    /// A still scene of the match as it is now.
    pub fn of(game: &Match, followed: usize) -> Scene<'_> {
        Scene {
            world: &game.world,
            track: &game.world.track,
            rules: &game.rules,
            agreed: None,
            offsets: &[],
            is_unseen: false,
            spec: &game.spec,
            roster: &game.spec.roster,
            followed,
            is_player: true,
            blend: 1.0,
            pace: 0.0,
            events: &[],
            ghost: None,
            nearest_rival: None,
            leaps: 0,
            flyover: None,
            photo_finish: 0.0,
            is_rough: false,
            role: Role::Backdrop,
            controllers: &[],
            timing: None,
            signs: &[],
        }
    }

    /// The ghost's pose, in step with the carts as they are drawn.
    pub fn ghost_pose(&self) -> Option<Pose> {
        Some(self.ghost?.pose(self.ghost_ticks()))
    }

    pub fn ghost_level(&self) -> Option<Level> {
        Some(self.ghost?.level(self.ghost_ticks()))
    }

    fn ghost_ticks(&self) -> f32 {
        self.world.tick as f32 - self.world.start_tick as f32 - 1.0 + self.blend
    }

    /// Where to draw a cart: between its last two ticks.
    pub fn pose(&self, cart: usize) -> Pose {
        let state = &self.world.carts[cart];
        let pose = state.previous_pose.lerp(state.motion.pose, self.blend);
        self.offsets.get(cart).map_or(pose, |offset| offset.apply(pose))
    }

    /// Where to draw the middle of Left Behind's ring, which goes with the leader.
    pub fn ring_centre(&self, knockout: &Knockout) -> Vec2 {
        let shift = self.offsets.get(knockout.leader()).map_or(Vec2::ZERO, |offset| offset.shift);
        knockout.ring.previous_centre.lerp(knockout.ring.centre, self.blend) + shift
    }

    /// The scene to take laps, places and results from. They must never be taken back.
    pub fn for_announcing(self) -> Self {
        Scene { rules: self.agreed.unwrap_or(self.rules), ..self }
    }

    /// The scene's own time, in seconds, for animation that stops when the game does.
    pub fn time(&self) -> f32 {
        (self.world.tick as f32 + self.blend) * TICK
    }

    /// The same, but running through the fly-over too, so that the place is alive in it.
    /// It never outruns the clock, or a replay at four times the speed would make lights strobe.
    pub fn ambient_time(&self) -> f32 {
        self.time() / self.pace.max(1.0)
            + self.flyover.map_or(0.0, |share| (share - 1.0) * FLYOVER_SECONDS)
    }

    /// The carts that get a marker, and are heard in full.
    pub fn marked(&self) -> Vec<usize> {
        match self.roster.players() {
            _ if !self.is_player => Vec::new(),
            players if players.len() > 1 => players,
            _ => vec![self.followed],
        }
    }

    /// Whether one camera holds several carts, as in Left Behind, or with friends on an open floor.
    pub fn is_shared(&self) -> bool {
        let is_open_floor = self.track.road().is_none();
        self.knockout().is_some() || (is_open_floor && !self.controllers.is_empty())
    }

    /// Whether each friend has a view of their own.
    pub fn is_split(&self) -> bool {
        !self.controllers.is_empty() && !self.is_shared() && self.flyover.is_none()
    }

    /// Whether friends are all looking at one view, which must then say nothing as if to just one.
    pub fn is_for_everyone(&self) -> bool {
        !self.controllers.is_empty() && !self.is_split()
    }

    /// The cart that this view treats as its viewer's own. A view for everyone has none.
    pub fn own_cart(&self) -> Option<usize> {
        (!self.is_for_everyone()).then_some(self.followed)
    }

    pub fn knockout(&self) -> Option<&Knockout> {
        if let RulesState::Knockout(knockout) = self.rules { Some(knockout) } else { None }
    }

    /// The carts whose drivers are looking at this view.
    pub fn viewers(&self) -> Vec<usize> {
        if self.is_shared() { self.marked() } else { Vec::from_iter(self.player()) }
    }

    pub fn player(&self) -> Option<usize> {
        self.is_player.then_some(self.followed)
    }
}
