//! A track's medals.

use crate::math::Vec2;
use crate::screens::{Node, Picture};
use crate::track::{Medal, Medals};
use crate::ui::Surface;
use crate::ui::palette::{INK, YELLOW};
use crate::ui::widgets::{column, label, picture, row};
use crate::words::{Text, clock_time};

pub fn medal_badge(medal: Medal, side: f32) -> Node {
    picture(Picture::Medal(medal)).size(Vec2::splat(side))
}

/// The four times, with the best that has been `earned` marked.
pub fn ladder(medals: Medals, earned: Option<Medal>) -> Node {
    let rung = |medal: Medal| {
        let time = medals.time(medal).map_or(Text::figure("…"), |time| clock_time(time.into()));
        let name = label(medal.into(), 14.0, INK).one_line().fill();
        row([medal_badge(medal, 23.0), name, label(time, 14.0, INK).one_line()])
            .align_centre()
            .padding(6.0, 1.0)
            .when(earned == Some(medal), |rung| rung.on(Surface::Plate(YELLOW)))
    };
    column(Medal::BEST_FIRST.map(rung)).gap(1.0)
}
