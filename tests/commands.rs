//! The commands, run as an outside script runs them: far from the checkout and with no display.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const TRACK: &str = r#"{"version": 1, "name": "Käse 店", "width": 5, "laps": 1,
  "path": [[0, 0], [30, 0], [45, 15], [30, 30], [0, 30], [-15, 15]]}"#;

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

#[test]
fn check_passes_good_tracks_and_reports_every_bad_one() {
    assert_eq!(run(&["check", "gut é.json", "pretzel"]).status, 0);
    let outcome = run(&["check", "bad.json", "gut é.json", "missing.json", "--json"]);
    let problems = &serde_json::from_str::<Value>(&outcome.out).unwrap()["problems"];
    assert_eq!((outcome.status, problems.as_array().unwrap().len()), (1, 2));
    assert_eq!(
        [&problems[0]["file"], &problems[0]["severity"], &problems[0]["at"]],
        [&json!("bad.json"), &json!("error"), &json!([30.0, 0.0])]
    );
    assert!(problems[0]["message"].as_str().unwrap().contains("too narrow"));
    assert_eq!([&problems[1]["file"], &problems[1]["at"]], [&json!("missing.json"), &Value::Null]);
}

#[test]
fn sim_reports_each_cart_in_grid_order() {
    let report: Value = serde_json::from_str(
        &run(&["sim", "gut é.json", "--json", "--carts", "3", "--laps", "2"]).out,
    )
    .unwrap();
    assert_eq!(report["track"]["name"], "Käse 店");
    assert_eq!(report["hash"].as_str().unwrap().len(), 16);
    let mut carts = report["carts"].as_array().unwrap().clone();
    carts.sort_by(|a, b| number(&a["time_s"]).total_cmp(&number(&b["time_s"])));
    for (rank, cart) in carts.iter().enumerate() {
        assert_eq!(
            [&cart["place"], &cart["finished"], &cart["rescues"]],
            [&json!(rank + 1), &json!(true), &json!(0)]
        );
        let laps = number(&cart["laps_s"][0]) + number(&cart["laps_s"][1]);
        assert!(
            (laps - number(&cart["time_s"])).abs() < 0.001
                && laps < number(&report["ticks"]) / 120.0
        );
    }
    assert_eq!(carts.len(), 3);
}

#[test]
fn drive_answers_each_line_before_reading_the_next() {
    let folder = Folder::new();
    let mut child = folder.command(&["drive", "--speed", "5"]).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let start = json!({"tick": 0, "time_s": 0.0, "x": 0.0, "y": 0.0, "heading": 0.0, "vx": 5.0, "vy": 0.0,
        "yaw_rate": 0.0, "laps": 0, "wall_hits": 0, "rescues": 0});
    assert_eq!(next(), start);
    input.write_all(b"60 1 1\r\n").unwrap();
    let turning = next();
    assert!(
        turning["time_s"] == 0.5
            && number(&turning["yaw_rate"]) > 1.0
            && number(&turning["y"]) > 0.5
    );
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn drive_eases_keys_and_counts_a_reset_once() {
    let yaw_rate = |line| number(&drive(&["--speed", "10"], line)[1]["yaw_rate"]);
    assert!(yaw_rate("6 1 1 keys") < 0.5 * yaw_rate("6 1 1"));
    let states = drive(&["corner-shop"], "120 1 0\n60 0 0 reset\n");
    assert!(number(&states[1]["x"]) > number(&states[0]["x"]) + 3.0, "there is no countdown");
    assert_eq!([&states[2]["rescues"], &states[2]["vx"]], [&json!(1), &json!(0.0)]);
}

#[test]
fn bad_files_exit_1_and_bad_usage_exits_2_with_a_reason() {
    for (args, status, reason) in [
        (&["sim", "missing.json"][..], 1, "no such file"),
        (&["bad.json"], 1, "bad.json:2:"),
        (&["drive", "."], 1, "a folder"),
        (&["pretzel", "--trace", "no/such/folder"], 1, "cannot write the trace"),
        (&["sim"], 2, "TRACK"),
        (&["sim", "pretzel", "--carts", "0"], 2, "from 1 to 500"),
        (&["sim", "gut é.json", "--carts", "500"], 2, "has room for"),
        (&["sim", "pretzel", "--handling", "hover"], 2, "swivel, damped"),
        (&["drive", "--speed", "NaN"], 2, "-40 to 40"),
        (&["--window", "big"], 2, "1280x720"),
    ] {
        let outcome = run(args);
        assert!(
            outcome.status == status && outcome.err.contains(reason),
            "{args:?}: {}",
            outcome.err
        );
    }
    let outcome = Folder::new().run(&["drive"], "1 0 0\n1 NaN 0\n");
    assert!(outcome.status == 2 && outcome.err.contains("line 2: THROTTLE"), "{}", outcome.err);
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_explained_without_a_panic() {
    let outcome = run(&[]);
    assert!(
        outcome.status == 1
            && outcome.err.contains("needs a display")
            && !outcome.err.contains("panicked")
    );
}

#[test]
fn check_prints_a_bots_lap_and_warnings_alone_exit_0() {
    let folder = Folder::new();
    folder.write(
        "stray.json",
        &TRACK.replace("\"laps\": 1", r#""props": [{"kind": "cone", "at": [15, 15]}]"#),
    );
    let text = folder.run(&["check", "stray.json"], "");
    assert!(
        text.status == 0
            && text.out.contains("stray.json:1:")
            && text.out.contains("a bot lapped it in 1"),
        "{}",
        text.out
    );
    let report: Value =
        serde_json::from_str(&folder.run(&["check", "stray.json", "--json"], "").out).unwrap();
    assert_eq!(
        [&report["problems"][0]["severity"], &report["problems"][0]["at"]],
        [&json!("warning"), &json!([15.0, 15.0])]
    );
    assert!((10.0..20.0).contains(&number(&report["tracks"][0]["bot_lap_s"])));
}

#[test]
fn a_file_saved_any_which_way_gives_exactly_the_same_race() {
    let folder = Folder::new();
    let messy = format!(
        "\u{FEFF}// mine\r\n{}",
        TRACK
            .replace("\"width\": 5", "\"Width\": 5.0")
            .replace("]]}", "], {\"y\": 0, \"x\": 0},],}")
    );
    std::fs::write(
        folder.0.path().join("messy.json"),
        Vec::from_iter(messy.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    let [clean, messy] =
        ["gut é.json", "messy.json"].map(|file| folder.run(&["sim", file, "--json"], "").out);
    assert!(clean.contains("hash") && clean == messy);
}

#[test]
fn map_draws_even_a_faulty_track_and_keeps_its_name_as_text() {
    let folder = Folder::new();
    let blocked = r#""islands": [{"kind": "pillar", "at": [30, 0], "radius": 4}]"#;
    folder.write(
        "odd.json",
        &TRACK.replace("Käse 店", "<script>&\\u0001").replace("\"laps\": 1", blocked),
    );
    assert_eq!(folder.run(&["map", "odd.json", "-o", "odd.svg"], "").status, 1);
    let svg = std::fs::read_to_string(folder.0.path().join("odd.svg")).unwrap();
    assert!(
        svg.contains("&lt;script&gt;&amp;\u{FFFD}")
            && svg.contains("the way is blocked")
            && svg.contains(">5</text>")
    );

    for (track, status) in [("odd.json", 1), ("bad.json", 1), ("pretzel", 0)] {
        let picture = format!("{track}.PNG");
        assert_eq!(folder.run(&["map", track, "-o", &picture], "").status, status);
        assert!(std::fs::read(folder.0.path().join(picture)).unwrap().starts_with(b"\x89PNG"));
    }
    assert_eq!(folder.run(&["map", "odd.json", "-o", "odd.json"], "").status, 2);
}

#[test]
fn schema_prints_the_track_schema() {
    let schema: Value = serde_json::from_str(&run(&["schema"]).out).unwrap();
    assert_eq!(schema["required"], json!(["version", "name", "width", "path"]));
}

const PROGRESS: &str = include_str!("saves/version-2.json");

#[test]
fn progress_goes_in_and_out_whole_and_replaces_no_other_file() {
    let folder = Folder::new();
    folder.write("in.json", PROGRESS);
    assert_eq!(
        folder.run(&["import", "in.json"], "").out,
        "Imported settings 16, track records 2, trophies 3.\n"
    );
    folder.write("worse.json", &PROGRESS.replace("\"Left Shift\"", "5").replace("16.25", "99"));
    assert!(folder.run(&["import", "worse.json"], "").err.contains("\"keys\" is ignored"));
    assert_eq!(folder.run(&["export", "out.json"], "").status, 0);
    let slip =
        Folder::new().run(&["export", folder.0.path().join("out.json").to_str().unwrap()], "");
    assert!(slip.out.contains("trophies 3"), "exporting nothing over it loses nothing");
    let exported = std::fs::read_to_string(folder.0.path().join("out.json")).unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&exported).unwrap(),
        serde_json::from_str::<Value>(PROGRESS).unwrap()
    );
    for (command, cause) in
        [("export", "is not an earlier export"), ("import", "not a Wonky Wheel progress file")]
    {
        let Outcome { status, err, .. } = folder.run(&[command, "gut é.json"], "");
        assert!(status == 1 && err.contains(cause), "{err}");
    }
}

#[test]
fn a_kill_in_the_middle_of_a_save_loses_nothing() {
    let folder = Folder::new();
    folder.write("first.json", PROGRESS);
    folder.run(&["import", "first.json"], "");
    let record = |track: u32| json!({"track": track.to_string(), "simulation": 1, "name": "x".repeat(2000), "lap": {"seconds": 9, "cart": "wonky"}});
    let drafts =
        ["progress.json.tmp", "progress.backup.json.tmp"].map(|name| folder.0.path().join(name));
    let mut kills_mid_write = 0;
    for attempt in 0..60 {
        let records = Vec::from_iter((0..500).chain([500 + attempt]).map(record));
        folder.write(
            "more.json",
            &json!({"format": "wonky-wheel-progress", "version": 1, "records": records})
                .to_string(),
        );
        let (draft, mut import) = (
            &drafts[attempt as usize % 2],
            folder.command(&["import", "more.json"]).spawn().unwrap(),
        );
        while !draft.exists() && import.try_wait().unwrap().is_none() {}
        import.kill().unwrap();
        import.wait().unwrap();
        kills_mid_write += u32::from(std::fs::remove_file(draft).is_ok());

        let Outcome { status, out, err } = folder.run(&["export", "out.json"], "");
        assert!(status == 0 && err.is_empty() && out.contains("trophies 3"), "{out}{err}");
        if kills_mid_write == 4 {
            return;
        }
    }
    panic!("only {kills_mid_write} kills fell within a write");
}

#[test]
fn verify_prints_what_sim_printed_and_needs_no_other_file() {
    let folder = Folder::new();
    for json in [&["--json"][..], &[]] {
        let recording = ["sim", "gut é.json", "--carts", "3", "--record", "race.replay"];
        let raced = folder.run(&[&recording, json].concat(), "");
        folder.write("gut é.json", "gone");
        let verified = folder.run(&[&["verify", "race.replay"], json].concat(), "");
        assert_eq!((raced.status, verified.status, &verified.out), (0, 0, &raced.out));
        folder.write("gut é.json", TRACK);
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_reason_by_every_command_that_takes_one() {
    let folder = Folder::new();
    folder.run(&["sim", "gut é.json", "--carts", "1", "--record", "good.replay"], "");
    let good = std::fs::read(folder.0.path().join("good.replay")).unwrap();
    let mut flipped = good.clone();
    flipped[100] ^= 4;
    for (bytes, reason) in [
        (&good[..good.len() / 2], "cut short"),
        (&flipped[..], "checksum"),
        (&[][..], "empty"),
        (TRACK.as_bytes(), "not a Wonky Wheel replay"),
    ] {
        std::fs::write(folder.0.path().join("bad.replay"), bytes).unwrap();
        for command in [&["verify"][..], &["watch"], &[]] {
            let outcome = folder.run(&[command, &["bad.replay"]].concat(), "");
            assert_eq!((outcome.status, &outcome.out[..]), (1, ""));
            assert!(outcome.err.contains(reason), "{}", outcome.err);
        }
    }
}

#[test]
fn recording_never_replaces_a_track() {
    let folder = Folder::new();
    let outcome = folder.run(&["sim", "gut é.json", "--carts", "1", "--record", "gut é.json"], "");
    assert!(outcome.status == 1 && outcome.err.contains("not a replay"), "{}", outcome.err);
    assert_eq!(folder.run(&["check", "gut é.json"], "").status, 0);
}
