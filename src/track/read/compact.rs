//! A file's values without its layout, for a track that travels inside a replay or a link.

use jsonc_parser::ast::Value;

pub fn text(value: &Value) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    match value {
        Value::StringLit(text) => quoted(&text.value),
        Value::NumberLit(number) => number.value.to_owned(),
        Value::BooleanLit(flag) => flag.value.to_string(),
        Value::NullKeyword(_) => "null".to_owned(),
        Value::Array(list) => {
            format!("[{}]", Vec::from_iter(list.elements.iter().map(text)).join(","))
        }
        Value::Object(object) => {
            // `$schema` is dropped, because it is a path on the author's disk.
            let kept =
                object.properties.iter().filter(|property| property.name.as_str() != "$schema");
            let pairs = kept.map(|property| {
                format!("{}:{}", quoted(property.name.as_str()), text(&property.value))
            });
            format!("{{{}}}", Vec::from_iter(pairs).join(","))
        }
    }
}
