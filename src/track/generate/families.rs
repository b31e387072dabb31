//! The kinds of bend, and the families of layout that are strung together from them.

use std::ops::RangeInclusive;

/// Corners of one radius that follow each other with no straight between.
pub struct Bend {
    /// In degrees, positive to the right.
    pub turns: &'static [i16],
    pub radius: RangeInclusive<i32>,
}

const KINK: Bend = Bend { turns: &[45], radius: 10..=18 };
const CURVE: Bend = Bend { turns: &[60], radius: 10..=18 };
const SQUARE: Bend = Bend { turns: &[90], radius: 5..=11 };
const SWEEP: Bend = Bend { turns: &[45, 45], radius: 13..=19 };
const ELBOW: Bend = Bend { turns: &[135], radius: 5..=7 };
const PARABOLA: Bend = Bend { turns: &[75, 75], radius: 8..=13 };
const HAIRPIN: Bend = Bend { turns: &[90, 90], radius: 5..=7 };
const HORSESHOE: Bend = Bend { turns: &[90, 90], radius: 8..=12 };
const BULB: Bend = Bend { turns: &[-45, 75, 75, 75], radius: 8..=10 };
const CURL: Bend = Bend { turns: &[90, 90, 90], radius: 8..=10 };
const JOG: Bend = Bend { turns: &[90, -90], radius: 5..=7 };
const CHICANE: Bend = Bend { turns: &[60, -60], radius: 8..=11 };
const ESSES: Bend = Bend { turns: &[45, -90, 45], radius: 7..=9 };

const RIGHT: f32 = 1.0;
const LEFT: f32 = -1.0;

/// A family is described for one direction, and mirrored half of the time.
pub struct Family {
    /// The run of bends that gives the family its character, each with its side.
    pub motif: &'static [(Bend, f32)],
    /// The bends from which the rest of the lap is drawn.
    pub others: &'static [Bend],
    /// The degrees turned in a whole lap: 360 for a ring, and 0 for a figure of eight.
    pub winding: f32,
    pub crossings: usize,
}

const AISLES: Family = Family {
    motif: &[(HAIRPIN, RIGHT), (HAIRPIN, LEFT)],
    others: &[SQUARE, SQUARE, SQUARE, HAIRPIN, HORSESHOE, JOG],
    winding: 360.0,
    crossings: 0,
};

const CIRCUIT: Family = Family {
    motif: &[(PARABOLA, LEFT)],
    others: &[CURVE, SWEEP, ELBOW, PARABOLA, HORSESHOE, BULB, CHICANE, ESSES],
    winding: 360.0,
    crossings: 0,
};

const SERPENT: Family = Family {
    motif: &[(BULB, RIGHT), (HORSESHOE, LEFT)],
    others: &[KINK, CURVE, SQUARE, ELBOW, PARABOLA, HAIRPIN, ESSES],
    winding: 360.0,
    crossings: 0,
};

const INFIELD: Family = Family {
    motif: &[(SQUARE, RIGHT), (SQUARE, RIGHT), (HAIRPIN, LEFT), (SQUARE, LEFT), (HAIRPIN, RIGHT)],
    others: &[KINK, SQUARE, SWEEP, ELBOW, HORSESHOE],
    winding: 360.0,
    crossings: 0,
};

const EIGHT: Family = Family {
    motif: &[(HORSESHOE, LEFT), (SQUARE, LEFT)],
    others: &[KINK, CURVE, SQUARE, SWEEP, ELBOW, HAIRPIN, HORSESHOE, BULB, CHICANE, ESSES],
    winding: 0.0,
    crossings: 1,
};

/// A figure of eight whose roads run on the slant.
const BOW_TIE: Family = Family {
    motif: &[(PARABOLA, LEFT), (ELBOW, LEFT)],
    others: &[KINK, CURVE, ELBOW, PARABOLA, HORSESHOE, BULB, CHICANE, ESSES],
    winding: 0.0,
    crossings: 1,
};

/// A ring with a loop inside it.
const FLYOVER: Family = Family {
    motif: &[(CURL, RIGHT)],
    others: &[KINK, SQUARE, SWEEP, ELBOW, PARABOLA, HORSESHOE, CHICANE, ESSES],
    winding: 720.0,
    crossings: 1,
};

/// It crosses itself twice.
const KNOT: Family = Family {
    motif: &[(CURL, LEFT)],
    others: &[KINK, SQUARE, SWEEP, ELBOW, PARABOLA, HAIRPIN, HORSESHOE, CURL],
    winding: 360.0,
    crossings: 2,
};

/// A family that is listed twice comes up twice as often.
pub const FAMILIES: [&Family; 11] = [
    &AISLES, &AISLES, &CIRCUIT, &CIRCUIT, &SERPENT, &INFIELD, &EIGHT, &BOW_TIE, &FLYOVER, &KNOT,
    &KNOT,
];
