//! A plan of a track for its author: a metre grid, numbered points, the direction, and each problem.

mod sheet;

use resvg::{tiny_skia, usvg};

use crate::check::Inspection;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::track::{
    COORDINATE_M, Effect, Floor, Good, IslandKind, Problem, Severity, Shape, Shaped, Theme, Till,
    Track, TrackFile, printable,
};
use crate::words::{english, measure};
use sheet::{INK, Sheet};

const RED: &str = "#d62850";
const AMBER: &str = "#c96a00";
const TEAL: &str = "#118ab2";
const VIOLET: &str = "#7b4fd0";
/// The spacing of arrows and of labels on the sheet, in pixels.
const ARROW_GAP: f32 = 130.0;
const LABEL_GAP: f32 = 24.0;

/// The plan as SVG. `None` if the file could not be read far enough to have points.
pub fn svg(inspection: &Inspection) -> Option<String> {
    let file = &inspection.document.as_ref()?.file;
    // If the track does not build, the bare path is tried, so that the author still sees the road.
    let road = inspection.track.is_none().then(|| Track::build(&file.path_only()).ok()).flatten();
    let track = inspection.track.as_deref().or(road.as_ref());
    let drawable = |point: &Vec2| point.to_array().iter().all(|value| COORDINATE_M.contains(value));
    let points = file.path.iter().map(|point| vec2(point.x, point.y));
    let places = inspection.problems.iter().filter_map(|problem| problem.at);
    let corners = track.into_iter().flat_map(|track| track.bounds.corners());
    let bounds = Some(Rect::around(points.chain(places).chain(corners).filter(drawable)))
        .filter(|b| b.min.is_finite())?;

    let mut sheet = Sheet::new(bounds.grown(4.0));
    if let Some(track) = track {
        floor(&mut sheet, track);
    }
    sheet.grid();
    if let Some(track) = track {
        markings(&mut sheet, track);
    }
    numbered_points(&mut sheet, file, drawable);
    track.into_iter().for_each(|track| names(&mut sheet, track));
    let notes = problems(&mut sheet, &inspection.problems);
    let length = track.map(|track| format!(", {}", english(measure(track)))).unwrap_or_default();
    Some(sheet.finish(&format!("{}{length}", printable(file.name.trim())), &notes))
}

pub fn png(svg: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(crate::ui::font::FILE.to_vec());
        let family = fonts.faces().next().map(|face| face.families[0].0.clone());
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

fn floor(sheet: &mut Sheet, track: &Track) {
    sheet.fill(&track.ground().outline.loops, "#fffaf0", 1.0);
    for patch in &track.ground().terrain.patches {
        let colour = match patch.effect {
            Effect::Floor(Floor::Tile) => "#e8dcc0",
            Effect::Floor(Floor::Carpet) if track.file.theme == Some(Theme::CarPark) => "#6cbf5a",
            Effect::Floor(Floor::Carpet) => "#c8505f",
            Effect::Floor(Floor::Asphalt) | Effect::Travelator { .. } => "#6b7090",
            Effect::Floor(Floor::Wet) => "#4cb4f0",
            Effect::Floor(Floor::Ice) => "#9fe6f0",
            Effect::Floor(Floor::Spill) => "#9b5fd0",
            Effect::Slope { .. } => "#a9c98f",
            Effect::Pit => "#2b2d42",
            Effect::Floor(Floor::Bumps) => "#f0c030",
            Effect::Floor(Floor::Boost) => "#ff7c30",
            Effect::Ramp { .. } => "#b9823f",
            Effect::Magnet { .. } => "#ef8fa6",
        };
        sheet.fill(&[patch.shape.edge()], colour, 0.55);
    }
    for island in &track.file.islands {
        let colour = if island.kind == IslandKind::Freezer { "#8fc7e6" } else { "#9aa3b8" };
        sheet.fill(&Vec::from_iter(island.shape().map(|shape| shape.edge())), colour, 1.0);
    }
}

fn markings(sheet: &mut Sheet, track: &Track) {
    track
        .ground()
        .outline
        .loops
        .iter()
        .for_each(|wall| sheet.line(&[&wall[..], &wall[..1]].concat(), INK, 2.0));
    track.merges.iter().for_each(|merge| sheet.line(&merge.divider, AMBER, 2.0));
    for road in track.roads().filter(|_| track.road().is_some()) {
        sheet.line(
            &Vec::from_iter(road.stations().iter().map(|station| station.position)),
            "#9cc9dc",
            1.0,
        );
        let arrows = (road.length() as f32 * sheet.scale / ARROW_GAP).ceil() as u32;
        for index in 0..arrows {
            sheet.arrow(
                road.at(road.length() * (f64::from(index) + 0.5) / f64::from(arrows)).beside(0.0),
                TEAL,
            );
        }
    }
    for patch in &track.ground().terrain.patches {
        let is_directed = !matches!(patch.effect, Effect::Floor(floor) if floor != Floor::Boost);
        if let (Shape::Strip(strip), true) = (&patch.shape, is_directed) {
            for side in [-0.3, 0.3] {
                sheet.arrow(
                    Pose {
                        position: strip.start.point(vec2(strip.length, side * strip.width)),
                        ..strip.start
                    },
                    INK,
                );
            }
        }
    }
    for prop in &track.file.props {
        sheet.dot(prop.at.into(), (prop.kind.footprint() * sheet.scale).max(2.0), "#06a77d");
    }
    for stand in &track.shelving.stands {
        sheet.dot(stand.pose.position, (0.5 * sheet.scale).max(3.0), VIOLET);
    }
    for till in &track.shelving.tills {
        sheet.line(&[-1.0, 1.0].map(|side| till.point(vec2(0.0, side * Till::REACH))), RED, 5.0);
    }
    track.grid(8).iter().for_each(|slot| sheet.arrow(slot.pose, "#6b7090"));
    if let Some(start) = track.road().map(|road| road.at(0.0)) {
        sheet.line(
            &[-1.0, 1.0].map(|side| start.beside(side * start.half_width).position),
            RED,
            5.0,
        );
    }
}

/// Labels the features. It runs after the points are numbered, so that the numbers get room first.
fn names(sheet: &mut Sheet, track: &Track) {
    let below = vec2(0.0, 0.7 * LABEL_GAP / sheet.scale);
    let patches = track
        .ground()
        .terrain
        .patches
        .iter()
        .map(|patch| (patch.shape.bounds().centre(), english(patch.effect)));
    let islands = track.file.islands.iter().filter_map(|island| {
        Some((island.shape()?.bounds().centre(), format!("{:?}", island.kind)))
    });
    let props = track
        .file
        .props
        .iter()
        .map(|prop| (Vec2::from(prop.at) + below, format!("{:?}", prop.kind)));
    let stands = track.shelving.stands.iter().map(|stand| {
        (stand.pose.position + below, stand.good.map_or("goods", Good::name).to_owned())
    });
    let tills =
        track.shelving.tills.iter().map(|till| (till.position + below, "till lane".to_owned()));
    for (at, name) in stands.chain(tills).chain(patches).chain(islands).chain(props) {
        sheet.label_if_room(at, &name.to_lowercase(), INK);
    }
}

/// Draws the points, numbered as in error messages. Where they crowd, only some get a number.
fn numbered_points(sheet: &mut Sheet, file: &TrackFile, drawable: impl Fn(&Vec2) -> bool) {
    let routes =
        file.routes.iter().enumerate().map(|(index, route)| (format!("r{index}."), &route.path));
    for (prefix, path) in [(String::new(), &file.path)].into_iter().chain(routes) {
        let points = path.iter().map(|point| vec2(point.x, point.y)).enumerate();
        for (index, point) in points.filter(|(_, point)| drawable(point)) {
            if sheet.label_if_room(
                point + vec2(0.0, -0.55 * LABEL_GAP / sheet.scale),
                &format!("{prefix}{index}"),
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
