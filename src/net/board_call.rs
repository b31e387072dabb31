//! One request to a server's boards, and its answer.

use super::protocol::{self, BoardRequest, Errand, ToClient, ToServer, VERSION};
use super::{Failure, Network, Refusal, ServerAddress, Socket, SocketEvent, limits};

/// In seconds. A run may have to wait while others are checked.
const PATIENCE: f32 = 30.0;

pub struct BoardCall {
    socket: Box<dyn Socket>,
    waited: f32,
}

impl BoardCall {
    pub fn new(
        network: &dyn Network,
        server: &ServerAddress,
        request: BoardRequest,
    ) -> Result<BoardCall, Failure> {
        let too_large = match request {
            BoardRequest::Post { .. } => Refusal::RunTooLong,
            _ => Refusal::TrackTooLarge,
        };
        let hello = ToServer::Hello { version: VERSION, errand: Errand::Board(request) };
        let bytes = protocol::encode(&hello);
        if bytes.len() > limits::MESSAGE_BYTES {
            return Err(Failure::Refused(too_large));
        }
        let mut socket = network.connect(&server.socket("boards"));
        socket.send(bytes);
        Ok(BoardCall { socket, waited: 0.0 })
    }

    /// The answer, once there is one. Call in each frame.
    pub fn poll(&mut self, seconds: f32) -> Option<Result<ToClient, Failure>> {
        self.waited += seconds;
        let timeout = (self.waited > PATIENCE).then_some(SocketEvent::Closed(None));
        Some(match self.socket.receive().or(timeout)? {
            SocketEvent::Closed(why) => Err(Failure::Unreachable(why)),
            SocketEvent::Message(bytes) => match protocol::decode(&bytes) {
                Some(ToClient::OtherVersion(version)) => Err(Failure::OtherVersion(version)),
                Some(ToClient::Refused(why)) => Err(Failure::Refused(why)),
                answer => answer.ok_or(Failure::Garbled),
            },
        })
    }
}
