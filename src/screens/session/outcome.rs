//! What follows the players' finish: the others' times, new records, and a cup's points.

use super::Mode;
use crate::career::{Best, Career, GHOST_BYTES, Record, Reward, STARS, TrialRecord};
use crate::context::{Context, Entry, Notice};
use crate::party::Feats;
use crate::play::{Match, MatchOptions, RecordError, Recording, Runner, TrackSource};
use crate::replay;
use crate::scene::is_celebrated;
use crate::track::{Medal, Medals};
use crate::words::{Text, counts_asked, text};

/// The forecast runs this many ticks of one cart in a frame, which takes a few milliseconds.
const CART_TICKS_IN_FRAME: usize = 1600;

/// The carts that set new records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NewRecords {
    pub race: Option<usize>,
    pub lap: Option<usize>,
}

pub struct Outcome {
    /// A copy of the match, run ahead to its end. The one on screen will come out the same.
    forecast: Runner,
    replay: Option<Result<Recording, RecordError>>,
    pub entry: Entry,
    pub mode: Mode,
    /// Whether the match could set a record: it was standard, and a person drove it fairly.
    pub counts: bool,
    pub records: NewRecords,
    /// In a time trial: the best before this one, and whether this one counts and is better.
    pub previous_best: Option<f64>,
    pub is_new_best: bool,
    /// In an event: the stars that this run has earned.
    pub stars: [bool; STARS],
    /// In an event: each count that its stars ask about, as it stood at the finish.
    pub counts_at_finish: Vec<Text>,
    pub rewards: Vec<Reward>,
}

impl Outcome {
    /// Takes over the rest of the match from `runner`, and enters its result in the career.
    /// `feats` are those of any friends, by seat.
    pub fn enter(
        runner: &mut Runner,
        entry: &Entry,
        mode: &Mode,
        feats: &[Feats],
        context: &mut Context,
    ) -> Outcome {
        // An online match leaves no mark on the career, since a bot may have driven much of it.
        let (forecast, is_unofficial) =
            (runner.hand_over(), context.launch.demo || matches!(mode, Mode::Online));
        let mut outcome = Outcome {
            counts: forecast.counts_for_records()
                && forecast.game.spec.setup.is_standard()
                && !is_unofficial,
            forecast,
            replay: None,
            entry: entry.clone(),
            mode: mode.clone(),
            records: NewRecords::default(),
            previous_best: None,
            is_new_best: false,
            stars: [false; STARS],
            counts_at_finish: Vec::new(),
            rewards: Vec::new(),
        };
        let before = context.progress();
        if let Mode::Event(event, challenge) = mode {
            // A slowed game wins stars too, so that everyone can have the rewards.
            outcome.stars = challenge.stars_won(&runner.game, outcome.forecast.run());
            outcome.counts_at_finish = counts_asked(challenge, &runner.game);
            context
                .career
                .note_stars(&event.id, outcome.stars.map(|is_won| is_won && !is_unofficial));
        }
        outcome.enter_records(&mut context.career);
        outcome.enter_in_cup(Some(&mut context.career).filter(|_| !is_unofficial));
        if let Mode::Trial(_) = mode {
            outcome.enter_trial(context);
        }
        outcome.enter_in_evening(feats, context);
        outcome.rewards = context.progress().won_since(&before);
        if !is_unofficial {
            context.note_aliases(entry);
            context.save_result();
        }
        outcome
    }

    pub fn game(&self) -> &Match {
        &self.forecast.game
    }

    /// Whether the run was neither slowed nor edited.
    pub fn is_fair(&self) -> bool {
        self.forecast.counts_for_records()
    }

    pub fn advance(&mut self) {
        self.forecast.run_for(CART_TICKS_IN_FRAME);
    }

    /// The whole match, to the last cart's finish.
    pub fn replay(&mut self) -> Result<Recording, RecordError> {
        self.forecast.run();
        self.replay.get_or_insert_with(|| self.forecast.take_recording()).clone()
    }

    /// The best place that a player took, if any finished, with their cart.
    pub fn best_player(&self) -> Option<(usize, usize)> {
        let Match { spec, rules, .. } = self.game();
        let finishers =
            spec.roster.players().into_iter().filter(|&cart| rules.finish_time(cart).is_some());
        finishers.map(|cart| (rules.place(cart), cart)).min()
    }

    /// A time trial always ends in first place, so there only a new best is worth confetti.
    pub fn is_worth_confetti(&self) -> bool {
        match self.mode {
            Mode::Trial(_) => self.is_new_best,
            Mode::Event(..) => self.stars.contains(&true),
            _ => self
                .best_player()
                .is_some_and(|(place, _)| is_celebrated(place, self.game().world.carts.len())),
        }
    }

    /// The best of `medals` that the run has earned.
    pub fn medal(&self, medals: Medals) -> Option<Medal> {
        let ((_, cart), Match { spec, rules, .. }) = (self.best_player()?, self.game());
        let counts = self.counts && spec.has_usual_laps() && !self.forecast.was_helped(cart);
        medals.earned(rules.finish_time(cart).filter(|_| counts)?)
    }

    fn enter_records(&mut self, career: &mut Career) {
        // Generated tracks are endless, so their records would fill the save.
        let is_kept = self.counts && self.entry.recipe.is_none();
        let Some(id) = self.entry.ids().filter(|_| is_kept) else { return };
        let players = self.forecast.game.spec.roster.players();
        for cart in players.into_iter().filter(|&cart| !self.forecast.was_helped(cart)) {
            let Some(new) = record_of(&self.forecast.game, cart, &id.content) else { continue };
            let old = career.record(id);
            if new
                .race
                .as_ref()
                .is_some_and(|race| race.beats(old.as_ref().and_then(|old| old.race.as_ref())))
            {
                self.records.race = Some(cart);
            }
            if new.lap.beats(old.as_ref().map(|old| &old.lap)) {
                self.records.lap = Some(cart);
            }
            career.note(&new);
        }
    }

    /// A cup needs every place, so this first runs the forecast to the end.
    fn enter_in_cup(&mut self, career: Option<&mut Career>) {
        let Mode::Cup(cup, run) = &mut self.mode else { return };
        run.assisted |= !self.forecast.counts_for_records();
        let game = self.forecast.run();
        run.places.push(std::array::from_fn(|cart| game.rules.place(cart) as u8));
        if let Some(career) = career {
            career.note_cup_run(*cup, run);
        }
    }

    fn enter_in_evening(&mut self, feats: &[Feats], context: &mut Context) {
        let Mode::Evening(seed, _) = self.mode else { return };
        let guests = Vec::from_iter(context.party.seats.iter().map(|seat| seat.guest.clone()));
        // An import from the pause menu may have brought another evening.
        if let Some(evening) =
            context.settings.party.evening.as_mut().filter(|it| it.round_seed() == seed)
        {
            evening.enter(self.forecast.run(), &guests, feats);
        }
    }

    /// Keeps a time trial, if it is the best yet.
    fn enter_trial(&mut self, context: &mut Context) -> Option<()> {
        let (run, ids) = (self.replay().ok()?, self.entry.ids()?);
        let spec = &self.forecast.game.spec;
        let (best, laps) = (Best::of(run.solo_time()?, spec.roster[0].cart), spec.rules.laps()?);
        let day = self.entry.day().filter(|_| spec.has_usual_laps());
        let old = match day {
            Some(day) => context.career.dailies.get(&day).map(|old| &old.best),
            None => context.career.trial(ids, laps).map(|old| &old.best),
        };
        self.previous_best = old.map(|old| old.seconds);
        self.is_new_best = self.counts && best.beats(old);

        context.medals.finish(&self.entry);
        let medal = self.medal(context.medals.times(&self.entry));
        let ghost =
            replay::to_parcel(&run.on(TrackSource::Id(ids.content.clone()))).to_link("").ok();
        if let Some(day) = day {
            return self.is_new_best.then(|| context.career.note_daily(day, best, medal, ghost));
        }
        // A stored medal outlives this physics. A copy shares its original's id but may set other
        // times, so only the original stores one.
        let is_built_in = self.entry.original().is_some() && self.entry.mirrors.is_none();
        let mut record = TrialRecord {
            ghost,
            track: ids.content.clone(),
            physics: spec.physics,
            laps,
            name: spec.track.name.clone(),
            best,
            medal: medal.filter(|_| is_built_in),
        };
        if self.is_new_best && !context.career.has_room_for(&record) {
            let why = text!("ghosts-full-why", mebibytes = GHOST_BYTES >> 20);
            (context.notice, record.ghost) =
                (Some(Notice::warning(text!("ghosts-full")).saying(why)), None);
        }
        self.counts.then(|| context.career.note_trial(&record))
    }
}

fn record_of(Match { spec, rules, .. }: &Match, cart: usize, track_id: &str) -> Option<Record> {
    spec.rules.timed_laps()?;
    let best = |seconds: f64| Best::of(seconds, spec.roster[cart].cart);
    let is_full_race = spec.has_usual_laps() && spec.roster.len() == MatchOptions::FULL_GRID;
    Some(Record {
        track: track_id.to_owned(),
        physics: spec.physics,
        name: spec.track.name.clone(),
        lap: best(rules.best_lap(cart)?),
        race: rules.finish_time(cart).filter(|_| is_full_race).map(best),
    })
}
