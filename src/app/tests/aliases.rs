//! A track keeps its times when its file is respelt or given other looks.

use crate::context::Entry;
use crate::testkit::app::Player;
use crate::testkit::samples::SMALLEST;
use crate::testkit::with_lap;
use crate::track::builtin;

fn entry(text: &str) -> Entry {
    Entry::new(String::new(), None, &Ok(text.into()))
}

/// The lap that a later visit finds on `edited`, after `listed` was in the player's folder and
/// with a save that has a lap under `id`.
fn lap_on(edited: &str, listed: &str, id: &str) -> Option<f64> {
    let mut player = Player::with_save(&with_lap(id, 20.0).to_text());
    player.app.context.files.write("tracks/mine.json".as_ref(), listed).unwrap();
    player.click("Time trial");
    player.wait(0.1);
    Some(player.another().app.context.career.record(entry(edited).ids()?)?.lap.seconds)
}

#[test]
fn a_record_from_an_earlier_release_outlives_its_files_spelling_and_theme() {
    let spelt = SMALLEST.replace("width", "Width");
    let id = entry(&spelt).ids().unwrap().spelt.clone();
    let restyled = SMALLEST.replacen('{', r#"{"theme": "warehouse","#, 1);
    assert_eq!(lap_on(&restyled, &spelt, &id), Some(20.0));
    assert_eq!(lap_on(&SMALLEST.replace("[30, 0]", "[31, 0]"), &spelt, &id), None);
}

#[test]
fn a_built_in_track_and_a_copy_with_other_islands_share_their_records() {
    let (_, original) = builtin::everything().find(|(_, text)| text.contains("pillar")).unwrap();
    let copy = original.replace("pillar", "freezer");
    let id = |text: &str| entry(text).ids().unwrap().content.clone();
    assert_eq!(lap_on(&copy, &copy, &id(original)), Some(20.0));
    assert_eq!(lap_on(original, &copy, &id(&copy)), Some(20.0));
}
