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
        let (_, text) =
            everything().find(|(stem, _)| earlier_layouts(stem).any(|it| it == old)).unwrap();
        assert_eq!(name(old_text), name(text));
    }
}
