//! What the player can choose.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::IntoStaticStr;

use super::online::OnlineChoices;
use crate::ai::{Difficulty, Help};
use crate::controls::nexus::SensorKind;
use crate::controls::{Command, InputKind, Scheme, ThrottleStyle};
use crate::party::GameNight;
use crate::play::Outfit;
use crate::sim::{Class, Model};
use crate::ui::TextSize;
use crate::words::{Text, text};

const TRAVELS: [f32; 5] = [0.2, 0.175, 0.15, 0.12, 0.09];
const ZOOMS: [f32; 5] = [0.7, 0.85, 1.0, 1.15, 1.3];
const STICK_SENSITIVITIES: [f32; 5] = [0.6, 0.8, 1.0, 1.4, 2.0];
const PACES: [f32; 4] = [0.55, 0.7, 0.85, 1.0];
const VOLUMES: [f32; 11] = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

/// The fields' names are those in a save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(flatten)]
    pub controls: Scheme,
    pub left_handed: bool,
    pub nexus_one: Option<SensorKind>,
    pub camera: CameraStyle,
    /// Whether the window was fullscreen when it was last asked.
    pub fullscreen: bool,
    /// No shake, confetti, wipes or idle animation.
    pub reduced_motion: bool,
    pub zoom: f32,
    /// The share of full speed that the game runs at.
    pub pace: f32,
    /// Volumes, from 0 to 1.
    pub music: f32,
    pub effects: f32,
    /// The cart and the difficulty that were last picked on the front page.
    pub cart: Model,
    pub difficulty: Difficulty,
    /// Whether races from the menus are Trolley Dashes, or plain.
    pub dash: bool,
    /// The class of those races, and whether their tracks are mirrored.
    pub class: Class,
    pub mirror: bool,
    pub outfit: Outfit,
    /// Whether every event and reward is open, won or not.
    pub open_everything: bool,
    pub rumble: bool,
    pub party: GameNight,
    pub online: OnlineChoices,
    /// A language's tag; `None` follows the system.
    pub language: Option<String>,
    /// `None` leaves it to the game, which goes by how fast its frames are.
    pub graphics: Option<Quality>,
    pub text_size: TextSize,
    pub high_contrast: bool,
    /// Whether every cart has its driver's name over it, so that none is known only by its colour.
    pub name_tags: bool,
    /// Whether notices and lessons stay until the player moves on.
    pub messages_wait: bool,
    /// For someone playing alone. Friends each choose their own.
    pub help: Help,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            controls: Scheme::default(),
            left_handed: false,
            nexus_one: None,
            camera: CameraStyle::Automatic,
            fullscreen: false,
            reduced_motion: false,
            zoom: 1.0,
            pace: 1.0,
            music: 0.8,
            effects: 0.8,
            cart: Model::default(),
            difficulty: Difficulty::default(),
            dash: true,
            class: Class::default(),
            mirror: false,
            outfit: Outfit::default(),
            open_everything: false,
            rumble: true,
            party: GameNight::default(),
            online: OnlineChoices::default(),
            language: None,
            graphics: None,
            text_size: TextSize::Normal,
            high_contrast: false,
            name_tags: false,
            messages_wait: false,
            help: Help::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CameraStyle {
    /// Rotating for touch, so that right on the slider is right on the screen; else north-up.
    Automatic,
    NorthUp,
    Rotating,
}

impl CameraStyle {
    pub fn rotates(self, input_kind: InputKind) -> bool {
        self == CameraStyle::Rotating
            || (self == CameraStyle::Automatic && input_kind == InputKind::Touch)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// Plain floors, no lean, no rows of scenery behind the first, and coarser light.
    Least,
    /// No shadows under the scenery, no lines on its sides, and no shine.
    Less,
    #[default]
    Full,
}

/// One of the settings that is picked from a list.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Fullscreen,
    Camera,
    Zoom,
    Motion,
    Speed,
    Music,
    Effects,
    Sensitivity,
    Steering,
    Throttle,
    Hand,
    NexusOne,
    Rewards,
    Rumble,
    Graphics,
    TextSize,
    Contrast,
    NameTags,
    Messages,
    SteeringHelp,
    Push,
    Drift,
    Stick,
}

impl Setting {
    pub fn name(self) -> Text {
        match self {
            Setting::SteeringHelp => text!("guest-steering"),
            Setting::Push => Command::Push.into(),
            Setting::Drift => Command::Drift.into(),
            _ => Text::named("setting", self.into()),
        }
    }
}

impl Settings {
    pub fn to_map(&self) -> Map<String, Value> {
        // Going through text keeps 0.8 as 0.8; converting directly would give it a tail of digits.
        let text = serde_json::to_string(self).expect("its keys are all text");
        serde_json::from_str(&text).expect("it was just written")
    }

    /// The settings that differ from `before`, as they are saved.
    pub fn changes_from(&self, before: &Settings) -> Map<String, Value> {
        let (before, mut changes) = (before.to_map(), self.to_map());
        changes.retain(|name, value| before.get(name) != Some(value));
        changes
    }

    /// Takes each saved setting that makes sense, and returns the names of the others.
    pub fn adopt(&mut self, saved: &Map<String, Value>) -> Vec<String> {
        let mut ignored = Vec::new();
        for (name, value) in saved {
            let mut all = self.to_map();
            all.insert(name.clone(), value.clone());
            match serde_json::from_value(all.into()) {
                Ok(settings) => *self = settings,
                // It is a cart from a newer game, and stays in the save for that game.
                Err(_) if name == "cart" && value.is_string() => {}
                Err(_) => ignored.push(name.clone()),
            }
        }
        // A number that was written by hand goes to the nearest step.
        for scale in [
            Setting::Sensitivity,
            Setting::Stick,
            Setting::Zoom,
            Setting::Speed,
            Setting::Music,
            Setting::Effects,
        ] {
            self.step(scale, 0);
        }
        ignored
    }

    /// What the setting is now, in words.
    pub fn reading(&self, setting: Setting) -> Text {
        let index = self.clone().step(setting, 0);
        let percent = |share: f32| (100.0 * share).round() as u32;
        let (name, steps): (&str, _) = (setting.into(), index + 1);
        match setting {
            Setting::Music | Setting::Effects => text!("volume", percent = percent(VOLUMES[index])),
            Setting::Speed => text!("game-speed", percent = percent(PACES[index])),
            Setting::Stick => Text::named("setting", &format!("sensitivity-{steps}")),
            Setting::Contrast | Setting::NameTags | Setting::SteeringHelp => match index {
                0 => text!("guest-off"),
                _ => text!("guest-on"),
            },
            Setting::Drift => Text::named("setting", &format!("push-{steps}")),
            _ => Text::named("setting", &format!("{name}-{steps}")),
        }
    }

    pub fn restore(&mut self, setting: Setting) {
        // Fullscreen is left as it is, since it reflects the window's real state.
        if setting != Setting::Fullscreen {
            let (now, usual) = (self.step(setting, 0), Settings::default().step(setting, 0));
            self.step(setting, usual as isize - now as isize);
        }
    }

    /// Moves a setting through its list, and returns its index there.
    pub fn step(&mut self, setting: Setting, by: isize) -> usize {
        use {CameraStyle::*, Quality::*, SensorKind::*, TextSize::*};
        let Scheme { slider, aids, .. } = &mut self.controls;
        let throttles =
            [ThrottleStyle::SpringsBack, ThrottleStyle::StaysPut, ThrottleStyle::Automatic];
        match setting {
            Setting::Fullscreen => cycle(&mut self.fullscreen, by, &[false, true]),
            Setting::Camera => cycle(&mut self.camera, by, &[Automatic, NorthUp, Rotating]),
            Setting::Zoom => step_value(&mut self.zoom, by, &ZOOMS),
            Setting::Motion => cycle(&mut self.reduced_motion, by, &[false, true]),
            Setting::Speed => step_value(&mut self.pace, by, &PACES),
            Setting::Music => step_value(&mut self.music, by, &VOLUMES),
            Setting::Effects => step_value(&mut self.effects, by, &VOLUMES),
            Setting::Sensitivity => step_value(&mut slider.travel, by, &TRAVELS),
            Setting::Steering => cycle(&mut slider.pushes_handle, by, &[false, true]),
            Setting::Throttle => cycle(&mut slider.throttle, by, &throttles),
            Setting::Rewards => cycle(&mut self.open_everything, by, &[false, true]),
            Setting::Rumble => cycle(&mut self.rumble, by, &[true, false]),
            Setting::Graphics => {
                cycle(&mut self.graphics, by, &[None, Some(Full), Some(Less), Some(Least)])
            }
            Setting::TextSize => cycle(&mut self.text_size, by, &[Normal, Large, Largest]),
            Setting::Contrast => cycle(&mut self.high_contrast, by, &[false, true]),
            Setting::NameTags => cycle(&mut self.name_tags, by, &[false, true]),
            Setting::Messages => cycle(&mut self.messages_wait, by, &[false, true]),
            Setting::SteeringHelp => cycle(&mut self.help.steering, by, &[false, true]),
            Setting::Drift => cycle(&mut aids.toggles_drift, by, &[false, true]),
            Setting::Stick => step_value(&mut aids.stick_sensitivity, by, &STICK_SENSITIVITIES),
            Setting::Push => {
                let mut push = (aids.toggles_push, self.help.push);
                let index = cycle(&mut push, by, &[(false, false), (true, false), (false, true)]);
                (aids.toggles_push, self.help.push) = push;
                index
            }
            Setting::Hand => cycle(&mut self.left_handed, by, &[false, true]),
            Setting::NexusOne => cycle(&mut self.nexus_one, by, &[None, Some(Faulty), Some(Ideal)]),
        }
    }
}

/// Steps through choices that have no order, wrapping round at the ends.
pub fn cycle<T: Copy + PartialEq>(value: &mut T, by: isize, choices: &[T]) -> usize {
    let now = choices.iter().position(|choice| choice == value).unwrap_or(0) as isize;
    let index = (now + by).rem_euclid(choices.len() as isize) as usize;
    *value = choices[index];
    index
}

/// Steps up or down a scale, stopping at its ends.
fn step_value(value: &mut f32, by: isize, steps: &[f32]) -> usize {
    let off = |index: &usize| (steps[*index] - value.clamp(0.0, 2.0)).abs();
    let nearest = (0..steps.len()).min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(0);
    let index = nearest.saturating_add_signed(by).min(steps.len() - 1);
    *value = steps[index];
    index
}
