//! A file's lists of features, reached by name whatever their types.

use strum::{IntoStaticStr, VariantArray};

use super::{Feature, KeyPath, Laps, TrackFile};
use crate::names::named;

/// The file's lists of features, in drawing order, lowest first. Each one's name is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum List {
    Regions,
    Areas,
    Slopes,
    Zones,
    Travelators,
    Pits,
    Ramps,
    Magnets,
    Islands,
    Doors,
    Tills,
    Shelves,
    Props,
    Movers,
    Decor,
}

named!(List);

/// Evaluates `$body` with `$items` as one of a file's lists, whatever its type. `$file` starts with
/// `&` or `&mut`.
macro_rules! with_list {
    ($list:expr, $items:ident = [$($file:tt)+] => $body:expr) => {{
        use $crate::track::List;
        match $list {
            List::Regions => { let $items = $($file)+.regions; $body }
            List::Areas => { let $items = $($file)+.areas; $body }
            List::Slopes => { let $items = $($file)+.slopes; $body }
            List::Zones => { let $items = $($file)+.zones; $body }
            List::Travelators => { let $items = $($file)+.travelators; $body }
            List::Pits => { let $items = $($file)+.pits; $body }
            List::Ramps => { let $items = $($file)+.ramps; $body }
            List::Magnets => { let $items = $($file)+.magnets; $body }
            List::Islands => { let $items = $($file)+.islands; $body }
            List::Doors => { let $items = $($file)+.doors; $body }
            List::Tills => { let $items = $($file)+.tills; $body }
            List::Shelves => { let $items = $($file)+.shelves; $body }
            List::Props => { let $items = $($file)+.props; $body }
            List::Movers => { let $items = $($file)+.movers; $body }
            List::Decor => { let $items = $($file)+.decor; $body }
        }
    }};
}
pub(crate) use with_list;

impl List {
    /// The key of one of its items.
    pub fn key(self, index: usize) -> KeyPath {
        KeyPath::from(self.name()).index(index)
    }
}

impl TrackFile {
    pub fn count(&self, list: List) -> usize {
        with_list!(list, items = [&self] => items.len())
    }

    pub fn feature(&self, list: List, index: usize) -> Option<&dyn Feature> {
        with_list!(list, items = [&self] => Some(items.get(index)?))
    }

    pub fn feature_mut(&mut self, list: List, index: usize) -> Option<&mut dyn Feature> {
        with_list!(list, items = [&mut self] => Some(items.get_mut(index)?))
    }

    /// Each feature in a list, with its index.
    pub fn features(&self, list: List) -> impl Iterator<Item = (usize, &dyn Feature)> {
        (0..).map_while(move |index| Some((index, self.feature(list, index)?)))
    }

    /// The `laps` of each feature that has that key, after its list and its index.
    pub fn lists_of_laps(&self) -> impl Iterator<Item = (List, usize, &Laps)> {
        let zones = self.zones.iter().enumerate().map(|(index, it)| (List::Zones, index, &it.laps));
        let movers =
            self.movers.iter().enumerate().map(|(index, it)| (List::Movers, index, &it.laps));
        let doors = self.doors.iter().enumerate().map(|(index, it)| (List::Doors, index, &it.laps));
        let regions =
            self.regions.iter().enumerate().map(|(index, it)| (List::Regions, index, &it.laps));
        zones.chain(movers).chain(doors).chain(regions)
    }
}
