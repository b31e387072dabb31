//! How the game moves from screen to screen: what each button does, and what a file does.

use super::notice::Notice;
use super::racing::Occasion;
use super::{
    Action, App, Beneath, Click, Delivery, Entry, LabAction, LabScreen, Menu, Opening, Opponent,
    Panel, RaceScreen, Request, Screen, Setting, SettingsAction, SettingsPanel, TitleScreen, Trial,
    ViewerAction,
};
use crate::ai::Difficulty;
use crate::career::{Cup, CupRun};
use crate::sim::TICKS_PER_SECOND;
use crate::track::printable;

/// All that is left of the countdown when a time trial starts again: time to get set.
const RETRY_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;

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
            (Action::Back, _) => self.uncover(),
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
                let index = title.track_in_mind(&self.library);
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
                let under_way =
                    self.cup_career().cups.iter().find(|(_, cup)| cup.unfinished().is_some());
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
                let progress = self.cup_career().cups.get(&cup).cloned().unwrap_or_default();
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
                    (self.library.after(&race.source).clone(), race.trial.is_some());
                let occasion = self.occasion(&next, is_trial);
                self.start(next, occasion);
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

    fn focus_on(&mut self, action: Option<Action>) {
        self.menu.focus =
            self.buttons().iter().position(|button| Some(button.action) == action).unwrap_or(0);
    }

    pub(super) fn open(&mut self, panel: Panel, focused: Option<Action>) {
        self.focus_beneath = std::mem::take(&mut self.menu).focus;
        (self.panel, self.notice) = (Some(panel), None);
        self.focus_on(focused);
    }

    fn close_panel(&mut self) {
        if self.party.seats.len() < 2 {
            self.party.seats.clear();
        } else if self.is_in_lobby() {
            // Next they will want a track.
            self.focus_beneath = 0;
        }
        (self.panel, self.menu) = (None, Menu { focus: self.focus_beneath, ..Menu::default() });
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

    /// From a track's sheet, or from a trial's results.
    fn start_trial(&mut self, opponent: Opponent) {
        let (entry, laps) = match (&self.panel, self.race_screen()) {
            (Some(Panel::Track(entry)), _) => (entry.clone(), None),
            (_, Some(race)) => {
                (race.raced.clone(), race.trial.as_ref().and_then(|trial| trial.laps))
            }
            _ => return,
        };
        let trial = self.trial(&entry, opponent, laps);
        if opponent == Opponent::Champion && trial.ghost.is_none() {
            let is_over = self.heats_on(&entry).is_some_and(|heats| heats.is_done());
            let why = if is_over {
                "No bot could finish this track."
            } else {
                "The bots are still setting their times."
            };
            self.notice = Some(Notice::caution("There is no champion", why.to_owned()));
        } else {
            self.start(entry, Occasion::Trial(trial));
        }
    }

    /// On the file as it now stands; or, if that is broken, on the last good version of it.
    fn restart(&mut self) {
        let Some(race) = self.race_screen() else { return };
        let (source, is_broken) =
            (race.source.clone(), race.source.inspection.raceable().is_none());
        let entry = if is_broken { race.raced.clone() } else { source.clone() };
        let again = |trial: &Trial| Occasion::Trial(self.trial(&entry, trial.opponent, trial.laps));
        let occasion = race
            .trial
            .as_ref()
            .map_or(race.test_from.map_or(Occasion::Quick, Occasion::TestDrive), again);
        let (unmended, cuts) = (self.notice.take().filter(|_| is_broken), self.cuts);
        self.start(entry, occasion);
        self.notice = self.notice.take().or(unmended);
        if let Screen::Race(race) = &mut self.screen
            && self.cuts != cuts
        {
            race.source = source;
            if race.trial.is_some() {
                race.shorten_countdown(RETRY_TICKS);
            }
        }
    }

    /// Returns the screen that was left.
    pub(super) fn leave_for_title(&mut self) -> Option<Screen> {
        self.cut_to(Screen::Title(TitleScreen::new(&self.library, 0)))
    }

    /// Opens a screen from which [`Action::Back`] returns to this one, as it is now.
    pub(super) fn cover_with(&mut self, screen: Screen) {
        let (panel, earlier) = (self.panel.take(), self.beneath.take());
        let screen = self.cut_to(screen);
        self.beneath = earlier.or(screen.map(|screen| Box::new(Beneath { screen, panel })));
    }

    fn uncover(&mut self) {
        let Some(beneath) = self.beneath.take() else { return self.return_to_title() };
        self.cut_to(beneath.screen);
        self.panel = beneath.panel;
    }

    fn return_to_title(&mut self) {
        match self.parked.take() {
            Some(editor) => _ = self.cut_to(Screen::Editor(editor)),
            None => self.show_card(
                self.race_screen()
                    .and_then(|race| self.library.index_of(&race.source))
                    .unwrap_or(0),
            ),
        }
    }

    /// For the title, at the card of the track that was `saved`.
    pub(super) fn leave_editor(&mut self, saved: Option<Entry>) {
        saved.as_ref().inspect(|saved| self.library.take_in(saved));
        self.show_card(saved.and_then(|saved| self.library.index_of(&saved)).unwrap_or(0));
        self.parked = None;
    }

    fn show_card(&mut self, last: usize) {
        self.cut_to(Screen::Title(TitleScreen::new(&self.library, last)));
        self.focus_on(Some(Action::Race(last)));
    }

    fn race_in_cup(&mut self, cup: Cup, run: CupRun) {
        let source = self.library.built_in[cup.track(run.places.len())].clone();
        self.start(source, Occasion::Cup(cup, run));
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
            Delivery::Parcel(label, contents) => self.open_parcel(label, contents),
            Delivery::Exported(Ok(place)) => {
                self.notice = Some(Notice::report(&self.export_heading, printable(&place)))
            }
            Delivery::Exported(Err(why)) => {
                self.notice = Some(Notice::refusal("Nothing was exported", printable(&why)))
            }
        }
    }

    fn reload(&mut self, entry: Entry) {
        let Screen::Race(race) = &mut self.screen else { return };
        let moved = race.move_to(&entry).map(|()| self.library.update(&entry));
        self.notice = Some(moved.map_or_else(Notice::broken_save, |()| {
            Notice::reloaded(&entry, race.race().counts_for_records())
        }));
        race.source = entry;
        if self.panel.is_none() {
            race.uncover();
        }
    }

    fn play(&mut self, entry: Entry) {
        let occasion = self.occasion(&entry, false);
        self.start(entry, occasion);
    }

    /// A race with one cart is a time trial, whether or not one was asked for.
    pub(super) fn occasion(&self, entry: &Entry, wants_trial: bool) -> Occasion {
        match !entry.is_arena()
            && (wants_trial || (self.launch.race.carts == 1 && self.party.seats.is_empty()))
        {
            true => Occasion::Trial(self.trial(entry, Opponent::OwnBest, self.launch.race.laps)),
            false => Occasion::Quick,
        }
    }

    pub(super) fn start(&mut self, entry: Entry, occasion: Occasion) {
        if entry.inspection.raceable().is_none() {
            return self.notice = Some(Notice::broken(&entry));
        }
        match RaceScreen::new(entry, &self.launch, occasion, &self.party.seats) {
            Ok(race) => _ = self.cut_to(Screen::Race(race)),
            Err(why) => self.notice = Some(Notice::refusal("This race cannot start", why)),
        }
    }

    /// Returns the screen that was left; but the editor, with its work, is parked instead.
    pub(super) fn cut_to(&mut self, screen: Screen) -> Option<Screen> {
        (self.menu, self.beneath) = (Menu::default(), None);
        (self.panel, self.notice) = (None, None);
        self.cuts += 1;
        self.forget_taps();
        self.controls.slider.centre();
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Editor(mut editor) => {
                editor.let_go();
                self.parked = Some(editor);
                None
            }
            left => Some(left),
        }
    }
}
