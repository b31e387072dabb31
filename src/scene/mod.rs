//! A match as it is shown: run in real time, traced, and handed to drawing and sound as a [`Scene`].

mod climb;
mod clock;
mod colours;
mod deck;
mod footing;
mod live;
mod panes;
mod photo_finish;
mod smoothing;
mod snapshot;
mod stencil;
mod timing;
mod trace;

pub use climb::Climb;
pub use clock::Clock;
pub use colours::{cart_colour, paint_colour, player_colour};
pub use deck::{Deck, Wall};
pub use live::Live;
pub use panes::Pane;
pub use photo_finish::PhotoFinish;
pub use smoothing::Smoothing;
pub use snapshot::{FLYOVER_SECONDS, Role, Scene, is_celebrated};
pub use stencil::Stencil;
pub use timing::Timing;
pub use trace::{Stage, TraceLine, Tracer};
