//! The choices above a list of tracks or cups: the rules, the class and the mirror.

use crate::context::Context;
use crate::rules::RulesKind;
use crate::screens::Node;
use crate::sim::Class;
use crate::ui::palette::{INK, SLATE};
use crate::ui::widgets::{button_of, column, grid, icon, label, row};
use crate::ui::{Action, Icon};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug)]
pub enum Switch {
    Dash(bool),
    Express,
    Mirror,
}

impl Switch {
    /// Throws the switch, if that is what `action` is.
    pub fn throw(action: &Action, Context { settings, launch, .. }: &mut Context) {
        match action.get() {
            Some(Switch::Dash(dash)) => (settings.dash, launch.race.rules) = (dash, None),
            Some(Switch::Express) if settings.class.is_standard() => {
                settings.class = Class::Express
            }
            Some(Switch::Express) => settings.class = Class::Standard,
            Some(Switch::Mirror) => settings.mirror ^= true,
            None => {}
        }
    }
}

/// A time trial is always a plain race, so it has no choice of rules.
pub fn switches(offers_rules: bool, context: &Context) -> Node {
    let (settings, is_unusual) = (&context.settings, context.unusual_rules().is_some());
    let side = |switch: Switch, name: Text, picture: Icon, is_on: bool| {
        let words = label(name.clone(), 14.0, INK).max_lines(2);
        let content = row([icon(picture, 22.0, INK), words]).align_centre().justify_centre();
        button_of(switch, name, content).lit_if(is_on)
    };
    let is_express = !settings.class.is_standard();
    let sides = [
        side(
            Switch::Dash(true),
            RulesKind::Dash.into(),
            Icon::Basket,
            settings.dash && !is_unusual,
        ),
        side(
            Switch::Dash(false),
            RulesKind::Race.into(),
            Icon::Flag,
            !settings.dash && !is_unusual,
        ),
        side(Switch::Express, text!("express"), Icon::Bolt, is_express),
        side(Switch::Mirror, text!("mirror"), Icon::Mirror, settings.mirror),
    ];
    let about = [
        offers_rules.then(|| match context.unusual_rules() {
            Some(rules) => rules.into(),
            None if settings.dash => text!("dash-about"),
            None => text!("race-about"),
        }),
        is_express.then(|| text!("express-about")),
        settings.mirror.then(|| text!("mirror-about")),
    ];
    let about = Text::joined(" ", about.into_iter().flatten());
    let columns = if offers_rules && !context.is_portrait() { 4 } else { 2 };
    let sides = sides.into_iter().skip(if offers_rules { 0 } else { 2 });
    column([grid(columns, 6.0, sides), label(about, 11.5, SLATE).centred()]).gap(4.0)
}
