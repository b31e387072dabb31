use super::editing::read;
use crate::check::Inspection;
use crate::editor::*;
use crate::track::{Problem, Track, TrackFile};
use crate::words::{english, finding_in_editor};

const PATH: &str =
    r#""corner_radius": 6, "path": [[0, 0], [60, 0], [60, 40], [-30, 40], [-30, 0]]"#;

fn track_with(keys: &str) -> TrackFile {
    let version = if keys.contains("version") { "" } else { r#""version": 2,"# };
    read(&format!(r#"{{{version} "name": "Box", "width": 6, {PATH}, {keys}}}"#)).file
}

fn problems(file: &TrackFile) -> Vec<Problem> {
    Inspection::of(&Ok(file.to_text(None).into_bytes())).problems
}

fn first_fix(file: &TrackFile) -> Option<Fix> {
    let built = Track::rough(file).or_else(|_| Track::rough(&starter()));
    let problem = &problems(file)[0];
    let told = english(finding_in_editor(problem, true));
    assert!(!told.contains(['"', '[', '_']), "it names a key: {told}");
    Fix::of(problem, file, &built.ok().unwrap())
}

#[test]
fn each_fix_leaves_nothing_wrong_and_is_one_step_of_history() {
    for (keys, label) in [
        (r#""ramps": [{"from": [23, 0], "to": [20, 0], "width": 3}]"#, "Turn it round"),
        (
            r#""zones": [{"floor": "boost", "from": [24, 0], "to": [20, 0], "width": 2}]"#,
            "Turn it round",
        ),
        (r#""zones": [{"floor": "boost", "at": [20, 40], "radius": 1}]"#, "Make it a strip"),
        (r#""zones": [{"floor": "ice", "at": [20, 0], "radius": 1, "laps": [1, 0]}]"#, "Clear it"),
        (r#""zones": [{"floor": "ice", "at": [20, 0]}]"#, "Delete it"),
        (r#""routes": [{"width": 3, "path": [[40, 40], [40, 0]]}]"#, "Turn it round"),
        (r#""routes": [{"width": 3, "path": [[40, 0], [40, 33]]}]"#, "Move it onto the road"),
        (r#""routes": [{"width": 1, "path": [[40, 0], [40, 40]]}]"#, "Set it to 2"),
        (
            r#""routes": [{"path": [[40, 0], {"x": 40, "y": 40, "level": 1}]}]"#,
            "Match the road's level",
        ),
        (
            r#""doors": [{"opens": "near", "from": [20, -1], "to": [20, 1]}]"#,
            "Stretch it to the walls",
        ),
        (
            r#""doors": [{"opens": "near", "from": [20, -3], "to": [20, 3], "shut_for": 2}]"#,
            "Clear it",
        ),
        (
            r#""movers": [{"kind": "car", "speed": 40, "path": [[20, -9], [20, 9]]}]"#,
            "Set it to 12",
        ),
        (r#""movers": [{"kind": "car", "path": [[20, -9], [20, -9], [20, 9]]}]"#, "Delete it"),
        (r#""props": [{"kind": "box", "at": [20, 0], "heading": 90}]"#, "Read it as degrees"),
        (r#""props": [{"kind": "box", "at": [20, 0], "level": 1}]"#, "Clear it"),
        (r#""version": 1, "decor": [{"kind": "tree", "at": [20, 20]}]"#, "Put it right"),
        (r#""laps": 0"#, "Set it to 1"),
        (r#""floor": "boost""#, "Clear it"),
    ] {
        let mut draft = Draft::of(track_with(keys));
        let fix = first_fix(draft.file()).expect(keys);
        assert_eq!(english(&fix), label, "{keys}");
        draft.apply(&Edit::Fix(fix));
        assert_eq!(Vec::from_iter(problems(draft.file()).iter().map(english)), [""; 0], "{keys}");
        draft.undo();
        assert!(*draft.file() == track_with(keys) && !draft.can_undo());
    }
}

#[test]
fn a_fault_with_several_remedies_gets_words_and_no_button() {
    for keys in [
        r#""props": [{"kind": "box", "at": [20, 20]}]"#,
        r#""routes": [{"path": [[20, 0], [22, 0]]}]"#,
        r#""ramps": [{"from": [20, 0], "to": [20, 0], "width": 3}]"#,
        r#""doors": [{"opens": "lap", "from": [20, -3], "to": [20, 3]}]"#,
        r#""tills": [{"at": [20, 0]}]"#,
        r#""decor": [{"kind": "sign", "at": [20, 9]}]"#,
        r#""medals": {"gold": 90, "silver": 60}"#,
        r#""bout": 60, "list": 6"#,
    ] {
        assert_eq!(first_fix(&track_with(keys)), None, "{keys}");
    }
}
