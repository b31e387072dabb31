//! What the director makes of each theme, and of a photo finish.

use crate::audio::synth::{OneShot, Sound, Sound::*, Tune};
use crate::audio::{AudioFrame, Director};
use crate::sim::Event;
use crate::testkit::app::Player;
use crate::testkit::samples::SMALLEST;

/// Each theme's name in a track file, its tune, its ambience and its walls.
const THEMES: [(&str, Tune, Sound, Sound); 6] = [
    ("supermarket", Tune::Supermarket, Tannoy, Tins),
    ("car-park", Tune::CarPark, CarAlarm, Barrier),
    ("warehouse", Tune::Warehouse, AirBrake, Pallets),
    ("mall", Tune::Mall, Lift, GlassRail),
    ("airport", Tune::Airport, Jet, QueuePosts),
    ("night-market", Tune::NightMarket, Gong, Bamboo),
];

fn standing_alone() -> Player {
    Player::racing_on("corner-shop", |launch| launch.race.carts = 1)
}

fn find(audio: &AudioFrame, sound: Sound) -> Option<OneShot> {
    audio.shots.iter().copied().find(|shot| shot.sound == sound)
}

/// The times at which a sound is heard, in seconds from now, and its gain at each.
fn listen_out(player: &mut Player, sound: Sound, seconds: u16) -> Vec<(f32, f32)> {
    let (mut director, mut heard) = (Director::default(), Vec::new());
    for tenth in 0..10 * seconds {
        player.wait(0.1);
        // Each moment is shown twice, as on a screen that is faster than the ticks.
        for _ in 0..2 {
            let shot = find(&director.listen(&player.app.presentation()), sound);
            heard.extend(shot.map(|shot| (f32::from(tenth) / 10.0, shot.gain)));
        }
    }
    heard
}

#[test]
fn the_place_is_heard_quietly_every_9_to_15_seconds() {
    let heard = listen_out(&mut standing_alone(), Tannoy, 50);
    assert_eq!(heard.len(), 4, "{heard:?}");
    assert!(heard.windows(2).all(|two| (8.9..15.1).contains(&(two[1].0 - two[0].0))), "{heard:?}");
    assert!(heard.iter().all(|&(_, gain)| gain < 0.5), "{heard:?}");
}

#[test]
fn the_place_is_quieter_behind_a_menu_and_silent_in_a_pause_or_a_leap() {
    let mut player = standing_alone();
    let mut directors: [Director; 4] = Default::default();
    for director in &mut directors {
        director.listen(&player.app.presentation());
    }
    // This is the countdown, and long enough after it for the first sound.
    player.wait(12.0);
    let mut shown = [(); 4].map(|()| player.app.presentation());
    shown[1].covers = 1;
    shown[2].scene.pace = 0.0;
    shown[3].scene.leaps += 1;
    let [plain, covered, paused, leapt] =
        [0, 1, 2, 3].map(|case| find(&directors[case].listen(&shown[case]), Tannoy));
    assert!(covered.unwrap().gain < 0.5 * plain.unwrap().gain);
    assert_eq!([paused, leapt], [None, None]);
}

#[test]
fn each_theme_has_its_own_tune_ambience_and_walls() {
    for (theme, tune, ambience, wall) in THEMES {
        let text =
            SMALLEST.replace(r#""version": 1"#, &format!(r#""version": 2, "theme": "{theme}""#));
        let mut player = Player::watching(&text);
        assert_eq!(listen_out(&mut player, ambience, 12).len(), 1, "{theme}");
        for (strength, is_wall, rings) in
            [(8.0, true, true), (2.0, true, false), (8.0, false, false)]
        {
            let cart = player.app.presentation().scene.followed;
            let at = player.game().world.carts[cart].motion.pose.position;
            let events = [Event::Hit { cart, at, strength, is_wall }];
            let mut shown = player.app.presentation();
            shown.scene.events = &events;
            let audio = Director::default().listen(&shown);
            assert_eq!(audio.music.unwrap().tune, tune);
            assert_eq!(find(&audio, HitWall).is_some(), is_wall, "{theme}");
            assert_eq!(find(&audio, wall).is_some(), rings, "{theme}");
        }
    }
}

#[test]
fn a_photo_finish_takes_one_picture_and_muffles_the_music() {
    let (player, mut director) = (standing_alone(), Director::default());
    let lap = [Event::Lap { cart: 0 }];
    let mut shutter_and_muffle = |photo_finish: f32, crosses: bool| {
        let mut shown = player.app.presentation();
        shown.scene.photo_finish = photo_finish;
        shown.scene.events = if crosses { &lap[..] } else { &[] };
        let audio = director.listen(&shown);
        (find(&audio, Shutter).is_some(), audio.music.unwrap().muffled)
    };
    assert_eq!(shutter_and_muffle(0.0, true), (false, false));
    assert_eq!(shutter_and_muffle(0.3, false), (false, false));
    assert_eq!(shutter_and_muffle(1.0, true), (true, true));
    assert_eq!(shutter_and_muffle(1.0, true), (false, true), "the second cart crosses");
    assert_eq!(shutter_and_muffle(0.0, false), (false, false));
    assert_eq!(shutter_and_muffle(0.3, true), (true, false), "another photo finish");
}
