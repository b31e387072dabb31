//! An SVG sheet that is drawn on in metres.

use std::collections::BTreeSet;

use super::LABEL_GAP;
use crate::math::{Pose, Rect, Vec2, signed_area, vec2};
use crate::track::Shape;
use crate::words::{Text, english};

pub const INK: &str = "#2b2d42";
/// In pixels: the plan's longer side, the least width that the notes need, and the border.
const SIZE: f32 = 1400.0;
const MIN_WIDTH: f32 = 900.0;
const BORDER: f32 = 64.0;
const NOTE_HEIGHT: f32 = 22.0;
const NOTE_CHARACTER: f32 = 8.2;
/// More labels than this could not be read, and text is slow to rasterise.
const MOST_LABELS: usize = 400;
/// Shapes that are filled together get an outline each, unless there are more than this many.
const MOST_OUTLINED: usize = 200;

pub struct Sheet {
    /// Pixels in a metre.
    pub scale: f32,
    area: Rect,
    body: String,
    /// The cells that already have a label.
    labelled: BTreeSet<[i32; 2]>,
    labels: usize,
    /// Each colour that needs explaining, with its meaning.
    legend: Vec<(&'static str, String)>,
}

impl Sheet {
    pub fn new(bounds: Rect) -> Sheet {
        let scale = SIZE / bounds.size().max_element();
        let area =
            Rect::centred(bounds.centre(), bounds.size().max(vec2(MIN_WIDTH, 200.0) / scale));
        let mut sheet = Sheet {
            scale,
            area,
            body: String::new(),
            labelled: BTreeSet::new(),
            labels: 0,
            legend: Vec::new(),
        };
        sheet.fill(&[area.corners().to_vec()], "#dfe7ee", 1.0);
        sheet
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.area.min) * self.scale + BORDER
    }

    fn path(&self, points: &[Vec2]) -> String {
        let mut pixels: Vec<Vec2> = points.iter().map(|&point| self.pixel(point)).collect();
        pixels.dedup_by(|next, kept| next.distance(*kept) < 0.5);
        pixels.iter().fold("M".to_owned(), |path, Vec2 { x, y }| path + &format!("{x:.1} {y:.1} "))
    }

    pub fn fill(&mut self, loops: &[Vec<Vec2>], colour: &str, opacity: f32) {
        let path: String = loops.iter().map(|points| self.path(points) + "Z").collect();
        self.body += &format!(
            "<path d=\"{path}\" fill=\"{colour}\" fill-opacity=\"{opacity}\" fill-rule=\"evenodd\"/>\n"
        );
    }

    /// Fills shapes as one path, so that each pixel is painted once however many overlap it.
    pub fn shapes(&mut self, shapes: &[&Shape], colour: &str, opacity: f32) {
        // They all run clockwise, or they would cancel where they overlap.
        let clockwise = |shape: &&Shape| match **shape {
            Shape::Disc { centre, radius } => {
                let (Vec2 { x, y }, r) = (self.pixel(centre), radius * self.scale);
                let half = |to: f32| format!("A{r:.1} {r:.1} 0 0 1 {to:.1} {y:.1}");
                format!("M{:.1} {y:.1}{}{}Z", x - r, half(x + r), half(x - r))
            }
            Shape::Strip(_) | Shape::Polygon(_) => {
                let mut edge = shape.edge();
                if signed_area(&edge) < 0.0 {
                    edge.reverse();
                }
                self.path(&edge) + "Z"
            }
        };
        let path = String::from_iter(shapes.iter().map(clockwise));
        let stroke = if shapes.len() > MOST_OUTLINED { "none" } else { colour };
        self.body += &format!(
            "<path d=\"{path}\" fill=\"{colour}\" fill-opacity=\"{opacity}\" stroke=\"{stroke}\"/>\n"
        );
    }

    /// Adds a colour to the legend, unless it is there.
    pub fn key(&mut self, colour: &'static str, meaning: Text) {
        if self.legend.iter().all(|(known, _)| *known != colour) {
            self.legend.push((colour, english(meaning)));
        }
    }

    pub fn line(&mut self, points: &[Vec2], colour: &str, width: f32) {
        self.body += &format!(
            "<path d=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n",
            self.path(points)
        );
    }

    pub fn dot(&mut self, centre: Vec2, radius: f32, colour: &str) {
        let Vec2 { x, y } = self.pixel(centre);
        self.body +=
            &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{colour}\"/>\n");
    }

    pub fn arrow(&mut self, pose: Pose, colour: &str) {
        if !self.area.contains(pose.position) {
            return;
        }
        let corners = [vec2(7.0, 0.0), vec2(-6.0, 5.5), vec2(-3.0, 0.0), vec2(-6.0, -5.5)];
        self.fill(&[corners.map(|corner| pose.point(corner / self.scale)).to_vec()], colour, 1.0);
    }

    pub fn ring(&mut self, centre: Vec2, letter: &str, colour: &str) {
        let at @ Vec2 { x, y } = self.pixel(centre);
        self.body += &format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"17\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"3.5\"/>\n"
        );
        self.text(at + vec2(26.0, -16.0), letter, 20.0, "middle", colour);
    }

    pub fn label_if_room(&mut self, centre: Vec2, text: &str, colour: &str) -> bool {
        let at = self.pixel(centre);
        let [column, row] = (at / vec2(LABEL_GAP / 2.0, LABEL_GAP / 3.0)).as_ivec2().to_array();
        let reach = text.chars().count().div_ceil(3) as i32;
        let cells = |y: i32| (-reach..=reach).map(move |x| [column + x, row + y]);
        let has_room = self.labels < MOST_LABELS
            && (-1..=1).flat_map(cells).all(|cell| !self.labelled.contains(&cell));
        if has_room {
            self.labelled.extend(cells(0));
            self.labels += 1;
            self.text(at, text, 13.0, "middle", colour);
        }
        has_room
    }

    /// Adds text. All text goes through here, so this is the only place that must escape it.
    fn text(&mut self, Vec2 { x, y }: Vec2, text: &str, size: f32, anchor: &str, colour: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let text = text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
        let y = y + size * 0.36;
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{colour}\" stroke=\"#fff\" stroke-width=\"3\" paint-order=\"stroke\">{text}</text>\n"
        );
    }

    /// The finest round spacing whose lines are at least `pixels` apart, from one metre up.
    fn spacing(&self, pixels: f32) -> i32 {
        let mut round = [1, 5, 10, 50, 100, 500, 1000, 5000].into_iter();
        round.find(|&metres| metres as f32 * self.scale >= pixels).unwrap_or(10_000)
    }

    pub fn grid(&mut self) {
        let (fine, labelled, area) = (self.spacing(7.0), self.spacing(60.0), self.area);
        // The border is wiped of any large shape that has spread over it.
        self.fill(
            &[area, area.grown(2.0 * SIZE / self.scale)].map(|it| it.corners().to_vec()),
            "#fff",
            1.0,
        );
        for axis in [Vec2::X, Vec2::Y] {
            let across = Vec2::ONE - axis;
            let metres = area.min.dot(axis).ceil() as i32..=area.max.dot(axis).floor() as i32;
            for metre in metres.filter(|metre| metre % fine == 0) {
                let ends = [area.min, area.max].map(|corner| corner * across + axis * metre as f32);
                let is_labelled = metre % labelled == 0;
                self.line(&ends, if is_labelled { "#2b2d4250" } else { "#2b2d4218" }, 1.0);
                if is_labelled {
                    let anchor = if axis == Vec2::X { "middle" } else { "end" };
                    self.text(
                        self.pixel(ends[0]) - across * 10.0,
                        &metre.to_string(),
                        12.0,
                        anchor,
                        INK,
                    );
                }
            }
        }
    }

    /// Sets the legend out in rows from `top`, and returns the height of the next free row.
    fn draw_legend(&mut self, top: f32, right: f32) -> f32 {
        let mut pen = vec2(BORDER, top);
        for (colour, meaning) in std::mem::take(&mut self.legend) {
            let width = 44.0 + NOTE_CHARACTER * meaning.chars().count() as f32;
            if pen.x + width > right {
                pen = vec2(BORDER, pen.y + NOTE_HEIGHT);
            }
            let Vec2 { x, y } = pen - vec2(0.0, 7.0);
            self.body += &format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"18\" height=\"14\" fill=\"{colour}\" stroke=\"{INK}\"/>\n"
            );
            self.text(pen + vec2(25.0, 0.0), &meaning, 14.0, "start", INK);
            pen.x += width;
        }
        pen.y + if pen.x > BORDER { 1.5 * NOTE_HEIGHT } else { 0.0 }
    }

    /// Adds the heading above and the `notes` below, each with its colour.
    pub fn finish(mut self, heading: &str, notes: &[(String, &str)]) -> String {
        let corner = self.pixel(self.area.max);
        self.text(vec2(BORDER, 22.0), heading, 20.0, "start", INK);
        self.text(
            corner + vec2(0.0, 14.0),
            &format!("x to the right, y down; squares are {} m", self.spacing(7.0)),
            12.0,
            "end",
            INK,
        );
        let mut y = self.draw_legend(corner.y + 2.0 * NOTE_HEIGHT, corner.x);
        for (note, colour) in notes {
            for line in textwrap::wrap(note, ((corner.x - BORDER) / NOTE_CHARACTER) as usize) {
                self.text(vec2(BORDER, y), &line, 14.0, "start", colour);
                y += NOTE_HEIGHT;
            }
        }
        let (width, height) = ((corner.x + BORDER / 2.0).ceil(), y.ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, sans-serif\" font-weight=\"bold\" stroke-linejoin=\"round\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
            self.body
        )
    }
}
