//! The name of each feature. Kinds are spelt as in the file, so that an author can search for them.

use super::LABEL_GAP;
use super::sheet::{INK, Sheet};
use crate::math::{Vec2, vec2};
use crate::track::looks::{Department, Light};
use crate::track::moving::Opens;
use crate::track::{Good, Laps, Level, Shaped, Track, printable};
use crate::words::{Text, english, text};

/// It runs after the points are numbered, so that the numbers get room first. The rarest features
/// come next.
pub fn draw(sheet: &mut Sheet, track: &Track) {
    let below = vec2(0.0, 0.7 * LABEL_GAP / sheet.scale);
    let mut label = |at: Vec2, name: String, level: Level, laps: &Laps| {
        let name = qualified(name, level, laps);
        _ = [0.0, 1.0, -1.0, 2.0]
            .iter()
            .any(|&rows| sheet.label_if_room(at + below * rows, &name, INK));
    };
    let always = &Laps::default();
    if let Some(road) = track.road().filter(|road| !road.is_loop()) {
        for (distance, name) in [(0.0, text!("map-start")), (road.length(), text!("map-finish"))] {
            label(road.at(distance).position + below, english(name), 0, always);
        }
    }
    for incline in &track.inclines.all {
        let [before, after] = incline.levels.map(Text::figure);
        let name = text!("map-incline", before = before, after = after);
        label(incline.middle().position, english(name), 0, always);
    }
    for doorway in &track.doors {
        let door = &doorway.door;
        let name = match door.opens {
            Opens::Timer => text!(
                "map-door-timer",
                open = Text::figure(door.open_for()),
                shut = Text::figure(door.shut_for())
            ),
            Opens::Near | Opens::Lap => text!("map-door", opens = Text::figure(door.opens.name())),
        };
        label(
            doorway.from.midpoint(doorway.to) + below,
            english(name),
            doorway.levels.own,
            &door.laps,
        );
    }
    for mover in &track.movers {
        label(
            mover.at(0.0).pose.position + below,
            mover.kind.name().to_owned(),
            mover.level,
            &mover.laps,
        );
    }
    for stand in &track.shelving.stands {
        label(
            stand.pose.position + below,
            stand.good.map_or("goods", Good::name).to_owned(),
            0,
            always,
        );
    }
    for till in &track.shelving.tills {
        label(till.position + below, "till lane".to_owned(), 0, always);
    }
    for (storey, patch) in track.patches() {
        label(patch.shape.bounds().centre(), english(patch.effect), storey.level, &patch.laps);
    }
    for (island, shape) in track.file.islands.iter().filter_map(|it| Some((it, it.shape()?))) {
        let name = format!("{:?}", island.kind).to_lowercase();
        label(shape.bounds().centre(), name, track.level_of(island), always);
    }
    for (region, shape) in track.file.regions.iter().filter_map(|it| Some((it, it.shape()?))) {
        let names = [region.department.map(Department::name), region.light.map(Light::name)];
        let theme = region.theme.map(|theme| english(theme).to_lowercase());
        let names =
            Vec::from_iter(theme.into_iter().chain(names.into_iter().flatten().map(String::from)));
        label(shape.bounds().at(0.5, 0.3), names.join(", "), 0, &region.laps);
    }
    for decor in &track.file.decor {
        let words = decor.text.iter().map(|words| format!(" \"{}\"", printable(words.trim())));
        let name = decor.kind.name().to_owned() + &String::from_iter(words);
        label(Vec2::from(decor.at) + below, name, track.level_of(decor), always);
    }
    for prop in &track.file.props {
        let name = format!("{:?}", prop.kind).to_lowercase();
        label(Vec2::from(prop.at) + below, name, track.level_of(prop), always);
    }
}

/// Adds the level unless it is the ground, and the laps unless they are all.
fn qualified(name: String, level: Level, laps: &Laps) -> String {
    let level = (level != 0).then(|| text!("map-level", level = Text::figure(level)));
    let laps = (!laps.0.is_empty())
        .then(|| text!("map-laps", laps = Text::figure(format!("{:?}", laps.0))));
    level.into_iter().chain(laps).fold(name, |name, more| format!("{name}, {}", english(more)))
}
