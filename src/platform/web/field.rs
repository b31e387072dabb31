//! The browser's own text field, laid over the drawn one. `assets/web/field.js` is the other half.

use super::read_text;
use crate::app::{App, Delivery};
use crate::screens::Picture;
use crate::ui::Content;

/// The drawn field's rim, which is left showing, in layout units.
const RIM: f32 = 2.5;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// The area is in CSS pixels.
    fn host_show_field(text: *const u8, length: usize, x: f32, y: f32, width: f32, height: f32);
    safe fn host_hide_field();
    /// Whether the player has changed its text since the last call.
    safe fn host_take_field_edit() -> bool;
    fn host_read_field(buffer: *mut u8, capacity: usize) -> usize;
}

/// Keeps the field and the game in step, and returns any change that the player has made.
pub fn follow(app: &App) -> Option<Delivery> {
    let found = app.page.items.iter().find_map(|item| match &item.content {
        Content::Picture(Picture::TextField(text)) => Some((text, item.area)),
        _ => None,
    });
    let Some((text, area)) = found else {
        host_hide_field();
        return None;
    };
    if host_take_field_edit() {
        return Some(Delivery::FieldEdited(read_text(host_read_field)));
    }
    let area = app.context.display().to_window(area.grown(-RIM));
    let (corner, size) = (area.min, area.size());
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_show_field(text.as_ptr(), text.len(), corner.x, corner.y, size.x, size.y) };
    None
}
