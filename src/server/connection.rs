//! One game's WebSocket, from its greeting to its end.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc;
use tokio::time::{interval, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::gate::Meter;
use super::room::Line;
use super::shared::Shared;
use crate::net::Refusal;
use crate::net::protocol::{self, *};

/// How long a client has to say what it wants, and to take a message.
const PATIENCE: Duration = Duration::from_secs(15);
/// A browser answers pings even for a hidden tab, so this many unanswered mean that it has gone.
const PING_EVERY: Duration = Duration::from_secs(5);
const MOST_UNANSWERED: u32 = 4;
/// Closing a socket that has unread bytes resets it, which could lose the last message sent.
const LINGER: Duration = Duration::from_secs(1);

struct Connection {
    socket: WebSocket,
    address: IpAddr,
    shared: Arc<Shared>,
    meter: Meter,
    unanswered: u32,
}

/// How a conversation ends: with a last word, or with none.
type Farewell = Option<ToClient>;

fn refusal(why: Refusal) -> Farewell {
    Some(ToClient::Refused(why))
}

pub async fn serve(socket: WebSocket, address: IpAddr, shared: Arc<Shared>) {
    let pass = shared.gate.admit(address);
    let mut connection = Connection { socket, address, shared, meter: Meter::new(), unanswered: 0 };
    let farewell = match pass {
        Ok(_pass) => connection.converse().await.unwrap_or_else(|farewell| farewell),
        Err(why) => refusal(why),
    };
    if let Some(ToClient::Refused(why)) = &farewell {
        tracing::info!("refused {address}: {why:?}");
    }
    if let Some(message) = farewell {
        _ = connection.send(Message::binary(protocol::encode(&message))).await;
    }
    if connection.send(Message::Close(None)).await.is_ok() {
        sleep(LINGER).await;
    }
}

impl Connection {
    async fn converse(&mut self) -> Result<Farewell, Farewell> {
        let hello = timeout(PATIENCE, self.receive()).await.map_err(|_| None)??;
        if protocol::version_of_hello(&hello).is_some_and(|version| version != VERSION) {
            return Ok(Some(ToClient::OtherVersion(VERSION)));
        }
        match protocol::decode(&hello) {
            Some(ToServer::Hello { errand: Errand::Room(knock), .. }) => self.visit(knock).await,
            Some(ToServer::Hello { errand: Errand::Board(request), .. }) => {
                Ok(Some(self.ask_boards(request).await.unwrap_or_else(ToClient::Refused)))
            }
            _ => Ok(refusal(Refusal::Unreadable)),
        }
    }

    async fn ask_boards(&mut self, request: BoardRequest) -> Result<ToClient, Refusal> {
        self.shared.gate.allow_slow_work(self.address)?;
        let _turn = match &request {
            BoardRequest::Post { replay, .. } => {
                self.shared.gate.allow_post(self.address, replay.len())?;
                self.shared.audits.acquire().await.ok()
            }
            _ => None,
        };
        let shared = self.shared.clone();
        let answer = tokio::task::spawn_blocking(move || shared.boards.answer(request));
        answer.await.map_err(|_| Refusal::ServerFault)?
    }

    async fn visit(&mut self, knock: Knock) -> Result<Farewell, Farewell> {
        let secret = || getrandom::u64().map_err(|_| refusal(Refusal::ServerFault));
        let secrets = [secret()?, secret()?];
        let (line, outgoing) = self.shared.with(|switchboard| {
            let (line, outgoing) = switchboard.open_line();
            switchboard.hub.knock(line, self.address, knock, secrets);
            (line, outgoing)
        });
        let farewell = self.relay(line, outgoing).await;
        self.shared.with(|switchboard| switchboard.close_line(line));
        farewell
    }

    async fn relay(
        &mut self,
        line: Line,
        mut outgoing: mpsc::Receiver<Vec<u8>>,
    ) -> Result<Farewell, Farewell> {
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                bytes = self.receive() => self.pass_on(line, &bytes?).await?,
                bytes = outgoing.recv() => self.send(Message::binary(bytes.ok_or(None)?)).await?,
                _ = pings.tick() => {
                    self.unanswered += 1;
                    if self.unanswered > MOST_UNANSWERED {
                        return Ok(None);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn pass_on(&mut self, line: Line, bytes: &[u8]) -> Result<(), Farewell> {
        let message = protocol::decode(bytes).ok_or(refusal(Refusal::Unreadable))?;
        if !matches!(message, ToServer::Inputs(_)) {
            self.meter.allow_request().map_err(refusal)?;
        }
        let is_slow_work = matches!(message, ToServer::Pick(_) | ToServer::Order(Order::Start));
        if is_slow_work && let Err(why) = self.shared.gate.allow_slow_work(self.address) {
            return self.send(Message::binary(protocol::encode(&ToClient::Refused(why)))).await;
        }
        self.shared.with(|switchboard| switchboard.hub.receive(line, message));
        Ok(())
    }

    /// The next message that is the game's own. Cancelling this loses none.
    async fn receive(&mut self) -> Result<Vec<u8>, Farewell> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?.map_err(|error| {
                let cause = error.into_inner().downcast::<tungstenite::Error>();
                let is_too_large = matches!(cause.as_deref(), Ok(tungstenite::Error::Capacity(_)));
                refusal(Refusal::MessageTooLarge).filter(|_| is_too_large)
            })?;
            self.unanswered = 0;
            match message {
                Message::Binary(bytes) => {
                    return self.meter.allow(bytes.len()).map(|()| bytes.into()).map_err(refusal);
                }
                Message::Ping(_) | Message::Pong(_) => self.meter.allow(0).map_err(refusal)?,
                Message::Text(_) => return Err(refusal(Refusal::Unreadable)),
                Message::Close(_) => return Err(None),
            }
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Farewell> {
        timeout(PATIENCE, self.socket.send(message)).await.map_err(|_| None)?.map_err(|_| None)
    }
}
