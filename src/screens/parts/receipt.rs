//! The till receipt that results are printed on.

use super::good_picture;
use crate::screens::{Node, Picture, Print};
use crate::track::Good;
use crate::ui::Surface;
use crate::ui::palette::{INK, SLATE, WHITE};
use crate::ui::widgets::{column, grid, label, picture, row};
use crate::words::{Text, text};

/// A slip of paper with torn ends, and a dashed line between its `sections`.
pub fn receipt(sections: impl IntoIterator<Item = Node>) -> Node {
    let print = |print: Print| picture(Picture::Print(print)).height(5.0).rigid();
    let parts = sections.into_iter().flat_map(|section| [print(Print::Dashes), section]).skip(1);
    let paper = column(parts).gap(2.0).padding(5.0, 3.0).on(Surface::Paper(WHITE));
    column([print(Print::TopTear), paper, print(Print::BottomTear)]).gap(0.0)
}

pub fn barcode(number: u64) -> Node {
    row([picture(Picture::Print(Print::Barcode(number))).width(150.0).height(16.0)])
        .justify_centre()
}

/// A line for each kind of good that there is any of, and then the total. `figure` is what one of
/// a good counts for.
pub fn bill(goods: &[Good], total: Text, figure: fn(Good) -> u32, show: fn(u32) -> Text) -> Node {
    let counted =
        Good::ALL.map(|good| (good, goods.iter().filter(|&&other| other == good).count() as u32));
    let lines = counted.into_iter().filter(|(_, count)| *count > 0).map(|(good, count)| {
        let name = text!("receipt-line", count = count, good = Text::from(good));
        let name = label(name, 10.5, SLATE).max_lines(2).fill().min_width(0.0);
        let price = label(show(count * figure(good)), 10.5, INK).one_line().rigid();
        row([good_picture(good, 15.0), name, price]).gap(2.0).align_centre()
    });
    let sum = show(goods.iter().map(|&good| figure(good)).sum());
    let total =
        row([label(total, 13.0, INK).max_lines(2).fill(), label(sum, 13.0, INK).one_line()]);
    column([grid(2, 1.0, lines.map(|line| line.padding(4.0, 0.0))), total.padding(4.0, 0.0)])
        .gap(1.0)
}

/// A worth, as a till prints it.
pub fn price(worth: u32) -> Text {
    Text::Figure(format!("{worth}.00"))
}

pub fn small_print(lines: impl IntoIterator<Item = Text>) -> Node {
    column(lines.into_iter().map(|line| label(line, 11.5, SLATE).centred())).gap(1.0)
}
