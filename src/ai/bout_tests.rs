//! Bots in the arenas. `cargo bench --bench bouts` does the same over many more bouts.

use super::*;
use crate::sim::{Event, TICKS_PER_SECOND};
use crate::track::{builtin, samples};

#[test]
fn a_bout_has_one_winner_and_every_bot_keeps_moving_collects_and_fights() {
    for (seed, (stem, text)) in builtin::ARENAS.into_iter().enumerate() {
        let options = RaceOptions { seed: seed as u64, ..RaceOptions::default() };
        let mut contest = Contest::new(samples::from_text(text), &options).unwrap();
        let (mut slow_for, mut scooped, mut throws) = ([0; 8], [0; 8], 0);
        while !contest.race.is_over() {
            contest.tick(&[]);
            let world = &contest.race.world;
            for (index, cart) in world.carts.iter().enumerate() {
                slow_for[index] = if cart.motion.speed() < 1.0 && contest.race.started() {
                    slow_for[index] + 1
                } else {
                    0
                };
                assert!(
                    slow_for[index] < 3 * TICKS_PER_SECOND && cart.rescues == 0,
                    "{stem}: {:?}",
                    cart.motion
                );
                scooped[index] += u32::from(world.events.contains(&Event::Scooped { cart: index }));
                throws += u32::from(world.events.contains(&Event::Threw { cart: index }));
            }
        }
        let bout = contest.race.bout.as_ref().unwrap();
        let rammed = Vec::from_iter(bout.shoppers.iter().map(|shopper| shopper.knocked_loose));
        println!(
            "{stem}: scooped {scooped:?}, rammed {rammed:?}, {throws} throws, {:?}",
            bout.shoppers.iter().map(|shopper| shopper.cargo).collect::<Vec<_>>()
        );
        assert_eq!(bout.leader(), Some(contest.race.standings()[0]));
        assert!(
            scooped.iter().all(|&count| count > 5) && rammed.iter().sum::<u32>() > 40 && throws > 5
        );
    }
}

#[test]
fn a_bot_finds_its_way_out_of_a_pen_and_round_a_wall() {
    let track = samples::with(
        r#""width": 6, "bout": 12, "corner_radius": 4, "path": [[0, -15], [20, -15], [20, 15], [-20, 15], [-20, -15]],
           "islands": [{"kind": "shelf", "polygon": [[-9, -14], [-7, -14], [-7, -9], [7, -9], [7, -14], [9, -14], [9, -7], [-9, -7]]}]"#,
    );
    let race =
        Contest::new(track, &RaceOptions { carts: 1, ..RaceOptions::default() }).unwrap().run();
    assert!(race.cargo(0) > Some(6) && race.world.carts[0].rescues == 0, "{:?}", race.cargo(0));
}

#[test]
fn eight_carts_start_in_an_arena_whose_path_is_partly_blocked_or_narrow() {
    for keys in [
        r#""width": 6, "path": [[0, -15], [20, -15], [20, 15], [-20, 15], [-20, -15]], "corner_radius": 2,
           "islands": [{"kind": "freezer", "from": [-19, -15], "to": [19, -15], "width": 3}]"#,
        r#""width": 2.6, "path": [[0, 0], [30, 0], [30, 0.5], [0, 0.5]], "corner_radius": 0"#,
    ] {
        let track = samples::with(&format!(r#""bout": 10, {keys}"#));
        let mut contest = Contest::new(track, &RaceOptions::default()).unwrap();
        contest.run_for(3000);
        contest.tick(&[(0, crate::sim::CartInput { reset: true, ..Default::default() })]);
        assert_eq!(contest.race.world.carts[0].rescues, 1, "and can be reset");
    }
}
