//! Builds a [`Track`] from its file: the roads, each level's floor, and all that stands on them.

use super::course::Ends;
use super::levels::{self, LevelFilter};
use super::{
    Area, Course, Document, Doorway, Fault, Feature, Floorplan, Inclines, Layout, Level, Problem,
    Route, Shelving, Storey, Timetable, Track, TrackFile, Walls, file, merges, printable, spline,
    validate,
};
use crate::math::Rect;

impl Track {
    /// Reads and builds a track, without looking for faults in its design.
    pub fn from_bytes(bytes: &[u8]) -> Result<Track, Vec<Problem>> {
        let document = Document::read(bytes)?;
        Track::build(&document.file).map_err(|faults| document.locate(faults))
    }

    pub fn build(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        let mut track = Track::rough(file)?;
        if track.layout == Layout::Open {
            track.floorplan = Floorplan::of(&track);
        } else if !file.islands.is_empty() || !file.pits.is_empty() || !file.doors.is_empty() {
            track.find_ways();
        }
        track.shelving = Shelving::of(&track, true);
        Ok(track)
    }

    fn find_ways(&mut self) {
        let open = Vec::from_iter(self.areas.iter().map(|area| area.shape.bounds()));
        // The way is the same on every lap, so it goes round a door that is shut on any, if it can.
        let is_ever_shut = |door: &Doorway| !door.door.laps.0.is_empty();
        let floors = Vec::from_iter(self.storeys.iter().map(|storey| {
            let avoided = self.doors.iter().filter(|door| {
                door.levels.include(storey.level)
                    && is_ever_shut(door)
                    && self.has_gap_beside(door, is_ever_shut)
            });
            storey.floor_at_speed(avoided.map(Doorway::shape))
        }));
        let walls = |level: Level| {
            let index = self.storeys.partition_point(|storey| storey.level < level);
            floors[index].as_ref().unwrap_or(&self.storeys[index].walls)
        };
        let routes = self.routes.iter_mut().map(|route| &mut route.course);
        routes.chain([&mut self.course]).for_each(|road| road.find_way(&walls, &open));
    }

    /// Builds enough of a track to draw it, in a fraction of the time, by leaving out the bots'
    /// navigation data and any shelves that the author did not place.
    pub fn rough(file: &TrackFile) -> Result<Track, Vec<Fault>> {
        validate::file(file)?;
        let measure = |knots: Vec<_>, ends| {
            Course::through(&spline::trace(&knots, ends == Ends::Joined), ends)
        };
        let mut roads =
            vec![measure(file.knots(), if file.is_loop() { Ends::Joined } else { Ends::RunOff })];
        roads.extend(file.routes.iter().map(|route| measure(file.route_knots(route), Ends::Cut)));
        let levels = validate::layout(file, &roads)?;
        let inclines = Inclines::settle(&mut roads, file)
            .map_err(|places| validate::crowded_inclines(file, places))?;
        let level_of = |feature: &dyn Feature| match levels[..] {
            [only] => only,
            _ => levels::level_of(roads.iter(), feature),
        };
        let (mut storeys, mut areas) = (Vec::new(), Vec::new());
        for &level in &levels {
            let filter = LevelFilter { level, inclines: &inclines, level_of: &level_of };
            let (storey, edges) =
                Storey::of(file, &roads, &filter).ok_or_else(validate::no_floor)?;
            storeys.push(storey);
            areas.extend(edges.into_iter().map(|edge| Area::beside(&roads[0], edge, level)));
        }
        let movers =
            file.movers.iter().map(|mover| Timetable::of(mover, level_of(mover))).collect();
        let doors =
            file.doors.iter().map(|door| Doorway::of(door, level_of(door), &inclines)).collect();
        let course = roads.remove(0);
        let mut track = Track {
            file: file.clone(),
            name: printable(file.name.trim()),
            laps: if file.is_loop() { file.laps.unwrap_or(file::DEFAULT_LAPS) } else { 1 },
            routes: roads.into_iter().map(|road| Route::off(&course, road)).collect(),
            bounds: Rect::around(storeys.iter().flat_map(|storey| storey.outline.bounds.corners())),
            merges: Vec::new(),
            floorplan: Floorplan::default(),
            shelving: Shelving::default(),
            layout: if file.is_open_floor() { Layout::Open } else { Layout::Circuit },
            course,
            areas,
            storeys,
            inclines,
            movers,
            doors,
        };
        validate::built(&track)?;
        if track.layout == Layout::Circuit {
            track.merges = merges::find(&track);
        }
        Ok(Track { shelving: Shelving::of(&track, false), ..track })
    }

    /// A plain floor with no walls, on which one cart starts at the origin.
    pub fn endless_floor() -> Track {
        // Every track has a path, though nothing follows this one.
        let file =
            br#"{"version": 1, "name": "Floor", "width": 5, "path": [[0,0], [30,0], [15,30]]}"#;
        let mut track = Track::from_bytes(file).expect("the tests drive on it");
        track.storeys[0].walls = Walls::NONE;
        Track { shelving: Shelving::default(), layout: Layout::Endless, ..track }
    }
}
