use crate::editor::{Heading, Reading, readings, starter};
use crate::track::looks::{Department, Light};
use crate::track::moving::Opens;
use crate::track::{Theme, TrackFile};
use crate::words::*;

#[test]
fn fields_have_names_and_readings() {
    let file = TrackFile { theme: Some(Theme::CarPark), bout: Some(90), width: 5.5, ..starter() };
    let lines = readings(&file, None).into_iter();
    let lines = lines.map(|(field, reading)| format!("{}: {}", english(field), english(reading)));
    let expected = [
        "Theme: Car park",
        "Shop, race or arena: Arena, 90 s",
        "Width: 5.5 m",
        "Corners: Curve",
        "Floor: Asphalt",
    ];
    assert_eq!(Vec::from_iter(lines), expected);
}

#[test]
fn every_kind_has_a_name() {
    let placeables = Heading::ALL.into_iter().flat_map(Heading::placeables).map(english);
    let readings = (Department::ALL.map(|it| Reading::Department(Some(it))).into_iter())
        .chain(Light::ALL.map(|it| Reading::Light(Some(it))))
        .chain(Opens::ALL.map(Reading::Opens));
    for name in placeables.chain(readings.map(english)) {
        assert!(name.starts_with(char::is_uppercase), "{name}");
    }
}
