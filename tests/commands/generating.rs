//! `generate`, and the options that choose a class or a generated track.

use super::*;

#[test]
fn a_generated_track_passes_the_check_with_four_medals_and_is_the_one_that_its_stem_names() {
    let folder = Folder::new();
    for (option, value, stem) in
        [("--seed", "7", "seed-7"), ("--daily", "2027-02-28", "daily-2027-02-28")]
    {
        folder.write("made.json", &folder.run(&["generate", option, value], "").out);
        let report: Value =
            serde_json::from_str(&folder.run(&["check", "made.json", stem, "--json"], "").out)
                .unwrap();
        let [file, named] = [0, 1].map(|index| &report["tracks"][index]["medals"]);
        let times =
            ["champion", "gold", "silver", "bronze"].map(|medal| file[medal].as_f64().unwrap());
        assert!(
            report["problems"] == json!([]) && file == named && times.is_sorted_by(|a, b| a < b)
        );
    }
}

#[test]
fn generate_wants_one_seed_or_one_real_day() {
    for args in [
        &["generate"][..],
        &["generate", "--daily", "2027-02-29"],
        &["generate", "--seed", "1", "--daily", "2027-01-01"],
    ] {
        let outcome = Folder::new().run(args, "");
        assert!(
            outcome.status == 2 && outcome.out.is_empty() && outcome.err.contains("--daily"),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn an_express_race_is_faster_and_its_replay_verifies() {
    let folder = Folder::new();
    let times = ["standard", "express"].map(|class| {
        let race = folder.run(
            &[
                "sim",
                "ring-road",
                "--mirror",
                "--carts",
                "1",
                "--class",
                class,
                "--json",
                "--record",
                "run.replay",
            ],
            "",
        );
        assert_eq!(folder.run(&["verify", "run.replay", "--json"], "").out, race.out);
        serde_json::from_str::<Value>(&race.out).unwrap()["carts"][0]["time_s"].as_f64().unwrap()
    });
    assert!(times[1] < 0.85 * times[0], "{times:?}");
}
