use crate::check::Inspection;
use crate::testkit::{living, samples};

fn plan(text: &str) -> String {
    super::svg(&Inspection::of(&Ok(text.as_bytes().to_vec()))).unwrap()
}

fn box_with(keys: &str) -> String {
    plan(&samples::living_text(&format!("{}, {keys}", samples::BOX)))
}

#[test]
fn every_kind_of_feature_is_named() {
    let svg = plan(living::LIVING);
    let names = [
        "level 1 to 0",
        "door (near)",
        "s shut)",
        "forklift",
        "car, laps [",
        "pit",
        "barrier",
        "boost, level 1",
        "power-cut",
        "fountain",
    ];
    names.iter().for_each(|name| assert!(svg.contains(name), "{name}"));
    let svg = plan(living::SPRINT);
    [">start<", ">finish<", ">level -1<"]
        .iter()
        .for_each(|name| assert!(svg.contains(name), "{name}"));
}

#[test]
fn a_signs_words_stay_text() {
    let svg =
        box_with(r#""decor": [{"kind": "sign", "at": [10, 15], "text": "</text><a>&\u202e"}]"#);
    assert!(svg.contains("&lt;/text&gt;&lt;a&gt;&amp;") && !svg.contains('\u{202e}'));
    assert!(super::png(&svg).is_ok());
}

#[test]
fn overlapping_slopes_are_filled_in_one_pass() {
    let slope =
        |index: u32| format!(r#"{{"from": [-30, {}], "to": [60, 15], "width": 60}}"#, index % 30);
    let svg =
        box_with(&format!(r#""slopes": [{}]"#, Vec::from_iter((0..2000).map(slope)).join(",")));
    assert_eq!(svg.matches("fill-opacity=\"0.55\"").count(), 1);
}
