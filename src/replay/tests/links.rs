use crate::ai::Difficulty;
use crate::controls::Controls;
use crate::play::{Path, Recording};
use crate::replay::parcel::{MAX_BROWSER_LINK_CHARS, MAX_LINK_CHARS};
use crate::replay::*;
use crate::sim::{CartInput, PhysicsVersion};
use crate::testkit::hands::{HOLDS, Person};
use crate::testkit::*;
use crate::track::builtin;

pub(super) const PAGE: &str = "https://some-long-name.example.org/games/wonky-wheel/";

fn without_positions(mut run: Recording) -> Recording {
    run.runs[0].path = Path::empty();
    run
}

fn sent(run: &Recording) -> (usize, Recording) {
    let link = to_link(run, PAGE).unwrap();
    (link.len(), read(link.as_bytes()).unwrap())
}

/// With `--nocapture`, it prints the figures in docs/measurements.md.
#[test]
fn the_usual_laps_fit_in_a_link_with_every_analogue_device() {
    let groups = HOLDS.into_iter().flat_map(|hold| [(hold, 60), (hold, 120)]);
    for (hold, frame_rate) in groups {
        for (pace, most) in [(Difficulty::Normal, 1750), (Difficulty::Easy, MAX_LINK_CHARS)] {
            let (mut shortest, mut with_positions) = (Vec::new(), 0);
            for (seed, (stem, text)) in (0..).zip(builtin::FILES).step_by(samples::stride()) {
                let run = Person { hold, frame_rate, pace, seed }.drive(text, Controls::take);
                let (length, received) = sent(&run);
                assert!(run.solo_time().is_some() && length <= MAX_LINK_CHARS, "{stem}: {length}");
                assert!(received.runs[0].inputs == run.runs[0].inputs, "{stem}");
                with_positions += u32::from(received.has_positions());
                shortest.push(to_parcel(&without_positions(received)).to_link(PAGE).unwrap().len());
            }
            shortest.sort();
            let name = hold.name;
            println!(
                "{name} at {frame_rate}, {pace:?}: {shortest:?}, {with_positions} with positions"
            );
            assert!(shortest.iter().all(|&length| length <= most));
        }
    }
}

#[test]
fn a_link_with_no_room_for_positions_is_still_verified_and_gives_a_ghost() {
    let run = recorded_laps(3);
    let (length, received) = sent(&run);
    assert!((MAX_LINK_CHARS..MAX_BROWSER_LINK_CHARS).contains(&length));
    let track = samples::from_text(builtin::FILES[0].1);
    assert!(!received.has_positions() && Ghost::of(&received, &track).is_none());

    let playback = Audit::new(received.clone()).and_then(Audit::finish).unwrap();
    assert!(playback.verdict == Verdict::Verified && playback.replay.runs == run.runs);
    assert_eq!(Ghost::of(&playback.replay, &track).map(|ghost| ghost.time), run.solo_time());

    let mut false_claim = received;
    false_claim.runs[0].splits[2] -= 1;
    let refusal = Audit::new(false_claim).and_then(Audit::finish).err();
    assert!(matches!(refusal, Some(ReplayError::FalseTime { lap: 2, .. })));
}

#[test]
fn a_run_in_unknown_physics_keeps_its_positions_and_is_refused_without_them() {
    let mut run = recorded_laps(3);
    run.spec.physics = PhysicsVersion(99);
    let (length, received) = sent(&run);
    assert!(length > MAX_LINK_CHARS && received.has_positions());
    let refusal = Audit::new(without_positions(received)).err().unwrap();
    assert!(crate::words::english(&refusal).starts_with("it needs version 99 of the physics"));
}

#[test]
fn a_run_that_is_too_long_for_a_browser_has_no_link() {
    let (mut run, mut random) = (without_positions(recorded_lap()), fastrand::Rng::with_seed(1));
    let noise = |_| CartInput { steer: random.i8(..), ..CartInput::default() };
    (run.ticks, run.runs[0].inputs) = (50_000, (0..50_000).map(noise).collect());
    assert!(to_link(&run, PAGE).is_none());
}

#[test]
fn a_link_that_is_quoted_in_an_email_opens() {
    let link = to_link(&recorded_lap(), PAGE).unwrap();
    for (margin, width) in [("> ", 72), (">> ", 40), ("> > ", PAGE.len() + 2), (" | ", 60)] {
        let lines = link.as_bytes().chunks(width).map(String::from_utf8_lossy);
        let quoted = String::from_iter(lines.map(|line| format!("{margin}{line}\r\n")));
        let mail = format!("On Monday, Sam wrote:\r\n{quoted}{margin}\r\nI can beat that.");
        assert_eq!(read(mail.as_bytes()).unwrap().runs, read(link.as_bytes()).unwrap().runs);
    }
}
