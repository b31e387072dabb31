//! Starting a race of each kind. One that cannot start leaves a notice that says why.

use super::{Coach, Friends, Race};
use crate::career::{Cup, CupRun, Event};
use crate::context::{Context, Entry, Notice};
use crate::math::Vec2;
use crate::play::{Recording, Runner};
use crate::replay::Verdict;
use crate::rules::RulesKind;
use crate::scene::{Live, PhotoFinish, Stage};
use crate::screens::session::{Lineup, Mode, Opponent, RaceAction, Trial};
use crate::sim::TICKS_PER_SECOND;
use crate::track::Level;
use crate::words::{Text, text};

/// The shortened countdown when a time trial is retried: just enough time to get set.
const RETRY_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;

impl Race {
    pub fn new(entry: Entry, mode: Mode, context: &mut Context) -> Result<Race, Text> {
        let seats = if mode.is_solo() { &[] } else { context.party.playing() };
        let lineup = Lineup::new(&mode, context, seats);
        let runner = lineup.runner(&entry)?;
        let friends = Friends::new(seats, &runner.game);

        if context.library.index_of(&entry).is_some()
            && !matches!(mode, Mode::Event(..) | Mode::Evening(..))
        {
            context.library.favourite = entry.clone();
        }
        Ok(Race::of(runner, entry, mode, lineup, friends, context))
    }

    pub(super) fn of(
        runner: Runner,
        entry: Entry,
        mode: Mode,
        lineup: Lineup,
        friends: Friends,
        context: &Context,
    ) -> Race {
        let player = runner.game.spec.roster.players().pop().unwrap_or(0);
        Race {
            stage: Stage::Countdown,
            coach: Coach::for_mode(&mode),
            mode,
            online: None,
            player,
            friends,
            raced: entry.clone(),
            source: entry,
            outcome: None,
            live: Live::new(runner, player, context.launch.trace),
            flyover: None,
            photo_finish: PhotoFinish::default(),
            lineup,
            reset_asked: false,
            use_asked: false,
            seconds_to_look: 0.0,
            is_from_editor: false,
        }
    }

    fn start(entry: Entry, mode: Mode, context: &mut Context) -> Option<Race> {
        let refuse = |why| Some(Notice::bad(text!("cannot-race")).saying(why));
        Race::new(entry, mode, context).map_err(|why| context.notice = refuse(why)).ok()
    }

    /// Starts a race that opens with a fly-over, as one that is picked from a menu does.
    fn arrive(entry: Entry, mode: Mode, context: &mut Context) -> Option<Race> {
        let flyover = (!context.settings.reduced_motion).then_some(0.0);
        Some(Race { flyover, ..Race::start(entry, mode, context)? })
    }

    pub fn without_flyover(self) -> Race {
        Race { flyover: None, ..self }
    }

    /// The mode that a track is played in when none is asked for. One cart makes it a time trial,
    /// unless other rules were named.
    pub fn usual_mode(entry: &Entry, context: &Context) -> Mode {
        let is_alone = context.options().carts == 1 && context.party.playing().is_empty();
        match is_alone
            && context.options().rules.is_none_or(|rules| rules == RulesKind::Race)
            && entry.trial_laps().is_some()
        {
            true => {
                Mode::Trial(Trial::new(entry, Opponent::OwnBest, context.options().laps, context))
            }
            false => Mode::Quick,
        }
    }

    pub fn quick(entry: Entry, context: &mut Context) -> Option<Race> {
        // An arena or a shop has no odd jobs.
        if context.unusual_rules().is_some() && entry.trial_laps().is_none() {
            context.launch.race.rules = None;
        }
        let mode = Race::usual_mode(&entry, context);
        // A time trial is about going again, so nothing holds it up.
        let open = if matches!(mode, Mode::Quick) { Race::arrive } else { Race::start };
        open(entry, mode, context)
    }

    pub fn knockout(entry: Entry, context: &mut Context) -> Option<Race> {
        Race::arrive(entry, Mode::Knockout, context)
    }

    pub fn in_evening(context: &mut Context) -> Option<Race> {
        let evening = context.settings.party.evening.as_ref()?;
        let round = evening.round()?;
        let mode = Mode::Evening(evening.round_seed(), round.rules);
        let Some(entry) = Entry::built_in(&round.track) else {
            let why = text!("evening-unknown-track", track = Text::user(&round.track));
            context.notice = Some(Notice::bad(text!("cannot-race")).saying(why));
            return None;
        };
        Race::arrive(context.as_chosen(&entry), mode, context)
    }

    pub fn in_cup(cup: Cup, run: CupRun, context: &mut Context) -> Option<Race> {
        let entry = Entry::built_in_at(cup.track(run.places.len())).in_edition(run.edition());
        Race::arrive(entry, Mode::Cup(cup, run), context)
    }

    pub fn in_event(event: &'static Event, context: &mut Context) -> Option<Race> {
        let challenge = event.challenge()?;
        let entry = Entry::built_in(&challenge.track)?.in_edition(challenge.edition());
        Race::start(entry, Mode::Event(event, challenge), context)
    }

    pub fn trial(
        entry: Entry,
        opponent: Opponent,
        laps: Option<u32>,
        context: &mut Context,
    ) -> Option<Race> {
        if opponent == Opponent::Champion {
            context.medals.finish(&entry);
        }
        let trial = Trial::new(&entry, opponent, laps, context);
        if opponent == Opponent::Champion && trial.ghost.is_none() {
            context.notice =
                Some(Notice::warning(text!("no-champion")).saying(text!("no-champion-why")));
            return None;
        }
        Race::start(entry, Mode::Trial(trial), context)
    }

    /// A time trial against a run that has been checked.
    pub fn challenge(run: Recording, verdict: Verdict, context: &mut Context) -> Option<Race> {
        let refuse = |why| context.notice = Some(Notice::bad(text!("cannot-race")).saying(&why));
        let sent = Entry::of_sent(&run.spec.track).map_err(refuse).ok()?;
        let entry = if sent.is_from_link { context.keep_sent_track(&sent) } else { sent };
        let entry = entry.in_class(run.spec.class);
        if let Some(warning) = Notice::unverified(verdict) {
            context.notice = Some(warning);
        }
        let trial = Trial::against(&entry, Opponent::Challenger, run, verdict);
        Race::start(entry, Mode::Trial(trial), context)
    }

    /// A race on the editor's draft, or with a `test_drive` a drive from that place or the grid.
    pub fn on_draft(
        entry: Entry,
        test_drive: Option<Option<(Vec2, Level)>>,
        context: &mut Context,
    ) -> Option<Race> {
        context.take_rules_from_menus();
        let mode = test_drive.map_or_else(|| Race::usual_mode(&entry, context), Mode::TestDrive);
        Some(Race { is_from_editor: true, ..Race::start(entry, mode, context)? })
    }

    /// The race that an action leads to from this one.
    pub(super) fn follow_on(&self, action: RaceAction, context: &mut Context) -> Option<Race> {
        match (action, &self.mode) {
            (RaceAction::Restart | RaceAction::NextInCup, Mode::Cup(cup, run)) => {
                let race = Race::in_cup(*cup, run.clone(), context)?;
                Some(if action == RaceAction::Restart { race.without_flyover() } else { race })
            }
            (RaceAction::Trial(opponent), _) => {
                let laps = self.as_trial().and_then(|trial| trial.laps);
                Race::trial(self.raced.clone(), opponent, laps, context)
            }
            (RaceAction::NextTrack, mode) => {
                let next = match self.source.recipe {
                    Some(_) => context.surprise(),
                    None => context.library.after(&self.source).clone(),
                };
                let next = next.in_edition(self.source.edition());
                match mode {
                    Mode::Trial(_) => {
                        Race::trial(next, Opponent::OwnBest, context.options().laps, context)
                    }
                    Mode::Knockout => Race::knockout(next, context),
                    _ => Race::quick(next, context),
                }
            }
            _ => {
                let step = u64::from(action == RaceAction::RaceAgain);
                context.launch.race.seed = context.launch.race.seed.wrapping_add(step);
                self.restart(context)
            }
        }
    }

    /// Restarts on the file as it is now; or, if that is broken, on its last good version.
    fn restart(&self, context: &mut Context) -> Option<Race> {
        let is_sound = self.lineup.runner(&self.source).is_ok();
        let entry = if is_sound { &self.source } else { &self.raced };
        let mode = match &self.mode {
            Mode::Trial(_) if entry.trial_laps().is_none() => Mode::Quick,
            Mode::Trial(trial) => Mode::Trial(trial.again(entry, context)),
            other => other.clone(),
        };
        let mut race =
            Race { source: self.source.clone(), ..Race::start(entry.clone(), mode, context)? };
        if race.is_against_the_clock() {
            race.shorten_countdown(RETRY_TICKS);
        }
        Some(race)
    }

    /// Runs the countdown on until only `ticks` of it are left.
    pub(super) fn shorten_countdown(&mut self, ticks: u32) {
        while self.game().world.tick + ticks < self.game().world.start_tick {
            self.live.runner.tick(&[]);
        }
    }
}
