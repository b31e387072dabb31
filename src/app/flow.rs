//! How the game moves from screen to screen: what each button does, and what a file does.

use std::sync::Arc;

use super::notice::{self, Notice};
use super::{
    Action, App, Click, Delivery, Entry, LabAction, LabScreen, Menu, RaceScreen, Request, Screen,
    Setting, SettingsAction, SettingsPanel, TitleScreen,
};
use crate::track::Track;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let goes_back = matches!(
            action,
            Action::Title | Action::Pause | Action::Settings(SettingsAction::Done)
        );
        self.clicks.push(if goes_back { Click::Back } else { Click::Chosen });
        let page = self.page();
        match (action, &mut self.screen) {
            (Action::Race(index), _) => {
                let chosen = self.library.entries().nth(index).cloned();
                chosen.into_iter().for_each(|entry| self.play(entry));
            }
            (Action::Title, _) => self.cut_to(Screen::Title(TitleScreen::new(&self.library))),
            (Action::OpenLab, _) => self.cut_to(Screen::Lab(LabScreen::new(&self.launch))),
            (Action::OpenFile, _) => self.requests.push(Request::ChooseFile),
            (Action::OpenSettings, _) => {
                let focus = std::mem::take(&mut self.menu).focus;
                self.panel = Some(SettingsPanel::new(focus, self.window.fullscreen.is_some()));
                self.notice = None;
            }
            (Action::Fullscreen, _) => {
                self.requests.push(Request::Fullscreen(!self.settings.fullscreen))
            }
            (Action::Settings(action), _) => self.change_settings(action),
            (Action::TurnPage(step), Screen::Title(title)) => {
                title.turn_page(step, &self.library);
                self.notice = None;
                // The last page may have fewer cards, which renumbers the buttons.
                self.menu.focus =
                    self.buttons().iter().position(|button| button.action == action).unwrap_or(0);
            }
            (Action::Restart | Action::RaceAgain, Screen::Race(race)) => {
                // A restart meets the same bots; another race meets new ones.
                let step = u64::from(action == Action::RaceAgain);
                self.launch.race.seed = self.launch.race.seed.wrapping_add(step);
                let source = race.source.clone();
                let track = source.inspection.raceable().unwrap_or(&race.race().track).clone();
                let unmended =
                    self.notice.take().filter(|_| source.inspection.raceable().is_none());
                self.start(track, source);
                self.notice = self.notice.take().or(unmended);
            }
            (Action::NextTrack, Screen::Race(race)) => {
                let next = self.library.after(&race.source).clone();
                self.play(next);
            }
            (Action::Pause, Screen::Race(race)) => race.pause(),
            (Action::Resume, Screen::Race(race)) => {
                race.resume();
                self.controls.switches.forget_taps();
                self.menu = Menu::default();
                self.notice.take_if(|notice| notice.text.is_empty());
            }
            (Action::Reset, Screen::Race(race)) => race.ask_for_reset(),
            (Action::Lab(action), Screen::Lab(lab)) => {
                lab.act(action, page);
                self.cuts += u32::from(action == LabAction::Tidy);
            }
            _ => {}
        }
    }

    fn change_settings(&mut self, action: SettingsAction) {
        let Some(panel) = &mut self.panel else { return };
        panel.act(action, &mut self.settings);
        match action {
            SettingsAction::Step(Setting::Fullscreen, _) => {
                self.requests.push(Request::Fullscreen(self.settings.fullscreen))
            }
            SettingsAction::Done => {
                self.menu = Menu { focus: panel.focus_beneath, ..Menu::default() };
                self.panel = None;
            }
            _ => {}
        }
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Folder(entries) => self.library.folder = entries,
            Delivery::Opened(entry) => {
                if entry.inspection.raceable().is_some() {
                    self.library.opened = Some(entry.clone());
                }
                self.play(entry);
            }
            Delivery::Changed(entry) => self.reload(entry),
        }
    }

    fn reload(&mut self, entry: Entry) {
        let Screen::Race(race) = &mut self.screen else { return };
        let moved = match entry.inspection.raceable() {
            Some(track) => {
                race.move_to(track.clone(), &self.launch).map(|()| self.library.update(&entry))
            }
            None => Err(notice::first_problem(&entry)),
        };
        self.notice = Some(moved.map_or_else(Notice::broken_save, |()| {
            Notice::reloaded(&entry, race.race().counts_for_records())
        }));
        race.source = entry;
        if self.panel.is_none() {
            race.uncover();
        }
    }

    fn play(&mut self, entry: Entry) {
        match entry.inspection.raceable().cloned() {
            Some(track) => self.start(track, entry),
            None => self.notice = Some(Notice::broken(&entry)),
        }
    }

    fn start(&mut self, track: Arc<Track>, source: Entry) {
        match RaceScreen::new(track, source, &self.launch) {
            Ok(race) => self.cut_to(Screen::Race(race)),
            Err(why) => self.notice = Some(Notice::refusal("This race cannot start", why)),
        }
    }

    fn cut_to(&mut self, screen: Screen) {
        (self.screen, self.menu) = (screen, Menu::default());
        (self.panel, self.notice) = (None, None);
        self.cuts += 1;
        self.controls.switches.forget_taps();
        self.controls.slider.centre();
    }
}
