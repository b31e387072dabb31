use crate::math::{Rect, Vec2, distance_to_segment, vec2};
use crate::testkit::samples;
use crate::view::camera::Shot;
use crate::view::flyover;
use crate::view::world::lean::Lean;
use crate::view::world::walls::joints;

const SHOT: Shot = Shot { centre: vec2(10.0, 0.0), size: vec2(32.0, 18.0), turn: 0.0 };

#[test]
fn a_shelf_leans_away_from_the_middle_and_shows_only_the_side_that_faces_it() {
    let lean = Lean::of(SHOT);
    assert_eq!(lean.raised(SHOT.centre, 2.0), SHOT.centre);
    assert!((26.8..27.6).contains(&lean.raised(vec2(26.0, 0.0), 2.0).x));
    let [a, b, c, d] = Rect::centred(vec2(20.0, 0.0), Vec2::splat(2.0)).corners();
    let sides = [[a, b], [b, c], [c, d], [d, a]];
    assert_eq!(sides.map(|side| lean.shows(side)), [false, false, false, true]);
    assert!(Lean::NONE.raised(a, 2.0) == a && !sides.iter().any(|&side| Lean::NONE.shows(side)));
}

#[test]
fn a_walls_sections_are_short_and_follow_every_bend_and_corner() {
    for track in [samples::twisty(), samples::figure_of_eight()] {
        for line in &track.ground().outline.loops {
            let joints = joints(line);
            assert!(joints.windows(2).all(|ends| ends[0].distance(ends[1]) < 1.21));
            for &point in line {
                let gaps = joints.windows(2).map(|it| distance_to_segment(point, it[0], it[1]));
                assert!(gaps.fold(f32::MAX, f32::min) < 0.07, "{point}");
            }
        }
    }
}

#[test]
fn the_flyover_opens_on_the_landmark_never_jumps_and_lands_on_the_grid() {
    let (track, grid) = (samples::living_box(r#""laps": 3"#), Shot { turn: 6.0, ..SHOT });
    for landmark in [Some(vec2(50.0, 40.0)), Some(vec2(12.0, 8.0)), Some(vec2(9000.0, 0.0)), None] {
        let shot = |frame: u8| flyover::shot(&track, landmark, grid, f32::from(frame) / 200.0);
        let (first, last) = (shot(0), shot(200));
        assert!(first.centre.distance(grid.centre) > 22.0 && first.turn == 0.0);
        assert!(last.share(Vec2::ZERO).distance(grid.share(Vec2::ZERO)) < 1e-4);
        assert!(
            (0..200)
                .all(|it| shot(it).centre.distance(shot(it + 1).centre) < 0.05 * shot(it).size.x)
        );
    }
    let landmark = vec2(50.0, 40.0);
    assert!(flyover::shot(&track, Some(landmark), grid, 0.0).centre.distance(landmark) < 0.01);
}
