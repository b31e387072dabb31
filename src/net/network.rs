//! What online play needs from a platform.

use std::any::Any;

use super::{Invitation, ServerAddress};

pub trait Network {
    /// Starts to open a WebSocket. What is sent meanwhile waits for it.
    fn connect(&self, url: &str) -> Box<dyn Socket>;

    /// A number that nobody can guess.
    fn random(&self) -> u64;

    /// Notes the room that the player is in and the ticket to their seat, so that a reload or a
    /// restart can go back to it. `None` forgets them.
    fn keep_ticket(&self, _seat: Option<(&Invitation, &str)>) {}

    fn kept_ticket(&self, _room: &Invitation) -> Option<String> {
        None
    }

    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server for the home network, or gives the system's reason why it cannot.
    fn host(&self) -> Result<Hosting, String> {
        Err(String::new())
    }
}

/// Dropping it closes it, after what has been sent.
pub trait Socket {
    fn send(&mut self, message: Vec<u8>);

    fn receive(&mut self) -> Option<SocketEvent>;
}

#[derive(Debug, PartialEq)]
pub enum SocketEvent {
    Message(Vec<u8>),
    /// It has the system's reason, which a browser does not give.
    Closed(Option<String>),
}

/// A server inside the game.
pub struct Hosting {
    pub address: ServerAddress,
    /// Whether it has the web version, without which phones cannot join.
    pub has_site: bool,
    /// Dropping it stops the server.
    pub _server: Box<dyn Any>,
}
