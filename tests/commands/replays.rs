use super::*;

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
fn races_with_movers_doors_and_levels_verify() {
    let folder = Folder::new();
    folder.write("living.json", include_str!("../tracks/living.json"));
    folder.write("sprint.json", include_str!("../tracks/sprint.json"));
    for race in [&["living.json", "--rules", "dash"][..], &["sprint.json", "--mirror"]] {
        let raced =
            folder.run(&[&["sim", "--carts", "3", "--record", "a.replay"], race].concat(), "");
        let verified = folder.run(&["verify", "a.replay"], "");
        assert_eq!((raced.status, verified.status, &verified.out), (0, 0, &raced.out));
    }
}
