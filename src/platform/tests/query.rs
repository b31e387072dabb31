use crate::ai::Difficulty;
use crate::platform::query::*;
use crate::play::MatchOptions;
use crate::sim::{Class, Handling, Model};
use crate::testkit::app::Player;

#[test]
fn parameters_mirror_the_play_options() {
    let text = "?track=pretzel&carts=2&laps=5&seed=9&cart=wonky&difficulty=hard&handling=fixed%2Drear&demo&nexus-one&stepped&trace=0&utm_source=x";
    let Query { launch, sim, stepped, .. } = parse(text).unwrap();
    assert_eq!(launch.track.unwrap().label, "pretzel");
    let (difficulty, handling) = (Difficulty::Hard, Handling::FixedRear);
    assert_eq!(
        launch.race,
        MatchOptions {
            carts: 2,
            laps: Some(5),
            seed: 9,
            difficulty,
            handling,
            cart: Model::Wonky,
            ..MatchOptions::default()
        }
    );
    assert!(stepped);
    assert_eq!((launch.demo, launch.nexus_one, launch.trace, sim), (true, true, false, false));
}

#[test]
fn mirror_turns_the_named_track_over_and_needs_one() {
    let track = |text| parse(text).unwrap().launch.track.unwrap();
    assert!(track("?mirror&track=pretzel").mirrors.is_some());
    assert!(track("?track=pretzel&mirror=0").mirrors.is_none());
    assert!(parse("?mirror").err().unwrap().contains("needs a track"));
}

#[test]
fn a_bad_value_is_named_with_its_remedy() {
    let message = |text| parse(text).err().unwrap();
    assert!(message("?track=nowhere").contains("track=nowhere: use one of: corner-shop"));
    assert!(message("?carts=0").contains("carts=0: use a whole number from 1"));
}

#[test]
fn a_choice_that_is_asked_for_overrules_the_saved_one_even_if_it_is_the_default() {
    let mut last_time = Player::at_front();
    let settings = &mut last_time.app.context.settings;
    (settings.class, settings.cart, settings.difficulty) =
        (Class::Express, Model::Wonky, Difficulty::Hard);
    last_time.send(&[]);
    let chosen_with = |text| {
        let launch = parse(text).unwrap().launch;
        let context = Player::with(launch, last_time.saves.clone(), Default::default()).app.context;
        (context.edition().class, context.options().cart, context.options().difficulty)
    };
    let usual = (Class::Standard, Model::Classic, Difficulty::Normal);
    assert_eq!(chosen_with("?class=standard&cart=classic&difficulty=normal"), usual);
    assert_eq!(chosen_with(""), (Class::Express, Model::Wonky, Difficulty::Hard));
}
