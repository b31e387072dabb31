//! What any rules with goods say of them: what has just happened, and what is about to.

use macroquad::color::Color;

use crate::rules::Rules;
use crate::scene::Scene;
use crate::screens::Node;
use crate::screens::parts::{bill, price, small_print};
use crate::screens::session::Outcome;
use crate::sim::TICKS_PER_SECOND;
use crate::sim::groceries::{Basket, News};
use crate::track::Good;
use crate::ui::palette::{GREEN, ORANGE, SKY};
use crate::words::{Text, dotted, driver_name, is_you, short_name, text};

const NEWS_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// One line for the followed cart. A pile that is about to fall comes before any news.
pub fn hint(scene: &Scene) -> Option<(Text, Color)> {
    let basket = scene.world.groceries.baskets.get(scene.own_cart()?)?;
    if basket.sway.teeter > 0.0 {
        return Some((text!("news-teetering"), ORANGE));
    }
    let (_, news) = basket.news.filter(|(tick, _)| scene.world.tick - tick < NEWS_TICKS)?;
    let name = |rival: usize| short_name(rival, scene.roster);
    let (what, count, colour) = match news {
        News::StruckBy { rival, good, count } => {
            let what = match good.map(Text::from) {
                Some(good) if rival == scene.followed => text!("news-own-goal", good = good),
                Some(good) => text!("news-struck-by", name = name(rival), good = good),
                None => text!("news-rammed-by", name = name(rival)),
            };
            (what, count, ORANGE)
        }
        News::Struck { rival, good, count } => {
            let what = match good.map(Text::from) {
                Some(good) => text!("news-struck", name = name(rival), good = good),
                None => text!("news-rammed", name = name(rival)),
            };
            (what, count, GREEN)
        }
        News::Blocked => (text!("news-blocked"), 0, SKY),
        News::Toppled { count } => (text!("news-toppled"), count, ORANGE),
        News::BrokeEggs => (text!("news-broke-eggs"), 0, ORANGE),
        News::Reset { count } => (text!("news-reset", count = u32::from(count)), 0, ORANGE),
        // The scene shows this over the cart.
        News::RungUp { .. } => return None,
    };
    let spilt = (count > 0).then(|| text!("news-spilt", count = u32::from(count)));
    Some((dotted([what].into_iter().chain(spilt)), colour))
}

/// The cart whose goods a receipt lists, which is the best-placed player's, and its basket.
pub fn customer(outcome: &Outcome) -> Option<(usize, &Basket)> {
    let game = outcome.game();
    let cart = game.spec.roster.players().into_iter().min_by_key(|&cart| game.rules.place(cart))?;
    Some((cart, game.world.groceries.baskets.get(cart)?))
}

/// The words beside a receipt's total, which say whose it is if that is not plain.
pub fn total_of(cart: usize, outcome: &Outcome) -> Text {
    let spec = &outcome.game().spec;
    let total = match spec.rules {
        Rules::Bout { .. } => text!("receipt-in-cart"),
        _ => text!("receipt-total"),
    };
    let name = (!is_you(cart, &spec.roster)).then(|| driver_name(cart, &spec.roster));
    dotted([total].into_iter().chain(name))
}

/// The goods that the customer rang up, and what became of the rest.
pub fn receipt(outcome: &Outcome) -> Vec<Node> {
    let Some((cart, basket)) = customer(outcome) else { return Vec::new() };
    vec![
        bill(&rung_up(basket), total_of(cart, outcome), Good::worth, price),
        small_print([summary(basket)]),
    ]
}

fn rung_up(basket: &Basket) -> Vec<Good> {
    let counts = Good::ALL.into_iter().zip(basket.tally.receipt);
    counts.flat_map(|(good, count)| std::iter::repeat_n(good, count as usize)).collect()
}

fn summary(basket: &Basket) -> Text {
    let tally = &basket.tally;
    text!("receipt-summary", taken = tally.taken, used = tally.used, spilled = tally.spilled)
}
