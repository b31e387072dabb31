//! Things to hit. They sleep until something touches them, so a resting prop costs nothing.

use std::f32::consts::TAU;

use rapier2d::prelude::{
    ColliderBuilder, PhysicsWorld, RigidBody, RigidBodyBuilder, RigidBodyHandle,
};

use super::bodies::{self, motion_of, to_rapier};
use super::helpers::local_gravity;
use super::{Event, Motion, TICK, Tuning};
use crate::math::{Pose, Vec2, direction, vec2};
use crate::track::{PropKind, Track};

const CAN_ROWS: u8 = 4;
const SCRAPS_IN_BOX: u8 = 5;
/// A change of speed within one tick that breaks a box or bursts a bottle, in m/s.
const BREAKING_JOLT: f32 = 3.0;
/// One that is worth an event.
const CLATTERING_JOLT: f32 = 1.5;
/// Ticks between looks for props that a cart has squeezed through a wall.
const SWEEP_TICKS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Can,
    Box,
    Scrap,
    Cone,
    StrayCart,
    Soda,
}

/// A thing's radius in m, mass in kg, and how fast the floor slows it in m/s².
struct Build {
    radius: f32,
    mass: f32,
    slowing: f32,
}

impl Thing {
    fn build(self) -> Build {
        let (radius, mass, slowing) = match self {
            Thing::Can => (0.13, 0.3, 7.0),
            Thing::Box => (0.35, 3.0, 12.0),
            Thing::Scrap => (0.13, 0.15, 16.0),
            Thing::Cone => (0.24, 1.5, 14.0),
            Thing::StrayCart => (0.36, 12.0, 2.5),
            Thing::Soda => (0.22, 1.5, 8.0),
        };
        Build { radius, mass, slowing }
    }

    pub fn radius(self) -> f32 {
        self.build().radius
    }

    fn collider(self) -> ColliderBuilder {
        let Build { radius, mass, .. } = self.build();
        let (shape, groups) = match self {
            Thing::StrayCart => (ColliderBuilder::capsule_x(0.32, radius), bodies::STANDING),
            Thing::Box => (ColliderBuilder::cuboid(radius, radius), bodies::LOW_PROP),
            _ => (ColliderBuilder::ball(radius), bodies::LOW_PROP),
        };
        // Without friction, debris can never jam into an arch and trap a cart.
        shape.mass(mass).friction(0.0).restitution(bodies::BOUNCE).collision_groups(groups)
    }
}

#[derive(Clone, Debug)]
pub struct Prop {
    pub thing: Thing,
    pub motion: Motion,
    pub previous_pose: Pose,
    pub(super) body: RigidBodyHandle,
}

#[derive(Clone, Default)]
pub struct Props {
    /// Indexed by each body's `user_data`, less one. A broken prop leaves a gap.
    slots: Vec<Option<Prop>>,
    /// The slots of those that moved during the last tick.
    awake: Vec<usize>,
}

impl Props {
    pub(super) fn set_out(track: &Track, physics: &mut PhysicsWorld) -> Props {
        let mut props = Props::default();
        for placed in
            track.file.props.iter().filter(|prop| track.walls.clearance(prop.at.into()) > 0.0)
        {
            let pose = Pose::new(placed.at.into(), placed.heading.unwrap_or(0.0));
            let (thing, places) = match placed.kind {
                PropKind::Cans => (Thing::Can, pyramid()),
                PropKind::Box => (Thing::Box, vec![Vec2::ZERO]),
                PropKind::Cone => (Thing::Cone, vec![Vec2::ZERO]),
                PropKind::Cart => (Thing::StrayCart, vec![Vec2::ZERO]),
                // There it waits to be picked up.
                PropKind::Soda if track.is_arena() => continue,
                PropKind::Soda => (Thing::Soda, vec![Vec2::ZERO]),
            };
            let ground = track.terrain.at(pose.position);
            let asleep = ground.velocity == Vec2::ZERO && ground.gravity == Vec2::ZERO;
            for place in places {
                let pose = Pose { position: pose.point(place), ..pose };
                props.add(
                    thing,
                    Motion { pose, velocity: Vec2::ZERO, yaw_rate: 0.0 },
                    asleep,
                    physics,
                );
            }
        }
        props
    }

    pub fn iter(&self) -> impl Iterator<Item = &Prop> {
        self.slots.iter().flatten()
    }

    pub(super) fn of_body(&self, body: &RigidBody) -> Option<&Prop> {
        self.slots.get((body.user_data as usize).checked_sub(1)?)?.as_ref()
    }

    pub(super) fn add(
        &mut self,
        thing: Thing,
        motion: Motion,
        asleep: bool,
        physics: &mut PhysicsWorld,
    ) {
        let body = RigidBodyBuilder::dynamic()
            .pose(to_rapier(motion.pose))
            .linvel(motion.velocity)
            .angvel(motion.yaw_rate)
            .angular_damping(3.0)
            .sleeping(asleep)
            .user_data(self.slots.len() as u128 + 1);
        let (body, _) = physics.insert(body, thing.collider());
        self.slots.push(Some(Prop { thing, motion, previous_pose: motion.pose, body }));
    }

    /// Catches up with a physics step: breaks what was jolted, and lets the floor act on the rest.
    pub(super) fn follow(
        &mut self,
        physics: &mut PhysicsWorld,
        track: &Track,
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
            let body = &mut physics.bodies[prop.body];
            let jolt = body.linvel().distance(prop.motion.velocity);
            prop.motion = motion_of(body);
            let position = prop.motion.pose.position;
            if jolt > BREAKING_JOLT && matches!(prop.thing, Thing::Box | Thing::Soda) {
                events.extend(self.smash(slot, physics));
            } else if tick.is_multiple_of(SWEEP_TICKS) && track.walls.clearance(position) < 0.0 {
                self.remove(slot, physics);
            } else {
                let clatter = Event::Clatter { thing: prop.thing, at: position, strength: jolt };
                events.extend((jolt > CLATTERING_JOLT).then_some(clatter));
                let ground = local_gravity::felt(track.terrain.at(position), tuning);
                let slowing = prop.thing.build().slowing * tuning.floor(ground.floor).grip;
                let pulled = prop.motion.velocity + ground.gravity * TICK;
                prop.motion.velocity = pulled.move_towards(ground.velocity, slowing * TICK);
                body.set_linvel(prop.motion.velocity, false);
            }
        }
        self.awake = awake;
    }

    fn remove(&mut self, slot: usize, physics: &mut PhysicsWorld) -> Option<Prop> {
        self.slots[slot].take().inspect(|prop| _ = physics.remove_body(prop.body))
    }

    fn smash(&mut self, slot: usize, physics: &mut PhysicsWorld) -> Option<Event> {
        let Prop { thing, motion, .. } = self.remove(slot, physics)?;
        let at = motion.pose.position;
        if thing == Thing::Soda {
            return Some(Event::Burst { at });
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
            self.add(Thing::Scrap, scrap, false, physics);
        }
        Some(Event::Smashed { at })
    }
}

/// Cans racked in a triangle, a hair apart.
fn pyramid() -> Vec<Vec2> {
    let gap = 2.0 * Thing::Can.radius() + 0.015;
    let can = |row: u8, place: u8| {
        vec2((f32::from(row) - 2.0) * 0.87, f32::from(place) - f32::from(row) / 2.0) * gap
    };
    (0..CAN_ROWS).flat_map(|row| (0..=row).map(move |place| can(row, place))).collect()
}
