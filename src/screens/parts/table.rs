//! A table of drivers, for results and standings.

use super::team_picture;
use crate::math::Vec2;
use crate::play::Roster;
use crate::scene::cart_colour;
use crate::screens::{Node, Picture};
use crate::ui::Surface;
use crate::ui::palette::{INK, SLATE, YELLOW};
use crate::ui::widgets::{column, label, picture, row};
use crate::words::{Text, driver_name, is_you};

const MOST_ROWS: usize = 8;
/// The widths of the two columns of figures.
const COLUMNS: [f32; 2] = [54.0, 68.0];

/// The places to list, with their carts. In a big field, bots are dropped from the bottom
/// so that every player is listed.
fn listed(placings: &[(usize, usize)], roster: &Roster) -> Vec<(usize, usize)> {
    let mut bots_left = MOST_ROWS.saturating_sub(roster.players().len());
    let is_listed = |&(_, cart): &(usize, usize)| {
        let is_bot = roster[cart].seat().is_none();
        let has_room = !is_bot || bots_left > 0;
        bots_left -= usize::from(is_bot && has_room);
        has_room
    };
    placings.iter().copied().filter(is_listed).collect()
}

/// `placings` has every cart after its place, and `figures` gives each one's last two columns.
pub fn table(
    [subject, minor, major]: [Text; 3],
    placings: &[(usize, usize)],
    roster: &Roster,
    figures: impl Fn(usize) -> [Text; 2],
) -> Node {
    let columns = vec![(minor, COLUMNS[0]), (major, COLUMNS[1])];
    wide_table(subject, columns, placings, roster, |cart| figures(cart).into())
}

/// As [`table`], with any `columns` of figures, each a title and a width. The last stands out.
pub fn wide_table(
    subject: Text,
    columns: Vec<(Text, f32)>,
    placings: &[(usize, usize)],
    roster: &Roster,
    figures: impl Fn(usize) -> Vec<Text>,
) -> Node {
    let cell = |text: Text, size: f32, colour, index: usize| {
        label(text, size, colour).right_aligned().max_lines(2).width(columns[index].1)
    };
    let subject = label(subject, 11.0, SLATE).max_lines(2).fill();
    let titles =
        columns.iter().enumerate().map(|(index, it)| cell(it.0.clone(), 11.0, SLATE, index));
    let titles = row([subject]).with(titles);
    let line = |(place, cart): (usize, usize)| {
        let cells = figures(cart).into_iter().enumerate().map(|(index, figure)| {
            let (size, colour) =
                if index + 1 == columns.len() { (14.0, INK) } else { (12.0, SLATE) };
            cell(figure, size, colour, index)
        });
        let colour = match is_you(cart, roster) {
            true => YELLOW,
            false => cart_colour(cart, roster).with_alpha(0.55),
        };
        row([
            label(Text::figure(place), 14.0, INK).centred().one_line().width(19.0),
            picture(Picture::Portrait(roster[cart].character())).size(Vec2::splat(22.0)),
            label(driver_name(cart, roster), 13.5, INK).max_lines(2).fill().min_width(0.0),
        ])
        .with(roster[cart].team.map(|team| team_picture(team, 16.0)))
        .with(cells)
        .when(roster[cart].seat().is_some(), |line| line.on(Surface::Plate(colour)))
    };
    let lines = [titles].into_iter().chain(listed(placings, roster).into_iter().map(line));
    column(lines.map(|line| line.gap(3.0).align_centre().padding(4.0, 0.5))).gap(1.0)
}
