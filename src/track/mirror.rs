//! A track as it looks in a mirror, with left and right swapped.
//!
//! A replay may name a built-in track's mirror image by the track's id, so the result must never change.

use std::f32::consts::PI;

use super::{Geometry, List, TrackFile};
use crate::math::vec2;

impl TrackFile {
    pub fn mirrored(&self) -> TrackFile {
        let mut file = self.clone();
        let routes = file.routes.iter_mut().flat_map(|route| &mut route.path);
        // Subtracting from zero never gives -0, which a file cannot hold.
        routes.chain(&mut file.path).for_each(|point| point.x = 0.0 - point.x);
        for (list, index) in List::ALL
            .into_iter()
            .flat_map(|list| (0..self.count(list)).map(move |index| (list, index)))
        {
            let Some(feature) = file.feature_mut(list, index) else { continue };
            let Some(mut geometry) = feature.geometry() else { continue };
            geometry.map_corners(|corner| vec2(0.0 - corner.x, corner.y));
            // Decor keeps its top on top, so that a sign's words can still be read.
            if let Geometry::Spot { heading, .. } = &mut geometry {
                *heading = if list == List::Decor { 0.0 } else { PI.copysign(*heading) } - *heading;
            }
            feature.set_geometry(&geometry);
        }
        file
    }
}
