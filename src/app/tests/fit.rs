//! A tour of every screen, each of which must fit at every size in a longer language.

use std::collections::BTreeSet;

use crate::app::Delivery;
use crate::context::{Entry, Launch, Setting};
use crate::controls::{InputKind, Key, PadControl};
use crate::party::Round;
use crate::play::Team;
use crate::rules::RulesKind;
use crate::testkit::app::{Player, pad};
use crate::testkit::fit::misfits;
use crate::testkit::samples;

/// Collects every fault, so that one run shows them all.
struct Tour {
    player: Player,
    faults: BTreeSet<String>,
}

impl Tour {
    fn new(change: impl FnOnce(&mut Launch)) -> Tour {
        let mut launch = Launch { is_browser: true, ..Launch::default() };
        change(&mut launch);
        let mut tour = Tour { player: Player::new(launch), faults: BTreeSet::new() };
        tour.look();
        tour
    }

    fn look(&mut self) {
        let own = self.player.app.context.controls.input_kind;
        let mut seen = Vec::new();
        for kind in [InputKind::Pad, InputKind::Touch, InputKind::Keys] {
            self.player.app.context.controls.input_kind = kind;
            self.player.app.context.settings.left_handed = kind == InputKind::Pad;
            self.player.send(&[]);
            // Most screens are the same for every device, and need only one look.
            let areas = Vec::from_iter(self.player.app.page.items.iter().map(|item| item.area));
            let page = (self.player.text(), areas);
            if !seen.contains(&page) {
                self.faults.extend(misfits(&mut self.player));
                seen.push(page);
            }
        }
        self.player.app.context.controls.input_kind = own;
    }

    /// Clicks each button, and looks at what it leads to.
    fn visit(&mut self, labels: &[&str]) {
        for label in labels {
            self.player.click(label);
            self.look();
        }
    }

    fn back(&mut self, times: usize) {
        (0..times).for_each(|_| self.player.tap(Key::Escape));
    }

    /// Looks at the match every so often, and then at its results.
    fn play_out(&mut self, seconds: f32) {
        while self.player.screen() == "race" {
            self.look();
            self.player.wait(seconds);
        }
        self.player.wait(3.0);
        self.look();
    }
}

impl Drop for Tour {
    fn drop(&mut self) {
        let faults = Vec::from_iter(self.faults.iter().map(String::as_str));
        assert!(std::thread::panicking() || faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

#[test]
fn the_menus_fit() {
    let mut tour = Tour::new(|_| {});
    for path in [
        &["Race"][..],
        &["Shopping List"],
        &["Cups"],
        &["Left Behind"],
        &["Bumper arena"],
        &["Classic"],
        &["Time trial", "Pretzel"],
    ] {
        tour.visit(path);
        tour.back(path.len());
    }
    tour.visit(&["Settings", "Keys", "Drift 2"]);
    tour.player.tap(Key::Named("Right Shift"));
    tour.visit(&["Pad", "Save", "Game"]);
    let settings = [
        ("Game", &[Setting::Camera, Setting::Zoom, Setting::Motion, Setting::Speed][..]),
        ("Touch", &[Setting::Sensitivity, Setting::Steering, Setting::Throttle]),
    ];
    for (tab, settings) in settings {
        tour.player.click(tab);
        for by in [-2, 1, 1, 1, 1] {
            settings
                .iter()
                .for_each(|&setting| _ = tour.player.app.context.settings.step(setting, by));
            tour.faults.extend(misfits(&mut tour.player));
        }
    }
    let export = include_bytes!("../../../tests/saves/version-2.json");
    tour.player.app.deliver(Delivery::Progress("export.json".to_owned(), Ok(export.to_vec())));
    assert_eq!(tour.player.screen(), "import");
    tour.look();
    tour.back(2);
    tour.visit(&["Cups", "Start over"]);
    tour.back(2);
    tour.visit(&["Time trial", "Corner Shop"]);
}

#[test]
fn the_career_the_garage_and_the_daily_track_fit() {
    let mut tour = Tour::new(|_| {});
    tour.visit(&["Classic", "Drivers", "Paint", "Flags", "Horns"]);
    tour.back(1);
    tour.visit(&["Career", "Last Trolley Home", "Back", "Grocery Cup", "Back"]);
    tour.player.app.context.settings.open_everything = true;
    tour.visit(&["Back to Front", "Start"]);
    tour.player.finish_race();
    tour.look();
    tour.visit(&["Town", "Dozy's Duel", "Start"]);
    tour.player.finish_race();
    tour.look();
    tour.player.click_through(&["Town", "Back"]);
    tour.visit(&["Daily track", "Play"]);
    tour.player.finish_race();
    tour.look();
    tour.visit(&["Menu", "Back", "Race", "Express", "Mirror"]);
}

#[test]
fn the_credits_and_the_offer_of_an_export_fit() {
    let mut tour = Tour::new(|_| {});
    tour.player.app.context.may_be_erased = true;
    tour.look();
    tour.visit(&["Settings", "Save"]);
    tour.back(1);
    tour.visit(&["Extras", "Credits", "zlib License"]);
}

#[test]
fn the_lab_fits() {
    let mut tour = Tour::new(|_| {});
    tour.visit(&[
        "Extras",
        "Enter the Lab",
        "1  Swivel",
        "3  Fixed rear",
        "Tuning",
        "5  Standard",
        "Mass",
        "Helpers",
    ]);
    tour.visit(&["Back", "Back"]);
    assert_eq!(tour.player.screen(), "question");
}

#[test]
fn the_editor_fits() {
    let mut tour = Tour::new(|_| {});
    tour.visit(&["Track editor", "New track", "Bots", "Bots", "Add", "Travelator"]);
    tour.player.tap(Key::Enter);
    tour.look();
    tour.player.tap(Key::Tab);
    tour.visit(&[
        "Check",
        "Track",
        "Name",
        "w",
        "Done",
        "Back",
        "Drive",
        "Track editor",
        "Exit",
        "Save",
    ]);
    tour.visit(&["W", "Delete"]);
    tour.back(3);
    let broken = samples::text_with(&format!(r#""laps": 0, {}"#, samples::BOX));
    tour.player.app.deliver(Delivery::Track(Entry::new(
        "broken.json".to_owned(),
        None,
        &Ok(broken.into()),
    )));
    assert_eq!(tour.player.screen(), "track");
    tour.look();
}

#[test]
fn the_editors_dock_fits_whatever_it_holds() {
    let mut tour = Tour::new(|_| {});
    tour.visit(&["Track editor", "New track", "Select", "Select"]);
    for placeable in ["Timed door", "Polisher", "Region", "Sign", "Underpass"] {
        tour.player.click_through(&["Add", placeable]);
        tour.player.tap(Key::Enter);
        tour.look();
    }
    tour.visit(&["Check"]);
    tour.player.click_through(&["Add", "Ice"]);
    tour.player.tap(Key::Enter);
    tour.visit(&["On laps", "Last lap", "Back"]);
    tour.player.chord('A');
    tour.look();
}

#[test]
fn each_lesson_and_warning_fits() {
    let mut tour = Tour::new(|launch| launch.track = Entry::built_in("corner-shop"));
    for lesson in ["push", "steer", "brake", "drift"] {
        let learnt = ["keys", "pad", "touch"].map(|kind| format!("{kind}-{lesson}"));
        tour.player.app.context.career.lessons.extend(learnt);
        tour.player.wait(2.0);
        tour.look();
    }
    while !tour.player.text().contains("WRONG WAY") {
        tour.player.hold_pad(&[PadControl::LeftTrigger], 0.5);
    }
    tour.look();
    tour.visit(&["Pause"]);
}

#[test]
fn a_trial_its_results_and_its_replay_fit() {
    let mut tour = Tour::new(|launch| {
        (launch.demo, launch.track, launch.race.carts) = (true, Entry::built_in("corner-shop"), 1)
    });
    tour.player.wait_for("results");
    tour.visit(&["Race the champion", "Pause", "Watch the ghost"]);
    tour.player.wait_for("viewer");
    tour.look();
    tour.back(2);
    tour.play_out(9.5);
}

#[test]
fn a_bout_fits() {
    let mut tour =
        Tour::new(|launch| (launch.demo, launch.track) = (true, Entry::built_in("food-court")));
    tour.play_out(11.9);
    tour.player.click("Watch");
    tour.player.wait_for("viewer");
    tour.look();
}

#[test]
fn a_shop_fits() {
    let mut tour =
        Tour::new(|launch| (launch.track, launch.demo) = (Entry::built_in("cash-and-carry"), true));
    tour.play_out(20.0);
    tour.visit(&["Watch"]);
    tour.player.wait_for("viewer");
    tour.look();
}

#[test]
fn a_cup_fits_to_its_podium() {
    let mut tour = Tour::new(|launch| launch.demo = true);
    tour.visit(&["Cups", "Grocery Cup"]);
    tour.play_out(14.0);
    tour.visit(&["Standings"]);
    for _ in 0..3 {
        tour.player.click("Next race");
        tour.player.wait_for("results");
        tour.player.click("Standings");
    }
    tour.visit(&["Podium"]);
}

#[test]
fn the_lobby_and_the_evening_fit() {
    let mut tour = Tour::new(|launch| launch.race.laps = Some(1));
    tour.player.click("Friends");
    tour.player.tap_each(&[Key::Up, Key::Char('1')]);
    tour.visit(&["To join, press"]);
    tour.player.pads = (0..5).map(|id| pad(id, &[PadControl::South])).collect();
    tour.player.send(&[]);
    for (seat, team) in
        tour.player.app.context.party.seats.iter_mut().zip(Team::ALL.into_iter().cycle())
    {
        (seat.guest.team, seat.guest.name) =
            (Some(team), Some(format!("WWWWWWWWWWW{}", seat.guest.id)));
    }
    tour.visit(&["WWWWWWWWWWW2", "Back", "Done", "Start an evening"]);
    let round = Round { rules: RulesKind::Dash, track: "corner-shop".to_owned() };
    tour.player.app.context.settings.party.evening.as_mut().unwrap().playlist = vec![round; 2];
    tour.player.pads.clear();
    tour.player.click("Play");
    tour.player.wait_for("results");
    tour.look();
    tour.visit(&["Scores", "Skip"]);
}

#[test]
fn each_way_of_sharing_the_screen_fits() {
    let matches = [
        (2, "corner-shop", RulesKind::Dash),
        (3, "pretzel", RulesKind::Race),
        (5, "food-court", RulesKind::Bout),
        (7, "corner-shop", RulesKind::Dash),
        (8, "superstore", RulesKind::List),
        (8, "pretzel", RulesKind::Knockout),
        (1, "pretzel", RulesKind::Knockout),
    ];
    for (seats, stem, rules) in matches {
        let mut tour = Tour::new(|launch| {
            (launch.seats, launch.track, launch.race.rules) =
                (seats, Entry::built_in(stem), Some(rules))
        });
        tour.player.wait(14.0);
        tour.look();
    }
}

#[test]
fn the_corners_of_a_tablet_fit() {
    let mut tour = Tour::new(|_| {});
    tour.player.click("Friends");
    (0..4).for_each(|_| tour.player.touch("To join, press"));
    tour.player.click_through(&["Done", "Pick a match"]);
    for (mode, track) in [("Race", "Pretzel"), ("Left Behind", "Pretzel")] {
        tour.player.click_through(&[mode, track]);
        tour.player.wait(4.0);
        tour.look();
        tour.visit(&["Pause"]);
        tour.player.click_through(&["Leave", "Back"]);
    }
}
