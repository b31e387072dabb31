//! The desktop's way online: WebSockets on threads of their own, and a server for the home network.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::net::{Hosting, Invitation, Network, Socket, SocketEvent};
use crate::platform::files::write::write_whole;
use crate::server::{Capacity, Options, Server, Site, USUAL_PORT};

const TICKET_FILE: &str = "room-ticket.txt";
const DATA_FOLDER: &str = "server";

pub struct Internet {
    /// Where a seat's ticket and a hosted server's boards are kept, if anywhere.
    pub home: Option<PathBuf>,
}

struct WebSocket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: Receiver<SocketEvent>,
}

impl Internet {
    pub fn data_folder(&self) -> Option<PathBuf> {
        Some(self.home.as_ref()?.join(DATA_FOLDER))
    }
}

impl Network for Internet {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let ((outgoing, to_send), (heard, incoming)) = (unbounded_channel(), channel());
        let url = url.to_owned();
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build();
            let talk =
                |runtime: tokio::runtime::Runtime| runtime.block_on(talk(url, to_send, &heard));
            let why = runtime.map_err(Error::Io).and_then(talk).err().map(|why| match why {
                Error::Io(why) => why.to_string(),
                why => why.to_string(),
            });
            _ = heard.send(SocketEvent::Closed(why));
        });
        Box::new(WebSocket { outgoing, incoming })
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("every system that the game runs on has random numbers")
    }

    /// A ticket that cannot be kept costs only the seat, and only after a crash.
    fn keep_ticket(&self, seat: Option<(&Invitation, &str)>) {
        let Some(path) = self.home.as_ref().map(|home| home.join(TICKET_FILE)) else { return };
        _ = match seat {
            Some((room, ticket)) => write_whole(&path, format!("{room} {ticket}").as_bytes()),
            None => std::fs::remove_file(path),
        };
    }

    fn kept_ticket(&self, room: &Invitation) -> Option<String> {
        let kept = std::fs::read_to_string(self.home.as_ref()?.join(TICKET_FILE)).ok()?;
        kept.strip_prefix(&format!("{room} ")).map(str::to_owned)
    }

    fn can_host(&self) -> bool {
        true
    }

    fn host(&self) -> Result<Hosting, String> {
        // It listens on the home network alone, and not on any other that the machine is part of.
        let (address, site) =
            (home_network_address().unwrap_or(Ipv4Addr::LOCALHOST), Site::usual());
        let start = |port: u16| {
            Server::start(Options {
                bind: (address, port).into(),
                site: site.clone(),
                data: self.data_folder(),
                capacity: Capacity::USUAL,
                is_behind_proxy: false,
            })
        };
        let server = start(USUAL_PORT).or_else(|_| start(0)).map_err(|why| why.to_string())?;
        let address = format!("http://{}/", server.address).parse()?;
        Ok(Hosting { address, has_site: site.is_built(), _server: Box::new(server) })
    }
}

/// Home routers hand out 192.168 or 10, and containers and virtual machines mostly use 172.
fn home_network_address() -> Option<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
    let addresses = usable.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    addresses.min_by_key(|it| (!it.is_private(), it.octets()[0] == 172, it.octets()[0] == 10))
}

async fn talk(
    url: String,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    heard: &Sender<SocketEvent>,
) -> Result<(), Error> {
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    // The game may have given this attempt up while it was connecting.
    if to_send.is_closed() {
        return Ok(());
    }
    loop {
        tokio::select! {
            // A refusal must be read before a write finds that the server has hung up.
            biased;
            message = socket.next() => match message.transpose()? {
                Some(Message::Binary(bytes)) => _ = heard.send(SocketEvent::Message(bytes.into())),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
            bytes = to_send.recv() => match bytes {
                Some(bytes) => socket.send(Message::binary(bytes)).await?,
                None => return socket.close(None).await,
            },
        }
    }
}

impl Socket for WebSocket {
    fn send(&mut self, message: Vec<u8>) {
        // If its thread has ended, that has left word for `receive`.
        _ = self.outgoing.send(message);
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        self.incoming.try_recv().ok()
    }
}
