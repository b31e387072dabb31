//! What the player can choose.

mod saved;
mod steps;

use serde::{Deserialize, Serialize};

use super::online::OnlineChoices;
use crate::ai::{Difficulty, Help};
use crate::controls::nexus::SensorKind;
use crate::controls::{InputKind, Scheme};
use crate::party::GameNight;
use crate::play::Outfit;
use crate::sim::{Class, Model};
use crate::ui::TextSize;
pub use steps::{Setting, cycle};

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
    /// Plain floors, no lean, no rows of scenery behind the first, and no light but daylight.
    Least,
    /// No shadows under the scenery, no lines on its sides, and no shine.
    Less,
    #[default]
    Full,
}
