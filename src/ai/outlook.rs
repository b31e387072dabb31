//! The road just ahead of a bot, laid out straight: so far along its line, and so far to the right.

use super::line::{Aim, RacingLine};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::sim::{Cart, Motion, Thing, World};
use crate::track::{Level, Timetable};

/// Metres between the spots that it looks at.
pub const STEP: f32 = 1.5;
/// It looks this far, in metres, plus as far as it goes in so many seconds.
const SIGHT: (f32, f32) = (4.0, 1.0);

pub struct Outlook<'a> {
    pub spots: Vec<Aim<'a>>,
    pub bounds: Rect,
    /// At each spot, the leftmost and rightmost lanes that the walls allow.
    verges: Vec<(f32, f32)>,
}

/// Something to steer round.
pub struct Obstacle {
    /// From the bot's nose to its tail, in metres; negative alongside.
    pub gap: f32,
    /// Metres right of the line, and how near to that the bot's own middle may come.
    pub lane: f32,
    pub clearance: f32,
    /// Along the line, in m/s.
    pub speed: f32,
    pub kind: ObstacleKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ObstacleKind {
    Cart,
    Prop(Thing),
    /// It is given where it will be when the bot gets there, as if it stood still.
    Mover,
}

impl Outlook<'_> {
    pub fn along<'a>(line: &'a RacingLine, node: i64, own: &Motion) -> Outlook<'a> {
        let steps = ((SIGHT.0 + SIGHT.1 * own.speed().min(16.0)) / STEP) as u32;
        let spots = Vec::from_iter(
            (0..=steps).map(|step| line.ahead(node, own.pose.position, step as f32 * STEP)),
        );
        let verges =
            Vec::from_iter(spots.iter().map(|spot| spot.node.lanes(spot.position, spot.forward)));
        Outlook {
            verges,
            bounds: Rect::around(spots.iter().map(|spot| spot.position)).grown(4.5),
            spots,
        }
    }

    /// A point as (along the line, right of it), and the line's direction there.
    pub fn locate(&self, point: Vec2) -> (Vec2, Vec2) {
        let step = self.step_near(point);
        let Aim { position, forward, .. } = self.spots[step];
        (Pose { position, forward }.local(point) + vec2(step as f32 * STEP, 0.0), forward)
    }

    fn step_near(&self, point: Vec2) -> usize {
        let distance = |step: &usize| self.spots[*step].position.distance_squared(point);
        (0..self.spots.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Whether something on `level` is in view, and not over or under the road.
    pub fn sees(&self, level: Level, point: Vec2) -> bool {
        let is_flat = || self.spots.iter().all(|spot| spot.node.level == level);
        self.bounds.contains(point)
            && (is_flat() || self.spots[self.step_near(point)].node.level == level)
    }

    /// Where a bot going at `speed` would draw level with a mover, if it would.
    fn meeting(&self, mover: &Timetable, speed: f32, time: f64) -> Option<Obstacle> {
        self.spots.iter().enumerate().filter(|(_, spot)| spot.node.level == mover.level).find_map(
            |(step, spot)| {
                let (ahead, frame) =
                    (step as f32 * STEP, Pose { position: spot.position, forward: spot.forward });
                let moment = mover.at(time + f64::from(ahead / speed.max(3.0)));
                let (place, reach) = (
                    frame.local(moment.pose.position),
                    Cart::HALF_LENGTH + moment.extent(frame.forward),
                );
                // It goes on crossing while the bot passes, so it counts as wider, toward where it is heading.
                let drift = 0.2 * moment.velocity.dot(frame.right());
                (place.x.abs() < reach + STEP / 2.0 && place.y.abs() < 8.0).then(|| Obstacle {
                    gap: ahead + place.x - reach,
                    lane: place.y + drift,
                    clearance: Cart::HALF_WIDTH + moment.extent(frame.right()) + drift.abs(),
                    speed: 0.0,
                    kind: ObstacleKind::Mover,
                })
            },
        )
    }

    /// The nearest that the walls allow to `lane`, `ahead` metres on.
    pub fn reachable(&self, lane: f32, ahead: f32) -> f32 {
        let (left, right) =
            self.verges[usize::from((ahead / STEP + 0.5) as u8).min(self.spots.len() - 1)];
        lane.clamp(left, right)
    }

    /// Other carts, movers, and the props that are heavy enough to matter.
    pub fn obstacles(&self, own: usize, world: &World) -> Vec<Obstacle> {
        let carts = world.carts.iter().enumerate().filter(|(index, cart)| {
            *index != own
                && !cart.is_out_of_the_way
                && self.sees(cart.levels.own, cart.motion.pose.position)
        });
        let carts = carts.map(|(_, cart)| {
            (cart.motion, vec2(cart.half_length, Cart::HALF_WIDTH), ObstacleKind::Cart)
        });
        let props = world.props_near(self.bounds).filter(|prop| {
            !matches!(prop.thing, Thing::Can | Thing::Scrap)
                && self.sees(prop.level, prop.motion.pose.position)
        });
        let props = props.map(|prop| {
            (prop.motion, Vec2::splat(prop.thing.radius() * 1.4), ObstacleKind::Prop(prop.thing))
        });
        let mut obstacles =
            Vec::from_iter(carts.chain(props).filter_map(|(motion, half_size, kind)| {
                let (place, forward) = self.locate(motion.pose.position);
                let reach = world.carts[own].half_length + half_size.x;
                (place.x > -0.8 * reach).then(|| Obstacle {
                    gap: place.x - reach,
                    lane: place.y,
                    clearance: Cart::HALF_WIDTH + half_size.y,
                    speed: motion.velocity.dot(forward),
                    kind,
                })
            }));
        let movers = world.fixtures.movers_near(&world.track).filter(|(_, moment)| {
            self.bounds.grown(2.0 * moment.velocity.length()).contains(moment.pose.position)
        });
        obstacles.extend(movers.filter_map(|(mover, _)| {
            self.meeting(mover, world.carts[own].motion.speed(), world.time())
        }));
        // Their costs are added up, and a sum of floats depends on its order.
        obstacles.sort_by(|a, b| a.gap.total_cmp(&b.gap).then(a.lane.total_cmp(&b.lane)));
        obstacles
    }
}
