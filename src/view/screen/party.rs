//! The lobby's seats, and what lies between the panes of a split screen.

use std::f32::consts::FRAC_PI_2;

use super::minimap::Minimap;
use crate::app::{App, Pane, RaceScreen};
use crate::controls::{Controller, Hand};
use crate::math::{Pose, Rect, vec2};
use crate::view::art::sprites;
use crate::view::bodywork::bodywork;
use crate::view::livery::{livery, seat_livery};
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, SLATE, STEEL, TEAL, WHITE};
use crate::view::text::label;
use crate::view::world::parked_cart;

pub fn seat(paint: &mut Paint, app: &App, number: usize, card: Rect) {
    let (inner, livery) = (card.grown(-7.0), seat_livery(number));
    let line = |paint: &mut Paint, text: &str, size: f32, colour, at| {
        _ = label(text, size, colour).centred().within(inner.size().x - 4.0).draw(paint, at)
    };
    let Some(seat) = app.party.seats.get(number) else {
        let is_free = |controller: Controller| {
            app.party.seats.iter().all(|seat| seat.controller != controller)
        };
        let keys = [Hand::Left, Hand::Right]
            .map(Controller::Keys)
            .into_iter()
            .filter(|&controller| is_free(controller))
            .map(|controller| app.controller_name(controller));
        let ways = keys
            .chain(["A on a gamepad".to_owned()])
            .chain(is_free(Controller::Slider).then(|| "Click or tap here".to_owned()));
        line(
            paint,
            &format!("Player {}", number + 1),
            17.0,
            STEEL,
            inner.at(0.5, 0.0) + vec2(0.0, 14.0),
        );
        if number == app.party.seats.len() {
            line(paint, "To join, press", 12.0, SLATE, inner.centre() - vec2(0.0, 34.0));
            ways.enumerate().for_each(|(row, way)| {
                line(paint, &way, 14.0, INK, inner.centre() + vec2(0.0, 21.0 * row as f32 - 12.0))
            });
        }
        return;
    };
    let (banner, foot) = (Rect::new(inner.min, vec2(inner.size().x, 28.0)), inner.at(0.5, 1.0));
    paint.rounded(banner, 8.0, livery.colour);
    let device = match seat.controller {
        Controller::Keys(_) => sprites::ICON_KEYBOARD,
        Controller::Pad(_) => sprites::ICON_GAMEPAD,
        Controller::Slider => sprites::ICON_MOUSE,
    };
    paint.icon(device, banner.at(0.0, 0.5) + vec2(16.0, 0.0), 0.75, INK);
    label(&format!("Player {}", number + 1), 16.0, INK)
        .centred()
        .draw(paint, banner.centre() + vec2(12.0, 0.0));
    let stage = Rect { min: banner.at(0.0, 1.0), max: inner.max - vec2(0.0, 84.0) };
    parked_cart(
        paint,
        seat.cart,
        Pose::new(stage.centre(), -FRAC_PI_2),
        (stage.size().y / 1.6).min(56.0),
        livery.colour,
    );
    line(paint, &format!("←  {}  →", bodywork(seat.cart).title), 14.0, INK, foot - vec2(0.0, 74.0));
    line(paint, &app.controller_name(seat.controller), 11.0, SLATE, foot - vec2(0.0, 55.0));
    for (extra, up) in app.controller_hints(seat.controller).iter().zip([42.0, 29.0]) {
        line(paint, extra, 11.0, SLATE, foot - vec2(0.0, up));
    }
    let status = match (seat.is_ready, seat.controller) {
        (true, _) => "Ready!",
        (false, Controller::Slider) => "Click for another cart",
        (false, _) => "Push: ready  ·  Brake: leave",
    };
    line(paint, status, if seat.is_ready { 17.0 } else { 11.0 }, TEAL, foot - vec2(0.0, 10.0));
}

pub fn dividers(
    paint: &mut Paint,
    app: &App,
    screen: &RaceScreen,
    panes: impl Iterator<Item = Pane>,
) {
    panes.filter(|pane| pane.controller.is_some()).for_each(|pane| {
        paint.outline(
            &pane.area.grown(-2.0).corners(),
            5.0,
            livery(pane.cart, &screen.game().spec.roster).colour,
        );
        paint.outline(&pane.area.corners(), 4.0, INK);
    });
    app.spare_pane().inspect(|&area| scoreboard(paint, screen, area));
}

/// The spare pane's map of the whole track, and the standings.
fn scoreboard(paint: &mut Paint, screen: &RaceScreen, area: Rect) {
    let (game, inner) = (screen.game(), area.grown(-14.0));
    paint.polygon(&area.corners(), INK);
    let (map, list) = match area.size().x > area.size().y {
        true => {
            (Rect { max: inner.at(0.58, 1.0), ..inner }, Rect { min: inner.at(0.64, 0.0), ..inner })
        }
        false => {
            (Rect { max: inner.at(1.0, 0.4), ..inner }, Rect { min: inner.at(0.0, 0.42), ..inner })
        }
    };
    Minimap::draw(paint, &game.world.track, map, CREAM, None).carts(paint, &screen.scene());
    let step = (list.size().y / RaceScreen::RESULT_ROWS as f32).min(26.0);
    for (rank, cart) in game.rules.standings().into_iter().take(RaceScreen::RESULT_ROWS).enumerate()
    {
        let (livery, left) = (
            livery(cart, &screen.game().spec.roster),
            list.at(0.0, 0.5) + vec2(0.0, (rank as f32 - 3.5) * step),
        );
        let colour =
            if game.spec.roster[cart].seat().is_some() { WHITE } else { STEEL.with_alpha(0.7) };
        paint.disc(left + vec2(step * 0.25, 0.0), step * 0.25, livery.colour);
        let score = game.rules.score(cart).map(|cargo| format!("  {cargo}")).unwrap_or_default();
        label(
            &format!("{}  {}{score}", rank + 1, game.spec.roster[cart].name()),
            step * 0.58,
            colour,
        )
        .within(list.size().x - step)
        .draw(paint, left + vec2(step * 0.75, 0.0));
    }
}
