//! Valet Parking: stop in each bay on the way round. Every cart can use every bay, once.

use super::sites::{self, Site};
use crate::math::{Vec2, vec2};
use crate::sim::{Cart, Event, TICK, World, state_fields};

const BAYS: u32 = 4;
/// A cart is parked after this many seconds in a bay below this speed, in m/s. A brake that is held
/// too long goes into reverse, so it is lenient enough to count that.
const PAUSE: f32 = 0.2;
const STOPPED: f32 = 1.1;
/// The seconds of boost that send a parked cart on its way.
const SEND_OFF: f32 = 0.8;

#[derive(Clone)]
pub struct Bays {
    pub sites: Vec<Site>,
    valets: Vec<Valet>,
}

/// One cart's parking so far.
#[derive(Clone, Default)]
struct Valet {
    has_parked: [bool; BAYS as usize],
    stopped_for: f32,
}

state_fields!(Bays: valets; except sites);
state_fields!(Valet: has_parked, stopped_for);

impl Bays {
    /// The painted bay, in metres. A cart is in it while its middle is inside the paint.
    pub const SIZE: Vec2 = vec2(3.4, 2.0);

    pub(super) fn mark_out(world: &World) -> Bays {
        Bays { sites: sites::find(BAYS, world), valets: vec![Valet::default(); world.carts.len()] }
    }

    pub fn has_parked(&self, cart: usize, bay: usize) -> bool {
        self.valets[cart].has_parked[bay]
    }

    pub fn left_for(&self, cart: usize) -> impl Iterator<Item = Site> {
        let left = (0..self.sites.len()).filter(move |&bay| !self.has_parked(cart, bay));
        left.map(|bay| self.sites[bay])
    }

    pub fn holds(site: &Site, cart: &Cart) -> bool {
        let place = site.pose.local(cart.motion.pose.position).abs();
        cart.levels.include(site.level) && place.cmplt(Bays::SIZE / 2.0).all()
    }

    pub(super) fn count_parked(
        &mut self,
        world: &mut World,
        is_working: impl Fn(usize) -> bool,
        scores: &mut [u8],
    ) {
        for (index, valet) in self.valets.iter_mut().enumerate() {
            let cart = &mut world.carts[index];
            let bay = self.sites.iter().position(|site| Bays::holds(site, cart));
            let bay = bay.filter(|&bay| !valet.has_parked[bay] && is_working(index));
            let is_stopped = bay.is_some() && cart.motion.speed() < STOPPED;
            valet.stopped_for = if is_stopped { valet.stopped_for + TICK } else { 0.0 };
            if let Some(bay) = bay.filter(|_| valet.stopped_for >= PAUSE) {
                (valet.has_parked[bay], cart.boost) = (true, SEND_OFF);
                scores[index] += 1;
                world.events.push(Event::Parked { cart: index });
            }
        }
    }
}
