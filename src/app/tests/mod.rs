//! The whole game from the player's side: real input in, and the screen's text out.

mod aliases;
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
mod fit;
mod goods;
mod guard;
mod keyboards;
mod lab;
mod lessons;
mod library;
mod living;
mod monkey;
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

fn write(player: &Player, path: &str, text: &str) {
    player.disk.write(Path::new(path), text).unwrap();
}

fn stored(player: &Player, path: &str) -> String {
    player.disk.files.borrow()[Path::new(path)].clone()
}
