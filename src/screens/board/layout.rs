//! A board's rows.

use super::{Board, Choice};
use crate::context::Context;
use crate::net::protocol::BoardEntry;
use crate::screens::Node;
use crate::screens::checking::Purpose;
use crate::screens::parts::sheet;
use crate::ui::palette::{INK, RED, SLATE, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::ui::{Icon, Surface};
use crate::words::{Text, dotted, edition_names, fine_time, place, text};

pub fn page(board: &Board, context: &Context) -> Node {
    let server = Text::user(board.server.host());
    let status = match board.call {
        Some(_) => text!("board-loading", server = server),
        None => server,
    };
    let post = board.time_to_post().map(|time| {
        button(Choice::AskToPost, text!("board-post", time = fine_time(time))).lit_if(true)
    });
    let rows = match &board.entries {
        None => Vec::new(),
        Some(Ok(entries)) if entries.is_empty() => {
            vec![label(text!("board-empty"), 14.0, INK).centred()]
        }
        Some(Ok(entries)) => (1..).zip(entries).map(line).collect(),
        Some(Err(why)) => {
            vec![
                label(why.into(), 14.0, RED).centred(),
                button(Choice::Retry, text!("board-retry")),
            ]
        }
    };
    let track =
        dotted([board.entry.name()].into_iter().chain(edition_names(board.entry.edition())));
    let body = column([label(status, 11.5, SLATE).centred().one_line()]).with(post).with(rows);
    sheet(text!("board-title", track = track), body.gap(4.0), context)
}

fn line((rank, entry): (usize, &BoardEntry)) -> Node {
    let fetch = |purpose: Purpose, name: Text, picture: Icon| {
        icon_button(Choice::Fetch(entry.id, purpose), name, icon(picture, 22.0, INK))
    };
    let who = column([
        label(Text::user(&entry.name), 14.0, INK).one_line(),
        label(
            dotted(entry.is_own.then(|| text!("you")).into_iter().chain([entry.cart.into()])),
            10.5,
            SLATE,
        )
        .one_line(),
    ]);
    let content = row([
        label(Text::figure(rank), 14.0, INK).centred().one_line().width(26.0),
        who.gap(0.0).fill().min_width(0.0),
        label(fine_time(entry.seconds), 14.0, INK).one_line().rigid(),
        fetch(Purpose::Watch, text!("board-watch", place = place(rank)), Icon::Film),
        fetch(Purpose::Race, text!("board-race", place = place(rank)), Icon::Ghost),
    ]);
    let colour = if entry.is_own { YELLOW } else { WHITE.with_alpha(0.6) };
    content.gap(4.0).align_centre().padding(3.0, 3.0).on(Surface::Plate(colour))
}
