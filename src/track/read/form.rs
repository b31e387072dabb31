//! What may be written at each place in a track. It is taken from the schema, which is generated
//! from the file's types, so a new key needs no code in the reader.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::Value;

static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/track.schema.json")))
        .expect("a test generates it")
});

pub static TRACK: LazyLock<Form> = LazyLock::new(|| Form::of(&SCHEMA));

pub enum Form {
    Number,
    Whole(RangeInclusive<f64>),
    Flag,
    Text,
    Name(Vec<&'static str>),
    List(Box<Form>),
    Object(Keys),
}

/// An object's keys. `forms` is in the order of `names`.
pub struct Keys {
    pub names: Vec<&'static str>,
    pub forms: Vec<Form>,
    pub required: Vec<&'static str>,
}

impl Keys {
    /// Whether the object may be written as `[x, y]`.
    pub fn is_point(&self) -> bool {
        self.required == ["x", "y"]
    }
}

impl Form {
    fn of(schema: &'static Value) -> Form {
        if let Some(pointer) = schema["$ref"].as_str() {
            return Form::of(SCHEMA.pointer(&pointer[1..]).expect("the schema defines its types"));
        }
        // The other choices are null and a point's pair, which the reader allows by itself.
        let choices = items(&schema["allOf"]).chain(items(&schema["anyOf"]));
        if let Some(choice) = choices.rev().find(|choice| choice["type"] != "null") {
            return Form::of(choice);
        }
        let names = names(schema);
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            _ if !names.is_empty() => Form::Name(names),
            Some("number") => Form::Number,
            Some("integer") => Form::Whole(range_of(schema["format"].as_str().unwrap_or_default())),
            Some("boolean") => Form::Flag,
            Some("array") => Form::List(Box::new(Form::of(&schema["items"]))),
            Some("object") => {
                let keys = schema["properties"].as_object().into_iter().flatten();
                let (names, forms) = keys.map(|(name, key)| (name.as_str(), Form::of(key))).unzip();
                let required = items(&schema["required"]).filter_map(Value::as_str).collect();
                Form::Object(Keys { names, forms, required })
            }
            _ => Form::Text,
        }
    }

    /// The simplest JSON of this form, to take the place of a value that cannot be read.
    pub fn stand_in(&self) -> String {
        match self {
            Form::Number | Form::Whole(_) => "0".to_owned(),
            Form::Flag => "false".to_owned(),
            Form::Text => "\"\"".to_owned(),
            Form::Name(names) => format!("\"{}\"", names[0]),
            Form::List(_) => "[]".to_owned(),
            Form::Object(Keys { names, forms, required }) => {
                let keys = names.iter().zip(forms).filter(|(name, _)| required.contains(name));
                let pairs = keys.map(|(name, form)| format!("\"{name}\":{}", form.stand_in()));
                format!("{{{}}}", Vec::from_iter(pairs).join(","))
            }
        }
    }
}

fn items(list: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// An enum's names. The schema gives each that has a description a choice of its own.
fn names(schema: &'static Value) -> Vec<&'static str> {
    let own = items(&schema["enum"]).chain([&schema["const"]]).filter_map(Value::as_str);
    own.chain(items(&schema["oneOf"]).flat_map(names)).collect()
}

/// What an integer type such as `uint32` or `int8` can hold.
fn range_of(format: &str) -> RangeInclusive<f64> {
    let bits = format.trim_start_matches(char::is_alphabetic).parse().unwrap_or(32).min(32);
    let count = (1_u64 << bits) as f64;
    if format.starts_with('u') { 0.0..=count - 1.0 } else { -count / 2.0..=count / 2.0 - 1.0 }
}
