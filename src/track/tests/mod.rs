mod built_in;
mod generating;
mod geometry;
mod identity;
mod reading;
mod schema;
mod writing;
