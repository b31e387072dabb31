//! One machine's connection to a room: what it has been told, and coming back after a drop.

use std::rc::Rc;

use super::clock::ServerClock;
use super::protocol::{self, *};
use super::{Failure, Feed, Invitation, Network, Refusal, Socket, SocketEvent, limits, tape};
use crate::party::Evening;
use crate::sim::{CartInput, TICKS_PER_SECOND};

/// Milliseconds between messages, with inputs to send and without.
const SEND_EVERY: u64 = 30;
const BEAT_EVERY: u64 = 250;
/// A connection that has brought nothing for this many seconds is given up for a new one.
const LONGEST_SILENCE: f32 = 8.0;
const RETRY_SECONDS: f32 = 1.5;
const EMOTE_SECONDS: f32 = 3.0;
/// Someone who only watches stays this many ticks behind the tape, and so sees no corrections.
const WATCHING_DELAY: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Knocking,
    Inside,
    /// It has been trying for this many seconds to get back in.
    Reconnecting(f32),
    Failed(Failure),
}

pub struct Client {
    pub invitation: Invitation,
    pub status: Status,
    pub member: MemberId,
    pub view: RoomView,
    pub playlist: Option<Playlist>,
    pub feed: Option<Feed>,
    /// An evening that has just ended, until it is taken or the next match begins.
    pub finale: Option<Evening>,
    /// What is being said, by whom, and for how many more seconds.
    pub emotes: Vec<(MemberId, Emote, f32)>,
    /// The latest refusal that left the connection open, until it is taken.
    pub refusal: Option<Refusal>,
    /// The secret that gives this seat back.
    pub ticket: Option<u64>,
    network: Rc<dyn Network>,
    socket: Option<Box<dyn Socket>>,
    may_open: bool,
    attendance: Attendance,
    clock: ServerClock,
    /// In milliseconds: the time of this frame, and of the last inputs that were sent.
    now: u64,
    sent_at: u64,
    /// The seconds of play since anything was heard, or since the last attempt to connect ended.
    silence: f32,
    batch: Batch,
    feeds: u32,
    knocks: u32,
    attended_at: u64,
}

/// Inputs that are waiting to be sent.
#[derive(Default)]
struct Batch {
    inputs: Inputs,
    ticks: u32,
    last: Vec<CartInput>,
}

impl Client {
    pub fn join(
        network: Rc<dyn Network>,
        invitation: Invitation,
        may_open: bool,
        ticket: Option<u64>,
        attendance: Attendance,
    ) -> Client {
        let mut client = Client {
            invitation,
            status: Status::Knocking,
            member: 0,
            view: RoomView::default(),
            playlist: None,
            feed: None,
            finale: None,
            knocks: 0,
            attended_at: 0,
            emotes: Vec::new(),
            refusal: None,
            ticket,
            network,
            socket: None,
            may_open,
            attendance,
            clock: ServerClock::default(),
            now: 0,
            sent_at: 0,
            silence: 0.0,
            batch: Batch::default(),
            feeds: 0,
        };
        client.knock();
        client
    }

    fn knock(&mut self) {
        let Invitation { server, code } = &self.invitation;
        // The code is in the address so that a proxy can choose a server by it.
        self.socket = Some(self.network.connect(&server.socket(&format!("rooms?room={code}"))));
        let knock = Knock {
            code: code.clone(),
            may_open: self.may_open,
            ticket: self.ticket,
            attempt: self.knocks,
            following: self.feed.as_ref().filter(|it| it.ending.is_none()).map(|it| it.number),
            attendance: self.attendance.clone(),
        };
        self.send(&ToServer::Hello { version: VERSION, errand: Errand::Room(knock) });
        (self.silence, self.knocks) = (0.0, self.knocks + 1);
    }

    /// Takes in what has come. Call at the start of each frame, with the time in milliseconds.
    pub fn receive(&mut self, now: u64, seconds: f32) {
        (self.now, self.silence) = (now, self.silence + seconds);
        self.emotes.iter_mut().for_each(|emote| emote.2 -= seconds);
        self.emotes.retain(|emote| emote.2 > 0.0);
        while let Some(event) = self.socket.as_mut().and_then(|socket| socket.receive()) {
            self.silence = 0.0;
            match event {
                SocketEvent::Message(bytes) => match protocol::decode(&bytes) {
                    Some(message) => self.hear(message),
                    None => self.fail(Failure::Garbled),
                },
                SocketEvent::Closed(why) => self.lose_connection(why),
            }
        }
        if self.socket.is_some() && self.silence > LONGEST_SILENCE {
            self.lose_connection(None);
        }
        if let Status::Reconnecting(tried_for) = &mut self.status {
            *tried_for += seconds;
            if *tried_for > limits::SEAT_KEPT_SECONDS as f32 {
                self.fail(Failure::Lost);
            } else if self.socket.is_none() && self.silence > RETRY_SECONDS {
                self.knock();
            }
        }
    }

    fn hear(&mut self, message: ToClient) {
        match message {
            ToClient::OtherVersion(version) => self.fail(Failure::OtherVersion(version)),
            // A whole household may be knocking at once, after its router has restarted.
            ToClient::Refused(Refusal::TooManyTries | Refusal::TooManyConnections)
                if self.status != Status::Knocking => {}
            ToClient::Refused(why) if why.ends_connection() => self.fail(Failure::Refused(why)),
            ToClient::Refused(why) => self.refusal = Some(why),
            ToClient::Welcome { member, ticket } => {
                if self.ticket.replace(ticket) != Some(ticket) {
                    (self.feed, self.clock) = Default::default();
                }
                // If the server restarts, whoever is back first opens the room again.
                (self.member, self.may_open, self.status) = (member, true, Status::Inside);
                self.send(&ToServer::Attend(self.attendance.clone()));
            }
            ToClient::View(view) => {
                self.feed.take_if(|feed| feed.number != view.number);
                self.view = view;
            }
            ToClient::Playlist(playlist) => {
                let evening = &playlist.evening;
                let is_news = self.playlist.iter().all(|known| known.evening != *evening);
                if is_news && evening.round().is_none() && !evening.scores.is_empty() {
                    self.finale = Some(evening.clone());
                }
                self.playlist = Some(playlist);
            }
            ToClient::Begin(begin) => self.begin(*begin),
            ToClient::Go(tick) => self.feed.iter_mut().for_each(|it| it.starts_at = Some(tick)),
            ToClient::Ticks(Ticks { echo, bytes }) => {
                echo.into_iter().for_each(|echo| self.clock.note(echo, self.now));
                self.feed.iter_mut().for_each(|feed| feed.tape.append(&bytes));
            }
            ToClient::End(ending) => self.feed.iter_mut().for_each(|it| it.ending = Some(ending)),
            ToClient::Emote(member, emote) => {
                self.emotes.retain(|earlier| earlier.0 != member);
                self.emotes.push((member, emote, EMOTE_SECONDS));
            }
            ToClient::Board(_) | ToClient::Run(_) => self.fail(Failure::Garbled),
        }
    }

    fn begin(&mut self, begin: Begin) {
        if let Some(feed) = self.feed.as_mut().filter(|feed| feed.number == begin.number) {
            return feed.tape.expect_repeat();
        }
        (self.feeds, self.finale) = (self.feeds + 1, None);
        (self.feed, self.batch) = (Feed::new(begin, self.feeds), Batch::default());
        if self.feed.is_none() {
            self.fail(Failure::Garbled);
        }
    }

    fn lose_connection(&mut self, why: Option<String>) {
        match self.status {
            Status::Knocking => return self.fail(Failure::Unreachable(why)),
            Status::Inside => (self.status, self.silence) = (Status::Reconnecting(0.0), f32::MAX),
            Status::Reconnecting(_) | Status::Failed(_) => self.silence = 0.0,
        }
        self.socket = None;
    }

    /// Gives the seat up. A client that is only dropped has it kept for a while, as after a crash.
    pub fn leave(mut self) {
        self.send(&ToServer::Leave);
    }

    pub fn fail(&mut self, why: Failure) {
        self.send(&ToServer::Leave);
        (self.status, self.socket) = (Status::Failed(why), None);
    }

    pub fn send(&mut self, message: &ToServer) {
        let bytes = protocol::encode(message);
        match &mut self.socket {
            // Only a track can be so large, and sending it would cost the connection.
            _ if bytes.len() > limits::MESSAGE_BYTES => self.refusal = Some(Refusal::TrackTooLarge),
            Some(socket) => socket.send(bytes),
            None => {}
        }
    }

    pub fn order(&mut self, order: Order) {
        self.send(&ToServer::Order(order));
    }

    /// Tells the room who is at this machine, if that has changed.
    pub fn attend(&mut self, attendance: Attendance) {
        if self.attendance != attendance && self.now.abs_diff(self.attended_at) >= BEAT_EVERY {
            (self.attendance, self.attended_at) = (attendance.clone(), self.now);
            self.send(&ToServer::Attend(attendance));
        }
    }

    /// Notes what this machine's carts do in the tick after `tick`.
    pub fn drive(&mut self, tick: u32, inputs: &[CartInput]) {
        if self.batch.ticks > 0 && self.batch.inputs.first_tick + self.batch.ticks != tick {
            self.send_batch();
        }
        let Batch { inputs: message, ticks, last } = &mut self.batch;
        if *ticks == 0 {
            (message.first_tick, *last) = (tick, vec![CartInput::default(); inputs.len()]);
        }
        tape::write_tick(&mut message.bytes, last, inputs);
        *ticks += 1;
    }

    /// Sends the inputs that have gathered, if it is time. Call at the end of each frame.
    pub fn flush(&mut self) {
        let wait = if self.batch.ticks > 0 { SEND_EVERY } else { BEAT_EVERY };
        if self.now.abs_diff(self.sent_at) >= wait {
            self.send_batch();
        }
    }

    fn send_batch(&mut self) {
        let Batch { inputs, ticks, .. } = std::mem::take(&mut self.batch);
        // The first tick has waited longest, so it is the one that must be in time.
        let waited = (u64::from(ticks * 1000 / TICKS_PER_SECOND)).max(SEND_EVERY);
        let number = self.feed.as_ref().map_or(0, |feed| feed.number);
        if self.status == Status::Inside {
            let stamp = self.now.saturating_sub(waited);
            self.send(&ToServer::Inputs(Inputs { stamp, number, ..inputs }));
            self.sent_at = self.now;
        }
    }

    /// The tick of the match that this machine should be showing, once it has a start. Someone
    /// who `is_driving` must be ahead of the server, and a watcher can be behind it.
    pub fn target_tick(&self, is_driving: bool) -> Option<f64> {
        let feed = self.feed.as_ref()?;
        let told = f64::from(feed.tape.ticks());
        let ahead = || Some(self.clock.tick_to_aim_at(self.now)? - f64::from(feed.starts_at?));
        match (is_driving, feed.ending) {
            (true, None) => ahead(),
            (true, Some(_)) => Some(ahead()?.max(told)),
            (false, None) => Some(told - WATCHING_DELAY),
            (false, Some(_)) => Some(told + WATCHING_DELAY),
        }
    }

    pub fn is_host(&self) -> bool {
        self.playlist.is_some() && self.view.host == self.member
    }

    /// Whether the server has been quiet for long enough that a player should be told.
    pub fn is_cut_off(&self) -> bool {
        matches!(self.status, Status::Reconnecting(_)) || self.silence > 1.5
    }
}
