//! What the player can choose, and the panel for choosing it.

mod panel;

pub use panel::{Row, SettingsAction, SettingsPanel, SettingsTab};

use crate::controls::nexus::SensorKind;
use crate::controls::{Means, Scheme, ThrottleStyle};

const ZOOMS: [f32; 5] = [0.7, 0.85, 1.0, 1.15, 1.3];
const PACES: [f32; 4] = [0.55, 0.7, 0.85, 1.0];
const VOLUMES: [&str; 11] =
    ["Off", "10%", "20%", "30%", "40%", "50%", "60%", "70%", "80%", "90%", "100%"];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub controls: Scheme,
    pub left_handed: bool,
    pub nexus_one: Option<SensorKind>,
    pub camera: CameraStyle,
    /// As the window last said.
    pub fullscreen: bool,
    /// No shake, confetti, wipes or idle animation.
    pub reduced_motion: bool,
    /// Indices into [`ZOOMS`], [`PACES`] and [`VOLUMES`].
    zoom: usize,
    pace: usize,
    music: usize,
    effects: usize,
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
            zoom: 2,
            pace: PACES.len() - 1,
            music: 8,
            effects: 8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraStyle {
    /// Rotating for touch, so that right on the slider is right on the screen; else north-up.
    Automatic,
    NorthUp,
    Rotating,
}

impl CameraStyle {
    pub fn rotates(self, means: Means) -> bool {
        self == CameraStyle::Rotating || (self == CameraStyle::Automatic && means == Means::Touch)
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
    pub fn zoom(&self) -> f32 {
        ZOOMS[self.zoom]
    }

    /// The share of full speed that the game runs at.
    pub fn pace(&self) -> f32 {
        PACES[self.pace]
    }

    /// Of the music and of the effects, from 0 to 1.
    pub fn volumes(&self) -> [f32; 2] {
        [self.music, self.effects].map(|level| level as f32 / (VOLUMES.len() - 1) as f32)
    }

    /// What the setting is now, in words.
    pub fn reading(&self, setting: Setting) -> &'static str {
        self.clone().step(setting, 0)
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
            Setting::Zoom => {
                climb(&mut self.zoom, by, &["Farthest", "Far", "Normal", "Near", "Nearest"])
            }
            Setting::Motion => {
                cycle(&mut self.reduced_motion, by, &[(false, "Full"), (true, "Reduced")])
            }
            Setting::Speed => climb(
                &mut self.pace,
                by,
                &["55%, no records", "70%, no records", "85%, no records", "Full"],
            ),
            Setting::Music => climb(&mut self.music, by, &VOLUMES),
            Setting::Effects => climb(&mut self.effects, by, &VOLUMES),
            Setting::Sensitivity => {
                climb(&mut slider.sensitivity, by, &["Lowest", "Low", "Medium", "High", "Highest"])
            }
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

/// Through choices that have no order, round and round.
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

/// Up or down a scale, stopping at its ends.
fn climb(level: &mut usize, by: isize, names: &[&'static str]) -> &'static str {
    *level = level.saturating_add_signed(by).min(names.len() - 1);
    names[*level]
}
