//! The floor of each level, and all that is flat on it.

use super::VIOLET;
use super::sheet::{INK, Sheet};
use crate::scene::{Climb, Deck};
use crate::track::{Effect, Floor, IslandKind, Level, Shape, Shaped, Theme, Track};
use crate::words::{Text, text};

/// Zones keep their order unless it changes colour more often than this, since each run of one
/// colour costs a pass over the picture.
const MOST_RUNS: usize = 40;
const INCLINE: &str = "#8a8fa3";
const BARRIER: &str = "#3aa7c9";

pub fn draw(sheet: &mut Sheet, track: &Track) {
    regions(sheet, track);
    let climbs = Climb::all(track);
    for (index, deck) in Deck::all(track).iter().enumerate() {
        // What is under a deck shows faintly through it.
        sheet.fill(&deck.floor, colour_of(deck.level), if index == 0 { 1.0 } else { 0.8 });
        if track.storeys.len() > 1 {
            sheet.key(colour_of(deck.level), text!("map-level", level = Text::figure(deck.level)));
        }
        for climb in climbs.iter().filter(|climb| climb.upper == deck.level) {
            for station in climb.stations.iter().step_by(2) {
                let rung = station.edges();
                sheet.line(&rung, INCLINE, 1.5);
            }
        }
        patches(sheet, track, deck.level);
        islands(sheet, track, deck.level);
        for wall in &deck.walls {
            let closing = &wall.points[..usize::from(wall.is_closed)];
            sheet.line(
                &[&wall.points, closing].concat(),
                INK,
                if deck.level > 0 { 3.5 } else { 2.0 },
            );
        }
    }
    if !climbs.is_empty() {
        sheet.key(INCLINE, text!("map-key-incline"));
    }
}

fn colour_of(level: Level) -> &'static str {
    match level {
        ..=-2 => "#aeb0c4",
        -1 => "#cfcbd6",
        0 => "#fffaf0",
        1 => "#ffe9a8",
        2 => "#ffd0a0",
        3.. => "#ffbdb8",
    }
}

fn regions(sheet: &mut Sheet, track: &Track) {
    let shapes = Vec::from_iter(track.file.regions.iter().filter_map(Shaped::shape));
    if !shapes.is_empty() {
        sheet.shapes(&Vec::from_iter(&shapes), VIOLET, 0.13);
        sheet.key("#d2d3ea", text!("map-key-region"));
    }
}

fn patches(sheet: &mut Sheet, track: &Track, level: Level) {
    let colour = |effect: Effect| match effect {
        Effect::Floor(Floor::Tile) => "#e8dcc0",
        Effect::Floor(Floor::Carpet) if track.file.theme == Some(Theme::CarPark) => "#6cbf5a",
        Effect::Floor(Floor::Carpet) => "#c8505f",
        Effect::Floor(Floor::Asphalt) | Effect::Travelator { .. } => "#6b7090",
        Effect::Floor(Floor::Wet) => "#4cb4f0",
        Effect::Floor(Floor::Ice) => "#9fe6f0",
        Effect::Floor(Floor::Spill) => "#9b5fd0",
        Effect::Slope { .. } => "#a9c98f",
        Effect::Pit => INK,
        Effect::Floor(Floor::Bumps) => "#f0c030",
        Effect::Floor(Floor::Boost) => "#ff7c30",
        Effect::Ramp { .. } => "#b9823f",
        Effect::Magnet { .. } => "#ef8fa6",
    };
    let lists = track.on(level).terrain.patches.chunk_by(|a, b| a.effect.list() == b.effect.list());
    for list in lists {
        let is_pit = list[0].effect == Effect::Pit;
        let list = list.iter().map(|patch| (colour(patch.effect), &patch.shape));
        in_runs(sheet, list.collect(), if is_pit { 0.9 } else { 0.55 });
        if is_pit {
            sheet.key(INK, text!("map-key-pit"));
        }
    }
}

fn islands(sheet: &mut Sheet, track: &Track, level: Level) {
    let here = track.file.islands.iter().filter(|island| track.level_of(*island) == level);
    let coloured = here.filter_map(|island| {
        let colour = match island.kind {
            IslandKind::Freezer => "#8fc7e6",
            IslandKind::Barrier => BARRIER,
            IslandKind::Shelf | IslandKind::Pillar | IslandKind::Till => "#9aa3b8",
        };
        Some((colour, island.shape()?))
    });
    let islands = Vec::from_iter(coloured);
    in_runs(sheet, islands.iter().map(|(colour, shape)| (*colour, shape)).collect(), 1.0);
    if islands.iter().any(|island| island.0 == BARRIER) {
        sheet.key(BARRIER, text!("map-key-barrier"));
    }
}

/// Fills shapes in order, with each run of one colour as one path.
fn in_runs(sheet: &mut Sheet, mut shapes: Vec<(&str, &Shape)>, opacity: f32) {
    if shapes.chunk_by(|a, b| a.0 == b.0).count() > MOST_RUNS {
        shapes.sort_by_key(|(colour, _)| *colour);
    }
    for run in shapes.chunk_by(|a, b| a.0 == b.0) {
        sheet.shapes(&Vec::from_iter(run.iter().map(|(_, shape)| *shape)), run[0].0, opacity);
    }
}
