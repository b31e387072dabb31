use crate::controls::nexus::sensor::SNAP_DISTANCE;
use crate::controls::nexus::*;
use crate::controls::{Phase, Pointer, PointerId};
use crate::math::{Vec2, vec2};

const REPORT: f32 = 1.01 / REPORTS_PER_SECOND;

fn point(phone: &mut NexusOne, id: PointerId, phase: Phase, x: f32, y: f32) {
    phone.point(Pointer { id, phase, position: vec2(x, y) });
}

/// A finger pinned at (600, 200), and the mouse's down at (200, 400).
fn two_fingers() -> NexusOne {
    let mut phone = NexusOne::new(SensorKind::Faulty);
    point(&mut phone, PointerId::RightButton, Phase::Down, 600.0, 200.0);
    point(&mut phone, PointerId::RightButton, Phase::Up, 600.0, 200.0);
    point(&mut phone, PointerId::Mouse, Phase::Down, 200.0, 400.0);
    phone.advance(0.1);
    assert_eq!(phone.reported, [vec2(200.0, 400.0), vec2(600.0, 200.0)]);
    phone
}

fn reported_after_moving_to(x: f32, y: f32) -> Vec<Vec2> {
    let mut phone = two_fingers();
    point(&mut phone, PointerId::Mouse, Phase::Moved, x, y);
    phone.advance(REPORT);
    assert_eq!(phone.fingers(), [vec2(600.0, 200.0), vec2(x, y)]);
    phone.reported
}

#[test]
fn fingers_that_cross_on_either_axis_swap_their_ys() {
    assert_eq!(reported_after_moving_to(200.0, 50.0), [vec2(200.0, 200.0), vec2(600.0, 50.0)]);
    assert_eq!(reported_after_moving_to(750.0, 400.0), [vec2(600.0, 400.0), vec2(750.0, 200.0)]);
}

#[test]
fn values_close_on_one_axis_snap_together() {
    let near = 200.0 + SNAP_DISTANCE - 2.0;
    let snapped = near.midpoint(200.0);
    assert_eq!(reported_after_moving_to(200.0, near), [vec2(200.0, snapped), vec2(600.0, snapped)]);
    assert_eq!(reported_after_moving_to(200.0, near + 4.0)[1], vec2(600.0, 200.0));
}

#[test]
fn the_axes_let_go_in_different_reports() {
    let mut phone = two_fingers();
    point(&mut phone, PointerId::RightButton, Phase::Down, 0.0, 0.0);
    assert_eq!(phone.fingers(), [vec2(200.0, 400.0)]);
    phone.advance(2.0 * REPORT);
    assert_eq!(phone.reported, [vec2(200.0, 400.0), vec2(200.0, 200.0)]);
    let touches = phone.advance(REPORT);
    assert_eq!(phone.reported, [vec2(200.0, 400.0)]);
    assert!(matches!(touches[..], [Pointer { id: PointerId::Finger(1), phase: Phase::Up, .. }]));
}

#[test]
fn one_finger_is_always_right_and_reported_eighty_times_a_second() {
    let (mut phone, mut random) = (NexusOne::new(SensorKind::Faulty), fastrand::Rng::with_seed(1));
    point(&mut phone, PointerId::Mouse, Phase::Down, 1.0, 1.0);
    phone.advance(REPORT);
    let mut reports = 0;
    for _ in 0..1000 {
        let position = vec2(random.f32(), random.f32()) * SCREEN;
        point(&mut phone, PointerId::Mouse, Phase::Moved, position.x, position.y);
        for touch in phone.advance(0.001) {
            assert_eq!(touch, Pointer { id: PointerId::Finger(1), phase: Phase::Moved, position });
            reports += 1;
        }
    }
    assert_eq!(reports, 80);
}

#[test]
fn hovering_and_the_bezel_touch_nothing_but_the_quickest_click_does() {
    let mut phone = NexusOne::new(SensorKind::Faulty);
    point(&mut phone, PointerId::Mouse, Phase::Down, -20.0, 100.0);
    point(&mut phone, PointerId::Mouse, Phase::Moved, 100.0, 100.0);
    assert_eq!(phone.advance(0.1), []);
    point(&mut phone, PointerId::Mouse, Phase::Down, 100.0, 100.0);
    point(&mut phone, PointerId::Mouse, Phase::Moved, 900.0, 100.0);
    point(&mut phone, PointerId::Mouse, Phase::Up, 900.0, 100.0);
    let touches = phone.advance(0.1).into_iter().map(|touch| (touch.phase, touch.position.x));
    assert_eq!(
        Vec::from_iter(touches),
        [(Phase::Down, 100.0), (Phase::Moved, 800.0), (Phase::Up, 800.0)]
    );
}

#[test]
fn the_right_button_drags_its_finger_into_place_and_leaves_it_there() {
    let mut phone = NexusOne::new(SensorKind::Ideal);
    point(&mut phone, PointerId::RightButton, Phase::Down, 600.0, 300.0);
    point(&mut phone, PointerId::Mouse, Phase::Moved, 600.0, 250.0);
    point(&mut phone, PointerId::RightButton, Phase::Up, 600.0, 250.0);
    point(&mut phone, PointerId::Mouse, Phase::Moved, 100.0, 100.0);
    assert_eq!(phone.fingers(), [vec2(600.0, 250.0)]);
}
