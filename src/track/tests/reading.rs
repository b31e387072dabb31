use proptest::prelude::*;

use crate::testkit::living::LIVING;
use crate::testkit::samples::SMALLEST;
use crate::testkit::*;
use crate::track::{Document, MAX_FILE_BYTES, Problem, Track};
use crate::words::{english, problem_report};

fn assert_reads_clean(what: &str, bytes: &[u8]) {
    let track = Track::from_bytes(bytes).unwrap_or_else(|problems| panic!("{what}: {problems:?}"));
    let clean = samples::smallest();
    assert_eq!((&track.name, track.laps), (&clean.name, clean.laps), "{what}");
    assert_eq!(track.course.length(), clean.course.length(), "{what}");
    assert_eq!(track.ground().outline.loops, clean.ground().outline.loops, "{what}");
}

fn edited(from: &str, to: &str) -> String {
    assert!(SMALLEST.contains(from));
    SMALLEST.replace(from, to)
}

fn problem(bytes: impl AsRef<[u8]>) -> Problem {
    Track::from_bytes(bytes.as_ref()).err().expect("it should be refused").remove(0)
}

#[test]
fn any_usual_encoding_reads_like_the_clean_file() {
    for mark in ["", "\u{FEFF}"] {
        let text = format!("{mark}{SMALLEST}");
        assert_reads_clean("UTF-8", text.as_bytes());
        assert_reads_clean(
            "UTF-16LE",
            &Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
        );
        assert_reads_clean(
            "UTF-16BE",
            &Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)),
        );
    }
}

#[test]
fn any_usual_spelling_reads_like_the_clean_file() {
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", " // a comment\r"),
        ("\"width\": 5", "/* wide */ \"Width\": 5.0"),
        ("\"version\": 1,", "\"LAPS\": 3.0, \"version\": 1.0, \"cornerRadius\": null,"),
        ("[-15, 15]]", "[-15, 15,],],"),
        ("[30, 0]", "{\"Y\": -0.0, \"x\": 3e1}"),
        ("[30, 30]", "[30, 30], [30, 30]"),
        ("{\"x\": 45", "[45, 15], {\"x\": 45"),
        ("[-15, 15]]", "[-15, 15], [0, 0]]"),
    ] {
        assert_reads_clean(to, edited(from, to).as_bytes());
    }
}

#[test]
fn a_mistake_is_reported_with_its_place_and_remedy() {
    let problem = problem(edited("\"width\": 7", "\"widht\": 7"));
    assert_eq!(
        english(problem_report(&problem, "shop.json")),
        r#"shop.json:5:48: error: path[2].widht: unknown key "widht"; did you mean "width"?"#
    );
    let excerpt = problem.excerpt.unwrap();
    assert!(excerpt.text[excerpt.caret..].starts_with("\"widht\": 7}, [30, 30]"));
}

#[test]
fn each_kind_of_mistake_names_its_cause() {
    for (from, to, line, expected) in [
        ("\"width\": 5,", "\"width\": 5,\n\"Width\": 6,", 5, "\"width\" is given twice"),
        ("\"version\": 1,", "\"hover\": 1,\n\"version\": 99,", 3, "newer than this game's"),
        ("\"version\": 1", "\"version\": 0", 2, "there is no version 0"),
        ("\"width\": 5,", "", 1, "\"width\" is missing"),
        ("\"width\": 5", "\"width\": 0.5", 4, "too narrow for a cart"),
        (
            "\"width\": 5",
            "\"width\": \"5\"",
            4,
            "width: found the text \"5\"; write a plain number",
        ),
        ("\"width\": 5", "\"width\": 1e999", 4, "1e999; write a smaller number"),
        ("\"width\": 5", "\"width\": 39", 5, "nothing to race round"),
        ("\"width\": 5", "\"width\": 5, \"laps\": 2.5", 4, "whole number"),
        ("\"width\": 5", "\"width\": 5, \"laps\": 0", 4, "1 to 999 laps"),
        ("\"Corner Shop\"", "\" \"", 3, "name is empty"),
        ("\"Corner Shop\"", "“Corner Shop”", 3, "straight quotes"),
        ("[30, 0]", "[30, 0, 6]", 5, "path[1]: found a list of 3"),
        ("[30, 0]", "[30 0]", 5, "put a comma"),
        ("\"version\": 1", "\"version\": \"1.0\"", 2, "whole number without quotes"),
        ("\"width\": 5", "\"width\": 5, \"laps\": \"2\"", 4, "whole number without quotes"),
        ("\"width\": 5", "\"width\": 6m", 4, "followed by \"m\""),
        ("\"width\": 5", "\"width\": 6 m/s ", 4, "followed by \"m/s\""),
        ("[30, 0]", "[30, 90°]", 5, "followed by \"°\""),
        ("[30, 0]", "[30 m, 0 m]", 5, "followed by \"m\""),
        ("[30, 0]", "(30, 0)", 5, "round brackets"),
        ("[30, 0]", "Point(30, 0)", 5, "round brackets"),
        ("[30, 0]", "[60/2, 0]", 5, "arithmetic"),
        ("[30, 0]", "[15 * 2, 0]", 5, "arithmetic"),
        ("[30, 0]", "[30; 0]", 5, "semicolon"),
        ("[30, 0]", "[30，0]", 5, "U+FF0C"),
        ("[30, 0]", "[\u{200B}30, 0]", 5, "U+200B"),
        ("[30, 0]", "[−30, 0]", 5, "plain minus"),
        ("\"width\": 5", "\"width\" = 5", 4, "equals sign"),
        ("\"width\": 5", "\"width\": None", 4, "double quotes"),
        ("\"width\": 5,", "\"width\": 5, # metres", 4, "start a comment with //"),
        ("\"width\": 5,", "\"width\": 5 # metres\n,", 4, "start a comment with //"),
        ("\"width\": 5,", "-- metres\n\"width\": 5,", 4, "start a comment with //"),
        ("{\n", "# Mine\n{\n", 1, "start a comment with //"),
        ("{\n", "```json\n{\n", 1, "Markdown"),
        ("{\n", "Here is your track:\n\n```\n{\n", 3, "Markdown"),
        ("\n}", "\n}\n```", 7, "Markdown"),
        ("[30, 0]", "[30, 1e9]", 5, "use -20000 to 20000 m"),
        ("[30, 30]", "{\"x\": 45, \"y\": 15, \"width\": 6}", 5, "says something else"),
        ("[30, 30]", "[45, 15], {\"x\": 45, \"y\": 15, \"width\": 6}", 5, "says something else"),
        ("\n}", "", 1, "saved whole"),
    ] {
        let problem = problem(edited(from, to));
        assert!(english(&problem).contains(expected), "{to}: {problem:?}");
        assert_eq!(problem.excerpt.unwrap().line, line, "{to}");
    }
}

fn reports(text: &str) -> Vec<String> {
    let problems = Track::from_bytes(text.as_bytes()).err().expect("it should be refused");
    problems.iter().map(|problem| english(problem_report(problem, "a"))).collect()
}

#[test]
fn one_run_reports_every_mistake_in_the_order_of_the_file() {
    let text = r#"{"version": 1, "nmae": "A", "width": 1,
"path": [[0, 0], [30, "0"], [15, 30000], {"x": 0}],
"islands": [{"kind": "shelve", "at": [9, 9], "radius": 1}],
"magnets": [{"at": [0, 0], "radius": true}, {"at": [0, 0], "radius": 2, "pull": 99}],
"Islands": []}"#;
    let expected = [
        "a:1:16: error: nmae: unknown key \"nmae\"; did you mean \"name\"?",
        "a:1:29: error: width: a width of 1 m is too narrow",
        "a:2:23: error: path[1][1]: found the text \"0\"",
        "a:2:29: error: path[2].y: 30000.0 is past",
        "a:2:42: error: path[3]: the key \"y\" is missing",
        "a:3:14: error: islands[0].kind: unknown name \"shelve\"; did you mean \"shelf\"?",
        "a:4:28: error: magnets[0].radius: found true",
        "a:4:73: error: magnets[1].pull: 99",
        "a:5:1: error: Islands: the key \"islands\" is given twice",
    ];
    let reports = reports(text);
    assert_eq!(reports.len(), expected.len(), "{reports:#?}");
    for (report, start) in reports.iter().zip(expected) {
        assert!(report.starts_with(start), "{report}");
    }
}

#[test]
fn a_typo_hides_no_broken_value_elsewhere_and_a_long_list_says_that_there_are_more() {
    let with = |keys: &str| {
        reports(&format!(
            r#"{{"version": 2, "name": "A", "width": 5, "path": [[0,0], [30,0], [15,30]], {keys}}}"#
        ))
    };
    let found = with(
        r#""zones": [{"floor": "wet", "at": [9,0], "radius": 1, "laps": [0]}], "movers": [{"kind": "car", "path": [[9,0]]}],
        "decor": [{"kind": "sign", "at": [9,9], "txet": "Hi"}], "doors": [{"opens": "timer", "from": [9,-3], "to": [9,3], "open": 3}]"#,
    );
    let expected = ["no lap 0", "a path of 1 point", r#"mean "text""#, r#"mean "open_for""#];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(found.iter().zip(expected).all(|(report, part)| report.contains(part)), "{found:#?}");

    let magnets = [r#"{"at": [0,0], "radius": 2, "pull": 99}"#; 30].join(", ");
    let found = with(&format!(r#""magnets": [{magnets}]"#));
    assert!(found.len() == 21 && found[20].contains("more mistakes than these 20"), "{found:#?}");
}

#[test]
fn flags_levels_and_laps_are_checked_by_their_types() {
    let text = LIVING
        .replace("\"loop\": true", "\"loop\": \"yes\"")
        .replace("\"level\": 0", "\"level\": 300")
        .replace("[2, -1]", "[2.0, -1.5]");
    let [level, flag, lap] = &reports(&text)[..] else { panic!("{:#?}", reports(&text)) };
    assert!(level.contains("props[0].level: found 300; write a small whole number"), "{level}");
    assert!(flag.contains("movers[1].loop: found the text \"yes\"; write true or false"), "{flag}");
    assert!(lap.contains("movers[3].laps[1]: found -1.5"), "{lap}");
}

#[test]
fn any_one_value_of_the_wrong_type_is_one_mistake() {
    for (at, _) in LIVING.match_indices(|c: char| c.is_ascii_digit()) {
        let is_number = |c: char| c.is_ascii_digit() || "-.".contains(c);
        let (before, after) = LIVING.split_at(at);
        let (before, after) =
            (before.trim_end_matches(is_number), after.trim_start_matches(is_number));
        let reports = reports(&format!("{before}true{after}"));
        assert_eq!(reports.len(), 1, "{reports:#?}");
    }
}

#[test]
fn one_mistake_is_not_reported_as_several() {
    for (from, to) in [
        ("\"width\": 5", "\"widht\": 5"),
        ("\"path\"", "\"paht\""),
        ("\"version\": 1", "\"version\": \"1\""),
        ("[30, 0]", "30"),
        ("\"width\": 5", r#""width": 5, "zones": [{"floor": "ice", "at": [0, 0], "raduis": 2}]"#),
        ("\"width\": 5", r#""width": 5, "medals": {"bronze": "slow", "gold": 50}"#),
        (
            "\"width\": 5",
            r#""width": 5, "ramps": [{"from": [0, 0], "too": [6, 0], "width": 2, "height": 1}]"#,
        ),
    ] {
        assert_eq!(reports(&edited(from, to)).len(), 1, "{to}");
    }
}

#[test]
fn a_mistake_that_is_repeated_without_end_is_cut_short() {
    let reports = reports(&edited("[30, 0],", &"\"a\",".repeat(100_000)));
    assert_eq!(reports.len(), 51);
    assert!(reports[50].contains("more mistakes than these 50"));
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let run = crate::replay::to_parcel(&recorded_lap());
    let save = with_lap("a", 1.0).to_text();
    let utf16 = Vec::from_iter(save.encode_utf16().flat_map(u16::to_le_bytes));
    let utf32 = Vec::from_iter(SMALLEST.chars().flat_map(|c| u32::from(c).to_le_bytes()));
    for (bytes, expected) in [
        (save.clone().into_bytes(), "saved progress"),
        (save[..60].into(), "saved progress"),
        (utf16, "saved progress"),
        (VERSION_1.into(), "saved progress"),
        (run.to_bytes().unwrap(), "a replay"),
        (run.to_link("https://example.org/").unwrap().into(), "a replay"),
        (b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR".to_vec(), "a picture"),
        (b"<?xml version=\"1.0\"?>\n<svg/>".to_vec(), "a picture"),
        (b"<!DOCTYPE html><html>".to_vec(), "a web page"),
        (b"{\\rtf1 \\{\"version\": 1\\}}".to_vec(), "plain text"),
        (b"PK\x03\x04\x14\0".to_vec(), "an archive"),
        ((0..=255).collect(), "a binary file"),
        (
            br#"{"name": "x", "version": 7, "main": "", "scripts": {}, "private": true}"#.to_vec(),
            "JSON, but not a track",
        ),
        (utf32, "save the file as UTF-8"),
    ] {
        let problem = problem(bytes);
        assert!(english(&problem).contains(expected), "{expected}: {problem:?}");
    }
}

#[test]
fn a_feature_that_makes_no_sense_is_refused() {
    const STRIP: &str = r#""from": [0, 0], "to": [3, 0], "width": 2"#;
    for (keys, expected) in [
        (
            r#""floor": "carpit""#.to_owned(),
            r#"floor: unknown name "carpit"; did you mean "carpet"?"#,
        ),
        (
            r#""theme": "carpark", "medals": {"gold": 60, "bronze": 50}"#.to_owned(),
            "medals.gold: gold (60 s) is slower than bronze",
        ),
        (
            r#""routes": [{"path": [[30, 0], [15, 15]]}]"#.to_owned(),
            "routes[0].path[1]: a route must begin and end on the main path",
        ),
        (
            r#""routes": [{"path": [[30, 30], [30, 0]]}]"#.to_owned(),
            "list its points in driving order",
        ),
        (r#""routes": [{"path": []}]"#.to_owned(), "a route needs at least 2"),
        (r#""areas": [{"at": [15, 15], "radius": 30}]"#.to_owned(), "nothing to race round"),
        (
            r#""islands": [{"kind": "till", "at": [15, 15], "radius": 99}]"#.to_owned(),
            "cover the whole floor",
        ),
        (
            r#""islands": [{"kind": "till", "polygon": [[0, 0], [1, 1], [2, 2]]}]"#.to_owned(),
            "lie on one line",
        ),
        (
            format!(r#""props": [{}]"#, r#"{"kind": "cans", "at": [9, 0]},"#.repeat(9)),
            "heaped past the limit of 8",
        ),
        (
            format!(r#""props": [{}]"#, r#"{"kind": "cans", "at": [9, 0]},"#.repeat(10_001)),
            "use 10000 at most",
        ),
        (
            format!(
                r#""zones": [{}]"#,
                r#"{"floor": "ice", "at": [9, 9], "radius": 5},"#.repeat(99)
            ),
            "tangled past the limit",
        ),
        (r#""floor": "boost""#.to_owned(), "cannot cover a whole track"),
        (
            r#""zones": [{"floor": "ice", "at": [0, 0]}]"#.to_owned(),
            "zones[0]: this needs exactly one shape",
        ),
        (format!(r#""zones": [{{"floor": "ice", "radius": 2, {STRIP}}}]"#), "exactly one shape"),
        (
            r#""zones": [{"floor": "boost", "at": [0, 0], "radius": 2}]"#.to_owned(),
            "needs a direction",
        ),
        (r#""zones": [{"floor": "ice", "polygon": [[0, 0], [1, 1]]}]"#.to_owned(), "use 3 to 200"),
        (
            r#""slopes": [{"from": [1, 1], "to": [1, 1], "width": 2}]"#.to_owned(),
            "slopes[0].to: \"from\" and \"to\" are the same",
        ),
        (
            format!(r#""ramps": [{{{STRIP}, "height": 1.5}}]"#),
            "use 0 to 1.2 m on a ramp of this length",
        ),
        (format!(r#""travelators": [{{{STRIP}, "speed": 99}}]"#), "use 0 to 10 m/s"),
        (r#""magnets": [{"at": [0, 0], "radius": -1}]"#.to_owned(), "magnets[0].radius"),
        (r#""props": [{"kind": "cone", "at": [0, 0], "heading": 90}]"#.to_owned(), "radians"),
        (
            r#""props": [{"kind": "piano", "at": [0, 0]}]"#.to_owned(),
            "use one of: cans, box, cone, cart, soda",
        ),
    ] {
        let problem = problem(edited("\"width\": 5,", &format!("\"width\": 5, {keys},")));
        assert!(english(&problem).contains(expected), "{keys}: {problem:?}");
    }
}

#[test]
fn files_that_hold_no_track_are_refused() {
    let path = |points: &str| samples::text_with(&format!(r#""width": 4, "path": [{points}]"#));
    for (bytes, expected) in [
        (Vec::new(), "empty"),
        (b" \n// nothing\n".to_vec(), "empty"),
        (b"[]".to_vec(), "an object"),
        (b"{\"name\": \"Caf\xE9\"}".to_vec(), "save the file as UTF-8"),
        (vec![b'['; 100_000], "limit of 512"),
        (vec![b' '; MAX_FILE_BYTES + 1], "limit of 8 MiB"),
        (path(&"[0,0],".repeat(260_000)).into(), "limit of 750000 commas"),
        (path("").into(), "too few points: 0"),
        (path("[0,0], [30,0], [30,0], [0,0]").into(), "too few points: 2"),
        (path("[0,0], [20,0], [40,0]").into(), "nothing to race round"),
        (path("[0,0], [0.01,0], [0,0.01]").into(), "points are in metres"),
        (path(&"[0,0], [19000,0], [0,19000],".repeat(9)).into(), "15 to 100000 m"),
        (path(&"[0,0], [30,0], [0,30],".repeat(99)).into(), "tangled"),
    ] {
        let problem = problem(bytes);
        assert!(english(&problem).contains(expected), "{expected}: {problem:?}");
    }
}

#[test]
fn a_large_track_is_within_the_limits() {
    let ring = |index: u32, radius: f32| {
        crate::math::direction(index as f32 * std::f32::consts::TAU / 20_000.0) * radius
    };
    let path: Vec<_> = (0..20_000).map(|index| ring(index, 3200.0).to_array()).collect();
    let props: Vec<_> = (0..5000)
        .map(|index| serde_json::json!({"kind": "cone", "at": ring(4 * index, 3201.0).to_array()}))
        .collect();
    let text =
        serde_json::json!({"version": 1, "name": "Ring", "width": 6, "path": path, "props": props});
    let track = samples::from_text(&text.to_string());
    assert!(track.course.length() > 20_000.0 && track.ground().outline.loops.len() == 2);
}

#[test]
fn an_authors_text_cannot_command_the_terminal() {
    let problem = problem(edited("\"name\"", "\"\\u001b[2J\x07\""));
    let report = english(problem_report(&problem, "a\x1b.json")) + &problem.excerpt.unwrap().text;
    assert!(!report.contains(char::is_control), "{report:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_number_is_rounded_to_64_bits_and_then_to_32(bits: u32, nudge in -1..=1_i64) {
        // Half-way between two 32-bit numbers is where another order of rounding would show.
        let half_way = (f64::from(f32::from_bits(bits)) + f64::from(f32::from_bits(bits ^ 1))) / 2.0;
        let number = f64::from_bits(half_way.to_bits().wrapping_add_signed(nudge));
        prop_assume!((number as f32).is_finite());
        let text = edited("[30, 0]", &format!("[{number:e}, 0]"));
        let read = Document::read(text.as_bytes()).unwrap().file.path[1].x;
        prop_assert_eq!(read.to_bits(), (number as f32 + 0.0).to_bits());
    }

    #[test]
    fn a_damaged_file_gives_a_raceable_track_or_a_reason(
        damage in proptest::collection::vec((0..SMALLEST.len(), proptest::sample::select(&b"0159-.e,[]{}\"/ \xFF\0"[..])), 1..4),
    ) {
        let mut bytes = SMALLEST.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match Track::from_bytes(&bytes) {
            Ok(track) => prop_assert_eq!(track.grid(1).len(), 1),
            Err(problems) => prop_assert!(problems[0].excerpt.is_some()),
        }
    }
}
