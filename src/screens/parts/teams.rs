//! Teams, each of which is known by a good.

use super::good_picture;
use crate::play::Team;
use crate::screens::Node;
use crate::track::Good;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::{column, label, row};
use crate::words::{Text, text};

pub fn team_picture(team: Team, side: f32) -> Node {
    let good = match team {
        Team::Bananas => Good::Banana,
        Team::Melons => Good::Watermelon,
        Team::Pizzas => Good::Pizza,
        Team::Eggs => Good::Eggs,
    };
    good_picture(good, side)
}

/// The teams with their points, if there are any.
pub fn team_totals(scores: &[(Team, f64)]) -> Option<Node> {
    let lines = scores.iter().map(|&(team, points)| {
        let figure = label(Text::Figure(format!("{points:.1}")), 14.0, INK).one_line();
        let name = label(team.into(), 13.5, INK).one_line().fill();
        row([team_picture(team, 20.0), name, figure]).align_centre()
    });
    let title = label(text!("teams-title"), 11.0, SLATE).right_aligned();
    (!scores.is_empty()).then(|| column([title]).with(lines).gap(1.0).padding(4.0, 2.0))
}
