//! `wonky-wheel drive`

use std::io::{BufRead, Write};
use std::path::PathBuf;

use super::{Failure, cart_help, source, write_json};
use crate::play::{Match, MatchOptions, MatchSpec, Source, Start};
use crate::rules::{ENDLESS, RulesKind};
use crate::sim::{CartInput, Class, Device, Handling, Model, TICKS_PER_SECOND};
use crate::track::Track;

const MAX_SPEED: f32 = Start::MAX_SPEED;
const MAX_TICKS_IN_LINE: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;

/// Let a program drive one cart over standard input and output
///
/// Prints the cart's state as a line of JSON, then again after each input line:
/// TICKS THROTTLE STEER [drift] [reset] [keys] [use]
#[derive(clap::Args)]
pub struct Drive {
    /// A track file or built-in stem [default: an endless plain floor]
    track: Option<PathBuf>,
    /// The cart's setup: swivel, damped, fixed-rear, steered or standard
    #[arg(long, value_name = "NAME", default_value = "standard")]
    handling: Handling,
    /// The starting speed, in m/s
    #[arg(long, value_name = "V", default_value_t = 0.0, allow_negative_numbers = true, value_parser = parse_speed)]
    speed: f32,
    #[arg(long, value_name = "NAME", help = cart_help())]
    cart: Option<Model>,
    /// What is played: race, dash, knockout, eggs, cans, park, list or bout [default: the track's own]
    #[arg(long, value_name = "NAME", requires = "track")]
    rules: Option<RulesKind>,
    /// How fast the cart is: standard or express
    #[arg(long, value_name = "NAME", default_value = "standard")]
    class: Class,
    /// Swap the track's left and right
    #[arg(long, requires = "track")]
    mirror: bool,
}

impl Drive {
    pub fn run(self, input: impl BufRead, out: &mut impl Write) -> Result<(), Failure> {
        let mut game = self.start()?;
        write_json(out, &game.state_line(0))?;
        for (index, line) in input.lines().enumerate() {
            let order = line.map_err(|error| error.to_string()).and_then(|line| parse_line(&line));
            let (ticks, mut input) = order.map_err(|why| {
                let form = "TICKS THROTTLE STEER [drift] [reset] [keys] [use]";
                Failure::Usage(format!("input line {}: {why}; a line is {form}", index + 1))
            })?;
            for _ in 0..ticks {
                game.step(&[input]);
                (input.reset, input.use_good) = (false, false);
            }
            write_json(out, &game.state_line(0))?;
        }
        Ok(())
    }

    fn start(self) -> Result<Match, Failure> {
        let Drive { track, handling, speed, cart, rules, class, mirror } = self;
        let track = track.map_or_else(
            || Ok(Track::endless_floor().into()),
            |name| source::require_raceable(&source::read_facing(&name, mirror)),
        )?;
        // The driver decides when to stop, so every lap counts.
        let options = MatchOptions {
            carts: 1,
            laps: Some(ENDLESS),
            rules,
            class,
            handling,
            ..MatchOptions::default()
        };
        let spec = options.for_players(&track, &[cart.unwrap_or_default()], Source::Local)?;
        Ok(Match::new(MatchSpec { start: Start::Rolling(speed), ..spec })?)
    }
}

fn parse_speed(text: &str) -> Result<f32, String> {
    let speed = text.parse().ok().filter(|speed: &f32| speed.abs() <= MAX_SPEED);
    speed.ok_or_else(|| format!("use a number from -{MAX_SPEED} to {MAX_SPEED}"))
}

/// A blank line is zero ticks, so that every line in still gets one line out.
fn parse_line(line: &str) -> Result<(u32, CartInput), String> {
    let mut words = line.trim_start_matches('\u{FEFF}').split_whitespace();
    let Some(ticks) = words.next() else { return Ok((0, CartInput::default())) };
    let ticks =
        ticks.parse().ok().filter(|&count| count <= MAX_TICKS_IN_LINE).ok_or_else(|| {
            format!("TICKS is {ticks:?}, not a whole number from 0 to {MAX_TICKS_IN_LINE}")
        })?;
    // A controller's output often overshoots its range; like a real stick, this one just stops.
    let mut axis = |name: &str| {
        let word = words.next().ok_or_else(|| format!("{name} is missing"))?;
        let value = word.parse().ok().filter(|value: &f32| value.is_finite());
        value.ok_or_else(|| format!("{name} is {word:?}, not a number from -1 to 1"))
    };
    let mut input = CartInput::new(Device::Stick, axis("THROTTLE")?, axis("STEER")?);
    for word in words {
        match word.to_ascii_lowercase().as_str() {
            "drift" => input.drift = true,
            "reset" => input.reset = true,
            "use" => input.use_good = true,
            "keys" => input.device = Device::Keys,
            _ => return Err(format!("unknown word {word:?}")),
        }
    }
    if input.device == Device::Keys {
        // A key is down or it is not.
        (input.throttle, input.steer) =
            (input.throttle.signum() * i8::MAX, input.steer.signum() * i8::MAX);
    }
    Ok((ticks, input))
}
