use crate::math::vec2;
use crate::scene::Scene;
use crate::testkit::*;
use crate::track::looks::Department as Kind;
use crate::track::{Theme, builtin};
use crate::view::themes::{Place, art_of, department_of};
use crate::view::world::decor::{self, DecorView};
use crate::view::world::districts::Districts;
use crate::view::world::light::Lighting;

#[test]
fn every_department_has_art() {
    assert!(Kind::ALL.into_iter().all(|kind| department_of(kind).is_some()));
}

#[test]
fn the_later_region_is_on_top() {
    let districts = Districts::of(&samples::living_box(
        r#""regions": [{"theme": "warehouse", "at": [0, 0], "radius": 20},
        {"theme": "supermarket", "at": [0, 0], "radius": 5}, {"light": "dusk", "at": [10, 0], "radius": 2}]"#,
    ));
    let themes = [0.0, 10.0, 30.0].map(|x| districts.at(vec2(x, 0.0)).theme);
    assert!(themes == [Theme::Supermarket, Theme::Warehouse, Theme::Supermarket]);
    assert_eq!(districts.claims()[0].1.loops().len(), 2, "the warehouse is a ring");
}

#[test]
fn light_fades_at_its_edge_waits_for_its_lap_and_gives_way_to_day() {
    let track = samples::living_box(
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
    let decor = DecorView::new(&samples::living_box(
        r#""decor": [{"kind": "tree", "at": [20, 0], "scale": 4}]"#,
    ));
    let [under, clear] = [23.0, 30.0].map(|x| decor.items()[0].covers(vec2(x, 0.0)));
    assert!(under == 1.0 && clear == 0.0);
}

#[test]
fn a_department_brings_its_theme_its_wall_and_its_ground() {
    let track =
        samples::living_box(r#""regions": [{"department": "harbour", "at": [0, 0], "radius": 9}]"#);
    let [harbour, shop] = [0.0, 30.0].map(|x| Districts::of(&track).at(vec2(x, 0.0)));
    assert!(harbour.theme == Theme::NightMarket && harbour.is_water() && !shop.is_water());
    assert!(harbour.wall().place != art_of(harbour.theme).wall.place);
    assert!(harbour.ground() != art_of(harbour.theme).ground);
}

#[test]
fn each_theme_has_its_own_floors_and_walls_and_deals_no_special_department() {
    let places = Theme::ALL.map(|theme| Place { theme, department: None });
    for (index, place) in places.iter().enumerate() {
        assert!((0..20).all(|roll| !place.furnisher(roll).is_special));
        for other in &places[..index] {
            assert!(other.ground() != place.ground() && other.wall().place != place.wall().place);
        }
    }
}

#[test]
fn a_night_market_is_dark_but_where_a_region_says_otherwise() {
    let track = samples::living_box(
        r#""theme": "night-market", "regions": [{"light": "day", "at": [0, 0], "radius": 9}]"#,
    );
    let (game, lighting) = (under_way(track.clone(), 1, 3), Lighting::of(&track));
    let tints = lighting.over(track.bounds, &Scene::of(&game, 0), 0.0);
    assert!(tints.at(vec2(0.0, 0.0)).a == 0.0 && tints.at(vec2(40.0, 0.0)).a > 0.5);
}

#[test]
fn every_race_track_and_arena_has_a_landmark_that_no_other_has() {
    let mut seen = Vec::new();
    for (stem, text) in builtin::FILES.into_iter().chain(builtin::ARENAS) {
        let decor = DecorView::new(&samples::from_text(text));
        let kind = decor.landmark().expect(stem).kind;
        assert!(!seen.contains(&kind) && !decor::tiers(kind).0.is_empty(), "{stem}: {kind:?}");
        seen.push(kind);
    }
}
