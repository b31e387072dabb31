//! A track's board on a server: the best runs, to watch or to race, and posting one's own.

mod layout;

use super::checking::{Checking, Purpose};
use super::question::Question;
use super::session::{Opponent, own_best};
use super::text_entry::TextEntry;
use super::{Change, Node, Screen, push};
use crate::context::{Context, Entry, Notice};
use crate::net::protocol::{BoardEntry, BoardRequest, ToClient};
use crate::net::{BoardCall, Failure, ServerAddress};
use crate::party::Guest;
use crate::play::Recording;
use crate::replay::{self, Verdict};
use crate::sim::PhysicsVersion;
use crate::ui::Action;
use crate::words::{Text, place, text};

#[derive(Clone, Debug)]
enum Choice {
    Fetch(i64, Purpose),
    Retry,
    AskToPost,
    Rename,
    Named(String),
    Post,
}

/// What the answer to a call is for.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    List,
    Posting,
    Run(Purpose),
}

pub struct Board {
    entry: Entry,
    server: ServerAddress,
    /// The player's best, if it could go on a board.
    best: Option<Recording>,
    /// `None` until the first answer.
    entries: Option<Result<Vec<BoardEntry>, Failure>>,
    call: Option<(BoardCall, Wanted)>,
}

impl Board {
    pub fn of(entry: Entry, context: &mut Context) -> Option<Board> {
        let best = own_best(&context.career, &entry, entry.trial_laps()?, Opponent::OwnBest);
        let best = best.filter(|run| {
            run.spec.physics == PhysicsVersion::CURRENT && Verdict::of(run) == Verdict::Verified
        });
        let mut board = Board { entry, server: context.server()?, best, entries: None, call: None };
        board.list(context).map(|()| board)
    }

    fn list(&mut self, context: &mut Context) -> Option<()> {
        let (class, poster) = (self.entry.class, context.settings.online.poster_at(&self.server));
        self.entries = None;
        self.ask(
            BoardRequest::List { track: self.entry.source()?, class, poster },
            Wanted::List,
            context,
        )
    }

    fn ask(&mut self, request: BoardRequest, wanted: Wanted, context: &mut Context) -> Option<()> {
        match BoardCall::new(&*context.network_to(&self.server)?, &self.server, request) {
            Ok(call) => self.call = Some((call, wanted)),
            Err(why) => self.fail(why, wanted, context),
        }
        Some(())
    }

    fn fail(&mut self, why: Failure, wanted: Wanted, context: &mut Context) {
        match wanted {
            Wanted::List => self.entries = Some(Err(why)),
            _ => context.notice = Some(Notice::bad(text!("board-failed")).saying(&why)),
        }
    }

    /// The time that posting would put on the board, if that is any gain.
    fn time_to_post(&self) -> Option<f64> {
        let (time, entries) =
            (self.best.as_ref()?.solo_time()?, self.entries.as_ref()?.as_ref().ok()?);
        entries.iter().all(|entry| !entry.is_own || time < entry.seconds).then_some(time)
    }

    /// Nothing is posted until the player has seen what goes where, and has said yes.
    fn ask_to_post(&self, context: &Context) -> Option<Change> {
        let (name, server) = (Text::user(&context.me().name?), Text::user(self.server.host()));
        let body = text!("board-post-body", name = name, server = server);
        let question = Question::new(text!("board-post-title"), body, text!("board-post-no"));
        push(
            question
                .or(Choice::Post, text!("board-post-yes"))
                .or(Choice::Rename, text!("board-post-rename")),
        )
    }

    fn post(&mut self, context: &mut Context) -> Option<()> {
        let replay = replay::to_parcel(self.best.as_ref()?).to_bytes().ok()?;
        if context.settings.online.poster_at(&self.server).is_none() {
            let secret = context.launch.network.as_ref()?.random();
            context.settings.online.posters.push((self.server.to_string(), secret));
        }
        let (name, poster) = (context.me().name?, context.settings.online.poster_at(&self.server)?);
        self.ask(BoardRequest::Post { name, poster, replay }, Wanted::Posting, context)
    }
}

impl Screen for Board {
    fn name(&self) -> &'static str {
        "board"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            _ if self.call.is_some() => {}
            Choice::Fetch(id, purpose) => {
                self.ask(BoardRequest::Fetch(id), Wanted::Run(purpose), context)?
            }
            Choice::Retry => self.list(context)?,
            Choice::AskToPost if context.me().name.is_some() => return self.ask_to_post(context),
            Choice::AskToPost | Choice::Rename => {
                let (name, answer) = (context.me().name, |name| Action::new(Choice::Named(name)));
                return push(TextEntry::new(
                    &name.unwrap_or_default(),
                    Guest::MAX_NAME_CHARS,
                    answer,
                ));
            }
            Choice::Named(name) => {
                context.settings.online.me =
                    Some(Guest { name: Guest::fit_name(&name), ..context.me() });
                return self.ask_to_post(context);
            }
            Choice::Post => self.post(context)?,
        }
        None
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        let answer = self.call.as_mut()?.0.poll(seconds)?;
        match (answer, self.call.take()?.1) {
            (Ok(ToClient::Board(entries)), wanted) => {
                let own = entries.iter().position(|entry| entry.is_own);
                if let Some(rank) = own.filter(|_| wanted == Wanted::Posting) {
                    context.notice =
                        Some(Notice::good(text!("board-posted", place = place(rank + 1))));
                }
                self.entries = Some(Ok(entries));
            }
            (Ok(ToClient::Run(bytes)), wanted @ Wanted::Run(purpose)) => match replay::read(&bytes)
            {
                Ok(run) => {
                    let run = run.on(self.entry.source()?);
                    return push(Checking::new(self.entry.name(), run, purpose, context)?);
                }
                Err(_) => self.fail(Failure::Garbled, wanted, context),
            },
            (answer, wanted) => {
                self.fail(answer.err().unwrap_or(Failure::Garbled), wanted, context)
            }
        }
        None
    }
}
