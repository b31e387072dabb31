use crate::math::{Rect, Vec2, vec2};
use crate::view::rules::badges::{APART, place};

#[test]
fn seven_badges_that_want_the_spot_under_the_map_all_find_their_own() {
    let (room, map) = (
        Rect::new(Vec2::splat(24.0), vec2(430.0, 490.0)),
        Rect::new(vec2(8.0, 430.0), vec2(132.0, 96.0)),
    );
    let (wanted, mut placed) = (vec2(24.0, 500.0), Vec::<Vec2>::new());
    for _ in 0..7 {
        let spot = place(wanted, room, &[map], &placed);
        assert!(room.grown(1.0).contains(spot) && !map.grown(12.0).contains(spot), "{spot}");
        assert!(
            placed.iter().all(|other| other.distance(spot) >= APART)
                && spot.distance(wanted) < 180.0
        );
        placed.push(spot);
    }
}
