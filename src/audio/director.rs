//! Watches the game, and says each frame what should be heard.

use super::ambience::Ambience;
use super::carts::{Listeners, surface};
use super::events::{sound_of, sound_of_horn, sound_of_wall};
use super::synth::{AudioFrame, Mixer, Music, OneShot, Sound, Surface, Tune};
use crate::app::Presentation;
use crate::context::Click;
use crate::math::ramp;
use crate::scene::{Role, Scene};
use crate::sim::Event;
use crate::sorting::Arrange;
use crate::track::Theme;

/// The most one-shot sounds in a frame. A falling stack of cans makes dozens of events, and the
/// loudest few are enough.
const SHOTS_IN_FRAME: usize = 4;
/// How loud the race is when it is only a backdrop.
const BACKDROP_GAIN: f32 = 0.35;
/// The last seconds of a time limit, which are counted aloud.
const LAST_CALL: f64 = 5.0;

#[derive(Default)]
pub struct Director {
    cut: u32,
    carts: Vec<CartState>,
    /// The countdown's last number: 3, 2, 1, and then 0 for "go".
    count: Option<u32>,
    /// How many of the players have finished or run out of time.
    done: Option<usize>,
    ambience: Ambience,
    /// Whether this photo finish has had its picture taken.
    has_photo: bool,
}

/// A cart's state in one frame, kept because some sounds mark a change of state and not an event.
#[derive(Clone, Copy)]
struct CartState {
    boosting: bool,
    drift_step: usize,
    in_liquid: bool,
    teetering: bool,
}

impl Director {
    pub fn listen(&mut self, shown: &Presentation) -> AudioFrame {
        if self.cut != shown.scene_id {
            *self = Director { cut: shown.scene_id, ..Director::default() };
        }
        let scene = &shown.scene.for_announcing();
        let listeners = Listeners::new(scene, &shown.panes);
        let mut carts =
            Vec::from_iter((0..scene.world.carts.len()).map(|cart| listeners.rolling(cart, scene)));
        carts.retain(|cart| cart.gain > 0.0 && scene.pace > 0.0);
        carts.arrange_by(|a, b| b.gain.total_cmp(&a.gain));
        carts.truncate(Mixer::CARTS);

        let mut shots = self.changes(scene, &listeners);
        for &event in scene.events {
            shots.extend(sound_of(event, scene, &listeners));
            shots.extend(sound_of_wall(event, scene, &listeners));
        }
        shots.arrange_by(|a, b| (b.gain * b.strength).total_cmp(&(a.gain * a.strength)));
        shots.truncate(SHOTS_IN_FRAME);
        // These are rare, so a busy frame must not crowd them out.
        shots.extend(self.ambience.listen(scene));
        shots.extend(self.shutter(scene));
        if scene.role == Role::Backdrop || shown.covers > 0 {
            carts.iter_mut().for_each(|cart| cart.gain *= BACKDROP_GAIN);
            shots.iter_mut().for_each(|shot| shot.gain *= BACKDROP_GAIN);
        }

        let clicks = shown.clicks.iter().map(|click| match click {
            Click::Moved => Sound::MenuMove,
            Click::Chosen => Sound::MenuChoose,
            Click::Back => Sound::MenuBack,
            &Click::Horn(horn) => sound_of_horn(horn),
        });
        let announcements = if let (Role::Match { .. }, None) = (scene.role, scene.flyover) {
            self.announcements(scene)
        } else {
            Vec::new()
        };
        shots.extend(clicks.chain(announcements).map(|sound| OneShot {
            sound,
            strength: 1.0,
            gain: 1.0,
            pan: 0.0,
        }));
        // A handle would only echo the big screen.
        let volumes = [shown.settings.music, shown.settings.effects];
        let [music_volume, effects_volume] = volumes.map(|it| it * f32::from(!scene.is_unseen));
        AudioFrame { music_volume, effects_volume, music: Some(music(shown)), carts, shots }
    }

    fn changes(&mut self, scene: &Scene, listeners: &Listeners) -> Vec<OneShot> {
        let now = scene.world.carts.iter().enumerate().map(|(index, cart)| CartState {
            boosting: cart.boost > 0.0,
            drift_step: cart.drift.step(scene.world.tuning_of(index)),
            in_liquid: matches!(surface(cart, scene), Surface::Wet | Surface::Spill),
            teetering: scene
                .world
                .groceries
                .baskets
                .get(index)
                .is_some_and(|basket| basket.sway.teeter > 0.0),
        });
        let before = std::mem::replace(&mut self.carts, now.collect());
        let mut shots = Vec::new();
        for (index, (was, is)) in before.iter().zip(&self.carts).enumerate() {
            let cart = &scene.world.carts[index];
            let steps_up = is.drift_step > was.drift_step && scene.marked().contains(&index);
            let changes = [
                (is.boosting && !was.boosting, Sound::Boost, ramp(cart.boost, -0.3, 0.9)),
                (
                    is.teetering && !was.teetering && scene.marked().contains(&index),
                    Sound::Teeter,
                    1.0,
                ),
                (steps_up, Sound::DriftStep, is.drift_step as f32 / 3.0),
                (
                    is.in_liquid && !was.in_liquid,
                    Sound::Splash,
                    ramp(cart.motion.speed(), 0.0, 12.0),
                ),
            ];
            for (_, sound, strength) in changes.into_iter().filter(|change| change.0) {
                shots.extend(listeners.shot(
                    sound,
                    strength,
                    cart.motion.pose.position,
                    Some(index),
                ));
            }
        }
        shots
    }

    /// One picture is taken of a photo finish, as the first cart crosses the line.
    fn shutter(&mut self, scene: &Scene) -> Option<OneShot> {
        let crosses = scene.events.iter().any(|event| matches!(event, Event::Lap { .. }));
        let had_photo = self.has_photo;
        self.has_photo = scene.photo_finish > 0.0 && (had_photo || crosses);
        let shutter = OneShot { sound: Sound::Shutter, strength: 1.0, gain: 1.0, pan: 0.0 };
        (self.has_photo && !had_photo).then_some(shutter)
    }

    /// The countdowns to the start and to a time limit, and the players' laps and finishes.
    fn announcements(&mut self, scene: &Scene) -> Vec<Sound> {
        let (Scene { world, rules, .. }, mut announcements) = (scene, Vec::new());
        let closing = rules.seconds_left(world).filter(|&left| left < LAST_CALL);
        let count = closing.unwrap_or(-rules.round_time(world)).ceil().max(0.0) as u32;
        if self.count.replace(count) != Some(count) {
            announcements.extend(match count {
                1.. => Some(Sound::Count),
                0 if rules.round_time(world) < 1.0 => Some(Sound::Go),
                0 if rules.is_over() => Some(Sound::Bell),
                0 => closing.map(|_| Sound::FinalLap),
            });
        }
        let players = scene.marked();
        let has_lapped = |&&cart: &&usize| scene.events.contains(&Event::Lap { cart });
        for &cart in players.iter().filter(has_lapped).filter(|_| scene.spec.rules.laps().is_some())
        {
            announcements.push(Sound::Lap);
            announcements.extend(rules.is_last_stretch(cart).then_some(Sound::FinalLap));
        }
        let done = players.iter().filter(|&&cart| rules.done_since(cart).is_some()).count();
        announcements
            .extend(self.done.replace(done).filter(|&before| done > before).map(|_| Sound::Finish));
        announcements
    }
}

/// A race from end to end is all one last lap, so only its last quarter counts.
fn is_nearly_home(cart: usize, Scene { rules, track, .. }: &Scene) -> bool {
    let is_far_on = |metres: f64| track.course.is_loop() || metres > 0.75 * track.course.length();
    rules.is_last_stretch(cart) && rules.progress(cart).is_none_or(is_far_on)
}

fn music(Presentation { scene, covers, .. }: &Presentation) -> Music {
    Music {
        tune: match scene.track.file.theme.unwrap_or_default() {
            Theme::Supermarket => Tune::Supermarket,
            Theme::CarPark => Tune::CarPark,
            Theme::Warehouse => Tune::Warehouse,
            Theme::Mall => Tune::Mall,
            Theme::Airport => Tune::Airport,
            Theme::NightMarket => Tune::NightMarket,
        },
        hurry: matches!(scene.role, Role::Match { .. })
            && scene.world.started()
            && scene.marked().into_iter().any(|cart| is_nearly_home(cart, scene)),
        // The music is not muffled while the settings are open over the pause menu, so that its volume can be judged.
        muffled: *covers < 2
            && (scene.role == Role::Match { is_paused: true } || scene.photo_finish > 0.5),
    }
}
