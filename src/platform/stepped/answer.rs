//! What the stepped clock reports of the screen.

use serde_json::{Value, json};

use crate::app::App;
use crate::math::Rect;
use crate::ui::Button;

pub fn describe(app: &App) -> Value {
    let (page, display) = (&app.page, app.context.display());
    let button = |button: &Button| {
        let under_middle = page.button_at(button.area.centre());
        json!({
            "label": button.label,
            "area": area(display.to_window(button.area)),
            "enabled": button.is_enabled,
            "lit": button.is_lit,
            "in_view": under_middle.is_some_and(|found| std::ptr::eq(found, button)),
        })
    };
    json!({
        "screen": app.screen().name(),
        "screens": Vec::from_iter(app.screens().map(|screen| screen.name())),
        "texts": Vec::from_iter(page.texts()),
        "buttons": Vec::from_iter(page.buttons.iter().map(button)),
        "area": area(display.screen),
        "list": page.scroll.map(|scroll| area(display.to_window(scroll.viewport))),
    })
}

/// In whole pixels, which is as finely as a pointer can be aimed.
fn area(area: Rect) -> Value {
    let [x, y, width, height] =
        [area.min.x, area.min.y, area.size().x, area.size().y].map(|length| length.round() as i32);
    json!({ "x": x, "y": y, "width": width, "height": height })
}
