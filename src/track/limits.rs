//! The largest and smallest tracks that the game accepts. docs/tracks.md lists the same figures.

use std::ops::RangeInclusive;

pub const MAX_FILE_BYTES: usize = 8 << 20;
/// Parsing time grows with the number of values, and counting these characters estimates it.
pub const MAX_COMMAS_AND_BRACKETS: usize = 750_000;
pub const MAX_NAME_CHARS: usize = 80;
pub const MAX_LAPS: u32 = 999;
pub const BOUT_S: RangeInclusive<u32> = 10..=600;
pub const LIST_GOODS: RangeInclusive<u32> = 6..=10;
/// Bots keep a map of the way to each of a shop's shelves and tills.
pub const MAX_SHOP_SHELVES: usize = 60;
pub const MAX_TILLS: usize = 12;
/// The greatest width and height of an arena or a shop. Bots search its floor a square metre at a time.
pub const MAX_ARENA_M: f32 = 200.0;
pub const POINTS: RangeInclusive<usize> = 3..=100_000;
/// The room that a cart needs from its centre to a wall, to face any way.
pub const WALL_CLEARANCE: f32 = 0.85;
/// The narrowest road still lets a cart turn round.
pub const WIDTH_M: RangeInclusive<f32> = 2.0..=40.0;
pub const CORNER_RADIUS_M: RangeInclusive<f32> = 0.0..=1000.0;
/// Farther out, a 32-bit position is too coarse for a slow cart to move.
pub const COORDINATE_M: RangeInclusive<f32> = -20_000.0..=20_000.0;
pub const LAP_M: RangeInclusive<f32> = 15.0..=100_000.0;
/// The time to outline a tangled path grows with the square of its density, so density is limited.
pub const TANGLE_SQUARE_M: f32 = 20.0;
pub const MAX_PATH_IN_SQUARE_M: f32 = 300.0;
pub const MAX_EDGES_IN_SQUARE_M: f32 = 800.0;
/// The total length of edges, counted separately for zones, areas and islands.
pub const MAX_EDGES_M: f32 = 200_000.0;
pub const MAX_PROPS_IN_SQUARE_METRE: f32 = 8.0;

pub const MAX_ROUTES: usize = 50;
/// The most of a lap that one route or area may stand in for. A longer route was written backwards.
pub const MAX_REPLACED_SHARE: f64 = 0.6;
pub const MIN_ROUTE_SPAN_M: f64 = 5.0;
pub const MEDAL_S: RangeInclusive<f32> = 1.0..=100_000.0;
pub const MAX_AREAS: usize = 200;
/// The limit for each kind: islands, zones, ramps, slopes, magnets, travelators and shelves.
pub const MAX_PATCHES: usize = 2000;
pub const MAX_PROPS: usize = 10_000;
pub const MAX_MOVERS: usize = 500;
pub const MAX_DOORS: usize = 100;
/// The limit for each of pits and regions.
pub const MAX_PITS: usize = 200;
pub const MAX_DECOR: usize = 2000;
/// Rapier's collision groups have room for six levels.
pub const LEVELS: RangeInclusive<i8> = -2..=3;
pub const MAX_INCLINES: usize = 200;
pub const MAX_LISTED_LAPS: usize = 20;
pub const MOVER_POINTS: RangeInclusive<usize> = 2..=200;
pub const MOVER_LEG_M: RangeInclusive<f32> = 0.1..=1000.0;
pub const MOVER_SPEED: RangeInclusive<f32> = 0.2..=12.0;
pub const WAIT_S: RangeInclusive<f32> = 0.0..=60.0;
pub const START_S: RangeInclusive<f32> = -600.0..=600.0;
pub const DOOR_WIDTH_M: RangeInclusive<f32> = 1.0..=60.0;
/// A door must slide open and give its warning in this time.
pub const DOOR_OPEN_S: RangeInclusive<f32> = 1.5..=60.0;
pub const DOOR_SHUT_S: RangeInclusive<f32> = 0.5..=15.0;
pub const DOOR_REACH_M: RangeInclusive<f32> = 2.0..=30.0;
pub const DECOR_SCALE: RangeInclusive<f32> = 0.25..=4.0;
pub const MAX_SIGN_CHARS: usize = 40;
pub const POLYGON_CORNERS: RangeInclusive<usize> = 3..=200;
pub const PATCH_SIZE_M: RangeInclusive<f32> = 0.1..=1000.0;
pub const MAX_RAMP_HEIGHT_M: f32 = 2.0;
pub const MAX_RAMP_RISE: f32 = 0.4;
/// A cart must be able to push its way up a slope and out of a magnet, in m/s².
pub const SLOPE_PULL: RangeInclusive<f32> = 0.0..=8.0;
pub const MAGNET_PULL: RangeInclusive<f32> = -12.0..=12.0;
pub const TRAVELATOR_SPEED: RangeInclusive<f32> = 0.0..=10.0;
/// One full turn either way, in radians. A larger value was almost surely written in degrees.
pub const HEADING: RangeInclusive<f32> = -6.3..=6.3;
