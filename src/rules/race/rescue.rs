//! Where a reset puts a cart in a race: on a free spot that it can drive away from, facing the
//! right way. The spot is ahead of the cart only once a reset has failed and the cart has lost more
//! time than a crawl there would take, so no number of resets is a shortcut.

use super::progress::Progress;
use crate::math::Pose;
use crate::rules::rescue::{Attempts, is_free};
use crate::sim::{CartInput, PhysicsVersion, World, estimate, state_fields};
use crate::track::{Place, Surface};

/// Shares of the usable room to try, the middle first.
const LANES: [f32; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
const STEP_BACK: f64 = 0.5;
/// How far back to look for a spot with enough of a run-up, in metres.
const LONGEST_RUN_UP: f64 = 60.0;
/// The run-up should be enough with push to spare, since the driver must steer too; or else flat out.
const THROTTLES: [f32; 2] = [0.75, 1.0];
/// A cart is out of its trouble once it is this far past it, in metres.
const CLEAR_OF_TROUBLE: f64 = 10.0;
/// How far behind the trouble a cart goes, after none, one or more spots have failed, in metres.
const SETBACKS: [f64; 5] = [0.0, 4.0, 10.0, 20.0, 35.0];
/// After this many failures on a route, the cart is put back on the main path.
const FAILURES_ON_ROUTE: usize = 2;
/// It goes this far before the fork, to have room to miss it, in metres.
const BEFORE_FORK: f64 = 6.0;
/// A cart is carried no farther than this speed would have taken it while it was stuck, in m/s.
const CARRYING_SPEED: f64 = 1.0;
/// It is set down where this little throttle gets it away, so that a timid driver is free too.
const TIMID_THROTTLE: f32 = 0.5;
/// It is set down at least this far before the line, in metres.
const BEFORE_LINE: f64 = 1.0;

/// A cart that has fallen is put past the pit if that is within this many metres. At speed it would
/// have gone as far in the time that the fall took, so a fall is no shortcut.
const LONGEST_PIT: f64 = 12.0;
/// The metres that a cart needs before a jump's ramp, from rest.
const JUMP_RUN_UP: f64 = 16.0;

/// The lap that a cart is on. A carry stays within it, or the next could be a false record.
#[derive(Clone, Copy)]
pub struct CurrentLap {
    /// The race time at which it began.
    pub began: f64,
    /// The distance at which it ends.
    pub line: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Rescuer {
    /// The farthest distance from which the cart has been reset, in its present trouble.
    trouble: Option<f64>,
    attempts: Attempts,
    /// The farthest that the cart has been, to within a metre, and the race time of that.
    farthest: Option<f64>,
    last_headway: f64,
    /// Its last headway before the first reset of its present trouble.
    stuck_since: f64,
}

state_fields!(Rescuer: trouble, attempts, farthest, last_headway, stuck_since);

impl Rescuer {
    pub fn note(&mut self, input: CartInput, distance: f64, time: f64) {
        self.attempts.note(input);
        if self.farthest.is_none_or(|farthest| distance >= farthest + 1.0) {
            (self.farthest, self.last_headway) = (Some(distance), time);
        }
    }

    /// `None` only if a whole lap has no room. Without a `lap`, the cart is never carried ahead.
    pub fn spot(
        &mut self,
        cart: usize,
        progress: &Progress,
        lap: Option<CurrentLap>,
        world: &World,
    ) -> Option<(Pose, Place)> {
        let from = farthest_allowed(cart, progress, world);
        let nearest_free = || {
            let steps = 0..(world.track.course.length() / STEP_BACK) as u32;
            let places = steps.map(|step| Place {
                distance: from.distance - f64::from(step) * STEP_BACK,
                ..from
            });
            spots(places, LANES, from, cart, world)
        };
        if world.version() == PhysicsVersion::V1 {
            return nearest_free().next().map(|spot| (spot.pose, spot.place));
        }
        let earlier = self.trouble.filter(|&at| from.distance < at + CLEAR_OF_TROUBLE);
        self.attempts.count_reset(earlier.is_some());
        if earlier.is_none() {
            self.stuck_since = self.last_headway;
        }
        if let Some(spot) = lap.and_then(|lap| self.past_trouble(from, lap, cart, world)) {
            *self = Rescuer::default();
            return Some((spot.pose, spot.place));
        }
        let trouble = *self.trouble.insert(earlier.unwrap_or(f64::MIN).max(from.distance));
        let tuning = world.tuning_of(cart);
        let search = Search { from, trouble, attempts: self.attempts, cart, world };
        (THROTTLES.into_iter().find_map(|throttle| search.with_run_up(Some(throttle))))
            .or_else(|| search.with_run_up(None))
            .or_else(|| {
                nearest_free()
                    .find(|spot| estimate::is_off_ramps(spot.pose, spot.surface(world), tuning))
            })
            .map(|spot| (spot.pose, spot.place))
    }

    /// Some hazards stop a weak cart whatever its run-up, so in the end it is carried past them.
    fn past_trouble(
        &self,
        from: Place,
        lap: CurrentLap,
        cart: usize,
        world: &World,
    ) -> Option<Spot> {
        // A cart on a route has the main path still to try.
        if self.attempts.failed == 0 || from.route.is_some() {
            return None;
        }
        let tuning = world.tuning_of(cart);
        let time_lost = world.time() - self.stuck_since.max(lap.began);
        let end_of_lap = lap.line - BEFORE_LINE;
        let limit = Place::on_path(end_of_lap.min(from.distance + time_lost * CARRYING_SPEED));
        // A cart slides back from where it stalls, so the hazard is at the farthest that it got.
        let nearest = end_of_lap.min(self.farthest? + CLEAR_OF_TROUBLE);
        let places = (0..(LONGEST_RUN_UP / STEP_BACK) as u32)
            .map(|step| Place::on_path(nearest + f64::from(step) * STEP_BACK))
            .take_while(|place| place.distance <= limit.distance);
        spots(places, LANES, limit, cart, world).find(|spot| {
            estimate::stands_steady(spot.pose, spot.surface(world), tuning)
                && estimate::gets_through(spot.place, spot.lane, 0.0, TIMID_THROTTLE, world, tuning)
                && !is_short_of_run_up(spot.place, world)
        })
    }
}

/// One reset's search for a spot.
struct Search<'a> {
    from: Place,
    trouble: f64,
    attempts: Attempts,
    cart: usize,
    world: &'a World,
}

impl Search<'_> {
    /// The nearest steady spot from which `throttle` gets past the trouble; without one, any that
    /// is steady. If a route has none, or has failed too often, it is before that route's fork.
    fn with_run_up(&self, throttle: Option<f32>) -> Option<Spot> {
        let Search { from, trouble, attempts, world, .. } = *self;
        let (track, already_back) = (&world.track, trouble - from.distance);
        let setback = (attempts.escalate(SETBACKS) - already_back).max(0.0);
        let keeps_road = from.route.is_none() || attempts.failed < FAILURES_ON_ROUTE;
        let on_own_road =
            || self.behind(track.place_ahead(from, -setback), setback + already_back, throttle);
        let before_fork =
            || self.behind(track.place_ahead(track.fork_behind(from), -BEFORE_FORK), 0.0, throttle);
        keeps_road.then(on_own_road).flatten().or_else(|| from.route.and_then(|_| before_fork()))
    }

    /// Looks back along one road from `start`, which is `to_trouble` metres before the trouble.
    fn behind(&self, start: Place, to_trouble: f64, throttle: Option<f32>) -> Option<Spot> {
        let (track, tuning) = (&self.world.track, self.world.tuning_of(self.cart));
        let mut lanes = LANES;
        lanes.rotate_left(self.attempts.failed % LANES.len());
        let steps =
            (0..(LONGEST_RUN_UP / STEP_BACK) as u32).map(|step| f64::from(step) * STEP_BACK);
        let places = steps.map(|back| (back, track.place_ahead(start, -back)));
        places.take_while(|(_, place)| place.route == start.route).find_map(|(back, place)| {
            let metres = back + to_trouble + CLEAR_OF_TROUBLE;
            spots([place], lanes, self.from, self.cart, self.world).find(|spot| {
                estimate::stands_steady(spot.pose, spot.surface(self.world), tuning)
                    && throttle.is_none_or(|throttle| {
                        estimate::gets_through(
                            place, spot.lane, metres, throttle, self.world, tuning,
                        ) && !is_short_of_run_up(spot.place, self.world)
                    })
            })
        })
    }
}

struct Spot {
    pose: Pose,
    lane: f32,
    /// What the cart is credited with there.
    place: Place,
}

impl Spot {
    fn surface<'a>(&self, world: &'a World) -> Surface<'a> {
        world.surface(world.track.station(self.place).level)
    }
}

/// Whether the way on from `place` is over a jump whose ramp is too near.
pub fn is_short_of_run_up(place: Place, world: &World) -> bool {
    let mut stations = (0..JUMP_RUN_UP as u32)
        .map(|metres| world.track.station(world.track.place_ahead(place, metres.into())));
    stations.any(|station| {
        let (storey, way) = (world.track.on(station.level), station.way_through());
        storey.jump_at(way).is_some() && storey.safe_floor().clearance(way) < 0.5
    })
}

/// Where a cart that has fallen goes: the first spot from which it can drive straight on.
pub fn past_pit(cart: usize, from: Place, lap: CurrentLap, world: &World) -> Option<(Pose, Place)> {
    let (track, tuning) = (&world.track, world.tuning_of(cart));
    let places = (0..=(LONGEST_PIT / STEP_BACK) as u32)
        .map(|step| track.place_ahead(from, f64::from(step) * STEP_BACK));
    let limit = Place::on_path(lap.line - BEFORE_LINE);
    let is_clear = |spot: &Spot| {
        (1..=3).all(|metres| {
            !spot.surface(world).at(spot.pose.position + spot.pose.forward * metres as f32).is_pit
        })
    };
    let mut spots = spots(places, LANES, limit, cart, world);
    let spot = spots.find(|spot| {
        estimate::stands_steady(spot.pose, spot.surface(world), tuning)
            && is_clear(spot)
            && !is_short_of_run_up(spot.place, world)
    })?;
    Some((spot.pose, spot.place))
}

/// A cart that is fairly out in an open area is carried to the road, so it goes back by as much.
fn farthest_allowed(cart: usize, progress: &Progress, world: &World) -> Place {
    let (from, position) = (progress.place, world.carts[cart].motion.pose.position);
    let is_carried = progress.astray == 0.0
        && world.track.is_free_ground(world.carts[cart].levels.own, position);
    let carried =
        if is_carried { world.track.station(from).overhang(position).max(0.0) } else { 0.0 };
    Place { distance: from.distance - f64::from(carried), ..from }
}

/// The free spots across each of `places` that count as no farther than `limit`.
fn spots(
    places: impl IntoIterator<Item = Place>,
    lanes: [f32; 5],
    limit: Place,
    cart: usize,
    world: &World,
) -> impl Iterator<Item = Spot> {
    let across = places.into_iter().flat_map(move |place| lanes.map(|lane| (place, lane)));
    across.filter_map(move |(place, lane)| {
        let station = world.track.station(place);
        let pose = station.in_lane(lane);
        // Where a hairpin's two sides overlap, a spot on one may count as the other.
        let credit = world.track.follow_on(
            world.track.inclines.follow(station.level, pose.position),
            place,
            pose.position,
        )?;
        let is_fair = (credit.distance - place.distance).abs() < 0.2
            && credit.distance <= limit.distance + 0.001;
        (is_fair && is_free(station.level, pose.position, cart, world)).then_some(Spot {
            pose,
            lane,
            place: credit,
        })
    })
}
