use proptest::prelude::*;

use crate::math::Pose;
use crate::play::{Match, MatchOptions, MatchSpec};
use crate::rules::Rules;
use crate::sim::{CartInput, Event};
use crate::testkit::*;
use crate::track::{Good, Track};

fn alone_on(track: std::sync::Arc<Track>) -> Match {
    Match::new(MatchSpec { rules: Rules::Dash { laps: 3 }, ..spec_for(track, 1, 3) }).unwrap()
}

#[test]
fn passing_close_takes_a_shelfs_good_and_parking_there_takes_only_one() {
    let taken = |gap: f32| {
        let mut game =
            alone_on(samples::box_with(r#""shelves": [{"at": [10, 2.5], "good": "eggs"}]"#));
        events_of(&mut game, stick(1.0, 0.0), 1.6);
        game.world.rescue(0, Pose::new([10.0, 2.5 - gap].into(), 0.0));
        events_of(&mut game, CartInput::default(), 5.0);
        basket(&game, 0).goods().to_vec()
    };
    assert_eq!([taken(1.3), taken(1.7)], [vec![Good::Eggs], vec![]]);
}

#[test]
fn the_line_rings_a_basket_up_for_a_boost_that_grows_with_its_worth() {
    let [empty, cheap, dear] = [&[][..], &[Good::Banana; 2], &[Good::Eggs; 2]].map(|goods| {
        let mut game = alone_on(samples::box_with(r#""shelves": [{"at": [10, 200]}]"#));
        let mut driver = late(0, on_keys);
        while game.rules.splits(0).is_empty() {
            pack(&mut game, 0, goods);
            game.step(&[driver(&game)]);
        }
        assert_eq!(
            (basket(&game, 0).goods().len(), basket(&game, 0).tally.banked()),
            (0, goods.len() as u32)
        );
        events_of(&mut game, stick(1.0, 0.0), 2.5);
        game.world.carts[0].motion.pose.position.x
    });
    assert!(empty + 0.5 < cheap && cheap + 2.0 < dear, "{empty}, {cheap}, {dear}");
}

#[test]
fn those_behind_find_dearer_goods() {
    let mut random = fastrand::Rng::with_seed(1);
    let [leader, last] =
        [0.0, 1.0].map(|need| (0..200).map(|_| Good::draw(need, &mut random).worth()).sum::<u32>());
    assert!(last > 2 * leader, "{leader}, {last}");
}

#[test]
fn any_track_gets_shelves_and_its_bots_shop_use_bank_and_finish_with_every_good_accounted_for() {
    proptest!(seeded(6), |(text in samples::generated(), seed: u64)| {
        let track = samples::from_text(&text);
        prop_assert!(!track.shelving.stands.is_empty());
        prop_assert!(track.shelving.stands.iter().all(|stand| track.can_reach(stand.level, stand.pose.position)));
        let mut runner = bots_on(track, &MatchOptions { seed, prefers_dash: true, ..laps(6, 2) });
        let mut uses = 0;
        while !runner.run_for(1) {
            uses += runner.game.world.events.iter().filter(|event| matches!(event, Event::Used { .. })).count();
        }
        let baskets = &runner.game.world.groceries.baskets;
        prop_assert!(runner.game.all_finished() && uses > 0 && baskets.iter().any(|basket| basket.tally.banked() > 0));
        for tally in baskets.iter().map(|basket| &basket.tally) {
            prop_assert_eq!(tally.taken, tally.used + tally.banked() + tally.spilled);
        }
    });
}
