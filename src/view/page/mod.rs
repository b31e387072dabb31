//! Draws a page that has been laid out, over the scene.

mod backdrops;
mod confetti;
mod corner;
mod minimap;
mod pictures;
mod podium;
mod receipt;
mod slider;
mod widgets;

pub use pictures::{CART_SCALE, shows_close_ups};

use super::camera::Shot;
use super::paint::Paint;
use crate::app::Presentation;
use crate::math::{Rect, ramp, vec2};
use crate::scene::{Pane, cart_colour};
use crate::screens::Picture;
use crate::ui::Content;
use crate::ui::palette::{INK, RED, WHITE, YELLOW};
use backdrops::Backdrops;

/// Seconds that the wipe after a cut takes, and a screen to appear over the same scene.
const WIPE: f32 = 0.3;
const FADE: f32 = 0.12;
const DISABLED_OPACITY: f32 = 0.6;

#[derive(Default)]
pub struct PageView {
    scene: Age,
    screen: Age,
}

/// How long an id has been as it is.
#[derive(Default)]
struct Age {
    id: u32,
    seconds: f32,
}

impl Age {
    fn of(&mut self, id: u32, frame: f32) -> f32 {
        // A slow frame, such as the one that loads a track, must not skip the animation.
        self.seconds = if self.id == id { self.seconds + frame.min(0.05) } else { 0.0 };
        self.id = id;
        self.seconds
    }
}

impl PageView {
    pub fn finish_transitions(&mut self, shown: &Presentation) {
        self.scene = Age { id: shown.scene_id, seconds: WIPE };
        self.screen = Age { id: shown.screen_id, seconds: FADE };
    }

    /// `shots` are the parts of the floor that the panes show.
    pub fn draw(&mut self, paint: &mut Paint, shown: &Presentation, shots: &[Shot], seconds: f32) {
        let (page, display) = (shown.page, shown.display);
        dividers(paint, shown);
        let age = self.screen.of(shown.screen_id, seconds);
        let opacity = if shown.covers > 0 { ramp(age, -0.06, FADE) } else { 1.0 };
        let (mut is_clipped, mut backdrops) = (false, Backdrops::new(shown.settings.high_contrast));
        for item in page
            .items
            .iter()
            .filter(|item| page.visible(item.area.grown(4.0), item.scrolls).is_some())
        {
            if std::mem::replace(&mut is_clipped, item.scrolls) != item.scrolls {
                let clip = page
                    .scroll
                    .filter(|_| is_clipped)
                    .map_or(display.bleed(), |scroll| scroll.viewport);
                paint.look_at(display.to_window(clip), Shot::of(clip));
            }
            let button = item.button.map(|index| &page.buttons[index]);
            let is_pressed =
                button.is_some_and(|button| shown.menu.held_for(&button.action).is_some());
            let area = item.area.moved(vec2(0.0, if is_pressed { 2.0 } else { 0.0 }));
            let is_faint = button.is_some_and(|button| !button.is_enabled)
                && !matches!(item.content, Content::Face);
            paint.opacity = opacity * if is_faint { DISABLED_OPACITY } else { 1.0 };
            match (&item.content, button) {
                (Content::Face, Some(button)) => {
                    let has_focus = shown.focus == Some(&button.action);
                    backdrops.add(area, widgets::colour_of_face(button, has_focus || is_pressed));
                    widgets::face(paint, button, area, is_pressed, has_focus)
                }
                (&Content::Surface(surface), _) => widgets::draw(
                    paint,
                    &Content::Surface(backdrops.lay(area, surface)),
                    area,
                    item.zoom,
                ),
                (Content::Text(label, lines), _) => widgets::text(
                    paint,
                    label,
                    backdrops.ink_for(label, area),
                    lines,
                    area,
                    item.zoom,
                ),
                (Content::Picture(picture), _) => {
                    // The shade is the same from one menu to the next, so it must not flicker.
                    paint.opacity =
                        if let Picture::Shade(_) = picture { 1.0 } else { paint.opacity };
                    pictures::draw(paint, picture, area, shown, shots)
                }
                (content, _) => widgets::draw(paint, content, area, item.zoom),
            }
        }
        paint.opacity = 1.0;
        paint.look_at(display.screen, Shot::of(display.bleed()));
        scroll_bar(paint, shown);
        if let Some(at) = shown.cursor {
            let arrow = [vec2(0.0, 0.0), vec2(15.0, 14.0), vec2(6.0, 15.0), vec2(0.0, 21.0)]
                .map(|corner| at + corner);
            paint.outline(&arrow, 4.0, INK);
            paint.polygon(&arrow, WHITE);
        }

        match ramp(self.scene.of(shown.scene_id, seconds), 0.0, WIPE) {
            1.0 => {}
            progress if shown.settings.reduced_motion => {
                pictures::shade(paint, display, 1.0 - progress)
            }
            progress => wipe(paint, display.bleed(), progress),
        }
    }
}

/// The borders of a split screen's panes, each in its player's colour.
fn dividers(paint: &mut Paint, Presentation { panes, scene, display, .. }: &Presentation) {
    Pane::spare(scene, *display).inspect(|(area, _)| paint.polygon(&area.corners(), INK));
    for pane in panes.iter().filter(|pane| pane.controller.is_some()) {
        paint.outline(&pane.area.grown(-2.0).corners(), 5.0, cart_colour(pane.cart, scene.roster));
        paint.outline(&pane.area.corners(), 4.0, INK);
    }
}

fn scroll_bar(paint: &mut Paint, shown: &Presentation) {
    let Some(scroll) = shown.page.scroll.filter(|scroll| scroll.range > 0.0) else { return };
    let (viewport, height) = (scroll.viewport, scroll.viewport.size().y);
    let length = (height * height / (height + scroll.range)).max(24.0);
    let top = viewport.at(1.0, 0.0) + vec2(1.5, (height - length) * scroll.offset / scroll.range);
    // The outline shows on a light panel, and the yellow on a dark one.
    let thumb = Rect::new(top, vec2(4.5, length));
    paint.rounded(thumb.grown(1.0), 3.25, INK);
    paint.rounded(thumb, 2.25, YELLOW);
}

/// Slanting bands that sweep off to the right, uncovering the new screen.
fn wipe(paint: &mut Paint, screen: Rect, progress: f32) {
    let (size, eased) = (screen.size(), 1.0 - (1.0 - progress).powi(2));
    let (slant, band) = (size.y * 0.3, size.x * 0.06);
    for (index, colour) in [YELLOW, RED, INK].into_iter().enumerate() {
        let left = (size.x + slant + 2.0 * band) * eased - band * (2 - index) as f32;
        // Each band runs only a little way under the next, since filling the screen thrice is slow.
        let right = if colour == INK { 2.0 * (size.x + slant) } else { left + band + 2.0 };
        let corners = [
            vec2(left, -2.0),
            vec2(right, -2.0),
            vec2(right - slant, size.y + 2.0),
            vec2(left - slant, size.y + 2.0),
        ];
        paint.polygon(&corners.map(|corner| screen.min + corner), colour);
    }
}
