use crate::audio::synth::score::{SCORES, STEPS_PER_BAR, Score, Step};
use crate::audio::synth::{
    AudioFrame, CartSound, Mixer, Music, OneShot, Sound, Sound::*, Surface, Tune,
};

/// Low, to keep the tests quick.
const RATE: u32 = 12_000;
const TUNES: [Tune; SCORES.len()] = [
    Tune::Supermarket,
    Tune::CarPark,
    Tune::Warehouse,
    Tune::Mall,
    Tune::Airport,
    Tune::NightMarket,
];
#[rustfmt::skip]
const SOUNDS: [Sound; 60] = [
    Banana, Watermelon, Soda, Pizza, Oil, Flour, ToiletRoll, Baguette, Eggs, Take, Teeter, SpinOut,
    Block, Squelch, RingUp,
    Fall, TrackChanging, DoorWarning, DoorOpen, DoorShut, Beeper, Horn, Whirr, Hum, Whoop,
    HitWall, HitCart, HitCan, HitBox, HitCone, Smash, Burst, Land, Splash, Boost, DriftStep, Rescue,
    Count, Go, Lap, FinalLap, Finish, Scan, Bell, MenuMove, MenuChoose, MenuBack,
    Tannoy, CarAlarm, AirBrake, Lift, Jet, Gong,
    Tins, Barrier, Pallets, GlassRail, QueuePosts, Bamboo, Shutter,
];

fn nothing() -> AudioFrame {
    AudioFrame { music_volume: 1.0, effects_volume: 1.0, ..AudioFrame::default() }
}

fn shot(sound: Sound, strength: f32, pan: f32) -> AudioFrame {
    AudioFrame { shots: vec![OneShot { sound, strength, gain: 1.0, pan }], ..nothing() }
}

fn rolling(speed: f32, surface: Surface) -> AudioFrame {
    let cart = CartSound { gain: 1.0, speed, surface, ..CartSound::default() };
    AudioFrame { carts: vec![cart], ..nothing() }
}

fn playing(tune: Tune, hurry: bool, muffled: bool) -> AudioFrame {
    AudioFrame { music: Some(Music { tune, hurry, muffled }), ..nothing() }
}

fn pile_up() -> AudioFrame {
    let cart =
        |id| CartSound { id, skid: 1.0, scrape: 1.0, ..rolling(20.0, Surface::Bumps).carts[0] };
    let shots =
        SOUNDS.repeat(8).into_iter().flat_map(|sound| shot(sound, 1.0, 0.0).shots).collect();
    AudioFrame { carts: (0..8).map(cart).collect(), shots, ..playing(Tune::CarPark, true, false) }
}

fn listen(mixer: &mut Mixer, audio: &AudioFrame, seconds: f32) -> Vec<f32> {
    let mut samples = vec![f32::NAN; 2 * (seconds * RATE as f32) as usize];
    mixer.apply(audio);
    mixer.render(&mut samples);
    samples
}

fn hear(audio: &AudioFrame, seconds: f32) -> Vec<f32> {
    listen(&mut Mixer::new(RATE), audio, seconds)
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The change from each frame to the next, which favours treble and clicks.
fn treble(samples: &[f32]) -> Vec<f32> {
    samples.windows(3).map(|window| window[2] - window[0]).collect()
}

#[test]
fn every_sound_starts_at_once_and_ends_in_silence() {
    for sound in SOUNDS {
        let mut mixer = Mixer::new(RATE);
        assert!(peak(&listen(&mut mixer, &shot(sound, 1.0, 0.0), 0.005)) > 0.005, "{sound:?}");
        let seconds =
            if matches!(sound, Tannoy | AirBrake | Lift | Jet | Gong) { 9.0 } else { 4.5 };
        assert!(peak(&listen(&mut mixer, &nothing(), seconds)) > 0.08, "{sound:?}");
        assert_eq!(peak(&listen(&mut mixer, &nothing(), 0.1)), 0.0, "{sound:?}");
    }
}

#[test]
fn a_stronger_shot_is_louder() {
    for sound in SOUNDS {
        let [soft, hard] = [0.3, 1.0].map(|force| loudness(&hear(&shot(sound, force, 0.0), 0.3)));
        assert!(hard > 1.5 * soft, "{sound:?}");
    }
}

#[test]
fn shots_and_carts_come_from_their_side() {
    let mut cart = rolling(12.0, Surface::Tile);
    cart.carts[0].pan = 0.9;
    for (audio, near) in [(shot(HitCart, 1.0, -0.9), 0), (cart, 1)] {
        let samples = hear(&audio, 0.5);
        let side = |side| loudness(&samples.chunks(2).map(|both| both[side]).collect::<Vec<_>>());
        assert!(side(near) > 2.0 * side(1 - near));
    }
}

#[test]
fn a_cart_follows_its_speed_and_its_floor() {
    let roll = |speed, surface| hear(&rolling(speed, surface), 2.0);
    let tile = loudness(&roll(12.0, Surface::Tile));
    assert_eq!(peak(&roll(0.0, Surface::Bumps)), 0.0);
    assert!(loudness(&roll(3.0, Surface::Tile)) < 0.6 * tile);
    assert!(loudness(&roll(12.0, Surface::Carpet)) < 0.7 * tile);
    assert!(loudness(&roll(12.0, Surface::Air)) < 0.2 * tile);
    assert!(loudness(&roll(12.0, Surface::Bumps)) > 1.4 * tile);
    let [wet, dry] = [Surface::Wet, Surface::Tile].map(|floor| treble(&roll(12.0, floor)));
    assert!(loudness(&wet) > 1.4 * loudness(&dry));
}

#[test]
fn hurried_music_is_faster() {
    // The beat is the delay at which the swells of the bass and drums best match themselves.
    let beat = |hurry| {
        let samples = hear(&playing(Tune::CarPark, hurry, false), 6.0);
        let levels: Vec<f32> = samples.chunks(2 * RATE as usize / 100).map(loudness).collect();
        let swells: Vec<f32> = levels.windows(2).map(|two| (two[1] - two[0]).max(0.0)).collect();
        let fit = |lag: &usize| swells.iter().zip(&swells[*lag..]).map(|(a, b)| a * b).sum::<f32>();
        (30..50).max_by(|a, b| fit(a).total_cmp(&fit(b)))
    };
    assert_eq!([beat(false), beat(true)], [Some(40), Some(35)], "in hundredths of a second");
}

#[test]
fn the_tunes_differ_but_are_about_as_loud_as_each_other() {
    let heard = TUNES.map(|tune| hear(&playing(tune, false, false), 20.0));
    for (index, (tune, samples)) in TUNES.iter().zip(&heard).enumerate() {
        assert!((0.7..1.4).contains(&(loudness(samples) / loudness(&heard[0]))), "{tune:?}");
        assert!(!heard[..index].contains(samples), "{tune:?}");
    }
}

#[test]
fn muffled_music_is_quieter_and_duller() {
    for tune in TUNES {
        let [clear, muffled] = [false, true].map(|dull| hear(&playing(tune, false, dull), 2.0));
        let quieter = loudness(&muffled) / loudness(&clear);
        assert!((0.3..0.8).contains(&quieter), "{tune:?}");
        assert!(
            loudness(&treble(&muffled)) < 0.8 * quieter * loudness(&treble(&clear)),
            "{tune:?}"
        );
    }
}

#[test]
fn each_slider_controls_only_its_own_sounds() {
    let music = playing(Tune::CarPark, true, false);
    assert!(
        loudness(&hear(&AudioFrame { music_volume: 0.5, ..music.clone() }, 0.3))
            < 0.4 * loudness(&hear(&music, 0.3))
    );
    assert_eq!(hear(&AudioFrame { effects_volume: 0.0, ..pile_up() }, 0.3), hear(&music, 0.3));
    let effects = AudioFrame { music: None, ..pile_up() };
    assert_eq!(hear(&AudioFrame { music_volume: 0.0, ..pile_up() }, 0.3), hear(&effects, 0.3));
    let muted = AudioFrame { music_volume: 0.0, effects_volume: 0.0, ..pile_up() };
    assert_eq!(peak(&hear(&muted, 0.3)), 0.0);
}

#[test]
fn the_size_of_a_block_makes_no_difference() {
    let whole = hear(&pile_up(), 0.3);
    for size in [1, 7, 256] {
        let (mut mixer, mut pieces) = (Mixer::new(RATE), vec![0.0; whole.len()]);
        mixer.apply(&pile_up());
        pieces.chunks_mut(size).for_each(|block| mixer.render(block));
        assert!(pieces == whole, "{size}");
    }
}

#[test]
fn a_pile_up_is_turned_down_and_not_clipped_at_any_rate() {
    for rate in [0, 8_000, 44_100, 192_000] {
        let samples = listen(&mut Mixer::new(rate), &pile_up(), 1.0);
        assert!((0.9..0.98).contains(&peak(&samples)), "{rate}");
        assert!(samples.iter().filter(|sample| sample.abs() > 0.94).count() < 100, "{rate}");
    }
}

#[test]
fn bad_orders_do_no_lasting_harm() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -3.0] {
        let mut audio = pile_up();
        for cart in &mut audio.carts {
            (cart.speed, cart.pan, cart.skid, cart.scrape, cart.wind) = (bad, bad, bad, bad, bad);
        }
        audio.carts[0] = CartSound { id: usize::MAX, gain: bad, speed: 9.0, ..audio.carts[0] };
        audio.shots[0] = OneShot { sound: Smash, strength: bad, gain: bad, pan: bad };
        let mut mixer = Mixer::new(RATE);
        assert!(peak(&listen(&mut mixer, &audio, 0.1)) < 0.98, "{bad}");
        (audio.music_volume, audio.effects_volume) = (bad, bad);
        assert!(peak(&listen(&mut mixer, &audio, 0.1)) < 0.98, "{bad}");
        listen(&mut mixer, &nothing(), 1.0);
        assert!(peak(&listen(&mut mixer, &shot(Go, 1.0, 0.0), 0.2)) > 0.1, "{bad}");
    }
}

#[test]
fn changes_fade_in_and_out_without_a_click() {
    let (music, cart) = (playing(Tune::Supermarket, false, false), rolling(12.0, Surface::Carpet));
    let changes = [
        (&music, nothing(), true),
        (&music, AudioFrame { music_volume: 0.0, ..music.clone() }, true),
        (&music, playing(Tune::Warehouse, false, false), false),
        (&music, playing(Tune::Supermarket, true, true), false),
        (&cart, nothing(), true),
        (&cart, rolling(0.0, Surface::Air), true),
        (&nothing(), cart.clone(), false),
    ];
    for (before, after, ends) in changes {
        let [(mut mixer, changed), (_, unchanged)] = [&after, before].map(|next| {
            let mut mixer = Mixer::new(RATE);
            listen(&mut mixer, before, 0.1);
            let first_moment = listen(&mut mixer, next, 0.01);
            (mixer, first_moment)
        });
        let jump: Vec<f32> = changed.iter().zip(&unchanged).map(|(a, b)| a - b).collect();
        assert!(peak(&jump) < 0.3 * peak(&unchanged).max(0.02), "{after:?}");
        listen(&mut mixer, &after, 3.5);
        assert_eq!(peak(&listen(&mut mixer, &after, 0.1)) == 0.0, ends, "{after:?}");
    }
}

#[test]
fn every_score_adds_up() {
    for text in SCORES {
        let score = Score::read(text).unwrap();
        assert!(score.beats_per_minute > 0 && score.sections.len() >= 4);
        for (number, section) in score.sections.iter().enumerate() {
            let harmony = &score.parts[section.harmony].steps;
            let is_lifted = section.players.iter().any(|player| player.only_in_a_hurry);
            assert!(is_lifted, "section {number} gains no player on the last lap");
            assert!(matches!(harmony[0], Step::Change(_)), "section {number} has no first chord");
            assert!(harmony.len().is_multiple_of(4 * STEPS_PER_BAR), "section {number}");
            for &part in section.players.iter().flat_map(|player| &player.parts) {
                let length = score.parts[part].steps.len();
                let fits = harmony.len().is_multiple_of(length) || length == 2 * harmony.len();
                assert!(fits, "section {number} has a part of {} bars", length / STEPS_PER_BAR);
            }
        }
    }
}

#[test]
fn a_faulty_score_is_refused_at_its_line() {
    for line in ["part a c4 d4 e4", "part a c4 | | d4", "part a h4", "play a", "| c4", "swing 0 50"]
    {
        assert_eq!(Score::read(line).err(), Some(line));
    }
}
