//! `wonky-wheel serve`

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use super::Failure;
use crate::platform::desktop::network::Internet;
use crate::platform::files;
use crate::server::{Capacity, Options, Server, Site, USUAL_PORT};

/// Serve the web version, rooms and boards on one port, until interrupted
#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen. 0.0.0.0 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_bind,
          default_value_t = (Ipv4Addr::LOCALHOST, USUAL_PORT).into())]
    bind: SocketAddr,
    /// The web version's folder [default: web beside the program, or target/web]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The boards' folder [default: server, beside the saves]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Capacity::USUAL.rooms)]
    max_rooms: usize,
    /// The most games connected from one address. A quarter as many rooms may be opened from one
    #[arg(long, value_name = "N", default_value_t = Capacity::USUAL.per_address)]
    max_per_address: u32,
    /// Take each client's address from X-Forwarded-For. Only for a port that nothing but the proxy can reach
    #[arg(long)]
    behind_proxy: bool,
}

impl Serve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // A log that nobody reads drops its lines, and never holds up a tick.
        let (log, _flushes_on_drop) = tracing_appender::non_blocking(io::stderr());
        tracing_subscriber::fmt().with_target(false).with_writer(log).init();

        let site = self.site.map_or_else(Site::usual, Site);
        let data = self.data.or_else(|| Internet { home: files::home() }.data_folder());
        let options = Options {
            bind: self.bind,
            site: site.clone(),
            data: data.clone(),
            capacity: Capacity { rooms: self.max_rooms, per_address: self.max_per_address },
            is_behind_proxy: self.behind_proxy,
        };
        let failure = |why| Failure::Input(format!("error: cannot listen on {}: {why}", self.bind));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let interruption = runtime.block_on(async { listen_for_interruption() })?;
        let server = Server::start(options).map_err(failure)?;
        writeln!(out, "http://{}/", server.address)?;
        out.flush()?;
        match site.is_built() {
            true => tracing::info!("serving the page from {:?}", site.0),
            false => tracing::warn!("{:?} has no index.html. {}", site.0, Site::ADVICE),
        }
        match data {
            Some(data) => tracing::info!("keeping the boards in {data:?}"),
            None => tracing::warn!("there is no folder for the boards; name one with --data"),
        }
        runtime.block_on(interruption);
        drop(server);
        tracing::info!("stopped");
        Ok(())
    }
}

/// It listens from the call on, so a signal that follows the first line at once is not missed.
#[cfg(unix)]
fn listen_for_interruption() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn listen_for_interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

fn parse_bind(text: &str) -> Result<SocketAddr, String> {
    // `localhost` may be both kinds of address, and the older one works everywhere.
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| format!("write it like 127.0.0.1:{USUAL_PORT} or 0.0.0.0:{USUAL_PORT}"))
}
