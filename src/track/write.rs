//! Writes a track as tidy JSON: keys in one order, one point or feature a line, short numbers.

use jsonc_parser::ast::Value;

use super::{Document, KeyPath, TrackFile};

struct Line {
    depth: usize,
    text: String,
    has_comma: bool,
    /// The normalised key of the value that starts on this line; `None` for a closing bracket.
    key: Option<KeyPath>,
}

impl TrackFile {
    /// The track as text, keeping every comment of the `earlier` version. A comment stays beside
    /// its value, or near the same place if that value has gone.
    pub fn to_text(&self, earlier: Option<&Document>) -> String {
        let lines = lines(self);
        let mut notes = vec![(Vec::new(), Vec::new()); lines.len()];
        let comments = earlier.map(Document::comments).unwrap_or_default();
        if let Some(earlier) = earlier.filter(|_| !comments.is_empty()) {
            let before = self::lines(&earlier.file);
            for comment in comments {
                let (above, beside) =
                    &mut notes[successor(line_of(&comment.about, &before), &before, &lines)];
                // Anything after a line comment would become part of it.
                let has_room = beside.last().is_none_or(|last: &String| !last.starts_with("//"));
                if comment.trails && has_room { beside } else { above }.push(comment.text);
            }
        }
        let mut text = String::new();
        for (line, (above, beside)) in lines.iter().zip(notes) {
            let indent = "  ".repeat(line.depth);
            text.extend(above.iter().map(|comment| format!("{indent}{comment}\n")));
            text += &format!("{indent}{}{}", line.text, if line.has_comma { "," } else { "" });
            text.extend(beside.iter().map(|comment| format!(" {comment}")));
            text.push('\n');
        }
        text
    }
}

fn lines(file: &TrackFile) -> Vec<Line> {
    // Going through text keeps the fields' order and each number's shortest form.
    let json = serde_json::to_string(file).expect("its keys are all text");
    let parsed = jsonc_parser::parse_to_ast(&json, &Default::default(), &Default::default());
    let root = parsed.ok().and_then(|parsed| parsed.value).expect("it was just written");
    let mut lines = Vec::new();
    lay_out(&root, "", KeyPath::default(), &mut lines);
    lines
}

fn lay_out(value: &Value, label: &str, key: KeyPath, lines: &mut Vec<Line>) {
    let depth = key.0.len();
    let line = |text: String, key| Line { depth, text, has_comma: false, key };
    let (brackets, parts) = match value {
        Value::Array(list) => {
            let items = list.elements.iter().enumerate();
            (
                ["[", "]"],
                Vec::from_iter(items.map(|(index, item)| (item, String::new(), key.index(index)))),
            )
        }
        Value::Object(_) if non_empty_fields(value).any(|(name, _)| name == "path") => {
            let part = |(name, value): (&str, _)| {
                (value, format!("\"{name}\": "), key.key(&name.replace('_', "")))
            };
            (["{", "}"], non_empty_fields(value).map(part).collect())
        }
        _ => return lines.push(line(format!("{label}{}", inline(value)), Some(key))),
    };
    lines.push(line(format!("{label}{}", brackets[0]), Some(key)));
    for (index, (value, label, key)) in parts.into_iter().enumerate() {
        if let Some(last) = lines.last_mut() {
            last.has_comma = index > 0;
        }
        lay_out(value, &label, key, lines);
    }
    lines.push(line(brackets[1].to_owned(), None));
}

/// An object's keys and values, without nulls and empty lists (except `path`).
fn non_empty_fields<'a>(value: &'a Value<'a>) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> {
    let properties = value.as_object().into_iter().flat_map(|object| &object.properties);
    properties.map(|property| (property.name.as_str(), &property.value)).filter(|(name, value)| {
        match value {
            Value::Array(list) => !list.elements.is_empty() || *name == "path",
            other => !matches!(other, Value::NullKeyword(_)),
        }
    })
}

fn inline(value: &Value) -> String {
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    match value {
        Value::NumberLit(number) => {
            number.value.strip_suffix(".0").unwrap_or(number.value).to_owned()
        }
        Value::StringLit(text) => serde_json::Value::from(&*text.value).to_string(),
        Value::Array(items) => list(items.elements.iter().map(inline).collect()),
        _ if non_empty_fields(value).map(|(name, _)| name).eq(["x", "y"]) => {
            list(non_empty_fields(value).map(|(_, value)| inline(value)).collect())
        }
        _ => {
            let pairs = non_empty_fields(value)
                .map(|(name, value)| format!("\"{name}\": {}", inline(value)));
            format!("{{{}}}", Vec::from_iter(pairs).join(", "))
        }
    }
}

/// The line on which `key` is written.
fn line_of(key: &KeyPath, lines: &[Line]) -> usize {
    let holds = |line: &Line| line.key.as_ref().is_some_and(|own| key.0.starts_with(&own.0));
    lines.iter().rposition(holds).unwrap_or(0)
}

/// The line of `after` that corresponds to line `index` of `before`: the same text in the same
/// list, or else the same distance below the nearest line above it that has survived.
fn successor(index: usize, before: &[Line], after: &[Line]) -> usize {
    let list = |line: &Line| line.key.as_ref().map(|key| key.0.first().cloned());
    let found = (0..=index).rev().find_map(|anchor| {
        let old = &before[anchor];
        let is_same = |new: &Line| match old.depth {
            0 | 1 => new.key == old.key,
            _ => new.text == old.text && list(new) == list(old),
        };
        let twins = (0..after.len()).filter(|&twin| old.key.is_some() && is_same(&after[twin]));
        Some(twins.min_by_key(|twin| twin.abs_diff(anchor))? + index - anchor)
    });
    found.unwrap_or(0).min(after.len() - 1)
}
