use crate::platform::stepped::{Drawing, Step, describe};
use crate::testkit::app::Player;

#[test]
fn a_step_is_cut_into_short_frames() {
    let frames = |line: &str| Vec::from_iter(line.parse::<Step>().unwrap().frames());
    assert_eq!(frames(""), [0.0]);
    assert_eq!(frames("0.1"), [0.05, 0.05]);
    assert_eq!("2 undrawn".parse(), Ok(Step { seconds: 2.0, drawing: Drawing::Nothing }));
}

#[test]
fn a_bad_step_is_refused_with_the_usage() {
    for line in ["-1", "NaN", "inf", "1e9", "soon", "1 2", "undrawn"] {
        assert!(line.parse::<Step>().unwrap_err().contains("SECONDS [undrawn|bare]"), "{line}");
    }
}

#[test]
fn an_answer_names_the_screens_and_the_buttons() {
    let mut player = Player::at_front();
    player.click("Settings");
    let answer = describe(&player.app);
    assert_eq!(answer["screens"], serde_json::json!(["settings", "front"]));
    let mut buttons = answer["buttons"].as_array().unwrap().iter();
    let tab = buttons.find(|button| button["label"] == "Game").unwrap();
    assert_eq!([&tab["lit"], &tab["in_view"]], [true, true]);
}
