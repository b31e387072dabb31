//! Every way in which a track can be changed.

use super::geometry::rounded_point;
use super::{
    Clipping, Field, Fix, Grip, Item, Label, Part, Placeable, Site, corners, fields, selection,
    sketch,
};
use crate::math::{Vec2, vec2};
use crate::track::{Floor, List, Track, TrackFile};

/// The offset of a duplicate from its original.
const DUPLICATE_OFFSET: Vec2 = vec2(2.0, 2.0);

/// One change to a track. An edit that names no item applies to the selection. `per_metre` is the
/// number of snapping steps in a metre.
#[derive(Clone, Debug)]
pub enum Edit {
    Drag {
        item: Item,
        grip: Grip,
        start: Vec2,
        end: Vec2,
        per_metre: f32,
    },
    /// Adds an item. If `start` and `end` are the same, it was a click, and the item fits its site.
    Place {
        placeable: Placeable,
        start: Vec2,
        end: Vec2,
        site: Site,
        per_metre: f32,
    },
    /// A freehand line becomes the path, or a new route.
    Sketch {
        stroke: Vec<Vec2>,
        is_route: bool,
        per_metre: f32,
    },
    Paste {
        clipping: Clipping,
        at: Vec2,
        per_metre: f32,
    },
    Nudge(Vec2),
    Transform {
        turn: f32,
        scale: f32,
    },
    /// Doubles the selected items, or adds a corner after the one that is selected.
    Duplicate,
    Delete,
    StartHere,
    Reverse,
    /// With nothing selected, the field is the whole track's.
    Step(Field, i32),
    /// Adds a lap to the selection's, or takes it away. `None` stands for every lap.
    ToggleLap(Option<i32>),
    Write(Label, String),
    Fix(Fix),
    Replace(Box<TrackFile>),
}

impl Edit {
    pub(super) fn apply(&self, file: &mut TrackFile, selection: &mut Vec<Part>) {
        let only = selection.first().copied().filter(|_| selection.len() == 1);
        match *self {
            Edit::Drag { item, grip, start, end, per_metre } => {
                let grip = match grip {
                    Grip::Gap(after) => Grip::Corner(corners::split(file, item, after, per_metre)),
                    grip => grip,
                };
                item.change(file, |geometry| geometry.drag(grip, start, end, per_metre));
                *selection = vec![grip.selects(item, file)];
            }
            Edit::Place { placeable, start, end, site, per_metre } => {
                *selection = Vec::from_iter(placeable.place(file, start, end, site, per_metre))
            }
            Edit::Sketch { ref stroke, is_route, per_metre } => {
                *selection = Vec::from_iter(sketch::lay(file, stroke, is_route, per_metre))
            }
            Edit::Paste { ref clipping, at, per_metre } => {
                *selection = clipping.paste(file, at, per_metre)
            }
            Edit::Nudge(offset) => selection::shift(file, selection, offset),
            Edit::Transform { turn, scale } => selection::transform(file, selection, turn, scale),
            Edit::Duplicate => {
                if let Some(Part { item, corner: Some(corner) }) = only {
                    *selection = vec![item.corner(corners::split(file, item, corner, 10.0))];
                } else if let Some(clipping) = Clipping::of(file, selection) {
                    *selection = clipping.paste(file, clipping.centre + DUPLICATE_OFFSET, 1.0);
                }
            }
            Edit::Delete => selection::delete(file, &std::mem::take(selection)),
            Edit::StartHere => {
                if let Some(Part { item: Item::Path, corner: Some(corner) }) = only
                    && file.is_loop()
                {
                    file.path.rotate_left(corner);
                    *selection = vec![Item::Path.corner(0)];
                }
            }
            Edit::Reverse => {
                reverse(file);
                selection.clear();
            }
            Edit::Step(field, by) => {
                fields::step(file, selection, field, by);
                // Another shape has other corners.
                let reshaped = selection.iter_mut().filter(|_| field == Field::Shape);
                reshaped.for_each(|part| part.corner = None);
            }
            Edit::ToggleLap(lap) => {
                only.into_iter().for_each(|part| fields::toggle_lap(file, part, lap))
            }
            Edit::Write(label, ref text) => label.write(file, text),
            Edit::Fix(ref fix) => fix.apply(file, selection),
            Edit::Replace(ref other) => (*file, *selection) = (TrackFile::clone(other), Vec::new()),
        }
    }
}

/// Reverses the direction of the race. A loop keeps its start line. Boosts, ramps and travelators
/// turn round with it; slopes are part of the landscape, and do not.
fn reverse(file: &mut TrackFile) {
    move_ramps_past_their_jumps(file);
    let kept = usize::from(file.is_loop());
    file.path.get_mut(kept..).unwrap_or_default().reverse();
    let turns = |item: &Item| match *item {
        Item::Path => false,
        Item::Route(_) => true,
        Item::Feature(List::Zones, index) => file.zones[index].floor == Floor::Boost,
        Item::Feature(list, _) => [List::Ramps, List::Travelators].contains(&list),
    };
    for item in Vec::from_iter(Item::all(file).filter(turns)) {
        item.turn_round(file);
    }
}

fn move_ramps_past_their_jumps(file: &mut TrackFile) {
    let Ok(track) = Track::rough(file) else { return };
    for jump in track.storeys.iter().flat_map(|storey| &storey.jumps) {
        let ends = [2.0 * jump.middle - jump.lip, 2.0 * jump.middle];
        let ramp = &mut file.ramps[jump.ramp];
        [ramp.from, ramp.to] = ends.map(|metres| {
            rounded_point(jump.corridor.start.point(vec2(metres, 0.0)), 100.0).into()
        });
    }
}
