//! Drawing. It reads a [`Presentation`] and keeps only what is for show: the camera, marks and sparks.

// Nothing drawn decides anything simulated, so the platform's own trigonometry will do.
#![allow(clippy::disallowed_methods)]

mod art;
mod blend;
mod bodywork;
mod camera;
mod flyover;
mod glyphs;
mod goods;
mod gpu;
mod group_camera;
mod livery;
mod page;
mod paint;
mod phone;
mod quality;
mod rules;
mod shaped_lines;
mod sun;
mod text;
mod themes;
mod world;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use macroquad::miniquad::date::now;
use macroquad::miniquad::window::dpi_scale;
use macroquad::texture::Texture2D;

use crate::app::Presentation;
use crate::math::{Rect, Vec2, vec2};
use crate::scene::{Role, Scene, cart_colour};
use crate::ui::Display;
use crate::ui::palette::WHITE;
use crate::words::{PackSource, Words};

#[cfg(not(target_arch = "wasm32"))]
pub use art::packs::built_in_pack;
use camera::Shot;
use page::PageView;
pub use paint::MAX_VERTICES;
use paint::Paint;
use quality::Governor;
use rules::Overlay;
use world::WorldView;

const ZOOM_REST: f32 = 0.15;

pub struct View {
    paint: Paint,
    world: WorldView,
    page: PageView,
    /// Only the real frame loop feeds it, so the stepped clock draws the same on any machine.
    pub governor: Governor,
    /// A copy of the picture, while nothing changes.
    still: Option<Texture2D>,
    /// The view's width in metres that the art was rasterised for, the width wanted now, and the
    /// seconds for which that has been steady.
    detail: (f32, f32, f32),
}

impl View {
    pub fn new(words: Rc<Words>, packs: PackSource) -> View {
        View {
            paint: Paint::new(words, packs),
            governor: Governor::default(),
            world: WorldView::default(),
            page: PageView::default(),
            still: None,
            detail: (0.0, 0.0, 0.0),
        }
    }

    /// Call as a frame of the real clock begins. Art that it has no time for is left to the next.
    pub fn begin_timed_frame(&mut self) {
        self.paint.art.ration.begin_frame(now());
    }

    /// Draws an unchanged frame from a copy, which is far cheaper. The window has to be filled in
    /// every frame regardless.
    pub fn draw_still(&mut self, shown: &Presentation) {
        if self.paint.art.packs.collect() || self.paint.art.ration.is_behind() {
            self.still.take().inspect(gpu::discard);
        }
        match &self.still {
            Some(picture) => {
                let window = Rect::new(Vec2::ZERO, shown.display.window);
                self.paint.look_at(window, Shot::of(window));
                self.paint.picture(picture, window);
            }
            None => {
                self.draw(shown, 0.0);
                self.still = Some(gpu::copy_window());
            }
        }
    }

    /// Call before drawing if many frames have gone undrawn. It skips the glides and fades that
    /// would have ended in them.
    pub fn catch_up(&mut self, shown: &Presentation) {
        self.world.cut();
        self.page.finish_transitions(shown);
        self.detail = Default::default();
    }

    pub fn draw_meter(&mut self, display: Display, reading: &str) {
        self.paint.look_at(display.screen, Shot::of(display.bleed()));
        let (size, words) =
            (display.size(), text::label(reading, 11.0, WHITE).centred().outlined());
        words.within(size.x).draw(&mut self.paint, vec2(size.x / 2.0, size.y - 10.0));
    }

    pub fn draw(&mut self, shown: &Presentation, seconds: f32) {
        let shots = self.draw_scene(shown, seconds);
        let (paint, display) = (&mut self.paint, shown.display);
        if shown.covers == 0 && matches!(shown.scene.role, Role::Match { .. } | Role::Replay) {
            draw_tags(paint, shown, &shots);
        }
        paint.look_at(display.screen, Shot::of(display.bleed()));
        self.page.draw(paint, shown, &shots, seconds);
        shown.phone.inspect(|nexus| phone::fingers(paint, display, nexus));
    }

    /// Draws the scene with no HUD or menu, and returns the part of the floor that each pane showed.
    pub fn draw_scene(&mut self, shown: &Presentation, seconds: f32) -> Vec<Shot> {
        self.still.take().inspect(gpu::discard);
        self.paint.art.packs.collect();
        self.paint.use_words(shown.words);
        let (paint, display, pane) = (&mut self.paint, shown.display, &shown.panes[0]);
        let framing = world::framing(shown, pane);
        let pixels_across = display.to_window(pane.area).size().x * dpi_scale();
        paint.art.close_up = if page::shows_close_ups(shown.page) { page::CART_SCALE } else { 0.0 };
        // Rasterising takes longer than a frame, so it waits for a zoom to come to rest.
        let (made_for, wanted, steady_for) = &mut self.detail;
        *steady_for = if std::mem::replace(wanted, framing.size.x) == framing.size.x {
            *steady_for + seconds
        } else {
            0.0
        };
        if *steady_for > ZOOM_REST || *made_for == 0.0 || !matches!(shown.scene.role, Role::Plan(_))
        {
            *made_for = *wanted;
        }
        paint.art.set_scale(pixels_across / *made_for, pixels_across / pane.area.size().x);

        shown.phone.inspect(|_| phone::body(paint, display));
        if shown.scene.is_unseen {
            let colour = cart_colour(shown.scene.followed, shown.scene.roster);
            paint.look_at(display.screen, Shot::of(display.bleed()));
            paint.polygon(&display.bleed().grown(2.0).corners(), colour);
            return Vec::new();
        }
        self.world.draw(
            paint,
            shown,
            shown.settings.graphics.unwrap_or(self.governor.quality),
            seconds,
        )
    }
}

/// The labels that the rules put on carts, in each pane.
fn draw_tags(paint: &mut Paint, shown: &Presentation, shots: &[Shot]) {
    let corners = &Vec::from_iter(shown.page.solid_areas());
    for (pane, &shot) in shown.panes.iter().zip(shots) {
        paint.look_at(shown.display.to_window(pane.area), Shot::of(pane.area));
        let overlay =
            Overlay { shot, bleed: pane.area, room: pane.safe, corners, settings: shown.settings };
        let scene = Scene { followed: pane.cart, ..shown.scene };
        rules::of(scene.rules).draw_tags(paint, &scene, &overlay);
        rules::draw_names(paint, &scene, &overlay);
        rules::draw_takings(paint, &scene, &overlay);
    }
}
