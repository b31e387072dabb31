//! Which theme and department each spot has, once the track's regions are laid over it.

use crate::math::{Rect, Vec2};
use crate::scene::Stencil;
use crate::track::looks::Region;
use crate::track::{Index, Shape, Shaped, Theme, Track};
use crate::view::themes::{Place, department_of};

pub struct Districts {
    pub usual: Place,
    /// The regions that have a theme or a department, from the bottom up.
    regions: Vec<(Shape, Place)>,
    index: Index,
}

impl Districts {
    pub fn of(track: &Track) -> Districts {
        let regions = track.file.regions.iter();
        let regions = Vec::from_iter(regions.filter_map(|it| Some((it.shape()?, place_of(it)?))));
        Districts {
            usual: Place::usual_on(track),
            index: Index::of(regions.iter().map(|(shape, _)| shape.bounds())),
            regions,
        }
    }

    pub fn at(&self, point: Vec2) -> Place {
        let near = self.index.within(Rect::around([point])).into_iter().rev();
        let top = near.map(|index| &self.regions[index]).find(|(shape, _)| shape.contains(point));
        top.map_or(self.usual, |(_, place)| *place)
    }

    /// Each theme that is in use, the track's own first.
    pub fn themes(&self) -> Vec<Theme> {
        distinct(self.places().into_iter().map(|place| place.theme))
    }

    /// The ground that each look but the track's usual one has taken.
    pub fn claims(&self) -> Vec<(Place, Stencil)> {
        let claim = |place: Place| {
            let regions = self.regions.iter().skip_while(|(_, own)| *own != place);
            regions.fold(Stencil::default(), |claim, (shape, own)| match *own == place {
                true => Stencil::union([claim, Stencil::of_shape(shape)].into_iter()),
                false => claim.without(&Stencil::of_shape(shape)),
            })
        };
        self.places().into_iter().skip(1).map(|place| (place, claim(place))).collect()
    }

    fn places(&self) -> Vec<Place> {
        distinct([self.usual].into_iter().chain(self.regions.iter().map(|(_, place)| *place)))
    }
}

/// How a track looks at its start line. A card shows that, and it needs no [`Districts`].
pub fn place_at_start(track: &Track) -> Place {
    let start = track.course.at(0.0).position;
    let holds_start = |region: &&Region| region.shape().is_some_and(|shape| shape.contains(start));
    let top = track.file.regions.iter().rev().filter(holds_start).find_map(place_of);
    top.unwrap_or(Place::usual_on(track))
}

/// A department brings its own theme with it, unless the region names another.
fn place_of(region: &Region) -> Option<Place> {
    let (home, department) = region.department.and_then(department_of).unzip();
    Some(Place { theme: region.theme.or(home)?, department })
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut kept, next| {
        kept.extend((!kept.contains(&next)).then_some(next));
        kept
    })
}
