//! Whether a Trolley Dash's choices are real ones: how bots fare that always choose the same way.

use super::built_in;
use crate::ai::{Difficulty, Skill};
use crate::play::{Match, MatchOptions, Runner};
use crate::sim::{TICK, World};
use crate::track::{Good, builtin};

const SEEDS: u64 = 21;
/// The cart that is given the habit. It starts last, as a player does.
const SUBJECT: usize = MatchOptions::FULL_GRID - 1;
const TWISTY: [&str; 3] = ["aisle-nine", "pretzel", "corkscrew"];

type Habit = fn(&mut Skill);

fn dash(stem: &str, options: MatchOptions, habit: impl Fn(&mut Skill)) -> Runner {
    let spec = MatchOptions { prefers_dash: true, ..options }
        .for_bots(&built_in(stem).1)
        .expect("it is offered");
    let mut skills = Runner::skills_for(&spec);
    skills.last_mut().into_iter().for_each(habit);
    Runner::with_skills(Match::new(spec).expect("they fit"), skills)
}

/// The subject's mean place and time, and the longest that any cart's driver had no say, in seconds.
fn outcome_of(habit: Habit) -> [f64; 3] {
    let (mut places, mut times, mut longest) = (0, 0.0, 0);
    for ((stem, _), seed) in
        builtin::FILES.into_iter().flat_map(|file| (0..SEEDS).map(move |seed| (file, seed)))
    {
        let mut runner = dash(stem, MatchOptions { seed, ..MatchOptions::default() }, habit);
        let mut helpless_for = [0; MatchOptions::FULL_GRID];
        while !runner.run_for(1) {
            for (ticks, cart) in helpless_for.iter_mut().zip(&runner.game.world.carts) {
                *ticks = if cart.spin_out.is_some() { *ticks + 1 } else { 0 };
                longest = longest.max(*ticks);
            }
        }
        places += runner.game.rules.place(SUBJECT);
        times += runner.game.rules.finish_time(SUBJECT).unwrap_or(runner.game.world.time());
    }
    let races = builtin::FILES.len() as f64 * SEEDS as f64;
    [places as f64 / races, times / races, f64::from(longest) * f64::from(TICK)]
}

pub fn choices() {
    let habits: [(&str, Habit); 4] = [
        ("Chooses", |_| {}),
        ("Ignores goods", |skill| (skill.temperament.greed, skill.temperament.spite) = (0.0, 0.0)),
        ("Always banks", |skill| skill.temperament.spite = 0.0),
        ("Always throws", |skill| skill.temperament.spite = f32::MAX),
    ];
    println!("\n| A bot that | Mean place | Mean time, s | Longest loss of control, s |");
    std::thread::scope(|scope| {
        for (name, job) in
            habits.map(|(name, habit)| (name, scope.spawn(move || outcome_of(habit))))
        {
            let [place, time, helpless] = job.join().expect("no panic");
            println!("| {name} | {place:.2} | {time:.2} | {helpless:.2} |");
        }
    });
}

fn fill_basket(world: &mut World) {
    let (capacity, basket) =
        (world.groceries.terms_for(0).capacity, &mut world.groceries.baskets[0]);
    (basket.goods().len()..capacity).for_each(|_| basket.put(Good::draw(0.5, &mut world.random)));
}

/// An expert alone, whose basket is filled at the start of every lap, and who uses nothing.
pub fn easing() {
    println!("\n| With a full basket | Easing, s | Spilt | Flat out, s | Spilt |");
    for stem in TWISTY {
        let [easing, flat_out] = [true, false].map(|eases_for_load| {
            let (mut time, mut spilt) = (0.0, 0);
            for seed in 0..SEEDS {
                let options = MatchOptions {
                    seed,
                    carts: 1,
                    difficulty: Difficulty::Expert,
                    ..MatchOptions::default()
                };
                let mut runner = dash(stem, options, |skill| {
                    (skill.temperament.greed, skill.temperament.spite) = (0.0, 0.0);
                    skill.temperament.eases_for_load = eases_for_load;
                });
                let mut filled = None;
                while !runner.run_for(1) {
                    let lap = Some(runner.game.rules.splits(0).len());
                    if std::mem::replace(&mut filled, lap) != lap {
                        fill_basket(&mut runner.game.world);
                    }
                }
                time += runner.game.world.time();
                spilt += runner.game.world.groceries.baskets[0].tally.spilled;
            }
            format!("{:.2} | {:.1}", time / SEEDS as f64, f64::from(spilt) / SEEDS as f64)
        });
        println!("| {stem} | {easing} | {flat_out} |");
    }
}
