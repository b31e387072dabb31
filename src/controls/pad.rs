//! A gamepad, as every back end reports it.

/// One input on a gamepad. Each runs from 0 to 1, so a stick counts as four and any of them can be
/// bound to any command.
///
/// The buttons are in the order of the web's standard gamepad, and named by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadControl {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickClick,
    RightStickClick,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
}

impl PadControl {
    /// Every control, with its name on an Xbox pad. Saves hold these names, so they must not
    /// change.
    pub const ALL: [(PadControl, &str); 24] = [
        (Self::South, "A"),
        (Self::East, "B"),
        (Self::West, "X"),
        (Self::North, "Y"),
        (Self::LeftBumper, "LB"),
        (Self::RightBumper, "RB"),
        (Self::LeftTrigger, "LT"),
        (Self::RightTrigger, "RT"),
        (Self::Select, "Back"),
        (Self::Start, "Start"),
        (Self::LeftStickClick, "L3"),
        (Self::RightStickClick, "R3"),
        (Self::DpadUp, "D-pad ↑"),
        (Self::DpadDown, "D-pad ↓"),
        (Self::DpadLeft, "D-pad ←"),
        (Self::DpadRight, "D-pad →"),
        (Self::StickLeft, "Stick ←"),
        (Self::StickRight, "Stick →"),
        (Self::StickUp, "Stick ↑"),
        (Self::StickDown, "Stick ↓"),
        (Self::RightStickLeft, "R stick ←"),
        (Self::RightStickRight, "R stick →"),
        (Self::RightStickUp, "R stick ↑"),
        (Self::RightStickDown, "R stick ↓"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_analogue(self) -> bool {
        matches!(self, Self::LeftTrigger | Self::RightTrigger) || self as usize >= Pad::BUTTONS
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// An id that stays the same while the pad is plugged in.
    pub id: usize,
    /// From 0 to 1, in the order of [`PadControl`].
    pub buttons: [f32; Pad::BUTTONS],
    /// The left stick's x and y and then the right's, from -1 to 1; y runs down.
    pub axes: [f32; 4],
}

impl Pad {
    pub const BUTTONS: usize = 16;

    /// The pad with each button as far down as it is here or was in `earlier`. A back end uses this
    /// to report a press that began and ended between two frames.
    pub fn with_presses(self, earlier: &Pad) -> Pad {
        let buttons = std::array::from_fn(|at| self.buttons[at].max(earlier.buttons[at]));
        Pad { buttons, ..self }
    }

    pub fn value(&self, control: PadControl) -> f32 {
        let raw = match (control as usize).checked_sub(Pad::BUTTONS) {
            None => self.buttons[control as usize],
            Some(half) => self.axes[half / 2] * if half % 2 == 0 { -1.0 } else { 1.0 },
        };
        if raw.is_nan() { 0.0 } else { raw.clamp(0.0, 1.0) }
    }
}
