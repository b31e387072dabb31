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
fn a_flaw_is_told_with_its_key_and_its_place() {
    let told = english(&problem(r#""props": [{"kind": "box", "at": [40, -9]}]"#));
    let cause =
        "props[0]: this prop is off the floor, or in a wall or an island, at [40.0, -9.0], ";
    assert!(told.starts_with(cause), "{told}");
    assert!(told.ends_with(" m into the lap, near path[1]; move it onto open floor"), "{told}");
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
