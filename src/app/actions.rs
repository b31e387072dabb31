//! What each button does.

use super::{
    Action, App, Click, LabAction, LabScreen, Menu, Mode, Opening, Panel, RaceScreen, Request,
    Screen, Setting, SettingsAction, SettingsPanel, ViewerAction,
};
use crate::ai::Difficulty;
use crate::career::Cup;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let goes_back =
            matches!(action, Action::Title | Action::Pause | Action::ClosePanel | Action::Back);
        self.clicks.push(if goes_back { Click::Back } else { Click::Chosen });
        let page = self.page();
        match (action, &mut self.screen) {
            (Action::Race(index), _) => {
                let chosen = self.library.entries().nth(index).cloned();
                chosen.into_iter().for_each(|entry| self.play(entry));
            }
            (Action::Title, _) => self.return_to_title(),
            (Action::OpenLab, _) => _ = self.cut_to(Screen::Lab(LabScreen::new(&self.launch))),
            (Action::Back, _) => self.pop_screen(),
            (Action::OpenLobby, _) => {
                self.party.seats.iter_mut().for_each(|seat| seat.is_ready = false);
                self.open(Panel::Lobby, Some(Action::ClosePanel));
            }
            (Action::Seat(seat), _) => self.party.click(seat),
            (Action::PlayAlone, _) => {
                self.party.seats.clear();
                self.close_panel();
            }
            (Action::OpenEditor, _) => self.open_editor(Opening::Fresh(None)),
            (Action::EditTrack { as_copy }, _) if let Some(Panel::Track(entry)) = &self.panel => {
                self.open_editor(if as_copy { Opening::CopyOf } else { Opening::Itself }(
                    entry.clone(),
                ))
            }
            (Action::Editor(action), _) => self.act_in_editor(action),
            (Action::AboutTrack(index), _) => self.open_sheet(index),
            (Action::OpenTrials, Screen::Title(title)) => {
                let index = title.focused_track(&self.library);
                self.open_sheet(index)
            }
            (Action::TurnTrack(step), _) => self.turn_sheet(step),
            (Action::Trial(opponent), _) => self.start_trial(opponent),
            (Action::Watch | Action::Share | Action::SaveReplay, _) => self.use_run(action),
            (Action::Viewer(ViewerAction::RaceIt), _) => self.race_watched_run(),
            (Action::Viewer(action), Screen::Viewer(viewer)) => viewer.act(action),
            (Action::OpenFile, _) => self.requests.push(Request::ChooseFile),
            (Action::OpenSettings, _) => self
                .open(Panel::Settings(SettingsPanel::new(self.window.fullscreen.is_some())), None),
            (Action::OpenGarage, _) => {
                self.open(Panel::Garage, Some(Action::Cart(self.launch.race.cart)))
            }
            (Action::OpenCups, _) => {
                let under_way = Cup::ALL.into_iter().find(|&cup| {
                    self.cup_career().cup(cup).is_some_and(|cup| cup.unfinished().is_some())
                });
                self.open(Panel::Cups, under_way.map(Action::Cup))
            }
            (Action::ClosePanel, _) => self.close_panel(),
            (Action::Cart(model), _) => {
                (self.settings.cart, self.launch.race.cart) = (model, model);
                self.close_panel();
            }
            (Action::NextDifficulty, _) => {
                let next = Difficulty::ALL
                    [(self.launch.race.difficulty as usize + 1) % Difficulty::ALL.len()];
                (self.settings.difficulty, self.launch.race.difficulty) = (next, next);
            }
            (Action::Cup(cup) | Action::CupAfresh(cup), _) => {
                let progress = self.cup_career().cup(cup).cloned().unwrap_or_default();
                let fresh = progress.fresh_run(
                    self.launch.race.difficulty,
                    self.launch.race.cart,
                    self.date,
                );
                let resumed = progress.unfinished().filter(|_| action == Action::Cup(cup));
                self.race_in_cup(cup, resumed.cloned().unwrap_or(fresh));
            }
            (
                Action::Restart | Action::NextInCup,
                Screen::Race(RaceScreen { mode: Mode::Cup(cup, run), .. }),
            ) => {
                let (cup, run) = (*cup, run.clone());
                self.race_in_cup(cup, run);
            }
            (Action::Show(board), Screen::Race(RaceScreen { finish: Some(finish), .. })) => {
                (finish.board, self.menu) = (board, Menu::default());
            }
            (Action::Export, _) => self.export(),
            (Action::Import, _) => self.requests.push(Request::Import),
            (Action::Fullscreen, _) => {
                self.requests.push(Request::Fullscreen(!self.settings.fullscreen))
            }
            (Action::Settings(action), _) => self.change_settings(action),
            (Action::TurnPage(step), Screen::Title(title)) => {
                title.turn_page(step, &self.library);
                self.notice = None;
                // The last page may have fewer cards, which renumbers the buttons.
                self.focus_on(Some(action));
            }
            (Action::Restart | Action::RaceAgain, Screen::Race(_)) => {
                // A restart meets the same bots; another race meets new ones.
                let step = u64::from(action == Action::RaceAgain);
                self.launch.race.seed = self.launch.race.seed.wrapping_add(step);
                self.restart();
            }
            (Action::NextTrack, Screen::Race(race)) => {
                let (next, is_trial) =
                    (self.library.after(&race.source).clone(), race.trial().is_some());
                let mode = self.mode(&next, is_trial);
                self.start(next, mode);
            }
            (Action::Pause, Screen::Race(race)) => race.pause(),
            (Action::Resume, Screen::Race(race)) => {
                race.resume();
                self.forget_taps();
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

    fn open_sheet(&mut self, index: usize) {
        let entry = self.library.entries().nth(index).cloned();
        entry.into_iter().for_each(|entry| self.open(Panel::Track(entry), None));
    }

    fn turn_sheet(&mut self, step: isize) {
        let Some(Panel::Track(shown)) = &mut self.panel else { return };
        let (index, count) =
            (self.library.index_of(shown).unwrap_or(0), self.library.entries().count());
        let next =
            self.library.entries().nth((index as isize + step).rem_euclid(count as isize) as usize);
        *shown = next.unwrap_or(shown).clone();
        self.focus_on(Some(Action::TurnTrack(step)));
    }

    fn change_settings(&mut self, action: SettingsAction) {
        let Some(Panel::Settings(panel)) = &mut self.panel else { return };
        panel.act(action, &mut self.settings);
        if let SettingsAction::Step(Setting::Fullscreen, _) = action {
            self.requests.push(Request::Fullscreen(self.settings.fullscreen));
        }
    }
}
