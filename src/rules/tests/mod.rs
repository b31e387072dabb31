mod bouts;
mod dashes;
mod goods;
mod laps;
mod lists;
mod living;
mod rescues;
mod time_limit;
