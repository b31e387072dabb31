use crate::track::Document;
use crate::track::builtin::*;

/// The id of every track that has ever been built in. Only add to it.
const SHIPPED: &str = include_str!("../../../tests/replays/shipped-tracks.txt");

#[test]
fn every_track_that_a_link_may_name_is_still_here() {
    for id in SHIPPED.lines() {
        assert!(
            with_id(id).is_some(),
            "links name {id}: put its file in tracks/retired/, and in RETIRED"
        );
    }
    for (_, text) in ever() {
        let document = Document::read(text.as_bytes()).unwrap();
        let id = &document.ids().content;
        assert!(SHIPPED.contains(id), "add {id} to shipped-tracks.txt");
    }
}

#[test]
fn a_retired_track_is_known_beside_the_one_that_replaced_it() {
    let name = |text: &str| Document::read(text.as_bytes()).unwrap().file.name;
    for (old, old_text) in RETIRED {
        let (_, text) = everything().find(|(stem, _)| successor(old) == Some(stem)).unwrap();
        let id = Document::read(old_text.as_bytes()).unwrap().ids().content.clone();
        assert_eq!((name(old_text), with_id(&id)), (name(text), Some(old_text)));
    }
}

#[test]
fn a_name_that_was_free_in_the_first_release_does_not_count_against_its_runs() {
    let is_lookalike = |name: &str, names| {
        let text = crate::testkit::samples::SMALLEST.replace("Corner Shop", name);
        let mut document = Document::read(text.as_bytes()).unwrap();
        document.file.name = name.to_owned();
        is_mimicked_by(&document, names).unwrap()
    };
    let names = ["Pretzel", "Roof Deck", "Runway", "Superstore"];
    assert_eq!(names.map(|it| is_lookalike(it, Names::OfFirstRelease)), [true, true, false, false]);
    assert_eq!(names.map(|it| is_lookalike(it, Names::All)), [true; 4]);
}

#[test]
fn a_theme_that_the_first_release_lacks_needs_version_2() {
    let is_valid = |theme: &str| {
        let keys = format!(r#"{}, "theme": "{theme}""#, crate::testkit::samples::BOX);
        crate::track::Track::from_bytes(crate::testkit::samples::text_with(&keys).as_bytes())
            .is_ok()
    };
    assert_eq!(["warehouse", "mall", "night-market"].map(is_valid), [true, false, false]);
}
