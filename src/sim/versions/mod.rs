//! Versions of the physics. A released one gives the same bits for the same inputs for ever.
//!
//! Each owns its tuning and its carts. A constant elsewhere is shared by all versions, so to change
//! one, first move it into [`Tuning`]. A rule that differs branches on the version in one place:
//! search for `PhysicsVersion::V1`.

mod v1;
mod v2;

use super::{Handling, Model, PhysicsVersion, Tuning};

impl PhysicsVersion {
    /// The standard cart's tuning; `None` if this game does not have the version.
    pub fn standard(self) -> Option<Tuning> {
        [v1::STANDARD, v2::STANDARD].into_iter().find(|tuning| tuning.version == self)
    }

    pub fn is_known(self) -> bool {
        self.standard().is_some()
    }

    /// A setup's tuning, untouched.
    pub fn stock(self, handling: Handling) -> Option<Tuning> {
        let mut tuning = self.standard()?;
        for &step in Handling::ALL[handling as usize..].iter().rev() {
            v1::step_back_to(step, &mut tuning);
        }
        Some(tuning)
    }
}

impl Tuning {
    /// The standard cart's, in the current physics.
    pub const STANDARD: Tuning = v2::STANDARD;

    /// A setup's stock tuning, in the current physics.
    pub fn of(handling: Handling) -> Tuning {
        PhysicsVersion::CURRENT.stock(handling).expect("the current physics is known")
    }
}

impl Model {
    /// The carts that every player has from the start.
    pub const STARTERS: [Model; 6] = v1::CARTS;

    /// The one with the least push from rest for its mass.
    pub fn weakest() -> Model {
        let push = |model: &Model| {
            let Tuning { body, launch, .. } = model.fit(&Tuning::STANDARD);
            launch.from_rest * body.push / body.mass
        };
        Model::ALL.into_iter().min_by(|a, b| push(a).total_cmp(&push(b))).unwrap_or_default()
    }

    pub fn exists_in(self, version: PhysicsVersion) -> bool {
        version != PhysicsVersion::V1 || v1::CARTS.contains(&self)
    }

    /// This cart's tuning, given the standard cart's.
    pub fn fit(self, standard: &Tuning) -> Tuning {
        let mut tuning = standard.clone();
        match standard.version {
            PhysicsVersion::V1 => v1::fit_cart(self, &mut tuning),
            _ => v2::fit_cart(self, &mut tuning),
        }
        tuning
    }
}
