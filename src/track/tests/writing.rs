use crate::track::*;

use crate::math::vec2;
use crate::track::builtin;
use crate::track::file::PathPoint;

const NOTED: &str = r#"// About the file
{"Version": 1, "name": "A \"b\" // c", /* wide */ "cornerRadius": 5.50, // round
 "width": 5, "zones": [ /* none yet */ ],
 "path": [ // in order
   [0, 0], // start
   // the hairpin
   {"x": 30, /* east */ "y": 0},
   [15, 30] // last
   // after the last
 ]}
// The end"#;

fn read(text: &str) -> Document {
    Document::read(text.as_bytes()).ok().unwrap()
}

#[test]
fn every_shipped_track_is_written_back_byte_for_byte() {
    for (stem, text) in builtin::everything() {
        assert_eq!(read(text).file.to_text(None), text.replace("\r\n", "\n"), "{stem}");
    }
}

#[test]
fn comments_follow_what_they_are_about() {
    let earlier = read(NOTED);
    let mut file = earlier.file.clone();
    file.path.insert(1, PathPoint::at(vec2(9.0, -0.1)));
    (file.path[3].y, file.corner_radius) = (31.0, Some(6.0));
    let text = file.to_text(Some(&earlier));
    for kept in [
        "// About the file\n{",
        "\"corner_radius\": 6, // round\n",
        "[ // in order\n    [0, 0], // start\n    [9, -0.1],\n    // the hairpin\n    [30, 0], /* east */\n",
        "[15, 31] // last\n",
    ] {
        assert!(text.contains(kept), "{kept} in {text}");
    }
    assert_eq!((read(&text).file, file.to_text(Some(&read(&text)))), (file, text));
}

#[test]
fn a_comment_outlives_what_it_was_about() {
    let earlier = read(NOTED);
    let bare = TrackFile { path: Vec::new(), corner_radius: None, ..earlier.file.clone() };
    let comments = |document: Document| {
        let mut all = Vec::from_iter(document.comments().into_iter().map(|comment| comment.text));
        all.sort();
        all
    };
    let kept = comments(read(&bare.to_text(Some(&earlier))));
    assert_eq!((kept.len(), kept), (11, comments(earlier)));
}
