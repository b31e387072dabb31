//! Drawing. It reads the [`App`] and keeps only what is for show: the camera, marks and sparks.

// Nothing drawn decides anything simulated, so the platform's own trigonometry will do.
#![allow(clippy::disallowed_methods)]

mod art;
mod bodywork;
mod camera;
mod glyphs;
mod gpu;
mod livery;
mod paint;
mod palette;
mod rules;
mod screen;
mod text;
mod theme_art;
mod world;

#[cfg(test)]
mod tests;

use macroquad::miniquad::window::dpi_scale;
use macroquad::texture::Texture2D;

use crate::app::{App, EditorPanel, Panel};
use crate::math::{Rect, Vec2};
use camera::Shot;
use paint::Paint;
use screen::{ScreenView, garage, phone};
use world::WorldView;

const ZOOM_REST: f32 = 0.15;

pub struct View {
    paint: Paint,
    world: WorldView,
    screen: ScreenView,
    /// A copy of the picture, while nothing changes.
    still: Option<Texture2D>,
    /// The view's width in metres that the art was rasterised for, the width wanted now, and the
    /// seconds for which that has been steady.
    detail: (f32, f32, f32),
}

impl View {
    pub fn new() -> View {
        View {
            paint: Paint::new(),
            world: WorldView::default(),
            screen: ScreenView::default(),
            still: None,
            detail: (0.0, 0.0, 0.0),
        }
    }

    /// Draws an unchanged frame from a copy, which is far cheaper. The window has to be filled in
    /// every frame regardless.
    pub fn draw_still(&mut self, app: &App) {
        match &self.still {
            Some(picture) => {
                let window = Rect::new(Vec2::ZERO, app.display.window);
                self.paint.look_at(window, Shot::of(window));
                self.paint.picture(picture, window);
            }
            None => {
                self.draw(app, 0.0);
                self.still = Some(gpu::copy_window());
            }
        }
    }

    pub fn draw_meter(&mut self, app: &App, reading: &str) {
        self.paint.look_at(app.display.screen, Shot::of(app.display.bleed()));
        screen::meter(&mut self.paint, app, reading);
    }

    pub fn draw(&mut self, app: &App, seconds: f32) {
        self.still.take().inspect(gpu::discard);
        let (paint, display, panes) = (&mut self.paint, app.display, app.panes());
        let framing = world::framing(app, &panes[0]);
        let pixels_across = display.to_window(panes[0].area).size().x * dpi_scale();
        paint.art.close_up = if matches!(app.panel, Some(Panel::Garage | Panel::Lobby))
            || app.editor().is_some_and(|editor| editor.panel == Some(EditorPanel::Palette))
        {
            garage::CART_SCALE
        } else {
            0.0
        };
        // Rasterising takes longer than a frame, so it waits for a zoom to come to rest.
        let (made_for, wanted, steady_for) = &mut self.detail;
        *steady_for = if std::mem::replace(wanted, framing.size.x) == framing.size.x {
            *steady_for + seconds
        } else {
            0.0
        };
        if *steady_for > ZOOM_REST || *made_for == 0.0 || app.editor().is_none() {
            *made_for = *wanted;
        }
        paint.art.set_scale(pixels_across / *made_for, pixels_across / panes[0].area.size().x);

        app.phone.as_ref().inspect(|_| phone::body(paint, display));
        let shots = self.world.draw(paint, app, &panes, seconds);
        paint.look_at(display.screen, Shot::of(display.bleed()));
        self.screen.draw(paint, app, &Vec::from_iter(panes.into_iter().zip(shots)), seconds);
        app.phone.as_ref().inspect(|nexus| phone::fingers(paint, display, nexus));
    }
}
