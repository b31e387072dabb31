//! What commands write: files that replace only their own kind, and text that stays text.

use super::*;

/// Each is followed by the file to write.
const WRITERS: [&[&str]; 3] =
    [&["sim", "gut é.json", "--carts", "1", "--record"], &["map", "gut é.json", "-o"], &["export"]];

#[test]
fn no_command_replaces_or_adds_to_a_file_of_another_kind_whatever_its_name() {
    let folder = Folder::new();
    let link = include_str!("../replays/physics-1/three-laps.link");
    for (name, text) in
        [("t.svg", TRACK), ("t.png", TRACK), ("notes.svg", link), ("a.png", "<svg></svg>")]
    {
        folder.write(name, text);
        for writer in WRITERS.into_iter().chain([&["pretzel", "--trace"][..]]) {
            let outcome = folder.run(&[writer, &[name]].concat(), "");
            assert!(
                outcome.status == 1 && outcome.err.contains("it exists and is not"),
                "{writer:?}: {}",
                outcome.err
            );
            assert_eq!(folder.read(name), text.as_bytes());
        }
    }
}

#[test]
fn each_command_replaces_its_own_kind_and_leaves_nothing_else_behind() {
    for (writer, name) in
        WRITERS.into_iter().zip(["out", "out.svg", "out"]).chain([(WRITERS[1], "out.png")])
    {
        let folder = Folder::new();
        for _ in 0..2 {
            assert_eq!(folder.run(&[writer, &[name]].concat(), "").status, 0, "{writer:?}");
        }
        assert_eq!(folder.names(), ["bad.json", "gut é.json", name]);
    }
}

/// This race would take hours, so the test would not end if the check came after it.
#[test]
fn the_output_is_checked_before_the_work() {
    let folder = Folder::new();
    for (name, cause) in
        [("no/such/folder", "cannot record"), (".", "a folder"), ("bad.json", "not a replay")]
    {
        let outcome = folder
            .run(&["sim", "ring-road", "--laps", "999", "--carts", "300", "--record", name], "");
        assert!(outcome.status == 1 && outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn the_exit_status_is_the_same_when_the_reader_leaves() {
    let folder = Folder::new();
    for (args, status) in [
        (&["check", "bad.json", "pretzel"][..], 1),
        (&["check", "pretzel", "bad.json"], 1),
        (&["check", "pretzel", "bad.json", "--json"], 1),
        (&["check", "pretzel"], 0),
        (&["sim", "bad.json"], 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(args);
        let ended = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn no_name_or_file_can_steer_the_terminal() {
    const CODES: &str = "\u{1B}[31m\u{9B}\u{202E}\u{2067}\u{7}\r";
    let (folder, name) = (Folder::new(), &format!("a{CODES}.svg")[..]);
    let in_file = TRACK.replace("Käse", "\u{9B}\u{202E}");
    for text in [in_file.clone(), in_file.replace("\"laps\"", "\"l\u{202E}\u{9B}\"")] {
        folder.write(name, &text);
        for args in [
            &["check", name][..],
            &["check", name, "--json"],
            &["sim", name, "--carts", "1"],
            &["sim", name, "--carts", "1", "--json"],
            &["sim", "pretzel", "--record", name],
            &["sim", "pretzel", "--cart", name],
            &["verify", name],
            &["import", name],
            &["export", name],
            &["map", "pretzel", "-o", name],
            &["pretzel", "--trace", name],
        ] {
            let Outcome { out, err, .. } = folder.run(args, "");
            let all = out + &err;
            assert!(
                !all.is_empty()
                    && !all.contains(['\u{1B}', '\u{9B}', '\u{202E}', '\u{2067}', '\u{7}', '\r']),
                "{args:?}: {all:?}"
            );
        }
    }
    let report: Value =
        serde_json::from_str(&folder.run(&["check", name, "--json"], "").out).unwrap();
    assert_eq!(report["problems"][0]["file"], name, "a program still gets the exact name");
}
