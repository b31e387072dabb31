//! How the game moves from screen to screen, and what a file does to that.

use super::mode::Mode;
use super::notice::Notice;
use super::{
    Action, App, Delivery, Entry, Menu, Opponent, Panel, PreviousScreen, RaceScreen, Screen,
    TitleScreen,
};
use crate::career::{Cup, CupRun};
use crate::sim::TICKS_PER_SECOND;
use crate::track::printable;

/// The shortened countdown when a time trial is retried: just enough time to get set.
const RETRY_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;

impl App {
    pub(super) fn focus_on(&mut self, action: Option<Action>) {
        self.menu.focus =
            self.buttons().iter().position(|button| Some(button.action) == action).unwrap_or(0);
    }

    pub(super) fn open(&mut self, panel: Panel, focused: Option<Action>) {
        self.focus_before_panel = std::mem::take(&mut self.menu).focus;
        (self.panel, self.notice) = (Some(panel), None);
        self.focus_on(focused);
    }

    pub(super) fn close_panel(&mut self) {
        if self.is_in_lobby() && self.party.seats.len() > 1 {
            // The players will want a track next, so the focus goes to the first card.
            self.focus_before_panel = 0;
        }
        (self.panel, self.menu) =
            (None, Menu { focus: self.focus_before_panel, ..Menu::default() });
    }

    /// Starts a time trial from a track's sheet, or from a trial's results.
    pub(super) fn start_trial(&mut self, opponent: Opponent) {
        let (entry, laps) = match (&self.panel, self.race_screen()) {
            (Some(Panel::Track(entry)), _) => (entry.clone(), None),
            (_, Some(race)) => (race.raced.clone(), race.trial().and_then(|trial| trial.laps)),
            _ => return,
        };
        let trial = self.trial(&entry, opponent, laps);
        if opponent == Opponent::Champion && trial.ghost.is_none() {
            let is_over = self.medal_runs_on(&entry).is_some_and(|medal_runs| medal_runs.is_done());
            let why = if is_over {
                "No bot could finish this track."
            } else {
                "The bots are still setting their times."
            };
            self.notice = Some(Notice::caution("There is no champion", why.to_owned()));
        } else {
            self.start(entry, Mode::Trial(trial));
        }
    }

    /// Restarts the race on the file as it is now; or, if that is broken, on its last good version.
    pub(super) fn restart(&mut self) {
        let Some(race) = self.race_screen() else { return };
        let (source, is_broken) =
            (race.source.clone(), race.source.inspection.raceable().is_none());
        let entry = if is_broken { race.raced.clone() } else { source.clone() };
        let mode = match &race.mode {
            Mode::Trial(trial) => Mode::Trial(self.trial(&entry, trial.opponent, trial.laps)),
            Mode::TestDrive(from) => Mode::TestDrive(*from),
            Mode::Quick | Mode::Cup(..) => Mode::Quick,
        };
        let (unmended, cuts) = (self.notice.take().filter(|_| is_broken), self.cuts);
        self.start(entry, mode);
        self.notice = self.notice.take().or(unmended);
        if let Screen::Race(race) = &mut self.screen
            && self.cuts != cuts
        {
            race.source = source;
            if race.trial().is_some() {
                race.shorten_countdown(RETRY_TICKS);
            }
        }
    }

    /// Goes to the title screen, and returns the screen that was left.
    pub(super) fn leave_for_title(&mut self) -> Option<Screen> {
        self.cut_to(Screen::Title(TitleScreen::new(&self.library, 0)))
    }

    /// Opens a screen from which [`Action::Back`] returns to this one, as it is now.
    pub(super) fn push_screen(&mut self, screen: Screen) {
        let (panel, earlier) = (self.panel.take(), self.previous_screen.take());
        let screen = self.cut_to(screen);
        self.previous_screen =
            earlier.or(screen.map(|screen| Box::new(PreviousScreen { screen, panel })));
    }

    pub(super) fn pop_screen(&mut self) {
        let Some(previous_screen) = self.previous_screen.take() else {
            return self.return_to_title();
        };
        self.cut_to(previous_screen.screen);
        self.panel = previous_screen.panel;
    }

    pub(super) fn return_to_title(&mut self) {
        match self.suspended_editor.take() {
            Some(editor) => _ = self.cut_to(Screen::Editor(editor)),
            None => self.show_card(
                self.race_screen()
                    .and_then(|race| self.library.index_of(&race.source))
                    .unwrap_or(0),
            ),
        }
    }

    /// Leaves the editor for the title screen, at the card of the track that was `saved`.
    pub(super) fn leave_editor(&mut self, saved: Option<Entry>) {
        saved.as_ref().inspect(|saved| self.library.add_saved(saved));
        self.show_card(saved.and_then(|saved| self.library.index_of(&saved)).unwrap_or(0));
        self.suspended_editor = None;
    }

    fn show_card(&mut self, last: usize) {
        self.cut_to(Screen::Title(TitleScreen::new(&self.library, last)));
        self.focus_on(Some(Action::Race(last)));
    }

    pub(super) fn race_in_cup(&mut self, cup: Cup, run: CupRun) {
        let source = self.library.built_in[cup.track(run.places.len())].clone();
        self.start(source, Mode::Cup(cup, run));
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
            Delivery::SavedElsewhere => _ = self.autosave.mark_unsaved(),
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
        self.notice = Some(
            moved.map_or_else(Notice::broken_save, |()| Notice::reloaded(&entry, race.is_fair())),
        );
        race.source = entry;
        if self.panel.is_none() {
            race.hide_pause_dialog();
        }
    }

    pub(super) fn play(&mut self, entry: Entry) {
        let mode = self.mode(&entry, false);
        self.start(entry, mode);
    }

    /// A race with one cart is a time trial, whether or not one was asked for.
    pub(super) fn mode(&self, entry: &Entry, wants_trial: bool) -> Mode {
        match entry.trial_laps().is_some()
            && (wants_trial || (self.launch.race.carts == 1 && self.party.playing().is_empty()))
        {
            true => Mode::Trial(self.trial(entry, Opponent::OwnBest, self.launch.race.laps)),
            false => Mode::Quick,
        }
    }

    pub(super) fn start(&mut self, entry: Entry, mode: Mode) {
        if entry.inspection.raceable().is_none() {
            return self.notice = Some(Notice::broken(&entry));
        }
        match RaceScreen::new(entry, &self.launch, mode, self.party.playing()) {
            Ok(race) => _ = self.cut_to(Screen::Race(race)),
            Err(why) => self.notice = Some(Notice::refusal("This race cannot start", why)),
        }
    }

    /// Changes the screen, and returns the one that was left. The editor is not returned but
    /// suspended, so that its work is kept.
    pub(super) fn cut_to(&mut self, screen: Screen) -> Option<Screen> {
        (self.menu, self.previous_screen) = (Menu::default(), None);
        (self.panel, self.notice) = (None, None);
        self.cuts += 1;
        self.forget_taps();
        self.controls.slider.centre();
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Editor(mut editor) => {
                editor.cancel_gesture();
                self.suspended_editor = Some(editor);
                None
            }
            left => Some(left),
        }
    }
}
