use crate::audio::synth::Sound;
use crate::audio::*;
use crate::controls::{InputEvent, Key};
use crate::testkit::app::Player;

const RATE: u32 = 48_000;
const FRAMES_PER_SECOND: usize = 60;

fn listen_for(player: &mut Player, seconds: usize) -> Vec<AudioFrame> {
    let mut director = Director::default();
    let frame = |_| {
        player.wait(1.0 / FRAMES_PER_SECOND as f32);
        director.listen(&player.app.presentation())
    };
    (0..seconds * FRAMES_PER_SECOND).map(frame).collect()
}

fn sounds(audio: &[AudioFrame]) -> Vec<Sound> {
    audio.iter().flat_map(|audio| &audio.shots).map(|shot| shot.sound).collect()
}

fn render(audio: &[AudioFrame]) -> Vec<f32> {
    let (mut mixer, block) = (Mixer::new(RATE), 2 * RATE as usize / FRAMES_PER_SECOND);
    let mut samples = vec![0.0; audio.len() * block];
    for (audio, block) in audio.iter().zip(samples.chunks_mut(block)) {
        mixer.apply(audio);
        mixer.render(block);
    }
    samples
}

/// The size of the worst sudden step in the left channel. Repeated differences keep only what
/// is at the very top of the spectrum, where a click has energy and the synthesiser has little.
fn worst_click(samples: &[f32]) -> f32 {
    let left = Vec::from_iter(samples.iter().copied().step_by(2));
    let steepened =
        (0..12).fold(left, |wave, _| wave.windows(2).map(|pair| pair[1] - pair[0]).collect());
    // A step of one comes out this large.
    steepened.into_iter().map(f32::abs).fold(0.0, f32::max) / 462.0
}

/// `RACE_WAV=game.wav cargo test whole_race` keeps what it rendered.
#[test]
fn a_whole_race_has_its_calls_and_no_clipping_clicks_or_silence() {
    let mut player =
        Player::racing_on("aisle-nine", |launch| (launch.demo, launch.race.laps) = (true, Some(2)));
    let audio = listen_for(&mut player, 60);
    let mut samples = render(&audio);
    if let Ok(path) = std::env::var("RACE_WAV") {
        let sample_format = hound::SampleFormat::Float;
        let spec =
            hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 32, sample_format };
        let mut file = hound::WavWriter::create(path, spec).unwrap();
        samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
    }

    use Sound::*;
    let mut calls = sounds(&audio);
    calls.retain(|sound| matches!(sound, Count | Go | Lap | FinalLap | Finish));
    assert_eq!(calls, [Count, Count, Count, Go, Lap, FinalLap, Lap, Finish]);
    let hurried = Vec::from_iter(
        audio.chunk_by(|a, b| a.music == b.music).map(|run| run[0].music.unwrap().hurry),
    );
    assert_eq!(hurried, [false, true, false]);

    let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let level = |part: &[f32]| (part.iter().map(|s| s * s).sum::<f32>() / part.len() as f32).sqrt();
    let quietest = samples.chunks(RATE as usize / 2).map(level).fold(1.0, f32::min);
    let click = worst_click(&samples);
    println!("audio: peak {peak:.2}, quietest quarter second {quietest:.4}, worst step {click:.4}");
    assert!((0.2..0.99).contains(&peak) && quietest > 0.003 && click < 0.02);
    samples[RATE as usize..].iter_mut().for_each(|sample| *sample += 0.03);
    assert!(worst_click(&samples) > 0.02, "the check hears a small click");
}

#[test]
fn a_press_is_in_the_very_next_samples() {
    let (mut player, mut director) =
        (Player::racing_on("corner-shop", |_| {}), Director::default());
    director.listen(&player.app.presentation());
    player.tap(Key::Escape);
    let shots = director.listen(&player.app.presentation()).shots;
    let samples = render(&[AudioFrame { effects_volume: 1.0, shots, ..AudioFrame::default() }]);
    let onset = samples.iter().position(|sample| sample.abs() > 0.001).unwrap() / 2;
    assert!(onset < RATE as usize / 200, "{onset} frames is past 5 ms");
}

#[test]
fn rivals_fade_with_distance_and_pan_as_the_screen_shows_them() {
    // The player stands still, facing right on a north-up screen, and the rival drives off.
    let mut player = Player::racing_on("corner-shop", |launch| launch.race.carts = 2);
    let audio = listen_for(&mut player, 8);
    let rival = |frame: usize| audio[frame].carts.iter().find(|cart| cart.id == 0).copied();
    let (near, far) = (rival(200).unwrap(), rival(300).unwrap());
    assert!(near.gain > 2.0 * far.gain && far.pan > 0.8 && rival(479).is_none());
}

#[test]
fn a_crash_is_heard_by_what_was_hit_and_a_pause_stills_the_carts() {
    let mut player = Player::racing_on("aisle-nine", |launch| launch.race.carts = 1);
    player.send(&[InputEvent::KeyDown(Key::Up)]);
    let heard = sounds(&listen_for(&mut player, 14));
    assert!(heard.contains(&Sound::HitWall) && !heard.contains(&Sound::HitCart), "{heard:?}");
    player.click("Pause");
    let paused = listen_for(&mut player, 1).pop().unwrap();
    assert!(paused.carts.is_empty() && paused.music.unwrap().muffled);
}

#[test]
fn doors_movers_and_a_changing_track_are_heard() {
    let mut player = Player::watching(crate::testkit::living::LIVING);
    let heard = sounds(&listen_for(&mut player, 50));
    for sound in [Sound::DoorOpen, Sound::DoorWarning, Sound::DoorShut, Sound::TrackChanging] {
        assert!(heard.contains(&sound), "{sound:?}");
    }
    assert!(heard.iter().any(|sound| matches!(sound, Sound::Beeper | Sound::Horn | Sound::Hum)));
}
