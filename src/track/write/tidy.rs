//! A track's values as tidy JSON: keys in one order, one point or feature a line, short numbers.

use jsonc_parser::ast::Value;

use crate::track::TrackFile;

/// A JSON value that keeps the order of its keys, and has no nulls and no empty lists but `path`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Tidy {
    /// A number, a text or a flag, as it is written.
    Plain(String),
    List(Vec<Tidy>),
    Object(Vec<(String, Tidy)>),
}

impl Tidy {
    pub fn of(file: &TrackFile) -> Tidy {
        // Going through text keeps the fields' order and each number's shortest form.
        let json = serde_json::to_string(file).expect("its keys are all text");
        let parsed = jsonc_parser::parse_to_ast(&json, &Default::default(), &Default::default());
        let root = parsed.ok().and_then(|parsed| parsed.value).expect("it was just written");
        Tidy::from(&root)
    }

    /// A point that has nothing but its `x` and `y`.
    pub fn as_pair(&self) -> Option<[&Tidy; 2]> {
        let Tidy::Object(fields) = self else { return None };
        let [(first, x), (second, y)] = fields.as_array()?;
        (first == "x" && second == "y").then_some([x, y])
    }

    /// Whether its parts get a line each, provided that it has a line to itself.
    pub fn spreads(&self) -> bool {
        match self {
            Tidy::Plain(_) => false,
            Tidy::List(items) => items.iter().any(|item| !matches!(item, Tidy::Plain(_))),
            Tidy::Object(fields) => fields.iter().any(|(name, _)| name == "path"),
        }
    }

    /// The value on as many lines as it needs, the first of which starts with `indent`.
    pub fn spread(&self, indent: &str) -> String {
        if !self.spreads() {
            return self.inline();
        }
        let inner = format!("{indent}  ");
        let (open, parts, close) = self.parts(|part| part.spread(&inner));
        format!("{open}\n{inner}{}\n{indent}{close}", parts.join(&format!(",\n{inner}")))
    }

    pub fn inline(&self) -> String {
        if let Some([x, y]) = self.as_pair() {
            return format!("[{}, {}]", x.inline(), y.inline());
        }
        let (open, parts, close) = self.parts(Tidy::inline);
        format!("{open}{}{close}", parts.join(", "))
    }

    /// Its brackets, and the text of each part between them.
    fn parts(&self, text: impl Fn(&Tidy) -> String) -> (&str, Vec<String>, &str) {
        match self {
            Tidy::Plain(plain) => ("", vec![plain.clone()], ""),
            Tidy::List(items) => ("[", items.iter().map(text).collect(), "]"),
            Tidy::Object(fields) => {
                let pairs =
                    fields.iter().map(|(name, value)| format!("\"{name}\": {}", text(value)));
                ("{", pairs.collect(), "}")
            }
        }
    }
}

impl From<&Value<'_>> for Tidy {
    fn from(value: &Value) -> Tidy {
        match value {
            Value::NumberLit(number) => Tidy::Plain(number.value.trim_end_matches(".0").to_owned()),
            Value::StringLit(text) => {
                Tidy::Plain(serde_json::Value::from(&*text.value).to_string())
            }
            Value::BooleanLit(flag) => Tidy::Plain(flag.value.to_string()),
            Value::NullKeyword(_) => Tidy::Plain("null".to_owned()),
            Value::Array(list) => Tidy::List(list.elements.iter().map(Tidy::from).collect()),
            Value::Object(object) => {
                let fields =
                    object.properties.iter().map(|field| (field.name.as_str(), &field.value));
                let kept = fields.filter(|(name, value)| match value {
                    Value::Array(list) => !list.elements.is_empty() || *name == "path",
                    other => other.as_null_keyword().is_none(),
                });
                Tidy::Object(kept.map(|(name, value)| (name.to_owned(), value.into())).collect())
            }
        }
    }
}
