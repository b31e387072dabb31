//! Buttons and panels.

use macroquad::color::Color;

use super::{cards, cups, garage, lab, settings};
use crate::app::{Action, App, Button, Scoreboard, Screen, SettingsAction};
use crate::controls::Means;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::art::{Sprite, sprites};
use crate::view::livery::bodywork;
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, INK, WHITE, YELLOW};
use crate::view::text::label;

pub const HUD_PANEL: Color = Color { a: 0.9, ..INK };

pub fn dim(paint: &mut Paint, app: &App, darkness: f32) {
    paint.polygon(&app.display.bleed().grown(2.0).corners(), INK.with_alpha(darkness));
}

/// A raised slab with an ink rim.
pub fn slab(paint: &mut Paint, area: Rect, lift: f32, colour: Color) {
    paint.rounded(Rect { max: area.max + vec2(0.0, lift), ..area }, 14.0, INK);
    paint.rounded(area.grown(-2.5), 11.5, colour);
}

pub fn buttons(paint: &mut Paint, app: &App) {
    let buttons = app.buttons();
    // A finger has no focus, so among many small buttons a lit one would only puzzle.
    let is_crowded = app.settings_panel().is_some() && app.controls.means == Means::Touch;
    let focused = app.menu.focused(&buttons).filter(|_| !app.is_driving() && !is_crowded);
    for Button { action, area } in buttons {
        let pressed = app.menu.pressed.iter().any(|&(_, pressed)| pressed == action);
        let is_lit = match (action, &app.screen, app.settings_panel()) {
            (Action::Lab(action), Screen::Lab(screen), _) => lab::is_lit(screen, action),
            (Action::Settings(SettingsAction::Tab(tab)), _, Some(panel)) => tab == panel.tab,
            _ => false,
        };
        let has_focus = focused == Some(action);
        let colour = if is_lit {
            GREEN
        } else if has_focus || pressed {
            YELLOW
        } else {
            WHITE
        };
        let sink = if pressed { 2.0 } else { 0.0 };
        let area = area.moved(vec2(0.0, sink));
        slab(paint, area, 2.0 - sink, colour);
        if is_lit && has_focus {
            paint.outline(&paint.rounded_outline(area.grown(-4.0), 10.0), 4.0, YELLOW);
        }
        face(paint, app, action, area);
    }
}

fn face(paint: &mut Paint, app: &App, action: Action, area: Rect) {
    let difficulty = ["Easy", "Normal", "Hard", "Expert"][app.choices().difficulty as usize];
    let (icon, text) = match (action, &app.screen) {
        (Action::Race(index), _) => {
            app.library
                .entries()
                .nth(index)
                .inspect(|entry| cards::draw(paint, entry, &app.career, area));
            return;
        }
        (Action::TurnPage(step), _) => {
            let pose = Pose { position: area.centre(), forward: Vec2::X * -step as f32 };
            return paint.sprite(sprites::ICON_BACK, pose, Vec2::splat(0.8), INK);
        }
        (Action::Lab(action), Screen::Lab(screen)) => {
            return lab::button_face(paint, app, screen, action, area);
        }
        (Action::Settings(action), _) => return settings::button_face(paint, app, action, area),
        (Action::Cart(model), _) => return garage::card(paint, model, area),
        (Action::Cup(cup), _) => return cups::card(paint, app, cup, area),
        (Action::ClosePanel, _) if app.settings_panel().is_some() => (None, "Done"),
        (Action::ClosePanel, _) => (Some(sprites::ICON_BACK), ""),
        (Action::OpenCups, _) => (Some(sprites::ICON_TROPHY), "Cups"),
        (Action::OpenGarage, _) => (Some(sprites::ICON_CART), bodywork(app.choices().cart).title),
        (Action::NextDifficulty, _) => (Some(sprites::ICON_RIVALS), difficulty),
        (Action::CupAfresh(_), _) => (Some(sprites::ICON_RESET), "Start over"),
        (Action::NextInCup, _) => (None, "Next race"),
        (Action::Show(Scoreboard::Podium), _) => (None, "Podium"),
        (Action::Show(_), _) => (None, "Standings"),
        (Action::Export, _) => (None, "Export"),
        (Action::Import, _) => (None, "Import"),
        (Action::Pause, _) => (Some(sprites::ICON_PAUSE), ""),
        (Action::Reset, _) => (Some(sprites::ICON_RESET), ""),
        (Action::Fullscreen, _) => (Some(sprites::ICON_FULLSCREEN), ""),
        (Action::OpenFile, _) => (Some(sprites::ICON_FOLDER), "Open file"),
        (Action::OpenSettings, Screen::Title(_)) => (Some(sprites::ICON_GEAR), "Settings"),
        (Action::OpenLab | Action::Lab(_), _) => {
            (Some(sprites::ICON_FLASK), if area.size().x < 90.0 { "Lab" } else { "Handling Lab" })
        }
        (Action::OpenSettings, _) => (None, "Settings"),
        (Action::Title, Screen::Lab(_)) => (None, "Exit"),
        (Action::Title, _) => (None, "Title screen"),
        (Action::Resume, _) => (None, "Resume"),
        (Action::Restart, _) => (None, "Restart"),
        (Action::RaceAgain, _) => (None, "Race again"),
        (Action::NextTrack, _) => (None, "Next track"),
    };
    captioned(paint, icon, text, area);
}

fn captioned(paint: &mut Paint, icon: Option<Sprite>, text: &str, area: Rect) {
    let (centre, room) = (area.centre(), area.size().x - 14.0);
    match icon {
        None => _ = label(text, 18.0, INK).centred().within(room).draw(paint, centre),
        Some(icon) if text.is_empty() => paint.icon(icon, centre, 0.9, INK),
        Some(icon) => {
            paint.icon(icon, centre - vec2(0.0, 7.0), 0.72, INK);
            label(text, 11.5, INK).centred().within(room).draw(paint, centre + vec2(0.0, 12.0));
        }
    }
}
