//! Feeds parsed JSON to serde, so that every type in the format is read by the same rules:
//! names in any letter case, 3.0 for 3, a pair for a point, and no key unknown or given twice.

use std::fmt;

use jsonc_parser::ast::{Object, Value};
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};

use crate::track::problem::{Fault, KeyPath, Step};

type Names = &'static [&'static str];

/// Whether two names differ only in style, as `corner_radius` and `CornerRadius` do.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).map(|c| c.to_ascii_lowercase())
}

/// The known name that `written` stands for, or a message that offers the nearest.
fn recognise(written: &str, known: Names, what: &str) -> Result<&'static str, String> {
    if let Some(name) = known.iter().find(|name| same_name(name, written)) {
        return Ok(name);
    }
    let simplified: String = letters(written).take(60).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::osa_distance(&simplified, &String::from_iter(letters(name))), name))
        .filter(|(edits, name)| *edits <= name.len().div_ceil(3) && *edits < name.len())
        .min();
    Err(match nearest {
        Some((_, name)) => format!("unknown {what} \"{written:.60}\"; did you mean \"{name}\"?"),
        None => format!("unknown {what} \"{written:.60}\"; use one of: {}", known.join(", ")),
    })
}

/// One JSON value, as a serde deserializer.
#[derive(Clone, Copy)]
pub struct Node<'a>(pub &'a Value<'a>);

impl Node<'_> {
    fn expected(self, wanted: &str) -> Fault {
        let found = match self.0 {
            Value::StringLit(text) => format!("the text \"{:.40}\"", text.value),
            Value::NumberLit(number) => format!("{:.40}", number.value),
            Value::BooleanLit(flag) => flag.value.to_string(),
            Value::Object(_) => "an object".to_owned(),
            Value::Array(list) => format!("a list of {}", list.elements.len()),
            Value::NullKeyword(_) => "null".to_owned(),
        };
        de::Error::custom(format!("found {found}; write {wanted}"))
    }

    fn number(self) -> Result<f64, Fault> {
        let number = self.0.as_number_lit().and_then(|number| number.value.parse().ok());
        number.ok_or_else(|| {
            self.expected("a plain number of metres or seconds, without quotes or a unit")
        })
    }
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Fault;

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        // Adding zero turns -0 into 0, so that the two give the same race.
        match self.number()? as f32 + 0.0 {
            number if number.is_finite() => visitor.visit_f32(number),
            _ => Err(self.expected("a smaller number; this one is past the limit")),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.number()? {
            number if f64::from(number as u32) == number => visitor.visit_u32(number as u32),
            _ => Err(self.expected("a small whole number, such as 1")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.0.as_string_lit().ok_or_else(|| self.expected("text in double quotes"))?;
        visitor.visit_str(&text.value)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::NullKeyword(_) => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let list = self.0.as_array().ok_or_else(|| self.expected("a list in [ ]"))?;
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
                return Err(self.expected("a point as [x, y] or {\"x\": 1.5, \"y\": 2}"));
            }
            _ => return Err(self.expected("an object in { }")),
        };
        visitor.visit_map(Entries { waiting: entries.into_iter(), current: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let wanted = || self.expected(&format!("one of: {}", variants.join(", ")));
        let written = self.0.as_string_lit().ok_or_else(wanted)?;
        let name = recognise(&written.value, variants, "name").map_err(de::Error::custom)?;
        visitor.visit_enum(StrDeserializer::new(name))
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        Err(self.expected(&format!("{}", &visitor as &dyn de::Expected)))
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
        let field = recognise(written, fields, "key").map_err(|why| Fault::new(written, why))?;
        if entries.iter().any(|(seen, ..)| *seen == field) {
            let message = format!("the key \"{field}\" is given twice; remove one of them");
            return Err(Fault::new(written, message));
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
        Fault::new(KeyPath::default(), message.to_string())
    }

    fn missing_field(field: &'static str) -> Fault {
        Fault::custom(format!("the key \"{field}\" is missing; add it"))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}
