//! Every star can be won, a beginner gets through the lessons, and old results count.

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::VariantArray;

use crate::ai::{Difficulty, Rival, Skill};
use crate::career::*;
use crate::play::{
    Flag, Horn, Match, MatchOptions, MatchSpec, MedalRuns, Paint, Runner, Source, TrackSource,
};
use crate::sim::{CartInput, Class, Model};
use crate::testkit::*;
use crate::track::{Document, Track, builtin};

fn track_of(challenge: &Challenge) -> Arc<Track> {
    let text = builtin::everything().find(|(stem, _)| *stem == challenge.track).unwrap().1;
    let file = Document::read(text.as_bytes()).ok().unwrap().file;
    let file = if challenge.edition().is_mirrored { file.mirrored() } else { file };
    Track::build(&file).ok().unwrap().into()
}

/// An expert at the player's handle. Each `attempt` has other whims, and every other one banks all.
fn expert_in(spec: MatchSpec, attempt: u64) -> Runner {
    let (mut skills, player) = (Runner::skills_for(&spec), spec.roster.len() - 1);
    skills[player] =
        Skill::draw(Difficulty::Expert, None, spec.rules, &mut fastrand::Rng::with_seed(attempt));
    skills[player].temperament.spite = (1 - attempt % 2) as f32;
    Runner::with_skills(Match::new(spec).unwrap(), skills)
}

/// The match as the player finishes, and at its end. Without a `driver`, the player's bot drives.
fn play(mut runner: Runner, mut driver: Option<impl FnMut(&Match) -> CartInput>) -> [Match; 2] {
    let player = runner.game.world.carts.len() - 1;
    while runner.game.rules.done_since(player).is_none() && !runner.game.has_ended() {
        let input = driver.as_mut().map(|driver| (player, driver(&runner.game)));
        runner.tick(input.as_slice());
    }
    [runner.game.clone(), runner.run().clone()]
}

/// The player's place in a whole cup. `race` plays one match to its end.
fn place_in(cup: Cup, difficulty: Difficulty, race: impl Fn(MatchSpec) -> Match) -> usize {
    let mut run = CupProgress::default().fresh_run(difficulty, Model::Classic, 1);
    for track in samples::all_built_in().skip(cup.track(0)).take(Cup::RACES) {
        let mut spec = run.options().for_bots(&track).unwrap();
        run.set_grid(&mut spec.roster);
        let game = race(spec);
        run.places.push(std::array::from_fn(|cart| game.rules.place(cart) as u8));
    }
    run.place(CupRun::PLAYER)
}

#[test]
fn the_town_has_48_events_a_duel_for_each_rival_and_one_way_to_win_each_reward() {
    let events = Event::all();
    let ids = BTreeSet::from_iter(events.iter().map(|event| &event.id));
    assert_eq!([events.len(), ids.len()], [Cup::ALL.len() * Event::IN_DISTRICT; 2]);
    for &rival in Rival::VARIANTS {
        let duel = events.iter().find(|event| event.is_duel() && event.host == rival);
        assert_eq!(duel.unwrap().prize, Some(Reward::Driver(rival)));
    }
    let carts = Model::ALL.into_iter().filter(|cart| !Model::STARTERS.contains(cart));
    let rewards = (carts.map(Reward::Cart).chain(Paint::ALL.map(Reward::Paint)))
        .chain(Flag::ALL.map(Reward::Flag))
        .chain(Horn::ALL.map(Reward::Horn));
    for reward in rewards {
        assert_eq!(Reward::all().filter(|(listed, _)| *listed == reward).count(), 1, "{reward:?}");
    }
    let fresh = Progress::of(&Career::default());
    assert!(Model::STARTERS.into_iter().all(|cart| fresh.has(Reward::Cart(cart))));
    // Two stars in each event, or one in each of the lessons, always open the next.
    assert!(
        events
            .iter()
            .all(|it| it.stars_to_open() <= it.number.max(2 * it.number.saturating_sub(5)))
    );
}

#[test]
fn a_bot_wins_every_star_of_every_match_in_the_carts_that_everyone_has() {
    let unwon = Event::all().iter().filter(|event| {
        let Some(challenge) = event.challenge() else { return false };
        let (track, mut career) = (track_of(challenge), Career::default());
        !(0..24).any(|attempt| {
            let spec = challenge.spec(track.clone(), Model::STARTERS[attempt / 4], Source::Local);
            let [finish, end] =
                play(expert_in(spec, attempt as u64), None::<fn(&Match) -> CartInput>);
            career.note_stars(&event.id, challenge.stars_won(&finish, &end));
            career.stars.get(&event.id) == Some(&[true; STARS])
        })
    });
    assert_eq!(Vec::from_iter(unwon.map(|event| event.id.as_str())), [""; 0]);
}

#[test]
fn a_bot_wins_the_last_star_of_every_trial_and_cup() {
    for event in Event::all() {
        match &event.play {
            Play::Match(_) => {}
            Play::Trial(stem) => {
                let (track, index) =
                    (samples::built_in(stem), builtin::FILES.iter().position(|it| it.0 == stem));
                let mut runs =
                    MedalRuns::new(track, Class::Standard, TrackSource::Id(String::new()), None);
                runs.finish();
                let time = expert_times(Class::Standard)[index.unwrap()][0];
                assert!(runs.medals().earned(time) >= Some(TRIAL_STARS[2]), "{stem}");
            }
            &Play::Cup(cup) => {
                let wins = |attempt| {
                    place_in(cup, Cup::STARS[2].0, |spec| expert_in(spec, attempt).run().clone())
                        == 1
                };
                assert!((0..3).any(wins), "{cup:?}");
            }
        }
    }
}

#[test]
fn the_late_keyboard_driver_wins_a_star_in_each_of_the_first_ten_events() {
    let on_keys_in = |spec: MatchSpec| {
        let driver = late(spec.roster.len() - 1, on_keys);
        play(Runner::new(spec).unwrap(), Some(driver))
    };
    for event in &Event::all()[..10] {
        let has_star = match &event.play {
            Play::Match(challenge) => {
                let [finish, end] =
                    on_keys_in(challenge.spec(track_of(challenge), Model::Classic, Source::Local));
                println!("{}: {:?}", event.id, challenge.stars_won(&finish, &end));
                challenge.stars_won(&finish, &end)[0]
            }
            &Play::Cup(cup) => {
                place_in(cup, Cup::STARS[0].0, |spec| on_keys_in(spec)[1].clone())
                    <= Cup::STARS[0].1.into()
            }
            Play::Trial(_) => false,
        };
        assert!(has_star, "{}", event.id);
    }
}

#[test]
fn a_cups_grid_puts_the_leader_last_and_its_nearest_rival_is_the_closest_in_points() {
    let mut run = CupProgress::default().fresh_run(Difficulty::Easy, Model::Classic, 1);
    assert_eq!(run.nearest_rival(), None);
    run.places = vec![[1, 2, 4, 5, 6, 7, 8, 3]];
    let mut roster = MatchOptions::default().for_bots(&samples::smallest()).unwrap().roster;
    run.set_grid(&mut roster);
    assert_eq!((roster.grid_order(), run.nearest_rival()), (vec![6, 5, 4, 3, 2, 7, 1, 0], Some(2)));
}

#[test]
fn trophies_and_medals_from_the_first_release_count() {
    let career = Career::from_bytes(include_bytes!("../../../tests/saves/version-2.json")).unwrap();
    let progress = Progress::of(&career);
    let won = progress.won_since(&Progress::of(&Career::default()));
    println!("{won:?} {} {}", progress.stars(), progress.percent());
    assert!(
        won.contains(&Reward::Paint(Paint::Bubblegum))
            && won.iter().any(|it| matches!(it, Reward::Flag(_)))
    );
    assert!(progress.stars() > 0 && progress.percent() > 0);
    // Medals are found by name, which must therefore give each track's stem.
    for ((stem, _), track) in builtin::FILES.iter().zip(samples::all_built_in()) {
        assert_eq!(track.name.to_lowercase().replace(' ', "-"), *stem);
    }
}

#[test]
fn stars_from_two_devices_add_up_and_those_of_an_unknown_event_are_kept() {
    let (mut here, mut there) = (Career::default(), Career::default());
    here.note_stars("first-push", [true, true, false]);
    there.note_stars("first-push", [true, false, true]);
    there.note_stars("from-a-newer-game", [true; STARS]);
    here.merge(&Career::from_bytes(there.to_text().as_bytes()).unwrap());
    assert_eq!((Progress::of(&here).stars(), here.stars.len()), (3, 2));
}
