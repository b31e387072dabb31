//! Spreads the rasterising of sheets over frames, so that opening a track makes no long one.

/// No sheet is begun after this many seconds of a frame.
const ALLOWANCE: f64 = 0.012;

/// Until a frame has been timed, it allows everything. So the stepped clock draws the same anywhere.
#[derive(Default)]
pub struct Ration {
    deadline: Option<f64>,
    has_refused: bool,
    is_behind: bool,
    /// A frame that follows a refusal does one sheet however late it is, or a slow device would do none.
    is_owed: bool,
}

impl Ration {
    pub fn begin_frame(&mut self, now: f64) {
        let is_behind = self.has_refused;
        *self = Ration {
            deadline: Some(now + ALLOWANCE),
            has_refused: false,
            is_behind,
            is_owed: is_behind,
        };
    }

    /// Whether a sheet may be rasterised now.
    pub fn allows(&mut self, now: f64) -> bool {
        let allows = std::mem::take(&mut self.is_owed)
            || self.deadline.is_none_or(|deadline| now < deadline);
        self.has_refused |= !allows;
        allows
    }

    /// Whether the last frame went without some of its art.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }
}
