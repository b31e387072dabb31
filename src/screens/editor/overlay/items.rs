//! The outlines of items, and their handles.

use macroquad::color::Color;

use super::Overlay;
use crate::editor::{Grip, Item};
use crate::math::{Rect, Vec2};
use crate::screens::editor::handles::Handle;
use crate::track::{Geometry, List};
use crate::ui::Icon;
use crate::ui::palette::{GREEN, INK, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, WHITE, YELLOW};

/// More outlines than this would be slow to draw, and too dense to read.
const MAX_OUTLINES: usize = 500;

impl Overlay<'_> {
    /// Outlines the hovered and selected items, and those that would not otherwise show.
    pub(super) fn outlines(&mut self) {
        let (editor, file) = (self.editor, self.editor.draft.file());
        let unseen = Item::all(file).filter_map(|item| Some((item, self.colour_if_unseen(item)?)));
        for (item, colour) in Vec::from_iter(unseen.take(MAX_OUTLINES)) {
            self.outline(item, 2.0, colour);
        }
        let hovered = editor.hovered(self.screen).filter(|handle| handle.grip == Grip::Body);
        hovered.inspect(|handle| self.outline(handle.item, 2.5, SKY));
        for own in editor.draft.selection().chunk_by(|a, b| a.item == b.item).take(MAX_OUTLINES) {
            if own[0].item != Item::Path {
                self.outline(own[0].item, 5.0, INK);
                self.outline(own[0].item, 2.5, YELLOW);
            }
        }
    }

    fn colour_if_unseen(&self, item: Item) -> Option<Color> {
        let (preview, file) = (&self.editor.preview, self.editor.draft.file());
        if !preview.is_current {
            return Some(WHITE);
        }
        match item.list()? {
            List::Areas => Some(TEAL.with_alpha(0.6)),
            List::Regions => Some(VIOLET),
            List::Movers => Some(ORANGE),
            // A bridge may hide any of these.
            List::Zones
            | List::Slopes
            | List::Travelators
            | List::Pits
            | List::Ramps
            | List::Magnets
            | List::Islands
            | List::Doors
            | List::Tills
            | List::Shelves
            | List::Props
            | List::Decor => {
                let track = Some(preview.track()).filter(|track| track.storeys.len() > 1)?;
                let at = item.whole().position(file).filter(|&at| self.view.contains(at))?;
                (track.level_of(item.feature(file)?) < track.level_showing(at)).then_some(SLATE)
            }
        }
    }

    fn outline(&mut self, item: Item, width: f32, colour: Color) {
        if let Some(geometry) = item.geometry(self.editor.draft.file()) {
            self.line(&geometry.outline(), geometry.is_closed(), width, colour);
        }
    }

    pub(super) fn handles(&mut self) {
        let (editor, file) = (self.editor, self.editor.draft.file());
        let hovered = editor.hovered(self.screen);
        for handle @ Handle { item, grip, at } in editor.handles(self.screen).into_iter().rev() {
            let (spot, swell) = (self.place(at), if hovered == Some(handle) { 1.3 } else { 1.0 });
            let is_chosen =
                |corner| editor.draft.selection().binary_search(&item.corner(corner)).is_ok();
            let tether = match grip {
                Grip::Lever => item.whole().position(file),
                Grip::Edge(corner) => matches!(item.geometry(file), Some(Geometry::Road { .. }))
                    .then(|| item.corner(corner).position(file))
                    .flatten(),
                Grip::Body | Grip::Corner(_) | Grip::Gap(_) => None,
            };
            tether.inspect(|&from| self.line(&[from, at], false, 2.0, INK));
            match grip {
                Grip::Gap(_) => {
                    self.disc(spot, 6.5 * swell, INK.with_alpha(0.55));
                    self.icon(Icon::Plus, spot, 0.36 * swell, WHITE);
                }
                Grip::Edge(_) => {
                    self.square(Rect::centred(spot, Vec2::splat(15.0 * swell)), 3.0, INK);
                    self.square(Rect::centred(spot, Vec2::splat(10.0 * swell)), 1.0, SKY);
                }
                Grip::Corner(corner) if is_chosen(corner) => self.knob(spot, 1.2 * swell, YELLOW),
                Grip::Corner(corner) => {
                    let colour = match (item, item.level_at(corner, file).unwrap_or(0)) {
                        (Item::Path, _) if corner == 0 => RED,
                        (_, 1..) => SKY,
                        (_, ..0) => SLATE,
                        (Item::Route(_), 0) => VIOLET,
                        (Item::Path | Item::Feature(..), 0) => WHITE,
                    };
                    self.knob(spot, swell, colour)
                }
                Grip::Lever | Grip::Body => self.knob(spot, swell, GREEN),
            }
        }
    }
}
