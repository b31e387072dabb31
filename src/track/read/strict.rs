//! Turns what an author wrote into strict JSON for `serde_json`, and notes every mistake on the way.
//!
//! Keys and names get their proper spelling, a pair becomes a point, `3.0` becomes `3`, and a key
//! that is `null` is left out.

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;

use super::form::{Form, Keys, TRACK};
use super::spelling::{nearest, same_name};
use crate::track::cause::{Found, Misreading, Wanted};
use crate::track::{Fault, KeyPath, Step};

/// More mistakes than this in one file are usually one mistake repeated.
pub const MAX_MISTAKES: usize = 50;

#[derive(Default)]
pub struct Strict {
    /// It has a stand-in for each value that could not be read, and is unfinished if `has_stopped`.
    pub json: String,
    /// Each mistake, with its offset in the text.
    pub mistakes: Vec<(usize, Fault)>,
    /// Whether there are more than [`MAX_MISTAKES`].
    pub has_stopped: bool,
    /// The top-level values, and the items of top-level lists, that hold a stand-in.
    patched: Vec<KeyPath>,
    /// The key of the value that is being read.
    key: KeyPath,
}

impl Strict {
    pub fn of(root: &Value) -> Strict {
        let mut strict = Strict::default();
        strict.value(root.start(), root, &TRACK);
        strict
    }

    /// Whether the value at `key`, and the item that it belongs to, are as the author wrote them.
    pub fn is_authors_own(&self, key: &KeyPath) -> bool {
        let overlaps = |other: &KeyPath| key.0.starts_with(&other.0) || other.0.starts_with(&key.0);
        !self.patched.iter().any(overlaps)
    }

    /// Whether the item of a list that `key` leads into has a mistake anywhere.
    pub fn has_mistake_in_item(&self, key: &KeyPath) -> bool {
        let item = key.0.get(..2);
        item.is_some() && self.mistakes.iter().any(|(_, mistake)| mistake.key.0.get(..2) == item)
    }

    fn child(&mut self, step: Step, offset: usize, value: &Value, form: &'static Form) {
        self.key.0.push(step);
        self.value(offset, value, form);
        self.key.0.pop();
    }

    /// A mistake is shown at `offset`, which for an object's value is where its key starts.
    fn value(&mut self, offset: usize, value: &Value, form: &'static Form) {
        if let Err(cause) = self.try_value(value, form) {
            let key = self.key.clone();
            self.patch(&key, form);
            self.note(offset, key, cause);
        }
    }

    fn try_value(&mut self, value: &Value, form: &'static Form) -> Result<(), Misreading> {
        let wrong = |wanted| Misreading::WrongValue(found(value), wanted);
        match (form, value) {
            (Form::Number, _) => {
                // Replays hold their track's text, so this rounding must never change. Adding zero
                // turns -0 into 0, so that the two give the same race.
                let number = number(value).ok_or_else(|| wrong(Wanted::Number))? as f32 + 0.0;
                if !number.is_finite() {
                    return Err(wrong(Wanted::SmallerNumber));
                }
                self.json += &number.to_string();
            }
            (Form::Whole(range), _) => {
                let whole = number(value).filter(|n| n.fract() == 0.0 && range.contains(n));
                self.json += &(whole.ok_or_else(|| wrong(Wanted::WholeNumber))? as i64).to_string();
            }
            (Form::Flag, Value::BooleanLit(flag)) => self.json += &flag.value.to_string(),
            (Form::Flag, _) => return Err(wrong(Wanted::Flag)),
            (Form::Text, Value::StringLit(text)) => self.text(&text.value),
            (Form::Text, _) => return Err(wrong(Wanted::Text)),
            (Form::Name(known), Value::StringLit(text)) => self.text(name(&text.value, known)?),
            (Form::Name(known), _) => return Err(wrong(Wanted::OneOf(known))),
            (Form::List(form), Value::Array(list)) => self.list(&list.elements, form),
            (Form::List(_), _) => return Err(wrong(Wanted::List)),
            (Form::Object(keys), Value::Object(object)) => self.object(object, keys),
            (Form::Object(keys), _) if keys.is_point() => {
                let pair = value.as_array().and_then(|list| list.elements.as_array());
                self.pair(pair.ok_or_else(|| wrong(Wanted::Point))?);
            }
            (Form::Object(_), _) => return Err(wrong(Wanted::Object)),
        }
        Ok(())
    }

    fn text(&mut self, text: &str) {
        self.json += &serde_json::Value::from(text).to_string();
    }

    fn list(&mut self, items: &[Value], form: &'static Form) {
        self.json.push('[');
        for (index, item) in items.iter().enumerate() {
            if self.has_stopped {
                return;
            }
            self.separate();
            self.child(Step::Index(index), item.start(), item, form);
        }
        self.json.push(']');
    }

    fn pair(&mut self, pair: &[Value; 2]) {
        self.json.push('{');
        for (index, (name, value)) in ["x", "y"].into_iter().zip(pair).enumerate() {
            self.label(name);
            self.child(Step::Index(index), value.start(), value, &Form::Number);
        }
        self.json.push('}');
    }

    fn object(&mut self, object: &Object, keys: &'static Keys) {
        let (known, mut given, mut misspelt) = (&keys.names[..], Vec::new(), Vec::new());
        self.json.push('{');
        for property in &object.properties {
            if self.has_stopped {
                return;
            }
            let (written, value) = (property.name.as_str(), &property.value);
            let Some(index) = known.iter().position(|name| same_name(name, written)) else {
                let is_absent = |name: &&str| {
                    !object.properties.iter().any(|other| same_name(name, other.name.as_str()))
                };
                let absent = Vec::from_iter(known.iter().copied().filter(is_absent));
                let key = self.key.key(written);
                let nearest = nearest(written, &absent).or_else(|| nearest(written, known));
                misspelt.extend(nearest);
                let written = format!("{written:.60}");
                self.note(
                    property.start(),
                    key,
                    Misreading::UnknownKey { written, nearest, known },
                );
                continue;
            };
            let name = known[index];
            if given.contains(&name) {
                self.note(property.start(), self.key.key(written), Misreading::RepeatedKey(name));
                continue;
            }
            given.push(name);
            if value.as_null_keyword().is_none() || keys.required.contains(&name) {
                self.label(name);
                self.child(Step::Key(name.to_owned()), property.start(), value, &keys.forms[index]);
            }
        }
        for (&name, form) in known.iter().zip(&keys.forms) {
            if keys.required.contains(&name) && !given.contains(&name) {
                // A key that is misspelt is one mistake, and not also a missing key.
                if !misspelt.contains(&name) {
                    self.note(object.start(), self.key.clone(), Misreading::MissingKey(name));
                }
                self.label(name);
                self.patch(&self.key.key(name), form);
            }
        }
        self.json.push('}');
    }

    fn separate(&mut self) {
        if !self.json.ends_with(['[', '{']) {
            self.json.push(',');
        }
    }

    fn label(&mut self, name: &str) {
        self.separate();
        self.json.extend(["\"", name, "\":"]);
    }

    fn patch(&mut self, key: &KeyPath, form: &Form) {
        self.json += &form.stand_in();
        self.patched.push(KeyPath(key.0.iter().take(2).cloned().collect()));
    }

    fn note(&mut self, offset: usize, key: KeyPath, cause: Misreading) {
        self.has_stopped = self.mistakes.len() == MAX_MISTAKES;
        if !self.has_stopped {
            self.mistakes.push((offset, Fault::new(key, cause)));
        }
    }
}

pub fn number(value: &Value) -> Option<f64> {
    value.as_number_lit()?.value.parse().ok()
}

fn name(written: &str, known: &'static [&'static str]) -> Result<&'static str, Misreading> {
    known.iter().copied().find(|name| same_name(name, written)).ok_or_else(|| {
        let nearest = nearest(written, known);
        Misreading::UnknownName { written: format!("{written:.60}"), nearest, known }
    })
}

fn found(value: &Value) -> Found {
    match value {
        Value::StringLit(text) => Found::Text(format!("{:.40}", text.value)),
        Value::NumberLit(number) => Found::Literal(format!("{:.40}", number.value)),
        Value::BooleanLit(flag) => Found::Literal(flag.value.to_string()),
        Value::NullKeyword(_) => Found::Literal("null".to_owned()),
        Value::Object(_) => Found::Object,
        Value::Array(list) => Found::List(list.elements.len()),
    }
}
