//! What is marked over the floor: the way round, what stands on it, and what moves.

use super::sheet::{INK, Sheet};
use super::{AMBER, GREEN, RED, TEAL, VIOLET};
use crate::math::{Pose, Rect, vec2};
use crate::play::MatchOptions;
use crate::track::{Effect, Floor, Shape, Till, Track};
use crate::words::{english, text};

/// The spacing of arrows on the sheet, in pixels.
const ARROW_GAP: f32 = 130.0;
/// Movers' paths are drawn until they add up to this many pixels. More would be a solid tangle.
const MOST_PATH: f32 = 100_000.0;
const MOVER: &str = "#e8590c";
const DOOR: &str = "#b0209a";
const DECOR: &str = "#8a6d3b";

/// Returns a note on anything that had to be left out.
pub fn draw(sheet: &mut Sheet, track: &Track) -> Option<String> {
    track.merges.iter().for_each(|merge| sheet.line(&merge.divider, AMBER, 2.0));
    directions(sheet, track);
    for prop in &track.file.props {
        sheet.dot(prop.at.into(), (prop.kind.footprint() * sheet.scale).max(2.0), GREEN);
    }
    for stand in &track.shelving.stands {
        sheet.dot(stand.pose.position, (0.5 * sheet.scale).max(3.0), VIOLET);
    }
    for till in &track.shelving.tills {
        sheet.line(&[-1.0, 1.0].map(|side| till.point(vec2(0.0, side * Till::REACH))), RED, 5.0);
    }
    for decor in &track.file.decor {
        let pose = Pose::new(decor.at.into(), decor.heading.unwrap_or(0.0));
        let diamond = [vec2(7.0, 0.0), vec2(0.0, 5.0), vec2(-5.0, 0.0), vec2(0.0, -5.0)];
        sheet.fill(&[diamond.map(|corner| pose.point(corner / sheet.scale)).to_vec()], DECOR, 1.0);
        sheet.key(DECOR, text!("map-key-decor"));
    }
    for door in &track.doors {
        sheet.line(&[door.from, door.to], DOOR, 4.0);
        [door.from, door.to].into_iter().for_each(|post| sheet.dot(post, 5.0, DOOR));
        sheet.key(DOOR, text!("map-key-door"));
    }
    track.grid(MatchOptions::FULL_GRID).iter().for_each(|slot| sheet.arrow(slot.pose, "#6b7090"));
    ends(sheet, track);
    movers(sheet, track)
}

fn directions(sheet: &mut Sheet, track: &Track) {
    for road in track.roads().filter(|_| track.road().is_some()) {
        let middle = Vec::from_iter(road.stations().iter().map(|station| station.position));
        sheet.line(&middle, "#9cc9dc", 1.0);
        let arrows = (road.length() as f32 * sheet.scale / ARROW_GAP).ceil() as u32;
        for index in 0..arrows {
            let distance = road.length() * (f64::from(index) + 0.5) / f64::from(arrows);
            sheet.arrow(road.at(distance).beside(0.0), TEAL);
        }
    }
    for (_, patch) in track.patches() {
        let is_directed = match patch.effect {
            Effect::Floor(floor) => floor == Floor::Boost,
            Effect::Ramp { .. } | Effect::Slope { .. } | Effect::Travelator { .. } => true,
            Effect::Magnet { .. } | Effect::Pit => false,
        };
        if let (Shape::Strip(strip), true) = (&patch.shape, is_directed) {
            for side in [-0.3, 0.3] {
                let position = strip.start.point(vec2(strip.length, side * strip.width));
                sheet.arrow(Pose { position, ..strip.start }, INK);
            }
        }
    }
}

/// The finish line, and any separate start line.
fn ends(sheet: &mut Sheet, track: &Track) {
    let Some(road) = track.road() else { return };
    let lines =
        if road.is_loop() { vec![(0.0, RED)] } else { vec![(0.0, GREEN), (road.length(), RED)] };
    for (distance, colour) in lines {
        let station = road.at(distance);
        let line = station.edges();
        sheet.line(&line, colour, 5.0);
    }
}

fn movers(sheet: &mut Sheet, track: &Track) -> Option<String> {
    let (mut room, mut left_out) = (MOST_PATH, 0_usize);
    for mover in &track.movers {
        let pixels = mover.points.last().map_or(0.0, |(length, _)| length * sheet.scale);
        if pixels <= room {
            room -= pixels;
            sheet.line(&Vec::from_iter(mover.points.iter().map(|point| point.1)), MOVER, 2.0);
        } else {
            left_out += 1;
        }
        let (pose, half) =
            (mover.at(0.0).pose, mover.kind.half_size().max(vec2(4.0, 3.0) / sheet.scale));
        let body = Rect { min: -half, max: half }.corners().map(|corner| pose.point(corner));
        sheet.fill(&[body.to_vec()], MOVER, 1.0);
        sheet.arrow(pose, "#fff");
        sheet.key(MOVER, text!("map-key-mover"));
    }
    (left_out > 0).then(|| english(text!("map-paths-left-out", count = left_out)))
}
