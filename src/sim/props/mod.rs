//! Things to hit.
//!
//! Rapier looks at every pair of neighbouring bodies on every tick, asleep or not, and a stack of
//! cans has dozens. So a prop at rest has no body at all until something that moves comes near.

mod dormant;

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::ops::Range;

use rapier2d::prelude::{Aabb, PhysicsWorld, QueryFilter, RigidBodyBuilder, RigidBodyHandle};

use super::bodies::{motion_of, to_rapier};
use super::helpers::local_gravity;
use super::{Cart, Event, Motion, PhysicsVersion, TICK, Thing, Tuning, state_fields};
use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::track::{Lap, Level, PropKind, Surface, Track};
use dormant::{Dormant, square_of, squares_in};

const CAN_ROWS: u8 = 4;
const SCRAPS_IN_BOX: u8 = 5;
/// A change of speed within one tick that breaks a box or bursts a bottle, in m/s.
const BREAKING_JOLT: f32 = 3.0;
/// The smallest change of speed that raises a `Clatter` event, in m/s.
const CLATTERING_JOLT: f32 = 1.5;
/// Ticks between looks for props that a cart has squeezed through a wall, or into a pit.
const SWEEP_TICKS: u32 = 16;
/// Every so many ticks, the props within so many metres of anything that moves are given bodies.
const WAKE_TICKS: u32 = 4;
const WAKE_REACH: f32 = 2.5;
/// Every so many ticks, props that are at rest and out of reach lose their bodies again.
const RETIRE_TICKS: u32 = 16 * WAKE_TICKS;

#[derive(Clone, Debug)]
pub struct Prop {
    pub thing: Thing,
    pub motion: Motion,
    pub previous_pose: Pose,
    pub level: Level,
    /// `None` while it is dormant.
    body: Option<RigidBodyHandle>,
}

state_fields!(Prop: thing, motion, previous_pose, level; except body);

#[derive(Clone, Default)]
pub struct Props {
    /// The props, indexed by each body's `user_data` less one. A broken prop leaves a gap.
    slots: Vec<Option<Prop>>,
    /// The slots of the props that moved during the last tick.
    awake: Vec<usize>,
    dormant: Dormant,
}

state_fields!(Props: slots, awake; except dormant);

impl Props {
    /// Sets out those of the track's props that are `wanted`.
    pub(super) fn set_out(
        track: &Track,
        wanted: fn(PropKind) -> bool,
        version: PhysicsVersion,
        physics: &mut PhysicsWorld,
    ) -> Props {
        let mut props = Props::default();
        let placed = track.file.props.iter().filter(|prop| wanted(prop.kind));
        let placed = placed.map(|prop| (prop, track.on(track.level_of(prop))));
        for (placed, storey) in
            placed.filter(|(prop, storey)| storey.safe_floor().clearance(prop.at.into()) > 0.0)
        {
            let pose = Pose::new(placed.at.into(), placed.heading.unwrap_or(0.0));
            let (thing, places) = match placed.kind {
                PropKind::Cans => (Thing::Can, pyramid()),
                PropKind::Box => (Thing::Box, vec![Vec2::ZERO]),
                PropKind::Cone => (Thing::Cone, vec![Vec2::ZERO]),
                PropKind::Cart => (Thing::StrayCart, vec![Vec2::ZERO]),
                PropKind::Soda => (Thing::Soda, vec![Vec2::ZERO]),
            };
            let ground = storey.terrain.at(pose.position);
            let asleep = ground.velocity == Vec2::ZERO && ground.gravity == Vec2::ZERO;
            for place in places {
                let pose = Pose { position: pose.point(place), ..pose };
                let slot = props.list(
                    thing,
                    Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 },
                    storey.level,
                );
                if asleep && can_lie_dormant(version) {
                    props.dormant.add(slot, pose.position);
                } else {
                    props.give_body(slot, asleep, physics);
                }
            }
        }
        props
    }

    pub(super) fn stack_cans(&mut self, stack: Pose, level: Level) -> Range<usize> {
        let first = self.slots.len();
        for place in pyramid() {
            let pose = Pose { position: stack.point(place), ..stack };
            let slot =
                self.list(Thing::Can, Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 }, level);
            self.dormant.add(slot, pose.position);
        }
        first..self.slots.len()
    }

    /// `None` once the prop is broken or lost.
    pub fn get(&self, slot: usize) -> Option<&Prop> {
        self.slots[slot].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Prop> {
        self.slots.iter().flatten()
    }

    /// The props in or near `area`, in no particular order.
    pub(super) fn near(&self, area: Rect, physics: &PhysicsWorld) -> impl Iterator<Item = &Prop> {
        let found = physics
            .intersect_aabb_conservative(Aabb::new(area.min, area.max), QueryFilter::default());
        let with_bodies = found.filter_map(|(_, collider)| {
            (physics.bodies[collider.parent()?].user_data as usize).checked_sub(1)
        });
        with_bodies.chain(self.dormant.near(area)).filter_map(|slot| self.slots[slot].as_ref())
    }

    /// Each prop that has a body, after that body.
    pub(super) fn bodies(&self) -> impl Iterator<Item = (RigidBodyHandle, &Prop)> {
        self.iter().filter_map(|prop| Some((prop.body?, prop)))
    }

    /// Gives each prop in `area` the velocity, if any, that `push` has for its position and radius.
    pub(super) fn push_within(
        &mut self,
        area: Rect,
        level: Level,
        physics: &mut PhysicsWorld,
        push: impl Fn(Vec2, f32) -> Option<Vec2>,
    ) {
        if self.slots.is_empty() {
            return;
        }
        self.give_bodies_within(area, physics);
        let near = self.near(area, physics).filter(|prop| prop.level == level);
        let pushes = Vec::from_iter(near.filter_map(|prop| {
            Some((prop.body?, push(prop.motion.pose.position, prop.thing.radius())?))
        }));
        pushes
            .into_iter()
            .for_each(|(body, velocity)| physics.bodies[body].set_linvel(velocity, true));
    }

    /// Adds a prop that is moving.
    pub(super) fn add(
        &mut self,
        thing: Thing,
        motion: Motion,
        level: Level,
        physics: &mut PhysicsWorld,
    ) {
        let slot = self.list(thing, motion, level);
        self.give_body(slot, false, physics);
    }

    fn list(&mut self, thing: Thing, motion: Motion, level: Level) -> usize {
        self.slots.push(Some(Prop {
            thing,
            motion,
            previous_pose: motion.pose,
            level,
            body: None,
        }));
        self.slots.len() - 1
    }

    fn give_body(&mut self, slot: usize, asleep: bool, physics: &mut PhysicsWorld) {
        let Some(prop) = &mut self.slots[slot] else { return };
        let body = RigidBodyBuilder::dynamic()
            .pose(to_rapier(prop.motion.pose))
            .linvel(prop.motion.velocity)
            .angvel(prop.motion.yaw_rate)
            .angular_damping(3.0)
            .sleeping(asleep)
            .user_data(slot as u128 + 1);
        prop.body = Some(physics.insert(body, prop.thing.collider(prop.level)).0);
    }

    pub(super) fn give_bodies_within(&mut self, area: Rect, physics: &mut PhysicsWorld) {
        self.dormant.take(area).into_iter().for_each(|slot| self.give_body(slot, true, physics));
    }

    /// Before a physics step, sees that the props which could be touched soon have bodies.
    pub(super) fn prepare(
        &mut self,
        carts: &[Cart],
        tick: u32,
        version: PhysicsVersion,
        physics: &mut PhysicsWorld,
    ) {
        let wakes = tick % WAKE_TICKS == 1 && !self.dormant.is_empty();
        let retires = tick % RETIRE_TICKS == 1 && can_lie_dormant(version);
        if !wakes && !retires {
            return;
        }
        let moving = self.awake.iter().filter_map(|&slot| Some(&self.slots[slot].as_ref()?.motion));
        let reaches =
            Vec::from_iter(carts.iter().map(|cart| &cart.motion).chain(moving).map(reach_of));
        reaches.iter().for_each(|&area| self.give_bodies_within(area, physics));
        if retires {
            self.retire_beyond(&reaches, physics);
        }
    }

    fn retire_beyond(&mut self, reaches: &[Rect], physics: &mut PhysicsWorld) {
        let busy = BTreeSet::from_iter(reaches.iter().copied().flat_map(squares_in));
        let idle = physics.bodies.iter().filter(|(_, body)| {
            body.is_sleeping() && !busy.contains(&square_of(body.translation()))
        });
        for slot in
            Vec::from_iter(idle.filter_map(|(_, body)| (body.user_data as usize).checked_sub(1)))
        {
            let Some(prop) = &mut self.slots[slot] else { continue };
            prop.body.take().map(|body| physics.remove_body(body));
            (prop.motion.velocity, prop.motion.yaw_rate) = (Vec2::ZERO, 0.0);
            self.dormant.add(slot, prop.motion.pose.position);
        }
    }

    /// Catches up with a physics step: breaks what was jolted, and lets the floor act on the rest.
    pub(super) fn follow(
        &mut self,
        physics: &mut PhysicsWorld,
        track: &Track,
        lap: Lap,
        tuning: &Tuning,
        tick: u32,
        events: &mut Vec<Event>,
    ) {
        let mut awake = std::mem::take(&mut self.awake);
        for &slot in &awake {
            self.slots[slot].iter_mut().for_each(|prop| prop.previous_pose = prop.motion.pose);
        }
        awake.clear();
        awake.extend(
            physics
                .active_bodies()
                .filter_map(|(_, body)| (body.user_data as usize).checked_sub(1)),
        );
        awake.sort_unstable();

        for &slot in &awake {
            let Some(prop) = &mut self.slots[slot] else { continue };
            let Some(body) = prop.body.map(|body| &mut physics.bodies[body]) else { continue };
            let jolt = body.linvel().distance(prop.motion.velocity);
            prop.motion = motion_of(body);
            let position = prop.motion.pose.position;
            let storey = track.on(track.inclines.follow(prop.level, position).own);
            if storey.level != prop.level {
                prop.level = storey.level;
                physics.colliders[body.colliders()[0]]
                    .set_collision_groups(prop.thing.layer().groups(prop.level));
            }
            if jolt > BREAKING_JOLT && matches!(prop.thing, Thing::Box | Thing::Soda) {
                events.extend(self.smash(slot, physics));
            } else if tick.is_multiple_of(SWEEP_TICKS)
                && storey.safe_floor().clearance(position) < 0.0
            {
                self.remove(slot, physics);
            } else {
                let clatter = Event::Clatter { thing: prop.thing, at: position, strength: jolt };
                events.extend((jolt > CLATTERING_JOLT).then_some(clatter));
                let ground = local_gravity::felt(
                    Surface { terrain: &storey.terrain, lap }.at(position),
                    tuning,
                );
                let slowing = prop.thing.slowing() * tuning.floor(ground.floor).grip;
                let pulled = prop.motion.velocity + ground.gravity * TICK;
                prop.motion.velocity = pulled.move_towards(ground.velocity, slowing * TICK);
                body.set_linvel(prop.motion.velocity, false);
            }
        }
        self.awake = awake;
    }

    fn remove(&mut self, slot: usize, physics: &mut PhysicsWorld) -> Option<Prop> {
        self.slots[slot].take().inspect(|prop| _ = prop.body.map(|body| physics.remove_body(body)))
    }

    fn smash(&mut self, slot: usize, physics: &mut PhysicsWorld) -> Option<Event> {
        let Prop { thing, motion, level, .. } = self.remove(slot, physics)?;
        let at = motion.pose.position;
        if thing == Thing::Soda {
            return Some(Event::Burst { at, level });
        }
        for piece in 0..SCRAPS_IN_BOX {
            let outward = motion
                .pose
                .forward
                .rotate(direction(TAU * f32::from(piece) / f32::from(SCRAPS_IN_BOX)));
            let pose = Pose { position: at + outward * 0.23, forward: outward };
            let scrap = Motion {
                pose,
                velocity: motion.velocity * 0.7 + outward * 4.0,
                yaw_rate: outward.y * 20.0,
            };
            self.add(Thing::Scrap, scrap, level, physics);
        }
        Some(Event::Smashed { at })
    }
}

/// Whether props may be left without bodies. Not in physics 1, where every prop has one from the
/// start, because the order of bodies changes the results' last bits.
fn can_lie_dormant(version: PhysicsVersion) -> bool {
    version != PhysicsVersion::V1
}

/// The area in which something that moves might touch a prop before the next look.
fn reach_of(motion: &Motion) -> Rect {
    Rect::around([motion.pose.position])
        .grown(WAKE_REACH + motion.speed() * WAKE_TICKS as f32 * TICK)
}

/// Cans racked in a triangle, a hair apart.
fn pyramid() -> Vec<Vec2> {
    let gap = 2.0 * Thing::Can.radius() + 0.015;
    let can = |row: u8, place: u8| {
        vec2((f32::from(row) - 2.0) * 0.87, f32::from(place) - f32::from(row) / 2.0) * gap
    };
    (0..CAN_ROWS).flat_map(|row| (0..=row).map(move |place| can(row, place))).collect()
}
