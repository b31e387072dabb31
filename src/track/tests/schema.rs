//! Generates docs/track.schema.json from the file's types, and keeps it and the manual true.
//! After changing the types, run `UPDATE_SCHEMA=1 cargo test schema`.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::track::limits::*;
use crate::track::{TrackFile, builtin};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/track.schema.json");
const MANUAL: &str = include_str!("../../../docs/tracks.md");

fn generate() -> Value {
    let mut schema =
        SchemaSettings::draft07().into_generator().into_root_schema_for::<TrackFile>().to_value();
    schema["title"] = json!("Wonky Wheel track");
    // Editors built on VS Code's JSON service then allow what the game allows.
    (schema["allowComments"], schema["allowTrailingCommas"]) = (json!(true), json!(true));
    schema["properties"]["version"]["enum"] =
        json!(Vec::from_iter(1..=crate::track::file::VERSION));
    schema["properties"]["path"]["minItems"] = json!(POINTS.start());
    for width in ["/properties/width", "/definitions/PathPoint/properties/width"] {
        let width = schema.pointer_mut(width).unwrap();
        (width["minimum"], width["maximum"]) = (json!(WIDTH_M.start()), json!(WIDTH_M.end()));
    }
    for point in ["Point", "PathPoint", "Waypoint"] {
        let object = schema["definitions"][point].take();
        let pair =
            json!({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2});
        schema["definitions"][point] =
            json!({"description": object["description"], "anyOf": [pair, object]});
    }
    schema
}

fn is_valid(track: &Value) -> bool {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("track.json", generate()).unwrap();
    let schema = compiler.compile("track.json", &mut schemas).unwrap();
    schemas.validate(track, schema).is_ok()
}

/// Every object's keys, with their descriptions, anywhere in a schema.
fn keys(schema: &Value) -> Vec<(String, Value)> {
    let own = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
    let children: Vec<&Value> = match schema {
        Value::Object(object) => object.values().collect(),
        Value::Array(list) => list.iter().collect(),
        _ => Vec::new(),
    };
    own.map(|(key, value)| (key.clone(), value["description"].clone()))
        .chain(children.into_iter().flat_map(keys))
        .collect()
}

#[test]
fn the_committed_schema_is_current() {
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PATH, serde_json::to_string_pretty(&generate()).unwrap() + "\n").unwrap();
    }
    let committed: Value = serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap();
    assert!(committed == generate(), "run UPDATE_SCHEMA=1 cargo test schema");
}

#[test]
fn every_key_has_hover_help_and_is_in_the_manual() {
    for (key, description) in keys(&generate()) {
        assert!(description.is_string(), "{key} needs a doc comment");
        assert!(MANUAL.contains(&format!("`{key}`")), "docs/tracks.md does not list {key}");
    }
}

#[test]
fn shipped_tracks_point_to_the_schema_and_meet_it() {
    for (stem, text) in builtin::everything() {
        let track: Value = serde_json::from_str(text).unwrap();
        let up = if track["bout"].is_null() && track["list"].is_null() { "../" } else { "../../" };
        assert!(
            track["$schema"] == format!("{up}docs/track.schema.json") && is_valid(&track),
            "{stem}"
        );
    }
}

#[test]
fn the_schema_catches_mistakes_as_they_are_typed() {
    for (key, value) in [
        ("widht", json!(5)),
        ("width", json!(1)),
        ("theme", json!("moon")),
        ("path", json!([[0, 0], [1, 1], [2]])),
    ] {
        let mut track: Value = serde_json::from_str(crate::testkit::samples::SMALLEST).unwrap();
        assert!(is_valid(&track));
        track[key] = value;
        assert!(!is_valid(&track), "{key}");
    }
}
