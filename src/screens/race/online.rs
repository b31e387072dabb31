//! A race in an online room. It shows the predicted present, and announces only what is agreed.

use super::Race;
use super::friends::{Friends, idle_after_tick, is_touched};
use super::running::FINISH_PAUSE;
use crate::ai::Assist;
use crate::context::{Context, Entry, Notice};
use crate::controls::{Controller, Hand, InputKind};
use crate::net::protocol::{BigScreen, Role, ToServer};
use crate::net::{Client, Failure, Feed, Prediction};
use crate::party::IDLE_SECONDS;
use crate::play::{MatchSpec, Runner};
use crate::scene::{Scene, Smoothing, Stage};
use crate::screens::session::{Lineup, Mode, Outcome};
use crate::sim::CartInput;
use crate::words::why_stopped;

pub struct Online {
    pub prediction: Prediction,
    /// Whether this screen is only a handle.
    pub is_handle: bool,
    /// Whether a menu is over the race, so that bots must drive for everyone here.
    pub is_covered: bool,
    /// Whether the match has gone from the room, or the game has left that, before its end.
    pub is_abandoned: bool,
    /// For someone alone at this machine: the seconds since they touched anything, and their help.
    pub idle_for: f32,
    assist: Assist,
    serial: u32,
    smoothing: Smoothing,
    /// The seconds since the match ended for those who are shown here.
    done_for: f32,
    has_outcome: bool,
}

impl Online {
    fn feed<'a>(&self, context: &'a Context) -> Option<(&'a Client, &'a Feed)> {
        let room = context.online.room.as_ref()?;
        Some((room, room.feed.as_ref().filter(|feed| feed.serial == self.serial)?))
    }

    /// Whether a bot is driving for someone alone.
    pub fn is_idle(&self) -> bool {
        self.idle_for > IDLE_SECONDS
    }

    /// Whether the machine that drives `cart` has gone quiet.
    pub fn is_away(&self, cart: usize, context: &Context) -> bool {
        let owner =
            self.feed(context).and_then(|(room, feed)| Some(room.view.member(feed.owners[cart]?)));
        owner.is_some_and(|member| member.is_none_or(|member| member.is_away))
    }

    pub fn dress<'a>(&'a self, scene: Scene<'a>) -> Scene<'a> {
        Scene {
            agreed: Some(&self.prediction.agreed.game.rules),
            events: self.prediction.events(),
            blend: self.prediction.blend(),
            leaps: self.prediction.leaps,
            offsets: &self.smoothing.0,
            is_unseen: self.is_handle,
            is_player: !scene.roster.players().is_empty(),
            ..scene
        }
    }
}

impl Race {
    /// The room's match, if it has one that no screen has been opened for.
    pub fn in_room(context: &mut Context) -> Option<Race> {
        let feed = context.online.room.as_ref()?.feed.as_ref()?;
        if std::mem::replace(&mut context.online.opened_match, feed.serial) == feed.serial {
            return None;
        }
        let (number, race) = (feed.number, Race::load(feed, context));
        let room = context.online.room.as_mut()?;
        match race {
            Some(_) => room.send(&ToServer::Loaded(number)),
            None => room.fail(Failure::Garbled),
        }
        race
    }

    fn load(feed: &Feed, context: &Context) -> Option<Race> {
        let room = context.online.room.as_ref()?;
        let (own, mut shown) = (feed.carts_of(room.member), Vec::new());
        if let Some(screen) = feed.big_screen.as_ref().filter(|screen| screen.member == room.member)
        {
            shown.extend(screen.handles.iter().flat_map(|&handle| feed.carts_of(handle)));
        }
        shown.extend(&own);
        let entry = Entry::of_sent(&feed.spec.track).ok()?.in_class(feed.spec.class);
        let spec = feed.spec.with_track(entry.inspection.raceable()?.clone());
        let runner =
            Runner::new(MatchSpec { roster: spec.roster.seen_from(&shown), ..spec }).ok()?;

        // A page that has been reloaded has lost its seats, and bots drive all its carts but one.
        let seats = context.party.playing().get(..own.len()).filter(|seats| seats.len() > 1);
        let mut friends = Friends::new(seats.unwrap_or_default(), &runner.game);
        if shown.len() > 1 {
            friends.controllers.resize(own.len(), controller_in_hand(context));
            friends.controllers.resize(shown.len(), Controller::Phone);
        }
        let online = Online {
            prediction: Prediction::new(&runner, feed, own),
            is_handle: false,
            is_covered: false,
            is_abandoned: false,
            idle_for: 0.0,
            assist: Assist::default(),
            serial: feed.serial,
            smoothing: Smoothing::default(),
            done_for: 0.0,
            has_outcome: false,
        };
        let lineup = Lineup::new(&Mode::Online, context, &[]);
        let mut race = Race::of(runner, entry, Mode::Online, lineup, friends, context);
        if shown.is_empty() {
            race.follow(feed.owners.iter().position(Option::is_some).unwrap_or(0));
        }
        Some(Race { online: Some(online), ..race })
    }

    pub(super) fn follow(&mut self, cart: usize) {
        self.player = cart;
        self.live.follow(cart);
    }

    pub(super) fn run_online(&mut self, seconds: f32, context: &mut Context) {
        let Some(mut online) = self.online.take() else { return };
        online.is_abandoned = self.keep_up(&mut online, seconds, context).is_none();
        self.online = Some(online);
        self.conclude(seconds, context);
        self.teach(seconds, context);
    }

    /// `None` if the match cannot go on.
    fn keep_up(&mut self, online: &mut Online, seconds: f32, context: &mut Context) -> Option<()> {
        let ((room, feed), players) = (online.feed(context)?, self.game().spec.roster.players());
        if let Some(why) = feed.ending.and_then(why_stopped) {
            context.notice = Some(Notice::warning(why));
            return None;
        }
        // A handle whose big screen has gone shows the match itself.
        let has_big_screen = feed.big_screen.iter().any(|BigScreen { member, handles }| {
            handles.contains(&room.member)
                && room.view.member(*member).is_some_and(|it| !it.is_away)
        });
        online.is_handle =
            context.online.role == Role::Handle && has_big_screen && players.len() == 1;

        let (target, present) = (room.target_tick(!players.is_empty()), &mut self.live.runner.game);
        let due = online.prediction.begin_frame(present, feed, target, seconds);
        let due =
            due.map_err(|why| context.online.room.as_mut().map(|room| room.fail(why))).ok()?;
        online.smoothing.advance(&online.prediction.corrections, seconds);
        for _ in 0..due {
            self.trace(&players, context);
            let own = online.prediction.own.clone().into_iter().enumerate();
            let inputs = Vec::from_iter(own.map(|seat| self.input_online(seat, online, context)));
            (self.reset_asked, self.use_asked) = (false, false);
            let room = context.online.room.as_mut()?;
            if !inputs.is_empty() && !online.prediction.is_only_for_show() {
                room.drive(self.game().world.tick, &inputs);
            }
            online.prediction.tick(&mut self.live.runner, &room.feed.as_ref()?.tape, &inputs);
        }
        self.live.time_gaps_in(&online.prediction.agreed.game);
        Some(())
    }

    fn input_online(
        &mut self,
        (seat, cart): (usize, usize),
        online: &mut Online,
        context: &mut Context,
    ) -> CartInput {
        let has_seat = seat < self.friends.seats();
        let own = (has_seat || seat == 0).then(|| self.input_of(seat, context));
        let runner = &mut self.live.runner;
        let is_done = runner.game.rules.done_since(cart).is_some();
        let Some(own) = own.filter(|_| !is_done && !online.is_covered && !context.launch.demo)
        else {
            return runner.ask_bot(cart);
        };
        if has_seat {
            return self.friends.drive((seat, cart), own, runner, context);
        }
        let is_there = is_touched(own, context.controls.input_kind.device().is_none(), context);
        online.idle_for =
            if is_there { 0.0 } else { idle_after_tick(online.idle_for, cart, &runner.game) };
        match online.is_idle() {
            true => runner.ask_bot(cart),
            false => runner.assisted(own, context.me().help, &mut online.assist, cart),
        }
    }

    /// Moves the stage on, and makes the outcome once the server has played the whole match.
    fn conclude(&mut self, seconds: f32, context: &mut Context) {
        let has_finished = self.seconds_since_finish().is_some();
        let Some(online) = &mut self.online else { return };
        let is_done = has_finished || online.prediction.is_only_for_show();
        online.done_for += seconds * f32::from(is_done);
        let is_complete =
            online.feed(context).is_some_and(|(_, feed)| online.prediction.is_complete(feed));
        if is_complete && !std::mem::replace(&mut online.has_outcome, true) {
            let agreed = &mut online.prediction.agreed;
            self.outcome = Some(Outcome::enter(agreed, &self.raced, &self.mode, &[], context));
        }
        self.stage = match () {
            _ if online.has_outcome && f64::from(online.done_for) > FINISH_PAUSE => Stage::Results,
            _ if is_done => Stage::Finished,
            _ if self.live.runner.game.world.started() => Stage::Racing,
            _ => Stage::Countdown,
        };
    }
}

/// What to name on the plate of someone alone, when handles share their screen. Every device at
/// the machine still drives for them.
fn controller_in_hand(context: &Context) -> Controller {
    match context.controls.input_kind {
        InputKind::Keys => Controller::Keys(Hand::Right),
        InputKind::Pad => Controller::Pad(0),
        InputKind::Mouse | InputKind::Touch => Controller::Slider,
    }
}
