//! What drawing and sound are told of the game. They get nothing else, and can change none of it.

use std::rc::Rc;

use super::App;
use crate::context::{Click, Settings};
use crate::controls::nexus::NexusOne;
use crate::controls::{Controller, InputKind, Slider};
use crate::math::Vec2;
use crate::scene::{Pane, Role, Scene};
use crate::screens::{InputMode, Page};
use crate::ui::{Action, Display, Menu};
use crate::words::Words;

pub struct Presentation<'a> {
    pub scene: Scene<'a>,
    /// The ids of the screen that owns the scene and of the top one. A new owner is a cut.
    pub scene_id: u32,
    pub screen_id: u32,
    /// How many screens lie over the scene's owner.
    pub covers: usize,
    pub panes: Vec<Pane>,
    pub display: Display,
    pub page: &'a Page,
    pub words: &'a Rc<Words>,
    pub menu: &'a Menu,
    /// The button to show as focused, if any.
    pub focus: Option<&'a Action>,
    pub cursor: Option<Vec2>,
    pub clicks: &'a [Click],
    pub settings: &'a Settings,
    pub slider: &'a Slider,
    pub phone: Option<&'a NexusOne>,
}

impl App {
    pub fn presentation(&self) -> Presentation<'_> {
        let ((scene_id, scene), context, menu) = (self.scene(), &self.context, self.stack.top().1);
        let (display, input_kind) = (context.display(), context.controls.input_kind);
        let rotates = |pane: &Pane| {
            let kind = match pane.controller {
                None => input_kind,
                Some(Controller::Slider) => context.launch.input_kind,
                Some(Controller::Phone) => InputKind::Touch,
                Some(_) => InputKind::Keys,
            };
            let is_ones_own =
                !scene.is_shared() && (scene.controllers.is_empty() || scene.is_split());
            scene.is_player && is_ones_own && context.settings.camera.rotates(kind)
        };
        let panes = Pane::all(&scene, display).into_iter();
        let panes = panes.map(|pane| Pane { rotates: rotates(&pane), ..pane }).collect();
        // A finger has no focus, so a highlight would only confuse.
        let has_focus =
            self.screen().input_mode() == InputMode::Menu && input_kind != InputKind::Touch;
        Presentation {
            scene_id,
            screen_id: self.stack.top_id(),
            covers: self.stack.screens().take_while(|(id, _)| *id != scene_id).count(),
            scene,
            panes,
            display,
            page: &self.page,
            words: &self.words,
            menu,
            focus: menu.focused(&self.page).filter(|_| has_focus).map(|button| &button.action),
            cursor: self.pad_cursor(),
            clicks: &context.outbox.clicks,
            settings: &context.settings,
            slider: &context.controls.slider,
            phone: self.phone.as_ref(),
        }
    }

    /// Whether the picture need not be redrawn: nothing moves until the player acts, or the window
    /// lacks the focus and nothing important moves.
    pub fn is_still(&self, has_focus: bool) -> bool {
        let (owner, scene) = self.scene();
        let is_wanted =
            owner == self.stack.top_id() && matches!(scene.role, Role::Match { .. } | Role::Replay);
        let scene_moves = scene.pace > 0.0 && (has_focus || is_wanted);
        !scene_moves && !self.screen().is_busy(&self.context)
    }
}
