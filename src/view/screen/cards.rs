//! A track's card on the title screen: a little picture of the place, its name and its records.

use super::minimap::Minimap;
use super::trial;
use crate::app::Entry;
use crate::career::{Career, Record};
use crate::math::{Pose, Rect, Vec2, sides, vec2};
use crate::track::{Track, printable};
use crate::view::art::{Pattern, sprites};
use crate::view::paint::Paint;
use crate::view::palette::{INK, RED, SLATE, WHITE, YELLOW};
use crate::view::text::{byline, clock_time, label, physics_label};
use crate::view::theme_art::{road, theme_art};

pub fn draw(paint: &mut Paint, entry: &Entry, career: &Career, card: Rect) {
    let inner = card.grown(-7.0);
    let (picture, words) = if card.size().x > 2.5 * card.size().y {
        (Rect { max: inner.at(0.42, 1.0), ..inner }, Rect { min: inner.at(0.42, 0.0), ..inner })
    } else {
        let split = inner.max.y - 38.0;
        (
            Rect { max: vec2(inner.max.x, split), ..inner },
            Rect { min: vec2(inner.min.x, split + 4.0), ..inner },
        )
    };
    let facts = match entry.inspection.raceable() {
        Some(track) => {
            preview(paint, track, picture);
            let facts = entry.content_id().and_then(|id| career.latest_record(id)).map_or_else(
                || track.measure(),
                |Record { race, lap, physics, .. }| {
                    let (lap, earlier) = (clock_time(lap.seconds), physics_label(*physics));
                    match race {
                        Some(race) => format!("{}, lap {lap}{earlier}", clock_time(race.seconds)),
                        None => format!("Best lap {lap}{earlier}"),
                    }
                },
            );
            facts + &byline(track)
        }
        None => {
            paint.disc(picture.centre(), 20.0, RED);
            label("!", 28.0, WHITE).centred().draw(paint, picture.centre());
            "Has an error: pick it to see".to_owned()
        }
    };
    let room = words.size().x - 10.0;
    label(&name(entry), 18.0, INK)
        .centred()
        .within(room)
        .draw(paint, words.centre() - vec2(0.0, 8.0));
    label(&facts, 11.0, SLATE).centred().within(room).draw(paint, words.centre() + vec2(0.0, 10.0));
}

pub fn name(entry: &Entry) -> String {
    entry.inspection.raceable().map_or_else(|| printable(&entry.label), |track| track.name.clone())
}

/// The corner button that opens a track's sheet. For a built-in track it shows the best medal won.
pub fn corner(paint: &mut Paint, entry: &Entry, career: &Career, area: Rect, is_pressed: bool) {
    let at = area.at(0.56, 0.44);
    paint.disc(at, 17.0, INK);
    paint.disc(at, 14.8, if is_pressed { YELLOW } else { WHITE });
    let best = entry
        .content_id()
        .zip(entry.inspection.raceable())
        .and_then(|(id, track)| career.best_medal(id, track.laps));
    match best.filter(|_| entry.path.is_none()) {
        Some(medal) => trial::medal(paint, medal, at, 1.0),
        None if entry.path.is_some() => paint.icon(sprites::ICON_PENCIL, at, 0.65, INK),
        None => paint.icon(sprites::ICON_MORE, at, 0.65, INK),
    }
}

pub fn preview(paint: &mut Paint, track: &Track, area: Rect) {
    let frame = paint.rounded_outline(area, 8.0);
    let fan = Vec::from_iter(sides(&frame).flat_map(|(from, to)| [area.centre(), from, to]));
    // A forward vector shorter than one stretches the pattern: here to a tile every 16 units.
    let tiles = Pose { position: area.min, forward: Vec2::X * Pattern::SIZE / 32.0 };
    paint.pattern(&fan, theme_art(track).backdrop, tiles, WHITE);
    paint.outline(&frame, 2.0, INK);
    let road = paint.art.tone(road(track));
    Minimap::draw(paint, track, area.grown(-6.0), road, Some(theme_art(track).rail[0]));
}
