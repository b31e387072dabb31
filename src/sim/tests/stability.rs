//! Nothing explodes, whatever the inputs and wherever the Lab's sliders stand.

use proptest::prelude::*;

use crate::sim::helpers::Helper;
use crate::sim::*;
use crate::testkit::*;

/// Every feature at once, in a small loop with a thin wall down its middle.
const FUNFAIR: &str = r#""width": 7, "corner_radius": 0, "path": [[20,0], [40,0], [40,7.4], [0,7.4], [0,0]],
    "zones": [{"floor": "boost", "from": [10,0], "to": [43,0], "width": 7}, {"floor": "ice", "at": [40,7], "radius": 5},
        {"floor": "bumps", "at": [25,7], "radius": 4}, {"floor": "spill", "at": [10,7], "radius": 1}],
    "ramps": [{"from": [26,1], "to": [31,1], "width": 3, "height": 2}, {"from": [20,7], "to": [19,7], "width": 5, "height": 0.4}],
    "slopes": [{"from": [30,0], "to": [44,0], "width": 7, "pull": 8}],
    "magnets": [{"at": [0,4], "radius": 8, "pull": 12}, {"at": [1,4], "radius": 8, "pull": 12}],
    "travelators": [{"from": [14,3], "to": [14,11], "width": 3, "speed": 10}],
    "props": [{"kind": "soda", "at": [41,0]}, {"kind": "soda", "at": [41,1]}, {"kind": "soda", "at": [40,-1]}, {"kind": "cans", "at": [38,0]},
        {"kind": "box", "at": [35,-2]}, {"kind": "cart", "at": [36,2]}, {"kind": "cone", "at": [22,3]}]"#;

fn funfair(carts: usize, tuning: Tuning) -> World {
    let track = samples::with(FUNFAIR);
    let poses = Vec::from_iter(track.grid(carts).iter().map(|slot| slot.pose));
    world_on(track, &poses, tuning)
}

/// Sliders are often left at an end, and that is where trouble would be.
fn any_tuning() -> impl Strategy<Value = Tuning> {
    let share = proptest::option::weighted(0.7, prop_oneof![Just(0.0), Just(1.0), 0.0f32..1.0]);
    let handling = prop_oneof![2 => Just(Handling::Standard), 1 => proptest::sample::select(&Handling::ALL[..])];
    let toggles = proptest::collection::vec(proptest::bool::weighted(0.25), Helper::ALL.len());
    (handling, proptest::collection::vec(share, KNOBS.len()), toggles).prop_map(
        |(handling, shares, toggles)| {
            let mut tuning = Tuning::of(handling);
            KNOBS.iter().zip(shares).for_each(|(knob, share)| {
                share.into_iter().for_each(|share| knob.set(&mut tuning, share))
            });
            Helper::ALL
                .iter()
                .zip(toggles)
                .filter(|(_, toggle)| *toggle)
                .for_each(|(helper, _)| tuning.helpers.toggle(*helper));
            tuning
        },
    )
}

fn assert_sane(world: &World) {
    let tuning = world.tuning();
    // The speed at which the air alone would hold every push together, and some more for shoves.
    let every_push =
        2.0 * tuning.body.push + tuning.boost_push + tuning.max_local_gravity * tuning.body.mass;
    let limit = (every_push / tuning.body.air_drag).sqrt() + 10.0;
    for cart in &world.carts {
        let Motion { pose, yaw_rate, .. } = cart.motion;
        assert!(
            cart.motion.speed() < limit && yaw_rate.abs() < 150.0,
            "runaway: {:?}",
            cart.motion
        );
        assert!(
            (-0.3..60.0).contains(&cart.suspension.height) && cart.lean.is_finite(),
            "{cart:?}"
        );
        assert!(
            world.track.ground().walls.clearance(pose.position) > 0.0,
            "in a wall at tick {}: {cart:?}",
            world.tick
        );
        assert!(
            !world.track.ground().walls.stand_between(cart.previous_pose.position, pose.position),
            "through a wall: {cart:?}"
        );
    }
    assert!(world.props.iter().all(|prop| prop.motion.speed() < 3.0 * limit));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_driving_with_any_tuning_stays_sane(first in any_tuning(), second in any_tuning(), seed: u64) {
        let mut world = funfair(6, first);
        let (mut random, mut inputs) = (fastrand::Rng::with_seed(seed), [CartInput::default(); 6]);
        for tick in 0..ticks(12.0) {
            if tick == ticks(6.0) {
                world.retune(second.clone());
            }
            if random.u8(..6) == 0 {
                inputs[random.usize(..6)] = CartInput {
                    throttle: if random.bool() { i8::MAX } else { random.i8(..) },
                    steer: random.i8(..),
                    drift: random.bool(),
                    reset: false, use_good: false,
                    device: Device::ALL[random.usize(..Device::ALL.len())],
                };
            }
            world.step(&inputs);
            assert_sane(&world);
        }
    }

    #[test]
    fn a_boosted_pile_up_pushes_nobody_through_a_wall(tuning in any_tuning()) {
        let mut world = funfair(16, tuning);
        for index in 0..16 {
            world.launch(index, world.carts[index].motion.pose.forward * 20.0, 0.0);
        }
        for _ in 0..ticks(4.0) {
            world.carts.iter_mut().for_each(|cart| cart.boost = 1.0);
            world.step(&[stick(1.0, 0.0); 16]);
            assert_sane(&world);
        }
    }
}

#[test]
fn every_setups_stock_values_lie_within_the_knobs_ranges() {
    for (stock, knob) in Handling::ALL
        .map(Tuning::of)
        .iter()
        .flat_map(|stock| KNOBS.iter().map(move |knob| (stock, knob)))
    {
        let mut tuning = stock.clone();
        knob.set(&mut tuning, knob.share(stock).unwrap_or(0.0));
        assert!(
            (knob.value(&tuning).unwrap_or(0.0) - knob.value(stock).unwrap_or(0.0)).abs() < 0.001,
            "{}",
            knob.id
        );
    }
}
