//! Cups, records and saving, from the player's side.

use super::*;
use crate::career::{Cup, CupRun, sync};
use crate::controls::{Command, InputDevice, ThrottleStyle};

/// The game, started as the frame loop starts it.
pub fn opened(storage: &Memory, launch: Launch) -> App {
    let mut app = App::new(launch).unwrap();
    app.restore(storage);
    send(&mut app, &[]);
    app
}

/// Drives on the arrow keys to the results.
pub fn finish_race(app: &mut App, storage: &Memory) {
    let mut driver = late(screen(app).player, on_keys);
    while screen(app).stage != Stage::Results {
        let input = driver(game(app));
        let keys = [
            (Key::Up, input.throttle > 0),
            (Key::Left, input.steer < 0),
            (Key::Right, input.steer > 0),
        ];
        let input = &keys.map(
            |(key, down)| if down { InputEvent::KeyDown(key) } else { InputEvent::KeyUp(key) },
        );
        app.update(&Frame { input, ..frame(crate::sim::TICK) });
        app.autosave(storage, 0.0);
    }
    send(app, &[Key::Up, Key::Left, Key::Right].map(InputEvent::KeyUp));
}

fn one_lap(difficulty: Difficulty) -> Launch {
    let race = MatchOptions { laps: Some(1), difficulty, ..MatchOptions::default() };
    Launch { track: Entry::built_in("corner-shop"), race, ..Launch::default() }
}

pub fn heading(app: &App) -> Option<&str> {
    app.notice.as_ref().map(|notice| notice.heading.as_str())
}

#[test]
fn each_page_is_one_cup_and_one_theme() {
    use crate::track::Theme::*;
    let library = Library::new();
    for (cup, theme) in Cup::ALL.into_iter().zip([Supermarket, CarPark, Warehouse]) {
        for race in 0..Cup::RACES {
            let track = library.built_in[cup.track(race)].inspection.raceable().unwrap();
            assert_eq!(track.file.theme.unwrap_or_default(), theme, "{}", track.name);
        }
    }
}

#[test]
fn a_cup_is_left_and_resumed_and_ends_on_the_podium_with_a_trophy() {
    let storage = &Memory::default();
    let mut app = opened(storage, Launch::default());
    (0..3).for_each(|_| click(&mut app, Action::NextDifficulty));
    [Action::OpenGarage, Action::Cart(Model::Basket), Action::OpenCups, Action::Cup(Cup::Grocery)]
        .into_iter()
        .for_each(|action| click(&mut app, action));
    finish_race(&mut app, storage);
    tap(&mut app, Key::Backspace);
    assert_eq!(screen(&app).stage, Stage::Results, "a result stands");

    // Closed on the spot, and opened again with other choices.
    let mut app =
        opened(storage, Launch { given_difficulty: Some(Difficulty::Expert), ..Launch::default() });
    click(&mut app, Action::OpenCups);
    assert_buttons_fit(&mut app);
    click(&mut app, Action::Cup(Cup::Grocery));
    for name in ["Aisle Nine", "Pretzel", "Cold Storage"] {
        assert_eq!((game(&app).world.track.name.as_str(), cart(&app).model), (name, Model::Basket));
        finish_race(&mut app, storage);
        for _board in 0..2 {
            assert_buttons_fit(&mut app);
            tap(&mut app, Key::Enter);
        }
    }
    let (finish, (_, run)) = (screen(&app).finish.as_ref().unwrap(), screen(&app).cup().unwrap());
    assert_eq!((finish.board, run.place(CupRun::PLAYER)), (Scoreboard::Podium, 1));
    let saved = sync(storage, None).career;
    assert_eq!(
        (saved.records.len(), &saved.cups[&Cup::Grocery.into()].trophies),
        (4, &[(Difficulty::Easy, 1)].into())
    );
    assert_eq!(saved.cups[&Cup::Grocery.into()].unfinished(), None);
}

#[test]
fn starting_a_cup_over_costs_nothing_until_a_race_is_finished() {
    let mut app =
        opened(&Memory::holding(&VERSION_1.replace("\"ideal\"", "null")), Launch::default());
    for (action, track) in
        [(Action::CupAfresh(Cup::Grocery), "Corner Shop"), (Action::Cup(Cup::Grocery), "Pretzel")]
    {
        [Action::OpenCups, action].into_iter().for_each(|action| click(&mut app, action));
        tap(&mut app, Key::Backspace);
        assert_eq!(
            (game(&app).world.track.name.as_str(), screen(&app).cup().is_some()),
            (track, true)
        );
        app.act(Action::Title);
    }
}

#[test]
fn the_others_times_are_known_at_once_and_are_what_they_then_drive() {
    let storage = &Memory::default();
    let mut app = opened(storage, one_lap(Difficulty::Easy));
    finish_race(&mut app, storage);
    let times =
        |game: &Match| Vec::from_iter(game.race().racers.iter().map(|racer| racer.finish_time));
    let forecast = times(screen(&app).finish.as_ref().unwrap().game());
    assert!(!forecast.contains(&None) && times(game(&app)).contains(&None));
    wait(&mut app, 15.0);
    assert_eq!(times(game(&app)), forecast);
}

#[test]
fn only_a_better_time_on_the_real_game_is_a_record() {
    let records = |change: fn(&mut Launch), pace: f32| {
        let (storage, mut launch) = (&Memory::default(), one_lap(Difficulty::Easy));
        change(&mut launch);
        let mut app = opened(storage, launch);
        app.settings.pace = pace;
        let verdicts = [(); 2].map(|()| {
            finish_race(&mut app, storage);
            let verdict = screen(&app).finish.as_ref().unwrap().records.unwrap();
            tap(&mut app, Key::Backspace);
            (verdict.race.is_some(), verdict.lap.is_some())
        });
        (verdicts, sync(storage, None).career.records.len())
    };
    let none = [(false, false); 2];
    assert_eq!(
        records(|_| {}, 1.0),
        ([(false, true), (false, false)], 1),
        "one lap is not the race"
    );
    assert_eq!([records(|launch| launch.demo = true, 1.0), records(|_| {}, 0.85)], [(none, 0); 2]);
}

#[test]
fn version_1_is_all_put_to_use() {
    let mut app = App::new(Launch::default()).unwrap();
    assert_eq!(app.restore(&Memory::holding(VERSION_1)), Some(Request::Fullscreen(true)));
    assert_eq!((app.settings.to_map(), heading(&app)), (app.career.settings.clone(), None));
    let Settings { controls, .. } = &app.settings;
    assert_eq!(controls.bindings.name(InputDevice::Keys, Command::Drift), "Left Shift");
    assert_eq!(
        (controls.slider.throttle, app.choices().cart),
        (ThrottleStyle::StaysPut, Model::Wonky)
    );
    let corner_shop = app.library.built_in[0].content_id().unwrap();
    assert_eq!(
        app.career.latest_record(corner_shop).map(|record| record.lap.seconds),
        Some(16.25),
        "{corner_shop}"
    );
}

#[test]
fn a_setting_that_makes_no_sense_is_named_and_spoils_no_other() {
    let text =
        VERSION_1.replace("north-up", "sideways").replace("1.15", "1e30").replace("\"Z\"", "\"D\"");
    let app = opened(&Memory::holding(&text), Launch::default());
    assert!(
        app.notice
            .as_ref()
            .unwrap()
            .text
            .contains("\"keys\" is ignored: D is unknown, or bound twice")
    );
    assert_eq!((app.settings.zoom, app.settings.music), (1.3, 0.5));
    let drift = [InputDevice::Keys, InputDevice::Pad]
        .map(|board| app.settings.controls.bindings.name(board, Command::Drift));
    assert_eq!(
        (drift, app.settings.camera),
        (["Space", "LB"].map(String::from), Settings::default().camera)
    );
}

#[test]
fn two_copies_keep_each_others_settings_and_an_option_is_not_remembered() {
    let storage = &Memory::default();
    let mut copies =
        [true, false].map(|nexus_one| opened(storage, Launch { nexus_one, ..Launch::default() }));
    for (app, setting) in copies.iter_mut().zip([Setting::Zoom, Setting::Music]) {
        app.settings.step(setting, -1);
        app.autosave(storage, 0.0);
    }
    let Settings { zoom, music, nexus_one, .. } = opened(storage, Launch::default()).settings;
    assert_eq!((zoom, music, nexus_one), (0.85, 0.7, None));
}

#[test]
fn a_failed_save_is_told_once_and_made_good_when_it_can_be() {
    let storage = &Memory::default();
    let mut app = opened(storage, Launch::default());
    storage.writes_left.set(Some(0));
    let headings = [Setting::Zoom, Setting::Music].map(|setting| {
        app.settings.step(setting, -1);
        app.autosave(storage, 0.0);
        app.notice
            .take()
            .map(|notice| notice.text.contains("progress.json cannot be written: it is full"))
    });
    assert_eq!(headings, [Some(true), None]);
    storage.writes_left.set(None);
    app.autosave(storage, 6.0);
    assert_eq!(
        (heading(&app), sync(storage, None).career.settings.len()),
        (Some("Progress is saved again"), 2)
    );
}

#[test]
fn storage_that_is_wiped_under_a_running_game_gets_everything_back() {
    let storage = &Memory::holding(VERSION_1);
    let (mut app, before) = (opened(storage, Launch::default()), sync(storage, None).career);
    storage.files.borrow_mut().clear();
    app.settings.step(Setting::Zoom, 1);
    (0..2).for_each(|_| app.autosave(storage, 0.0));
    let after = sync(storage, None).career;
    assert_eq!(
        (after.settings.len(), after.records, after.cups),
        (16, before.records, before.cups)
    );
}

#[test]
fn an_export_holds_no_setting_that_the_player_did_not_choose() {
    let app = opened(&Memory::default(), Launch { nexus_one: true, ..Launch::default() });
    assert_eq!(app.career.to_text(), Career::default().to_text());
}

/// Editing a built-in track hides its records, so it must be meant.
#[test]
fn the_built_in_tracks_keep_their_records() {
    let ids = Vec::from_iter(
        Library::new()
            .built_in
            .iter()
            .filter(|entry| entry.trial_laps().is_some())
            .map(|entry| entry.content_id().unwrap()[..6].to_owned()),
    );
    assert_eq!(
        ids.join(" "),
        "89cedc 12f8c2 20deb0 6f8b39 5c880f 027bcc 47f55b 804ab5 a18648 a893a4 220782 f77e05"
    );
}

#[test]
fn a_repair_is_told_at_the_start() {
    let storage = Memory::holding(VERSION_1);
    storage.damage(b"");
    let app = opened(&storage, Launch::default());
    assert_eq!((heading(&app), app.career.records.len()), (Some("Saved progress was repaired"), 2));
}

#[test]
fn an_export_carries_everything_and_a_bad_import_changes_nothing() {
    let mut from = opened(&Memory::holding(VERSION_1), Launch::default());
    from.act(Action::Export);
    let [Request::Export { bytes: text, .. }] = &send(&mut from, &[])[..] else {
        panic!("no export")
    };

    let storage = &Memory::default();
    let mut to = opened(storage, Launch::default());
    to.deliver(Delivery::Progress("cut.json".to_owned(), Ok(text[..200].into())));
    to.autosave(storage, 0.0);
    assert!(heading(&to) == Some("Nothing was imported") && storage.files.borrow().is_empty());
    to.deliver(Delivery::Progress("mine.json".to_owned(), Ok(text.clone())));
    to.autosave(storage, 0.0);
    let again = opened(storage, Launch::default());
    assert_eq!(
        (again.career.records, again.career.cups, again.settings),
        (from.career.records, from.career.cups, from.settings)
    );
}
