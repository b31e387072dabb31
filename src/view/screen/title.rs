//! The title screen's logo and prompt. Its cards are buttons like any other.

use macroquad::color::Color;

use crate::app::{App, TitleScreen};
use crate::controls::InputKind;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::palette::{INK, WHITE, YELLOW};
use crate::view::text::label;

const SHADE: Color = Color { a: 0.65, ..INK };
/// The hub of the wheel that stands for the O, in the logo's units.
const WHEEL: Vec2 = vec2(-56.0, -46.0);

pub fn draw(paint: &mut Paint, app: &App, screen: &TitleScreen) {
    let layout = app.title_layout();
    let time = if app.settings.reduced_motion { 0.0 } else { app.scene().time() };
    // The scenery is shaded, because it is too busy to read buttons over.
    let bleed = app.display.bleed().grown(2.0);
    let top = layout.prompt.max.y;
    paint.fade(
        Rect { min: vec2(bleed.min.x, top - 56.0), max: vec2(bleed.max.x, top) },
        INK.with_alpha(0.0),
        SHADE,
    );
    paint.fade(Rect { min: vec2(bleed.min.x, top), ..bleed }, SHADE, INK.with_alpha(0.9));
    // On a small screen a notice needs the logo's place.
    if app.notice.as_ref().is_none_or(|notice| notice.text.is_empty()) {
        logo(paint, layout.logo, time);
    }

    let invitation = match app.controls.input_kind {
        InputKind::Keys => "Press Enter to race",
        InputKind::Pad => "Press A to race",
        InputKind::Mouse => "Click a track to race",
        InputKind::Touch => "Tap a track to race",
    };
    let together = format!("{} players: pick a track", app.party.seats.len());
    let invitation = if app.party.playing().is_empty() { invitation } else { &together };
    let page = screen.page(&app.library);
    let place = ["Supermarket", "Car park", "Warehouse", "Bumper arenas"]
        .get(page)
        .unwrap_or(&"Your tracks");
    let heading = format!("{place}  {}/{}", page + 1, app.library.pages().len());
    label(&heading, 15.0, YELLOW)
        .outlined()
        .draw(paint, layout.prompt.at(0.0, 0.45) + vec2(6.0, 0.0));
    label(invitation, 15.0, WHITE)
        .right_aligned()
        .outlined()
        .draw(paint, layout.prompt.at(1.0, 0.45) - vec2(6.0, 0.0));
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
