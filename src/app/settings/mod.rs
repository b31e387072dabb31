//! What the player can choose, and the panel for choosing it.

mod panel;

pub use panel::{Row, SettingsAction, SettingsPanel, SettingsTab};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::ai::Difficulty;
use crate::controls::nexus::SensorKind;
use crate::controls::{InputKind, Scheme, ThrottleStyle};
use crate::sim::Model;
use crate::track::printable;

const TRAVELS: [(f32, &str); 5] =
    [(0.2, "Lowest"), (0.175, "Low"), (0.15, "Medium"), (0.12, "High"), (0.09, "Highest")];
const ZOOMS: [(f32, &str); 5] =
    [(0.7, "Farthest"), (0.85, "Far"), (1.0, "Normal"), (1.15, "Near"), (1.3, "Nearest")];
const PACES: [(f32, &str); 4] =
    [(0.55, "55%, no records"), (0.7, "70%, no records"), (0.85, "85%, no records"), (1.0, "Full")];
#[rustfmt::skip]
const VOLUMES: [(f32, &str); 11] = [
    (0.0, "Off"), (0.1, "10%"), (0.2, "20%"), (0.3, "30%"), (0.4, "40%"), (0.5, "50%"),
    (0.6, "60%"), (0.7, "70%"), (0.8, "80%"), (0.9, "90%"), (1.0, "100%"),
];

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
    /// The cart and the difficulty that were last picked on the title screen.
    pub cart: Model,
    pub difficulty: Difficulty,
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

/// One of the settings that is picked from a list.
#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl Setting {
    pub fn name(self) -> &'static str {
        match self {
            Setting::Fullscreen => "Fullscreen",
            Setting::Camera => "Camera",
            Setting::Zoom => "Zoom",
            Setting::Motion => "Motion",
            Setting::Speed => "Game speed",
            Setting::Music => "Music",
            Setting::Effects => "Sound effects",
            Setting::Sensitivity => "Slider sensitivity",
            Setting::Steering => "To turn right",
            Setting::Throttle => "The throttle",
            Setting::Hand => "Layout",
            Setting::NexusOne => "Nexus One",
        }
    }
}

impl Settings {
    pub fn to_map(&self) -> Map<String, Value> {
        // Going through text keeps 0.8 as 0.8; converting directly would give it a tail of digits.
        let text = serde_json::to_string(self).expect("its keys are all text");
        serde_json::from_str(&text).expect("it was just written")
    }

    /// Takes each saved setting that makes sense, and says what is wrong with any that does not.
    pub fn adopt(&mut self, saved: &Map<String, Value>) -> Option<String> {
        let mut complaint = None;
        for (name, value) in saved {
            let mut all = self.to_map();
            all.insert(name.clone(), value.clone());
            match serde_json::from_value(all.into()) {
                Ok(settings) => *self = settings,
                // It is a cart from a newer game, and stays in the save for that game.
                Err(_) if name == "cart" && value.is_string() => {}
                Err(error) => {
                    complaint =
                        Some(printable(&format!("The setting \"{name}\" is ignored: {error}")))
                }
            }
        }
        // A number that was written by hand goes to the nearest step.
        for scale in
            [Setting::Sensitivity, Setting::Zoom, Setting::Speed, Setting::Music, Setting::Effects]
        {
            self.step(scale, 0);
        }
        complaint
    }

    /// What the setting is now, in words.
    pub fn reading(&self, setting: Setting) -> &'static str {
        self.clone().step(setting, 0)
    }

    fn restore(&mut self, setting: Setting) {
        // Fullscreen is left as it is, since it reflects the window's real state.
        let wanted = if setting == Setting::Fullscreen {
            self.reading(setting)
        } else {
            Settings::default().reading(setting)
        };
        self.step(setting, -(VOLUMES.len() as isize));
        while self.reading(setting) != wanted {
            self.step(setting, 1);
        }
    }

    /// Moves a setting through its list, and returns what it now is.
    pub fn step(&mut self, setting: Setting, by: isize) -> &'static str {
        use {CameraStyle::*, SensorKind::*};
        let slider = &mut self.controls.slider;
        match setting {
            Setting::Fullscreen => cycle(&mut self.fullscreen, by, &[(false, "Off"), (true, "On")]),
            Setting::Camera => cycle(
                &mut self.camera,
                by,
                &[(Automatic, "Rotates for touch"), (NorthUp, "North-up"), (Rotating, "Rotating")],
            ),
            Setting::Zoom => step_value(&mut self.zoom, by, &ZOOMS),
            Setting::Motion => {
                cycle(&mut self.reduced_motion, by, &[(false, "Full"), (true, "Reduced")])
            }
            Setting::Speed => step_value(&mut self.pace, by, &PACES),
            Setting::Music => step_value(&mut self.music, by, &VOLUMES),
            Setting::Effects => step_value(&mut self.effects, by, &VOLUMES),
            Setting::Sensitivity => step_value(&mut slider.travel, by, &TRAVELS),
            Setting::Steering => cycle(
                &mut slider.pushes_handle,
                by,
                &[(false, "Drag right"), (true, "Push handle's left")],
            ),
            Setting::Throttle => cycle(
                &mut slider.throttle,
                by,
                &[
                    (ThrottleStyle::SpringsBack, "Springs back"),
                    (ThrottleStyle::StaysPut, "Stays put"),
                    (ThrottleStyle::Automatic, "Pushes by itself"),
                ],
            ),
            Setting::Hand => {
                cycle(&mut self.left_handed, by, &[(false, "Right-handed"), (true, "Left-handed")])
            }
            Setting::NexusOne => cycle(
                &mut self.nexus_one,
                by,
                &[(None, "Off"), (Some(Faulty), "On"), (Some(Ideal), "On, ideal sensor")],
            ),
        }
    }
}

/// Steps through choices that have no order, wrapping round at the ends.
fn cycle<T: Copy + PartialEq>(
    value: &mut T,
    by: isize,
    choices: &[(T, &'static str)],
) -> &'static str {
    let index = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0) as isize;
    let (choice, name) = choices[(index + by).rem_euclid(choices.len() as isize) as usize];
    *value = choice;
    name
}

/// Steps up or down a scale, stopping at its ends.
fn step_value(value: &mut f32, by: isize, steps: &[(f32, &'static str)]) -> &'static str {
    let off = |index: &usize| (steps[*index].0 - value.clamp(0.0, 2.0)).abs();
    let nearest = (0..steps.len()).min_by(|a, b| off(a).total_cmp(&off(b))).unwrap_or(0);
    let (step, name) = steps[nearest.saturating_add_signed(by).min(steps.len() - 1)];
    *value = step;
    name
}
