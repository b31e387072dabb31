use crate::track::Track;
use crate::view::world::bends::*;

#[test]
fn each_corner_of_an_l_is_found_once_just_before_it_turns() {
    let text = r#"{"version": 1, "name": "L", "width": 5, "corner_radius": 5,
        "path": [[0,0], [40,0], [40,30], [10,30], [10,60], [-30,60], [-30,0]]}"#;
    let bends = find(&Track::from_bytes(text.as_bytes()).unwrap().course);
    assert_eq!(Vec::from_iter(bends.iter().map(|bend| bend.side)), [1.0, 1.0, -1.0, 1.0, 1.0, 1.0]);
    assert!((28.0..35.0).contains(&bends[0].start), "{bends:?}");
}
