//! Finds a key's line and column in the file.

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::spelling::same_name;
use crate::track::cause::Misreading;
use crate::track::problem::Excerpt;
use crate::track::{Fault, KeyPath, Problem, Step, printable};

/// Characters shown on each side of the column, since a whole track may be one line.
const CONTEXT: usize = 60;

pub fn property<'a>(value: &'a Value<'a>, name: &str) -> Option<&'a ObjectProp<'a>> {
    value.as_object()?.properties.iter().find(|p| same_name(p.name.as_str(), name))
}

pub fn fault(fault: Fault, root: &Value, text: &str) -> Problem {
    let excerpt = excerpt(text, offset_of(root, &fault.key));
    fault.into_problem(Some(excerpt))
}

/// A problem with the text at `offset`, which belongs to no key.
pub fn misreading(cause: Misreading, text: &str, offset: usize) -> Problem {
    Problem { excerpt: Some(excerpt(text, offset)), ..Problem::error(cause) }
}

/// Where `key` starts, or as near to it as the file goes.
fn offset_of(root: &Value, key: &KeyPath) -> usize {
    let (mut value, mut offset) = (root, root.start());
    for step in &key.0 {
        let found = match step {
            Step::Key(name) => property(value, name).map(|p| (&p.value, p.start())),
            Step::Index(index) => {
                value.as_array().and_then(|a| a.elements.get(*index)).map(|v| (v, v.start()))
            }
        };
        let Some(next) = found else { break };
        (value, offset) = next;
    }
    offset
}

pub fn excerpt(text: &str, offset: usize) -> Excerpt {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    let lead = before.rsplit('\n').next().unwrap_or_default();
    let column = lead.chars().count() + 1;
    let shown_from = lead.char_indices().nth_back(CONTEXT - 1).map_or(0, |(index, _)| index);
    let shown_lead = lead[shown_from..].trim_start();
    let rest: String = after.chars().take_while(|&c| c != '\n').take(CONTEXT).collect();
    Excerpt {
        line: before.matches('\n').count() + 1,
        column,
        caret: shown_lead.chars().count(),
        text: printable(&format!("{shown_lead}{rest}")),
    }
}
