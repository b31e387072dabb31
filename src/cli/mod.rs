//! The command line: one file for each command.

mod check;
mod drive;
mod edit;
mod generate;
mod join;
mod map;
mod output;
mod play;
mod progress;
mod replay;
mod results;
mod serve;
mod sim;
mod source;
mod terminal;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Generator;

use crate::ai::Difficulty;
use crate::context::{Given, Launch};
use crate::platform::desktop::{console, crash};
use crate::play::{MatchOptions, SpecError};
use crate::rules::RulesKind;
use crate::sim::{Class, Handling, Model};
use crate::track::is_unprintable;
use crate::words::english;
use terminal::{MayBeClosed, say, write_json};

/// A top-down shopping-cart racer. With no arguments it opens the front page.
#[derive(Parser)]
#[command(name = "wonky-wheel", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Sim(sim::Sim),
    Verify(replay::Verify),
    Watch(replay::Watch),
    Edit(edit::Edit),
    Drive(drive::Drive),
    Map(map::Map),
    Generate(generate::Generate),
    Serve(serve::Serve),
    Join(join::Join),
    Export(progress::Export),
    Import(progress::Import),
    /// Print the JSON Schema of the track format, for a text editor
    Schema,
    /// Print a script that completes these commands in a shell
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
struct RaceArgs {
    /// How many carts race
    #[arg(long, value_name = "N", default_value_t = MatchOptions::default().carts, value_parser = MatchOptions::parse_carts)]
    carts: usize,
    /// What is played: race, dash, knockout, eggs, cans, park, list or bout [default: the track's own]
    #[arg(long, value_name = "NAME")]
    rules: Option<RulesKind>,
    /// How many laps [default: the track's own]
    #[arg(long, value_name = "N", value_parser = MatchOptions::parse_laps)]
    laps: Option<u32>,
    /// The same seed gives the same bots
    #[arg(long, value_name = "N", default_value_t = MatchOptions::default().seed)]
    seed: u64,
    /// How well the bots drive: easy, normal, hard or expert [default: normal]
    #[arg(long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "NAME", help = cart_help())]
    cart: Option<Model>,
    /// How fast the carts are: standard or express [default: standard]
    #[arg(long, value_name = "NAME")]
    class: Option<Class>,
    /// Swap the track's left and right
    #[arg(long, requires = "track")]
    mirror: bool,
    /// The carts' setup: swivel, damped, fixed-rear, steered or standard
    #[arg(long, value_name = "NAME", default_value = "standard")]
    handling: Handling,
}

impl From<RaceArgs> for MatchOptions {
    fn from(
        RaceArgs { carts, rules, laps, seed, difficulty, cart, class, handling, mirror: _ }: RaceArgs,
    ) -> MatchOptions {
        let (difficulty, cart) = (difficulty.unwrap_or_default(), cart.unwrap_or_default());
        MatchOptions {
            carts,
            rules,
            laps,
            seed,
            difficulty,
            class: class.unwrap_or_default(),
            handling,
            cart,
            ..MatchOptions::default()
        }
    }
}

impl From<RaceArgs> for Launch {
    fn from(race: RaceArgs) -> Launch {
        let given = Given { cart: race.cart, class: race.class, difficulty: race.difficulty };
        Launch { given, race: race.into(), ..Launch::default() }
    }
}

fn cart_help() -> String {
    format!("The player's cart: {} [default: classic]", Model::ALL.map(Model::name).join(", "))
}

/// Why a command did not succeed.
enum Failure {
    /// A bad file or a failed check, with whatever has not been said already. Exit status 1.
    Input(String),
    /// Exit status 2, as for clap's own errors.
    Usage(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<SpecError> for Failure {
    fn from(error: SpecError) -> Failure {
        Failure::Usage(english(&error))
    }
}

pub fn run() -> ExitCode {
    let has_terminal = console::attach();
    crash::explain_panics();
    let say = if has_terminal { say } else { crash::alert };
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // Clap would print a bad argument's control characters, so its message is cleaned first.
        Err(error)
            if error.use_stderr()
                && std::env::args_os()
                    .any(|word| word.to_string_lossy().contains(is_unprintable)) =>
        {
            say(&error.render().to_string());
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    let out = &mut MayBeClosed(io::stdout().lock());
    let outcome = match cli.command {
        None => cli.play.run(),
        Some(Command::Check(check)) => check.run(out),
        Some(Command::Sim(sim)) => sim.run(out),
        Some(Command::Verify(verify)) => verify.run(out),
        Some(Command::Watch(watch)) => watch.run(),
        Some(Command::Edit(edit)) => edit.run(),
        Some(Command::Map(map)) => map.run(),
        Some(Command::Generate(generate)) => generate.run(out),
        Some(Command::Serve(serve)) => serve.run(out),
        Some(Command::Join(join)) => join.run(out),
        Some(Command::Export(export)) => export.run(out),
        Some(Command::Import(import)) => import.run(out),
        Some(Command::Schema) => {
            out.write_all(include_bytes!("../../docs/track.schema.json")).map_err(Failure::from)
        }
        Some(Command::Completions { shell }) => {
            shell.try_generate(&completable(), out).map_err(Failure::from)
        }
        Some(Command::Drive(drive)) => drive.run(io::stdin().lock(), &mut out.0),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // Only `drive` stops when its reader leaves, since its input may never end.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            (0, String::new())
        }
        Err(Failure::Output(error)) => (1, format!("error: cannot write the output: {error}")),
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, format!("error: {message}")),
    };
    if !message.is_empty() {
        say(&message);
    }
    ExitCode::from(status)
}

fn completable() -> clap::Command {
    let mut command = Cli::command().bin_name("wonky-wheel");
    command.build();
    command
}
