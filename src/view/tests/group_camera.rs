use crate::controls::Controller;
use crate::math::{Rect, Vec2, vec2};
use crate::play::{MatchOptions, Runner, Source};
use crate::rules::RulesKind;
use crate::scene::Scene;
use crate::sim::{Model, TICK};
use crate::testkit::{samples, ticks};
use crate::view::camera::Framing;
use crate::view::group_camera::GroupCamera;

#[test]
fn the_shared_camera_keeps_everyone_clear_of_the_plates_and_zooms_to_do_it() {
    let clear = Rect { min: vec2(0.16, 0.02), max: vec2(0.84, 0.98) };
    let framing = Framing { size: vec2(32.0, 18.0), clear, rotates: false };
    for (stem, rules) in
        [("food-court", None), ("superstore", None), ("pretzel", Some(RulesKind::Knockout))]
    {
        let options = MatchOptions { carts: 5, rules, ..MatchOptions::default() };
        let spec =
            options.for_players(&samples::built_in(stem), &[Model::Classic; 5], Source::Local);
        let (mut runner, mut camera, mut widths) =
            (Runner::new(spec.unwrap()).unwrap(), None, Vec::<Vec2>::new());
        for _ in 0..ticks(25.0) {
            runner.tick(&[]);
            let scene =
                Scene { controllers: &[Controller::Slider; 5], ..Scene::of(&runner.game, 0) };
            let shot = camera
                .get_or_insert_with(|| GroupCamera::on(&scene, framing))
                .follow(&scene, framing, TICK);
            let is_lit = |cart: &usize| {
                scene.knockout().is_none_or(|it| it.ring.holds(scene.pose(*cart).position))
            };
            for cart in (0..5).filter(is_lit) {
                assert!(
                    clear.grown(0.001).contains(shot.share(scene.pose(cart).position)),
                    "{stem}"
                );
            }
            widths.push(shot.size);
        }
        let range = Rect::around(widths);
        assert!(range.max.x > 1.2 * range.min.x, "{stem}: {range:?}");
    }
}
