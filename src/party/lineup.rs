//! Putting guests in a match's roster.

use super::Guest;
use crate::play::{Character, Driver, Roster};

/// Gives each player's cart its guest, in the order of the seats. A bot whose face a guest has
/// taken gets one that is free. The `seed` turns the players round among their slots on the grid,
/// so that the last to join is not always last.
pub fn seat_guests(roster: &Roster, guests: &[Guest], seed: u64) -> Roster {
    let slots = Vec::from_iter(roster.players().into_iter().map(|cart| roster[cart].slot));
    let is_taken = |character: Character| guests.iter().any(|guest| guest.character == character);
    let is_a_bots = |character: Character| {
        roster.iter().any(|entrant| entrant.rival().map(Character::Rival) == Some(character))
    };
    let mut free = Vec::from_iter(Character::all().filter(|&it| !is_taken(it) && !is_a_bots(it)));
    let entrants = roster.iter().cloned().map(|mut entrant| {
        if let Some(seat) = entrant.seat() {
            let guest = &guests[seat];
            entrant.slot = slots[(seat + usize::from(seed as u16)) % slots.len()];
            (entrant.name, entrant.team) = (guest.name.clone(), guest.team);
            (entrant.colour, entrant.outfit.character) =
                (Some(guest.colour), Some(guest.character));
        } else if is_taken(entrant.character()) {
            match free.pop() {
                Some(Character::Rival(rival)) => {
                    (entrant.driver, entrant.cart) = (Driver::Rival(rival), rival.profile().model)
                }
                other => entrant.outfit.character = other,
            }
        }
        entrant
    });
    entrants.collect()
}
