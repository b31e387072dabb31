//! The whole game from the player's side: real input in, and the screen's text out.

mod access;
mod aliases;
mod boards;
mod career;
mod ceremony;
mod cups;
mod daily;
mod damage;
mod devices;
mod editions;
mod editor;
mod editor_features;
mod editor_files;
mod editor_selection;
mod evening;
mod fit;
mod goods;
mod guard;
mod keyboards;
mod lab;
mod languages;
mod lessons;
mod library;
mod living;
mod lobby;
mod monkey;
mod online;
mod online_fit;
mod party;
mod phone;
mod platform_answers;
mod races;
mod reloading;
mod saving;
mod settings;
mod trials;

use std::path::Path;

use crate::ai::Difficulty;
use crate::context::{Entry, Launch, Request, Setting, Settings};
use crate::controls::{InputEvent, InputKind, Key, PadControl, Phase};
use crate::editor::store::Files;
use crate::math::{Vec2, vec2};
use crate::replay::Verdict;
use crate::scene::{FLYOVER_SECONDS, Stage};
use crate::screens::viewer::Viewer;
use crate::testkit::app::{Player, SCREEN, finger, mouse, pad};
use crate::testkit::samples::SMALLEST;
use crate::testkit::{Inspect, VERSION_1};
use crate::ui::Window;

fn racing(change: impl FnOnce(&mut Launch)) -> Player {
    Player::racing_on("corner-shop", change)
}

/// One lap that a bot drives.
fn short_demo(launch: &mut Launch) {
    (launch.demo, launch.race.laps) = (true, Some(1));
}

/// A finger that has landed and pushes at full throttle.
fn thumb_pushing() -> [InputEvent; 2] {
    [finger(1, Phase::Down, vec2(700.0, 400.0)), finger(1, Phase::Moved, vec2(700.0, 200.0))]
}

fn assert_its_replay_verifies(player: &mut Player) {
    player.click("Watch");
    player.wait_for("viewer");
    assert_eq!(player.open::<Viewer>().playback.verdict, Verdict::Verified);
    player.click("Back");
}

/// Presses and lets go of a control on the pad at this index.
fn tap_on(player: &mut Player, index: usize, control: PadControl) {
    for held in [&[control][..], &[]] {
        player.pads[index] = pad(player.pads[index].id, held);
        player.send(&[]);
    }
}

/// Opens the lobby, in which so many pads are plugged in and join.
fn join_with_pads(player: &mut Player, count: usize) {
    player.pads = (0..count).map(|id| pad(id, &[])).collect();
    player.click("Friends");
    (0..count).for_each(|index| tap_on(player, index, PadControl::South));
}

fn write(player: &Player, path: &str, text: &str) {
    player.disk.write(Path::new(path), text).unwrap();
}

fn stored(player: &Player, path: &str) -> String {
    player.disk.files.borrow()[Path::new(path)].clone()
}
