use crate::editor::{Field, starter};
use crate::track::{Medal, Theme, TrackFile};
use crate::words::*;

#[test]
fn fields_have_names_and_readings() {
    let file = TrackFile { theme: Some(Theme::CarPark), bout: Some(90), width: 5.5, ..starter() };
    for (field, expected) in [
        (Field::Theme, ["Theme", "Car park"]),
        (Field::Rules, ["Shop, race or arena", "Arena, 90 s"]),
        (Field::Medal(Medal::Gold), ["Gold", "Set by bots"]),
        (Field::Width, ["Width", "5.5 m"]),
        (Field::Floor, ["Floor", "Asphalt"]),
    ] {
        assert_eq!([english(field), english(field_reading(field, &file, None))], expected);
    }
}
