//! The HUD's view of a basket: the top good, what using it would do, and what the rest is worth.

use crate::math::Vec2;
use crate::scene::Scene;
use crate::screens::{Node, Picture};
use crate::sim::groceries::{Action, Basket, MessKind};
use crate::track::Good;
use crate::ui::palette::{GREEN, INK, ORANGE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::{bar, column, dark_panel, icon, label, picture, row, spacer};
use crate::ui::{Icon, Surface};
use crate::words::{Text, short_name, text};

/// How many of the goods under the top one are shown.
const NEXT_SHOWN: usize = 5;
/// The seconds of boost that fill its bar.
const FULL_CREDIT: f32 = 8.0;

pub fn good_picture(good: Good, side: f32) -> Node {
    picture(Picture::Good { good, is_ticked: false }).size(Vec2::splat(side))
}

/// `control` names whatever uses a good, if the player has a say. `None` under rules with no goods.
pub fn basket_panel(scene: &Scene, control: Option<Text>) -> Option<Node> {
    let Scene { world, followed, .. } = *scene;
    let basket = world.groceries.baskets.get(followed).filter(|basket| !basket.is_closed)?;
    let top = match world.next_use(followed) {
        Some((good, action)) => {
            let cap = control.map(|name| {
                column([label(name, 11.0, INK).one_line()])
                    .padding(5.0, 0.5)
                    .on(Surface::Plate(YELLOW))
            });
            let words =
                column([label(verb(good, action, scene), 13.0, WHITE).max_lines(2)]).with(cap);
            row([good_picture(good, 40.0), words.gap(1.0).align_start().min_width(0.0)])
        }
        // A shopping list and an odd job each have a panel of their own.
        None if scene.track.file.list.is_some() || scene.spec.rules.is_job() => return None,
        None => row([
            icon(Icon::Basket, 24.0, STEEL),
            label(text!("basket-empty"), 11.0, STEEL).one_line(),
        ]),
    };
    let is_banked = scene.rules.race().is_some();
    let boost = (is_banked && basket.credit > 0.0).then(|| {
        let gauge = bar((basket.credit / FULL_CREDIT).min(1.0), ORANGE).fill();
        row([label(text!("basket-boost"), 10.0, ORANGE).one_line().rigid(), gauge])
            .gap(3.0)
            .align_centre()
    });
    let lines = column([top.align_centre()]).with(rest(basket, is_banked)).with(boost);
    Some(dark_panel(lines.gap(3.0)).padding(7.0, 6.0))
}

fn rest(basket: &Basket, is_banked: bool) -> Option<Node> {
    let next = basket.spare().iter().rev().skip(1).take(NEXT_SHOWN);
    let worth = [
        icon(Icon::Till, 14.0, GREEN),
        label(Text::figure(basket.worth()), 13.0, GREEN).one_line().rigid(),
    ];
    let line = row(next.map(|&good| good_picture(good, 16.0))).with([spacer()]);
    let unseen = basket.spare().len().saturating_sub(1 + NEXT_SHOWN);
    let line = line.with(
        (unseen > 0).then(|| label(Text::Figure(format!("+{unseen}")), 12.0, STEEL).one_line()),
    );
    let line = line.with(worth.into_iter().filter(|_| is_banked)).gap(0.5).align_centre();
    (basket.spare().len() > usize::from(!is_banked)).then_some(line)
}

/// It names any target, which is why a soda or a toilet roll changes its use.
fn verb(good: Good, action: Action, scene: &Scene) -> Text {
    let name = |rival: usize| short_name(rival, scene.roster);
    match action {
        Action::Throw(Some(rival)) => text!("action-throw-at", name = name(rival)),
        Action::Throw(None) if good == Good::Watermelon => text!("action-bowl"),
        Action::Throw(None) if good == Good::Eggs => text!("action-fragile"),
        Action::Throw(None) => text!("action-throw"),
        Action::Drop(MessKind::Peel) => text!("action-peel"),
        Action::Drop(MessKind::Flour) => text!("action-cloud"),
        Action::Drop(_) => text!("action-slick"),
        Action::Rocket => text!("action-rocket"),
        Action::Tow(rival) => text!("action-tow", name = name(rival)),
        Action::Cushion => text!("action-cushion"),
        Action::Lance => text!("action-lance"),
    }
}
