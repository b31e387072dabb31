//! What one player of a benchmark has been through.

use crate::net::BotPlayer;
use crate::server::simulated::Traffic;
use crate::sim::{Event, TICKS_PER_SECOND};

/// A cart is in contact for this many ticks after a blow, and within this many metres of another.
const AFTER_BLOW: u32 = TICKS_PER_SECOND * 3 / 4;
const TOUCHING: f32 = 2.0;

#[derive(Default)]
pub struct Tally {
    /// The metres that each correction moved a cart: its own when clear, its own always, a rival.
    corrections: [Vec<f32>; 3],
    frames: usize,
    /// Frames in which no tick took the player's input, or the present jumped.
    stalls: usize,
    /// The bytes in each whole second, and in the one under way with its age.
    seconds: Vec<Traffic>,
    second: (Traffic, f32),
    /// The present's tick in the last frame, and that of the last blow to the player's cart.
    tick: u32,
    struck_at: Option<u32>,
}

impl Tally {
    pub fn note(&mut self, bot: &BotPlayer, traffic: Traffic, seconds: f32) {
        let (sum, age) = &mut self.second;
        (sum.up, sum.down, *age) = (sum.up + traffic.up, sum.down + traffic.down, *age + seconds);
        if *age >= 1.0 {
            self.seconds.push(std::mem::take(&mut self.second).0);
        }
        let Some(run) = &bot.run else { return };
        let (world, own) = (&run.present.game.world, run.prediction.own[0]);
        let before = std::mem::replace(&mut self.tick, world.tick);
        if !world.started() || run.prediction.agreed.game.rules.done_since(own).is_some() {
            return self.struck_at = None;
        }
        self.frames += 1;
        let usual = seconds * TICKS_PER_SECOND as f32;
        let ticks = (world.tick - before) as f32;
        self.stalls += usize::from((ticks == 0.0 && usual > 1.5) || ticks > usual + 10.0);

        let is_blow = |event: &Event| {
            use Event::*;
            let is_rough =
                matches!(event, Hit { .. } | Struck { .. } | Rescued { .. } | Fell { .. });
            is_rough && event.cart() == Some(own)
        };
        if run.prediction.events().iter().any(is_blow) {
            self.struck_at = Some(world.tick);
        }
        let at = |cart: usize| world.carts[cart].motion.pose.position;
        let is_clear = self.struck_at.is_none_or(|tick| world.tick - tick > AFTER_BLOW)
            && (0..world.carts.len()).all(|it| it == own || at(it).distance(at(own)) > TOUCHING);
        for (cart, (from, to)) in run.prediction.corrections.iter().enumerate() {
            let kinds = [cart == own && is_clear, cart == own, cart != own];
            let lists = self.corrections.iter_mut().zip(kinds).filter(|it| it.1);
            lists.for_each(|(list, _)| list.push(from.position.distance(to.position)));
        }
    }
}

pub fn print(tallies: &[Tally]) {
    let kinds =
        [("own cart, away from contact", 0.1), ("own cart, at any time", 0.1), ("a rival", 0.5)];
    for (index, (whose, limit)) in kinds.into_iter().enumerate() {
        let mut all = Vec::from_iter(tallies.iter().flat_map(|it| &it.corrections[index]).copied());
        all.sort_by(f32::total_cmp);
        let share = 100.0 * all.partition_point(|&metres| metres < limit) as f64 / all.len() as f64;
        let [p95, p99] = [95, 99].map(|rank| all.get(all.len() * rank / 100).unwrap_or(&0.0));
        let count = all.len();
        println!(
            "    {whose}: {share:.2}% of {count} under {limit} m; 95% {p95:.3}, 99% {p99:.3} m"
        );
    }
    let (stalls, frames) =
        tallies.iter().fold((0, 0), |sum, it| (sum.0 + it.stalls, sum.1 + it.frames));
    println!("    frames that stalled or jumped: {stalls} of {frames}");
    let seconds = Vec::from_iter(tallies.iter().flat_map(|tally| &tally.seconds));
    for (way, is_up) in [("up", true), ("down", false)] {
        let bytes = seconds.iter().map(|second| if is_up { second.up } else { second.down });
        let (mean, most) = (bytes.clone().sum::<usize>() / seconds.len(), bytes.max().unwrap_or(0));
        println!("    {way}, with headers: {mean} B/s; {most} in the busiest second");
    }
}
