//! The kinds of prop, and each one's body.

use rapier2d::prelude::ColliderBuilder;

use super::layers::Layer;
use super::{BOUNCE, Checksum, State};
use crate::track::Level;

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

    /// How fast plain floor slows it, in m/s².
    pub(super) fn slowing(self) -> f32 {
        self.build().slowing
    }

    pub fn radius(self) -> f32 {
        self.build().radius
    }

    pub(super) fn layer(self) -> Layer {
        if self == Thing::StrayCart { Layer::TallProps } else { Layer::LowProps }
    }

    pub(super) fn collider(self, level: Level) -> ColliderBuilder {
        let Build { radius, mass, .. } = self.build();
        let shape = match self {
            Thing::StrayCart => ColliderBuilder::capsule_x(0.32, radius),
            Thing::Box => ColliderBuilder::cuboid(radius, radius),
            _ => ColliderBuilder::ball(radius),
        };
        // Without friction, debris can never jam into an arch and trap a cart.
        shape
            .mass(mass)
            .friction(0.0)
            .restitution(BOUNCE)
            .collision_groups(self.layer().groups(level))
    }
}

impl State for Thing {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&(*self as u8));
    }
}
