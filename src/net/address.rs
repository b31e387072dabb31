//! Where a server is, and the link that invites someone to a room on it.

use std::fmt;
use std::str::FromStr;

use super::RoomCode;

const MARKER: &str = "#room=";

/// The address of the page that a server serves.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerAddress {
    pub is_secure: bool,
    /// The host, any port and the path, which ends in a slash.
    place: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl ServerAddress {
    pub const MAX_CHARS: usize = 120;

    /// The host and any port, as a player knows the server.
    pub fn host(&self) -> &str {
        self.place.split('/').next().unwrap_or_default()
    }

    pub(super) fn socket(&self, path: &str) -> String {
        format!("{}://{}{path}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl FromStr for ServerAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<ServerAddress, String> {
        let advice = || "write the address like http://192.168.1.20:8120/".to_owned();
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "http" => false,
            "https" => true,
            // People leave the scheme out. A port or a bare number means a home network.
            "" => !host.contains(':') && !host.ends_with(|last: char| last.is_ascii_digit()),
            _ => return Err(advice()),
        };
        let is_made_of = |text: &str, marks: &str| {
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        let is_sound = is_made_of(host, ".-_:[]") && is_made_of(path, "/.-_~%");
        if host.is_empty() || !is_sound || text.len() > ServerAddress::MAX_CHARS {
            return Err(advice());
        }
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        let place = format!("{}/{path}{slash}", host.to_ascii_lowercase());
        Ok(ServerAddress { is_secure, place })
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

impl Invitation {
    /// The invitation in a message that may have other words round it, if it is meant to have one.
    pub fn find_in(text: &str) -> Option<Result<Invitation, String>> {
        let word = text.split_whitespace().find(|word| word.contains(MARKER))?;
        Some(word.trim_matches(|mark: char| "<>()\"'.,!?".contains(mark)).parse())
    }
}

impl FromStr for Invitation {
    type Err = String;

    fn from_str(text: &str) -> Result<Invitation, String> {
        let (server, code) = text
            .split_once(MARKER)
            .ok_or("write the link like http://192.168.1.20:8120/#room=CODE")?;
        Ok(Invitation { server: server.parse()?, code: code.parse()? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{MARKER}{}", self.server, self.code)
    }
}
