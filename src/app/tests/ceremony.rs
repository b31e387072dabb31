//! The fly-over before a race, and the photo finish and the confetti after it.

use super::*;
use crate::screens::Picture;
use crate::ui::Content;

fn flyover(player: &Player) -> Option<f32> {
    player.app.scene().1.flyover
}

fn after_play() -> Player {
    let mut player = Player::at_front();
    player.pads = vec![pad(0, &[])];
    player.click("Play");
    player.wait(0.7);
    player
}

#[test]
fn a_flyover_names_the_track_and_leaves_the_whole_countdown() {
    let mut player = after_play();
    player.assert_shows("Corner Shop");
    player.wait(2.3);
    assert!(flyover(&player).is_some() && player.game().world.tick == 0);
    player.wait(3.0);
    assert_eq!((flyover(&player), player.stage()), (None, Stage::Countdown));
    player.wait(0.4);
    assert_eq!(player.stage(), Stage::Racing);
}

#[test]
fn a_key_a_button_a_click_or_a_finger_skips_it() {
    let presses: [fn(&mut Player); 5] = [
        |player| player.tap(Key::Char('J')),
        |player| player.tap(Key::Escape),
        |player| player.tap_pad(PadControl::South),
        |player| player.send(&[mouse(Phase::Down, SCREEN / 2.0)]),
        |player| player.send(&thumb_pushing()),
    ];
    for press in presses {
        let mut player = after_play();
        assert!(flyover(&player).is_some());
        press(&mut player);
        assert_eq!(flyover(&player), None);
    }
}

#[test]
fn there_is_none_on_a_restart_from_the_command_line_or_with_reduced_motion() {
    let mut player = after_play();
    player.tap(Key::Backspace);
    assert_eq!([flyover(&player), flyover(&racing(|_| {}))], [None; 2]);

    let mut player = Player::at_front();
    player.app.context.settings.reduced_motion = true;
    player.click("Play");
    assert_eq!((player.screen(), flyover(&player)), ("race", None));
}

/// Watches the player's bot over the line in a short race. Returns the slowest pace of the scene,
/// and all that was said.
fn watch_finish(seed: u64, carts: usize) -> (Player, f32, String) {
    let text = SMALLEST.replace("Corner Shop", "Mine");
    let track = Entry::new("test.json".to_owned(), None, &Ok(text.into()));
    let mut launch = Launch { track: Some(track), ..Launch::default() };
    short_demo(&mut launch);
    (launch.race.seed, launch.race.carts) = (seed, carts);
    let (mut player, mut slowest, mut said) = (Player::new(launch), 1.0_f32, String::new());
    player.wait(14.0);
    while player.screen() == "race" {
        player.frame(0.05, &[]);
        slowest = slowest.min(player.app.scene().1.pace);
        said += &player.text();
    }
    (player, slowest, said)
}

#[test]
fn only_a_close_finish_is_slowed_and_its_replay_still_verifies() {
    let (mut close, mut clear) = (0, 0);
    for seed in 0..24 {
        let (mut player, slowest, said) = watch_finish(seed, 3);
        let rules = &player.outcome().game().rules;
        let [first, second, own] = [0, 1, 2].map(|cart| rules.finish_time(cart).unwrap());
        match (own - first).abs().min((own - second).abs()) {
            ..0.08 => {
                assert!(slowest < 0.3 && said.contains("PHOTO FINISH") && said.contains(" by 0."));
                player.wait(1.0);
                assert_its_replay_verifies(&mut player);
                close += 1;
            }
            0.2.. => {
                assert!(slowest == 1.0 && !said.contains("PHOTO FINISH"), "{seed}");
                clear += 1;
            }
            _ => {}
        }
    }
    assert!(close > 0 && clear > 0, "{close} {clear}");
}

#[test]
fn confetti_is_only_for_the_podium_and_never_for_the_last() {
    let mut seen = Vec::new();
    for (seed, carts) in (0..6).flat_map(|seed| [(seed, 2), (seed, 8)]) {
        let (player, ..) = watch_finish(seed, carts);
        let place = player.outcome().game().rules.place(carts - 1);
        let mut contents = player.app.page.items.iter().map(|item| &item.content);
        let has_confetti =
            contents.any(|it| matches!(it, Content::Picture(Picture::Confetti { .. })));
        assert_eq!(has_confetti, place <= 3 && place < carts, "{place} of {carts}");
        seen.push(has_confetti);
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}
