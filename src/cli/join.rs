//! `wonky-wheel join`

// A player over a real network keeps real time.
#![allow(clippy::disallowed_types)]

use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::output::{FileKind, Output};
use super::window::WindowArgs;
use super::{Failure, RaceArgs, results, source};
use crate::app::{MAX_FRAME, Opening};
use crate::context::{Entry, Launch};
use crate::controls::Controller;
use crate::net::protocol::{Attendance, Order, Pick, Plan, Role, ToServer};
use crate::net::{BotPlayer, Client, Invitation, Refusal, Status, limits};
use crate::party::Guest;
use crate::platform::desktop::network::Internet;
use crate::play::{MatchOptions, parse_count};
use crate::words::{Text, english, why_stopped};

const FRAME: Duration = Duration::from_millis(16);
/// Time for the goodbye to go out, which frees the seat at once.
const GOODBYE: Duration = Duration::from_millis(100);

/// Join an online room, or open it if nobody has
#[derive(clap::Args)]
pub struct Join {
    /// The room's link, like http://192.168.1.20:8120/#room=CODE
    url: Invitation,
    /// Have a bot play one match with no window, and print what `sim` would
    #[arg(long)]
    headless: bool,
    /// As the room's host, start once this many have joined
    #[arg(long, value_name = "N", default_value_t = 1, requires = "headless",
          value_parser = |text: &str| parse_count(text, 1..=limits::PLAYERS as u32))]
    players: u32,
    /// As the room's host, play this track: a file, or the stem of a built-in one [default: corner-shop]
    #[arg(long, requires = "headless")]
    track: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, requires = "headless")]
    json: bool,
    /// Save the match as a replay
    #[arg(long, value_name = "FILE", requires = "headless")]
    record: Option<PathBuf>,
    /// Let a bot drive the player's cart in the window
    #[arg(long, conflicts_with = "headless")]
    demo: bool,
    #[command(flatten)]
    race: RaceArgs,
    #[command(flatten)]
    window: WindowArgs,
}

/// What a headless player asks for, if it finds itself the host.
struct Wishes {
    players: usize,
    /// Each is taken when it has been asked for.
    setting: Option<(Plan, Pick)>,
    start: Option<Order>,
}

impl Join {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        if !self.headless {
            let launch = Launch { demo: self.demo, ..self.race.into() };
            return self.window.open(launch, Some(Opening::Room(self.url)));
        }
        let named = self.track.as_deref().map(|name| source::read_facing(name, self.race.mirror));
        let entry = named.unwrap_or_else(|| Entry::built_in_at(0).clone());
        let options = MatchOptions::from(self.race);
        let mut wishes = Wishes::new(&entry, options, self.players as usize)?;
        let output =
            self.record.map(|path| Output::checked(&path, FileKind::Replay)).transpose()?;

        let guest = Guest { cart: options.cart.into(), ..Guest::new(0, Controller::Slider) };
        let attendance = Attendance { guests: vec![guest], role: Role::Driver };
        let client =
            Client::join(Rc::new(Internet { home: None }), self.url, true, None, attendance);
        let mut bot = BotPlayer::new(client, options.difficulty);
        let outcome = play(&mut bot, &mut wishes);
        let BotPlayer { client, run, .. } = bot;
        client.leave();
        std::thread::sleep(GOODBYE);

        outcome.map_err(|why| Failure::Input(format!("error: {}", english(why))))?;
        let Some(mut agreed) = run.map(|run| run.prediction.agreed) else { return Ok(()) };
        output.map(|output| results::save_replay(&mut agreed, &output)).transpose()?;
        results::print(&agreed.game, self.json, out)
    }
}

/// Plays until a match has been agreed to its end.
fn play(bot: &mut BotPlayer, wishes: &mut Wishes) -> Result<(), Text> {
    let (started, mut last_frame) = (Instant::now(), Instant::now());
    while bot.result().is_none() {
        std::thread::sleep(FRAME.saturating_sub(last_frame.elapsed()));
        let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f32();
        bot.frame(started.elapsed().as_millis() as u64, seconds.min(MAX_FRAME));
        let client = &mut bot.client;
        match (
            &client.status,
            client.refusal.take(),
            client.feed.as_ref().and_then(|feed| why_stopped(feed.ending?)),
        ) {
            (Status::Failed(why), ..) => return Err(why.into()),
            (_, Some(why), _) if why != Refusal::NotHost => return Err(why.into()),
            (.., Some(why)) => return Err(why),
            _ => wishes.pursue(client),
        }
    }
    Ok(())
}

impl Wishes {
    fn new(entry: &Entry, options: MatchOptions, players: usize) -> Result<Wishes, Failure> {
        let MatchOptions { carts, difficulty, laps, handling, seed, class, .. } = options;
        let rules = options.for_bots(&source::require_raceable(entry)?)?.rules.kind();
        let plan = Plan { carts, difficulty, laps, handling, seed: Some(seed), ..Plan::default() };
        if !plan.is_within_limits() {
            return Err(Failure::Usage(english(Refusal::BadPlan)));
        }
        let setting = entry.source().map(|track| (plan, Pick { track, rules, class }));
        Ok(Wishes { players, setting, start: Some(Order::Start) })
    }

    fn pursue(&mut self, client: &mut Client) {
        let Some(playlist) = client.playlist.as_ref().filter(|_| client.is_host()) else { return };
        if client.view.is_playing || client.feed.is_some() {
            return;
        }
        let is_picked = playlist.pickers.get(playlist.evening.played).is_some_and(Option::is_some);
        let present = client.view.members.iter().filter(|member| !member.is_away);
        let is_everyone_here = present.flat_map(|member| &member.seated).count() >= self.players;
        if let Some((plan, pick)) = self.setting.take_if(|_| !is_picked) {
            client.order(Order::Plan(plan));
            client.send(&ToServer::Pick(pick));
        } else if let Some(start) = self.start.take_if(|_| is_picked && is_everyone_here) {
            client.order(start);
        }
    }
}
