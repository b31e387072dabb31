//! Buttons and panels.

use macroquad::color::Color;

use super::{cards, cups, editor, garage, lab, party, settings, viewer};
use crate::app::{Action, App, Button, Opponent, Panel, Scoreboard, Screen, SettingsAction};
use crate::controls::InputKind;
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::art::{Sprite, sprites};
use crate::view::bodywork::bodywork;
use crate::view::paint::Paint;
use crate::view::palette::{GREEN, INK, WHITE, YELLOW};
use crate::view::rules;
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

/// One line on a dark plate that fits it, no wider than `room`.
pub fn pill(paint: &mut Paint, text: &str, size: f32, colour: Color, centre: Vec2, room: f32) {
    let words = label(text, size, colour);
    let width = words.width(paint).min(room - 24.0);
    if !text.is_empty() {
        paint.rounded(Rect::centred(centre, vec2(width + 24.0, size + 13.0)), 14.0, HUD_PANEL);
        words.centred().within(width).draw(paint, centre);
    }
}

pub fn buttons(paint: &mut Paint, app: &App) {
    let buttons = app.buttons();
    // Touch has no focus, so among many small buttons a highlighted one would only confuse.
    let is_crowded = app.settings_panel().is_some() && app.controls.input_kind == InputKind::Touch;
    let has_no_focus = app.is_driving()
        || matches!((&app.panel, &app.screen), (None, Screen::Viewer(_)) | (Some(Panel::Lobby), _))
        || app.editor().is_some_and(editor::has_no_focus);
    let focused = app.menu.focused(&buttons).filter(|_| !has_no_focus && !is_crowded);
    for Button { action, area } in buttons {
        let pressed = app.menu.pressed.iter().any(|&(_, pressed)| pressed == action);
        if let Action::AboutTrack(index) = action {
            let entry = app.library.entries().nth(index);
            entry.inspect(|entry| cards::corner(paint, entry, &app.career, area, pressed));
            continue;
        }
        let is_lit = match (action, &app.screen, app.settings_panel()) {
            (Action::Lab(action), Screen::Lab(screen), _) => lab::is_lit(screen, action),
            (Action::OpenLobby, ..) => !app.party.playing().is_empty(),
            (Action::Editor(action), Screen::Editor(screen), _) => editor::is_lit(screen, action),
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
    let words = || rules::words(app.scene().spec.rules);
    let (icon, text) = match (action, &app.screen) {
        (Action::Race(index), _) => {
            app.library
                .entries()
                .nth(index)
                .inspect(|entry| cards::draw(paint, entry, &app.career, area));
            return;
        }
        (Action::Viewer(action), Screen::Viewer(screen)) => {
            return viewer::button_face(paint, screen, action, area);
        }
        (Action::Editor(action), Screen::Editor(screen)) => {
            return editor::button_face(paint, app, screen, action, area);
        }
        (Action::Viewer(_) | Action::Editor(_) | Action::AboutTrack(_), _) => return,
        (Action::OpenLobby, _) => (Some(sprites::ICON_FRIENDS), "Friends"),
        (Action::Seat(number), _) => return party::seat(paint, app, number, area),
        (Action::PlayAlone, _) => (None, "Play alone"),

        (Action::NextDifficulty, _) => (Some(sprites::ICON_BOT), difficulty),
        (Action::OpenEditor, _) => (Some(sprites::ICON_PENCIL), "Editor"),
        (Action::EditTrack { as_copy: false }, _) => (Some(sprites::ICON_PENCIL), "Edit"),
        (Action::EditTrack { as_copy: true }, _) => (Some(sprites::ICON_COPY), "Edit a copy"),
        (Action::Title, _) if app.is_from_editor() => {
            (app.is_driving().then_some(sprites::ICON_PENCIL), "Editor")
        }
        (Action::Back, _) => (Some(sprites::ICON_BACK), ""),
        (Action::OpenTrials, _) => (Some(sprites::ICON_STOPWATCH), "Time trial"),
        (Action::Trial(Opponent::Champion), Screen::Title(_)) => {
            (Some(sprites::ICON_CROWN), "Champion")
        }
        (Action::Trial(Opponent::EarlierBest), Screen::Title(_)) => {
            (Some(sprites::ICON_GHOST), "Old ghost")
        }
        (Action::Trial(_), Screen::Title(_)) => (Some(sprites::ICON_STOPWATCH), "Time trial"),
        (Action::Trial(Opponent::Champion), _) => (None, "Race the champion"),
        (Action::Trial(_), _) => (None, "Race your ghost"),
        (Action::RaceAgain, Screen::Race(race)) if let Some(trial) = race.trial() => {
            let has_own =
                trial.opponent == Opponent::OwnBest && (trial.is_new_best || trial.ghost.is_some());
            (None, if has_own { "Race your ghost" } else { "Try again" })
        }
        (Action::Restart, _) if app.is_driving() => (Some(sprites::ICON_FLAG), "Retry"),
        (Action::Watch, _) => (Some(sprites::ICON_FILM), "Watch"),
        (Action::Share, _) => (Some(sprites::ICON_SHARE), "Share"),
        (Action::SaveReplay, _) => (
            Some(sprites::ICON_DOWNLOAD),
            if area.size().x < 80.0 { "Save" } else { "Save replay" },
        ),
        (Action::ClosePanel, _) if matches!(app.panel, Some(Panel::Checking(_))) => {
            (None, "Cancel")
        }
        (Action::Title, _) if area.size().x < 170.0 && app.race_screen().is_some() => {
            (None, "Title")
        }
        (Action::NextTrack, _) if area.size().x < 120.0 => (None, "Next"),
        (Action::TurnPage(step) | Action::TurnTrack(step), _) => {
            let pose = Pose { position: area.centre(), forward: Vec2::X * -step as f32 };
            return paint.sprite(sprites::ICON_BACK, pose, Vec2::splat(0.8), INK);
        }
        (Action::Lab(action), Screen::Lab(screen)) => {
            return lab::button_face(paint, app, screen, action, area);
        }
        (Action::Settings(action), _) => return settings::button_face(paint, app, action, area),
        (Action::Cart(model), _) => return garage::card(paint, model, area),
        (Action::Cup(cup), _) => return cups::card(paint, app, cup, area),
        (Action::ClosePanel, _) if matches!(app.panel, Some(Panel::Settings(_) | Panel::Lobby)) => {
            (None, "Done")
        }
        (Action::ClosePanel, _) => (Some(sprites::ICON_BACK), ""),
        (Action::OpenCups, _) => (Some(sprites::ICON_TROPHY), "Cups"),
        (Action::OpenGarage, _) => (Some(sprites::ICON_CART), bodywork(app.choices().cart).title),

        (Action::CupAfresh(_), _) => (Some(sprites::ICON_RESET), "Start over"),
        (Action::NextInCup, _) => (None, "Next race"),
        (Action::Show(Scoreboard::Podium), _) => (None, "Podium"),
        (Action::Show(_), _) => (None, "Standings"),
        (Action::Export, _) => (None, "Export"),
        (Action::Import, _) => (None, "Import"),
        (Action::Pause, _) => (Some(sprites::ICON_PAUSE), ""),
        (Action::Reset, _) => (Some(sprites::ICON_RESET), ""),
        (Action::Fullscreen, _) => (Some(sprites::ICON_FULLSCREEN), ""),
        (Action::OpenFile, _) => (Some(sprites::ICON_FOLDER), "Open"),
        (Action::OpenSettings, Screen::Title(_)) => (Some(sprites::ICON_GEAR), "Settings"),
        (Action::OpenLab | Action::Lab(_), _) => {
            (Some(sprites::ICON_FLASK), if area.size().x < 90.0 { "Lab" } else { "Handling Lab" })
        }
        (Action::OpenSettings, _) => (None, "Settings"),
        (Action::Title, Screen::Lab(_)) => (None, "Exit"),
        (Action::Title, _) => (None, "Title screen"),
        (Action::Resume, _) => (None, "Resume"),
        (Action::Restart, _) => (None, "Restart"),
        (Action::RaceAgain, _) => (None, words().again),
        (Action::NextTrack, _) => (None, words().next),
    };
    captioned(paint, icon, text, area);
}

pub fn captioned(paint: &mut Paint, icon: Option<Sprite>, text: &str, area: Rect) {
    let (centre, room) = (area.centre(), area.size().x - if icon.is_some() { 9.0 } else { 14.0 });
    match icon {
        None => _ = label(text, 18.0, INK).centred().within(room).draw(paint, centre),
        Some(icon) if text.is_empty() => paint.icon(icon, centre, 0.9, INK),
        Some(icon) => {
            paint.icon(icon, centre - vec2(0.0, 7.0), 0.72, INK);
            label(text, 11.5, INK).centred().within(room).draw(paint, centre + vec2(0.0, 12.0));
        }
    }
}
