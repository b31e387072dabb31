//! What a press on the floor means: picking, dragging, boxing, placing, sketching or panning.

use super::handles::Handle;
use super::{Editor, Tool};
use crate::editor::{Edit, Grip, Guides, Item, Part, Placeable, Site, rounded_point};
use crate::math::{Rect, Vec2};
use crate::track::List;

/// A guide draws a point from this many layout units away, but never from more than these metres.
const SNAP_REACH: (f32, f32) = (12.0, 0.8);
/// The snapping steps in a metre for a point that a guide has caught.
const EXACT: f32 = 100.0;

pub enum Gesture {
    Pan,
    Drag(Handle, Option<Guides>),
    /// A box that selects what is in it.
    Enclose(Rect),
    Place(Placeable, Site, Option<Guides>),
    Sketch(Vec<Vec2>),
}

impl Editor {
    pub(super) fn begin_gesture(
        &mut self,
        point: Vec2,
        reach: f32,
        is_shifted: bool,
        screen: Vec2,
    ) -> Gesture {
        let (start, track) = (self.pointers.start, self.preview.game.world.track.clone());
        let adds = match self.tool {
            Tool::Sketch | Tool::Place(Placeable::Route) => return Gesture::Sketch(vec![start]),
            Tool::Place(placeable) => {
                let (site, file) = (Site::on(&track, start), self.draft.file());
                let guides = self.snaps.then(|| Guides::for_placing(track, file, placeable, start));
                return Gesture::Place(placeable, site, guides);
            }
            Tool::Select => is_shifted,
            Tool::Several => true,
        };
        self.finding = None;
        let Some(handle) = self.pick(point, reach, adds, screen) else {
            self.pointers.after_click = (!adds).then(Vec::new);
            return if adds { Gesture::Enclose(Rect::around([start])) } else { Gesture::Pan };
        };
        let (file, moving) = (self.draft.file(), self.draft.selection());
        let guides =
            self.snaps.then(|| Guides::for_drag(track, file, handle.item, handle.grip, moving));
        Gesture::Drag(handle, guides.flatten())
    }

    /// Selects what is at `point`, or adds it to the selection, and returns its handle.
    fn pick(&mut self, point: Vec2, reach: f32, adds: bool, screen: Vec2) -> Option<Handle> {
        let (file, held) = (self.draft.file(), self.pointers.held.clone());
        let (start, stack) = (self.pointers.start, self.stack_at(point, reach, screen));
        // Each click in the same place goes one item deeper, to reach what a bridge or a zone hides.
        let is_again = |at: Vec2| !adds && at.distance(start) * self.canvas.scale() < reach;
        let chosen = self.draft.chosen().map(|part| part.item);
        let depth = stack.iter().position(|&item| Some(item) == chosen);
        let depth = depth.filter(|_| self.pointers.clicked.is_some_and(is_again));
        // A region is picked by its edge, but once it is selected it can be dragged from inside.
        let region = chosen.filter(|&item| {
            item.list() == Some(List::Regions)
                && item.geometry(file).is_some_and(|it| it.distance(start) == 0.0)
        });
        let item = stack.get(depth.unwrap_or(0)).copied().or(region.filter(|_| !adds));
        let handle = self.under(item, point, reach, screen)?;
        let adds = adds && matches!(handle.grip, Grip::Body | Grip::Corner(_));
        let part = handle.grip.selects(handle.item, file);
        let own = held.iter().find(|&&own| own == part || own == part.item.whole()).copied();
        let (now, after_click) = match own {
            Some(own) if adds => {
                (held.clone(), Some(held.into_iter().filter(|&other| other != own).collect()))
            }
            None if adds => ([&held[..], &[part]].concat(), None),
            Some(own) if held.len() > 1 => (held, Some(vec![own])),
            _ if handle.grip != Grip::Body => (vec![part], None),
            _ if stack.is_empty() => (vec![part], Some(Vec::new())),
            _ => (vec![part], depth.map(|depth| vec![stack[(depth + 1) % stack.len()].whole()])),
        };
        self.draft.select(now);
        self.pointers.after_click = after_click;
        Some(handle)
    }

    /// `end` is where on the floor the pointer has been dragged to, once it has moved.
    pub(super) fn continue_gesture(&mut self, end: Option<Vec2>) {
        let (start, per_metre) = (self.pointers.start, self.steps_per_metre());
        let reach = (SNAP_REACH.0 / self.canvas.scale()).min(SNAP_REACH.1);
        let catch = |guides: &Option<Guides>, at: Vec2| guides.as_ref()?.catch(at, reach);
        let (edit, caught) = match (&mut self.pointers.gesture, end) {
            (Some(Gesture::Sketch(stroke)), Some(end)) => return stroke.push(end),
            (Some(Gesture::Enclose(area)), Some(end)) => {
                *area = Rect::around([start, end]);
                let inside = Part::within(self.draft.file(), *area);
                return self.draft.select([&self.pointers.held[..], &inside].concat());
            }
            (&mut Some(Gesture::Drag(Handle { item, grip, at }, ref guides)), _)
                if end.is_some() || matches!(grip, Grip::Gap(_)) =>
            {
                let end = end.unwrap_or(start);
                let caught = catch(guides, at + end - start);
                let (end, per_metre) =
                    caught.map_or((end, per_metre), |to| (start + to - at, EXACT));
                match self.draft.selection().len() {
                    1 => (Edit::Drag { item, grip, start, end, per_metre }, caught),
                    _ if grip == Grip::Body => {
                        (Edit::Nudge(rounded_point(end - start, per_metre)), caught)
                    }
                    _ => (Edit::Nudge(rounded_point(at + end - start, per_metre) - at), caught),
                }
            }
            // A bridge has no size to drag, and is slow to build.
            (Some(Gesture::Place(Placeable::Bridge | Placeable::Underpass, ..)), Some(_)) => return,
            (&mut Some(Gesture::Place(placeable, site, ref guides)), _) => {
                let ends = [start, end.unwrap_or(start)].map(|at| (at, catch(guides, at)));
                let [start, end] =
                    ends.map(|(at, caught)| caught.unwrap_or(rounded_point(at, per_metre)));
                let per_metre = ends[0].1.or(ends[1].1).map_or(per_metre, |_| EXACT);
                (Edit::Place { placeable, start, end, site, per_metre }, ends[1].1)
            }
            _ => return,
        };
        self.draft.try_out(&edit);
        self.pointers.caught = caught;
    }

    pub(super) fn end_gesture(&mut self, has_moved: bool) {
        let (per_metre, revision) = (self.steps_per_metre(), self.draft.revision());
        match self.pointers.gesture.take() {
            Some(Gesture::Sketch(stroke)) => {
                let is_route = self.tool != Tool::Sketch;
                self.draft.apply(&Edit::Sketch { stroke, is_route, per_metre });
                // If the stroke changed nothing, the sketch tool stays selected for another try.
                if self.draft.revision() != revision {
                    self.tool = Tool::Select;
                }
            }
            Some(Gesture::Place(..)) => self.tool = Tool::Select,
            Some(Gesture::Pan | Gesture::Drag(..) | Gesture::Enclose(_)) | None => {}
        }
        self.draft.commit();
        if let Some(parts) = self.pointers.after_click.take().filter(|_| !has_moved) {
            self.draft.select(parts);
        }
        let pointers = &mut self.pointers;
        (pointers.clicked, pointers.caught) = ((!has_moved).then_some(pointers.start), None);
    }

    /// Selects every item but the path.
    pub(super) fn select_all(&mut self) {
        let items = Item::all(self.draft.file()).filter(|&item| item != Item::Path);
        self.draft.select(Vec::from_iter(items.map(Item::whole)));
    }
}
