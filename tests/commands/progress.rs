use super::*;

#[test]
fn progress_goes_in_and_out_whole_and_replaces_no_other_file() {
    let folder = Folder::new();
    folder.write("in.json", PROGRESS);
    assert_eq!(
        folder.run(&["import", "in.json"], "").out.lines().next(),
        Some("Imported settings 16, track records 2, trophies 3.")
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
        serde_json::from_str::<Value>(&PROGRESS.replace("\"version\": 2", "\"version\": 3"))
            .unwrap()
    );
    for (command, cause) in
        [("export", "is not an earlier export"), ("import", "not a Wonky Wheel progress file")]
    {
        let Outcome { status, err, .. } = folder.run(&[command, "gut é.json"], "");
        assert!(status == 1 && err.contains(cause), "{err}");
    }
}

#[test]
fn an_import_names_the_settings_that_it_changed() {
    let folder = Folder::new();
    let import = |settings: Value| {
        let file = json!({"format": "wonky-wheel-progress", "version": 1, "settings": settings});
        folder.write("in.json", &file.to_string());
        folder.run(&["import", "in.json"], "").out.lines().nth(1).map(str::to_owned)
    };
    let settings = json!({"left_handed": true, "music": 0.5, "zoom": 1.0});
    assert_eq!(import(settings.clone()).unwrap(), "Changed settings: left_handed, music.");
    assert_eq!(import(settings), None);
    assert_eq!(import(json!({"music": 0.8})).unwrap(), "Changed settings: music.");
}

fn with_track(text: &str) -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.0.path().join("tracks")).unwrap();
    folder.write("tracks/mine.json", text);
    folder
}

#[test]
fn tracks_and_drafts_travel_with_the_progress() {
    let (old, new) = (with_track("an earlier version"), Folder::new());
    std::fs::create_dir(old.0.path().join("drafts")).unwrap();
    old.write("drafts/1.json", include_str!("../saves/draft-version-1.json"));
    let file = new.0.path().join("out.json");
    let export = || old.run(&["export", file.to_str().unwrap()], "").out;
    assert_eq!(
        export(),
        "Exported settings 0, track records 0, trophies 0.\nExported tracks 1, drafts 1.\n"
    );
    old.write("tracks/mine.json", TRACK);
    assert!(export().ends_with("tracks 2, drafts 1.\n"));

    let import = || new.run(&["import", "out.json"], "").out;
    assert!(
        import().ends_with("\nAdded tracks 2, drafts 1; mine.json is called mine-2.json here.\n")
    );
    assert_eq!(new.read("tracks/mine.json"), TRACK.as_bytes());
    assert!(import().ends_with("\nAdded tracks 0, drafts 0; 3 files were already here.\n"));
}

#[test]
fn an_export_says_what_it_has_no_room_for() {
    let folder = with_track(&"a".repeat(5 << 20));
    folder.write("tracks/more.json", &"b".repeat(6 << 20));
    let Outcome { status, err, .. } = folder.run(&["export", "out.json"], "");
    assert!(status == 0 && err.contains("tracks/more.json is left out"), "{err}");

    let before = folder.read("out.json");
    folder.write("tracks/mine.json", &"c".repeat(5 << 20));
    let Outcome { status, err, .. } = folder.run(&["export", "out.json"], "");
    assert!(status == 1 && err.contains("choose another name"), "{err}");
    assert!(folder.read("out.json") == before);
}

#[test]
fn a_kill_in_the_middle_of_a_save_loses_nothing() {
    let folder = Folder::new();
    folder.write("first.json", PROGRESS);
    folder.run(&["import", "first.json"], "");
    let record = |track: u32| json!({"track": track.to_string(), "simulation": 1, "name": "x".repeat(2000), "lap": {"seconds": 9, "cart": "wonky"}});
    let draft = || folder.names().into_iter().find(|name| name.starts_with(".wonky-wheel-"));
    let mut kills_mid_write = 0;
    for attempt in 0..60 {
        let records = Vec::from_iter((0..500).chain([500 + attempt]).map(record));
        folder.write(
            "more.json",
            &json!({"format": "wonky-wheel-progress", "version": 1, "records": records})
                .to_string(),
        );
        let mut import = folder.command(&["import", "more.json"]).spawn().unwrap();
        while draft().is_none() && import.try_wait().unwrap().is_none() {}
        import.kill().unwrap();
        import.wait().unwrap();
        kills_mid_write += u32::from(
            draft().is_some_and(|name| std::fs::remove_file(folder.0.path().join(name)).is_ok()),
        );

        let Outcome { status, out, err } = folder.run(&["export", "out.json"], "");
        assert!(status == 0 && err.is_empty() && out.contains("trophies 3"), "{out}{err}");
        if kills_mid_write == 4 {
            return;
        }
    }
    panic!("only {kills_mid_write} kills fell within a write");
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_loses_nothing_and_the_next_save_works() {
    let folder = Folder::new();
    folder.write("first.json", PROGRESS);
    folder.write("more.json", &PROGRESS.replace("16.25", "15.5"));
    folder.run(&["import", "first.json"], "");
    let before = (folder.names(), folder.read("progress.json"));
    // The shell limits the size of any file that the game writes.
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" import more.json"#;
    let mut limited = Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_wonky-wheel")]).current_dir(folder.0.path());
    let output = limited.env("WONKY_WHEEL_HOME", folder.0.path()).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("too large")
    );
    assert_eq!((folder.names(), folder.read("progress.json")), before);
    assert_eq!(folder.run(&["import", "more.json"], "").status, 0);
}

#[test]
fn exports_to_one_file_at_once_are_all_in_it_and_touch_no_other() {
    let (shared, homes) = (Folder::new(), [(); 6].map(|()| Folder::new()));
    shared.write("all.json.tmp", "mine");
    let file = shared.0.path().join("all.json");
    for (track, home) in homes.iter().enumerate() {
        let record = json!({"track": track.to_string(), "simulation": 1, "name": "x".repeat(200_000), "lap": {"seconds": 9, "cart": "wonky"}});
        home.write(
            "progress.json",
            &json!({"format": "wonky-wheel-progress", "version": 1, "records": [record]})
                .to_string(),
        );
    }
    let exports = homes
        .each_ref()
        .map(|home| home.command(&["export", file.to_str().unwrap()]).spawn().unwrap());
    assert!(exports.into_iter().all(|mut export| export.wait().unwrap().success()));
    let all: Value = serde_json::from_slice(&shared.read("all.json")).unwrap();
    assert_eq!(
        (all["records"].as_array().unwrap().len(), shared.read("all.json.tmp")),
        (6, b"mine".into())
    );
}
