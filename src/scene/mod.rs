//! A match as it is shown: run in real time, traced, and handed to drawing and sound as a [`Scene`].

mod clock;
mod colours;
mod live;
mod panes;
mod snapshot;
mod timing;
mod trace;

pub use clock::Clock;
pub use colours::{cart_colour, seat_colour};
pub use live::Live;
pub use panes::Pane;
pub use snapshot::{Role, Scene};
pub use timing::Timing;
pub use trace::{Stage, TraceLine, Tracer};
