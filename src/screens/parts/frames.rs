//! The frames round a menu, and the notice, which takes room of its own and so covers nothing.

use crate::context::{Context, Notice, Tone};
use crate::screens::{Node, Picture};
use crate::ui::palette::{CREAM, GREEN, INK, ORANGE, RED, WHITE};
use crate::ui::widgets::{back_button, column, label, layers, picture, row, scroll, spacer};
use crate::ui::{MARGIN, Surface, TARGET};
use crate::words::Text;

const PADDING: f32 = 10.0;

pub fn notice(context: &Context) -> Option<Node> {
    let lines = if context.is_portrait() || context.is_roomy() { 7 } else { 4 };
    Some(notice_of(context.notice.as_ref()?, lines))
}

/// Only its heading, for a view that has no room for more. A pause shows the rest.
pub fn brief_notice(context: &Context) -> Option<Node> {
    Some(notice_of(&Notice { body: None, ..context.notice.clone()? }, 0))
}

fn notice_of(notice: &Notice, lines: usize) -> Node {
    let colour = match notice.tone {
        Tone::Good => GREEN,
        Tone::Warning => ORANGE,
        Tone::Bad => RED,
    };
    let words = column([label(notice.heading.clone(), 15.0, colour).max_lines(4)])
        .with(notice.body.clone().map(|body| label(body, 12.5, WHITE).max_lines(lines)))
        .gap(2.0);
    let inside = words.padding(10.0, 6.0).on(Surface::Plate(INK));
    column([inside]).padding(2.5, 2.5).on(Surface::Plate(colour)).rigid().mirrorable()
}

/// A panel in the middle of a shaded screen. It stays put when a notice appears, if there is room.
fn centred(content: Node, width: f32, context: &Context) -> Node {
    let width = width.min(context.size().x - 2.0 * MARGIN);
    let panel = content.padding(PADDING, PADDING).on(Surface::Slab(CREAM)).min_height(0.0);
    let above = column(notice(context).map(|notice| column([notice]).padding(0.0, 3.0)));
    let stack = column([above.justify_end().fill(), panel, spacer()]).gap(0.0).width(width);
    layers([picture(Picture::Shade(0.45)), row([stack]).justify_centre().padding(MARGIN, MARGIN)])
        .mirrorable()
}

fn heading(title: Text, context: &Context) -> Node {
    label(title, if context.is_roomy() { 28.0 } else { 22.0 }, INK).centred().max_lines(2)
}

/// A panel with a back button and a title, over a body that scrolls if it must.
pub fn sheet(title: Text, body: Node, context: &Context) -> Node {
    wide_sheet(
        heading(title, context),
        body,
        if context.is_portrait() { 440.0 } else { 700.0 },
        context,
    )
}

/// As [`sheet`], with anything for a title, and as wide as `width` if the screen allows.
pub fn wide_sheet(title: Node, body: Node, width: f32, context: &Context) -> Node {
    // On a wide screen, a blank as wide as the button keeps the title in the middle.
    let balance = (!context.is_portrait()).then(|| spacer().width(TARGET).rigid());
    let balance = balance.map(|blank| column([blank]));
    let top = row([back_button(), title.fill()]).with(balance).align_centre().rigid();
    centred(column([top, scroll(body)]), width, context)
}

/// A panel with a title over a body of this `width`, and one button under it on any screen.
pub fn tall_dialog(title: Text, body: Node, button: Node, width: f32, context: &Context) -> Node {
    let content = column([heading(title, context), body, button]).gap(6.0);
    centred(column([scroll(content)]), width.max(340.0) + 2.0 * PADDING, context)
}

/// A panel with a title, a body and rows of buttons. On a low screen the buttons go beside the body.
pub fn dialog(title: Text, body: Node, buttons: Vec<Node>, context: &Context) -> Node {
    let (title, buttons) = (heading(title, context), column(buttons));
    match context.is_portrait() {
        true => centred(column([scroll(column([title, body, buttons]).gap(8.0))]), 400.0, context),
        false => {
            let words = column([title, body.grow()]).fill().min_width(0.0);
            let content = row([words, buttons.justify_end().width(190.0)]).gap(12.0);
            centred(column([scroll(content)]), 620.0, context)
        }
    }
}
