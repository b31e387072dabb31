//! The Handling Lab's controls, and what each setup teaches.

use super::slider;
use super::widgets::HUD_PANEL;
use crate::app::layout::slider_rail;
use crate::app::{App, LabAction, LabLayout, LabScreen, Tab};
use crate::math::{Rect, vec2};
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS};
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, GREEN, INK, ORANGE, RED, SLATE, STEEL, WHITE, YELLOW};
use crate::view::text::{clock_time, label};
use crate::view::world::WHEEL_ARROWS;

fn lesson(handling: Handling) -> (&'static str, &'static str) {
    match handling {
        Handling::Swivel => ("Swivel", "Four casters: one hand spins it, yet the course holds."),
        Handling::Damped => ("Damped", "Damping calms the spin. It is still a spaceship."),
        Handling::FixedRear => {
            ("Fixed rear", "Rear grip turns it when slow, but hardly when fast.")
        }
        Handling::Steered => ("Steered", "The handle steers the front: it corners at any speed."),
        Handling::Standard => ("Standard", "One throttle in place of two hands, and the helpers."),
    }
}

/// Its id in words: `close-shave` is "Close shave".
fn helper_label(helper: Helper) -> String {
    let (first, rest) = helper.name().split_at(1);
    first.to_uppercase() + &rest.replace('-', " ")
}

pub fn hud(paint: &mut Paint, app: &App, lab: &LabScreen) {
    let (area, cart) =
        (LabLayout::new(app.page()).lesson, &lab.game().world.carts[LabScreen::PLAYER]);
    paint.rounded(area, 14.0, HUD_PANEL);
    let (inner, (_, teaches)) = (area.grown(-10.0), lesson(lab.handling));
    let record = match lab.record_lap(LabScreen::PLAYER) {
        _ if !lab.game().spec.setup.is_stock() => {
            ("Changed tuning sets no record".to_owned(), ORANGE)
        }
        _ if app.settings.pace < 1.0 => ("A slowed game sets no record".to_owned(), ORANGE),
        Some(time) => (format!("Record lap: {}", clock_time(time)), GREEN),
        None => ("Follow the arrows round for a record".to_owned(), STEEL),
    };
    let width = inner.size().x;
    label(teaches, 13.0, YELLOW).within(width).draw(paint, inner.at(0.0, 0.1));
    label(&app.lab_hint(lab), 11.5, WHITE).within(width).draw(paint, inner.at(0.0, 0.37));
    for (index, (name, colour, _)) in WHEEL_ARROWS.into_iter().enumerate() {
        label(&format!("→ {name}"), 11.5, colour).draw(paint, inner.at(index as f32 / 4.0, 0.63));
    }
    label(&record.0, 11.5, record.1).draw(paint, inner.at(0.0, 0.9));
    label(&format!("{:.1} m/s", cart.motion.speed()), 11.5, WHITE)
        .right_aligned()
        .draw(paint, inner.at(1.0, 0.9));
    match app.controls.slider.is_held() {
        true => slider::held(paint, app, LabScreen::PLAYER),
        false => slider::resting(paint, app, LabScreen::PLAYER, app.page().hud().slider),
    }
}

/// Whether a button shows as switched on.
pub fn is_lit(lab: &LabScreen, action: LabAction) -> bool {
    match action {
        LabAction::Setup(handling) => handling == lab.handling,
        LabAction::Tab(tab) => lab.panel.is_some_and(|(open, _)| open == tab),
        _ => false,
    }
}

pub fn button_face(paint: &mut Paint, app: &App, lab: &LabScreen, action: LabAction, face: Rect) {
    let two_lines = |paint: &mut Paint, main: &str, small: &str| {
        let (room, lift) = (face.size().x - 10.0, if small.is_empty() { 0.5 } else { 0.38 });
        label(main, 13.0, INK).centred().within(room).draw(paint, face.at(0.5, lift));
        label(small, 10.0, INK.with_alpha(0.65))
            .centred()
            .within(room)
            .draw(paint, face.at(0.5, 0.7));
    };
    match action {
        LabAction::Setup(handling) => {
            two_lines(paint, lesson(handling).0, &(handling as usize + 1).to_string())
        }
        LabAction::Tab(tab) => {
            let pages = LabLayout::new(app.page()).pages(tab);
            let open = lab.panel.filter(|(open, _)| *open == tab && pages > 1);
            let page = open.map(|(_, page)| format!("{}/{pages}", (page + 1).min(pages)));
            two_lines(
                paint,
                if tab == Tab::Tuning { "Tuning" } else { "Helpers" },
                &page.unwrap_or_default(),
            );
        }
        LabAction::Stock => two_lines(paint, "Stock", "tuning"),
        LabAction::Tidy => two_lines(paint, "Tidy", "the floor"),
        LabAction::Toggle(helper) => {
            toggle(paint, &helper_label(helper), lab.tuning().has(helper), face)
        }
        LabAction::Knob(index) => knob(paint, lab, index, face),
    }
}

fn toggle(paint: &mut Paint, name: &str, on: bool, face: Rect) {
    let switch = Rect::centred(face.at(0.0, 0.5) + vec2(22.0, 0.0), vec2(28.0, 16.0));
    paint.rounded(switch, 8.0, if on { GREEN } else { SLATE });
    paint.disc(switch.centre() + vec2(if on { 6.0 } else { -6.0 }, 0.0), 6.0, WHITE);
    let colour = if on { INK } else { SLATE };
    label(name, 12.0, colour)
        .within(face.size().x - 48.0)
        .draw(paint, switch.at(1.0, 0.5) + vec2(5.0, 0.0));
}

fn knob(paint: &mut Paint, lab: &LabScreen, index: usize, face: Rect) {
    let (knob, rail) = (&KNOBS[index], slider_rail(face));
    let reading = knob.value(lab.tuning()).map_or("caster".to_owned(), |value| {
        let decimals = usize::from(value < 30.0) + usize::from(value < 1.0);
        format!("{value:.decimals$} {}", knob.unit)
    });
    let (left, right) =
        (vec2(face.min.x + 9.0, face.min.y + 15.0), vec2(face.max.x - 9.0, face.min.y + 15.0));
    let taken = label(knob.label, 10.5, INK).draw(paint, left);
    label(&reading, 9.5, SLATE)
        .right_aligned()
        .within(right.x - left.x - taken - 3.0)
        .draw(paint, right);
    paint.rounded(rail.grown(2.5), 2.5, STEEL);
    if let Some(share) = knob.share(lab.tuning()) {
        let grip = rail.at(share, 0.5);
        paint.rounded(Rect::around([rail.min, grip]).grown(2.5), 2.5, RED);
        paint.disc(grip, 8.0, INK);
        paint.disc(grip, 6.0, CREAM);
    }
}
