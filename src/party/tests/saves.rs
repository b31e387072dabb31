//! Game night as a saved setting.

use serde_json::json;

use crate::career::Career;
use crate::context::Settings;
use crate::controls::Controller;
use crate::party::{Evening, GameNight, Guest};
use crate::play::{Driver, Roster, Source};
use crate::sim::Model;

#[test]
fn a_cart_from_a_newer_game_costs_neither_the_guests_nor_the_evening() {
    let night = GameNight {
        guests: vec![Guest::new(7, Controller::Slider)],
        evening: Some(Evening::shuffled(3, 1)),
        ..GameNight::default()
    };
    let roster = Roster::in_grid_order([(Driver::Player(0), Model::Flatbed, Source::Local)]);
    let mut score = json!({ "guest": 7, "entrant": roster[0], "points": 10, "feats": {} });
    score["entrant"]["cart"] = json!("hovercraft");
    let mut saved = json!({ "party": night });
    saved["party"]["guests"][0]["cart"] = json!("hovercraft");
    saved["party"]["evening"]["scores"] = json!([score]);

    let mut settings = Settings::default();
    let ignored = settings.adopt(saved.as_object().unwrap());

    assert!(ignored.is_empty(), "{ignored:?}");
    assert_eq!(settings.party.guests[0].cart(), Model::Classic);
    assert_eq!(settings.party.evening.as_ref().unwrap().points_of(7), Some(10));
    // The guest's choice goes back into the save, for the game that has that cart.
    assert_eq!(settings.to_map()["party"]["guests"][0]["cart"], "hovercraft");
}

#[test]
fn every_released_setting_opens_whole() {
    let file =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-3-settings.json"));
    let (saved, mut settings) =
        (Career::from_bytes(&file.unwrap()).unwrap().settings, Settings::default());
    assert_eq!(settings.adopt(&saved), [""; 0]);
    let kept = settings.to_map();
    saved.iter().for_each(|(name, value)| assert_eq!(kept.get(name), Some(value), "{name}"));
    assert_eq!(settings.party.evening.unwrap().scores.len(), 4);
}
