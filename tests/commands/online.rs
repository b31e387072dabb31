use std::process::Child;

use tokio_tungstenite::tungstenite::{Message, connect};

use super::*;

const TINY: &str = r#"{"version": 1, "name": "Tiny", "laps": 1, "width": 6,
    "path": [[0, 0], [14, 0], [14, 14], [0, 14]]}"#;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(folder: &Folder) -> Server {
        let args = ["serve", "--bind", "127.0.0.1:0", "--site", "none", "--data", "data"];
        let (mut child, mut address) = (folder.command(&args).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        Server { child, address: address.trim().to_owned() }
    }

    /// Makes a request of the boards in protocol 1, and returns the answer's bytes.
    fn ask(&self, request: impl serde::Serialize) -> Vec<u8> {
        let (mut socket, _) =
            connect(format!("{}boards", self.address.replace("http", "ws"))).unwrap();
        let hello = postcard::to_allocvec(&([0_u8, 1, 1], request)).unwrap();
        socket.send(Message::binary(hello)).unwrap();
        socket.read().unwrap().into_data().into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn bots_join_over_the_network_and_print_one_result_whose_replay_verifies() {
    let folder = Folder::new();
    folder.write("tiny.json", TINY);
    let server = Server::start(&folder);
    let link = format!("{}#room=Abc123", server.address);
    let players = ["a.replay", "b.replay"].map(|record| {
        let options =
            ["--players", "2", "--track", "tiny.json", "--carts", "3", "--record", record];
        folder
            .command(&[&["join", &link, "--headless", "--json"], &options[..]].concat())
            .spawn()
            .unwrap()
    });
    let [first, second] = players.map(|player| player.wait_with_output().unwrap());
    assert!(first.status.success() && second.status.success(), "{first:?} {second:?}");
    assert_eq!(first.stdout, second.stdout);
    let report: Value = serde_json::from_slice(&first.stdout).unwrap();
    assert_eq!(
        (&report["track"]["name"], report["carts"].as_array().unwrap().len()),
        (&json!("Tiny"), 3)
    );
    assert_eq!(folder.run(&["verify", "b.replay", "--json"], "").out.as_bytes(), first.stdout);
}

#[test]
fn a_posted_run_survives_the_servers_being_killed() {
    let folder = Folder::new();
    folder.write("tiny.json", TINY);
    folder.run(&["sim", "tiny.json", "--carts", "1", "--record", "run.replay"], "");
    let posted = Server::start(&folder).ask((1_u8, "Ann", 7_u64, folder.read("run.replay")));
    assert!(posted.windows(3).any(|bytes| bytes == b"Ann"), "{posted:?}");
    assert_eq!(Server::start(&folder).ask(([0_u8, 0], TINY, 0_u8, Some(7_u64))), posted);
}

#[cfg(unix)]
#[test]
fn a_server_stops_cleanly_and_a_player_is_told_when_it_is_gone() {
    let folder = Folder::new();
    let mut server = Server::start(&folder);
    let port = server.address.trim_start_matches("http://").trim_end_matches('/');
    let second = folder.run(&["serve", "--bind", port], "");
    assert!(second.status == 1 && second.err.contains("cannot listen on"), "{}", second.err);

    Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
    assert!(server.child.wait().unwrap().success());
    assert!(log.contains("scripts/web build") && log.trim_end().ends_with("stopped"), "{log}");
    let late = folder.run(&["join", &format!("{}#room=ABCDEF", server.address), "--headless"], "");
    assert!(late.status == 1 && late.err.contains("The server did not answer"), "{}", late.err);
}

#[test]
fn a_bad_link_or_option_is_bad_usage() {
    for (args, words) in [
        (&["join", "http://127.0.0.1:1/"][..], "#room=CODE"),
        (&["join", "http://127.0.0.1:1/#room=AB", "--headless"], "6 to 12 letters"),
        (&["join", "http://127.0.0.1:1/#room=ABCDEF", "--json"], "--headless"),
        (&["serve", "--bind", "8120"], "127.0.0.1:8120"),
    ] {
        let outcome = run(args);
        assert!(outcome.status == 2 && outcome.err.contains(words), "{}", outcome.err);
    }
}
