//! The page's way online. `assets/web/sockets.js` is the other half.

use super::{read, read_text};
use crate::net::{Invitation, Network, Socket, SocketEvent};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the new socket's number.
    fn host_socket_open(url: *const u8, length: usize) -> u32;
    fn host_socket_send(socket: u32, bytes: *const u8, length: usize);
    /// Makes its next message the current one. Returns 1 if it had one, 2 if it has closed, or 0.
    safe fn host_socket_next(socket: u32) -> u32;
    fn host_read_message(buffer: *mut u8, capacity: usize) -> usize;
    safe fn host_socket_close(socket: u32);
    safe fn host_random() -> u32;
    /// Keeps a room's link and a ticket for this tab, with a space between; or nothing.
    fn host_keep_ticket(text: *const u8, length: usize);
    fn host_read_ticket(buffer: *mut u8, capacity: usize) -> usize;
    /// Whether the page came from a server that has rooms.
    pub safe fn host_has_server() -> bool;
}

pub struct Browser;

struct WebSocket(u32);

impl Network for Browser {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
        Box::new(WebSocket(unsafe { host_socket_open(url.as_ptr(), url.len()) }))
    }

    fn random(&self) -> u64 {
        u64::from(host_random()) << 32 | u64::from(host_random())
    }

    fn keep_ticket(&self, seat: Option<(&Invitation, &str)>) {
        let text = seat.map(|(room, ticket)| format!("{room} {ticket}")).unwrap_or_default();
        // SAFETY: as above.
        unsafe { host_keep_ticket(text.as_ptr(), text.len()) };
    }

    fn kept_ticket(&self, room: &Invitation) -> Option<String> {
        read_text(host_read_ticket).strip_prefix(&format!("{room} ")).map(str::to_owned)
    }
}

impl Socket for WebSocket {
    fn send(&mut self, message: Vec<u8>) {
        // SAFETY: as above.
        unsafe { host_socket_send(self.0, message.as_ptr(), message.len()) };
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        match host_socket_next(self.0) {
            0 => None,
            1 => Some(SocketEvent::Message(read(host_read_message))),
            _ => Some(SocketEvent::Closed(None)),
        }
    }
}

impl Drop for WebSocket {
    fn drop(&mut self) {
        host_socket_close(self.0);
    }
}
