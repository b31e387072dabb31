//! Nothing explodes, whatever the inputs and wherever the Lab's sliders stand.

use proptest::prelude::*;

use super::*;
use crate::track::samples::seeded;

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
                .for_each(|((helper, _), _)| tuning.helpers.toggle(*helper));
            tuning
        },
    )
}

fn assert_sane(race: &Race) {
    let tuning = race.world.tuning();
    // The speed at which the air alone would hold every push together, and some more for shoves.
    let every_push =
        2.0 * tuning.body.push + tuning.boost_push + tuning.max_local_gravity * tuning.body.mass;
    let limit = (every_push / tuning.body.air_drag).sqrt() + 10.0;
    for cart in &race.world.carts {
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
            race.track.walls.clearance(pose.position) > 0.0,
            "in a wall at tick {}: {cart:?}",
            race.world.tick
        );
        assert!(
            !race.track.walls.stand_between(cart.previous_pose.position, pose.position),
            "through a wall: {cart:?}"
        );
    }
    assert!(race.world.props.iter().all(|prop| prop.motion.speed() < 3.0 * limit));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_driving_with_any_tuning_stays_sane(first in any_tuning(), second in any_tuning(), seed: u64) {
        let mut race = Race::new(samples::with(FUNFAIR), 6, 99, first).unwrap().without_countdown();
        let (mut random, mut inputs) = (fastrand::Rng::with_seed(seed), [CartInput::default(); 6]);
        for tick in 0..ticks(12.0) {
            if tick == ticks(6.0) {
                race.retune(second.clone());
            }
            if random.u8(..6) == 0 {
                inputs[random.usize(..6)] = CartInput {
                    throttle: if random.bool() { i8::MAX } else { random.i8(..) },
                    steer: random.i8(..),
                    drift: random.bool(),
                    reset: false,
                    device: [Device::Stick, Device::Thumb, Device::Keys][random.usize(..3)],
                };
            }
            race.tick(&inputs);
            assert_sane(&race);
        }
    }

    #[test]
    fn a_boosted_pile_up_pushes_nobody_through_a_wall(tuning in any_tuning()) {
        let mut race = Race::new(samples::with(FUNFAIR), 16, 99, tuning).unwrap().without_countdown();
        for index in 0..16 {
            race.world.launch(index, race.world.carts[index].motion.pose.forward * 20.0, 0.0);
        }
        for _ in 0..ticks(4.0) {
            race.world.carts.iter_mut().for_each(|cart| cart.boost = 1.0);
            race.tick(&[stick(1.0, 0.0); 16]);
            assert_sane(&race);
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
            knob.name
        );
    }
}

/// If this changes, old records were set in another game: raise `VERSION`, then update it.
#[test]
fn the_same_inputs_give_what_this_version_always_gave() {
    use crate::sim::{CartInput, Model, Race, Tuning, VERSION};
    let floor =
        crate::track::Track::from_bytes(include_bytes!("../../../assets/lab.json")).ok().unwrap();
    let mut race = Race::new(floor.into(), 24, 9, Tuning::STANDARD).unwrap().without_countdown();
    race.world.equip(Model::ALL.into_iter().cycle());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let inputs = [(); 24].map(|()| CartInput {
            throttle: random.i8(40..),
            steer: random.i8(..),
            drift: random.u8(..4) == 0,
            ..CartInput::default()
        });
        (0..60).for_each(|_| race.tick(&inputs));
    }
    assert_eq!((VERSION, race.world.hash()), (1, 12744045365810974494));
}
