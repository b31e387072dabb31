//! A track in miniature, for the HUD and the tracks' cards.

use macroquad::color::Color;

use crate::math::{Pose, Rect, Vec2, vec2};
use crate::scene::Scene;
use crate::track::{Course, Track};
use crate::ui::palette::{INK, RED, SKY, WHITE};
use crate::view::livery::livery;
use crate::view::paint::Paint;
use crate::view::rules;
use crate::view::world::triangulate;

const POINTS: u32 = 200;
/// The least gap between the points that are drawn, in layout units.
const STEP: f32 = 3.0;

pub struct Minimap {
    track_centre: Vec2,
    centre: Vec2,
    scale: f32,
}

impl Minimap {
    pub fn draw(
        paint: &mut Paint,
        track: &Track,
        area: Rect,
        road: Color,
        rail: Option<Color>,
    ) -> Minimap {
        let bounds = track.bounds;
        let scale = (area.size() / bounds.size()).min_element();
        let map = Minimap { track_centre: bounds.centre(), centre: area.centre(), scale };
        if track.road().is_none() {
            map.open_floor(paint, track, road, rail);
            return map;
        }
        let trace = |road: &Course| {
            let place = |index: u32| {
                map.place(road.at(road.length() * f64::from(index) / f64::from(POINTS)).position)
            };
            let (mut points, end) = (Vec::from_iter((0..POINTS).map(place)), place(POINTS));
            points.dedup_by(|next, kept| {
                next.distance(*kept) < STEP || next.distance(end) < STEP / 2.0
            });
            [points, vec![end]].concat()
        };
        let (roads, start) = (Vec::from_iter(track.roads().map(trace)), track.course.at(0.0));
        let width = (2.0 * start.half_width * scale).clamp(3.0, 7.0);
        // Halls are left out, because they would hide the path that a lap must follow.
        let open_floors = track.areas.iter().filter(|area| !area.is_hall);
        let edges = Vec::from_iter(open_floors.filter_map(|area| map.ring(&area.shape.edge())));
        let floors = Vec::from_iter(edges.chunks(1).flat_map(triangulate));
        let coats = [Some((5.0, INK)), rail.map(|colour| (2.5, colour)), Some((0.0, road))];
        for (extra, colour) in coats.into_iter().flatten() {
            paint.triangles(&floors, colour);
            edges.iter().for_each(|edge| paint.outline(edge, 1.0 + extra, colour));
            roads[1..].iter().for_each(|route| paint.line(route, width * 0.6 + extra, colour));
            paint.outline(&roads[0][1..], width + extra, colour);
        }
        let across = start.forward.perp() * (width / 2.0 + 2.0);
        paint.line(
            &[roads[0][0] - across, roads[0][0] + across],
            3.0,
            if rail.is_some() { INK } else { RED },
        );
        map
    }

    fn open_floor(&self, paint: &mut Paint, track: &Track, floor: Color, rail: Option<Color>) {
        let walls =
            Vec::from_iter(track.ground().outline.loops.iter().filter_map(|wall| self.ring(wall)));
        paint.triangles(&triangulate(&walls), floor);
        // A shop's aisles would be lost between thick lines.
        let weight = if track.file.list.is_some() { 0.4 } else { 1.0 };
        for (width, colour) in
            [Some((4.0, INK)), rail.map(|colour| (1.8, colour))].into_iter().flatten()
        {
            walls.iter().for_each(|wall| paint.outline(wall, weight * width, colour));
        }
    }

    pub fn carts(&self, paint: &mut Paint, scene: &Scene) {
        let player = scene.followed;
        rules::of(scene.rules).draw_on_map(paint, scene, self);
        let pose = |cart: usize| {
            let pose = scene.world.carts[cart].motion.pose;
            Pose { position: self.place(pose.position), ..pose }
        };
        for cart in (0..scene.roster.len()).filter(|&cart| cart != player) {
            paint.disc(pose(cart).position, 4.2, INK);
            paint.disc(pose(cart).position, 2.8, livery(cart, scene.roster).colour);
        }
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
