//! How far round the course a cart really is.
//!
//! There are no checkpoints to miss and no line to trick. Progress is one number that follows the
//! cart along the centre line, backwards as readily as forwards, and a lap is that number first
//! reaching the next multiple of the course's length.

use crate::sim::{Cart, Motion, TICK, state_fields};
use crate::track::{Place, Track, saving};

/// Seconds of going backwards before the warning, so that a bounce or a spin does not raise it.
const WRONG_WAY_DELAY: f32 = 0.7;
/// Slower than this, a cart is not going any way in particular, in m/s.
const UNDER_WAY: f32 = 1.0;

/// Metres of earlier cuts that are forgiven for each metre driven.
const FORGIVENESS: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct Progress {
    pub place: Place,
    /// Seconds since the cart was last on the course; zero while it is.
    pub astray: f32,
    backwards: f32,
    /// Metres saved lately by cuts, each too small to be a shortcut by itself.
    cut: f64,
}

state_fields!(Progress: place, astray, backwards, cut);

impl Progress {
    pub fn at(place: Place) -> Progress {
        Progress { place, astray: 0.0, backwards: 0.0, cut: 0.0 }
    }

    /// Metres from the start line, over all laps.
    pub fn distance(&self) -> f64 {
        self.place.distance
    }

    pub fn wrong_way(&self) -> bool {
        self.backwards > WRONG_WAY_DELAY
    }

    pub fn follow(&mut self, cart: &Cart, track: &Track) {
        let motion = &cart.motion;
        let place = track.follow_on(cart.levels, self.place, motion.pose.position);
        let cut =
            self.cut + place.map_or(0.0, |place| cut_between(self.place, place, motion, track));
        let fair = |place: &Place| {
            (cut == 0.0 || cut <= track.reach(*place)) && !is_skipping(*place, motion, track)
        };
        let Some(place) = place.filter(fair) else {
            self.astray += TICK;
            return;
        };
        (self.place, self.astray) = (place, 0.0);
        self.cut = (cut - f64::from(motion.speed() * TICK * FORGIVENESS)).max(0.0);
        let along = track.station(place).forward;
        let (speed, facing) = (motion.velocity.dot(along), motion.pose.forward.dot(along));
        if speed < -UNDER_WAY {
            self.backwards += TICK;
        } else if facing > 0.0 || speed > UNDER_WAY {
            self.backwards = 0.0;
        }
    }
}

/// What one tick's step saved, unless the author meant it to.
fn cut_between(from: Place, to: Place, motion: &Motion, track: &Track) -> f64 {
    let is_unintended_leap =
        from.route.is_none() && to.route.is_none() && to.distance > from.distance + 1.0;
    if !is_unintended_leap || track.is_free_ground(track.station(to).level, motion.pose.position) {
        return 0.0;
    }
    let saved = saving((from.distance, track.station(from)), (to.distance, track.station(to)));
    if saved > 1.0 { saved } else { 0.0 }
}

/// Straying onto a stretch that touches this one is harmless. Driving off along it is a shortcut.
fn is_skipping(place: Place, motion: &Motion, track: &Track) -> bool {
    let (course, speed) = motion.velocity.normalize_and_length();
    let gave_up_own = speed > UNDER_WAY && course.dot(track.station(place).forward) < 0.35;
    gave_up_own
        && track
            .other_stretch(place, motion.pose.position)
            .is_some_and(|other| course.dot(other.forward) > 0.7)
}
