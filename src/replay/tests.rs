use std::sync::Arc;

use super::*;
use crate::ai::skill_tests::{late, on_keys};
use crate::ai::{Contest, RaceOptions};
use crate::parcel::Parcel;
use crate::sim::{self, Device, Handling, Race, Tuning};
use crate::track::Track;

const PAGE: &str = "https://some-long-name.example.org/games/wonky-wheel/";
const SHOP: &str = builtin::FILES[0].1;

fn start(text: &str, options: RaceOptions, people: usize) -> Contest {
    let track = Arc::new(Track::from_bytes(text.as_bytes()).unwrap());
    let source = TrackSource::Whole(Document::read(text.as_bytes()).ok().unwrap().compact());
    Contest::recorded(track, source, &options, people).unwrap()
}

fn laps(carts: usize, laps: u32) -> RaceOptions {
    RaceOptions { carts, laps: Some(laps), ..RaceOptions::default() }
}

fn by_bots(text: &str, options: RaceOptions) -> (Replay, Race) {
    let mut contest = start(text, options, 0);
    contest.run_for(usize::MAX);
    (contest.take_replay().unwrap(), contest.race)
}

/// A bot's lap of the first built-in track.
pub fn lap() -> Replay {
    by_bots(SHOP, laps(1, 1)).0
}

fn on_the_keyboard(text: &str, count: u32) -> Replay {
    let (mut contest, mut driver) = (start(text, laps(1, count), 1), late(0, on_keys));
    while !contest.race.is_over() {
        let input = driver(&contest.race);
        contest.tick(&[(0, input)]);
    }
    contest.take_replay().unwrap()
}

/// Through real bytes, with a sound checksum.
fn audit(replay: &Replay) -> Result<Playback, String> {
    Audit::new(Replay::read(&replay.to_parcel().to_bytes()?)?)?.finish()
}

fn refusal(tamper: impl FnOnce(&mut Replay)) -> String {
    let mut replay = lap();
    tamper(&mut replay);
    audit(&replay).err().expect("a refusal")
}

#[test]
fn a_race_in_any_setup_comes_back_whole_and_runs_again_to_the_same_report() {
    for handling in Handling::ALL {
        let (replay, race) = by_bots(SHOP, RaceOptions { handling, ..laps(3, 1) });
        let playback = audit(&replay).unwrap();
        assert_eq!(playback.replay, replay);
        assert_eq!(format!("{:?}", playback.race().report()), format!("{:?}", race.report()));
        assert_eq!(playback.verdict == Verdict::Verified, handling == Handling::Standard);
    }
}

#[test]
fn a_minute_of_one_cart_is_under_20_kb_even_in_a_hand_that_never_rests() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut contest = start(builtin::FILES[7].1, laps(1, 9), 1);
    for _ in 0..60 * TICKS_PER_SECOND {
        let (throttle, steer) = (random.i8(..), random.i8(..));
        contest.tick(&[(
            0,
            CartInput { throttle, steer, device: Device::Thumb, ..CartInput::default() },
        )]);
    }
    let replay = contest.take_replay().unwrap();
    assert!(replay.to_parcel().to_bytes().unwrap().len() < 20_000);
    assert!(audit(&replay).is_ok());
}

#[test]
fn a_sound_checksum_does_not_save_a_false_claim() {
    let false_time = refusal(|replay| replay.runs[0].splits[0] -= 1);
    assert!(false_time.contains("at the end of lap 1, but its inputs give"), "{false_time}");
    assert!(refusal(|replay| replay.runs[0].splits.clear()).contains("claims no time"));
    assert!(refusal(|replay| replay.runs[0].inputs[700].throttle = 0).contains("from 6 s in"));
    assert!(
        refusal(|replay| replay.runs[0].model = Model::Basket).contains("do not give the race")
    );
    let other = by_bots(SHOP, RaceOptions { seed: 2, ..laps(1, 2) }).0.runs.remove(0).path;
    let false_path = refusal(|replay| {
        replay.runs[0].path = Path::empty();
        (0..=replay.header.ticks)
            .for_each(|tick| replay.runs[0].path.note(tick, other.pose_at(tick as f32)));
    });
    assert!(false_path.contains("positions"));
}

#[test]
fn sizes_and_tuning_are_checked_before_anything_runs() {
    assert!(refusal(|replay| replay.header.ticks = u32::MAX).contains("18 hours"));
    assert!(refusal(|replay| replay.header.ticks += 1).contains("damaged"));
    assert!(refusal(|replay| replay.header.laps = 0).contains("1 to 999 laps"));
    assert!(refusal(|replay| replay.runs.clear()).contains("1 to 500 carts"));
    for mass in [0.0, 1e9, f32::NAN] {
        assert!(
            refusal(|replay| replay.header.setup.knobs[1].1 = mass).contains("outside 10 to 90")
        );
    }
    assert!(
        refusal(|replay| replay.header.setup.switched.push("Jets".into()))
            .contains("unknown \"Jets\"")
    );
    assert!(
        refusal(|replay| replay.header.track = TrackSource::Known("0".into()))
            .contains("newer game")
    );
    assert!(
        refusal(|replay| replay.header.track = TrackSource::Whole("{}".into()))
            .contains("not sound")
    );
}

#[test]
fn only_stock_tuning_full_speed_and_the_true_track_make_a_verified_time() {
    let verdict = |text: &str, change: fn(&mut Race)| {
        let mut contest = start(text, laps(1, 1), 0);
        change(&mut contest.race);
        let source = TrackSource::Whole(text.to_owned());
        let mut recorder = Recorder::new(&contest.race, source, Handling::Standard, 1, 1);
        let push = [CartInput::new(Device::Keys, 1.0, 0.0)];
        for _ in 0..600 {
            contest.race.tick(&push);
            recorder.note(&contest.race, &push);
        }
        if text.contains("Slow") {
            contest.race.forfeit_records();
        }
        audit(&recorder.finish(&contest.race).unwrap()).unwrap().verdict
    };
    let stronger = |race: &mut Race| {
        let mut tuning = Tuning::STANDARD;
        tuning.body.push = 300.0;
        race.retune(tuning);
    };
    let wider = SHOP.replace("6.5", "7");
    assert_eq!(verdict(SHOP, stronger), Verdict::Retuned);
    assert_eq!(verdict(&SHOP.replace("Corner", "Slow"), |_| {}), Verdict::Slowed);
    assert_eq!(verdict(&wider, |_| {}), Verdict::Lookalike);
    assert_eq!(verdict(&wider.replace("Corner", "My"), |_| {}), Verdict::Verified);
}

#[test]
fn a_track_that_forges_a_built_in_id_is_refused() {
    let mut forged = Document::read(SHOP.replace("6.5", "7").as_bytes()).ok().unwrap();
    forged.content_id = Document::read(SHOP.as_bytes()).ok().unwrap().content_id;
    assert!(builtin::is_mimicked_by(&forged).unwrap_err().contains("poses as Corner Shop"));
}

#[test]
fn a_seek_lands_on_the_very_race_that_playing_through_gives() {
    let (replay, _) = by_bots(builtin::FILES[7].1, laps(4, 1));
    let mut playback = audit(&replay).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for second in (0..30).map(|_| random.usize(..replay.header.hashes.len())) {
        playback.seek((second as u32 + 1) * HASH_TICKS);
        assert_eq!(playback.race().world.hash() as u32, replay.header.hashes[second]);
    }
    playback.seek(u32::MAX);
    assert_eq!(playback.race().world.hash(), replay.header.last_hash);
}

#[test]
fn from_another_simulation_it_plays_from_its_positions_and_says_so() {
    let replay = on_the_keyboard(SHOP, 2);
    let mut other = replay.clone();
    other.header.simulation = sim::VERSION + 1;
    other.header.setup.knobs = vec![("Antigravity".to_owned(), 1e9)];
    other.runs[0].inputs.fill(CartInput::default());
    let coarse = Replay::read(other.to_link(PAGE).unwrap().as_bytes()).unwrap();
    for (other, tolerance) in [(other, 0.1), (coarse, 0.6)] {
        let (mut real, mut mimed) = (audit(&replay).unwrap(), audit(&other).unwrap());
        assert_eq!(mimed.verdict, Verdict::OtherSimulation(sim::VERSION + 1));
        assert_eq!(mimed.race().racers[0].finish_time, replay.solo_time());
        for tick in (0..replay.header.ticks - 40).step_by(13) {
            let [real, mimed] = [&mut real, &mut mimed].map(|playback| {
                playback.seek(tick);
                playback.race().world.carts[0].motion.pose.position
            });
            assert!(real.distance(mimed) < tolerance, "{real} and {mimed} at {tick}");
        }
    }
}

#[test]
fn thirty_seconds_on_the_keyboard_fit_in_a_link_on_every_built_in_track() {
    for (stem, text) in builtin::FILES {
        let runs = (1..).map(|laps| on_the_keyboard(text, laps));
        let replay = runs.into_iter().find(|run| run.solo_time().unwrap() >= 30.0).unwrap();
        let link = replay.to_link(PAGE).unwrap_or_else(|| panic!("{stem}"));
        println!("{stem}: {:?} s in {}", replay.solo_time(), link.len());
        let received = Replay::read(link.as_bytes()).unwrap();
        assert!(link.len() <= 2000 && matches!(received.header.track, TrackSource::Known(_)));
        assert_eq!(Audit::new(received).unwrap().finish().unwrap().replay.runs, replay.runs);
    }
    assert_eq!(by_bots(SHOP, laps(1, 9)).0.to_link(PAGE), None);
}

#[test]
fn a_players_own_track_travels_whole_without_its_comments() {
    let mine = SHOP.replace("6.5,", "7, // my address\n").replace("Corner", "\\\"Mý\\\"");
    let received =
        Replay::read(on_the_keyboard(&mine, 1).to_link(PAGE).unwrap().as_bytes()).unwrap();
    let [sent, came] = [&mine[..], received.track_text().unwrap()]
        .map(|text| Document::read(text.as_bytes()).ok().unwrap());
    assert_eq!((came.content_id, came.file.name), (sent.content_id, sent.file.name));
    assert!(!received.track_text().unwrap().contains("address"));
}

#[test]
fn a_ghost_is_level_with_its_own_run_and_ahead_of_a_slower_one() {
    let mut playback = audit(&on_the_keyboard(SHOP, 2)).unwrap();
    let ghost = Ghost::of(&playback.replay, &playback.race().track).unwrap();
    for tick in (500..playback.replay.header.ticks).step_by(97) {
        playback.seek(tick);
        let (distance, time) =
            (playback.race().racers[0].progress.distance(), playback.race().time());
        assert!(ghost.lead(distance, time).abs() < 0.02, "{tick}");
        assert!((ghost.lead(distance, time + 1.0) - 1.0).abs() < 0.02);
    }
}

/// With the checksum made good, so that the damage reaches the reader and the simulation.
#[test]
fn no_damage_inside_a_replay_panics() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    let mut contest = start(SHOP, laps(2, 1), 1);
    contest.run_for(1000);
    let mut sound = contest.take_replay().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for round in 0..rounds {
        sound.header.simulation = sim::VERSION + round % 2;
        let Parcel { kind, version, mut contents } = sound.to_parcel();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..contents.len());
            match random.u8(..4) {
                0 => _ = contents.remove(at),
                1 => _ = contents.splice(at..=at, [255, 255, 255, 255, 15]),
                _ => contents[at] = random.u8(..),
            }
        }
        let replay = Replay::from_parcel(&Parcel { kind, version, contents });
        match replay.and_then(Audit::new).and_then(Audit::finish) {
            Ok(playback) => {
                _ = (
                    Ghost::of(&playback.replay, &playback.race().track),
                    playback.replay.to_link(""),
                )
            }
            Err(_) => refused += 1,
        }
    }
    assert!((rounds / 2..rounds).contains(&refused), "{refused}");
}
