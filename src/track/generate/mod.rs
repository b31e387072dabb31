//! Makes a track from a seed.
//!
//! A seed must give the same track for ever, so every number, list and draw in this folder is
//! frozen, down to its order. For the same reason nothing here asks the builder, the checker or a
//! bot for its opinion: they are free to change.

mod bends;
mod dice;
mod dressing;
mod families;
mod layout;
mod names;
mod road;
mod second_way;
mod site;
mod straights;
mod venues;

use super::TrackFile;
use dice::Dice;
use site::Site;

/// The track for `seed`, which is the same on every platform and in every release.
pub fn from_seed(seed: u64) -> TrackFile {
    let mut dice = Dice::new(seed);
    let venue = venues::choose(&mut dice);
    let name = names::invent(&venue, &mut dice);
    let road = layout::invent(&mut dice);
    let mut site = Site::new(name, venue, road, dice);
    // Whatever is hardest to find room for goes first.
    straights::add_jump(&mut site);
    second_way::add(&mut site);
    straights::furnish(&mut site);
    bends::furnish(&mut site);
    dressing::add(&mut site);
    site.file
}
