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
    for (_, document) in ever(&RETIRED) {
        let id = &document.ids().content;
        assert!(SHIPPED.contains(id), "add {id} to shipped-tracks.txt");
    }
}

#[test]
fn a_retired_track_is_known_beside_the_one_that_replaced_it() {
    let earlier = FILES[0].1.replace("[22, 0]", "[22, 1]");
    let names = ever(&[&earlier]).filter(|(_, known)| known.file.name == "Corner Shop").count();
    assert_eq!(names, 2);
}
