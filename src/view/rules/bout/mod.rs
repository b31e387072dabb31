//! What a bout shows: its groceries and bottles, the scores, and the bell.

mod floor;
mod hud;

use super::{Overlay, RulesView, Words};
use crate::app::{Finish, RaceScreen, Scene};
use crate::controls::Command;
use crate::math::{Rect, vec2};
use crate::rules::{Bout, Referee};
use crate::view::paint::Paint;
use crate::view::palette::{ORANGE, RED, SLATE, TEAL, WHITE, YELLOW};
use crate::view::screen::announcements::Announcements;
use crate::view::screen::dialogs::table;
use crate::view::screen::minimap::Minimap;
use crate::view::text::label;
use hud::LAST_SECONDS;

const AIM: &str = "Ram them, and scoop up what they drop";
/// The seconds into a bout for which its aim is shown.
const AIM_SHOWN: f64 = 6.0;

pub fn words(seconds: u32) -> Words {
    let how_to_play = [
        &format!("The fullest cart after {seconds} seconds wins."),
        "Ram a side or a handle to spill groceries.",
        "Drive over them to scoop them up.",
        "A full cart is slow, and hard to turn.",
        "With a bottle, Drift or a tap throws it.",
    ];
    Words {
        again: "Another bout",
        next: "Next arena",
        finish: "CLOSING TIME!",
        aim: Some(AIM),
        how_to_play: how_to_play.map(str::to_owned).into(),
    }
}

impl RulesView for Bout {
    /// The view is wider in a bout, because attacks come from all sides.
    fn view_scale(&self) -> f32 {
        1.12
    }

    fn draw_floor(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        floor::draw_floor(paint, scene, self, view);
    }

    fn draw_air(&self, paint: &mut Paint, scene: &Scene, view: Rect) {
        floor::draw_air(paint, scene, self, view);
    }

    fn is_faint(&self, cart: usize) -> bool {
        self.shoppers[cart].safe_for > 0 && !self.is_over()
    }

    fn draw_on_map(&self, paint: &mut Paint, map: &Minimap) {
        self.stock
            .loose
            .iter()
            .for_each(|grocery| paint.disc(map.place(grocery.position), 1.4, TEAL));
    }

    fn draw_tags(&self, paint: &mut Paint, scene: &Scene, overlay: &Overlay) {
        hud::tags(paint, scene, self, overlay);
    }

    fn draw_standing(&self, paint: &mut Paint, scene: &Scene, area: Rect, _backing: f32) {
        hud::standing(paint, self, scene.followed, scene.rules.place(scene.followed), area);
    }

    fn draw_announcements(&self, paint: &mut Paint, announcements: &Announcements) {
        if self.is_over() {
            return;
        }
        match self.seconds_to_bell() {
            Some(left @ ..=0.0) => announcements.shout(paint, "SUDDEN DEATH", 40.0, RED, -left),
            Some(left)
                if (LAST_SECONDS - Announcements::SHOWN_FOR..LAST_SECONDS).contains(&left) =>
            {
                announcements.shout(paint, "TEN SECONDS", 40.0, WHITE, LAST_SECONDS - left)
            }
            Some(left) => _ = announcements.count_down(paint, left),
            None => {}
        }
        if self.can_throw(announcements.pane.cart) && !announcements.screen.demo {
            let how = announcements.control(Command::Drift).unwrap_or("A tap".to_owned());
            announcements.hint(paint, &format!("{how} throws the bottle"), ORANGE);
        } else if announcements.screen.game().world.time() < AIM_SHOWN {
            announcements.hint(paint, AIM, YELLOW);
        }
    }

    fn draw_results(&self, paint: &mut Paint, _screen: &RaceScreen, finish: &Finish, body: Rect) {
        let spec = &finish.game().spec;
        table(
            paint,
            body,
            [&spec.track.name, "Knocked", "Groceries"],
            &self.standings(),
            &spec.roster,
            |cart| {
                [
                    self.shoppers[cart].knocked_loose.to_string(),
                    self.shoppers[cart].cargo.to_string(),
                ]
            },
        );
        let ending = if self.ticks_since_bell() > Some(0) {
            "Won in sudden death"
        } else {
            "The fullest cart at the bell"
        };
        label(ending, 13.0, SLATE).centred().draw(paint, body.at(0.5, 1.0) - vec2(0.0, 10.0));
    }
}
