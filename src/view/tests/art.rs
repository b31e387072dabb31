use crate::view::art::*;

use crate::math::Vec2;

#[test]
fn a_sprite_lands_in_its_place_in_its_own_colours() {
    let Sprite { sheet, place, .. } = sprites::TURN_SIGN;
    let sheet = &SHEETS[sheet];
    let pixels = raster::rasterise(sheet.figures, sheet.side as u32, 1.0);
    let at =
        |point: Vec2| pixels.pixel((point.x * sheet.side) as u32, (point.y * sheet.side) as u32);
    let along = (1..40).filter_map(|step| at(place.at(step as f32 / 40.0, 0.5)));
    let colours = Vec::from_iter(along.map(|pixel| (pixel.red(), pixel.green(), pixel.blue())));
    assert!(colours.contains(&(0x2b, 0x2d, 0x42)) && colours.contains(&(0xff, 0xd8, 0x3d)));
    assert_eq!(at(place.at(1.03, 0.5)).unwrap().alpha(), 0);
}

#[test]
fn every_floor_is_opaque_to_its_edges() {
    for sheet in SHEETS.iter().filter(|sheet| sheet.kind == Kind::Floor) {
        let pixels = raster::rasterise(sheet.figures, 32, 32.0 / sheet.side);
        assert!(pixels.pixels().iter().all(|pixel| pixel.alpha() > 250));
    }
}
