//! Runs a match: bots supply the inputs that nobody else does, and a recorder may watch.

use super::{Match, MatchSpec, RecordError, Recorder, Recording, Source, SpecError, TrackSource};
use crate::ai::{Assist, Bots, Difficulty, Help, Skill};
use crate::sim::{CartInput, Setup};

#[derive(Clone)]
pub struct Runner {
    pub game: Match,
    bots: Bots,
    inputs: Vec<CartInput>,
    recorder: Option<Recorder>,
    /// The race time since which nothing has been slowed, edited or retuned.
    fair_since: f64,
    /// The players' carts that a bot has had a hand in driving.
    helped: Vec<usize>,
    is_helped_alone: bool,
}

impl Runner {
    pub fn new(spec: MatchSpec) -> Result<Runner, SpecError> {
        let skills = Runner::skills_for(&spec);
        Ok(Runner::with_skills(Match::new(spec)?, skills))
    }

    /// The skill of each cart's bot, which follows from the spec's seed.
    pub fn skills_for(spec: &MatchSpec) -> Vec<Skill> {
        let mut random = fastrand::Rng::with_seed(spec.seed);
        Vec::from_iter(spec.roster.iter().map(|entrant| {
            let difficulty =
                if let Source::Bot(level) = entrant.source { level } else { Difficulty::default() };
            let rival = entrant.rival().filter(|_| spec.rules.has_pole_position());
            Skill::draw(difficulty, rival, spec.rules, &mut random)
        }))
    }

    /// A runner whose bots have `skills`, one for each cart.
    pub fn with_skills(game: Match, skills: Vec<Skill>) -> Runner {
        let bots = Bots::new(skills, &game.world, &game.rules);
        Runner {
            game,
            bots,
            inputs: Vec::new(),
            recorder: None,
            fair_since: 0.0,
            helped: Vec::new(),
            is_helped_alone: false,
        }
    }

    /// Records the match from its first tick, which must be the next.
    pub fn recorded(self, track: TrackSource) -> Runner {
        Runner { recorder: Some(Recorder::new(&self.game, track)), ..self }
    }

    /// Clones the runner, and moves the recorder to the clone.
    pub fn hand_over(&mut self) -> Runner {
        Runner { recorder: self.recorder.take(), ..self.clone() }
    }

    /// Ends the recording.
    pub fn take_recording(&mut self) -> Result<Recording, RecordError> {
        let recording = self.recorder.take().ok_or(RecordError::Interrupted)?.finish(&self.game)?;
        let is_unfair = self.fair_since > 0.0;
        Ok(Recording {
            slowed: is_unfair && !self.is_helped_alone,
            helped: self.is_helped_alone,
            ..recording
        })
    }

    /// One tick. `given` has the carts that are driven from outside; bots drive the rest.
    pub fn tick(&mut self, given: &[(usize, CartInput)]) {
        let Match { world, rules, .. } = &self.game;
        self.inputs.clear();
        self.inputs.extend((0..world.carts.len()).map(|cart| {
            match given.iter().find(|(driven, _)| *driven == cart) {
                Some(&(_, input)) => input,
                None => self.bots.drive(cart, world, rules),
            }
        }));
        self.step();
    }

    /// One tick in which every cart's input is known already.
    pub fn tick_with(&mut self, inputs: &[CartInput]) {
        inputs.clone_into(&mut self.inputs);
        self.step();
    }

    fn step(&mut self) {
        self.game.step(&self.inputs);
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&self.game, &self.inputs);
        }
    }

    /// The inputs of the last tick.
    pub fn inputs(&self) -> &[CartInput] {
        &self.inputs
    }

    /// What the cart's bot would do in the next tick. Asking costs that cart its records.
    pub fn ask_bot(&mut self, cart: usize) -> CartInput {
        if self.game.world.started() && !self.was_helped(cart) {
            self.helped.push(cart);
        }
        self.bots.drive(cart, &self.game.world, &self.game.rules)
    }

    /// A person's `own` input for the next tick, with the `help` that they have asked for.
    pub fn assisted(
        &mut self,
        own: CartInput,
        help: Help,
        assist: &mut Assist,
        cart: usize,
    ) -> CartInput {
        if self.game.rules.round_time(&self.game.world) < 0.0 || self.game.rules.is_out(cart) {
            return own;
        }
        let advice = help.steering.then(|| self.ask_bot(cart));
        assist.apply(own, help.push, advice, cart, &self.game.world, self.game.rules.race())
    }

    pub fn was_helped(&self, cart: usize) -> bool {
        self.helped.contains(&cart)
    }

    /// Lets the bots play for about `cart_ticks`, and returns whether the match has ended.
    pub fn run_for(&mut self, cart_ticks: usize) -> bool {
        for _ in 0..cart_ticks.div_ceil(self.game.world.carts.len()) {
            if self.game.has_ended() {
                break;
            }
            self.tick(&[]);
        }
        self.game.has_ended()
    }

    /// Lets the bots play to the end.
    pub fn run(&mut self) -> &Match {
        self.run_for(usize::MAX);
        &self.game
    }

    /// Changes how every cart handles, and lets the bots plan afresh.
    pub fn change_setup(&mut self, setup: Setup) -> Result<(), SpecError> {
        self.game.change_setup(setup)?;
        self.start_afresh();
        Ok(())
    }

    /// Carries on under `spec` as [`Match::carried_over`] does, and returns whether it could.
    pub fn carry_over(&mut self, spec: &MatchSpec) -> bool {
        let Some(game) = self.game.carried_over(spec) else { return false };
        self.game = game;
        self.start_afresh();
        true
    }

    fn start_afresh(&mut self) {
        self.bots.replan(&self.game.world, &self.game.rules);
        self.recorder = None;
        self.forfeit_records();
    }

    /// Disqualifies the whole run, and the laps under way, from setting records.
    pub fn forfeit_records(&mut self) {
        self.fair_since = self.game.world.time().max(0.0);
    }

    /// The same, for someone alone who has steering help. Their replay says so.
    pub fn forfeit_for_help(&mut self) {
        self.is_helped_alone |= self.game.world.started();
        self.forfeit_records();
    }

    /// Whether the whole run so far was at full speed, on stock tuning and an unchanged track.
    pub fn counts_for_records(&self) -> bool {
        self.fair_since == 0.0 && self.game.spec.setup.is_stock()
    }

    /// The cart's fastest lap of those that can be records.
    pub fn record_lap(&self, cart: usize) -> Option<f64> {
        let rules = &self.game.rules;
        let starts = [0.0].iter().chain(rules.splits(cart));
        let fair =
            rules.lap_times(cart).zip(starts).filter(|(_, start)| **start >= self.fair_since);
        fair.map(|(lap, _)| lap).reduce(f64::min).filter(|_| self.game.spec.setup.is_stock())
    }
}
