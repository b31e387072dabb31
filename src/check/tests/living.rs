//! What the checker finds in doors, movers, pits and levels, and the traps that it finds at rest.

use crate::check::Inspection;
use crate::testkit::*;
use crate::track::Severity::{self, Error, Warning};
use crate::words::english;

fn findings(text: &str) -> Vec<(Severity, String)> {
    let mut inspection = Inspection::of(&Ok(text.into()));
    inspection.prove();
    inspection.problems.iter().map(|problem| (problem.severity, english(problem))).collect()
}

/// The track must have exactly one finding.
#[track_caller]
fn assert_finds_in(keys: &str, severity: Severity, expected: &str) {
    let found = findings(&samples::living_text(keys));
    assert!(
        matches!(&found[..], [(own, message)] if *own == severity && message.contains(expected)),
        "{found:#?}"
    );
}

#[track_caller]
fn assert_finds(keys: &str, severity: Severity, expected: &str) {
    assert_finds_in(&format!("{}, {keys}", samples::BOX), severity, expected);
}

const ROUTE: &str = r#""routes": [{"path": [[25,0], [25,30]], "width": 3}]"#;

#[test]
fn the_examples_pass_without_a_word() {
    assert_eq!([findings(living::LIVING), findings(living::SPRINT)].concat(), []);
}

#[test]
fn a_door_that_never_opens_or_bars_a_lap_is_found() {
    let door = |laps: &str| {
        format!(r#""doors": [{{"opens": "lap", "laps": {laps}, "from": [40,-3], "to": [40,3]}}]"#)
    };
    assert_finds(&door("[4]"), Error, "doors[0]: this door never opens");
    assert_finds(&format!("{ROUTE}, {}", door("[4]")), Warning, "this door never opens");
    assert_finds(&door("[1, -1]"), Error, "shut on lap 2, with no way round");
    assert_eq!(
        findings(&samples::living_text(&format!("{}, {ROUTE}, {}", samples::BOX, door("[1]")))),
        []
    );
    assert_finds(
        r#""doors": [{"opens": "near", "from": [40,-3], "to": [40,1]}]"#,
        Warning,
        "drive round this door",
    );
    assert_finds(
        r#""doors": [{"opens": "near", "from": [20,12], "to": [20,16]}]"#,
        Warning,
        "this door is off the floor",
    );
    assert_finds(
        r#""zones": [{"floor": "wet", "laps": [5], "at": [20,0], "radius": 2}]"#,
        Warning,
        "zones[0].laps: this is on none of the race's laps",
    );
}

#[track_caller]
fn assert_passes(keys: &str) {
    assert_eq!(findings(&samples::living_text(keys)), []);
}

/// A wide road, parted into two lanes from x = 30 to 45.
const LANES: &str = r#""width": 10, "corner_radius": 7, "path": [[0,0], [80,0], [80,40], [-30,40], [-30,0]],
    "islands": [{"kind": "shelf", "from": [30,0], "to": [45,0], "width": 1.5}]"#;

#[test]
fn a_door_across_one_of_two_lanes_leaves_a_way_round() {
    let door = |side: f32, laps: &str| {
        format!(
            r#"{{"opens": "lap", "laps": {laps}, "from": [37,{}], "to": [37,{}]}}"#,
            0.7 * side,
            5.0 * side
        )
    };
    for side in [-1.0, 1.0] {
        assert_passes(&format!(r#"{LANES}, "doors": [{}]"#, door(side, "[-1]")));
    }
    let both =
        |laps: &str| format!(r#"{LANES}, "doors": [{}, {}]"#, door(-1.0, "[2]"), door(1.0, laps));
    assert_finds_in(&both("[1, 3]"), Warning, "bots will wait at this door");
    assert_finds_in(&both("[1, 2]"), Error, "shut on lap 3, with no way round");
}

#[test]
fn what_is_past_the_finish_of_a_sprint_bars_nothing() {
    let sprint = r#""width": 6, "open": true, "path": [[0,0], [100,0]]"#;
    assert_passes(&format!(
        r#"{sprint}, "islands": [{{"kind": "shelf", "from": [112,-4], "to": [112,4], "width": 1}}]"#
    ));
    assert_passes(&format!(
        r#"{sprint}, "pits": [{{"from": [110,0], "to": [114,0], "width": 8}}]"#
    ));
}

#[test]
fn a_fault_on_a_bridge_does_not_hide_one_under_it() {
    let pillars = r#""islands": [{"kind": "pillar", "at": [30,0], "radius": 3.5, "level": 0},
        {"kind": "pillar", "at": [30,0], "radius": 3.5, "level": -1}], "movers""#;
    let found = findings(&living::SPRINT.replace(r#""movers""#, pillars));
    let blocked = Vec::from_iter(found.iter().filter(|(_, message)| message.contains("blocked")));
    assert!(
        matches!(blocked[..], [(_, a), (_, b)] if a.contains(" 30 m into") != b.contains(" 30 m into")),
        "{found:#?}"
    );
}

#[test]
fn movers_that_seal_the_way_together_are_found_and_one_that_is_never_there_seals_nothing() {
    let car = |y: i32| format!(r#"{{"kind": "car", "path": [[30,{y}], [38,{y}]]}}"#);
    let abreast = [-2, 0, 2].map(car).join(", ");
    assert_finds(&format!(r#""movers": [{abreast}]"#), Error, "seals the way all the time");
    assert_finds(
        &format!(
            r#"{ROUTE}, "movers": [{{"kind": "car", "laps": [9], "path": [[25,8], [25,22]]}}]"#
        ),
        Warning,
        "none of the race's laps",
    );
}

#[test]
fn a_jump_that_fails_is_blamed_on_its_real_cause() {
    let pit = |end: u8| format!(r#""pits": [{{"from": [30,0], "to": [{end},0], "width": 8}}]"#);
    let ramp = r#""ramps": [{"from": [27,0], "to": [30,0], "width": 4}]"#;
    let backward = r#""ramps": [{"from": [30,0], "to": [27,0], "width": 4}]"#;
    let shelf = r#""islands": [{"kind": "shelf", "from": [32,-4], "to": [32,4], "width": 0.5}]"#;
    let door = r#""doors": [{"opens": "timer", "from": [25,-3], "to": [25,3], "open_for": 3, "shut_for": 3}]"#;
    let carpet = r#""zones": [{"floor": "carpet", "from": [5,0], "to": [27,0], "width": 7}]"#;
    for (keys, severity, expected) in [
        (format!("{ramp}, {}", pit(45)), Error, "ramps[0]: this jump cannot be cleared"),
        (format!("{backward}, {}", pit(33)), Error, "ramps[0]: this ramp faces against the lap"),
        (format!("{ramp}, {shelf}"), Error, r#"a ramp clears only a "barrier""#),
        (
            format!("{door}, {ramp}, {}", pit(34)),
            Warning,
            "doors[0]: a cart that waits at this door",
        ),
        (format!("{carpet}, {ramp}, {}", pit(34)), Warning, "cleared only at top speed"),
    ] {
        assert_finds(&keys, severity, expected);
    }
}

#[test]
fn a_trap_is_found_on_a_later_lap_and_in_an_arena() {
    let climb = r#""from": [40,0], "to": [30,0], "width": 7"#;
    assert_finds(
        &format!(
            r#""slopes": [{{{climb}, "pull": 8}}], "zones": [{{{climb}, "floor": "ice", "laps": [2]}}]"#
        ),
        Warning,
        "slopes[0]: a cart that stops on this icy slope",
    );
    let bank = r#""from": [50,15], "to": [64,15], "width": 10"#;
    let keys = format!(
        r#"{}, "bout": 30, "slopes": [{{{bank}, "pull": 8}}], "zones": [{{{bank}, "floor": "ice"}}]"#,
        samples::BOX
    );
    let problems = Inspection::of(&Ok(samples::living_text(&keys).into())).problems;
    assert!(
        matches!(&problems[..], [only] if english(only).contains("icy slope")),
        "{problems:#?}"
    );
}

#[test]
fn a_spiral_is_told_once_to_stagger_its_climbs_and_then_passes() {
    let spiral = |sooner: usize| {
        let turns = (0..3).map(|level| {
            let (foot, top) = (25 + sooner * level, 15 + sooner * level);
            let points = [
                (60, 0, level),
                (60, 70, level),
                (0, 70, level),
                (0, foot, level),
                (0, top, level + 1),
                (0, 0, level + 1),
            ];
            points
                .map(|(x, y, level)| format!(r#"{{"x": {x}, "y": {y}, "level": {level}}}"#))
                .join(", ")
        });
        let path = Vec::from_iter(turns).join(", ");
        format!(
            r#""width": 6, "corner_radius": 6, "open": true, "path": [[30,0], {path}, {{"x": 20, "y": 0, "level": 3}}]"#
        )
    };
    assert_finds_in(&spiral(0), Error, "path[5]: the road has no room to change level");
    assert_passes(&spiral(15));
}

#[test]
fn a_mover_that_seals_the_way_or_hits_the_grid_is_found() {
    assert_finds(
        &format!(r#"{ROUTE}, "movers": [{{"kind": "car", "path": [[25,8], [25,22]]}}]"#),
        Warning,
        "movers[0]: this mover seals the way all the time",
    );
    let parking =
        r#""movers": [{"kind": "car", "path": [[15,15], {"x": 25, "y": 15, "wait": 9}]}]"#;
    assert_finds(&format!("{ROUTE}, {parking}"), Warning, "seals the way for 10 s");
    assert_finds(
        r#""movers": [{"kind": "forklift", "path": [[-5,-5], [-5,8]]}]"#,
        Warning,
        "runs into the grid",
    );
}

#[test]
fn a_pit_or_a_barrier_that_cannot_be_cleared_is_found() {
    let pit = |end: f32| format!(r#""pits": [{{"from": [30,0], "to": [{end},0], "width": 8}}]"#);
    let ramp = r#""ramps": [{"from": [27,0], "to": [30,0], "width": 4}]"#;
    assert_finds(&pit(33.0), Error, "pits[0]: this pit cannot be cleared");
    assert_finds(&format!("{ramp}, {}", pit(44.0)), Error, "cannot be cleared");
    assert_finds(
        &format!("{ramp}, {}", pit(35.5)),
        Warning,
        "ramps[0]: this jump is cleared only at top speed",
    );
    assert_eq!(
        findings(&samples::living_text(&format!("{}, {ramp}, {}", samples::BOX, pit(33.0)))),
        []
    );
    assert_finds(
        r#""islands": [{"kind": "barrier", "from": [30,-4], "to": [30,4], "width": 0.4}]"#,
        Error,
        "this barrier cannot be cleared",
    );
}

#[test]
fn each_trap_is_found_once_and_blamed_on_its_cause() {
    assert_finds(
        r#""magnets": [{"at": [15,0], "radius": 8, "pull": 12}], "zones": [{"floor": "ice", "from": [5,0], "to": [25,0], "width": 7}]"#,
        Warning,
        "magnets[0]: a cart that stops in this magnet",
    );
    let climb = r#""from": [25,25], "to": [25,5], "width": 4"#;
    assert_finds(
        &format!(
            r#"{ROUTE}, "slopes": [{{{climb}, "pull": 8}}], "zones": [{{{climb}, "floor": "ice"}}]"#
        ),
        Warning,
        "slopes[0]: a cart that stops on this icy slope",
    );
    assert_finds(
        r#""travelators": [{"from": [20,1], "to": [20,4], "width": 3}]"#,
        Warning,
        "travelators[0]: this travelator runs into a wall",
    );
}

#[test]
fn cuts_that_add_up_are_found() {
    let weave =
        Vec::from_iter((0..14).map(|bend| format!("[{}, {}]", 20 + 5 * bend, [4, -4][bend % 2])))
            .join(", ");
    let keys = format!(
        r#""width": 9, "path": [[0,0], {weave}, [100,0], [110,25], [90,45], [-10,45], [-25,20]]"#
    );
    assert_finds_in(&keys, Warning, "one straight line cuts a run of bends");
}

#[test]
fn what_format_2_cannot_build_is_an_error_that_names_its_key() {
    for (keys, expected) in [
        (r#""open": true, "laps": 2"#, "laps: a race from one end to the other has no laps"),
        (r#""open": true, "bout": 60"#, "open: an arena or a shop needs a path that closes"),
        (
            r#""props": [{"kind": "box", "at": [9,0], "level": 1}]"#,
            "props[0].level: no road is on level 1",
        ),
        (r#""props": [{"kind": "box", "at": [9,0], "level": 9}]"#, "use a level from -2 to 3"),
        (
            r#""routes": [{"level": 1, "path": [[25,0], {"x": 25, "y": 30, "level": 0}]}]"#,
            "routes[0].path[0]: a route must begin and end on the main path's level",
        ),
        (r#""movers": [{"kind": "car", "path": [[9,0]]}]"#, "movers[0].path: a path of 1 points"),
        (
            r#""movers": [{"kind": "car", "speed": 99, "path": [[9,0], [19,0]]}]"#,
            "use 0.2 to 12 m/s",
        ),
        (
            r#""doors": [{"opens": "near", "shut_for": 3, "from": [40,-3], "to": [40,3]}]"#,
            r#"write "opens": "timer""#,
        ),
        (r#""doors": [{"opens": "lap", "from": [40,-3], "to": [40,3]}]"#, "must say which laps"),
        (
            r#""zones": [{"floor": "wet", "laps": [0], "at": [20,0], "radius": 2}]"#,
            "there is no lap 0",
        ),
        (r#""decor": [{"kind": "sign", "at": [9,9]}]"#, "decor[0].text: the words are missing"),
    ] {
        assert_finds(keys, Error, expected);
    }
    let movers = vec![r#"{"kind": "car", "path": [[9,0], [19,0]]}"#; 501].join(",");
    assert_finds(
        &format!(r#""movers": [{movers}]"#),
        Error,
        "501 movers are past the limit; use 500 at most",
    );
    let cramped = living::SPRINT.replace(r#""y": 8,"#, r#""y": 1,"#).replace("[30, 20]", "[30, 4]");
    assert!(findings(&cramped)[0].1.contains("no room to change level near [30, "));
    assert!(
        findings(&living::SPRINT.replace(r#""version": 2"#, r#""version": 1"#))[0]
            .1
            .contains(r#"write "version": 2"#)
    );
}

#[test]
fn a_belt_that_climbs_to_another_level_runs_into_no_wall() {
    let escalator = r#""width": 6, "open": true,
        "path": [[0, 0], [40, 0], {"x": 52, "y": 0, "level": 1}, {"x": 90, "y": 0, "level": 1}],
        "travelators": [{"from": [36, 0], "to": [56, 0], "width": 4}]"#;
    assert_eq!(findings(&samples::living_text(escalator)), []);
}
