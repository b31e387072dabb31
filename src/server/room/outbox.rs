//! What the rooms have to say to their connections.

use crate::net::Refusal;
use crate::net::protocol::{self, ToClient};

/// One connection, by a number that is never used again.
pub type Line = u64;

#[derive(Debug)]
pub enum Output {
    Message(Vec<u8>),
    HangUp,
}

#[derive(Default)]
pub struct Outbox(pub Vec<(Line, Output)>);

impl Outbox {
    /// `lines` may be one member's, which is `None` while they are cut off.
    pub fn send(&mut self, lines: impl IntoIterator<Item = Line>, message: &ToClient) {
        let bytes = protocol::encode(message);
        self.0.extend(lines.into_iter().map(|line| (line, Output::Message(bytes.clone()))));
    }

    pub fn refuse(&mut self, line: Line, why: Refusal) {
        self.send([line], &ToClient::Refused(why));
        if why.ends_connection() {
            self.hang_up(line);
        }
    }

    pub fn hang_up(&mut self, line: Line) {
        self.0.push((line, Output::HangUp));
    }
}
