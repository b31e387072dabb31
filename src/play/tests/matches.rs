use proptest::prelude::*;

use crate::ai::{Difficulty, Rival};
use crate::play::roster::Entrant;
use crate::play::*;
use crate::rules::{Rules, RulesKind, RulesState};
use crate::sim::{CartInput, Model, PhysicsVersion};
use crate::testkit::*;
use crate::track::{Track, builtin};

fn random_input(random: &mut fastrand::Rng) -> CartInput {
    CartInput {
        throttle: random.i8(40..),
        steer: random.i8(..),
        drift: random.u8(..4) == 0,
        ..CartInput::default()
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Bots keep it busy, with props flying and groceries spilt.
    #[test]
    fn a_clone_taken_at_any_tick_runs_on_to_the_same_checksum(
        track in 0..builtin::COUNT,
        seed: u64,
        is_current in proptest::bool::weighted(0.8),
        taken_at in proptest::collection::btree_set(0..2400_u32, 6),
    ) {
        let track = samples::built_in(builtin::everything().nth(track).unwrap().0);
        let physics = if is_current { PhysicsVersion::CURRENT } else { PhysicsVersion::V1 };
        let spec = MatchOptions { seed, ..laps(8, 1) }.for_bots(&track).unwrap();
        let mut runner = Runner::new(MatchSpec { physics, ..spec }).unwrap().recorded(TrackSource::Id(String::new()));
        let (mut clones, mut random) = (Vec::new(), fastrand::Rng::with_seed(seed));
        for tick in 0..2700 {
            clones.extend(taken_at.contains(&tick).then(|| runner.game.clone()));
            runner.tick(&[(7, CartInput { reset: random.u16(..500) == 0, ..random_input(&mut random) })]);
        }
        let recording = runner.take_recording().unwrap();
        for mut clone in clones {
            for tick in clone.world.tick..recording.ticks {
                clone.step(&Vec::from_iter(recording.runs.iter().map(|run| run.inputs[tick as usize])));
            }
            prop_assert_eq!(clone.checksum(), recording.last_checksum);
        }
    }
}

#[test]
fn the_checksum_sees_what_moves_no_body() {
    type Change = fn(&mut Match);
    let changes: [(&str, Change); 8] = [
        ("pretzel", |game| game.world.carts[0].drift.looseness = 0.5),
        ("pretzel", |game| game.world.carts[0].boost = 0.5),
        ("pretzel", |game| game.world.carts[0].suspension.height = 0.5),
        ("pretzel", |game| _ = game.world.random.bool()),
        ("pretzel", |game| {
            if let RulesState::Race(race) = &mut game.rules {
                race.racers[1].splits.push(1.0)
            }
        }),
        ("pretzel", |game| {
            if let RulesState::Race(race) = &mut game.rules {
                race.racers[1].progress.place.distance += 1.0
            }
        }),
        ("roof-deck", |game| game.world.groceries.baskets[1].put(crate::track::Good::Oil)),
        ("roof-deck", |game| game.world.groceries.shelves[0].ready_at += 1),
    ];
    for (index, (stem, change)) in changes.into_iter().enumerate() {
        let game = under_way(samples::built_in(stem), 2, 3);
        let mut changed = game.clone();
        change(&mut changed);
        assert_eq!(changed.world.hash_of_bodies(), game.world.hash_of_bodies());
        assert_ne!(changed.checksum(), game.checksum(), "change {index}");
    }
}

#[test]
fn the_seed_and_not_the_driving_decides_what_a_bout_stocks() {
    let restocked = |seed: u64, steer: f32| {
        let mut game =
            Match::new(MatchSpec { seed, ..spec_for(samples::built_in("food-court"), 1, 1) })
                .unwrap();
        step_for(&mut game, &[stick(0.1, steer)], 2.0);
        Vec::from_iter(game.world.groceries.shelves.iter().map(|stock| stock.good))
    };
    assert_eq!(restocked(1, 0.0), restocked(1, 1.0));
    assert_ne!(restocked(1, 0.0), restocked(2, 0.0));
}

#[test]
fn physics_1_gives_the_bits_that_it_always_gave_in_a_crowd_on_every_feature() {
    let floor = Track::from_bytes(include_bytes!("../../../assets/lab.json")).ok().unwrap();
    let entrants = (0..24).map(|seat| (Driver::Player(seat), Model::ALL[seat % 6], Source::Local));
    let spec = MatchSpec {
        physics: PhysicsVersion::V1,
        roster: Roster::in_grid_order(entrants),
        ..spec_for(floor.into(), 1, 9)
    };
    let (mut game, mut random) = (Match::new(spec).unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..60 {
        step_for(&mut game, &[(); 24].map(|()| random_input(&mut random)), 0.5);
    }
    assert_eq!(game.checksum(), 12744045365810974494);
}

fn entrant(driver: Driver, slot: usize) -> Entrant {
    Entrant {
        colour: None,
        team: None,
        outfit: Default::default(),
        name: None,
        cart: Model::Classic,
        driver,
        slot,
        source: Source::Bot(Difficulty::Hard),
    }
}

#[test]
fn the_roster_and_not_the_order_of_carts_says_who_starts_where() {
    let named = Entrant { name: Some("Zo\u{1B}ë".to_owned()), ..entrant(Driver::Player(1), 1) };
    let entrants = [named, entrant(Driver::Rival(Rival::Gran), 2), entrant(Driver::Player(0), 0)];
    let track = samples::smallest();
    let game = Match::new(MatchSpec::usual(track.clone(), entrants.into_iter().collect())).unwrap();
    let poses = Vec::from_iter(game.world.carts.iter().map(|cart| cart.motion.pose));
    assert_eq!(poses, [1, 2, 0].map(|slot| track.grid(3)[slot].pose));
    assert_eq!((game.spec.roster.players(), game.rules.standings()), (vec![2, 0], vec![2, 0, 1]));
    let names = Vec::from_iter(game.report().carts.into_iter().map(|cart| cart.name));
    assert_eq!(names, ["Player 1", "Zo\u{FFFD}ë", "Gran Berry"]);
}

#[test]
fn a_spec_that_cannot_be_played_is_refused_with_its_cause() {
    let refusal = |change: fn(&mut MatchSpec)| {
        let mut spec = spec_for(samples::smallest(), 2, 1);
        change(&mut spec);
        Match::new(spec).err().unwrap()
    };
    let (wanted, usual) = (RulesKind::Bout, RulesKind::Race);
    assert_eq!(
        refusal(|spec| spec.rules = Rules::Bout { seconds: 60 }),
        SpecError::RulesNotOffered { wanted, usual }
    );
    assert_eq!(refusal(|spec| spec.roster = Roster::from_iter([])), SpecError::BadRoster);
    assert_eq!(
        refusal(|spec| spec.roster =
            [0, 0].map(|slot| entrant(Driver::Player(0), slot)).into_iter().collect()),
        SpecError::BadRoster
    );
    assert_eq!(refusal(|spec| spec.start = Start::Rolling(f32::NAN)), SpecError::BadStart);
    let newer = refusal(|spec| spec.physics = PhysicsVersion(9));
    assert!(crate::words::english(&newer).contains("no version 9"));
}
