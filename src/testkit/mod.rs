//! The one kit that every module's tests use: tracks, scenes, drivers and stand-ins for storage.

pub mod app;
mod drivers;
mod duels;
mod experts;
pub mod fit;
pub mod furnished;
pub mod hands;
pub mod living;
mod matches;
pub mod online;
pub mod samples;
mod storage;
mod worlds;

use proptest::test_runner::{Config, RngSeed};

pub use drivers::*;
pub use duels::*;
pub use experts::*;
pub use matches::*;
pub use storage::*;
pub use worlds::*;

/// Property tests try the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// How many times to do something: `usual`, unless this environment variable asks for a long run.
pub fn rounds(variable: &str, usual: u32) -> u32 {
    std::env::var(variable).map_or(usual, |rounds| rounds.parse().unwrap())
}

#[track_caller]
pub fn assert_in(value: f32, range: std::ops::RangeInclusive<f32>) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}

/// Asserts one of the figures in docs/measurements.md, and prints it for `--nocapture`.
#[track_caller]
pub fn target(what: &str, value: f32, range: std::ops::RangeInclusive<f32>) {
    println!("target: {what}: {value:.3}");
    assert!(range.contains(&value), "{what}: {value} is not in {range:?}");
}
