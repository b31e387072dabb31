//! What an odd job adds to the scene: parking bays, and a mark round each stack of cans.

use super::{Overlay, RulesView};
use crate::math::{Pose, Rect, Vec2, vec2};
use crate::rules::Job;
use crate::rules::job::{Bays, Task};
use crate::scene::Scene;
use crate::track::Level;
use crate::ui::palette::{GREEN, INK, SKY, WHITE, YELLOW};
use crate::view::art::sprites::{ICON_PARKING, ICON_TICK};
use crate::view::camera::Shot;
use crate::view::paint::Paint;

/// In metres.
const STACK_RING: f32 = 1.25;
const SIGN: f32 = 1.3;

impl RulesView for Job {
    fn draw_paint(&self, paint: &mut Paint, scene: &Scene, shot: Shot, level: Level) {
        let shows = |pose: Pose, on: Level| {
            scene.shown_on(on, pose.position) == level
                && shot.bounds().grown(3.0).contains(pose.position)
        };
        match &self.task {
            Task::Eggs => {}
            Task::Cans(cans) => {
                for stack in cans.standing().filter(|it| shows(it.pose, it.level)) {
                    let ring = paint.circle(stack.pose.position, STACK_RING);
                    paint.polygon(&ring, YELLOW.with_alpha(0.55));
                    paint.outline(&ring, 0.12, INK);
                }
            }
            Task::Park(bays) => {
                for (index, bay) in
                    bays.sites.iter().enumerate().filter(|(_, it)| shows(it.pose, it.level))
                {
                    let is_done = bays.has_parked(scene.followed, index);
                    let (colour, sign) =
                        if is_done { (GREEN, ICON_TICK) } else { (SKY, ICON_PARKING) };
                    let corners = Rect::centred(Vec2::ZERO, Bays::SIZE)
                        .corners()
                        .map(|it| bay.pose.point(it));
                    paint.polygon(&corners, colour.with_alpha(0.85));
                    paint.outline(&corners, 0.28, INK);
                    paint.outline(&corners, 0.14, WHITE);
                    let scale = Vec2::splat(SIGN / sign.extent.size().y);
                    paint.sprite(sign, shot.upright(bay.pose.position), scale, WHITE);
                }
            }
        }
    }

    fn draw_on_map(&self, paint: &mut Paint, scene: &Scene, to_map: &dyn Fn(Vec2) -> Vec2) {
        for site in self.sites_left(scene.followed) {
            let spot = Rect::centred(to_map(site.pose.position), vec2(7.0, 7.0));
            paint.rounded(spot.grown(1.0), 2.0, INK);
            paint.rounded(spot, 1.5, SKY);
        }
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        self.race.draw_tags(paint, scene, overlay);
    }
}
