//! Hands the top screen's outline to the page. `assets/web/screen-reader.js` is the other half.

use crate::app::App;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes it as JSON.
    fn host_show_outline(json: *const u8, length: usize);
    /// The index of a button that has been given the page's focus since the last call, or -1.
    safe fn host_take_focused_button() -> i32;
    /// The same, for one that has been pressed.
    safe fn host_take_pressed_button() -> i32;
}

/// Carries out what the player has done to the outline, and returns whether there was anything.
pub fn listen(app: &mut App) -> bool {
    let mut has_acted = false;
    for (index, presses) in
        [(host_take_focused_button(), false), (host_take_pressed_button(), true)]
    {
        if let Ok(index) = usize::try_from(index) {
            app.reach(index, presses);
            has_acted = true;
        }
    }
    has_acted
}

pub fn describe(app: &App) {
    let json = serde_json::to_vec(&app.outline()).unwrap_or_default();
    // SAFETY: the host reads `length` bytes during the call, and keeps no pointer.
    unsafe { host_show_outline(json.as_ptr(), json.len()) };
}
