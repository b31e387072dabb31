use crate::check::Inspection;
use crate::file_error::FileError;
use crate::testkit::*;
use crate::track::Problem;
use crate::words::*;

fn problem(keys: &str) -> Problem {
    let text = samples::text_with(&format!("{}, {keys}", samples::BOX));
    Inspection::of(&Ok(text.into())).problems.remove(0)
}

#[test]
fn a_flaw_is_told_whole_or_briefly_or_without_its_place() {
    let problem = problem(r#""props": [{"kind": "box", "at": [40, -9]}]"#);
    let (cause, remedy) =
        ("this prop is off the floor, or in a wall or an island", "move it onto open floor");
    let brief = english(problem_briefly(&problem));
    assert!(brief.starts_with(&format!("{cause}, at [40.0, -9.0], ")), "{brief}");
    assert!(brief.ends_with(" m into the lap, near path[1]"), "{brief}");
    assert_eq!(english(&problem), format!("props[0]: {brief}; {remedy}"));
    assert_eq!(english(problem_here(&problem)), format!("Here, {cause}; {remedy}."));
}

#[test]
fn a_problem_is_here_only_if_it_has_a_place() {
    let mut problem = problem(r#""laps": 0"#);
    assert_eq!(english(problem_here(&problem)), "laps: 0 is past the limit; use 1 to 999 laps");
    problem.at = Some(crate::math::Vec2::ZERO);
    assert_eq!(english(problem_here(&problem)), "Here, 0 is past the limit; use 1 to 999 laps.");
    assert_eq!(english(problem_briefly(&problem)), "0 is past the limit");
}

#[test]
fn a_file_that_cannot_be_had_is_reported_without_a_line() {
    let error = FileError::TooManyTracks { count: 201, limit: 200 };
    let problem = &Inspection::of(&Err(error)).problems[0];
    assert_eq!(
        english(problem_report(problem, "tracks")),
        "tracks: error: 201 files are past the limit; only the first 200 are listed"
    );
}

#[test]
fn an_authors_text_is_made_printable_unless_it_is_wanted_verbatim() {
    let problem = problem(r#""a\u001bb": 1"#);
    assert!(english(&problem).starts_with("a\u{FFFD}b: unknown key \"a\u{FFFD}b\";"));
    assert!(english_verbatim(&problem).starts_with("a\x1bb: unknown key \"a\x1bb\";"));
}
