//! `wonky-wheel generate`

use std::io::Write;

use super::Failure;
use crate::calendar::Day;
use crate::track::Recipe;

/// Print a generated track. The same seed or day gives the same track, in every release
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Generate {
    /// Any whole number, 0 or more
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The daily track of this date
    #[arg(long, value_name = "YYYY-MM-DD")]
    daily: Option<Day>,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let recipe = self.daily.map_or(Recipe::Seed(self.seed.unwrap_or_default()), Recipe::Daily);
        Ok(out.write_all(recipe.text().as_bytes())?)
    }
}
