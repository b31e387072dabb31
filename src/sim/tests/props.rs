//! Things to hit.

use crate::math::*;
use crate::sim::*;
use crate::testkit::*;

fn props(list: &[(&str, f32, f32)]) -> String {
    let list: Vec<_> = list
        .iter()
        .map(|(kind, x, y)| format!(r#"{{"kind": "{kind}", "at": [{x}, {y}]}}"#))
        .collect();
    format!(r#""props": [{}]"#, list.join(","))
}

fn places(world: &World, thing: Thing) -> Vec<Vec2> {
    world
        .props
        .iter()
        .filter(|prop| prop.thing == thing)
        .map(|prop| prop.motion.pose.position)
        .collect()
}

/// Drives flat out into a prop, then stops. Returns the share of its speed that the cart kept.
fn ram(kind: &str) -> (World, f32) {
    let mut world = hall(&props(&[(kind, 6.0, 0.1)]), &[(Pose::ORIGIN, 12.0)], Tuning::STANDARD);
    let slowest =
        hold(&mut world, stick(1.0, 0.0), 1.0).iter().map(Motion::speed).fold(f32::MAX, f32::min);
    hold(&mut world, stick(0.0, 0.0), 12.0);
    (world, slowest / 12.0)
}

#[test]
fn a_pyramid_stands_until_hit_then_scatters_and_comes_to_rest() {
    let mut untouched =
        hall(&props(&[("cans", 6.0, 5.0)]), &[(Pose::ORIGIN, 12.0)], Tuning::STANDARD);
    let stacked = places(&untouched, Thing::Can);
    hold(&mut untouched, stick(1.0, 0.0), 2.0);
    assert_eq!((stacked.len(), &stacked), (10, &places(&untouched, Thing::Can)));

    let (world, kept) = ram("cans");
    assert_in(kept, 0.88..=0.99);
    assert!(crate::math::Rect::around(places(&world, Thing::Can)).size().min_element() > 3.0);
    assert!(world.props.iter().all(|prop| prop.motion.speed() == 0.0));
}

#[test]
fn a_box_breaks_when_hit_and_slides_when_nudged() {
    let (world, kept) = ram("box");
    assert_in(kept, 0.82..=0.96);
    assert_eq!((places(&world, Thing::Box).len(), places(&world, Thing::Scrap).len()), (0, 5));

    let mut world = hall(&props(&[("box", 1.5, 0.0)]), &[(Pose::ORIGIN, 1.0)], Tuning::STANDARD);
    hold(&mut world, stick(0.15, 0.0), 1.5);
    assert!(places(&world, Thing::Box)[0].x > 2.0);
}

#[test]
fn a_cone_is_brushed_aside_and_a_stray_cart_is_a_real_knock() {
    let ((cone, kept_by_cone), (stray, kept_by_cart)) = (ram("cone"), ram("cart"));
    assert_in(kept_by_cone, 0.9..=0.99);
    assert_in(kept_by_cart, 0.55..=0.8);
    assert!(places(&cone, Thing::Cone)[0].x > 8.0 && places(&stray, Thing::StrayCart)[0].x > 15.0);
}

#[test]
fn a_bottle_bursts_and_shoves_what_is_near_including_the_next_bottle() {
    let keys = props(&[
        ("soda", 3.0, 0.0),
        ("cone", 3.0, -2.0),
        ("soda", 5.0, -2.0),
        ("soda", 3.0, -15.0),
    ]);
    let bystanders = [(Pose::new(vec2(3.0, 2.0), 0.0), 0.0), (Pose::new(vec2(3.0, 6.0), 0.0), 0.0)];
    let mut world =
        hall(&keys, &[(Pose::ORIGIN, 8.0), bystanders[0], bystanders[1]], Tuning::STANDARD);
    let end = after(&mut world, stick(0.0, 0.0), 1.0);
    assert!(end.speed() < 2.0, "it is thrown back: {end:?}");
    assert_eq!(places(&world, Thing::Soda), [vec2(3.0, -15.0)]);
    assert!(places(&world, Thing::Cone)[0].distance(vec2(3.0, -2.0)) > 1.5);
    assert!(
        world.carts[1].motion.pose.position.y > 2.5
            && world.carts[2].motion.pose == bystanders[1].0
    );
}

#[test]
fn a_wall_shelters_from_a_blast() {
    let track = samples::with(&format!(
        r#""width": 2.5, "corner_radius": 0, "path": [[0,0], [40,0], [40,3], [-10,3], [-10,0]], {}"#,
        props(&[("soda", 3.0, 0.0), ("cone", 3.0, 2.2)])
    ));
    let mut world = world_on(track, &[Pose::ORIGIN], Tuning::STANDARD);
    hold(&mut world, stick(1.0, 0.0), 1.5);
    assert_eq!(
        (places(&world, Thing::Soda).len(), places(&world, Thing::Cone)),
        (0, vec![vec2(3.0, 2.2)])
    );
}

#[test]
fn an_aisle_full_of_debris_never_traps_a_cart_even_from_rest() {
    let kinds = ["cans", "box", "cone", "cans", "box", "cart"];
    let heap: Vec<_> = (0..18)
        .map(|i| (kinds[i % 6], 2.0 + 1.3 * i as f32, if i % 2 == 0 { 0.45 } else { -0.45 }))
        .collect();
    let track = samples::with(&format!(
        r#""width": 2.4, "corner_radius": 5, "path": [[0,0], [200,0], [200,20], [-20,20], [-20,0]], {}"#,
        props(&heap)
    ));
    let mut world = world_on(track, &[Pose::ORIGIN], Tuning::STANDARD);
    let path = hold(&mut world, stick(1.0, 0.0), 10.0);
    assert!(
        path[60..].iter().all(|motion| motion.speed() > 1.0)
            && path.last().unwrap().pose.position.x > 35.0
    );
}

#[test]
fn a_travelator_carries_props() {
    let keys = format!(
        r#""travelators": [{{"from": [0, 5], "to": [10, 5], "width": 2}}], {}"#,
        props(&[("box", 1.0, 5.0)])
    );
    let mut world = hall(&keys, &[(Pose::ORIGIN, 0.0)], Tuning::STANDARD);
    hold(&mut world, stick(0.0, 0.0), 5.0);
    assert_in(places(&world, Thing::Box)[0].x, 10.0..=11.5);
}

#[test]
fn props_at_rest_have_no_bodies_except_near_a_cart() {
    let stacks = Vec::from_iter((1..28).map(|stack| ("cans", 10.0 * stack as f32, 0.0)));
    let mut world = hall(&props(&stacks), &[(Pose::ORIGIN, 12.0)], Tuning::STANDARD);
    let mut most = 0;
    for _ in 0..22 {
        hold(&mut world, stick(1.0, 0.0), 1.0);
        most = most.max(world.props.bodies().count());
    }
    assert!((10..90).contains(&most), "{most} of 270");
    let cans = places(&world, Thing::Can);
    assert!(cans.len() == 270 && cans[..10].iter().any(|can| can.y.abs() > 1.5), "it hit them");
    let lying = Rect::around([cans[0]]).grown(0.1);
    assert!(world.props_near(lying).any(|prop| prop.motion.pose.position == cans[0]));

    // One that has been scattered and has lost its body can be hit again.
    world.rescue(0, Pose::new(cans[0] - vec2(12.0, 0.0), 0.0));
    hold(&mut world, stick(1.0, 0.0), 2.5);
    assert!(places(&world, Thing::Can)[0].distance(cans[0]) > 0.5);
}

#[test]
fn a_blast_reaches_props_that_no_cart_has_been_near() {
    let fuse = Vec::from_iter((0..12).map(|bottle| ("soda", 3.0, -1.5 * bottle as f32)));
    let mut world = hall(&props(&fuse), &[(Pose::ORIGIN, 8.0)], Tuning::STANDARD);
    hold(&mut world, stick(0.0, 0.0), 2.0);
    assert_eq!(places(&world, Thing::Soda), []);
}
