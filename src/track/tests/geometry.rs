use proptest::prelude::*;

use crate::math::vec2;
use crate::testkit::*;
use crate::track::*;

fn distance_to_course(track: &Track, point: crate::math::Vec2) -> f32 {
    track.course.stations().iter().map(|s| s.position.distance(point)).fold(f32::MAX, f32::min)
}

#[test]
fn the_course_starts_at_the_first_point_and_passes_through_the_rest() {
    let track = samples::smallest();
    assert_eq!(track.course.at(0.0).position, vec2(0.0, 0.0));
    assert!(track.course.at(0.0).forward.x > 0.9);
    for point in [vec2(30.0, 0.0), vec2(45.0, 15.0), vec2(0.0, 30.0), vec2(-15.0, 15.0)] {
        assert!(distance_to_course(&track, point) < 0.26);
    }
    assert!((145.0..155.0).contains(&track.course.length()));
    assert_eq!(track.laps, 3);
}

#[test]
fn a_point_overrides_the_width() {
    let track = samples::smallest();
    let walls = &track.ground().walls;
    assert!((walls.clearance(vec2(0.0, 30.0)) - 2.5).abs() < 0.03);
    assert!((walls.clearance(vec2(45.0, 15.0)) - 3.5).abs() < 0.1);
    assert!(walls.clearance(vec2(15.0, 15.0)) < -10.0, "the infield is solid");
    assert!(walls.clearance(vec2(100.0, 0.0)) < -10.0, "and so is the outside");
}

#[test]
fn a_corner_radius_gives_true_straights_and_arcs() {
    let track = samples::long_oval(5.0);
    let expected = 2.0 * (220.0 + 40.0) - 8.0 * 15.0 + std::f64::consts::TAU * 15.0;
    assert!((track.course.length() - expected).abs() < 0.05);
    assert!((0..160).all(|metres| track.course.at(metres.into()).position.y == 0.0));
}

#[test]
fn very_uneven_points_do_not_make_the_curve_overshoot() {
    let track = samples::with(
        r#""width": 4, "path": [[0,0], [100,0], [100.3,0.1], [100.5,0.4], [100,40], [0,40]]"#,
    );
    let forwards: Vec<_> = track.course.stations().iter().map(|station| station.forward).collect();
    let total_turn: f32 =
        forwards.windows(2).map(|pair| crate::math::turn_between(pair[0], pair[1]).abs()).sum();
    assert!(total_turn < 1.3 * std::f32::consts::TAU, "a loop or a cusp would add a half turn");
}

#[test]
fn a_figure_of_eight_has_an_open_crossing() {
    let track = samples::figure_of_eight();
    assert_eq!(track.ground().outline.loops.len(), 3);
    assert!(!track.ground().walls.stand_between(vec2(-10.0, -10.0), vec2(10.0, 10.0)));
    assert!(!track.ground().walls.stand_between(vec2(10.0, -10.0), vec2(-10.0, 10.0)));
    assert!(track.ground().walls.stand_between(vec2(-10.0, -10.0), vec2(10.0, -10.0)));
}

#[test]
fn a_hairpin_tighter_than_the_track_does_not_fold() {
    let track = samples::merged_hairpin();
    assert_eq!(track.ground().outline.loops.len(), 2);
    assert!(track.ground().walls.clearance(vec2(78.0, 1.5)) > 2.5);
}

#[test]
fn every_file_in_the_tracks_folder_is_built_in() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tracks")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut stems: Vec<_> =
        paths.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    let mut built_in = builtin::FILES.map(|(stem, _)| stem);
    stems.sort();
    built_in.sort();
    assert_eq!(stems, built_in);
    assert!(samples::all_built_in().all(|track| track.grid(100).len() == 100));
}

#[test]
fn the_smallest_track_has_room_for_a_hundred_carts() {
    assert_eq!(samples::smallest().grid(100).len(), 100);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_floor_is_everywhere_as_wide_as_asked(text in samples::generated()) {
        let track = samples::from_text(&text);
        for station in track.course.stations() {
            prop_assert!(track.ground().walls.clearance(station.position) > station.half_width - 0.05);
        }
    }

    #[test]
    fn the_grid_is_behind_the_line_on_the_floor_and_never_overlaps(text in samples::generated()) {
        let track = samples::from_text(&text);
        let grid = track.grid(24);
        prop_assert_eq!(grid.len(), 24);
        for (index, slot) in grid.iter().enumerate() {
            prop_assert!(slot.distance < 0.0 && track.ground().walls.clearance(slot.pose.position) >= 0.85);
            prop_assert!(grid[..index].iter().all(|other| other.pose.position.distance(slot.pose.position) > 1.7));
        }
    }
}

#[test]
fn a_boost_on_a_bridge_is_not_on_the_road_beneath_however_near_the_ramp() {
    let track = samples::from_text(&samples::living_text(
        r#""width": 8, "corner_radius": 9, "path": [[0, 0], [51, 0], [51, -22], [32, -22],
            {"x": 32, "y": -5, "level": 1}, {"x": 32, "y": 5, "level": 1}, [32, 30], [-30, 30], [-30, 0]],
        "zones": [{"floor": "boost", "level": 1, "from": [32, -3.5], "to": [32, 2], "width": 3}]"#,
    ));
    let floors = [0, 1].map(|level| track.on(level).terrain.at(vec2(32.0, 0.0)).floor);
    assert_eq!(floors, [crate::track::Floor::Tile, crate::track::Floor::Boost]);
}

#[test]
fn no_stand_is_on_another_or_in_a_doorway() {
    for track in samples::all_built_in() {
        let spots =
            Vec::from_iter(track.shelving.stands.iter().map(|it| (it.level, it.pose.position)));
        for (index, &(level, at)) in spots.iter().enumerate() {
            let is_clear =
                |&(own, other): &(_, crate::math::Vec2)| own != level || other.distance(at) > 1.7;
            let posts =
                track.doors.iter().flat_map(|door| [door.from, door.to].map(|it| (level, it)));
            assert!(
                spots[..index].iter().copied().chain(posts).all(|it| is_clear(&it)),
                "{}",
                track.name
            );
        }
    }
}
