use crate::math::{Vec2, signed_area, vec2};
use crate::view::art::*;
use letters::Letters;
use packs::{Packs, built_in_pack};

fn figures(sheet: &Sheet) -> Vec<u8> {
    Packs::new(built_in_pack).figures(sheet).unwrap().to_vec()
}

#[test]
fn a_sprite_lands_in_its_place_in_its_own_colours() {
    let Sprite { sheet, place, .. } = sprites::TURN_SIGN;
    let sheet = &SHEETS[sheet];
    let pixels = raster::rasterise(&figures(sheet), sheet.side as u32, 1.0);
    let at =
        |point: Vec2| pixels.pixel((point.x * sheet.side) as u32, (point.y * sheet.side) as u32);
    let along = (1..40).filter_map(|step| at(place.at(step as f32 / 40.0, 0.5)));
    let colours = Vec::from_iter(along.map(|pixel| (pixel.red(), pixel.green(), pixel.blue())));
    assert!(colours.contains(&(0x2b, 0x2d, 0x42)) && colours.contains(&(0xff, 0xd8, 0x3d)));
    assert_eq!(at(place.at(1.03, 0.5)).unwrap().alpha(), 0);
}

#[test]
fn every_floor_is_opaque_to_its_edges() {
    let floors = SHEETS
        .iter()
        .enumerate()
        .filter(|(_, sheet)| matches!(sheet.kind, Kind::Floor | Kind::FaintFloor));
    for (_, sheet) in floors.filter(|(index, _)| *index != patterns::SHINE.0) {
        let pixels = raster::rasterise(&figures(sheet), 32, 32.0 / sheet.side);
        assert!(pixels.pixels().iter().all(|pixel| pixel.alpha() > 250));
    }
}

#[test]
fn a_shelfs_sides_stand_clockwise_round_its_footprint() {
    let outline = Vec::from_iter(sprites::SHELF_A.solid.outline());
    assert!(outline.len() <= 8 && (6.6..7.6).contains(&signed_area(&outline)), "{outline:?}");
    assert!(outline.iter().all(|corner| corner.abs().distance(vec2(2.0, 0.9)) < 0.2));
}

#[test]
fn scenery_has_neither_the_black_nor_the_white_of_a_cart() {
    let range = |sprite: Sprite| {
        let sheet = &SHEETS[sprite.sheet];
        let pixels = raster::rasterise(&figures(sheet), 512, 512.0 / sheet.side);
        let opaque = pixels.pixels().iter().filter(|pixel| pixel.alpha() == 255);
        let greens = Vec::from_iter(opaque.map(|pixel| pixel.green()));
        greens.iter().max().unwrap() - greens.iter().min().unwrap()
    };
    for theme in crate::track::Theme::ALL {
        assert!(range(crate::view::themes::art_of(theme).desk) < 160);
    }
    assert!(range(sprites::CART_FRAME) > 200);
}

#[test]
fn a_pack_that_comes_late_is_asked_for_again_and_the_rest_is_drawn_meanwhile() {
    thread_local!(static HAS_ARRIVED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    let mut packs = Packs::new(|name| built_in_pack(name).filter(|_| HAS_ARRIVED.get()));
    let [shelf, cart] = [sprites::SHELF_A, sprites::CART_FRAME].map(|it| &SHEETS[it.sheet]);
    assert!(packs.figures(shelf).is_none() && packs.figures(cart).is_some() && !packs.collect());
    HAS_ARRIVED.set(true);
    assert!(packs.collect() && packs.figures(shelf).is_some() && !packs.collect());
}

#[test]
fn another_builds_pack_is_not_used() {
    let mut packs = Packs::new(|name| Some(built_in_pack(name)?[1..].to_vec()));
    assert!(packs.figures(&SHEETS[sprites::SHELF_A.sheet]).is_none());
}

#[test]
fn only_letters_beyond_the_games_own_wait_for_a_pack() {
    let mut letters = Letters::new();
    let mut has = |letter: char, packs: &mut Packs| letters.outline(letter, packs).is_some();
    let (mut offline, mut online) = (Packs::new(|_| None), Packs::new(built_in_pack));
    // The typeface has no Chinese, so the last of these is drawn as a box.
    assert!("Aé …←中".chars().all(|letter| has(letter, &mut offline)));
    assert!(!has('Ж', &mut offline) && has('Ж', &mut online) && has('Ω', &mut online));
}
