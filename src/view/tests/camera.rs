use crate::math::{Pose, Rect, Vec2, direction, vec2};
use crate::view::camera::*;

fn framing(size: Vec2, rotates: bool) -> Framing {
    Framing { size, clear: Rect::new(Vec2::ZERO, Vec2::ONE), rotates }
}

/// Each frame's shot and cart, over three seconds at a steady speed and yaw rate.
fn chase(speed: f32, yaw_rate: f32, framing: Framing, frames_per_second: u32) -> Vec<(Shot, Pose)> {
    let (mut cart, step) = (Pose::ORIGIN, 1.0 / frames_per_second as f32);
    let mut camera = Camera::on(cart, framing);
    let frame = |_| {
        cart = Pose::new(cart.point(vec2(speed * step, 0.0)), cart.heading() + yaw_rate * step);
        (camera.follow(cart, cart.forward * speed, framing, step), cart)
    };
    (0..3 * frames_per_second).map(frame).collect()
}

#[test]
fn it_looks_ahead_by_the_same_amount_at_any_frame_rate() {
    let leads = [30, 60, 240].map(|rate| {
        let (shot, cart) = chase(12.0, 0.0, framing(vec2(36.0, 20.0), false), rate).pop().unwrap();
        shot.centre.x - cart.position.x
    });
    assert!(leads.iter().all(|lead| (6.4..6.9).contains(lead)), "{leads:?}");
}

#[test]
fn a_boosting_cart_stays_well_inside_the_clear_part_of_a_narrow_screen() {
    let clear = Rect { min: vec2(0.0, 0.2), max: vec2(1.0, 0.55) };
    for rotates in [false, true] {
        for (shot, cart) in
            chase(20.0, 1.5, Framing { clear, ..framing(vec2(15.0, 32.0), rotates) }, 60)
        {
            assert!(clear.grown(-0.02).contains(shot.share(cart.position)), "{shot:?}");
        }
    }
}

#[test]
fn a_rotating_camera_keeps_the_carts_right_on_the_right_and_never_jumps() {
    for (speed, yaw_rate) in [(12.0, 2.0), (12.0, -2.0), (-3.0, 0.0)] {
        let frames = chase(speed, yaw_rate, framing(vec2(16.0, 28.0), true), 60);
        for pair in frames.windows(2) {
            let ((before, _), (shot, cart)) = (pair[0], pair[1]);
            assert!(cart.right().dot(direction(shot.turn)) > 0.8);
            assert!(direction(before.turn).angle_to(direction(shot.turn)).abs() < 0.035);
            assert!(shot.share(cart.position).distance(vec2(0.5, 0.69)) < 0.03);
        }
    }
}
