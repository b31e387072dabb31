use super::*;
use crate::app::Delivery;
use crate::ui::{Content, font};
use crate::view::built_in_pack;
use crate::words::{Language, text};

fn on_system(language: Language) -> Launch {
    Launch { system_language: language, packs: Some(built_in_pack), ..Launch::default() }
}

fn shown_in(player: &Player) -> Language {
    player.app.words.language
}

#[test]
fn the_systems_language_is_the_default_and_a_choice_is_kept_but_an_option_is_not() {
    let mut player = Player::new(on_system(Language::German));
    assert!(shown_in(&player) == Language::German && !player.has_button("Settings"));
    for label in [text!("settings"), text!("language")] {
        player.click(&player.app.words.get(&label));
    }
    player.assert_shows("assets/words/de");
    player.click("Español");
    let again = |launch: Launch| Player::with(launch, player.saves.clone(), player.disk.clone());
    let asked = Launch { language: Some(Language::Korean), ..on_system(Language::German) };
    assert_eq!(shown_in(&again(asked)), Language::Korean);
    assert_eq!(shown_in(&again(on_system(Language::German))), Language::Spanish);
    player.click(&player.app.words.get(&text!("language-system")));
    assert_eq!(shown_in(&player), Language::German);
}

#[test]
fn arabic_mirrors_the_menus_and_leaves_the_hud() {
    let [english, arabic] = [Language::English, Language::Arabic].map(|language| {
        let mut player = Player::new(on_system(language));
        let side =
            |player: &Player, label| player.button(&player.app.words.get(&label)).area.centre().x;
        player.click(&player.app.words.get(&text!("extras")));
        let back = side(&player, text!("back"));
        player.tap_each(&[Key::Escape, Key::Char('X')]);
        [back, side(&player, text!("command-pause"))].map(|x| x > player.app.context.size().x / 2.0)
    });
    assert_eq!((english, arabic), ([false, true], [true, true]));
}

#[test]
fn japanese_wraps_without_spaces_and_starts_no_line_with_a_full_stop() {
    let mut player = Player::new(on_system(Language::Japanese));
    player.window = Window::plain(vec2(320.0, 568.0));
    player.click(&player.app.words.get(&text!("extras")));
    let labels = player.app.page.items.iter().filter_map(|item| match &item.content {
        Content::Text(_, lines) if lines.lines.len() > 2 => Some((lines, item.area.size().x)),
        _ => None,
    });
    let labels = Vec::from_iter(labels);
    assert!(!labels.is_empty());
    for (lines, width) in labels {
        let fits = |line: &String| font::width(line) * lines.size <= width + 0.5;
        assert!(
            !lines.is_cut && lines.lines.iter().all(|it| fits(it) && !it.starts_with(['。', '、']))
        );
    }
}

#[test]
fn a_name_can_be_pasted_or_come_from_the_platforms_own_field() {
    let mut player = Player::at_front();
    player.click_through(&["Friends", "To join, press", "Red", "Write a name"]);
    player.chord('V');
    assert!(player.requests.contains(&Request::Paste));
    player.app.deliver(Delivery::Parcel(None, Ok(" สมชาย\n".into())));
    player.send(&[InputEvent::Typed('!')]);
    player.assert_shows("สมชาย!");
    player.app.deliver(Delivery::FieldEdited("محمد 田中 and many more".to_owned()));
    player.tap(Key::Enter);
    assert_eq!(player.app.context.party.seats[0].guest.name.as_deref(), Some("محمد 田中 and"));
}
