//! The page's query string, which mirrors the command line's options for play.

use crate::career::Edition;
use crate::context::{Entry, Launch};
use crate::play::MatchOptions;
use crate::track::builtin;

#[derive(Default)]
pub struct Query {
    pub launch: Launch,
    /// Race bots without drawing, and log what `sim --json` prints.
    pub sim: bool,
    /// Let time pass only when a script asks.
    pub stepped: bool,
    pub is_mirrored: bool,
}

pub fn parse(text: &str) -> Result<Query, String> {
    let mut query = Query::default();
    for (name, value) in form_urlencoded::parse(text.trim_start_matches('?').as_bytes()) {
        query
            .set(&name, &value)
            .map_err(|why| format!("In the address, {name}={value}: {why}."))?;
    }
    if query.is_mirrored {
        let track = query.launch.track.as_ref().ok_or("In the address, mirror needs a track.")?;
        query.launch.track =
            Some(track.in_edition(Edition { is_mirrored: true, ..Edition::default() }));
    }
    Ok(query)
}

impl Query {
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let Launch { track, race, demo, seats, trace, nexus_one, language, given, .. } =
            &mut self.launch;
        let switched_on = !matches!(value, "0" | "false");
        match name {
            "track" => *track = Some(built_in(value)?),
            "carts" => race.carts = MatchOptions::parse_carts(value)?,
            "laps" => race.laps = Some(MatchOptions::parse_laps(value)?),
            "rules" => race.rules = Some(value.parse()?),
            "seed" => race.seed = value.parse().map_err(|_| "use a whole number, 0 or more")?,
            "difficulty" => race.difficulty = *given.difficulty.insert(value.parse()?),
            "cart" => race.cart = *given.cart.insert(value.parse()?),
            "class" => race.class = *given.class.insert(value.parse()?),
            "handling" => race.handling = value.parse()?,
            "seats" => *seats = Launch::parse_seats(value)?,
            "demo" => *demo = switched_on,
            "trace" => *trace = switched_on,
            "nexus-one" => *nexus_one = switched_on,
            "language" => *language = Some(value.parse()?),
            "mirror" => self.is_mirrored = switched_on,
            "sim" => self.sim = switched_on,
            "stepped" => self.stepped = switched_on,
            // Sites add parameters of their own to the links that they carry.
            _ => {}
        }
        Ok(())
    }
}

fn built_in(stem: &str) -> Result<Entry, String> {
    let advice = || format!("use one of: {}, seed-N or daily-YYYY-MM-DD", builtin::stems());
    Entry::named(stem).ok_or_else(advice)
}
