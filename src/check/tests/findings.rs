use proptest::prelude::*;

use crate::check::*;
use crate::math::vec2;
use crate::play::MatchOptions;
use crate::testkit::*;
use crate::track::builtin;
use crate::words::english;

const LOOP: &str = samples::BOX;

fn proven(text: &str) -> (Inspection, Option<f64>) {
    let mut inspection = Inspection::of(&Ok(text.into()));
    let lap = inspection.prove();
    (inspection, lap)
}

fn problems(keys: &str) -> Vec<Problem> {
    proven(&samples::text_with(keys)).0.problems
}

/// The one finding for `keys` added to the loop must say `expected`, within 2 m of `place`.
#[track_caller]
fn assert_finds(keys: &str, severity: Severity, expected: &str, place: (f32, f32)) {
    let found = problems(&format!("{LOOP}, {keys}"));
    let [problem] = &found[..] else { panic!("{found:#?}") };
    assert!(problem.severity == severity && english(problem).contains(expected), "{problem:?}");
    assert!(problem.at.unwrap().distance(vec2(place.0, place.1)) < 2.0, "{problem:?}");
}

#[test]
fn built_in_tracks_and_every_example_in_the_manual_pass_without_a_word() {
    let pages = [include_str!("../../../docs/tracks.md"), include_str!("../../../README.md")];
    let examples: Vec<&str> = pages
        .iter()
        .flat_map(|page| page.split("```json").skip(1))
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(examples.len() >= 4);
    for text in
        builtin::FILES.map(|(_, text)| text).into_iter().chain(examples).chain([samples::SMALLEST])
    {
        let (inspection, lap) = proven(text);
        assert!(inspection.problems.is_empty(), "{:#?}", inspection.problems);
        assert!((10.0..55.0).contains(&lap.unwrap()));
    }
}

#[test]
fn a_blocked_way_is_an_error_that_says_where() {
    let wall = r#""islands": [{"kind": "pillar", "at": [9,31], "radius": 0.5}, {"kind": "shelf", "from": [40,-2.5], "to": [40,2.5], "width": 1}]"#;
    assert_finds(wall, Severity::Error, "islands[1]: the way is blocked at [", (40.0, 0.0));
    assert_finds(wall, Severity::Error, " m into the lap, near path[1]; leave a gap", (40.0, 0.0));
    let thin = r#""islands": [{"kind": "shelf", "from": [40,-9], "to": [40,9], "width": 0.1}]"#;
    assert_finds(thin, Severity::Error, "blocked", (40.0, 0.0));
}

#[test]
fn a_pinched_way_is_a_warning_with_its_width() {
    let keys = r#""islands": [{"kind": "freezer", "from": [30,-3], "to": [30,1.6], "width": 2}]"#;
    assert_finds(keys, Severity::Warning, "pinched to 1.2 m", (30.0, 2.3));
}

#[test]
fn a_blocked_route_is_found_too() {
    let keys = r#""routes": [{"path": [[30,0], [30,30]], "width": 3}], "islands": [{"kind": "pillar", "at": [30,15], "radius": 1.2}]"#;
    assert_finds(keys, Severity::Error, "blocked", (30.0, 15.0));
}

#[test]
fn a_grid_slot_inside_something_is_named() {
    assert_finds(
        r#""props": [{"kind": "cone", "at": [-1.6,-1.2]}]"#,
        Severity::Warning,
        "props[0]: grid slot 1 is inside",
        (-1.6, -1.2),
    );
    let pillar = r#""islands": [{"kind": "pillar", "at": [-2.9,1.4], "radius": 0.3}]"#;
    assert_finds(pillar, Severity::Warning, "islands[0]: grid slot 2 is inside", (-2.9, 1.2));
}

#[test]
fn whatever_is_off_the_floor_is_named() {
    const STRIP: &str = r#""from": [18,15], "to": [22,15], "width": 2"#;
    for (keys, expected) in [
        (
            r#""props": [{"kind": "box", "at": [9,2]}, {"kind": "box", "at": [20,15]}]"#.to_owned(),
            "props[1]: this prop is off",
        ),
        (
            format!(
                r#""zones": [{{"floor": "wet", "at": [0,0], "radius": 500}}, {{"floor": "ice", {STRIP}}}]"#
            ),
            "zones[1]: this zone is off",
        ),
        (format!(r#""ramps": [{{{STRIP}}}]"#), "ramps[0]: this ramp is off"),
        (format!(r#""travelators": [{{{STRIP}}}]"#), "travelators[0]: this travelator is off"),
        (format!(r#""islands": [{{"kind": "till", {STRIP}}}]"#), "islands[0]: this island is off"),
        (format!(r#""areas": [{{{STRIP}}}]"#), "an area is cut off"),
    ] {
        assert_finds(&keys, Severity::Warning, expected, (20.0, 15.0));
    }
}

#[test]
fn merged_stretches_are_a_warning_with_the_saving_and_a_crossing_is_not() {
    let track = samples::merged_hairpin();
    let [fault] = &design::faults(&track)[..] else { panic!("one finding") };
    assert_eq!(fault.severity, Severity::Warning);
    // From x = 31 round the hairpin at x = 80 and back, less the 3 m across.
    let message = english(&fault.clone().into_problem(None));
    let saved: f32 =
        message.split("saves ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((94.0..104.0).contains(&saved), "{message}");
    assert!(
        track.merges[0].divider.iter().filter(|point| (point.y - 1.5).abs() < 0.01).count() > 35
    );
    assert!(design::faults(&samples::figure_of_eight()).is_empty());

    let over_the_line = r#""width": 5, "corner_radius": 1.5, "path": [[50,0], [80,0], [80,3], [30,3], [30,30], [0,30], [0,0]]"#;
    assert_eq!(samples::with(over_the_line).merges.len(), 1);
}

#[test]
fn an_area_that_joins_two_stretches_is_a_shortcut_and_one_that_fills_a_bend_is_not() {
    assert_finds(
        r#""areas": [{"from": [20,0], "to": [20,30], "width": 5}]"#,
        Severity::Warning,
        "areas[0]: an area joins two stretches into a shortcut that saves 7",
        (20.0, 15.0),
    );
    assert!(
        problems(&format!(
            r#"{LOOP}, "areas": [{{"polygon": [[20,0], [60,0], [60,30], [20,30]]}}]"#
        ))
        .is_empty()
    );
}

#[test]
fn a_ramp_that_lands_in_a_wall_is_found() {
    assert_finds(
        r#""ramps": [{"from": [54,-1], "to": [57,-1], "width": 1}]"#,
        Severity::Warning,
        "ramps[0]: this ramp lands in a wall",
        (59.5, -1.0),
    );
}

#[test]
fn props_do_not_hide_a_bad_landing() {
    let keys = r#""ramps": [{"from": [54,-1], "to": [57,-1], "width": 1}], "props": [{"kind": "soda", "at": [55,-1]}]"#;
    assert_finds(keys, Severity::Warning, "lands in a wall", (59.5, -1.0));
}

#[test]
fn a_ramp_or_boost_written_backwards_and_a_one_lap_medal_are_found() {
    const BACKWARDS: &str = r#""from": [33,0], "to": [30,0], "width": 2"#;
    assert_finds(
        &format!(r#""ramps": [{{{BACKWARDS}}}]"#),
        Severity::Warning,
        "this ramp faces against",
        (31.5, 0.0),
    );
    assert_finds(
        &format!(r#""zones": [{{"floor": "boost", {BACKWARDS}}}]"#),
        Severity::Warning,
        "zones[0]: this boost faces",
        (31.5, 0.0),
    );
    assert!(
        english(&problems(&format!(r#"{LOOP}, "medals": {{"gold": 19}}"#))[0])
            .contains("for all 3 laps")
    );
}

#[test]
fn a_track_that_no_bot_can_finish_is_an_error() {
    let treadmill = r#""zones": [{"floor": "spill", "from": [20,0], "to": [50,0], "width": 8}],
        "slopes": [{"from": [50,0], "to": [20,0], "width": 8, "pull": 8}, {"from": [50,0], "to": [20,0], "width": 8, "pull": 8}]"#;
    let (inspection, lap) = proven(&samples::text_with(&format!("{LOOP}, {treadmill}")));
    assert!(lap.is_none() && inspection.raceable().is_none());
    assert!(
        english(&inspection.problems[0]).contains("could not finish")
            && (15.0..30.0).contains(&inspection.problems[0].at.unwrap().x)
    );
}

#[test]
fn a_climb_that_only_the_weakest_cart_cannot_make_is_a_warning_and_a_steep_one_is_not() {
    let climb = r#""slopes": [{"from": [0, 30], "to": [45, 30], "width": 8, "pull": 8}]"#;
    assert_eq!(problems(&format!("{LOOP}, {}", climb.replace("45", "15"))), []);
    let wet = r#""zones": [{"floor": "wet", "from": [0, 30], "to": [45, 30], "width": 8}]"#;
    let found = problems(&format!("{LOOP}, {climb}, {wet}"));
    let is_weak = |problem: &Problem| {
        problem.severity == Severity::Warning
            && english(problem).contains("weakest cart, the nested")
    };
    assert!(!found.is_empty() && found.iter().all(is_weak), "{found:#?}");
}

#[test]
fn eight_bots_get_round_islands_in_the_road() {
    let islands = r#""areas": [{"from": [-10,30], "to": [40,30], "width": 16}], "islands": [
        {"kind": "pillar", "at": [12,0], "radius": 0.8},
        {"kind": "shelf", "from": [24,-3], "to": [24,0.5], "width": 1.8}, {"kind": "shelf", "from": [34,3], "to": [34,-0.5], "width": 1.8},
        {"kind": "freezer", "from": [30,30], "to": [5,30], "width": 7}]"#;
    let report =
        played_by_bots(samples::with(&format!("{LOOP}, {islands}")), &MatchOptions::default())
            .report();
    assert!(report.carts.iter().all(|cart| cart.finished && cart.rescues == 0), "{report:#?}");
}

/// Keys of every kind, placed at random in and around the loop, with sizes out to the limits.
fn furniture() -> impl Strategy<Value = String> {
    let point = || (-40..70, -10..40).prop_map(|(x, y)| format!("[{x},{y}]"));
    let size = || prop_oneof![8 => 0.1f32..6.0, 1 => Just(0.1f32), 1 => Just(1000.0f32)];
    let strip = move || {
        (point(), point(), size()).prop_map(|(from, to, width)| {
            format!(r#""from": {from}, "to": {to}, "width": {width}"#)
        })
    };
    let disc = move || {
        (point(), size()).prop_map(|(at, radius)| format!(r#""at": {at}, "radius": {radius}"#))
    };
    let points = move || {
        proptest::collection::vec(point(), 2..7)
            .prop_map(|points| format!("[{}]", points.join(",")))
    };
    let shape = move || {
        prop_oneof![
            strip(),
            disc(),
            points().prop_map(|corners| format!(r#""polygon": {corners}"#))
        ]
    };
    let list = |key: &'static str, fields: &'static str, item: BoxedStrategy<String>| {
        let items = prop_oneof![Just(Vec::new()), proptest::collection::vec(item, 1..3)];
        items.prop_map(move |items| {
            format!(
                r#""{key}": [{}]"#,
                Vec::from_iter(items.iter().map(|item| format!("{{{fields}{item}}}"))).join(",")
            )
        })
    };
    let route = (0..50, point(), -20..50)
        .prop_map(|(from, via, to)| format!(r#""path": [[{from},0], {via}, [{to},30]]"#));
    let lists = vec![
        list("areas", "", shape().boxed()),
        list("islands", r#""kind": "shelf", "#, shape().boxed()),
        list("zones", r#""floor": "ice", "#, shape().boxed()),
        list("routes", "", route.boxed()),
        list("ramps", "", strip().boxed()),
        list("magnets", "", disc().boxed()),
        list("props", r#""kind": "soda", "at": "#, point().boxed()),
    ];
    lists.prop_map(|lists| lists.join(", "))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_furnished_track_is_lapped_or_has_an_error_that_says_why(keys in furniture()) {
        let (inspection, lap) = proven(&samples::text_with(&format!("{LOOP}, {keys}")));
        prop_assert_eq!(lap.is_some(), inspection.problems.iter().all(|problem| problem.severity == Severity::Warning));
        prop_assert!(inspection.problems.iter().all(|problem| problem.excerpt.is_some() && english(problem).contains("; ")));
        prop_assert!(!crate::map::svg(&inspection).unwrap().contains("NaN"));
    }
}

#[test]
fn the_shops_pass_and_a_shelf_or_a_till_that_is_of_no_use_is_found() {
    builtin::SHOPS
        .iter()
        .for_each(|(stem, text)| assert_eq!(proven(text).0.problems, [], "{stem}"));
    assert_finds(
        r#""shelves": [{"at": [10, 15]}]"#,
        Severity::Warning,
        "reach this shelf",
        (10.0, 15.0),
    );
    assert_finds(
        r#""tills": [{"at": [10, 0]}]"#,
        Severity::Warning,
        "only a shop has tills",
        (10.0, 0.0),
    );
    assert_finds(
        r#""list": 6, "shelves": [{"at": [10, 15]}]"#,
        Severity::Warning,
        "longer than the 1",
        (0.0, 0.0),
    );
    for (key, expected) in [("shelves", "no shelf that a cart"), ("tills", "no till that a cart")] {
        let found = problems(&format!(r#"{LOOP}, "list": 6, "{key}": [{{"at": [200, 0]}}]"#));
        assert!(
            found[0].severity == Severity::Error && english(&found[0]).contains(expected),
            "{found:#?}"
        );
    }
}
