//! A track in miniature, for the HUD and the tracks' cards.

mod features;
mod roads;

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::scene::Scene;
use crate::track::Track;
use crate::ui::palette::{INK, RED, SKY, WHITE};
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::rules;
use crate::view::world::triangulate;

pub struct Minimap {
    track_centre: Vec2,
    centre: Vec2,
    scale: f32,
    /// How large its marks are, from about a half on a phone to 1.
    mark: f32,
}

impl Minimap {
    pub fn draw(
        paint: &mut Paint,
        track: &Track,
        area: Rect,
        road: Color,
        trim: Option<Color>,
    ) -> Minimap {
        let bounds = track.bounds;
        let scale = (area.size() / bounds.size()).min_element();
        let mark = (area.size().max_element() / 130.0).clamp(0.55, 1.0);
        let map = Minimap { track_centre: bounds.centre(), centre: area.centre(), scale, mark };
        if track.road().is_none() {
            map.open_floor(paint, track, road, trim);
            return map;
        }
        let width = (2.0 * track.course.at(0.0).half_width * scale).clamp(3.0, 7.0);
        map.roads(paint, track, width, road, trim);
        map.ends(paint, &track.course, width, if trim.is_some() { INK } else { RED });
        map
    }

    fn open_floor(&self, paint: &mut Paint, track: &Track, floor: Color, trim: Option<Color>) {
        let walls =
            Vec::from_iter(track.ground().outline.loops.iter().filter_map(|wall| self.ring(wall)));
        paint.triangles(&triangulate(&walls), floor);
        // A shop's aisles would be lost between thick lines.
        let weight = if track.file.list.is_some() { 0.4 } else { 1.0 };
        for (width, colour) in
            [Some((4.0, INK)), trim.map(|colour| (1.8, colour))].into_iter().flatten()
        {
            walls.iter().for_each(|wall| paint.outline(wall, weight * width, colour));
        }
    }

    pub fn carts(&self, paint: &mut Paint, scene: &Scene, marked: Option<usize>) {
        rules::of(scene.rules).draw_on_map(paint, scene, &|point| self.place(point));
        let pose = |cart: usize| {
            let pose = scene.world.carts[cart].motion.pose;
            Pose { position: self.place(pose.position), ..pose }
        };
        for cart in (0..scene.roster.len()).filter(|&cart| Some(cart) != marked) {
            paint.disc(pose(cart).position, 4.2, INK);
            paint.disc(pose(cart).position, 2.8, livery(cart, scene.roster).colour);
        }
        let Some(player) = marked else { return };
        // The player is an arrow, since with a rotating camera only the map shows their heading.
        let arrow =
            [vec2(6.0, 0.0), vec2(-4.0, 4.5), vec2(-4.0, -4.5)].map(|p| pose(player).point(p));
        paint.outline(&arrow, 5.0, INK);
        paint.polygon(&arrow, livery(player, scene.roster).colour);
        paint.outline(&arrow, 1.6, WHITE);
    }

    pub fn ghost(&self, paint: &mut Paint, position: Vec2) {
        paint.disc(self.place(position), 4.5, INK);
        paint.disc(self.place(position), 3.2, SKY);
    }

    /// A closed edge on the map, unless it is too small to show.
    fn ring(&self, edge: &[Vec2]) -> Option<Vec<Vec2>> {
        let mut points = Vec::from_iter(edge.iter().map(|&point| self.place(point)));
        points.dedup_by(|next, kept| next.distance(*kept) < 1.0);
        (points.len() > 2).then_some(points)
    }

    pub fn place(&self, position: Vec2) -> Vec2 {
        self.centre + (position - self.track_centre) * self.scale
    }
}
