//! The tuning that a race was run with. It is written by names, so that it outlives [`Tuning`]'s
//! layout; whatever no knob or switch reaches is fixed by the simulation's version.

use serde::{Deserialize, Serialize};

use crate::sim::helpers::Helper;
use crate::sim::{self, Handling, KNOBS, Tuning};
use crate::track::printable;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub handling: String,
    /// Those left out are the setup's stock.
    pub knobs: Vec<(String, f32)>,
    /// The helpers whose switches are not as the setup has them.
    pub switched: Vec<String>,
}

impl Setup {
    pub fn of(handling: Handling, tuning: &Tuning) -> Setup {
        let stock = Tuning::of(handling);
        let switched =
            Helper::ALL.iter().filter(|(helper, _)| tuning.has(*helper) != stock.has(*helper));
        Setup {
            handling: handling.name().to_owned(),
            knobs: KNOBS
                .iter()
                .filter_map(|knob| Some((knob.name.to_owned(), knob.value(tuning)?)))
                .collect(),
            switched: switched.map(|&(_, name)| name.to_owned()).collect(),
        }
    }

    /// Only what the Handling Lab could have set: the simulation is known to be stable there.
    pub fn tuning(&self) -> Result<Tuning, String> {
        let unknown = |name: &str| format!("its tuning has an unknown \"{:.40}\"", printable(name));
        let mut tuning = Tuning::of(self.handling.parse().map_err(|_| unknown(&self.handling))?);
        for (name, value) in &self.knobs {
            let knob = KNOBS.iter().find(|knob| knob.name == name).ok_or_else(|| unknown(name))?;
            knob.load(&mut tuning, *value).map_err(|why| format!("in its tuning, {why}"))?;
        }
        for name in &self.switched {
            let helper = Helper::ALL.iter().find(|(_, known)| known == name);
            tuning.helpers.toggle(helper.ok_or_else(|| unknown(name))?.0);
        }
        Ok(tuning)
    }

    /// Another version's are of no use either, since it is never simulated.
    pub fn drop_stock_values(&mut self, simulation: u32) {
        let stock =
            self.handling.parse().map(|handling| Setup::of(handling, &Tuning::of(handling)));
        if simulation != sim::VERSION || stock.as_ref() == Ok(self) {
            self.knobs.clear();
        }
    }
}
