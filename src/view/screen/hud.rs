//! What is shown over each person's view of a race: place, laps, times and the map.

use super::announcements::Announcements;
use super::minimap::Minimap;
use super::widgets::HUD_PANEL;
use super::{lesson, slider, trial};
use crate::app::{App, Pane, RaceScreen, Scene};
use crate::controls::Controller;
use crate::math::{Rect, Vec2, ease, lerp};
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::palette::CREAM;
use crate::view::rules::{self, Overlay};

/// A HUD corner fades by the share `FADE` while it covers any of the next `ROAD_AHEAD` metres.
const FADE: f32 = 0.65;
const ROAD_AHEAD: u8 = 24;

#[derive(Default)]
pub struct Hud {
    /// How far the standing, the map and the slider have each faded.
    faded: [f32; 3],
}

impl Hud {
    pub fn draw(
        &mut self,
        paint: &mut Paint,
        app: &App,
        screen: &RaceScreen,
        (pane, shot): (Pane, Shot),
        seconds: f32,
    ) {
        let (layout, bleed) = (pane.page.hud(), pane.bleed);
        let scene = &Scene { followed: pane.cart, ..screen.scene() };
        let ahead = (0..ROAD_AHEAD).step_by(2).map(|metres| {
            let share = shot.share(scene.rules.point_ahead(scene.world, pane.cart, metres.into()));
            bleed.at(share.x, share.y)
        });
        for (faded, area) in self.faded.iter_mut().zip([layout.standing, layout.map, layout.slider])
        {
            let covers_road = ahead.clone().any(|point| area.grown(10.0).contains(point));
            *faded = lerp(*faded, FADE * f32::from(covers_road), ease(seconds, 0.15));
        }
        let corners =
            [layout.standing, layout.map, layout.slider, layout.buttons[0], layout.buttons[1]];
        let (view, room) = (rules::of(scene.rules), Rect::new(Vec2::ZERO, pane.page.size));
        view.draw_tags(paint, scene, &Overlay { shot, bleed, room, corners: &corners });
        let backing = 1.0 - self.faded[0] / FADE;
        match screen.trial() {
            Some(trial) => trial::splits(paint, screen.game(), trial, layout.standing, backing),
            None => view.draw_standing(paint, scene, layout.standing, backing),
        }
        // With three players, the spare pane shows a larger map instead.
        if app.spare_pane().is_none() {
            paint.opacity = 1.0 - self.faded[1];
            paint.rounded(layout.map, 14.0, HUD_PANEL);
            let map = Minimap::draw(paint, scene.track, layout.map.grown(-9.0), CREAM, None);
            scene.ghost_pose().inspect(|ghost| map.ghost(paint, ghost.position));
            map.carts(paint, scene);
        }
        if !app.controls.slider.is_held()
            || pane.controller.is_some_and(|controller| controller != Controller::Slider)
        {
            paint.opacity = 1.0 - self.faded[2];
            slider::resting(paint, app, pane.cart, layout.slider);
        }
        paint.opacity = 1.0;

        lesson::draw(paint, app, layout.lesson);
        Announcements { app, screen, pane: &pane }.draw(paint);
    }
}
