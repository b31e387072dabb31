//! A match at one tick. Variables call it `game`, because `match` is a keyword.

use std::sync::Arc;

use super::{MatchSpec, SpecError, Start};
use crate::math::Pose;
use crate::rules::{Claim, RulesState, Starter};
use crate::sim::{CartInput, Checksum, PhysicsVersion, Setup, World};

#[derive(Clone)]
pub struct Match {
    pub spec: Arc<MatchSpec>,
    pub world: World,
    pub rules: RulesState,
}

impl Match {
    pub fn new(spec: MatchSpec) -> Result<Match, SpecError> {
        spec.check()?;
        let spec = MatchSpec { rules: spec.rules.fitted_to(&spec.track), ..spec };
        let (roster, grid) = (&spec.roster, spec.track.grid(spec.roster.len()));
        if grid.len() < roster.len() {
            return Err(SpecError::NoRoom { room: grid.len(), carts: roster.len() });
        }
        let poses = Vec::from_iter(roster.iter().map(|entrant| grid[entrant.slot].pose));
        let mut world = World::new(spec.track.clone(), &poses, spec.tuning()?);
        (world.start_tick, world.random) = (spec.start.tick(), fastrand::Rng::with_seed(spec.seed));
        for (cart, entrant) in world.carts.iter_mut().zip(roster.iter()) {
            cart.levels =
                spec.track.inclines.follow(grid[entrant.slot].level, cart.motion.pose.position);
        }
        world.equip(roster.iter().map(|entrant| entrant.cart));
        let starters = roster.iter().map(|entrant| Starter {
            distance: grid[entrant.slot].distance,
            is_person: entrant.is_person(),
        });
        let mut rules = spec.rules.begin(&mut world, &Vec::from_iter(starters));
        world.groceries.teams = roster.iter().map(|it| it.team.map(|team| team as u8)).collect();
        match spec.start {
            Start::Countdown => {}
            Start::Rolling(speed) => (0..poses.len())
                .for_each(|cart| world.launch(cart, poses[cart].forward * speed, 0.0)),
            Start::DroppedIn(position, level) => {
                rules.drop_in(&mut world, position.into(), level);
                world.carts[0].rescues = 0;
            }
        }
        Ok(Match { spec: Arc::new(spec), world, rules })
    }

    /// One tick, with one input for each cart.
    pub fn step(&mut self, inputs: &[CartInput]) {
        if self.world.started() {
            self.rules.tick(&mut self.world, inputs);
        } else {
            self.world.hold(inputs);
        }
    }

    /// One tick that follows a recording's poses and claims, for physics that this game lacks.
    pub fn step_as_recorded(
        &mut self,
        inputs: &[CartInput],
        poses: impl Iterator<Item = Pose>,
        claims: &[Claim],
        is_last_tick: bool,
    ) {
        self.world.step_to(inputs, poses);
        self.rules.follow_recording(&mut self.world, claims, is_last_tick);
    }

    /// A checksum of the whole state, the same on every platform. In physics 1 it covers only the
    /// bodies, because released replays hold that checksum.
    pub fn checksum(&self) -> u64 {
        match self.spec.physics {
            PhysicsVersion::V1 => self.world.hash_of_bodies(),
            _ => Checksum::default().add(&self.world).add(&*self.rules).finish(),
        }
    }

    /// Whether the match is over, or has stalled and will never finish.
    pub fn has_ended(&self) -> bool {
        self.rules.is_over() || self.rules.is_stalled(&self.world)
    }

    /// Changes how every cart handles, at once.
    pub fn change_setup(&mut self, setup: Setup) -> Result<(), SpecError> {
        let spec = MatchSpec { setup, ..MatchSpec::clone(&self.spec) };
        self.world.retune(spec.tuning()?);
        self.spec = Arc::new(spec);
        Ok(())
    }

    /// This match at the same moment, under `spec`, which differs by an edit to the track. `None`
    /// if it has not started or cannot carry on, so that a new one is better.
    pub fn carried_over(&self, spec: &MatchSpec) -> Option<Match> {
        let is_alike = spec.rules.kind() == self.spec.rules.kind()
            && spec.track.course.is_loop() == self.spec.track.course.is_loop();
        if !self.world.started() || !is_alike {
            return None;
        }
        let spec = MatchSpec { rules: spec.rules.fitted_to(&spec.track), ..spec.clone() };
        let (mut world, mut rules) = (self.world.moved_to(spec.track.clone()), self.rules.clone());
        let can_carry_on = rules.carry_over(spec.rules.laps(), &self.world, &mut world);
        can_carry_on.then(|| Match { spec: Arc::new(spec), world, rules })
    }
}
