use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use crate::view::built_in_pack;
use crate::words::*;

fn words(language: Language) -> Words {
    Words::load(language, built_in_pack).unwrap()
}

/// Each message's id, with the arguments that it uses.
fn messages(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split_once(" =").unwrap().0;
            assert_eq!(messages.insert(id, BTreeSet::new()), None, "{id} is there twice");
        }
        let names =
            line.split('$').skip(1).filter_map(|rest| rest.split([' ', ',', ')', '}']).next());
        messages.get_mut(id).into_iter().zip([names]).for_each(|(used, names)| used.extend(names));
    }
    messages
}

#[test]
fn every_translation_has_every_message_with_the_same_arguments() {
    let english = messages(ENGLISH);
    for language in Language::offered().filter(|language| language.is_translated()) {
        let file = String::from_utf8(built_in_pack(&format!("words-{}", language.name())).unwrap())
            .unwrap();
        let translated = messages(&file);
        let differs = |id: &&&str| english.get(**id) != translated.get(**id);
        let wrong = BTreeSet::from_iter(english.keys().chain(translated.keys()).filter(differs));
        assert_eq!(wrong, BTreeSet::new(), "in {language:?}");
    }
}

#[test]
fn a_line_that_is_missing_or_wrong_falls_back_to_english() {
    let pack = |_: &str| Some(b"done = Fertig\nback = { \nplayers = { $people } Leute\n".to_vec());
    let words = Words::load(Language::German, pack).unwrap();
    let texts = [text!("done"), text!("back"), text!("cancel"), text!("players", count = 2)];
    assert_eq!(texts.map(|text| words.get(&text)), ["Fertig", "Back", "Cancel", "2 players"]);
}

#[test]
fn plurals_follow_the_language() {
    let russian = words(Language::Russian);
    let [one, few, many] = [21, 22, 25].map(|count| russian.get(&text!("players", count = count)));
    assert_eq!([one, few, many], ["21 игрок", "22 игрока", "25 игроков"]);
}

#[test]
fn the_systems_first_known_language_is_taken_in_any_region() {
    for (tags, language) in [
        (&["nl-NL", "pt-PT", "en"][..], Language::Portuguese),
        (&["zh-CN"], Language::Chinese),
        (&["DE_at.UTF-8"], Language::German),
        (&["en-GB", "fr"], Language::English),
        (&["C", ""], Language::English),
    ] {
        assert_eq!(Language::first_of(tags), language);
    }
    assert!("xx".parse::<Language>().unwrap_err().contains("pt-BR"));
}

#[test]
fn every_built_in_sign_that_has_a_word_on_it_is_translated_and_an_authors_own_is_not() {
    let japanese = words(Language::Japanese);
    for (stem, text) in crate::track::builtin::everything() {
        let file = crate::track::Document::read(text.as_bytes()).ok().unwrap().file;
        let signs = file.decor.iter().filter_map(|decor| decor.text.as_deref());
        for sign in signs.filter(|sign| sign.chars().filter(|it| it.is_alphabetic()).count() > 1) {
            assert_ne!(japanese.sign(sign), sign, "on {stem}");
        }
    }
    for own in ["Gran's Bakery", "EXIT!", "door laps"] {
        assert_eq!(japanese.sign(own), own);
    }
}
