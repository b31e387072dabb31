use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use proptest::prelude::*;

use crate::math::vec2;
use crate::testkit::living::LIVING;
use crate::testkit::seeded;
use crate::track::file::PathPoint;
use crate::track::*;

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
    Document::read(text.as_bytes()).unwrap_or_else(|problems| panic!("{problems:?} in {text}"))
}

/// The text's comments and its other tokens.
fn scan(text: &str) -> [Vec<&str>; 2] {
    let (mut scanner, mut found) =
        (Scanner::new(text, &ScannerOptions::default()), [vec![], vec![]]);
    while let Some(token) = scanner.scan().unwrap() {
        let is_comment = matches!(token, Token::CommentLine(_) | Token::CommentBlock(_));
        let written = &text[scanner.token_start()..scanner.token_end()];
        found[usize::from(!is_comment)].push(written.trim_end());
    }
    found
}

fn comments(text: &str) -> Vec<&str> {
    let [mut comments, _] = scan(text);
    comments.sort();
    comments
}

/// `text` as it is saved after an edit, which must read back with all of its comments.
fn saved(text: &str, edit: impl FnOnce(&mut TrackFile)) -> String {
    let earlier = read(text);
    let mut file = earlier.file.clone();
    edit(&mut file);
    let saved = file.to_text(Some(&earlier));
    assert_eq!(read(&saved).file, file, "{text}\n{saved}");
    assert_eq!(comments(&saved), comments(text), "{text}\n{saved}");
    saved
}

#[test]
fn every_shipped_track_is_written_back_byte_for_byte() {
    for (stem, text) in builtin::everything() {
        assert_eq!(read(text).file.to_text(None), text.replace("\r\n", "\n"), "{stem}");
    }
}

#[test]
fn flags_laps_and_waits_are_written_as_they_are_read() {
    let file = read(LIVING).file;
    let text = file.to_text(None);
    for part in ["\"loop\": true", "\"laps\": [2, -1]", "{\"x\": 28, \"y\": 33, \"wait\": 0.5},\n"]
    {
        assert!(text.contains(part), "{part} in {text}");
    }
    assert_eq!(read(&text).file, file);
}

#[test]
fn comments_follow_what_they_are_about() {
    let text = saved(NOTED, |file| {
        file.path.insert(1, PathPoint::at(vec2(9.0, -0.1)));
        (file.path[2].x, file.path[3].y, file.corner_radius) = (32.0, 31.0, Some(6.0));
    });
    let expected = NOTED
        .replace("5.50", "6")
        .replace("// start\n", "// start\n   [9, -0.1],\n")
        .replace("\"x\": 30", "\"x\": 32")
        .replace("[15, 30]", "[15, 31]");
    assert_eq!((text, saved(NOTED, |_| {})), (expected, NOTED.to_owned()));
}

#[test]
fn comments_move_with_items_that_change_places() {
    let text = saved(NOTED, |file| file.path.reverse());
    let order = "[ // in order\n   [15, 30], // last\n   // the hairpin\n   {\"x\": 30, /* east */ \"y\": 0},\n   [0, 0] // start\n";
    assert!(text.contains(order), "{text}");
}

#[test]
fn a_comment_outlives_what_it_was_about() {
    let text = saved(NOTED, |file| _ = file.path.remove(0));
    assert!(text.contains("// in order\n   // start\n   // the hairpin\n"), "{text}");
    saved(NOTED, |file| (file.path, file.corner_radius) = (Vec::new(), None));
}

#[test]
fn a_tidy_file_with_a_comment_stays_tidy() {
    for (from, to) in builtin::everything().zip(builtin::everything().skip(1)) {
        let text = saved(&format!("// Mine\n{}", from.1), |file| *file = read(to.1).file);
        assert_eq!(text, format!("// Mine\n{}", to.1.replace("\r\n", "\n")));
    }
}

fn shake<T: Clone>(list: &mut Vec<T>, others: &[T], random: &mut fastrand::Rng) {
    match random.u8(..6) {
        0 => list.clear(),
        1 => random.shuffle(list),
        2 => *list = others.to_vec(),
        3 => list.retain(|_| random.bool()),
        _ => {}
    }
    for other in others.iter().take(random.usize(..3)) {
        list.insert(random.usize(..=list.len()), other.clone());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_edit_loses_a_comment_wherever_it_is(seed: u64, sparseness in 5..60_u8) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let tracks = Vec::from_iter(builtin::everything().map(|(_, text)| text).chain([LIVING; 9]));
        let [own, other] = [(); 2].map(|()| *random.choice(&tracks).unwrap());
        let ([_, tokens], mut text) = (scan(own), "/* First */".to_owned());
        for (index, token) in tokens.into_iter().enumerate() {
            text += if ["]", "}"].contains(&token) && random.u8(..4) == 0 { "," } else { "" };
            for _ in 0..2 {
                text += &match random.u8(..sparseness) {
                    0 => format!(" // {index}\n"),
                    1 => format!("/* {index} */"),
                    2 => "\n  ".to_owned(),
                    3 => " ".to_owned(),
                    _ => String::new(),
                };
            }
            text += token;
        }
        let other = read(other).file;
        saved(&text, |file| {
            shake(&mut file.path, &other.path, random);
            shake(&mut file.routes, &other.routes, random);
            shake(&mut file.islands, &other.islands, random);
            shake(&mut file.zones, &other.zones, random);
            shake(&mut file.props, &other.props, random);
            shake(&mut file.movers, &other.movers, random);
            for mover in &mut file.movers {
                shake(&mut mover.path, other.movers.first().map_or(&[], |it| &it.path), random);
                shake(&mut mover.laps.0, &[1, -2], random);
                mover.is_loop = random.bool().then(|| random.bool());
            }
            if random.bool() {
                *file = TrackFile { path: file.path.clone(), schema: None, ..other };
            }
        });
    }
}
