//! A real server on this machine's loopback.

use std::io::{Read, Write};
use std::net::TcpStream;

use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;
use crate::net::limits;
use crate::server::{Options, Server, Site};

fn start(site: &std::path::Path, per_address: u32, is_behind_proxy: bool) -> Server {
    let (bind, capacity) = (([127, 0, 0, 1], 0).into(), Capacity { rooms: 10, per_address });
    Server::start(Options { bind, site: Site(site.into()), data: None, capacity, is_behind_proxy })
        .unwrap()
}

fn plain(per_address: u32) -> Server {
    start("no-such-folder".as_ref(), per_address, false)
}

struct Caller(WebSocket<TcpStream>);

impl Caller {
    fn from(server: &Server, forwarded_for: &str) -> Caller {
        let mut request = format!("ws://{}/rooms", server.address).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        Caller(tungstenite::client(request, TcpStream::connect(server.address).unwrap()).unwrap().0)
    }

    fn say(mut self, bytes: Vec<u8>) -> Caller {
        // The server may have hung up already, and its reason is still there to be read.
        _ = self.0.send(Message::binary(bytes));
        self
    }

    fn knock(self, code: &str, may_open: bool) -> Caller {
        let knock = Knock { may_open, ..knock(code) };
        self.say(encode(&ToServer::Hello { version: VERSION, errand: Errand::Room(knock) }))
    }

    fn hear(&mut self) -> ToClient {
        loop {
            if let Message::Binary(bytes) = self.0.read().unwrap() {
                return decode(&bytes).unwrap();
            }
        }
    }

    fn refusal(&mut self) -> Refusal {
        loop {
            if let ToClient::Refused(why) = self.hear() {
                return why;
            }
        }
    }
}

fn call(server: &Server) -> Caller {
    Caller::from(server, "10.0.0.1")
}

fn inside(server: &Server) -> Caller {
    let mut caller = call(server).knock("TESTROOM", true);
    assert!(matches!(caller.hear(), ToClient::Welcome { .. }));
    caller
}

fn get(server: &Server, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(server.address).unwrap(), Vec::new());
    write!(stream, "GET {path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{headers}\r\n").unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into_owned()
}

#[test]
fn a_client_past_a_limit_is_told_which_and_the_others_carry_on() {
    let server = plain(16);
    let mut bystander = inside(&server);
    let mut newer = call(&server).say(vec![0, 99, 1, 2, 3]);
    assert_eq!(newer.hear(), ToClient::OtherVersion(VERSION));
    assert_eq!(call(&server).say(vec![200, 200]).refusal(), Refusal::Unreadable);
    assert_eq!(inside(&server).say(vec![99]).refusal(), Refusal::Unreadable);
    let huge = vec![1; limits::MESSAGE_BYTES + 1];
    assert_eq!(inside(&server).say(huge).refusal(), Refusal::MessageTooLarge);

    let flood = |message: ToServer, count: usize| {
        (0..count).fold(inside(&server), |caller, _| caller.say(encode(&message))).refusal()
    };
    assert_eq!(flood(ToServer::Inputs(Inputs::default()), 5000), Refusal::TooManyMessages);
    assert_eq!(flood(ToServer::Loaded(0), 500), Refusal::TooManyMessages);
    let bulky = Inputs { bytes: vec![0; limits::MESSAGE_BYTES / 2], ..Inputs::default() };
    assert_eq!(flood(ToServer::Inputs(bulky), 12), Refusal::TooManyMessages);
    let mut eager = (0..60)
        .fold(inside(&server), |caller, _| caller.say(encode(&ToServer::Order(Order::Start))));
    while eager.refusal() != Refusal::TooOften {}

    drop(server);
    assert_eq!(bystander.refusal(), Refusal::ShuttingDown);
}

#[test]
fn one_address_has_only_so_many_connections_and_guesses() {
    let server = plain(2);
    let held = [inside(&server), inside(&server)];
    // Without a proxy in front, a client's word for its address counts for nothing.
    assert_eq!(Caller::from(&server, "10.9.9.9").refusal(), Refusal::TooManyConnections);
    drop(held);

    let server = start("no-such-folder".as_ref(), 2, true);
    let guess = |from: &str| Caller::from(&server, from).knock("GUESSES", false).refusal();
    let forged = (0..40).map(|made_up| guess(&format!("10.1.1.{made_up}, 2001:db8::{made_up}")));
    assert!(forged.filter(|&why| why == Refusal::TooManyTries).count() >= 20);
    assert_eq!(guess("10.0.0.2"), Refusal::NoSuchRoom);
}

#[test]
fn only_the_sites_own_files_are_served() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    let files = [
        ("site/index.html", r#"<html data-server="none">"#.to_owned()),
        ("site/game.js", "// The game.\n".repeat(50)),
        ("site/boards.sqlite", "secret".to_owned()),
        ("site/.hidden.txt", "secret".to_owned()),
        ("secret.txt", "secret".to_owned()),
    ];
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.txt", site.join("link.txt")).unwrap();
    let server = start(&site, 8, false);
    assert!(get(&server, "/?trace", "").ends_with(r#"<html data-server="here">"#));
    assert!(get(&server, "/game.js?v=1", "").ends_with("// The game.\n"));
    assert!(
        get(&server, "/game.js", "accept-encoding: gzip\r\n").contains("content-encoding: gzip")
    );
    let absolute = format!("/{}", folder.path().join("secret.txt").display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..\\secret.txt",
        "/link.txt",
        "/boards.sqlite",
        "/.hidden.txt",
        &absolute,
    ] {
        let answer = get(&server, path, "");
        assert!(
            answer.starts_with("HTTP/1.1 40") && !answer.contains("secret"),
            "{path}: {answer}"
        );
    }
}

#[test]
fn without_a_site_it_says_how_to_get_one_and_still_has_rooms() {
    let server = plain(8);
    assert!(get(&server, "/", "").contains("scripts/web build"));
    let _guest = inside(&server);
    let health = get(&server, "/health", "");
    assert!(health.starts_with("HTTP/1.1 200") && health.contains(r#""rooms":1"#), "{health}");
}
