//! What each of the Lab's samples is, painted on the floor beside it.

use crate::editor::Placeable;
use crate::math::{Vec2, vec2};
use crate::track::{PropKind, Track};
use crate::words::Text;

pub fn on(floor: &Track) -> Vec<(Text, Vec2)> {
    let patches = floor.patches().map(|(_, patch)| {
        (patch.effect.into(), patch.shape.bounds().at(0.5, 1.0) + vec2(0.0, 0.8))
    });
    let props = PropKind::ALL.into_iter().filter_map(|kind| {
        let first = floor.file.props.iter().find(|prop| prop.kind == kind)?;
        Some((Placeable::Prop(kind).into(), Vec2::from(first.at) - vec2(0.0, 1.6)))
    });
    patches.chain(props).collect()
}
