//! A plan of a track for its author: a metre grid, numbered points, the direction, and each problem.

mod floor;
mod labels;
mod markings;
mod sheet;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use resvg::{tiny_skia, usvg};

use crate::check::Inspection;
use crate::math::{Rect, Vec2, vec2};
use crate::track::{COORDINATE_M, Problem, Severity, Track, TrackFile, printable};
use crate::words::{english, measure};
use sheet::{INK, Sheet};

const RED: &str = "#d62850";
const AMBER: &str = "#c96a00";
const TEAL: &str = "#118ab2";
const VIOLET: &str = "#7b4fd0";
const GREEN: &str = "#06a77d";
/// The spacing of labels on the sheet, in pixels.
const LABEL_GAP: f32 = 24.0;

/// The plan as SVG. `None` if the file could not be read far enough to have points.
pub fn svg(inspection: &Inspection) -> Option<String> {
    let file = &inspection.document.as_ref()?.file;
    // If the track does not build, the bare path is tried, so that the author still sees the road.
    let road = inspection.track.is_none().then(|| Track::build(&file.path_only()).ok()).flatten();
    let track = inspection.track.as_deref().or(road.as_ref());
    let drawable = |point: &Vec2| point.to_array().iter().all(|value| COORDINATE_M.contains(value));
    let points = file.path.iter().map(|point| point.position());
    let places = inspection.problems.iter().filter_map(|problem| problem.at);
    let corners = track.into_iter().flat_map(|track| track.bounds.corners());
    let decor = file.decor.iter().map(|decor| decor.at.into());
    let trips = file.movers.iter().flat_map(|mover| mover.points());
    // What lies far from the floor must not shrink the plan of it.
    let near = track.map(|track| track.bounds.grown(20.0)).unwrap_or_default();
    let beside = decor.chain(trips).filter(|&point| near.contains(point));
    let bounds =
        Some(Rect::around(points.chain(places).chain(corners).chain(beside).filter(drawable)))
            .filter(|b| b.min.is_finite())?;

    let mut sheet = Sheet::new(bounds.grown(4.0));
    if let Some(track) = track {
        floor::draw(&mut sheet, track);
    }
    sheet.grid();
    let left_out = track.and_then(|track| markings::draw(&mut sheet, track));
    numbered_points(&mut sheet, file, drawable);
    track.into_iter().for_each(|track| labels::draw(&mut sheet, track));
    let mut notes = problems(&mut sheet, &inspection.problems);
    notes.extend(left_out.map(|note| (note, INK)));
    let length = track.map(|track| format!(", {}", english(measure(track)))).unwrap_or_default();
    Some(sheet.finish(&format!("{}{length}", printable(file.name.trim())), &notes))
}

pub fn png(svg: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let is_plain = crate::ui::font::is_plain(svg);
    let fonts = usvg::FontdbResolver::new(move || {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(crate::ui::font::FILE.to_vec());
        let family = fonts.faces().next().map(|face| face.families[0].0.clone());
        if !is_plain {
            fonts.load_system_fonts();
        }
        fonts.set_sans_serif_family(family.unwrap_or_default());
        fonts
    });
    let tree = usvg::Tree::from_str(
        svg,
        &usvg::Options::default(),
        &usvg::Resolvers { font: &fonts, ..Default::default() },
    )?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut picture = tiny_skia::Pixmap::new(width, height).ok_or("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut picture.as_mut());
    Ok(picture.encode_png()?)
}

/// Draws the points, numbered as in error messages. Where they crowd, only some get a number.
fn numbered_points(sheet: &mut Sheet, file: &TrackFile, drawable: impl Fn(&Vec2) -> bool) {
    let routes =
        file.routes.iter().enumerate().map(|(index, route)| (format!("r{index}."), &route.path));
    for (prefix, path) in [(String::new(), &file.path)].into_iter().chain(routes) {
        let points = path.iter().map(|point| point.position()).enumerate();
        // The points of a spiral lie one above another, and share a label.
        let mut stacks = BTreeMap::<[i32; 2], Vec<String>>::new();
        let spot = |point: Vec2| (point * 10.0).round().as_ivec2().to_array();
        for (index, point) in points.clone() {
            stacks.entry(spot(point)).or_default().push(format!("{prefix}{index}"));
        }
        for (_, point) in points.filter(|(_, point)| drawable(point)) {
            let Some(numbers) = stacks.remove(&spot(point)) else { continue };
            if sheet.label_if_room(
                point + vec2(0.0, -0.55 * LABEL_GAP / sheet.scale),
                &numbers[..numbers.len().min(6)].join(", "),
                TEAL,
            ) || path.len() < 1000
            {
                sheet.dot(point, 3.5, TEAL);
            }
        }
    }
}

/// Rings each problem's place with a letter, and returns the notes that explain the letters.
fn problems(sheet: &mut Sheet, problems: &[Problem]) -> Vec<(String, &'static str)> {
    let note = |(index, problem): (usize, &Problem)| {
        let letter = format!("{}{}", char::from(b'A' + (index % 26) as u8), "'".repeat(index / 26));
        let colour = if problem.severity == Severity::Error { RED } else { AMBER };
        problem.at.into_iter().for_each(|at| sheet.ring(at, &letter, colour));
        (
            format!("{}  {}", if problem.at.is_some() { &letter } else { "•" }, english(problem)),
            colour,
        )
    };
    problems.iter().enumerate().map(note).collect()
}
