//! What drawing, sound and input ask of the game. None of it changes anything.

use std::sync::LazyLock;

use super::layout::{self, Page};
use super::{
    Action, App, Button, EditorLayout, EditorScreen, Panel, RaceScreen, Scene, Screen,
    SettingsPanel, Stage, title,
};
use crate::career::Career;
use crate::controls::InputKind;
use crate::math::Vec2;
use crate::play::MatchOptions;

impl App {
    /// The room for layouts, in their units.
    pub fn size(&self) -> Vec2 {
        self.display.size()
    }

    pub fn page(&self) -> Page {
        Page { size: self.size(), left_handed: self.settings.left_handed }
    }

    pub fn title_layout(&self) -> layout::TitleLayout {
        layout::title(self.size(), title::FOOTER.len())
    }

    pub fn scene(&self) -> Scene<'_> {
        match &self.screen {
            Screen::Title(title) => title.scene(),
            Screen::Race(race) => race.scene(),
            Screen::Lab(lab) => lab.scene(),
            Screen::Viewer(viewer) => viewer.scene(),
            Screen::Editor(editor) => editor.scene(),
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        match (&self.panel, &self.screen) {
            (Some(panel), _) => panel.buttons(
                self.size(),
                if let Panel::Cups = panel { self.cup_career() } else { &self.career },
            ),
            (None, Screen::Title(title)) => {
                // A phone needs the room most, so there fullscreen has a button as well as a
                // setting.
                let is_cramped =
                    self.controls.input_kind == InputKind::Touch && self.phone.is_none();
                let offers = [
                    (is_cramped && self.window.fullscreen == Some(false), Action::Fullscreen),
                    (self.launch.can_choose_files, Action::OpenFile),
                ];
                let offers = offers.into_iter().filter(|offer| offer.0).map(|(_, action)| [action]);
                let corner = layout::corner_button(self.size(), 0);
                let column = [corner, corner.moved(Vec2::Y * (layout::TARGET + layout::GAP))];
                [title.buttons(&self.library, self.title_layout()), Button::in_rows(offers, column)]
                    .concat()
            }
            (None, Screen::Race(race)) => race.buttons(self.page()),
            (None, Screen::Lab(lab)) => lab.buttons(self.page()),
            (None, Screen::Viewer(viewer)) => viewer.buttons(self.size()),
            (None, Screen::Editor(editor)) => self.editor_layout(editor).buttons,
        }
    }

    pub fn editor_layout(&self, editor: &EditorScreen) -> EditorLayout {
        editor.layout(self.size(), self.launch.can_choose_files)
    }

    pub fn is_in_browser(&self) -> bool {
        self.launch.can_choose_files
    }

    pub fn editor(&self) -> Option<&EditorScreen> {
        if let Screen::Editor(editor) = &self.screen { Some(editor) } else { None }
    }

    /// Whether leaving the race goes back to the editor, and not to the title.
    pub fn is_from_editor(&self) -> bool {
        self.suspended_editor.is_some()
    }

    /// The career that cups use. A party gets an empty one: it starts each cup afresh, and wins no
    /// trophies.
    pub fn cup_career(&self) -> &Career {
        static NONE: LazyLock<Career> = LazyLock::new(Career::default);
        if self.party.playing().is_empty() { &self.career } else { &NONE }
    }

    pub fn settings_panel(&self) -> Option<&SettingsPanel> {
        if let Some(Panel::Settings(panel)) = &self.panel { Some(panel) } else { None }
    }

    /// What the next quick race or new cup will be.
    pub fn choices(&self) -> &MatchOptions {
        &self.launch.race
    }

    pub fn race_screen(&self) -> Option<&RaceScreen> {
        if let Screen::Race(race) = &self.screen { Some(race) } else { None }
    }

    pub(super) fn is_two_handed(&self) -> bool {
        self.scene().world.tuning().two_handed
    }

    pub fn camera_rotates(&self) -> bool {
        self.scene().is_player && self.settings.camera.rotates(self.controls.input_kind)
    }

    /// Whether the picture need not be redrawn: nothing moves until the player acts, or the window
    /// lacks the focus and nothing important moves.
    pub fn is_still(&self, has_focus: bool) -> bool {
        match (&self.panel, &self.screen) {
            (Some(Panel::Checking(_)), _) => false,
            (Some(Panel::Settings(panel)), _) if panel.listening.is_some() => false,
            (_, Screen::Race(race)) => {
                race.stage == Stage::Paused || (!has_focus && race.stage == Stage::Results)
            }
            (_, Screen::Viewer(viewer)) => !viewer.is_playing,
            (_, Screen::Editor(editor)) => {
                editor.bots.as_ref().is_none_or(|bots| bots.runner.game.has_ended())
            }
            (_, Screen::Title(_) | Screen::Lab(_)) => !has_focus,
        }
    }

    /// Whether the keys work the cart rather than a menu.
    pub fn is_driving(&self) -> bool {
        match &self.screen {
            _ if self.panel.is_some() => false,
            Screen::Title(_) | Screen::Viewer(_) | Screen::Editor(_) => false,
            Screen::Race(race) => !matches!(race.stage, Stage::Paused | Stage::Results),
            Screen::Lab(lab) => !lab.keys_on_panel,
        }
    }
}
