//! What a client and a server say. Each WebSocket message is one of these, in postcard.
//!
//! The first variant of each, as far as its version number, never changes. So any two versions can
//! tell which must update.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Refusal, RoomCode, limits};
use crate::ai::Difficulty;
use crate::party::{Evening, Guest};
use crate::play::{MatchSpec, TrackSource};
use crate::rules::RulesKind;
use crate::sim::{Class, Handling, Model};

/// It goes up with any change to these messages, the physics or the track format.
pub const VERSION: u32 = 1;

/// A machine in a room, by the order in which it came.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    Hello {
        version: u32,
        errand: Errand,
    },
    Inputs(Inputs),
    Attend(Attendance),
    /// The client has built the match with this number.
    Loaded(u32),
    Pick(Pick),
    Order(Order),
    Emote(Emote),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    OtherVersion(u32),
    Refused(Refusal),
    Ticks(Ticks),
    Welcome {
        member: MemberId,
        ticket: u64,
    },
    View(RoomView),
    Playlist(Playlist),
    Begin(Box<Begin>),
    /// The match's first tick comes at this tick of the room's clock.
    Go(u32),
    End(Ending),
    Emote(MemberId, Emote),
    Board(Vec<BoardEntry>),
    /// A replay's file, with no track in it.
    Run(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Room(Knock),
    /// A connection to the boards ends with its answer.
    Board(BoardRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knock {
    pub code: RoomCode,
    /// Whether to open the room if nobody has. A typed code may be a slip, so it does not.
    pub may_open: bool,
    /// The secret from an earlier welcome, which gives that seat back.
    pub ticket: Option<u64>,
    /// How many times this same client has knocked before. The server may not know yet that its
    /// last connection is lost, and an attempt that it gave up may still get through late.
    pub attempt: u32,
    /// The number of a match whose end it has not heard.
    pub following: Option<u32>,
    pub attendance: Attendance,
}

/// Who is at one machine, and what they want to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attendance {
    #[serde(with = "as_json")]
    pub guests: Vec<Guest>,
    pub role: Role,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    #[default]
    Driver,
    /// The machine is only a cart's handle, and the room's big screen shows its view.
    Handle,
    Watcher,
}

/// A client's own inputs. With none, it still keeps the clocks in step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// The client's time for the first of them, in milliseconds, to be echoed.
    pub stamp: u64,
    pub number: u32,
    pub first_tick: u32,
    /// Ticks of its own carts alone, as [`tape::write_tick`](super::tape::write_tick) packs them.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticks {
    /// The latest stamp, and the tick of the room's clock at which it came.
    pub echo: Option<(u64, u32)>,
    /// The next piece of the match's tape.
    pub bytes: Vec<u8>,
}

/// A track for the next round that nobody has picked one for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub track: TrackSource,
    pub rules: RulesKind,
    pub class: Class,
}

/// What only the host may ask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Start,
    Stop,
    /// Skips this round, if it is still the next.
    Skip(usize),
    NewEvening,
    Lock(bool),
    Remove(MemberId),
    Plan(Plan),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Bots make the field up to this many carts.
    pub carts: usize,
    pub difficulty: Difficulty,
    /// `None` for each track's own.
    pub laps: Option<u32>,
    pub rounds: usize,
    pub handling: Handling,
    /// `None` for a new one in each round.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Emote {
    Hello,
    Ready,
    Wait,
    Nice,
    Oops,
    Again,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    /// In the order in which they came.
    pub members: Vec<MemberView>,
    pub host: MemberId,
    pub is_locked: bool,
    pub plan: Plan,
    /// The latest match's number, and whether one is being made ready or played.
    pub number: u32,
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub role: Role,
    /// Its first guest's name, by which it is known even without a seat.
    pub name: Option<String>,
    /// Those of its guests who have seats, each with a colour and an id that is theirs alone.
    #[serde(with = "as_json")]
    pub seated: Vec<Guest>,
    pub is_away: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playlist {
    #[serde(with = "as_json")]
    pub evening: Evening,
    /// For each round, who picked it. The others were shuffled in.
    pub pickers: Vec<Option<MemberId>>,
}

/// A match is starting, or is being sent from its start to someone who has just come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin {
    pub number: u32,
    #[serde(with = "as_json")]
    pub spec: MatchSpec<TrackSource>,
    /// For each cart, the member who drives it.
    pub owners: Vec<Option<MemberId>>,
    pub big_screen: Option<BigScreen>,
}

/// The member whose screen shows the carts of those who are only handles, for one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BigScreen {
    pub member: MemberId,
    pub handles: Vec<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished {
        ticks: u32,
        checksum: u64,
    },
    StoppedByHost,
    OutOfTime,
    /// The server could not keep up, and this was its most costly match.
    TooHeavy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardRequest {
    /// `poster` marks the asker's own entry.
    List {
        track: TrackSource,
        class: Class,
        poster: Option<u64>,
    },
    /// `poster` is a secret that stands in for an account: it holds one entry on each board.
    Post {
        name: String,
        poster: u64,
        replay: Vec<u8>,
    },
    Fetch(i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardEntry {
    pub id: i64,
    pub name: String,
    pub seconds: f64,
    pub cart: Model,
    pub is_own: bool,
}

impl Default for Plan {
    fn default() -> Plan {
        let (difficulty, handling) = Default::default();
        Plan { carts: 4, difficulty, laps: None, rounds: 5, handling, seed: None }
    }
}

impl Plan {
    pub fn is_within_limits(&self) -> bool {
        (1..=limits::CARTS).contains(&self.carts)
            && (1..=limits::ROUNDS).contains(&self.rounds)
            && self.laps.is_none_or(|laps| (1..=limits::LAPS).contains(&laps))
    }
}

impl RoomView {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn seated(&self) -> impl Iterator<Item = &Guest> + Clone {
        self.members.iter().flat_map(|member| &member.seated)
    }

    /// It belongs to whoever came first, of those who are there and have a view.
    pub fn big_screen(&self) -> Option<BigScreen> {
        let (handles, others): (Vec<_>, Vec<_>) =
            self.members.iter().partition(|it| it.role == Role::Handle);
        let member = others.into_iter().find(|member| !member.is_away)?.id;
        Some(BigScreen { member, handles: handles.into_iter().map(|handle| handle.id).collect() })
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every length is known")
}

/// `None` unless the bytes are one whole message and no more.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|read| read.0)
}

/// The version in a `Hello` from any release, whatever follows it.
pub fn version_of_hello(bytes: &[u8]) -> Option<u32> {
    let ((variant, version), _): ((u32, u32), _) = postcard::take_from_bytes(bytes).ok()?;
    (variant == 0).then_some(version)
}

/// Carries a type that saves and replays hold as JSON. Those leave out fields, as postcard cannot.
mod as_json {
    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(&serde_json::to_vec(value).map_err(ser::Error::custom)?)
    }

    pub fn deserialize<'a, T: DeserializeOwned, D: Deserializer<'a>>(
        input: D,
    ) -> Result<T, D::Error> {
        serde_json::from_slice(<&[u8]>::deserialize(input)?).map_err(de::Error::custom)
    }
}
