//! A match's setup as files store it, and the tuning that it stands for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::helper_set::Helper;
use super::{Handling, KNOBS, PhysicsVersion, SetupError, Tuning};
use crate::sorting::gathered;

/// How every cart in a match handles: a stock setup, and what the Handling Lab has changed in it.
/// It holds ids and not a [`Tuning`], so that a file outlives that type's layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub handling: Handling,
    /// The values that are not stock, by their knobs' ids.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub knobs: BTreeMap<String, f32>,
    /// The ids of the helpers that are switched the other way from stock.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub switched: Vec<String>,
}

impl Setup {
    pub fn stock(handling: Handling) -> Setup {
        Setup { handling, ..Setup::default() }
    }

    /// The changes that turn `handling` into `tuning`.
    pub fn of(handling: Handling, tuning: &Tuning) -> Setup {
        let stock = tuning.version.stock(handling).expect("a tuning's own version is known");
        let knobs = KNOBS.iter().filter(|knob| knob.value(tuning) != knob.value(&stock));
        let switched =
            Helper::ALL.iter().filter(|&&helper| tuning.has(helper) != stock.has(helper));
        Setup {
            handling,
            knobs: gathered(
                knobs.filter_map(|knob| Some((knob.id.to_owned(), knob.value(tuning)?))),
            ),
            switched: gathered(switched.map(|helper| helper.name().to_owned())),
        }
    }

    pub fn is_stock(&self) -> bool {
        *self == Setup::stock(self.handling)
    }

    /// Whether this is the standard handling with stock tuning.
    pub fn is_standard(&self) -> bool {
        *self == Setup::default()
    }

    /// Builds the tuning. It accepts only values that the Lab could have set, since the simulation
    /// is known to be stable for those.
    pub fn tuning(&self, version: PhysicsVersion) -> Result<Tuning, SetupError> {
        let mut tuning = version.stock(self.handling).ok_or(SetupError::UnknownPhysics(version))?;
        let unknown = |id: &str| SetupError::UnknownId(id.to_owned());
        for (id, &value) in &self.knobs {
            let knob = KNOBS.iter().find(|knob| knob.id == id).ok_or_else(|| unknown(id))?;
            knob.load(&mut tuning, value)?;
        }
        for id in &self.switched {
            tuning.helpers.toggle(id.parse().map_err(|_| unknown(id))?);
        }
        Ok(tuning)
    }
}
