//! The settings panel's labels, and the faces of its buttons.

use super::widgets::slab;
use crate::app::{Action, App, Row, SettingsAction, SettingsPanel, SettingsTab};
use crate::controls::{Control, InputDevice};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::view::art::sprites;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, RED, SLATE};
use crate::view::text::label;

pub fn draw(paint: &mut Paint, app: &App, panel: &SettingsPanel) {
    let layout = panel.layout(app.size());
    slab(paint, layout.panel, 4.0, CREAM);
    for (row, room) in layout.rows {
        let (left, width) = (room.at(0.0, 0.5) + vec2(6.0, 0.0), room.size().x - 10.0);
        match row {
            Row::Setting(setting) => {
                label(setting.name(), 12.0, SLATE).within(width).draw(paint, left - vec2(0.0, 9.0));
                let reading = app.settings.reading(setting);
                label(reading, 16.0, INK).within(width).draw(paint, left + vec2(0.0, 9.0));
            }
            Row::Transfer(action) => {
                let (what, how) = match action {
                    Action::Export if app.is_saving() => {
                        ("Progress saves by itself", "Copy it to a file")
                    }
                    Action::Export => ("Progress is NOT being saved", "Copy it to a file"),
                    _ => ("From another device", "Merge in an exported file"),
                };
                label(what, 12.0, SLATE).within(width).draw(paint, left - vec2(0.0, 9.0));
                label(how, 14.0, INK).within(width).draw(paint, left + vec2(0.0, 9.0));
            }
            Row::Binding(_, command) => {
                _ = label(command.name(), 15.0, INK).within(width).draw(paint, left)
            }
        }
    }
}

pub fn button_face(paint: &mut Paint, app: &App, action: SettingsAction, face: Rect) {
    let listening = app.settings_panel().and_then(|panel| panel.listening);
    let (text, colour) = match action {
        SettingsAction::Step(_, by) => {
            let pose = Pose { position: face.centre(), forward: Vec2::X * -by as f32 };
            return paint.sprite(sprites::ICON_BACK, pose, Vec2::splat(0.7), INK);
        }
        SettingsAction::Rebind(slot) => {
            match (listening, app.settings.controls.bindings.in_slot(slot)) {
                (Some((open, left)), _) if open == slot => {
                    (format!("Press… {:.0}", left.ceil()), RED)
                }
                (_, bound) => {
                    bound.map(Control::name).map_or(("add".to_owned(), SLATE), |name| (name, INK))
                }
            }
        }
        SettingsAction::Tab(SettingsTab::Game) => ("Game".to_owned(), INK),
        SettingsAction::Tab(SettingsTab::Touch) => ("Touch".to_owned(), INK),
        SettingsAction::Tab(SettingsTab::Bindings(InputDevice::Keys)) => ("Keys".to_owned(), INK),
        SettingsAction::Tab(SettingsTab::Bindings(InputDevice::Pad)) => ("Pad".to_owned(), INK),
        SettingsAction::Defaults => ("Defaults".to_owned(), INK),
        SettingsAction::Tab(SettingsTab::Progress) => ("Save".to_owned(), INK),
    };
    label(&text, 16.0, colour).centred().within(face.size().x - 14.0).draw(paint, face.centre());
}
