//! What a racing bot adds in an odd job: it lines up with each stack of cans, and stops in each bay.

use super::line::RacingLine;
use crate::math::Vec2;
use crate::rules::job::{Bays, Job, Task};
use crate::sim::World;

/// It lines up with a site from this many metres away, and gives up one that is so far behind.
const IN_SIGHT: f64 = 20.0;
const MISSED: f64 = 1.5;
/// From this many metres, it steers at the site itself.
const FINAL_APPROACH: f64 = 8.0;
/// It counts on this much braking, in m/s², and rolls into a bay at this speed, in m/s.
const BRAKING: f32 = 8.0;
const ROLLING_IN: f32 = 2.0;

/// How to come at the next site.
#[derive(Clone, Copy)]
pub struct Approach {
    /// Metres right of the racing line.
    pub lane: f32,
    /// The spot to steer at, once it is near.
    pub target: Option<Vec2>,
    pub speed_limit: f32,
}

pub fn approach(job: &Job, cart: usize, line: &RacingLine, world: &World) -> Option<Approach> {
    let (course, distance) = (&world.track.course, job.race.distance(cart));
    let sites = job.sites_left(cart).into_iter();
    let (site, to_go) = sites
        .map(|site| (site, course.to_go(distance - MISSED, site.distance) - MISSED))
        .filter(|&(_, to_go)| (-MISSED..IN_SIGHT).contains(&to_go))
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    let (speed_limit, beyond) = match job.task {
        Task::Park(_) if to_go < 1.0 && Bays::holds(&site, &world.carts[cart]) => (0.0, 1.5),
        Task::Park(_) => {
            ((2.0 * BRAKING * (to_go as f32 - 1.0)).max(ROLLING_IN * ROLLING_IN).sqrt(), 1.0)
        }
        _ if to_go < 0.5 => return None,
        _ => (f32::MAX, 0.5),
    };
    Some(Approach {
        lane: line.lane_of(line.index_at(distance + to_go), site.pose.position),
        target: (to_go < FINAL_APPROACH).then(|| site.pose.point(Vec2::X * beyond)),
        speed_limit,
    })
}
