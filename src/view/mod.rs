//! Drawing. It reads the [`App`] and keeps only what is for show: the camera, marks and sparks.

// Nothing drawn decides anything simulated, so the platform's own trigonometry will do.
#![allow(clippy::disallowed_methods)]

mod art;
mod camera;
mod carts;
mod dialogs;
mod effects;
mod floor;
mod hud;
mod islands;
mod lab;
mod minimap;
mod notice;
mod paint;
mod palette;
mod patches;
mod props;
mod scenery;
mod slider;
mod text;
mod title;
mod walls;
mod widgets;
mod world;

use crate::app::{App, Screen};
use crate::math::{Rect, Vec2};
use paint::Paint;
use world::WorldView;

pub struct View {
    paint: Paint,
    world: WorldView,
}

impl View {
    pub fn new() -> View {
        View { paint: Paint::new(), world: WorldView::default() }
    }

    pub fn draw(&mut self, app: &App, seconds: f32) {
        let paint = &mut self.paint;
        self.world.draw(paint, app, seconds);
        paint.look_at(Rect::new(Vec2::ZERO, app.size));
        match &app.screen {
            Screen::Title(screen) => title::draw(paint, app, screen),
            Screen::Race(screen) if screen.shows_dialog() => dialogs::draw(paint, app, screen),
            Screen::Race(screen) => hud::draw(paint, app, screen),
            Screen::Lab(screen) => lab::hud(paint, app, screen),
        }
        widgets::buttons(paint, app);
        if let Some(notice) = &app.notice {
            notice::draw(paint, notice, app.size);
        }
    }
}
