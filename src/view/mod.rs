//! Drawing. It reads the [`App`] and keeps only what is for show: the camera, marks and sparks.

// Nothing drawn decides anything simulated, so the platform's own trigonometry will do.
#![allow(clippy::disallowed_methods)]

mod art;
mod camera;
mod dressing;
mod livery;
mod paint;
mod palette;
mod screen;
mod text;
mod world;

use macroquad::miniquad::window::dpi_scale;

use crate::app::{App, Panel};
use camera::Shot;
use paint::Paint;
use screen::{ScreenView, garage, phone};
use world::WorldView;

pub struct View {
    paint: Paint,
    world: WorldView,
    screen: ScreenView,
}

impl View {
    pub fn new() -> View {
        View { paint: Paint::new(), world: WorldView::default(), screen: ScreenView::default() }
    }

    pub fn draw(&mut self, app: &App, seconds: f32) {
        let (paint, display, framing) = (&mut self.paint, app.display, world::framing(app));
        let pixels_across = display.screen.size().x * dpi_scale();
        paint.art.close_up =
            if matches!(app.panel, Some(Panel::Garage)) { garage::CART_SCALE } else { 0.0 };
        paint.art.suit(pixels_across / framing.size.x, pixels_across / display.bleed().size().x);

        app.phone.as_ref().inspect(|_| phone::body(paint, display));
        let shot = self.world.draw(paint, app, framing, seconds);
        paint.look_at(display.screen, Shot::of(display.bleed()));
        self.screen.draw(paint, app, shot, seconds);
        app.phone.as_ref().inspect(|nexus| phone::fingers(paint, display, nexus));
    }
}
