mod bouts;
mod laps;
mod rescues;
mod time_limit;
