use super::*;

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
fn check_points_at_a_mistake_in_its_line() {
    let folder = Folder::new();
    folder.write("shop.json", &TRACK.replace("[45, 15]", r#"{"x": 45, "y": 15, "widht": 7}"#));
    let expected = r#"shop.json:2:48: error: path[2].widht: unknown key "widht"; did you mean "width"?
    "path": [[0, 0], [30, 0], {"x": 45, "y": 15, "widht": 7}, [30, 30], [0, 30], [-15, 15]]}
                                                 ^
"#;
    assert_eq!(folder.run(&["check", "shop.json"], "").out, expected);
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
