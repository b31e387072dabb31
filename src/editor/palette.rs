//! What can be added to a track, and the heading that each comes under.

use crate::track::looks::DecorKind;
use crate::track::moving::{MoverKind, Opens};
use crate::track::{Floor, IslandKind, List, PropKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeable {
    Point,
    /// A route is sketched, not placed.
    Route,
    /// These two raise or lower a stretch of a road that is already there.
    Bridge,
    Underpass,
    Area,
    Zone(Floor),
    Ramp,
    Pit,
    Slope,
    Magnet,
    Travelator,
    Island(IslandKind),
    Prop(PropKind),
    Door(Opens),
    Mover(MoverKind),
    Shelf,
    Till,
    Region,
    Decor(DecorKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Road,
    Floors,
    Forces,
    Obstacles,
    Moving,
    Shopping,
    Looks,
}

impl Heading {
    pub const ALL: [Heading; 7] = {
        use Heading::*;
        [Road, Floors, Forces, Obstacles, Moving, Shopping, Looks]
    };

    pub fn placeables(self) -> Vec<Placeable> {
        use Placeable::*;
        let roads = (Heading::Road, vec![Point, Route, Bridge, Underpass]);
        let all = [roads].into_iter().chain(List::ALL.map(stock));
        all.filter(|(heading, _)| *heading == self).flat_map(|(_, stock)| stock).collect()
    }
}

/// The ways to add to a list, after their heading.
fn stock(list: List) -> (Heading, Vec<Placeable>) {
    use Placeable::*;
    match list {
        List::Areas => (Heading::Road, vec![Area]),
        List::Zones => (Heading::Floors, Floor::ALL.into_iter().rev().map(Zone).collect()),
        List::Slopes => (Heading::Forces, vec![Slope]),
        List::Travelators => (Heading::Forces, vec![Travelator]),
        List::Pits => (Heading::Forces, vec![Pit]),
        List::Ramps => (Heading::Forces, vec![Ramp]),
        List::Magnets => (Heading::Forces, vec![Magnet]),
        List::Islands => (Heading::Obstacles, IslandKind::ALL.map(Island).to_vec()),
        List::Props => (Heading::Obstacles, PropKind::ALL.map(Prop).to_vec()),
        List::Doors => (Heading::Moving, Opens::ALL.map(Door).to_vec()),
        List::Movers => (Heading::Moving, MoverKind::ALL.map(Mover).to_vec()),
        List::Tills => (Heading::Shopping, vec![Till]),
        List::Shelves => (Heading::Shopping, vec![Shelf]),
        List::Regions => (Heading::Looks, vec![Region]),
        List::Decor => (Heading::Looks, DecorKind::ALL.map(Decor).to_vec()),
    }
}
