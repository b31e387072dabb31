//! Which theme and department each place has, once the track's regions are laid over it.

use crate::math::{Rect, Vec2};
use crate::scene::Stencil;
use crate::track::looks::Region;
use crate::track::{Index, Shape, Shaped, Theme, Track};
use crate::view::theme_art::{Department, ThemeArt};

pub struct Districts {
    usual: Theme,
    regions: Vec<(Shape, Region)>,
    index: Index,
}

impl Districts {
    pub fn of(track: &Track) -> Districts {
        let regions = track.file.regions.iter();
        let regions = Vec::from_iter(regions.filter_map(|it| Some((it.shape()?, it.clone()))));
        Districts {
            usual: track.file.theme.unwrap_or_default(),
            index: Index::of(regions.iter().map(|(shape, _)| shape.bounds())),
            regions,
        }
    }

    pub fn theme_at(&self, point: Vec2) -> Theme {
        self.over(point).find_map(|region| region.theme).unwrap_or(self.usual)
    }

    pub fn art_at(&self, point: Vec2) -> &'static ThemeArt {
        ThemeArt::of(self.theme_at(point))
    }

    /// The department that the author chose here. A region with a theme hides those under it.
    pub fn department_at(&self, point: Vec2) -> Option<&'static Department> {
        let top = self.over(point).find(|it| it.department.is_some() || it.theme.is_some())?;
        Department::of(top.department?)
    }

    /// Each theme that is in use, the track's own first.
    pub fn themes(&self) -> Vec<Theme> {
        let mut themes = vec![self.usual];
        for theme in self.regions.iter().filter_map(|(_, region)| region.theme) {
            themes.extend((!themes.contains(&theme)).then_some(theme));
        }
        themes
    }

    /// The ground that each theme but the track's own has taken.
    pub fn claims(&self) -> Vec<(Theme, Stencil)> {
        let themed = || self.regions.iter().filter_map(|(shape, it)| Some((shape, it.theme?)));
        let claim = |theme: Theme| {
            themed().fold(Stencil::default(), |claim, (shape, own)| match own == theme {
                true => Stencil::union([claim, Stencil::of_shape(shape)].into_iter()),
                false => claim.without(&Stencil::of_shape(shape)),
            })
        };
        self.themes().into_iter().skip(1).map(|theme| (theme, claim(theme))).collect()
    }

    /// The regions over `point`, the top one first.
    fn over(&self, point: Vec2) -> impl Iterator<Item = &Region> {
        let near = self.index.within(Rect::around([point])).into_iter().rev();
        let near = near.map(|index| &self.regions[index]);
        near.filter(move |(shape, _)| shape.contains(point)).map(|(_, region)| region)
    }
}
