//! The one interface to everything that an author places on a track.
//!
//! To add a feature, give its type a [`Feature`], a list in `TrackFile` and a variant of `List`.
//! The compiler then names each place that must handle it.

use super::{Geometry, Level};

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
