use super::links::PAGE;
use crate::play::{
    CHECKSUM_TICKS, Match, MatchOptions, MatchSpec, Path, Recording, Roster, Runner, Start,
    TrackSource,
};
use crate::replay::*;
use crate::rules::Rules;
use crate::sim::{CartInput, Device, Handling, Model, PhysicsVersion, Setup, TICKS_PER_SECOND};
use crate::testkit::*;
use crate::track::{Document, builtin};
use crate::words::english;

const SHOP: &str = builtin::RETIRED[0].1;

fn by_bots(text: &str, options: MatchOptions) -> (Recording, Match) {
    let mut runner = recorded(text, options);
    runner.run_for(usize::MAX);
    (runner.take_recording().unwrap(), runner.game)
}

fn on_the_keyboard(text: &str, count: u32) -> Recording {
    let (mut runner, mut driver) = (recorded(text, laps(1, count)), late(0, on_keys));
    while !runner.game.has_ended() {
        let input = driver(&runner.game);
        runner.tick(&[(0, input)]);
    }
    runner.take_recording().unwrap()
}

/// Through real bytes, with a sound checksum.
fn audit(replay: &Recording) -> Result<Playback, ReplayError> {
    Audit::new(read(&to_parcel(replay).to_bytes()?)?)?.finish()
}

fn refusal(tamper: impl FnOnce(&mut Recording)) -> String {
    let mut replay = recorded_lap();
    tamper(&mut replay);
    english(&audit(&replay).err().expect("a refusal"))
}

#[test]
fn a_race_in_any_setup_comes_back_whole_and_runs_again_to_the_same_report() {
    for handling in Handling::ALL {
        let (replay, game) = by_bots(SHOP, MatchOptions { handling, ..laps(3, 1) });
        let playback = audit(&replay).unwrap();
        assert_eq!(playback.replay, replay);
        assert_eq!(format!("{:?}", playback.game().report()), format!("{:?}", game.report()));
        assert_eq!(playback.verdict == Verdict::Verified, handling == Handling::Standard);
    }
}

#[test]
fn a_minute_of_one_cart_is_under_20_kb_even_in_a_hand_that_never_rests() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut runner = recorded(builtin::FILES[7].1, laps(1, 9));
    for _ in 0..60 * TICKS_PER_SECOND {
        let (throttle, steer) = (random.i8(..), random.i8(..));
        runner.tick(&[(
            0,
            CartInput { throttle, steer, device: Device::Thumb, ..CartInput::default() },
        )]);
    }
    let replay = runner.take_recording().unwrap();
    assert!(to_parcel(&replay).to_bytes().unwrap().len() < 20_000);
    assert!(audit(&replay).is_ok());
}

#[test]
fn a_sound_checksum_does_not_save_a_false_claim() {
    let false_time = refusal(|replay| replay.runs[0].splits[0] -= 1);
    assert!(false_time.contains("at the end of lap 1, but its inputs give"), "{false_time}");
    assert!(refusal(|replay| replay.runs[0].splits.clear()).contains("claims no time"));
    assert!(refusal(|replay| replay.runs[0].inputs[700].throttle = 0).contains("from 6 s in"));
    assert!(
        refusal(|replay| replay.spec.roster = MatchOptions { cart: Model::Basket, ..laps(1, 1) }
            .for_bots(&samples::smallest())
            .unwrap()
            .roster)
        .contains("do not give the race")
    );
    let other = by_bots(SHOP, MatchOptions { seed: 2, ..laps(1, 2) }).0.runs.remove(0).path;
    let false_path = refusal(|replay| {
        replay.runs[0].path = Path::empty();
        (0..=replay.ticks)
            .for_each(|tick| replay.runs[0].path.note(tick, other.pose_at(tick as f32)));
    });
    assert!(false_path.contains("positions"));
}

#[test]
fn sizes_and_tuning_are_checked_before_anything_runs() {
    assert!(refusal(|replay| replay.ticks = u32::MAX).contains("18 hours"));
    assert!(refusal(|replay| replay.ticks += 1).contains("damaged"));
    assert!(
        refusal(|replay| replay.spec.rules = Rules::Race { laps: 0 }).contains("1 to 999 laps")
    );
    assert!(
        refusal(|replay| replay.spec.roster = Roster::from_iter([])).contains("1 to 500 carts")
    );
    for mass in [0.0, 1e9] {
        assert!(
            refusal(|replay| _ = replay.spec.setup.knobs.insert("mass".into(), mass))
                .contains("outside 10 to 90")
        );
    }
    assert!(
        refusal(|replay| replay.spec.setup.switched.push("Jets".into()))
            .contains("unknown \"Jets\"")
    );
    assert!(
        refusal(|replay| replay.spec.track = TrackSource::Id("0".into())).contains("newer game")
    );
    assert!(
        refusal(|replay| replay.spec.track = TrackSource::Text("{}".into())).contains("not sound")
    );
}

#[test]
fn only_stock_tuning_full_speed_a_standing_start_and_the_true_track_make_a_verified_time() {
    let verdict = |text: &str, change: fn(&mut MatchSpec)| {
        let mut spec = laps(1, 1).for_bots(&samples::from_text(text)).unwrap();
        change(&mut spec);
        let mut runner = Runner::new(spec).unwrap().recorded(TrackSource::Text(text.to_owned()));
        runner.run_for(600);
        if text.contains("Slow") {
            runner.forfeit_records();
        }
        audit(&runner.take_recording().unwrap()).unwrap().verdict
    };
    let wider = SHOP.replace("6.5", "7");
    assert_eq!(
        verdict(SHOP, |spec| _ = spec.setup.knobs.insert("push".into(), 300.0)),
        Verdict::Retuned
    );
    assert_eq!(verdict(SHOP, |spec| spec.start = Start::Rolling(9.0)), Verdict::OtherStart);
    assert_eq!(verdict(&SHOP.replace("Corner", "Slow"), |_| {}), Verdict::Slowed);
    assert_eq!(verdict(&wider, |_| {}), Verdict::Lookalike);
    assert_eq!(verdict(&wider.replace("Corner", "My"), |_| {}), Verdict::Verified);
}

#[test]
fn a_track_that_forges_a_built_in_id_is_refused() {
    let mut forged = Document::read(SHOP.as_bytes()).unwrap();
    // The ids are worked out once, so they now stay as they are.
    forged.ids();
    forged.file.width = 7.0;
    assert_eq!(
        builtin::is_mimicked_by(&forged, builtin::Names::All).unwrap_err().poses_as,
        "Corner Shop"
    );
}

#[test]
fn a_seek_lands_on_the_very_race_that_playing_through_gives() {
    let (replay, _) = by_bots(builtin::FILES[7].1, laps(4, 1));
    let mut playback = audit(&replay).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for second in (0..30).map(|_| random.usize(..replay.checksums.len())) {
        playback.seek((second as u32 + 1) * CHECKSUM_TICKS);
        assert_eq!(playback.game().checksum() as u32, replay.checksums[second]);
    }
    playback.seek(u32::MAX);
    assert_eq!(playback.game().checksum(), replay.last_checksum);
}

#[test]
fn from_unknown_physics_it_plays_from_its_positions_and_says_so() {
    let replay = on_the_keyboard(SHOP, 2);
    let mut other = replay.clone();
    other.spec.physics = PhysicsVersion(99);
    other.spec.setup =
        Setup { knobs: [("antigravity".to_owned(), 1e9)].into(), ..Setup::default() };
    other.runs[0].inputs.fill(CartInput::default());
    let coarse = read(to_link(&other, PAGE).unwrap().as_bytes()).unwrap();
    for (other, tolerance) in [(other, 0.1), (coarse, 0.6)] {
        let (mut real, mut unproved) = (audit(&replay).unwrap(), audit(&other).unwrap());
        assert_eq!(unproved.verdict, Verdict::UnknownPhysics(PhysicsVersion(99)));
        assert_eq!(unproved.game().race().racers[0].finish_time, replay.solo_time());
        for tick in (0..replay.ticks - 40).step_by(13) {
            let [real, unproved] = [&mut real, &mut unproved].map(|playback| {
                playback.seek(tick);
                playback.game().world.carts[0].motion.pose.position
            });
            assert!(real.distance(unproved) < tolerance, "{real} and {unproved} at {tick}");
        }
    }
}

#[test]
fn thirty_seconds_on_the_keyboard_fit_in_a_link_on_every_built_in_track() {
    for (stem, text) in builtin::FILES {
        let runs = (1..).map(|laps| on_the_keyboard(text, laps));
        let replay = runs.into_iter().find(|run| run.solo_time().unwrap() >= 30.0).unwrap();
        let link = to_link(&replay, PAGE).unwrap_or_else(|| panic!("{stem}"));
        println!("{stem}: {:?} s in {}", replay.solo_time(), link.len());
        let received = read(link.as_bytes()).unwrap();
        assert!(link.len() <= 2000 && matches!(received.spec.track, TrackSource::Id(_)));
        assert_eq!(Audit::new(received).unwrap().finish().unwrap().replay.runs, replay.runs);
    }
}

#[test]
fn a_built_in_track_with_decor_is_verified_and_travels_with_it() {
    let run = on_the_keyboard(&samples::decorated(SHOP), 1);
    let received = read(to_link(&run, PAGE).unwrap().as_bytes()).unwrap();
    let playback = Audit::new(received).and_then(Audit::finish).unwrap();
    assert_eq!(playback.verdict, Verdict::Verified);
    assert_eq!(playback.game().world.track.file.decor.len(), 1);
}

#[test]
fn a_players_own_track_travels_whole_without_its_comments() {
    let mine = SHOP.replace("6.5,", "7, // my address\n").replace("Corner", "\\\"Mý\\\"");
    let received = read(to_link(&on_the_keyboard(&mine, 1), PAGE).unwrap().as_bytes()).unwrap();
    let [sent, came] = [&mine[..], &track_text(&received.spec.track).unwrap()]
        .map(|text| Document::read(text.as_bytes()).ok().unwrap());
    assert_eq!((came.ids(), &came.file.name), (sent.ids(), &sent.file.name));
    assert!(!track_text(&received.spec.track).unwrap().contains("address"));
}

#[test]
fn a_ghost_is_level_with_its_own_run_and_ahead_of_a_slower_one() {
    let mut playback = audit(&on_the_keyboard(SHOP, 2)).unwrap();
    let ghost = Ghost::of(&playback.replay, &playback.game().world.track).unwrap();
    for tick in (500..playback.replay.ticks).step_by(97) {
        playback.seek(tick);
        let (distance, time) =
            (playback.game().race().racers[0].progress.distance(), playback.game().world.time());
        assert!(ghost.lead(distance, time).abs() < 0.02, "{tick}");
        assert!((ghost.lead(distance, time + 1.0) - 1.0).abs() < 0.02);
    }
}
