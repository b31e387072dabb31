//! The choice between a Trolley Dash and a plain race, above a list of tracks or cups.

use crate::context::Context;
use crate::rules::RulesKind;
use crate::screens::Node;
use crate::ui::Icon;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::{button_of, column, even_row, icon, label, row};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
pub struct ChooseDash(pub bool);

pub fn dash_switch(context: &Context) -> Node {
    let side = |dash: bool, rules: RulesKind, picture: Icon| {
        let name = label(rules.into(), 14.0, INK).max_lines(2);
        let content = row([icon(picture, 22.0, INK), name]).align_centre().justify_centre();
        button_of(ChooseDash(dash), rules.into(), content).lit_if(context.settings.dash == dash)
    };
    let sides =
        [side(true, RulesKind::Dash, Icon::Basket), side(false, RulesKind::Race, Icon::Flag)];
    let about: Text = if context.settings.dash { text!("dash-about") } else { text!("race-about") };
    column([even_row(sides), label(about, 11.5, SLATE).centred()]).gap(4.0)
}
