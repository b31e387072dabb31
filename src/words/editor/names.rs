//! The names of a track's parts.

use crate::editor::{Heading, Item, Part, Placeable};
use crate::track::{Effect, Floor, IslandKind, List, Medal, PropKind, Theme, Track, TrackFile};
use crate::words::{Text, text};

/// What the editor calls an item or one of its points.
pub fn name_of_part(Part { item, corner }: Part, file: &TrackFile) -> Text {
    let name = match item {
        Item::Path => text!("feature-path"),
        Item::Route(_) => text!("feature-route"),
        Item::Feature(list, index) => Text::from(match list {
            List::Regions => Placeable::Region,
            List::Areas => Placeable::Area,
            List::Slopes => Placeable::Slope,
            List::Zones => Placeable::Zone(file.zones[index].floor),
            List::Travelators => Placeable::Travelator,
            List::Pits => Placeable::Pit,
            List::Ramps => Placeable::Ramp,
            List::Magnets => Placeable::Magnet,
            List::Islands => Placeable::Island(file.islands[index].kind),
            List::Doors => Placeable::Door(file.doors[index].opens),
            List::Tills => Placeable::Till,
            List::Shelves => Placeable::Shelf,
            List::Props => Placeable::Prop(file.props[index].kind),
            List::Movers => Placeable::Mover(file.movers[index].kind),
            List::Decor => Placeable::Decor(file.decor[index].kind),
        }),
    };
    match corner {
        Some(corner) => text!("feature-point-of", what = name, number = corner + 1),
        None => name,
    }
}

impl From<Heading> for Text {
    fn from(heading: Heading) -> Text {
        match heading {
            Heading::Road => text!("heading-road"),
            Heading::Floors => text!("heading-floors"),
            Heading::Forces => text!("heading-forces"),
            Heading::Obstacles => text!("heading-obstacles"),
            Heading::Moving => text!("heading-moving"),
            Heading::Shopping => text!("heading-shopping"),
            Heading::Looks => text!("heading-looks"),
        }
    }
}

/// The track's lap, list or bout, in a few words.
pub fn measure(track: &Track) -> Text {
    let length = Text::figure(format!("{:.0}", track.course.length()));
    match (track.file.bout, track.file.list) {
        (Some(seconds), _) => text!("measure-bout", seconds = seconds),
        (None, Some(goods)) => text!("measure-list", goods = goods),
        (None, None) if track.file.is_loop() => text!("measure-lap", length = length),
        (None, None) => text!("measure-sprint", length = length),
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
            Placeable::Bridge => text!("feature-bridge"),
            Placeable::Underpass => text!("feature-underpass"),
            Placeable::Pit => text!("feature-pit"),
            Placeable::Region => text!("feature-region"),
            Placeable::Door(opens) => Text::named("feature-door", opens.name()),
            Placeable::Mover(kind) => Text::named("feature-mover", kind.name()),
            Placeable::Decor(kind) => Text::named("feature-decor", kind.name()),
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
            Theme::Mall => text!("feature-theme-mall"),
            Theme::Airport => text!("feature-theme-airport"),
            Theme::NightMarket => text!("feature-theme-night-market"),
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
