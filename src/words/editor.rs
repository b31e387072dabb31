//! The names of a track's parts, and the readings of the editor's fields.

use super::{Text, text};
use crate::editor::{Field, Geometry, Item, Kind, Placeable, Selection, road_values, rounded};
use crate::track::file::DEFAULT_LAPS;
use crate::track::{Effect, Floor, IslandKind, Medal, PropKind, Theme, Track, TrackFile};

impl From<Field> for Text {
    fn from(field: Field) -> Text {
        match field {
            Field::Theme => text!("field-theme"),
            Field::Rules => text!("field-rules"),
            Field::Medal(medal) => medal.into(),
            Field::Laps => text!("field-laps"),
            Field::Width => text!("field-width"),
            Field::Corners => text!("field-corners"),
            Field::Floor => text!("field-floor"),
            Field::Kind => text!("field-kind"),
            Field::Good => text!("field-good"),
            Field::Shape => text!("field-shape"),
            Field::Height => text!("field-height"),
            Field::Pull => text!("field-pull"),
            Field::Speed => text!("field-speed"),
        }
    }
}

/// A field's value for the selection, or for the whole track if nothing is selected.
pub fn field_reading(field: Field, file: &TrackFile, of: Option<Selection>) -> Text {
    let (kind, index) = of.map_or((Kind::Path, 0), |of| (of.item.kind, of.item.index));
    let amount = |value: f32, unit: &str| Text::figure(format!("{value} {unit}"));
    match (field, kind) {
        (Field::Theme, _) => file.theme.unwrap_or_default().into(),
        (Field::Laps, _) => Text::figure(file.laps.unwrap_or(DEFAULT_LAPS)),
        (Field::Rules, _) => match (file.bout, file.list) {
            (None, None) => text!("field-rules-race"),
            (None, Some(goods)) => text!("field-rules-shop", goods = goods),
            (Some(seconds), _) => text!("field-rules-arena", seconds = seconds),
        },
        (Field::Medal(medal), _) => match file.medals.and_then(|medals| medals.time(medal)) {
            None => text!("field-medal-unset"),
            Some(time) => amount(time, "s"),
        },
        (Field::Width, _) => amount(road_values(file, of).0, "m"),
        (Field::Corners, _) => match road_values(file, of).1 {
            None => text!("field-corners-curve"),
            Some(radius) => amount(radius, "m"),
        },
        (Field::Floor, Kind::Zone) => file.zones[index].floor.into(),
        (Field::Floor, _) => file.base_floor().into(),
        (Field::Kind, Kind::Island) => file.islands[index].kind.into(),
        (Field::Kind, Kind::Prop) => file.props[index].kind.into(),
        (Field::Good, Kind::Shelf) => {
            file.shelves[index].good.map_or(text!("field-good-any"), Text::from)
        }
        (Field::Shape, _) => match (Item { kind, index }).geometry(file) {
            Some(Geometry::Strip { .. }) => text!("field-shape-strip"),
            Some(Geometry::Disc { .. }) => text!("field-shape-disc"),
            _ => text!("field-shape-polygon"),
        },
        (Field::Height, Kind::Ramp) => amount(rounded(file.ramps[index].height(), 100.0), "m"),
        (Field::Pull, Kind::Slope) => amount(file.slopes[index].pull(), "m/s²"),
        (Field::Pull, Kind::Magnet) => amount(file.magnets[index].pull(), "m/s²"),
        (Field::Speed, Kind::Travelator) => amount(file.travelators[index].speed(), "m/s"),
        (Field::Kind | Field::Good | Field::Height | Field::Pull | Field::Speed, _) => {
            Text::figure("")
        }
    }
}

/// The track's lap, list or bout, in a few words.
pub fn measure(track: &Track) -> Text {
    match (track.file.bout, track.file.list) {
        (Some(seconds), _) => text!("measure-bout", seconds = seconds),
        (None, Some(goods)) => text!("measure-list", goods = goods),
        (None, None) => {
            text!("measure-lap", length = Text::figure(format!("{:.0}", track.course.length())))
        }
    }
}

impl From<Placeable> for Text {
    fn from(placeable: Placeable) -> Text {
        match placeable {
            Placeable::Point => text!("feature-point"),
            Placeable::Route => text!("feature-route"),
            Placeable::Area => text!("feature-area"),
            Placeable::Ramp => text!("feature-ramp"),
            Placeable::Slope => text!("feature-slope"),
            Placeable::Magnet => text!("feature-magnet"),
            Placeable::Travelator => text!("feature-travelator"),
            Placeable::Shelf => text!("feature-shelf"),
            Placeable::Till => text!("feature-till"),
            Placeable::Island(kind) => kind.into(),
            Placeable::Zone(floor) => floor.into(),
            Placeable::Prop(kind) => kind.into(),
        }
    }
}

impl From<Floor> for Text {
    fn from(floor: Floor) -> Text {
        match floor {
            Floor::Tile => text!("feature-floor-tile"),
            Floor::Carpet => text!("feature-floor-carpet"),
            Floor::Asphalt => text!("feature-floor-asphalt"),
            Floor::Wet => text!("feature-floor-wet"),
            Floor::Ice => text!("feature-floor-ice"),
            Floor::Spill => text!("feature-floor-spill"),
            Floor::Bumps => text!("feature-floor-bumps"),
            Floor::Boost => text!("feature-floor-boost"),
        }
    }
}

impl From<IslandKind> for Text {
    fn from(kind: IslandKind) -> Text {
        match kind {
            IslandKind::Shelf => text!("feature-island-shelf"),
            IslandKind::Freezer => text!("feature-island-freezer"),
            IslandKind::Pillar => text!("feature-island-pillar"),
            IslandKind::Till => text!("feature-island-till"),
            IslandKind::Barrier => text!("feature-island-barrier"),
        }
    }
}

impl From<PropKind> for Text {
    fn from(kind: PropKind) -> Text {
        match kind {
            PropKind::Cans => text!("feature-prop-cans"),
            PropKind::Box => text!("feature-prop-box"),
            PropKind::Cone => text!("feature-prop-cone"),
            PropKind::Cart => text!("feature-prop-cart"),
            PropKind::Soda => text!("feature-prop-soda"),
        }
    }
}

/// The label on a patch of floor.
impl From<Effect> for Text {
    fn from(effect: Effect) -> Text {
        match effect {
            Effect::Floor(Floor::Tile) => text!("feature-label-tile"),
            Effect::Floor(Floor::Carpet) => text!("feature-label-carpet"),
            Effect::Floor(Floor::Asphalt) => text!("feature-label-asphalt"),
            Effect::Floor(Floor::Wet) => text!("feature-label-wet"),
            Effect::Floor(Floor::Ice) => text!("feature-label-ice"),
            Effect::Floor(Floor::Spill) => text!("feature-label-spill"),
            Effect::Floor(Floor::Bumps) => text!("feature-label-bumps"),
            Effect::Floor(Floor::Boost) => text!("feature-label-boost"),
            Effect::Ramp { .. } => text!("feature-label-ramp"),
            Effect::Pit => text!("feature-label-pit"),
            Effect::Slope { .. } => text!("feature-label-slope"),
            Effect::Magnet { .. } => text!("feature-label-magnet"),
            Effect::Travelator { .. } => text!("feature-label-travelator"),
        }
    }
}

impl From<Theme> for Text {
    fn from(theme: Theme) -> Text {
        match theme {
            Theme::Supermarket => text!("feature-theme-supermarket"),
            Theme::CarPark => text!("feature-theme-car-park"),
            Theme::Warehouse => text!("feature-theme-warehouse"),
        }
    }
}

impl From<Medal> for Text {
    fn from(medal: Medal) -> Text {
        match medal {
            Medal::Bronze => text!("medal-bronze"),
            Medal::Silver => text!("medal-silver"),
            Medal::Gold => text!("medal-gold"),
            Medal::Champion => text!("medal-champion"),
        }
    }
}
