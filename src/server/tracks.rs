//! Reads the tracks that clients send, within limits that keep one room from slowing the others.

use std::sync::Arc;

use crate::check::Inspection;
use crate::net::{Refusal, limits};
use crate::play::TrackSource;
use crate::replay::track_text;
use crate::track::builtin::{self, Names};
use crate::track::{Document, Track, TrackFile};

/// Reads a track and checks its size, which is quick. Building it may not be.
pub fn read(source: &TrackSource) -> Result<Document, Refusal> {
    let text = track_text(source).map_err(|_| Refusal::TrackUnsound)?;
    if text.len() > limits::TRACK_BYTES {
        return Err(Refusal::TrackTooLarge);
    }
    let document = Document::read(text.as_bytes()).map_err(|_| Refusal::TrackUnsound)?;
    let TrackFile { props, movers, .. } = &document.file;
    let is_modest = props.len() <= limits::TRACK_PROPS
        && movers.len() <= limits::TRACK_MOVERS
        && metres_of_road(&document.file) <= limits::TRACK_METRES as f32;
    is_modest.then_some(document).ok_or(Refusal::TrackTooLarge)
}

pub fn build(document: &Document) -> Result<Arc<Track>, Refusal> {
    // No replay of a match on a forgery would verify.
    builtin::is_mimicked_by(document, Names::All).map_err(|_| Refusal::TrackUnsound)?;
    let inspection = Inspection::of(&Ok(document.compact().into()));
    inspection.raceable().cloned().ok_or(Refusal::TrackUnsound)
}

/// From point to point along the path and its routes, which is near enough before it is built.
fn metres_of_road(file: &TrackFile) -> f32 {
    let closing = file.path.first().filter(|_| file.is_loop());
    let main = Vec::from_iter(file.path.iter().chain(closing));
    let roads = file.routes.iter().map(|route| Vec::from_iter(&route.path)).chain([main]);
    let lengths = roads.map(|road| {
        road.windows(2).map(|pair| pair[0].position().distance(pair[1].position())).sum::<f32>()
    });
    lengths.sum()
}
