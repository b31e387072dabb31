//! Watches the game, and says each frame what should be heard.

use super::carts::{Ear, surface};
use super::synth::{Mixer, Music, Orders, Shot, Sound, Surface, Tune};
use crate::app::{App, Click, RaceScreen, Scene, Screen, Stage};
use crate::math::ramp;
use crate::sim::{Bout, Event, Thing};
use crate::track::Theme;

/// A stack of cans going over is dozens of events; the loudest few say it all.
const SHOTS_IN_FRAME: usize = 4;
/// How loud the race is when it is only a backdrop.
const BACKDROP_GAIN: f32 = 0.35;
/// A bout's last seconds: those that are counted aloud, and those in which the music hurries.
const LAST_CALL: f64 = 5.0;
const HURRY: f64 = 20.0;

#[derive(Default)]
pub struct Director {
    cut: u32,
    carts: Vec<Was>,
    /// The countdown's last number: 3, 2, 1, and then 0 for "go".
    count: Option<u32>,
    has_closed: bool,
}

/// A cart at the last frame, since some sounds mark a change of state and not an event.
#[derive(Clone, Copy)]
struct Was {
    boosting: bool,
    drift_step: usize,
    in_liquid: bool,
}

impl Director {
    pub fn listen(&mut self, app: &App) -> Orders {
        if self.cut != app.cuts {
            *self = Director { cut: app.cuts, ..Director::default() };
        }
        let scene = &app.scene();
        let (ear, race) = (Ear::new(scene, &app.panes()), app.race_screen());
        let mut carts =
            Vec::from_iter((0..scene.world.carts.len()).map(|cart| ear.rolling(cart, scene)));
        carts.retain(|cart| cart.gain > 0.0 && scene.pace > 0.0);
        carts.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        carts.truncate(Mixer::CARTS);

        let mut shots = self.changes(scene, &ear);
        shots.extend(scene.events.iter().filter_map(|&event| sound_of(event, scene, &ear)));
        shots.sort_by(|a, b| (b.gain * b.strength).total_cmp(&(a.gain * a.strength)));
        shots.truncate(SHOTS_IN_FRAME);
        if matches!(app.screen, Screen::Title(_)) || race.is_some_and(RaceScreen::shows_dialog) {
            carts.iter_mut().for_each(|cart| cart.gain *= BACKDROP_GAIN);
            shots.iter_mut().for_each(|shot| shot.gain *= BACKDROP_GAIN);
        }

        let clicks = app.clicks.iter().map(|click| match click {
            Click::Moved => Sound::MenuMove,
            Click::Chosen => Sound::MenuChoose,
            Click::Back => Sound::MenuBack,
        });
        let calls = race.map(|race| self.calls(race, scene)).unwrap_or_default();
        shots.extend(clicks.chain(calls).map(|sound| Shot {
            sound,
            strength: 1.0,
            gain: 1.0,
            pan: 0.0,
        }));
        let (music_volume, effects_volume) = (app.settings.music, app.settings.effects);
        Orders { music_volume, effects_volume, music: Some(music(app, scene)), carts, shots }
    }

    fn changes(&mut self, scene: &Scene, ear: &Ear) -> Vec<Shot> {
        let now = scene.world.carts.iter().enumerate().map(|(index, cart)| Was {
            boosting: cart.boost > 0.0,
            drift_step: cart.drift.step(scene.world.tuning_of(index)),
            in_liquid: matches!(surface(cart, scene), Surface::Wet | Surface::Spill),
        });
        let before = std::mem::replace(&mut self.carts, now.collect());
        let mut shots = Vec::new();
        for (index, (was, is)) in before.iter().zip(&self.carts).enumerate() {
            let cart = &scene.world.carts[index];
            let steps_up = is.drift_step > was.drift_step && scene.marked().contains(&index);
            let changes = [
                (is.boosting && !was.boosting, Sound::Boost, ramp(cart.boost, -0.3, 0.9)),
                (steps_up, Sound::DriftStep, is.drift_step as f32 / 3.0),
                (
                    is.in_liquid && !was.in_liquid,
                    Sound::Splash,
                    ramp(cart.motion.speed(), 0.0, 12.0),
                ),
            ];
            for (_, sound, strength) in changes.into_iter().filter(|change| change.0) {
                shots.extend(ear.shot(sound, strength, cart.motion.pose.position, Some(index)));
            }
        }
        shots
    }

    /// The countdown, and the player's laps.
    fn calls(&mut self, screen: &RaceScreen, scene: &Scene) -> Vec<Sound> {
        let (race, mut calls) = (screen.race(), Vec::new());
        // A bout counts down to its bell as well.
        let to_bell = race.bout.as_ref().map(Bout::seconds_left).filter(|&left| left < LAST_CALL);
        let count = to_bell.unwrap_or(-race.time()).ceil().max(0.0) as u32;
        if self.count.replace(count) != Some(count) {
            calls.push(match (count, &race.bout) {
                (1.., _) => Sound::Count,
                (0, Some(bout)) if to_bell.is_some() => {
                    if bout.is_over {
                        Sound::Bell
                    } else {
                        Sound::FinalLap
                    }
                }
                (0, _) => Sound::Go,
            });
        }
        if race
            .bout
            .as_ref()
            .is_some_and(|bout| bout.is_over && !std::mem::replace(&mut self.has_closed, true))
        {
            calls.push(Sound::Finish);
        }
        for cart in scene.marked().filter(|&cart| scene.events.contains(&Event::Lap { cart })) {
            calls.push(Sound::Lap);
            calls.extend(match laps_left(screen, cart) {
                0 => Some(Sound::Finish),
                1 => Some(Sound::FinalLap),
                _ => None,
            });
        }
        calls
    }
}

fn laps_left(screen: &RaceScreen, cart: usize) -> u32 {
    screen.race().laps.saturating_sub(screen.race().racers[cart].splits.len() as u32)
}

fn music(app: &App, scene: &Scene) -> Music {
    let race = app.race_screen();
    Music {
        tune: match scene.track.file.theme.unwrap_or_default() {
            Theme::Supermarket => Tune::Supermarket,
            Theme::CarPark => Tune::CarPark,
            Theme::Warehouse => Tune::Warehouse,
        },
        hurry: race.is_some_and(|race| {
            race.race().started()
                && match scene.bout {
                    Some(bout) => bout.seconds_left() < HURRY && !bout.is_over,
                    None => scene.marked().any(|cart| laps_left(race, cart) == 1),
                }
        }),
        // With the settings open it is clear, so that its volume can be judged.
        muffled: app.panel.is_none() && race.is_some_and(|race| race.stage == Stage::Paused),
    }
}

fn sound_of(event: Event, scene: &Scene, ear: &Ear) -> Option<Shot> {
    let place = |cart: usize| scene.world.carts[cart].motion.pose.position;
    match event {
        Event::Hit { cart, at, strength, is_wall } => {
            let sound = if is_wall { Sound::HitWall } else { Sound::HitCart };
            ear.shot(sound, ramp(strength, 0.0, 9.0), at, Some(cart))
        }
        Event::Clatter { thing, at, strength } => {
            let sound = match thing {
                Thing::Can => Sound::HitCan,
                Thing::Box | Thing::Scrap => Sound::HitBox,
                Thing::Cone | Thing::Soda => Sound::HitCone,
                Thing::StrayCart => Sound::HitCart,
            };
            ear.shot(sound, ramp(strength, 0.0, 14.0), at, None)
        }
        Event::Smashed { at } => ear.shot(Sound::Smash, 1.0, at, None),
        Event::Burst { at } => ear.shot(Sound::Burst, 1.0, at, None),
        Event::Landed { cart } => ear.shot(Sound::Land, 0.8, place(cart), Some(cart)),
        Event::Rescued { cart } => ear.shot(Sound::Rescue, 1.0, place(cart), Some(cart)),
        Event::Spilled { cart, count } => {
            ear.shot(Sound::Smash, ramp(count.into(), -1.0, 4.0), place(cart), Some(cart))
        }
        Event::Scooped { cart } => ear
            .shot(Sound::Scan, 0.7, place(cart), Some(cart))
            .filter(|_| scene.marked().contains(&cart)),
        Event::Armed { cart } => ear.shot(Sound::DriftStep, 1.0, place(cart), Some(cart)),
        Event::Threw { cart } => ear.shot(Sound::Boost, 0.5, place(cart), Some(cart)),
        // Only the player's are heard, as one of the `calls`.
        Event::Lap { .. } => None,
    }
}
