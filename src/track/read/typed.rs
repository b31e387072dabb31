//! Feeds parsed JSON to serde, so that every type in the format is read by the same rules:
//! names in any letter case, 3.0 for 3, a pair for a point, and no key unknown or given twice.

use std::fmt;

use jsonc_parser::ast::{Object, Value};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};

use crate::track::cause::{Found, Misreading, Wanted};
use crate::track::problem::{Fault, KeyPath, Step};

type Names = &'static [&'static str];

/// Whether two names differ only in style, as `corner_radius` and `CornerRadius` do.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).map(|c| c.to_ascii_lowercase())
}

/// The known name that `written` stands for, or else the nearest, if any is near.
fn recognise(written: &str, known: Names) -> Result<&'static str, Option<&'static str>> {
    if let Some(name) = known.iter().find(|name| same_name(name, written)) {
        return Ok(name);
    }
    let simplified: String = letters(written).take(60).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::osa_distance(&simplified, &String::from_iter(letters(name))), name))
        .filter(|(edits, name)| *edits <= name.len().div_ceil(3) && *edits < name.len())
        .min();
    Err(nearest.map(|(_, name)| *name))
}

/// A fault whose key is filled in as it is passed up.
fn fault(cause: Misreading) -> Fault {
    Fault::new(KeyPath::default(), cause)
}

/// One JSON value, as a serde deserializer.
#[derive(Clone, Copy)]
pub struct Node<'a>(pub &'a Value<'a>);

impl Node<'_> {
    fn expected(self, wanted: Wanted) -> Fault {
        let found = match self.0 {
            Value::StringLit(text) => Found::Text(format!("{:.40}", text.value)),
            Value::NumberLit(number) => Found::Literal(format!("{:.40}", number.value)),
            Value::BooleanLit(flag) => Found::Literal(flag.value.to_string()),
            Value::Object(_) => Found::Object,
            Value::Array(list) => Found::List(list.elements.len()),
            Value::NullKeyword(_) => Found::Literal("null".to_owned()),
        };
        fault(Misreading::WrongValue(found, wanted))
    }

    fn number(self) -> Result<f64, Fault> {
        let number = self.0.as_number_lit().and_then(|number| number.value.parse().ok());
        number.ok_or_else(|| self.expected(Wanted::Number))
    }
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Fault;

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        // Adding zero turns -0 into 0, so that the two give the same race.
        match self.number()? as f32 + 0.0 {
            number if number.is_finite() => visitor.visit_f32(number),
            _ => Err(self.expected(Wanted::SmallerNumber)),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.number()? {
            number if f64::from(number as u32) == number => visitor.visit_u32(number as u32),
            _ => Err(self.expected(Wanted::WholeNumber)),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.0.as_string_lit().ok_or_else(|| self.expected(Wanted::Text))?;
        visitor.visit_str(&text.value)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::NullKeyword(_) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let list = self.0.as_array().ok_or_else(|| self.expected(Wanted::List))?;
        visitor.visit_seq(Elements(list.elements.iter().enumerate()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let is_point = fields.starts_with(&["x", "y"]);
        let entries = match self.0 {
            Value::Object(object) => entries(object, fields)?,
            Value::Array(pair) if is_point && pair.elements.len() == 2 => {
                let entry = |i: usize| (fields[i], Step::Index(i), &pair.elements[i]);
                vec![entry(0), entry(1)]
            }
            _ if is_point => {
                return Err(self.expected(Wanted::Point));
            }
            _ => return Err(self.expected(Wanted::Object)),
        };
        visitor.visit_map(Entries { waiting: entries.into_iter(), current: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let wanted = || self.expected(Wanted::OneOf(variants));
        let written = self.0.as_string_lit().ok_or_else(wanted)?;
        let name = recognise(&written.value, variants).map_err(|nearest| {
            let written = format!("{:.60}", written.value);
            fault(Misreading::UnknownName { written, nearest, known: variants })
        })?;
        visitor.visit_enum(StrDeserializer::new(name))
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        Err(self.expected(Wanted::Other((&visitor as &dyn de::Expected).to_string())))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u64 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map identifier ignored_any
    }
}

/// A field's proper name, how the file reaches it, and its value.
type Entry<'a> = (&'static str, Step, &'a Value<'a>);

fn entries<'a>(object: &'a Object<'a>, fields: Names) -> Result<Vec<Entry<'a>>, Fault> {
    let mut entries: Vec<Entry> = Vec::new();
    for property in &object.properties {
        let written = property.name.as_str();
        let field = recognise(written, fields).map_err(|nearest| {
            let shortened = format!("{written:.60}");
            Fault::new(
                written,
                Misreading::UnknownKey { written: shortened, nearest, known: fields },
            )
        })?;
        if entries.iter().any(|(seen, ..)| *seen == field) {
            return Err(Fault::new(written, Misreading::RepeatedKey(field)));
        }
        entries.push((field, Step::Key(written.to_owned()), &property.value));
    }
    Ok(entries)
}

struct Entries<'a> {
    waiting: std::vec::IntoIter<Entry<'a>>,
    current: Option<Entry<'a>>,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.current = self.waiting.next();
        let field = self.current.as_ref().map(|(field, ..)| StrDeserializer::new(field));
        field.map(|field| seed.deserialize(field)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (_, step, value) = self.current.take().expect("serde asks for a key before its value");
        seed.deserialize(Node(value)).map_err(|fault| fault.inside(step))
    }
}

struct Elements<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value<'a>>>);

impl<'de> de::SeqAccess<'de> for Elements<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((index, value)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Node(value)).map(Some).map_err(|fault| fault.inside(Step::Index(index)))
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Fault {
        fault(Misreading::Other(message.to_string()))
    }

    fn missing_field(field: &'static str) -> Fault {
        fault(Misreading::MissingKey(field))
    }
}

/// serde requires this. An author reads the text that `words` gives instead.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Fault {}
