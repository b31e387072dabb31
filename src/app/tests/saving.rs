//! Saving, exporting and importing.

use super::*;
use crate::career::Career;
use crate::controls::{Command, Control, InputDevice, ThrottleStyle};
use crate::sim::Model;

fn drift_control(player: &Player, device: InputDevice) -> Control {
    player.app.context.settings.controls.bindings.first(device, Command::Drift).unwrap()
}

fn turn_down(player: &mut Player, setting: Setting) {
    player.app.context.settings.step(setting, -1);
    player.send(&[]);
}

#[test]
fn version_1_is_all_put_to_use() {
    let player = Player::with_save(VERSION_1);
    let context = &player.app.context;
    assert_eq!(
        (&player.requests[..], &player.notice()[..]),
        (&[Request::Fullscreen(true)][..], "")
    );
    let mut settings = context.settings.to_map();
    // These are all that version 1 lacks. Its drift has the pad's usual button for Use.
    let added = "dash class mirror outfit open_everything rumble party online language graphics \
        text_size high_contrast name_tags messages_wait help toggles_push toggles_drift stick_sensitivity";
    added.split(' ').for_each(|name| _ = settings.remove(name));
    let added = ["keys", "gamepad"]
        .map(|device| settings[device].as_object_mut().unwrap().remove("use").unwrap()[0].take());
    assert_eq!(added, ["E", "RB"]);
    assert_eq!(settings, context.career.settings);
    assert_eq!(drift_control(&player, InputDevice::Keys), Key::Named("Left Shift").into());
    let throttle = context.settings.controls.slider.throttle;
    assert_eq!((throttle, context.options().cart), (ThrottleStyle::StaysPut, Model::Wonky));
    let old_layout = Entry::built_in_at(0).earlier_layouts().next().unwrap();
    let corner_shop = old_layout.ids().unwrap();
    assert_eq!(context.career.latest_record(corner_shop).unwrap().lap.seconds, 16.25);
}

#[test]
fn a_setting_that_makes_no_sense_is_named_and_spoils_no_other() {
    let text =
        VERSION_1.replace("north-up", "sideways").replace("1.15", "1e30").replace("\"Z\"", "\"D\"");
    let player = Player::with_save(&text);
    assert!(player.notice().ends_with("ignored: camera, keys."), "{}", player.notice());
    let Settings { zoom, music, camera, .. } = player.app.context.settings;
    assert_eq!((zoom, music, camera), (1.3, 0.5, Settings::default().camera));
    let drift = [InputDevice::Keys, InputDevice::Pad].map(|device| drift_control(&player, device));
    assert_eq!(drift, [Key::Space.into(), Control::Pad(PadControl::LeftBumper)]);
}

#[test]
fn two_copies_keep_each_others_settings_and_an_option_is_not_remembered() {
    let mut first = Player::new(Launch { nexus_one: true, ..Launch::default() });
    assert_eq!(first.app.context.career, Career::default());
    let mut second = first.another();
    turn_down(&mut first, Setting::Zoom);
    turn_down(&mut second, Setting::Music);
    let Settings { zoom, music, nexus_one, .. } = first.another().app.context.settings;
    assert_eq!((zoom, music, nexus_one), (0.85, 0.7, None));
}

#[test]
fn a_key_rebound_in_one_tab_keeps_the_other_tabs_bindings() {
    let first = Player::at_front();
    let mut tabs = [first.another(), first];
    tabs.iter_mut().for_each(|tab| tab.click_through(&["Settings", "Keys"]));
    for (tab, (slot, letter)) in tabs.iter_mut().zip([("Drift 1", 'X'), ("Restart 1", 'N')]) {
        tab.click(slot);
        tab.tap(Key::Char(letter));
    }
    let bindings = tabs[0].another().app.context.settings.controls.bindings;
    let commands = ['X', 'N'].map(|letter| bindings.command(Key::Char(letter).into()));
    assert_eq!(commands, [Some(Command::Drift), Some(Command::Restart)]);
}

#[test]
fn a_failed_save_is_told_once_and_made_good_when_it_can_be() {
    let mut player = Player::at_front();
    player.saves.writes_left.set(Some(0));
    turn_down(&mut player, Setting::Zoom);
    assert!(player.notice().contains("progress.json cannot be written"), "{}", player.notice());
    player.tap(Key::Escape);
    turn_down(&mut player, Setting::Music);
    assert_eq!(player.notice(), "");
    player.saves.writes_left.set(None);
    player.wait(5.5);
    assert_eq!(
        (&player.notice()[..], player.saved().settings.len()),
        ("Progress is saved again", 2)
    );
}

#[test]
fn storage_that_is_wiped_under_a_running_game_gets_everything_back() {
    let mut player = Player::with_save(VERSION_1);
    let before = player.saved();
    player.saves.files.borrow_mut().clear();
    turn_down(&mut player, Setting::Zoom);
    player.send(&[]);
    let after = player.saved();
    assert_eq!(
        (after.settings.len(), after.records, after.cups),
        (16, before.records, before.cups)
    );
}

#[test]
fn the_first_releases_tracks_keep_their_records() {
    let first = crate::track::builtin::RETIRED.map(|(stem, _)| Entry::built_in(stem).unwrap());
    let raced = first[..12].iter();
    assert_eq!(
        Vec::from_iter(raced.map(|entry| &entry.ids().unwrap().content[..6])).join(" "),
        "89cedc 12f8c2 20deb0 6f8b39 5c880f 027bcc 47f55b 804ab5 a18648 a893a4 220782 f77e05"
    );
}

#[test]
fn a_repair_is_told_at_the_start_in_plain_words() {
    let player = Player::with_save(VERSION_1);
    player.saves.damage(&VERSION_1.as_bytes()[..300]);
    let player = player.another();
    player.assert_shows("progress.json was damaged: it is cut short.");
    assert_eq!(player.app.context.career.records.len(), 2);
}

fn export_with_a_track_and_a_draft() -> (Player, Vec<u8>) {
    let mut from = Player::with_save(&VERSION_1.replace("\"ideal\"", "null"));
    write(&from, "tracks/mine.json", SMALLEST);
    write(&from, "drafts/1.json", include_str!("../../../tests/saves/draft-version-1.json"));
    from.click_through(&["Settings", "Save", "Export"]);
    let export = from.handed_out();
    (from, export)
}

#[test]
fn an_export_carries_everything_and_a_bad_import_changes_nothing() {
    let (from, export) = export_with_a_track_and_a_draft();
    let mut to = Player::at_front();
    to.app.deliver(crate::app::Delivery::Progress("cut.json".to_owned(), Ok(export[..200].into())));
    to.send(&[]);
    assert_eq!(to.notice(), "Nothing was imported: cut.json: it is cut short");
    assert!(to.saves.files.borrow().is_empty());

    to.drop_file("mine.json", &export);
    to.click("Use its settings");
    let (again, from_context) = (to.another().app.context, &from.app.context);
    assert_eq!(
        (&again.career.records, &again.career.cups),
        (&from_context.career.records, &from_context.career.cups)
    );
    assert_eq!(again.settings, from_context.settings);
    assert_eq!(
        (stored(&to, "tracks/mine.json"), to.disk.files.borrow().len()),
        (SMALLEST.to_owned(), 2)
    );
}

#[test]
fn an_import_names_the_settings_that_it_would_replace_and_keeps_them_by_default() {
    let mut to = Player::at_front();
    to.drop_file("mine.json", export_with_a_track_and_a_draft().1);
    ["That would replace your", "keys", "music volume"]
        .iter()
        .for_each(|words| to.assert_shows(words));
    to.tap(Key::Enter);
    let again = to.another().app.context;
    assert_eq!((again.settings, again.career.records.len()), (Settings::default(), 2));
}
