//! Starts and stops a server, accepts its connections, and routes their requests.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tower_http::compression::CompressionLayer;

use super::gate::{Pass, Turnstile, household};
use super::shared::Shared;
use super::{Options, connection};
use crate::net::{limits, protocol};

/// A browser opens up to six connections for a page's files.
const PAGE_CONNECTIONS_PER_GAME: u32 = 6;
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// Time for the last messages to go out, and the pause after a failure to accept.
const MOMENT: Duration = Duration::from_millis(200);

/// A server on a thread of its own. Dropping it tells every room, and stops it.
pub struct Server {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(options: Options) -> io::Result<Server> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_all().on_thread_start(give_way_to_ticks).build()?;
        let listener = runtime.block_on(TcpListener::bind(options.bind))?;
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let most = options.capacity.per_address.saturating_mul(PAGE_CONNECTIONS_PER_GAME);
        let turnstile = Turnstile::new(if options.is_behind_proxy { u32::MAX } else { most });
        let shared = Arc::new(Shared::new(options));
        let serve = async move {
            tokio::spawn(shared.clone().tick_for_ever());
            tokio::select! {
                () = accept_for_ever(listener, turnstile, routes(shared.clone())) => {}
                _ = stopped => {}
            }
            shared.with(|switchboard| switchboard.hub.shut_down());
            tokio::time::sleep(MOMENT).await;
        };
        let thread = std::thread::Builder::new().spawn(move || runtime.block_on(serve))?;
        Ok(Server { address, running: Some((stop, thread)) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// Called on each thread that does slow work, which may have to share a core with the ticks.
fn give_way_to_ticks() {
    // SAFETY: it takes only a number. On Linux, it acts on the calling thread alone.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::nice(5)
    };
}

/// The other end of a connection, which counts against its address for as long as this is held.
#[derive(Clone)]
struct Peer {
    address: IpAddr,
    _pass: Arc<Pass>,
}

async fn accept_for_ever(listener: TcpListener, turnstile: Turnstile, routes: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(pass) = turnstile.admit(household(peer.ip())) {
                    let peer = Peer { address: peer.ip(), _pass: Arc::new(pass) };
                    tokio::spawn(speak_http(stream, peer, routes.clone()));
                }
            }
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                tokio::time::sleep(MOMENT).await;
            }
        }
    }
}

/// `axum::serve` would wait for ever on a client that never finishes its request.
async fn speak_http(stream: TcpStream, peer: Peer, routes: Router) {
    // Nagle's algorithm would hold each small message back until the last was acknowledged.
    _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

fn routes(shared: Arc<Shared>) -> Router {
    // The two sockets are alike, but a proxy needs to tell them apart.
    Router::new()
        .route("/health", get(health))
        .fallback(get(page))
        .layer(CompressionLayer::new())
        .route("/rooms", get(upgrade))
        .route("/boards", get(upgrade))
        .with_state(shared)
}

async fn page(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    shared.site.answer(request).await
}

async fn health(State(shared): State<Arc<Shared>>) -> Response {
    let figures = shared.with(|switchboard| {
        serde_json::json!({
            "protocol": protocol::VERSION,
            "rooms": switchboard.hub.rooms(),
            "connections": switchboard.lines(),
            "worst_lateness_ms": switchboard.worst_lateness.as_millis() as u64,
        })
    });
    ([(header::CONTENT_TYPE, "application/json")], format!("{figures}\n")).into_response()
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = forwarded_for(&headers).filter(|_| shared.is_behind_proxy);
    let address = household(forwarded.unwrap_or(peer.address));
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        // The usual buffers are 128 KiB, and a message is a few dozen bytes.
        .read_buffer_size(2 << 10)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            connection::serve(socket, address, shared).await;
            drop(peer);
        })
}

/// Only the last address was written by the proxy. A client may have made up the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
