//! What is shown over a replay, and while one is being checked.

use super::minimap::Minimap;
use super::widgets::{HUD_PANEL, captioned, pill, slab};
use crate::app::{App, ViewerAction, ViewerScreen, checking_dialog, layout};
use crate::controls::InputKind;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::replay::Verdict;
use crate::sim::{TICKS_PER_SECOND, seconds};
use crate::view::art::sprites;
use crate::view::camera::Shot;
use crate::view::livery::is_you;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, GREEN, INK, ORANGE, RED, SLATE, STEEL, WHITE};
use crate::view::rules::{self, Overlay};
use crate::view::text::{fine_time, label, physics_label};

pub fn checking(paint: &mut Paint, app: &App, progress: f32) {
    let dialog = checking_dialog(app.size());
    slab(paint, dialog.panel, 5.0, CREAM);
    label("Checking the run", 28.0, INK).centred().draw(paint, dialog.heading.centre());
    paint.rounded(dialog.body, 8.0, STEEL);
    paint.rounded(Rect { max: dialog.body.at(progress.max(0.06), 1.0), ..dialog.body }, 8.0, GREEN);
}

pub fn draw(paint: &mut Paint, app: &App, viewer: &ViewerScreen, shot: Shot) {
    let scene = &app.scene();
    let (size, deck) = (app.size(), ViewerScreen::deck(app.size()));
    let corners = layout::Page { size, left_handed: false }.hud();
    rules::of(scene.rules).draw_standing(paint, scene, corners.standing, 1.0);
    let map = corners.map.moved(vec2(0.0, deck.min.y - layout::GAP - corners.map.max.y));
    paint.rounded(map, 14.0, HUD_PANEL);
    Minimap::draw(paint, scene.track, map.grown(-9.0), CREAM, None).carts(paint, scene);
    let overlay = Overlay {
        shot,
        bleed: app.display.bleed(),
        room: Rect { min: Vec2::ZERO, max: vec2(size.x, deck.min.y) },
        corners: &[corners.standing, corners.buttons[0], corners.buttons[1], map],
    };
    rules::of(scene.rules).draw_tags(paint, scene, &overlay);

    let (replay, is_verified) =
        (&viewer.playback.replay, viewer.playback.verdict == Verdict::Verified);
    let entrant = &scene.roster[viewer.followed];
    let driver = match is_you(viewer.followed, scene.roster) {
        true if entrant.is_person() => "Player".to_owned(),
        true => "Bot".to_owned(),
        false => entrant.name(),
    };
    let (proof, colour) = if is_verified { ("Verified", GREEN) } else { ("Not verified", ORANGE) };
    let proof = format!("{proof}{}", physics_label(replay.spec.physics));
    let tag = Rect {
        min: vec2(size.x - layout::MARGIN - 150.0, map.max.y - 62.0),
        max: vec2(size.x - layout::MARGIN, map.max.y),
    };
    paint.rounded(tag, 14.0, HUD_PANEL);
    for (text, size, colour, down) in [
        (&driver, 16.0, WHITE, 0.24),
        (&scene.track.name, 11.0, STEEL, 0.53),
        (&proof, 12.0, colour, 0.79),
    ] {
        label(text, size, colour).centred().within(134.0).draw(paint, tag.at(0.5, down));
    }
    let hint = match app.controls.input_kind {
        _ if layout::is_portrait(size) => "",
        InputKind::Keys => "Space pause  ·  ← → skip  ·  , . step  ·  ↑ ↓ speed  ·  C cart",
        InputKind::Pad => "A pause  ·  ← → skip  ·  LB RB step  ·  ↑ ↓ speed  ·  X cart",
        InputKind::Mouse | InputKind::Touch => "",
    };
    let between = vec2(map.max.x.midpoint(tag.min.x), deck.min.y - 20.0);
    pill(paint, hint, 11.0, WHITE, between, tag.min.x - map.max.x - 16.0);
}

pub fn button_face(paint: &mut Paint, viewer: &ViewerScreen, action: ViewerAction, area: Rect) {
    match action {
        ViewerAction::PlayOrPause if viewer.is_playing => {
            captioned(paint, Some(sprites::ICON_PAUSE), "", area)
        }
        ViewerAction::PlayOrPause => captioned(paint, Some(sprites::ICON_PLAY), "", area),
        ViewerAction::Step(way) | ViewerAction::Skip(way) => {
            let pose = Pose { position: area.centre(), forward: Vec2::X * way.signum() as f32 };
            paint.sprite(sprites::ICON_STEP, pose, Vec2::splat(0.75), INK);
        }
        ViewerAction::NextSpeed | ViewerAction::Faster(_) => {
            captioned(paint, Some(sprites::ICON_SPEED), &format!("{}x", viewer.speed()), area)
        }
        ViewerAction::NextCart => captioned(paint, Some(sprites::ICON_CART), "Cart", area),
        ViewerAction::RaceIt => captioned(paint, Some(sprites::ICON_GHOST), "Race", area),
        ViewerAction::Scrub => scrub_bar(paint, viewer, area),
    }
}

fn scrub_bar(paint: &mut Paint, viewer: &ViewerScreen, area: Rect) {
    let (rail, playback) = (layout::slider_rail(area), &viewer.playback);
    let grip = rail.at(viewer.share_at(playback.tick() as f32), 0.0);
    paint.rounded(rail.grown(3.0), 3.0, STEEL);
    paint.rounded(Rect { max: grip, ..rail }.grown(3.0), 3.0, RED);
    for split in playback.replay.runs[viewer.followed].splits().take(50) {
        let tick = playback.game().world.start_tick as f32 + split as f32 * TICKS_PER_SECOND as f32;
        paint.rounded(
            Rect::centred(rail.at(viewer.share_at(tick), 0.0), vec2(2.5, 13.0)),
            1.0,
            INK,
        );
    }
    paint.disc(grip, 8.5, INK);
    paint.disc(grip, 6.0, WHITE);
    let whole = seconds(playback.replay.ticks.saturating_sub(playback.game().world.start_tick));
    label(&fine_time(playback.game().world.time()), 12.0, INK)
        .draw(paint, rail.min - vec2(3.0, 18.0));
    label(&fine_time(whole), 12.0, SLATE).right_aligned().draw(paint, rail.max - vec2(-3.0, 18.0));
}
