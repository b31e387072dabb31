use std::collections::BTreeSet;
use std::path::Path;

use crate::words::*;

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(items) => {
            let code = items.flatten().filter(|item| item.file_name() != "tests");
            code.map(|item| source(&item.path())).collect()
        }
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// The first string in each call that begins with `opening`.
fn first_arguments<'a>(code: &'a str, opening: &str) -> BTreeSet<&'a str> {
    let calls = code.split(opening).skip(1);
    calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect()
}

#[test]
fn the_code_and_the_fluent_files_name_the_same_messages() {
    let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code = Vec::from_iter(code.lines().filter(|line| !line.trim().starts_with("//"))).join("");
    let (used, families) = (first_arguments(&code, "text!("), first_arguments(&code, "::named("));
    let lines = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let written = BTreeSet::from_iter(lines.filter_map(|line| Some(line.split_once(" =")?.0)));
    let is_unused = |id: &&&str| {
        !families.iter().any(|family| id.starts_with(&format!("{family}-")))
            && !ENGLISH.contains(&format!("{{ {id} }}"))
    };
    let missing = Vec::from_iter(used.difference(&written));
    let unused = Vec::from_iter(written.difference(&used).filter(is_unused));
    assert_eq!((missing, unused), (vec![], vec![]));
}

#[test]
fn ordinals_follow_the_language() {
    let places = [1, 2, 3, 4, 12, 22, 111].map(|place| english(text!("place", place = place)));
    assert_eq!(places, ["1st", "2nd", "3rd", "4th", "12th", "22nd", "111th"]);
}

#[test]
fn the_pseudo_language_is_two_fifths_longer() {
    let lengthen = Language::Pseudo.transform().unwrap();
    for plain in ["Play", "Race your ghost", "A reset puts a cart back on the road"] {
        let [plain, longer] = [plain, &lengthen(plain)].map(|text| text.chars().count() as f32);
        assert!((1.4..1.51).contains(&(longer / plain)), "{plain} became {longer}");
    }
}

#[test]
fn every_setting_that_an_import_can_change_has_a_name() {
    let saved = serde_json::to_value(crate::context::Settings::default()).unwrap();
    for name in saved.as_object().unwrap().keys().filter(|name| *name != "fullscreen") {
        let words = english(Text::named("saved", &name.replace('_', "-")));
        assert!(!words.is_empty() && !words.starts_with("saved-"), "{name}");
    }
}
