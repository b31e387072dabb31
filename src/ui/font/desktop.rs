//! The desktop's shaper: `cosmic-text`, with the game's typeface first and then the system's fonts.

use std::cell::RefCell;
use std::sync::Arc;

use cosmic_text::fontdb::{self, Weight};
use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::OutlinePen;
use cosmic_text::skrifa::{FontRef, MetadataProvider};
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Wrap,
};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::shaped::Canvas;
use crate::words::Language;

const FAMILY: &str = "Wonky Wheel";

// Finding the system's fonts is slow, so it waits for the first line that needs them.
thread_local!(static FONTS: RefCell<Option<FontSystem>> = const { RefCell::new(None) });

fn find_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    let own = fonts.load_font_source(fontdb::Source::Binary(Arc::new(super::FILE)));
    // It passes for bold, since that is the weight which the fonts that stand in for it have.
    if let Some(mut face) = own.first().and_then(|&id| fonts.face(id)).cloned() {
        fonts.remove_face(face.id);
        (face.families[0].0, face.weight) = (FAMILY.to_owned(), Weight::BOLD);
        fonts.push_face_info(face);
    }
    fonts.load_system_fonts();
    fonts
}

/// Shapes a line at `em` pixels, and hands its glyphs to `work`.
fn shape<T>(
    line: &str,
    language: Language,
    em: f32,
    work: impl FnOnce(&[LayoutGlyph], &fontdb::Database) -> T,
) -> T {
    FONTS.with_borrow_mut(|slot| {
        let stale = slot.take_if(|fonts| fonts.locale() != language.name());
        let fonts = slot.get_or_insert_with(|| {
            let found = stale.map_or_else(find_fonts, |stale| stale.into_locale_and_db().1);
            FontSystem::new_with_locale_and_db(language.name().to_owned(), found)
        });
        let style = AttrsList::new(&Attrs::new().family(Family::Name(FAMILY)).weight(Weight::BOLD));

        let shaped = ShapeLine::new(fonts, line, &style, Shaping::Advanced, 1);
        let lines = shaped.layout(em, None, Wrap::None, None, None, Hinting::Disabled);
        work(lines.first().map_or(&[], |line| &line.glyphs), fonts.db())
    })
}

pub fn width(line: &str, language: Language) -> f32 {
    shape(line, language, 1.0, |glyphs, _| glyphs.iter().map(|glyph| glyph.w).sum())
}

pub fn draw(line: &str, language: Language, canvas: &Canvas) -> Vec<u8> {
    let mut pixels = Pixmap::new(canvas.size[0], canvas.size[1]).expect("it has margins");
    let mut white = Paint::default();
    white.set_color_rgba8(255, 255, 255, 255);
    let stroke =
        Stroke { width: 2.0 * canvas.swell, line_join: LineJoin::Round, ..Stroke::default() };
    shape(line, language, canvas.em, |glyphs, fonts| {
        let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        for glyph in glyphs {
            let outline =
                fonts.with_face_data(glyph.font_id, |file, index| outline(glyph, file, index));
            let Some(path) = outline.flatten() else { continue };
            let x = canvas.origin.x + glyph.x - left + glyph.x_offset * canvas.em;
            let y = canvas.origin.y + glyph.y - glyph.y_offset * canvas.em;
            let placed = Transform::from_row(1.0, 0.0, 0.0, -1.0, x, y);
            pixels.fill_path(&path, &white, FillRule::Winding, placed, None);
            if canvas.swell > 0.0 {
                pixels.stroke_path(&path, &white, &stroke, placed, None);
            }
        }
    });
    pixels.take()
}

/// `None` for a blank glyph, and for one that is only a picture, as most emoji are.
fn outline(glyph: &LayoutGlyph, file: &[u8], index: u32) -> Option<Path> {
    let (font, mut pen) = (FontRef::from_index(file, index).ok()?, Pen(PathBuilder::new()));
    let weight = font.axes().location([("wght", f32::from(glyph.font_weight.0))]);
    let outline = font.outline_glyphs().get(glyph.glyph_id.into())?;
    outline.draw((Size::new(glyph.font_size), &weight), &mut pen).ok()?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.0.quad_to(ax, ay, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
