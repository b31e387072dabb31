//! The names of the editor's fields, and what they read.

use crate::editor::{Field, Form, Placeable, Reading, rounded};
use crate::track::Laps;
use crate::words::{Text, text};

impl From<Field> for Text {
    fn from(field: Field) -> Text {
        match field {
            Field::Theme => text!("field-theme"),
            Field::Rules => text!("field-rules"),
            Field::Course => text!("field-course"),
            Field::Medal(medal) => medal.into(),
            Field::Laps => text!("field-laps"),
            Field::Width => text!("field-width"),
            Field::Corners => text!("field-corners"),
            Field::Level => text!("field-level"),
            Field::Floor => text!("field-floor"),
            Field::Kind => text!("field-kind"),
            Field::Good => text!("field-good"),
            Field::Shape => text!("field-shape"),
            Field::Height => text!("field-height"),
            Field::Pull => text!("field-pull"),
            Field::Speed => text!("field-speed"),
            Field::Wait => text!("field-wait"),
            Field::Trip => text!("field-trip"),
            Field::Delay => text!("field-delay"),
            Field::Trail => text!("field-trail"),
            Field::Opens => text!("field-opens"),
            Field::OpenFor => text!("field-open-for"),
            Field::ShutFor => text!("field-shut-for"),
            Field::Reach => text!("field-reach"),
            Field::Department => text!("field-department"),
            Field::Light => text!("field-light"),
            Field::Size => text!("field-size"),
            Field::OnLaps => text!("field-on-laps"),
            Field::Words => text!("field-words"),
        }
    }
}

impl From<Reading> for Text {
    fn from(reading: Reading) -> Text {
        let amount = |value, unit: &str| Text::figure(format!("{} {unit}", rounded(value, 100.0)));
        let any = text!("field-any");
        match reading {
            Reading::Count(count) => Text::figure(count),
            Reading::Metres(value) | Reading::Corners(Some(value)) => amount(value, "m"),
            Reading::Seconds(value) | Reading::MedalTime(Some(value)) => amount(value, "s"),
            Reading::Speed(value) => amount(value, "m/s"),
            Reading::Pull(value) => amount(value, "m/s²"),
            Reading::Multiple(value) => amount(100.0 * value, "%"),
            Reading::Rules { bout: None, list: None } => text!("field-rules-race"),
            Reading::Rules { bout: None, list: Some(goods) } => {
                text!("field-rules-shop", goods = goods)
            }
            Reading::Rules { bout: Some(seconds), .. } => {
                text!("field-rules-arena", seconds = seconds)
            }
            Reading::Course { is_loop: true } | Reading::Trip { is_loop: true } => {
                text!("field-loop")
            }
            Reading::Course { is_loop: false } => text!("field-course-ends"),
            Reading::Trip { is_loop: false } => text!("field-trip-back"),
            Reading::MedalTime(None) => text!("field-medal-unset"),
            Reading::Corners(None) => text!("field-corners-curve"),
            Reading::Level(None) => text!("field-level-road"),
            Reading::Level(Some(0)) => text!("field-level-ground"),
            Reading::Level(Some(level @ 1..)) => {
                text!("field-level-up", count = level.unsigned_abs())
            }
            Reading::Level(Some(level)) => text!("field-level-down", count = level.unsigned_abs()),
            Reading::Shape(Form::Strip) => text!("field-shape-strip"),
            Reading::Shape(Form::Disc) => text!("field-shape-disc"),
            Reading::Shape(Form::Polygon) => text!("field-shape-polygon"),
            Reading::Floor(floor) | Reading::Trail(Some(floor)) => floor.into(),
            Reading::Trail(None) | Reading::Words(None) => text!("field-none"),
            Reading::Island(kind) => kind.into(),
            Reading::Prop(kind) => kind.into(),
            Reading::Mover(kind) => Placeable::Mover(kind).into(),
            Reading::Decor(kind) => Placeable::Decor(kind).into(),
            Reading::Opens(opens) => Text::named("opens", opens.name()),
            Reading::Good(good) => good.map_or(any, Text::from),
            Reading::Theme(Some(theme)) => theme.into(),
            Reading::Department(it) => {
                it.map_or(any, |it| Text::named("feature-department", it.name()))
            }
            Reading::Light(Some(light)) => Text::named("feature-light", light.name()),
            Reading::Theme(None) | Reading::Light(None) => text!("field-usual"),
            Reading::Laps(Laps(laps)) => match laps[..] {
                [] => text!("field-laps-every"),
                [lap] => name_of_lap(lap),
                [.., _] if laps.len() > 4 => text!("field-laps-many", count = laps.len()),
                _ => Text::joined(", ", laps.into_iter().map(lap_in_list)),
            },
            Reading::Words(Some(words)) => Text::User(words),
        }
    }
}

/// A lap as a list gives it: from 1, or back from -1 for the last.
pub fn name_of_lap(lap: i32) -> Text {
    match lap {
        0.. => text!("field-lap", number = lap),
        -1 => text!("field-lap-last"),
        _ => text!("field-lap-from-end", count = lap.unsigned_abs() - 1),
    }
}

fn lap_in_list(lap: i32) -> Text {
    if lap == -1 { text!("field-laps-last") } else { Text::figure(lap) }
}
