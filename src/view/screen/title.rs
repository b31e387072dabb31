//! The title screen's logo and prompt. Its cards are buttons like any other.

use macroquad::color::Color;

use crate::app::{App, TitleScreen, pages};
use crate::controls::Means;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::palette::{INK, WHITE};
use crate::view::text::label;

const SHADE: Color = Color { a: 0.65, ..INK };
/// The hub of the wheel that stands for the O, in the logo's units.
const WHEEL: Vec2 = vec2(-56.0, -46.0);

pub fn draw(paint: &mut Paint, app: &App, screen: &TitleScreen) {
    let layout = app.title_layout();
    let time = if app.settings.reduced_motion { 0.0 } else { app.scene().time() };
    // The scenery is too busy to read buttons over.
    let bleed = app.display.bleed().grown(2.0);
    let top = layout.cards.min.y + 10.0;
    paint.fade(
        Rect { min: vec2(bleed.min.x, top - 70.0), max: vec2(bleed.max.x, top) },
        INK.with_alpha(0.0),
        SHADE,
    );
    paint.fade(Rect { min: vec2(bleed.min.x, top), ..bleed }, SHADE, INK.with_alpha(0.9));
    // On a small screen a notice needs the logo's place.
    if app.notice.as_ref().is_none_or(|notice| notice.text.is_empty()) {
        logo(paint, layout.logo, time);
    }

    let room = layout.prompt.size().x - 20.0;
    let prompt = match (pages(&app.library), app.controls.means) {
        (1, _) if room < 130.0 => "Pick a track".to_owned(),
        (1, Means::Keys) => "Press Enter to race".to_owned(),
        (1, Means::Pad) => "Press A to race".to_owned(),
        (1, Means::Mouse) => "Click a track to race".to_owned(),
        (1, Means::Touch) => "Tap a track to race".to_owned(),
        (pages, _) => format!("Page {} of {pages}", screen.page(&app.library) + 1),
    };
    if room > 50.0 {
        label(&prompt, 18.0, WHITE).centred().within(room).draw(paint, layout.prompt.centre());
    }
}

fn logo(paint: &mut Paint, room: Rect, time: f32) {
    let scale =
        Vec2::splat((room.grown(-6.0).size() / sprites::LOGO.extent.size()).min_element().min(0.8));
    let tag = Pose::new(room.centre(), 0.02 * (time * 1.7).sin());
    let shadow = Pose { position: tag.position + vec2(6.0, 9.0), ..tag };
    paint.sprite(sprites::LOGO, shadow, scale, INK.with_alpha(0.3));
    paint.sprite(sprites::LOGO, tag, scale, WHITE);
    let wobble = vec2((time * 9.0).cos(), (time * 9.0).sin()) * 2.0;
    paint.sprite(
        sprites::LOGO_WHEEL,
        Pose::new(tag.point((WHEEL + wobble) * scale), time * 4.0),
        scale,
        WHITE,
    );
}
