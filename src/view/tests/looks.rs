use std::sync::Arc;

use crate::math::vec2;
use crate::scene::Scene;
use crate::testkit::*;
use crate::track::looks::Department as Kind;
use crate::track::{Theme, Track};
use crate::view::theme_art::Department;
use crate::view::world::decor::DecorView;
use crate::view::world::districts::Districts;
use crate::view::world::light::Lighting;

pub fn box_with(keys: &str) -> Arc<Track> {
    samples::from_text(&format!(r#"{{"version": 2, "name": "Test", {}, {keys}}}"#, samples::BOX))
}

#[test]
fn every_department_has_art() {
    assert!(Kind::ALL.into_iter().all(|kind| Department::of(kind).is_some()));
}

#[test]
fn the_later_region_is_on_top() {
    let districts = Districts::of(&box_with(
        r#""regions": [{"theme": "warehouse", "at": [0, 0], "radius": 20},
        {"theme": "supermarket", "at": [0, 0], "radius": 5}, {"light": "dusk", "at": [10, 0], "radius": 2}]"#,
    ));
    let themes = [0.0, 10.0, 30.0].map(|x| districts.theme_at(vec2(x, 0.0)));
    assert!(themes == [Theme::Supermarket, Theme::Warehouse, Theme::Supermarket]);
    assert_eq!(districts.claims()[0].1.loops().len(), 2, "the warehouse is a ring");
}

#[test]
fn light_fades_at_its_edge_waits_for_its_lap_and_gives_way_to_day() {
    let track = box_with(
        r#""regions": [{"light": "night", "at": [0, 0], "radius": 20}, {"light": "day", "at": [0, 0], "radius": 2},
        {"light": "power-cut", "laps": [-1], "at": [50, 0], "radius": 9}]"#,
    );
    let (game, lighting) = (under_way(track.clone(), 1, 3), Lighting::of(&track));
    let tints = lighting.over(track.bounds, &Scene::of(&game, 0), 0.0);
    let [day, night, edge, beyond, cut] =
        [0.0, 15.0, 22.5, 26.0, 50.0].map(|x| tints.at(vec2(x, 0.0)).a);
    assert!(night > 0.5 && edge > 0.0 && edge < night);
    assert_eq!([day, beyond, cut], [0.0; 3]);
}

#[test]
fn a_tree_over_the_road_fades_for_a_cart_beneath_it() {
    let decor =
        DecorView::new(&box_with(r#""decor": [{"kind": "tree", "at": [20, 0], "scale": 4}]"#));
    let [under, clear] = [23.0, 30.0].map(|x| decor.items()[0].opacity_over(vec2(x, 0.0)));
    assert!(under < 0.3 && clear == 1.0);
}
