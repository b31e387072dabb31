//! The one interface to everything that an author places on a track.
//!
//! To add a feature, give its type a [`Feature`], a list in [`TrackFile`] and a variant of [`List`].
//! The compiler then names each place that must handle it.

use strum::{IntoStaticStr, VariantArray};

use super::{Geometry, KeyPath, Level, TrackFile};
use crate::names::named;

pub trait Feature {
    /// `None` if it was written without a complete shape.
    fn geometry(&self) -> Option<Geometry>;

    /// Moves or reshapes it. A geometry of a form that it cannot take changes nothing.
    fn set_geometry(&mut self, geometry: &Geometry);

    /// The level that its author gave it.
    fn level(&self) -> Option<Level>;

    /// `None` for a feature that has no `level` key.
    fn level_mut(&mut self) -> Option<&mut Option<Level>>;
}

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
}

/// Implements [`Feature`] for types whose keys have one of the usual forms.
macro_rules! features {
    (strip: $($name:ty),+) => {$(
        features!($name, |it| Some(Geometry::Strip { from: it.from.into(), to: it.to.into(), width: it.width }),
            &Geometry::Strip { from, to, width } => (it.from, it.to, it.width) = (from.into(), to.into(), width));
    )+};
    (spot: $($name:ty),+) => {$(
        features!($name, |it| Some(Geometry::Spot { at: it.at.into(), heading: it.heading.unwrap_or(0.0) }),
            &Geometry::Spot { at, heading } => (it.at, it.heading) = (at.into(), (heading != 0.0).then_some(heading)));
    )+};
    (shaped: $($name:ty),+) => {$(
        features!($name, |it| it.keys().map(Geometry::from),
            geometry @ (Geometry::Strip { .. } | Geometry::Disc { .. } | Geometry::Polygon(_)) => it.reshape(geometry));
    )+};
    ($name:ty, |$it:ident| $get:expr, $form:pat => $set:expr) => {
        impl $crate::track::Feature for $name {
            fn geometry(&self) -> Option<Geometry> {
                let $it = self;
                $get
            }

            fn set_geometry(&mut self, geometry: &Geometry) {
                let $it = self;
                if let $form = geometry {
                    $set;
                }
            }

            fn level(&self) -> Option<Level> {
                self.level
            }

            fn level_mut(&mut self) -> Option<&mut Option<Level>> {
                Some(&mut self.level)
            }
        }
    };
}

pub(super) use features;
