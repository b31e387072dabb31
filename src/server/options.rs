//! What whoever runs a server decides.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::{Capacity, Site};

pub struct Options {
    pub bind: SocketAddr,
    pub site: Site,
    /// The boards' folder. Without one there are no boards.
    pub data: Option<PathBuf>,
    pub capacity: Capacity,
    /// Whether a client's address is the last in `X-Forwarded-For`, and not the socket's.
    pub is_behind_proxy: bool,
}
