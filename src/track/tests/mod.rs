mod built_in;
mod geometry;
mod identity;
mod reading;
mod schema;
mod writing;
