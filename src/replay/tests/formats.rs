use crate::play::{Path, Recording, TrackSource};
use crate::replay::parcel::Parcel;
use crate::replay::*;
use crate::sim::{Handling, PhysicsVersion, Setup};
use crate::testkit::*;
use crate::track::builtin;

fn with_a_swerve(mut replay: Recording, random: &mut fastrand::Rng) -> Recording {
    let mut columns = replay.runs[0].path.to_columns();
    let column = &mut columns.1[random.usize(..3)];
    *random.choice(column.iter_mut()).unwrap() += random.i32(-50..50);
    replay.runs[0].path = Path::from_columns(columns, replay.ticks).unwrap();
    replay
}

/// With the checksum made good, so that the damage reaches the reader and the simulation.
#[test]
fn no_damage_inside_a_replay_panics() {
    let rounds = rounds("FUZZ_ROUNDS", 200);
    let mut runner = recorded(builtin::FILES[0].1, laps(2, 1));
    runner.run_for(1000);
    let mut sound = runner.take_recording().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for round in 0..rounds {
        sound.spec.physics = [PhysicsVersion::CURRENT, PhysicsVersion(99)][round as usize % 2];
        let Parcel { kind, version, mut contents } = match round % 4 {
            3 => Parcel::open(include_bytes!("../../../tests/replays/physics-1/trap.replay"))
                .unwrap(),
            _ => to_parcel(&sound),
        };
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..contents.len());
            match random.u8(..4) {
                0 => _ = contents.remove(at),
                1 => _ = contents.splice(at..=at, [255, 255, 255, 255, 15]),
                _ => contents[at] = random.u8(..),
            }
        }
        // Little damage gets past the range coder, so some is done behind it.
        let replay = match round % 8 {
            1 => Ok(with_a_swerve(sound.clone(), &mut random)),
            _ => from_parcel(&Parcel { kind, version, contents }),
        };
        match replay.and_then(Audit::new).and_then(Audit::finish) {
            Ok(playback) => {
                _ = (
                    Ghost::of(&playback.replay, &playback.game().world.track),
                    to_link(&playback.replay, ""),
                )
            }
            Err(_) => refused += 1,
        }
    }
    assert!((rounds / 2..rounds).contains(&refused), "{refused}");
}

#[test]
fn format_2_passes_over_an_optional_section_and_asks_for_an_update_for_anything_else_new() {
    let replay = recorded_lap();
    let changed = |change: &dyn Fn(&mut Vec<u8>)| {
        let mut parcel = to_parcel(&replay);
        change(&mut parcel.contents);
        from_parcel(&parcel)
    };
    assert_eq!(changed(&|bytes| bytes.extend(b"z\x02hi")).as_ref(), Ok(&replay));
    assert_eq!(changed(&|bytes| bytes.extend(b"Z\x02hi")), Err(ReplayError::NewerSection));
    assert_eq!(changed(&|bytes| bytes.extend(b"c\x01\x00")), Err(Damage::Sections.into()));
    let newer_cart = changed(&|bytes| {
        let at = bytes.windows(7).position(|word| word == b"classic").unwrap();
        bytes[at..at + 7].copy_from_slice(b"rocket!");
    });
    assert_eq!(newer_cart, Err(ReplayError::NewerSpec(Some("rocket!".into()))));
}

#[test]
fn a_header_is_the_spec_by_stable_ids() {
    let mut spec =
        laps(2, 1).for_bots(&samples::smallest()).unwrap().with_track(TrackSource::Id("a".into()));
    spec.setup = Setup {
        knobs: [("front-grip".into(), 99.0)].into(),
        switched: vec!["wall-guide".into()],
        handling: Handling::Steered,
    };
    assert!(spec.setup.tuning(spec.physics).is_ok());
    let expected = serde_json::json!({
        "physics": 2, "rules": {"race": {"laps": 1}}, "track": {"id": "a"}, "seed": 1,
        "setup": {"handling": "steered", "knobs": {"front-grip": 99.0}, "switched": ["wall-guide"]},
        "roster": [
            {"cart": "basket", "driver": {"rival": "penny"}, "slot": 0, "source": {"bot": "normal"}},
            {"cart": "classic", "driver": {"player": 0}, "slot": 1, "source": {"bot": "normal"}},
        ],
    });
    assert_eq!(serde_json::to_value(spec).unwrap(), expected);
}
