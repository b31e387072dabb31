//! The parts of a HUD that a race and a replay share.

use crate::math::{Vec2, vec2};
use crate::scene::{Scene, cart_colour};
use crate::screens::{Node, Picture};
use crate::ui::Surface;
use crate::ui::palette::{GREEN, ORANGE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{column, dark_panel, label, picture, row};
use crate::words::{Text, gap, short_name, text};

pub fn minimap(scene: &Scene, is_roomy: bool) -> Node {
    let size = if is_roomy { vec2(132.0, 96.0) } else { vec2(96.0, 70.0) };
    // In a shop the map is for finding things, and needs all the room that it can have.
    let (cart, is_shop) = (scene.followed, scene.track.file.list.is_some());
    let (size, padding) = if is_shop { (size + vec2(0.0, 16.0), 4.0) } else { (size, 8.0) };
    dark_panel(column([picture(Picture::Minimap { cart: Some(cart) }).fill()]))
        .padding(padding, padding)
        .size(size)
}

/// A gap in seconds for a dark ground: green for ahead.
pub fn gap_label(seconds: f64, decimals: usize, size: f32) -> Node {
    label(gap(seconds, decimals), size, if seconds < 0.0 { GREEN } else { ORANGE }).one_line()
}

/// The carts nearest in place to the followed one, each with its score or its gap to that cart.
pub fn running_order(scene: &Scene, rows: usize, size: f32) -> Option<Node> {
    let order = scene.rules.placings();
    let own = order.iter().position(|&(_, cart)| cart == scene.followed)?;
    let first = own.saturating_sub(rows / 2).min(order.len().saturating_sub(rows));
    let lines = order.iter().enumerate().skip(first).take(rows).map(|(rank, &(place, cart))| {
        let colour = if rank == own { YELLOW } else { WHITE };
        let has_paid = scene.spec.rules.laps().is_none() && !scene.rules.splits(cart).is_empty();
        let score = scene
            .rules
            .score(cart)
            .map(|score| if has_paid { text!("list-paid") } else { Text::figure(score) });
        let figure = score.or_else(|| distance(scene, cart, rank < own).filter(|_| rank != own));
        let dot = column([])
            .size(Vec2::splat(0.7 * size))
            .on(Surface::Plate(cart_colour(cart, scene.roster)));
        row([
            label(Text::figure(place), size, STEEL)
                .right_aligned()
                .one_line()
                .min_width(0.7 * size)
                .rigid(),
            dot,
            label(short_name(cart, scene.roster), size, colour).one_line().fill().min_width(0.0),
        ])
        .with(figure.map(|figure| label(figure, size, STEEL).one_line().rigid()))
        .gap(0.35 * size)
        .align_centre()
    });
    (order.len() > 1).then(|| dark_panel(column(lines).gap(1.0)).padding(7.0, 6.0))
}

/// How far a cart is from the followed one: in seconds, or in metres where no times were taken.
fn distance(scene: &Scene, cart: usize, is_ahead: bool) -> Option<Text> {
    let (ahead, behind) = if is_ahead { (cart, scene.followed) } else { (scene.followed, cart) };
    let (rules, sign) = (scene.rules, if is_ahead { -1.0 } else { 1.0 });
    let finishes = rules.finish_time(ahead).zip(rules.finish_time(behind));
    let timed = || scene.timing?.gap(ahead, behind);
    match finishes.map(|(ahead, behind)| behind - ahead).or_else(timed) {
        _ if scene.world.time() < 1.0 => None,
        Some(seconds) => Some(gap(sign * seconds, 1)),
        None => {
            let metres = rules.progress(ahead)? - rules.progress(behind)?;
            Some(text!("hud-metres", metres = gap(sign * metres, 0)))
        }
    }
}
