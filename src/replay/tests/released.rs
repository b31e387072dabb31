//! Each `tests/replays/physics-N/` was recorded by the release of that physics, and `physics-N.json`
//! holds what its `verify --json` printed. None of them may ever change.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use serde_json::Value;

use crate::play::Recording;
use crate::replay::*;
use crate::rules::{RulesKind, RulesState};
use crate::sim::{Class, Device, Event, Handling, Model, PhysicsVersion, Thing};
use crate::testkit::samples;
use crate::track::moving::{MoverKind, Opens};
use crate::track::{Floor, Good, List, builtin};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");

fn released(physics: PhysicsVersion) -> impl Iterator<Item = (String, Recording, Value)> {
    let folder = format!("{FOLDER}/physics-{}", physics.0);
    let reports = std::fs::read(format!("{folder}.json")).unwrap();
    let reports: BTreeMap<String, Value> = serde_json::from_slice(&reports).unwrap();
    assert_eq!(reports.len(), std::fs::read_dir(&folder).unwrap().count());
    reports.into_iter().map(move |(name, report)| {
        let replay = read(&std::fs::read(format!("{folder}/{name}")).unwrap()).unwrap();
        assert_eq!(replay.spec.physics, physics);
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

/// Simulates a released replay again, and checks that it gives the report that it gave.
fn verified((name, replay, report): (String, Recording, Value)) -> Playback {
    assert_eq!(
        from_parcel(&to_parcel(&replay)).as_ref(),
        Ok(&replay),
        "{name} in the newest format"
    );
    let playback = Audit::new(replay).and_then(Audit::finish).expect(&name);
    let verdict = match &name[..] {
        "retuned.replay" => Verdict::Retuned,
        "slowed.replay" => Verdict::Slowed,
        "helped.replay" => Verdict::Helped,
        name if name.starts_with("setup-") => Verdict::OtherSetup,
        _ => Verdict::Verified,
    };
    assert!(playback.is_simulated() && playback.verdict == verdict, "{name}");
    let now = serde_json::to_value(playback.game().report()).unwrap();
    assert!(verdict == Verdict::Retuned || has_all_of(&now, &report), "{name}");
    playback
}

fn named<T: Debug>(things: impl IntoIterator<Item = T>) -> Vec<String> {
    things.into_iter().map(|thing| format!("{thing:?}")).collect()
}

fn variant(value: &impl Debug) -> String {
    format!("{value:?}").split([' ', '(']).next().unwrap().to_owned()
}

/// The names of all that a replay's match has, and of all that happens in it.
fn seen_in(mut playback: Playback) -> BTreeSet<String> {
    let source = format!("{} track", variant(&playback.replay.spec.track));
    let (spec, track) = (&playback.game().spec, playback.game().world.track.clone());
    let mut seen = BTreeSet::from([source, track.name.clone(), format!("{:?} class", spec.class)]);
    seen.extend([variant(&spec.setup.handling), variant(&spec.rules.kind())]);
    seen.extend(named(List::ALL.into_iter().filter(|&list| track.file.count(list) > 0)));
    seen.extend(named(track.movers.iter().map(|mover| mover.kind)));
    seen.extend(track.doors.iter().map(|it| format!("{:?} door", it.door.opens)));
    seen.extend(spec.roster.iter().filter_map(|it| it.team.map(|_| "teams".to_owned())));
    seen.extend((!track.course.is_loop()).then(|| "no laps".to_owned()));
    let (mut driven, mut events) = (Vec::new(), Vec::new());
    playback.seek(0);
    while playback.step() {
        let game = playback.game();
        for (index, (cart, input)) in game.world.carts.iter().zip(playback.inputs()).enumerate() {
            let (terrain, at) = (&track.on(cart.levels.own).terrain, cart.motion.pose.position);
            let patch = terrain.patches_at(at).last().map(|patch| patch.effect.list());
            let is_on_route =
                game.rules.race().is_some_and(|it| it.racers[index].progress.place.route.is_some());
            let now = (
                cart.model,
                terrain.at(at).floor,
                input.device,
                patch,
                cart.levels.own.signum(),
                is_on_route,
            );
            driven.extend((!driven.contains(&now)).then_some(now));
        }
        events.extend(game.world.events.iter().copied());
        let is_overtime =
            matches!(&game.rules, RulesState::BoutV1(bout) if bout.ticks_since_bell() > Some(0));
        seen.extend(is_overtime.then(|| "sudden death".to_owned()));
    }
    for (model, floor, device, patch, level, is_on_route) in driven {
        seen.extend([variant(&model), variant(&floor), variant(&device), format!("level {level}")]);
        seen.extend(
            patch
                .map(|list| format!("on {list:?}"))
                .into_iter()
                .chain(is_on_route.then(|| "on a route".to_owned())),
        );
    }
    seen.extend(events.iter().map(variant));
    seen.extend(events.iter().filter_map(|event| match event {
        Event::Clatter { thing, .. } => Some(variant(thing)),
        Event::Used { good, .. } => Some(variant(good)),
        _ => None,
    }));
    seen
}

fn assert_verify_and_cover(physics: PhysicsVersion, own: Vec<String>) {
    let seen = BTreeSet::from_iter(released(physics).map(verified).flat_map(seen_in));
    let wanted = in_every_physics(physics).into_iter().chain(own);
    let missing = Vec::from_iter(wanted.filter(|name| !seen.contains(name)));
    assert!(missing.is_empty(), "{missing:?}");
}

fn in_every_physics(physics: PhysicsVersion) -> Vec<String> {
    use Floor::*;
    [
        named(Handling::ALL),
        named(Model::ALL.iter().filter(|model| model.exists_in(physics))),
        named(Device::ALL),
        named([Thing::Can, Thing::Cone, Thing::Scrap, Thing::StrayCart]),
        named([Tile, Carpet, Asphalt, Wet, Ice, Spill, Bumps, Boost]),
        words("Smashed, Burst, Landed, Rescued, Spilled"),
    ]
    .concat()
}

fn words(list: &str) -> Vec<String> {
    list.split(", ").map(str::to_owned).collect()
}

#[test]
fn the_released_replays_verify_and_cover_all_of_physics_1() {
    let tracks = builtin::RETIRED[..builtin::IN_FIRST_RELEASE].iter();
    let tracks = tracks.map(|(_, text)| samples::from_text(text).name.clone());
    assert_verify_and_cover(
        PhysicsVersion::V1,
        tracks.chain(words("Threw, sudden death")).collect(),
    );
}

fn in_physics_2() -> Vec<String> {
    [
        // Practice has no end, so it is never recorded.
        named(RulesKind::ALL.into_iter().filter(|&kind| kind != RulesKind::Practice)),
        named(Good::ALL),
        named(List::ALL),
        named(MoverKind::ALL),
        Opens::ALL.map(|opens| format!("{opens:?} door")).into(),
        Class::ALL.map(|class| format!("{class:?} class")).into(),
        words("on Slopes, on Zones, on Travelators, on Pits, on Ramps, on Magnets, on a route"),
        words("level -1, level 1, no laps, teams, Text track, Id track, Mirrored track, Generated track"),
        words("Honked, Parked, Fell, TrackChanging, DoorWarned, DoorSlid, MoverWarned, Dived"),
        words("Took, Struck, Blocked, Bounced, Broke, RungUp, LeftBehind, WonRound, Dropped"),
    ]
    .concat()
}

#[test]
fn the_released_replays_verify_and_cover_all_of_physics_2() {
    assert_eq!(PhysicsVersion::CURRENT, PhysicsVersion::V2, "new physics needs replays of its own");
    assert_verify_and_cover(PhysicsVersion::V2, in_physics_2());
}
