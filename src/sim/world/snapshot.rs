//! Copies and checksums of the whole world.

use super::World;
use crate::math::vec2;
use crate::sim::bodies::{self, motion_of};
use crate::sim::{Checksum, Motion, State};

impl World {
    /// A hash of where every body is and how it moves. Physics 1 has this for its checksum.
    pub fn hash_of_bodies(&self) -> u64 {
        let mut checksum = Checksum::default();
        checksum.add(&self.tick);
        for (_, body) in self.physics.bodies.iter() {
            let Motion { pose, velocity, yaw_rate } = motion_of(body);
            checksum.add(&pose).add(&velocity).add(&vec2(yaw_rate, 0.0));
        }
        checksum.finish()
    }
}

impl State for World {
    fn add_to(&self, checksum: &mut Checksum) {
        // The skipped fields are fixed by the match's spec, or only report on the last tick.
        let World {
            carts,
            props,
            groceries,
            fixtures,
            tick,
            start_tick,
            random,
            physics,
            track: _,
            events: _,
            tuning: _,
            tunings: _,
            walls: _,
            cart_bodies: _,
        } = self;
        checksum
            .add(carts)
            .add(props)
            .add(groceries)
            .add(fixtures)
            .add(tick)
            .add(start_tick)
            .add(&random.get_seed());
        for (_, body) in physics.bodies.iter() {
            checksum.add(&motion_of(body)).add(&body.activation().time_since_can_sleep);
        }
        // Rapier starts each step from the last one's impulses.
        for pair in
            physics.narrow_phase.contact_pairs().filter(|pair| pair.has_any_active_contact())
        {
            checksum.add(&pair.total_impulse());
        }
    }
}

impl Clone for World {
    fn clone(&self) -> World {
        World {
            carts: self.carts.clone(),
            props: self.props.clone(),
            groceries: self.groceries.clone(),
            fixtures: self.fixtures.clone(),
            walls: self.walls.clone(),
            events: self.events.clone(),
            random: self.random.clone(),
            tuning: self.tuning.clone(),
            tunings: self.tunings.clone(),
            track: self.track.clone(),
            physics: bodies::copy(&self.physics),
            cart_bodies: self.cart_bodies.clone(),
            ..*self
        }
    }
}
