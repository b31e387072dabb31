//! Can Bowling: knock down the stacks along the road. Each can counts for the nearest cart.

use super::sites::{self, Site};
use crate::math::Vec2;
use crate::sim::{World, state_fields};
use crate::track::PropKind;

const STACKS: u32 = 8;
/// A can is down once it is this far from where it stood, in metres.
const KNOCKED: f32 = 0.3;

#[derive(Clone)]
pub struct Cans {
    stacks: Vec<Site>,
    cans: Vec<Can>,
}

#[derive(Clone)]
struct Can {
    stack: usize,
    /// Its number among the world's props.
    prop: usize,
    stood_at: Vec2,
    is_down: bool,
}

state_fields!(Cans: cans; except stacks);
state_fields!(Can: is_down; except stack, prop, stood_at);

impl Cans {
    pub(super) fn set_out(world: &mut World) -> Cans {
        // The track's own cans would look like targets.
        world.set_out_props(|kind| kind != PropKind::Cans);
        let (stacks, mut cans) = (sites::find(STACKS, world), Vec::new());
        for (stack, site) in stacks.iter().enumerate() {
            let props = world.stack_cans(site.pose, site.level);
            cans.extend(props.filter_map(|prop| {
                let stood_at = world.props.get(prop)?.motion.pose.position;
                Some(Can { stack, prop, stood_at, is_down: false })
            }));
        }
        Cans { stacks, cans }
    }

    pub fn count(&self) -> usize {
        self.cans.len()
    }

    /// The stacks in which any can still stands.
    pub fn standing(&self) -> impl Iterator<Item = Site> {
        let stands = |stack: usize| self.cans.iter().any(|can| can.stack == stack && !can.is_down);
        (0..self.stacks.len()).filter(move |&stack| stands(stack)).map(|stack| self.stacks[stack])
    }

    pub(super) fn count_fallen(
        &mut self,
        world: &World,
        is_working: impl Fn(usize) -> bool,
        scores: &mut [u8],
    ) {
        for can in self.cans.iter_mut().filter(|can| !can.is_down) {
            let prop = world.props.get(can.prop);
            can.is_down =
                prop.is_none_or(|prop| prop.motion.pose.position.distance(can.stood_at) > KNOCKED);
            if can.is_down {
                let gap =
                    |cart: &usize| world.carts[*cart].motion.pose.position.distance(can.stood_at);
                let nearest = (0..scores.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
                nearest
                    .into_iter()
                    .filter(|&cart| is_working(cart))
                    .for_each(|cart| scores[cart] += 1);
            }
        }
    }
}
