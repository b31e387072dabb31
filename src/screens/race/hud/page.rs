//! The whole screen: a HUD for each pane, and the things that lie between and over the panes.

use super::Hud;
use crate::context::Context;
use crate::controls::{Controller, Corner};
use crate::math::{Rect, Vec2, vec2};
use crate::scene::{Pane, Scene, cart_colour};
use crate::screens::parts::{confetti, running_order};
use crate::screens::race::Race;
use crate::screens::{Node, Picture, Screen};
use crate::ui::palette::INK;
use crate::ui::widgets::*;
use crate::ui::{Surface, scale_to_fit};

/// Where the shorter side is less than these, the layout is shrunk to suit.
const SMALL_VIEW: f32 = 250.0;
const SHARED_VIEW: f32 = 500.0;
const SPARE_CELL: f32 = 320.0;
const MIDDLE_MAP: Vec2 = vec2(104.0, 76.0);

pub fn page(race: &Race, context: &Context) -> Node {
    let Some(scene) = race.scene(context).map(Scene::for_announcing) else { return spacer() };
    let panes = Pane::all(&scene, context.display());
    let has_corners = scene.controllers.iter().any(|it| matches!(it, Controller::Corner(_)));
    let is_small = scene.is_split() && (panes.len() > 2 || has_corners);
    let slider_cart = slider_cart(race, &scene);
    // The buttons and the notice are for everyone, so only one pane has each.
    let host = host_pane(&panes, slider_cart, context);
    let with_notice = panes.iter().find(|pane| is_away(pane, context)).unwrap_or(host);
    let huds = panes.iter().map(|pane| {
        let zoom = zoom_of(pane, &scene, is_small);
        let (scene, size) = (&Scene { followed: pane.cart, ..scene }, pane.safe.size() / zoom);
        let (is_host, has_notice) = (pane.cart == host.cart, pane.cart == with_notice.cart);
        let hud = Hud { race, context, pane, scene, size, zoom, is_host, has_notice, is_small };
        inset(pane.safe, zoom, hud.layout())
    });
    // Four views or eight meet in the middle, where a map hides least.
    let has_map = is_small && !has_corners && panes.len().is_multiple_of(4);
    let is_driving = race.is_under_way() && race.flyover.is_none();
    // The held slider comes first, so that it lies under every message.
    let slider = slider_cart.map(|cart| picture(Picture::HeldSlider { cart }));
    layers(
        slider
            .into_iter()
            .chain(celebration(race, context))
            .chain(has_map.then(|| middle_map(context)))
            .chain(huds)
            .chain(spare_cell(&scene, context))
            .chain(if is_driving { corner_buttons(&scene, context) } else { Vec::new() }),
    )
}

/// The cart that the mouse or a finger would drive.
fn slider_cart(race: &Race, scene: &Scene) -> Option<usize> {
    let seat = scene.controllers.iter().position(|&it| it == Controller::Slider);
    let cart = seat.map(|seat| scene.roster.players()[seat]);
    cart.or((race.is_alone() && race.is_driven_here()).then_some(scene.followed))
}

/// The pane with the buttons: the slider's, or else the one at the top right.
fn host_pane<'a>(panes: &'a [Pane], slider_cart: Option<usize>, context: &Context) -> &'a Pane {
    let corner = context.display().size() * vec2(0.99, 0.01);
    let top_right = panes.iter().find(|pane| pane.area.contains(corner));
    let top_right = top_right.filter(|pane| pane.controller != Some(Controller::Phone));
    panes.iter().find(|pane| Some(pane.cart) == slider_cart).or(top_right).unwrap_or(&panes[0])
}

fn is_away(pane: &Pane, Context { party, .. }: &Context) -> bool {
    let seat = pane.controller.and_then(|it| party.seat_of(it));
    seat.is_some_and(|seat| party.is_away(&party.seats[seat]))
}

fn zoom_of(pane: &Pane, scene: &Scene, is_small: bool) -> f32 {
    let size = pane.safe.size();
    let zoom = match () {
        _ if is_small => size.min_element() / SMALL_VIEW,
        _ if scene.is_for_everyone() => size.min_element() / SHARED_VIEW,
        _ => scale_to_fit(size),
    };
    zoom.min(1.0)
}

fn celebration(race: &Race, context: &Context) -> Option<Node> {
    let is_worth_it = race.outcome.as_ref().is_some_and(|outcome| outcome.is_worth_confetti());
    let age = race.seconds_since_finish().filter(|_| is_worth_it)?;
    confetti(age as f32, context)
}

fn middle_map(context: &Context) -> Node {
    let screen = context.display().size();
    let size = MIDDLE_MAP * (screen.min_element() / 540.0).min(1.0);
    let map = column([picture(Picture::Minimap { cart: None }).fill()]);
    inset(Rect::centred(screen / 2.0, size), 1.0, dark_panel(map).padding(6.0, 6.0))
}

/// The buttons of each friend who drives from a corner of a touch screen.
fn corner_buttons(scene: &Scene, context: &Context) -> Vec<Node> {
    let seats = scene.controllers.iter().zip(scene.roster.players());
    let corners = seats.filter_map(|(controller, cart)| {
        let &Controller::Corner(corner) = controller else { return None };
        let pressed = Corner::KEYS.map(|key| context.party.controllers.is_pressed(corner, key));
        let buttons = Picture::Corner { corner, colour: cart_colour(cart, scene.roster), pressed };
        Some(inset(corner.area(context.display().size()), 1.0, picture(buttons)))
    });
    corners.collect()
}

/// Fills the cell that an odd number of players leave.
fn spare_cell(scene: &Scene, context: &Context) -> Option<Node> {
    let (_, safe) = Pane::spare(scene, context.display())?;
    let zoom = (safe.size().min_element() / SPARE_CELL).min(1.0);
    let scene = Scene { followed: scene.rules.standings()[0], ..*scene };
    Some(inset(safe, zoom, scoreboard(&scene, safe.size())))
}

/// A large map, and the whole running order.
fn scoreboard(scene: &Scene, size: Vec2) -> Node {
    let parts = [picture(Picture::Minimap { cart: None }).fill()].into_iter();
    let parts = parts.chain(
        running_order(scene, 8, 16.0)
            .map(|order| column([order]).justify_centre().min_width(220.0)),
    );
    let whole = if size.x < 1.4 * size.y { column(parts) } else { row(parts) };
    whole.padding(14.0, 14.0).on(Surface::Plate(INK))
}
