//! A track in miniature, for the HUD and the title's cards.

use macroquad::color::Color;

use super::paint::Paint;
use super::palette::{self, INK, RED, WHITE};
use crate::math::{Rect, Vec2};
use crate::sim::Race;
use crate::track::Track;

const POINTS: u32 = 200;

pub struct Minimap {
    track_centre: Vec2,
    centre: Vec2,
    scale: f32,
}

impl Minimap {
    pub fn draw(paint: &mut Paint, track: &Track, area: Rect, road: Color) -> Minimap {
        let bounds = track.outline.bounds;
        let scale = (area.size() / bounds.size()).min_element();
        let map = Minimap { track_centre: bounds.centre(), centre: area.centre(), scale };
        let station = |index: u32| {
            track.course.at(track.course.length() * f64::from(index) / f64::from(POINTS))
        };
        let points: Vec<Vec2> =
            (0..POINTS).map(|index| map.place(station(index).position)).collect();
        let width = (2.0 * station(0).half_width * scale).clamp(3.0, 7.0);
        paint.outline(&points, width + 3.0, INK);
        paint.outline(&points, width, road);
        let across = station(0).forward.perp() * (width / 2.0 + 2.5);
        paint.line(&[points[0] - across, points[0] + across], 3.0, RED);
        map
    }

    pub fn carts(&self, paint: &mut Paint, race: &Race, player: usize) {
        let rivals = (0..race.racers.len()).filter(|&cart| cart != player);
        for cart in rivals.chain([player]) {
            let place = self.place(race.world.carts[cart].motion.pose.position);
            let (radius, rim) = if cart == player { (4.5, WHITE) } else { (2.8, INK) };
            paint.disc(place, radius + 1.4, rim);
            paint.disc(place, radius, palette::livery(cart, Some(player)).colour);
        }
    }

    fn place(&self, position: Vec2) -> Vec2 {
        self.centre + (position - self.track_centre) * self.scale
    }
}
