mod bouts;
mod classes;
mod finishing;
mod handling;
mod help;
mod living;
mod places;
mod rivals;

/// A claim about bots must hold over these, and not by the luck of one.
const SEEDS: std::ops::Range<u64> = 1..5;
