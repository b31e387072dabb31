mod bouts;
mod dashes;
mod goods;
mod laps;
mod lists;
mod rescues;
mod time_limit;
