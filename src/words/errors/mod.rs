//! The text of each typed error.

mod files;
