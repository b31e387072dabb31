use crate::testkit::samples::decorated;
use crate::track::{Document, TrackIds, builtin};

const PLAIN: &str =
    r#"{"version": 1, "name": "A", "width": 5, "path": [[0, 0], [30, 0], [15, 30]]}"#;
const RELEASED_ID: &str = "ad427c78bb23d589";

fn read(text: &str) -> Document {
    Document::read(text.as_bytes()).unwrap()
}

fn ids(text: &str) -> TrackIds {
    read(text).ids().clone()
}

fn with(keys: &str) -> String {
    PLAIN.replacen('{', &format!("{{{keys}, "), 1)
}

#[test]
fn only_what_is_raced_on_makes_another_track() {
    let resaved = "{\r\n // Mine\r\n \"width\": 5.0, \"name\": \"B\", \"path\": [[0,0],[3e1,-0],{\"y\":30,\"x\":15},], \"version\": 1}";
    assert_eq!([ids(PLAIN).all(), ids(resaved).all()], [[RELEASED_ID; 3]; 2]);
    for other in [
        PLAIN.replace("[15, 30]", "[15, 30.1]"),
        with(r#""theme": "car-park""#),
        with(r#""laps": 2"#),
    ] {
        assert!(!ids(&other).all().contains(&RELEASED_ID), "{other}");
    }
}

#[test]
fn spellings_that_read_alike_are_one_track() {
    for text in [
        PLAIN.replace("width", "Width").replace("name", "NAME"),
        PLAIN.replace("[30, 0]", r#"{"X": 30, "y": 0, "width": null}"#),
        with(r#""zones": [], "props": null, "cornerRadius": null"#),
    ] {
        let document = read(&text);
        assert_eq!(document.ids().content, RELEASED_ID, "{text}");
        assert_eq!(ids(&document.compact()), *document.ids());
        assert_eq!(ids(&document.file.to_text(Some(&document))).content, RELEASED_ID);
    }
    let [one, other] = [r#""theme": "CarPark""#, r#""theme": "car-park""#].map(with);
    assert_eq!(ids(&one).content, ids(&other).content);
}

#[test]
fn the_id_that_earlier_releases_gave_a_spelling_is_still_known() {
    assert_eq!(ids(&PLAIN.replace("width", "Width")).spelt, "57abe1936dfa4fdd");
}

#[test]
fn looks_leave_the_layout_as_it_is() {
    for looks in [r#""theme": "warehouse""#, r#""theme": "car-park", "floor": "tile""#] {
        assert_eq!(ids(&with(looks)).layout, RELEASED_ID, "{looks}");
    }
    let island = |kind: &str| {
        ids(&with(&format!(r#""islands": [{{"kind": "{kind}", "at": [9, 0], "radius": 1}}]"#)))
    };
    assert_eq!(island("pillar").layout, island("freezer").layout);
    assert_ne!(island("pillar").layout, island("barrier").layout);
}

#[test]
fn a_newer_version_with_regions_and_decor_keeps_every_id() {
    for text in builtin::RETIRED[..builtin::IN_FIRST_RELEASE]
        .iter()
        .map(|(_, text)| *text)
        .chain([&*PLAIN.replace("width", "Width")])
    {
        let document = read(&decorated(text));
        assert_eq!((document.file.decor.len(), document.ids()), (1, &ids(text)));
    }
}

#[test]
fn a_built_in_track_with_other_looks_is_no_forgery_and_no_id_stands_in_for_it() {
    let original = builtin::FILES[0].1;
    let restyled = read(&original.replacen('{', r#"{"theme": "warehouse","#, 1));
    assert_eq!(
        (builtin::is_mimicked_by(&restyled, builtin::Names::All), builtin::id_of(&restyled)),
        (Ok(false), None)
    );
    let respelt = read(&original.replace("width", "Width"));
    assert_eq!(builtin::id_of(&respelt).and_then(builtin::with_id), Some(original));
}
