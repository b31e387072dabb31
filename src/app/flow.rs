//! How the game moves from screen to screen: what each button does, and what a file does.

use std::sync::Arc;

use super::notice::{self, Notice};
use super::{
    Action, App, Click, Delivery, Entry, LabAction, LabScreen, Menu, Panel, RaceScreen, Request,
    Screen, Setting, SettingsAction, SettingsPanel, TitleScreen,
};
use crate::ai::Difficulty;
use crate::career::{Cup, CupRun};
use crate::track::{Track, printable};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let goes_back = matches!(action, Action::Title | Action::Pause | Action::ClosePanel);
        self.clicks.push(if goes_back { Click::Back } else { Click::Chosen });
        let page = self.page();
        match (action, &mut self.screen) {
            (Action::Race(index), _) => {
                let chosen = self.library.entries().nth(index).cloned();
                chosen.into_iter().for_each(|entry| self.play(entry));
            }
            (Action::Title, _) => self.return_to_title(),
            (Action::OpenLab, _) => self.cut_to(Screen::Lab(LabScreen::new(&self.launch))),
            (Action::OpenFile, _) => self.requests.push(Request::ChooseFile),
            (Action::OpenSettings, _) => self
                .open(Panel::Settings(SettingsPanel::new(self.window.fullscreen.is_some())), None),
            (Action::OpenGarage, _) => {
                self.open(Panel::Garage, Some(Action::Cart(self.launch.race.cart)))
            }
            (Action::OpenCups, _) => {
                let under_way = self.career.cups.iter().find(|(_, cup)| cup.unfinished().is_some());
                self.open(Panel::Cups, under_way.map(|(&cup, _)| Action::Cup(cup)))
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
                let progress = self.career.cups.get(&cup).cloned().unwrap_or_default();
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
                Screen::Race(RaceScreen { cup: Some((cup, run)), .. }),
            ) => {
                let (cup, run) = (*cup, run.clone());
                self.race_in_cup(cup, run);
            }
            (Action::Show(board), Screen::Race(RaceScreen { finish: Some(finish), .. })) => {
                (finish.board, self.menu) = (board, Menu::default());
            }
            (Action::Export, _) => self.requests.push(Request::Export(self.export())),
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
            (Action::Restart | Action::RaceAgain, Screen::Race(race)) => {
                // A restart meets the same bots; another race meets new ones.
                let step = u64::from(action == Action::RaceAgain);
                self.launch.race.seed = self.launch.race.seed.wrapping_add(step);
                let source = race.source.clone();
                let track = source.inspection.raceable().unwrap_or(&race.race().track).clone();
                let unmended =
                    self.notice.take().filter(|_| source.inspection.raceable().is_none());
                self.start(track, source, None);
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

    fn focus_on(&mut self, action: Option<Action>) {
        self.menu.focus =
            self.buttons().iter().position(|button| Some(button.action) == action).unwrap_or(0);
    }

    fn open(&mut self, panel: Panel, focused: Option<Action>) {
        self.focus_beneath = std::mem::take(&mut self.menu).focus;
        (self.panel, self.notice) = (Some(panel), None);
        self.focus_on(focused);
    }

    fn close_panel(&mut self) {
        (self.panel, self.menu) = (None, Menu { focus: self.focus_beneath, ..Menu::default() });
    }

    fn return_to_title(&mut self) {
        let last =
            self.race_screen().and_then(|race| self.library.index_of(&race.source)).unwrap_or(0);
        self.cut_to(Screen::Title(TitleScreen::new(&self.library, last)));
        self.focus_on(Some(Action::Race(last)));
    }

    fn race_in_cup(&mut self, cup: Cup, run: CupRun) {
        let source = self.library.built_in[cup.track(run.places.len())].clone();
        let track = source.inspection.raceable().expect("the tests race every built-in track");
        self.start(track.clone(), source, Some((cup, run)));
    }

    fn change_settings(&mut self, action: SettingsAction) {
        let Some(Panel::Settings(panel)) = &mut self.panel else { return };
        panel.act(action, &mut self.settings);
        if let SettingsAction::Step(Setting::Fullscreen, _) = action {
            self.requests.push(Request::Fullscreen(self.settings.fullscreen));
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
            Delivery::SavedElsewhere => _ = self.keeper.mark_unsaved(),
            Delivery::Progress(label, contents) => self.import(&label, contents),
            Delivery::Exported(Ok(place)) => {
                self.notice = Some(Notice::report("Exported", printable(&place)))
            }
            Delivery::Exported(Err(why)) => {
                self.notice = Some(Notice::refusal("Nothing was exported", printable(&why)))
            }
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
            Some(track) => self.start(track, entry, None),
            None => self.notice = Some(Notice::broken(&entry)),
        }
    }

    fn start(&mut self, track: Arc<Track>, source: Entry, cup: Option<(Cup, CupRun)>) {
        match RaceScreen::new(track, source, &self.launch, cup) {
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
