//! Adding an item to a track, and how large each starts.

use super::geometry::{rounded, rounded_point};
use super::labels::first_words;
use super::{Item, Part, Placeable, Site, bridge, corners};
use crate::math::{Vec2, heading_of};
use crate::track::features::{Area, Island, Magnet, Pit, Prop, Ramp, Slope, Travelator, Zone};
use crate::track::limits::{MAX_PATCHES, MAX_SHOP_SHELVES};
use crate::track::looks::{Decor, Light, Region};
use crate::track::moving::{Door, Mover, MoverKind, Opens, Waypoint};
use crate::track::{Floor, Geometry, IslandKind, Laps, List, Shelf, Till, Track, TrackFile};

/// A press, and the drag after it if there was one. A drag gives an item its size and direction.
struct Stroke {
    at: Vec2,
    end: Option<Vec2>,
    site: Site,
    per_metre: f32,
}

impl Placeable {
    pub(super) fn place(
        self,
        file: &mut TrackFile,
        start: Vec2,
        end: Vec2,
        site: Site,
        per_metre: f32,
    ) -> Option<Part> {
        let (at, end) = (rounded_point(start, per_metre), rounded_point(end, per_metre));
        let stroke =
            Stroke { at, end: Some(end).filter(|end| end.distance(at) >= 1.0), site, per_metre };
        let (from, to, width, level) = (at.into(), at.into(), 0.0, None);
        let road_width = file.width.round().max(1.0) + 1.0;
        let (list, geometry) = match self {
            Placeable::Point => return corners::add_to_path(file, end),
            Placeable::Route => return None,
            Placeable::Bridge => return bridge::build(file, start, 1),
            Placeable::Underpass => return bridge::build(file, start, -1),
            Placeable::Area => {
                file.areas.push(Area::default());
                (List::Areas, stroke.strip(18.0, 14.0))
            }
            Placeable::Island(kind) => {
                file.islands.push_mut(Island::default()).kind = kind;
                let geometry = match kind {
                    IslandKind::Pillar => stroke.disc(0.6),
                    IslandKind::Barrier => stroke.strip(4.0, 0.4),
                    IslandKind::Shelf | IslandKind::Freezer | IslandKind::Till => {
                        stroke.strip(4.0, 1.8)
                    }
                };
                (List::Islands, geometry)
            }
            Placeable::Zone(floor) => {
                file.zones.push_mut(Zone::default()).floor = floor;
                let geometry = match floor {
                    Floor::Wet | Floor::Spill => stroke.disc(2.0),
                    Floor::Boost => stroke.strip(4.0, 2.0),
                    Floor::Tile | Floor::Carpet | Floor::Asphalt | Floor::Ice | Floor::Bumps => {
                        stroke.strip(8.0, road_width)
                    }
                };
                (List::Zones, geometry)
            }
            Placeable::Ramp => {
                file.ramps.push(Ramp { from, to, width, height: None, level });
                (List::Ramps, stroke.strip(3.0, 3.0))
            }
            Placeable::Pit => {
                file.pits.push(Pit::default());
                (List::Pits, stroke.disc(0.8))
            }
            Placeable::Slope => {
                file.slopes.push(Slope { from, to, width, pull: None, level });
                (List::Slopes, stroke.strip(12.0, road_width))
            }
            Placeable::Magnet => {
                file.magnets.push(Magnet { at: from, radius: 0.0, pull: None, level });
                (List::Magnets, stroke.disc(5.0))
            }
            Placeable::Travelator => {
                file.travelators.push(Travelator { from, to, width, speed: None, level });
                (List::Travelators, stroke.strip(10.0, 2.0))
            }
            Placeable::Door(opens) => {
                let laps = Laps(Vec::from_iter((opens == Opens::Lap).then_some(-1)));
                file.doors.push(Door { laps, level, ..Door::plain(opens, from, to) });
                let [from, to] = stroke.across(0.0);
                (List::Doors, Geometry::Line { from, to })
            }
            Placeable::Mover(kind) => {
                file.movers.push(mover(kind));
                // A vehicle waits beyond the walls, where it is in nobody's way.
                let beyond = kind.half_size().x * if kind.reverses() { 1.2 } else { -1.0 };
                let points = stroke.across(beyond).to_vec();
                (List::Movers, Geometry::Trip { points, closed: false })
            }
            Placeable::Shelf => {
                keep_derived_shelves(file);
                file.shelves.push(Shelf { at: from, good: None, level });
                (List::Shelves, Geometry::Pin(at))
            }
            Placeable::Till => {
                file.tills.push(Till { at: from, heading: None });
                (List::Tills, stroke.spot(site.along))
            }
            Placeable::Prop(kind) => {
                file.props.push(Prop { kind, at: from, heading: None, level });
                (List::Props, stroke.spot(Vec2::X))
            }
            Placeable::Region => {
                // It starts with something that shows.
                file.regions.push_mut(Region::default()).light = Some(Light::Dusk);
                (List::Regions, stroke.disc(12.0))
            }
            Placeable::Decor(kind) => {
                let text = first_words(kind, &file.name);
                file.decor.push(Decor { kind, at: from, heading: None, scale: None, text, level });
                (List::Decor, stroke.spot(Vec2::X))
            }
        };
        let item = Item::all_in(list, file).next_back()?;
        item.set_geometry(file, &geometry);
        item.level_mut(file).into_iter().for_each(|level| *level = site.level);
        Some(item.whole())
    }
}

impl Stroke {
    fn strip(&self, length: f32, width: f32) -> Geometry {
        let half = rounded_point(self.site.along * length / 2.0, self.per_metre);
        let ends = self.end.map_or([self.at - half, self.at + half], |end| [self.at, end]);
        let [from, to] = ends.map(|end| rounded_point(end, self.per_metre));
        Geometry::Strip { from, to, width }
    }

    fn disc(&self, radius: f32) -> Geometry {
        let radius = self.end.map_or(radius, |end| rounded(end.distance(self.at), 10.0));
        Geometry::Disc { at: self.at, radius }
    }

    fn spot(&self, forward: Vec2) -> Geometry {
        let heading = heading_of(self.end.map_or(forward, |end| end - self.at));
        Geometry::Spot { at: self.at, heading: rounded(heading, 100.0) }
    }

    /// The ends of the drag, or else of a line across the road that goes `beyond` each wall.
    fn across(&self, beyond: f32) -> [Vec2; 2] {
        let ([left, right], out) = (self.site.walls, self.site.along.perp() * beyond);
        let crossing = [left - out, right + out].map(|end| rounded_point(end, 10.0));
        self.end.map_or(crossing, |end| [self.at, end])
    }
}

fn mover(kind: MoverKind) -> Mover {
    Mover {
        kind,
        is_loop: None,
        speed: None,
        start: None,
        trail: (kind == MoverKind::Polisher).then_some(Floor::Wet),
        laps: Laps::default(),
        level: None,
        path: vec![Waypoint { x: 0.0, y: 0.0, wait: None }; 2],
    }
}

/// A track's first shelf would take the place of all those that the game gives it, so they are
/// written into the file.
pub(super) fn keep_derived_shelves(file: &mut TrackFile) {
    let Some(track) = file.shelves.is_empty().then(|| Track::build(file).ok()).flatten() else {
        return;
    };
    let room = if file.list.is_some() { MAX_SHOP_SHELVES } else { MAX_PATCHES } - 1;
    let derived = track.shelving.stands.iter().filter(|stand| stand.good.is_none()).take(room);
    file.shelves.extend(derived.map(|stand| Shelf {
        at: rounded_point(stand.pose.position, 10.0).into(),
        good: None,
        level: Some(stand.level).filter(|&level| level != track.level_near(stand.pose.position)),
    }));
}
