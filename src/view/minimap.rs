//! A track in miniature, for the HUD and the title's cards.

use macroquad::color::Color;

use super::paint::Paint;
use super::palette::{self, INK, RED, WHITE};
use crate::math::{Rect, Vec2};
use crate::sim::Race;
use crate::track::{Course, Track};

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
        let trace = |road: &Course| {
            let place = |index: u32| {
                map.place(road.at(road.length() * f64::from(index) / f64::from(POINTS)).position)
            };
            (0..=POINTS).map(place).collect::<Vec<Vec2>>()
        };
        let (roads, start) = (Vec::from_iter(track.roads().map(trace)), track.course.at(0.0));
        let width = (2.0 * start.half_width * scale).clamp(3.0, 7.0);
        for (extra, colour) in [(3.0, INK), (0.0, road)] {
            roads[1..].iter().for_each(|route| paint.line(route, width * 0.6 + extra, colour));
            paint.outline(&roads[0][1..], width + extra, colour);
        }
        let across = start.forward.perp() * (width / 2.0 + 2.5);
        paint.line(&[roads[0][0] - across, roads[0][0] + across], 3.0, RED);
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
