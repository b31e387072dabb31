//! Which version of the format a track needs.

use super::file::{PathPoint, VERSION};
use super::{IslandKind, KeyPath, List, Theme, TrackFile};

impl List {
    /// The version of the format that it came with.
    pub fn since(self) -> u32 {
        use List::*;
        match self {
            Areas | Slopes | Zones | Travelators | Ramps | Magnets | Islands | Tills | Shelves
            | Props => 1,
            Regions | Pits | Doors | Movers | Decor => 2,
        }
    }
}

impl TrackFile {
    /// The oldest version of the format that can hold it.
    pub fn version_needed(&self) -> u32 {
        self.key_of_version_2().map_or(1, |_| VERSION)
    }

    /// The first key that version 1 of the format lacks, if the track has any.
    pub fn key_of_version_2(&self) -> Option<KeyPath> {
        let raised = |path: &[PathPoint]| path.iter().position(|point| point.level.is_some());
        let in_list = |list: List| match list.since() {
            1 => self
                .features(list)
                .find(|(_, it)| it.level().is_some())
                .map(|(index, _)| list.key(index).key("level")),
            _ => (self.count(list) > 0).then(|| list.name().into()),
        };
        let route = self
            .routes
            .iter()
            .position(|route| route.level.is_some() || raised(&route.path).is_some());
        let zone = self.zones.iter().position(|zone| !zone.laps.0.is_empty());
        let barrier = self.islands.iter().position(|island| island.kind == IslandKind::Barrier);
        let theme = self.theme.filter(|it| !Theme::ALL[..3].contains(it));
        (self.open.map(|_| KeyPath::from("open")))
            .or(theme.map(|_| KeyPath::from("theme")))
            .or(raised(&self.path).map(|index| KeyPath::from("path").index(index).key("level")))
            .or(route.map(|index| KeyPath::from("routes").index(index).key("level")))
            .or(zone.map(|index| List::Zones.key(index).key("laps")))
            .or(barrier.map(|index| List::Islands.key(index).key("kind")))
            .or_else(|| List::ALL.into_iter().find_map(in_list))
    }
}
