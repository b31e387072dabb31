//! The commands, run as an outside script runs them: far from the checkout and with no display.

mod generating;
mod online;
mod outputs;
mod progress;
mod races;
mod replays;
mod tracks;
mod usage;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const TRACK: &str = r#"{"version": 1, "name": "Käse 店", "width": 5, "laps": 1,
  "path": [[0, 0], [30, 0], [45, 15], [30, 30], [0, 30], [-15, 15]]}"#;

const PROGRESS: &str = include_str!("../saves/version-2.json");

struct Folder(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        folder.write("gut é.json", TRACK);
        folder.write("bad.json", &TRACK.replace("[30, 0]", r#"{"x": 30, "y": 0, "width": 1}"#));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let items = std::fs::read_dir(self.0.path()).unwrap().flatten();
        let mut names = Vec::from_iter(items.map(|item| item.file_name().into_string().unwrap()));
        names.sort();
        names
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wonky-wheel"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command.env("WONKY_WHEEL_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &[&str], input: &str) -> Outcome {
        let mut child = self.command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn run(args: &[&str]) -> Outcome {
    Folder::new().run(args, "")
}

fn drive(args: &[&str], input: &str) -> Vec<Value> {
    let outcome = Folder::new().run(&[&["drive"], args].concat(), input);
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
