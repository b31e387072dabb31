//! The keys that give a zone, an area, an island, a pit or a region its shape in a file.

use super::{Geometry, Point, Shape, Strip};

/// A shape as it was written, before validation.
#[derive(Clone, Copy)]
pub enum ShapeKeys<'a> {
    Strip(Point, Point, f32),
    Disc(Point, f32),
    Polygon(&'a [Point]),
}

pub trait Shaped {
    /// `None` unless the keys describe exactly one shape.
    fn keys(&self) -> Option<ShapeKeys<'_>>;

    fn set_keys(&mut self, keys: ShapeKeys);

    fn shape(&self) -> Option<Shape> {
        self.keys().map(ShapeKeys::shape)
    }

    /// Takes the form of a strip or a disc, or else of a polygon through the geometry's corners.
    fn reshape(&mut self, geometry: &Geometry) {
        match *geometry {
            Geometry::Strip { from, to, width } => {
                self.set_keys(ShapeKeys::Strip(from.into(), to.into(), width))
            }
            Geometry::Disc { at, radius } => self.set_keys(ShapeKeys::Disc(at.into(), radius)),
            _ => self.set_keys(ShapeKeys::Polygon(&Vec::from_iter(
                geometry.corners().into_iter().map(Point::from),
            ))),
        }
    }
}

impl ShapeKeys<'_> {
    pub fn shape(self) -> Shape {
        match self {
            ShapeKeys::Strip(from, to, width) => Shape::Strip(Strip::between(from, to, width)),
            ShapeKeys::Disc(at, radius) => Shape::Disc { centre: at.into(), radius },
            ShapeKeys::Polygon(corners) => {
                Shape::Polygon(corners.iter().map(|&corner| corner.into()).collect())
            }
        }
    }
}

impl From<ShapeKeys<'_>> for Geometry {
    fn from(keys: ShapeKeys) -> Geometry {
        match keys {
            ShapeKeys::Strip(from, to, width) => {
                Geometry::Strip { from: from.into(), to: to.into(), width }
            }
            ShapeKeys::Disc(at, radius) => Geometry::Disc { at: at.into(), radius },
            ShapeKeys::Polygon(corners) => {
                Geometry::Polygon(corners.iter().map(|&corner| corner.into()).collect())
            }
        }
    }
}

/// Declares a type that has a shape, as well as fields of its own. serde's `flatten` would do the
/// same, but would hide the keys from the reader, and with them "did you mean".
macro_rules! shaped {
    ($(#[$doc:meta])* $name:ident { $($own_fields:tt)* }) => {
        $(#[$doc])*
        /// It is a strip (`from`, `to`, `width`), a disc (`at`, `radius`) or a `polygon`.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
        pub struct $name {
            $($own_fields)*
            /// The middle of one end of a strip.
            from: Option<Point>,
            /// The middle of its other end.
            to: Option<Point>,
            /// The strip's full width.
            width: Option<f32>,
            /// The centre of a disc.
            at: Option<Point>,
            /// The disc's radius.
            radius: Option<f32>,
            /// The corners of any other shape, in order.
            polygon: Option<Vec<Point>>,
            /// Its level; that of the road under it, if left out.
            pub level: Option<Level>,
        }

        impl Shaped for $name {
            fn keys(&self) -> Option<ShapeKeys<'_>> {
                Some(match (self.from, self.to, self.width, self.at, self.radius, &self.polygon) {
                    (Some(from), Some(to), Some(width), None, None, None) => ShapeKeys::Strip(from, to, width),
                    (None, None, None, Some(at), Some(radius), None) => ShapeKeys::Disc(at, radius),
                    (None, None, None, None, None, Some(corners)) => ShapeKeys::Polygon(corners),
                    _ => return None,
                })
            }

            fn set_keys(&mut self, keys: ShapeKeys) {
                (self.from, self.to, self.width) = (None, None, None);
                (self.at, self.radius, self.polygon) = (None, None, None);
                match keys {
                    ShapeKeys::Strip(from, to, width) => (self.from, self.to, self.width) = (Some(from), Some(to), Some(width)),
                    ShapeKeys::Disc(at, radius) => (self.at, self.radius) = (Some(at), Some(radius)),
                    ShapeKeys::Polygon(corners) => self.polygon = Some(corners.to_vec()),
                }
            }
        }
    };
}
pub(super) use shaped;
