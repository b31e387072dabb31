//! A finding as the editor tells it, and the label of its fix.

use super::{breaches, flaws};
use crate::editor::{Field, Fix};
use crate::track::{Cause, KeyPath, Medal, Problem, Step};
use crate::words::{Text, errors, text};

/// The finding in terms of the editor's controls. One that `has_place` has a sign standing there.
pub fn finding_in_editor(problem: &Problem, has_place: bool) -> Text {
    let explanation = match problem.cause {
        Cause::Breach(breach) => breaches::explain(breach, field_of(&problem.key)),
        Cause::Flaw(flaw, _) => flaws::explain(flaw),
        Cause::File(_) | Cause::Misreading(_) | Cause::HopelessMedal { .. } => {
            errors::explain(&problem.cause)
        }
    };
    match has_place {
        true => text!("finding-here", message = explanation.whole()),
        false => text!("finding-on-track", message = explanation.whole()),
    }
}

/// The field that sets the value at `key`, if one does.
fn field_of(key: &KeyPath) -> Option<Field> {
    let Step::Key(name) = key.0.last()? else { return None };
    let is_road =
        matches!(&key.0[0], Step::Key(list) if ["width", "path", "routes"].contains(&&list[..]));
    Some(match name.as_str() {
        "width" if is_road => Field::Width,
        "corner_radius" => Field::Corners,
        "height" => Field::Height,
        "pull" => Field::Pull,
        "speed" => Field::Speed,
        "wait" => Field::Wait,
        "start" => Field::Delay,
        "open_for" => Field::OpenFor,
        "shut_for" => Field::ShutFor,
        "reach" => Field::Reach,
        "scale" => Field::Size,
        name => Field::Medal(Medal::BEST_FIRST.into_iter().find(|medal| medal.name() == name)?),
    })
}

impl From<&Fix> for Text {
    fn from(fix: &Fix) -> Text {
        match fix {
            Fix::TurnRound(_) => text!("fix-turn-round"),
            Fix::Set(_, value) => text!("fix-set", value = Text::figure(value)),
            Fix::FromDegrees(..) => text!("fix-from-degrees"),
            Fix::Version(_) => text!("fix-version"),
            Fix::Clear(_) => text!("fix-clear"),
            Fix::OntoRoad(..) => text!("fix-onto-road"),
            Fix::OntoLevel(..) => text!("fix-onto-level"),
            Fix::ToWalls(..) => text!("fix-to-walls"),
            Fix::MakeStrip(..) => text!("fix-make-strip"),
            Fix::Delete(_) => text!("fix-delete"),
        }
    }
}
