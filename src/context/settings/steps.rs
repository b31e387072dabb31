//! The settings that are picked from a list: each one's choices, its words and how to step it.

use strum::IntoStaticStr;

use super::{CameraStyle, Quality, Settings};
use crate::controls::nexus::SensorKind;
use crate::controls::{Command, Scheme, ThrottleStyle};
use crate::ui::TextSize;
use crate::words::{Text, text};

const TRAVELS: [f32; 5] = [0.2, 0.175, 0.15, 0.12, 0.09];
const ZOOMS: [f32; 5] = [0.7, 0.85, 1.0, 1.15, 1.3];
const STICK_SENSITIVITIES: [f32; 5] = [0.6, 0.8, 1.0, 1.4, 2.0];
const PACES: [f32; 4] = [0.55, 0.7, 0.85, 1.0];
const VOLUMES: [f32; 11] = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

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
    /// Moves each number to the nearest step of its scale, since a save may be written by hand.
    pub(super) fn snap_to_steps(&mut self) {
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
