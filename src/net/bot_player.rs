//! A bot that plays over the network as a person does, seeing only its own predicted present.

use super::protocol::ToServer;
use super::{Client, Failure, Feed, Prediction};
use crate::ai::Difficulty;
use crate::check::Inspection;
use crate::play::{Match, MatchSpec, Runner, Source};
use crate::replay::track_text;

pub struct BotPlayer {
    pub client: Client,
    /// The match that it is in, or was in last.
    pub run: Option<Run>,
    difficulty: Difficulty,
}

pub struct Run {
    pub serial: u32,
    pub present: Runner,
    pub prediction: Prediction,
}

impl BotPlayer {
    pub fn new(client: Client, difficulty: Difficulty) -> BotPlayer {
        BotPlayer { client, run: None, difficulty }
    }

    /// Plays a frame of `seconds`, which ends at `now` in milliseconds.
    pub fn frame(&mut self, now: u64, seconds: f32) {
        self.client.receive(now, seconds);
        if let Err(why) = self.play(seconds) {
            self.client.fail(why);
        }
        self.client.flush();
    }

    /// The agreed match, if it has been played to its end.
    pub fn result(&self) -> Option<&Match> {
        let (run, feed) = self.run.as_ref().zip(self.client.feed.as_ref())?;
        let is_over = run.serial == feed.serial && run.prediction.is_complete(feed);
        is_over.then_some(&run.prediction.agreed.game)
    }

    fn play(&mut self, seconds: f32) -> Result<(), Failure> {
        let Some(feed) = &self.client.feed else { return Ok(()) };
        let Some(Run { present, prediction, .. }) =
            self.run.as_mut().filter(|run| run.serial == feed.serial)
        else {
            self.run = Some(self.load(feed).ok_or(Failure::Garbled)?);
            self.client.send(&ToServer::Loaded(feed.number));
            return Ok(());
        };
        let target = self.client.target_tick(!prediction.own.is_empty());
        for _ in 0..prediction.begin_frame(&mut present.game, feed, target, seconds)? {
            let inputs = Vec::from_iter(prediction.own.iter().map(|&cart| present.ask_bot(cart)));
            if !inputs.is_empty() && !prediction.is_only_for_show() {
                self.client.drive(present.game.world.tick, &inputs);
            }
            let feed = self.client.feed.as_ref().ok_or(Failure::Garbled)?;
            prediction.tick(present, &feed.tape, &inputs);
        }
        Ok(())
    }

    fn load(&self, feed: &Feed) -> Option<Run> {
        let text = track_text(&feed.spec.track).ok()?.into_owned();
        let spec = feed.spec.with_track(Inspection::of(&Ok(text.into())).raceable()?.clone());
        let as_bots = spec.roster.iter().cloned().map(|mut entrant| {
            entrant.source = Source::Bot(self.difficulty);
            entrant
        });
        let skills = Runner::skills_for(&MatchSpec { roster: as_bots.collect(), ..spec.clone() });
        let present = Runner::with_skills(Match::new(spec).ok()?, skills);
        let prediction = Prediction::new(&present, feed, feed.carts_of(self.client.member));
        Some(Run { serial: feed.serial, present, prediction })
    }
}
