mod matches;
mod medals;
