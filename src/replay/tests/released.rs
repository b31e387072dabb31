//! The replays in `tests/replays/physics-1/` were recorded by the release of physics 1, and
//! `physics-1.json` holds what its `verify --json` printed. Neither may ever change.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::play::Recording;
use crate::replay::*;
use crate::rules::RulesState;
use crate::sim::{Device, Event, Handling, Model, PhysicsVersion, Thing};
use crate::testkit::samples;
use crate::track::{Floor, builtin};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays/physics-1");

fn released() -> impl Iterator<Item = (String, Recording, Value)> {
    let reports: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../../../tests/replays/physics-1.json")).unwrap();
    assert_eq!(reports.len(), std::fs::read_dir(FOLDER).unwrap().count());
    reports.into_iter().map(|(name, report)| {
        let replay = read(&std::fs::read(format!("{FOLDER}/{name}")).unwrap()).unwrap();
        (name, replay, report)
    })
}

/// A report may gain fields, but must keep those that it had.
fn has_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(key, then)| now.get(key).is_some_and(|now| has_all_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all_of(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_released_replay_is_simulated_again_and_gives_the_report_that_it_gave() {
    for (name, replay, report) in released() {
        assert_eq!(
            from_parcel(&to_parcel(&replay)).as_ref(),
            Ok(&replay),
            "{name} in the newest format"
        );
        assert_eq!(replay.spec.physics, PhysicsVersion::V1);
        let playback = Audit::new(replay).and_then(Audit::finish).expect(&name);
        let verdict = match &name[..] {
            "retuned.replay" => Verdict::Retuned,
            "slowed.replay" => Verdict::Slowed,
            name if name.starts_with("setup-") => Verdict::OtherSetup,
            _ => Verdict::Verified,
        };
        assert!(playback.is_simulated() && playback.verdict == verdict, "{name}");
        if verdict != Verdict::Retuned {
            assert!(
                has_all_of(&serde_json::to_value(playback.game().report()).unwrap(), &report),
                "{name}"
            );
        }
    }
}

#[test]
fn the_released_replays_cover_all_of_physics_1() {
    let mut seen = BTreeSet::new();
    for (_, replay, _) in released() {
        let mut playback = Audit::new(replay).and_then(Audit::finish).unwrap();
        seen.insert(playback.game().world.track.name.clone());
        seen.insert(playback.replay.spec.setup.handling.name().to_owned());
        playback.seek(0);
        while playback.step() {
            let game = playback.game();
            for (cart, input) in game.world.carts.iter().zip(playback.inputs()) {
                let floor = game.world.track.ground().terrain.at(cart.motion.pose.position).floor;
                seen.extend([format!("{:?}", cart.model), format!("{floor:?}")]);
                seen.insert(format!("{:?}", input.device));
            }
            seen.extend(game.world.events.iter().map(|event| match event {
                Event::Clatter { thing, .. } => format!("{thing:?}"),
                other => format!("{other:?}").split(' ').next().unwrap().to_owned(),
            }));
            let is_overtime = matches!(&game.rules, RulesState::BoutV1(bout) if bout.ticks_since_bell() > Some(0));
            seen.extend(is_overtime.then(|| "sudden death".to_owned()));
        }
    }
    let tracks = builtin::RETIRED[..builtin::IN_FIRST_RELEASE]
        .iter()
        .map(|(_, text)| samples::from_text(text).name.clone());
    let things = [Thing::Can, Thing::Cone, Thing::Scrap, Thing::StrayCart];
    let floors = {
        use Floor::*;
        [Tile, Carpet, Asphalt, Wet, Ice, Spill, Bumps, Boost]
    };
    let events = ["Smashed", "Burst", "Landed", "Rescued", "Spilled", "Threw", "sudden death"];
    let wanted = tracks
        .chain(Handling::ALL.map(|handling| handling.name().to_owned()))
        .chain(
            Model::ALL
                .iter()
                .filter(|model| model.exists_in(PhysicsVersion::V1))
                .map(|model| format!("{model:?}")),
        )
        .chain([Device::Stick, Device::Thumb, Device::Keys].map(|device| format!("{device:?}")))
        .chain(things.map(|thing| format!("{thing:?}")))
        .chain(floors.map(|floor| format!("{floor:?}")))
        .chain(events.map(str::to_owned));
    let missing = Vec::from_iter(wanted.filter(|name| !seen.contains(name)));
    assert!(missing.is_empty(), "{missing:?}");
}
