//! Names a track with something from its venue and a commotion that begins with the same letter.

use super::dice::Dice;
use super::venues::Venue;

/// No built-in track's name ends in one of these, so none can be made by accident.
const COMMOTIONS: &str = "Bedlam Blitz Blunder Bolt Bonanza Brawl Bustle Calamity Caper Chaos \
    Charge Chase Clatter Crisis Crunch Debacle Derby Detour Dodgems Drama Drift Duel Fiasco \
    Flurry Folly Fracas Frenzy Frolic Fumble Gallop Gambit Gamble Gauntlet Getaway Glide Grudge \
    Havoc Hijinks Hoopla Hubbub Hurtle Hustle Jam Jamboree Jaunt Jitters Jostle Joyride Lark \
    Limbo Loop Lunacy Lunge Lurch Madness Mania Mayhem Melee Mischief Mishap Muddle Nightmare \
    Nonsense Nosedive Nudge Pandemonium Panic Peril Pileup Pinball Pirouette Plunge Pursuit Rally \
    Rampage Rodeo Romp Ruckus Rumble Scramble Scuffle Shambles Shuffle Skid Slalom Stampede \
    Swerve Tangle Tango Tantrum Trouble Tumble Turmoil Tussle Twister Wallop Waltz Whirl Wipeout \
    Wobble";

pub fn invent(venue: &Venue, dice: &mut Dice) -> String {
    let first = *dice.pick(&Vec::from_iter(venue.words.split(' ')));
    let seconds = Vec::from_iter(COMMOTIONS.split(' ').filter(|word| word[..1] == first[..1]));
    [first, *dice.pick(&seconds)].join(" ")
}
