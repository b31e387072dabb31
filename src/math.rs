//! Plane geometry that gives the same bits on every platform.
//!
//! `x` runs right and `y` runs down, so angles grow clockwise and `perp` points to the right.

pub use rapier2d::math::Vector as Vec2;

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// The unit vector that points along `heading`.
pub fn direction(heading: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(heading);
    vec2(cos, sin)
}

pub fn heading_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

/// The shortest turn from one direction to another, positive to the right.
pub fn turn_between(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// 0 at `zero`, 1 at `one`, linear between and flat beyond. Either may be the larger.
pub fn ramp(value: f32, zero: f32, one: f32) -> f32 {
    ((value - zero) / (one - zero)).clamp(0.0, 1.0)
}

pub fn move_toward(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

/// The share of a gap that closes in `seconds`, whatever the frame rate.
pub fn ease(seconds: f32, time_constant: f32) -> f32 {
    1.0 - libm::expf(-seconds / time_constant)
}

/// How far from `start` (0) to `end` (1) the segment comes nearest to `point`.
pub fn share_along(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let span = end - start;
    ((point - start).dot(span) / span.length_squared().max(1e-12)).clamp(0.0, 1.0)
}

pub fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    start.lerp(end, share_along(point, start, end)).distance(point)
}

/// The area inside a closed loop; positive if it runs clockwise on the screen.
pub fn signed_area(corners: &[Vec2]) -> f32 {
    sides(corners).map(|(a, b)| (a - corners[0]).perp_dot(b - corners[0])).sum::<f32>() / 2.0
}

/// The two ends of each side of a closed loop.
pub fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Points evenly round a closed loop, `gap` apart.
pub fn spots_along(corners: &[Vec2], gap: f32) -> Vec<Vec2> {
    let (mut spots, mut next) = (Vec::new(), 0.0);
    for (from, to) in sides(corners) {
        let length = from.distance(to);
        while next < length {
            spots.push(from.lerp(to, next / length));
            next += gap;
        }
        next -= length;
    }
    spots
}

/// The signed curvature of the circle through three points, positive for a right turn.
pub fn curvature(a: Vec2, b: Vec2, c: Vec2) -> f32 {
    let lengths = a.distance(b) * b.distance(c) * a.distance(c);
    2.0 * (b - a).perp_dot(c - b) / lengths.max(1e-9)
}

/// Where something stands and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    /// A unit vector.
    pub forward: Vec2,
}

impl Pose {
    pub const ORIGIN: Pose = Pose { position: Vec2::ZERO, forward: Vec2::X };

    pub fn new(position: Vec2, heading: f32) -> Pose {
        Pose { position, forward: direction(heading) }
    }

    pub fn heading(self) -> f32 {
        heading_of(self.forward)
    }

    pub fn right(self) -> Vec2 {
        self.forward.perp()
    }

    /// The world position of a point given as (ahead, to the right).
    pub fn point(self, local: Vec2) -> Vec2 {
        self.position + self.forward.rotate(local)
    }

    /// A world position as (ahead, to the right).
    pub fn local(self, point: Vec2) -> Vec2 {
        let offset = point - self.position;
        vec2(offset.dot(self.forward), offset.dot(self.right()))
    }

    pub fn lerp(self, to: Pose, share: f32) -> Pose {
        Pose {
            position: self.position.lerp(to.position, share),
            forward: self.forward.lerp(to.forward, share).normalize_or(to.forward),
        }
    }
}

/// An upright rectangle, in the world or on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(corner: Vec2, size: Vec2) -> Rect {
        Rect { min: corner, max: corner + size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Rect {
        Rect::new(centre - size / 2.0, size)
    }

    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Rect {
        let empty = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        points
            .into_iter()
            .fold(empty, |rect, p| Rect { min: rect.min.min(p), max: rect.max.max(p) })
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Clockwise on screen, from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// The point at shares of the width and height from the top left.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    pub fn moved(self, offset: Vec2) -> Rect {
        Rect { min: self.min + offset, max: self.max + offset }
    }

    pub fn grown(self, margin: f32) -> Rect {
        Rect { min: self.min - margin, max: self.max + margin }
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    pub fn encloses(self, other: Rect) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}
