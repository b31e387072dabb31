//! The front page's layout. Its modes are a list that scrolls, so there is room for more.

use super::Choice;
use crate::context::Context;
use crate::controls::InputKind;
use crate::rules::RulesKind;
use crate::screens::parts::{need_line, notice};
use crate::screens::track_list::Purpose;
use crate::screens::{Node, Picture};
use crate::ui::palette::INK;
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, Surface};
use crate::words::{Text, dotted, edition_names, fine_time, text};

pub fn page(context: &Context) -> Node {
    let size = context.size();
    let backing = |content: Node| content.padding(7.0, 6.0).on(Surface::Plate(INK.with_alpha(0.8)));
    let modes = scroll(column(export_offer(context)).with(modes(context)));
    // The logo gives way to a notice, since a small screen has no room for both.
    let logo = |height: f32| picture(Picture::Logo).fill().max_height(height);
    let banner = |height: f32| notice(context).unwrap_or_else(|| logo(height));
    let page = if context.is_portrait() {
        let menu = backing(column([play(context), modes, tools(context)])).min_height(0.0);
        let top = column([banner(150.0), stage().max_height(size.y - 640.0)]).justify_centre();
        column([
            top.gap(0.0).fill().when(context.notice.is_none(), |top| top.min_height(70.0)),
            menu,
        ])
    } else {
        let foot = backing(column([play(context), tools(context)])).rigid();
        let scenery = stage().when(!context.is_roomy(), |stage| stage.max_height(0.0));
        let left = column([column([banner(190.0), scenery]).gap(0.0).fill(), foot]);
        let right = column([backing(column([modes])).min_height(0.0)]).justify_end();
        let width = (0.46 * size.x).min(350.0);
        let left = left.width((size.x - width - 3.0 * MARGIN).min(430.0));
        row([left, spacer(), right.width(width)]).gap(0.0)
    };
    let margin = if context.is_roomy() { 2.0 * MARGIN } else { MARGIN };
    page.padding(margin.min((size.x - 568.0).max(MARGIN)), margin).mirrorable()
}

fn play(context: &Context) -> Node {
    let how = match (context.party.playing().len(), context.controls.input_kind) {
        (0, InputKind::Keys) => Some(text!("front-press-enter")),
        (0, InputKind::Pad) => Some(text!("front-press-a")),
        (0, _) => None,
        (people, _) => Some(text!("players", count = people)),
    };
    let size = if context.is_roomy() { 40.0 } else { 30.0 };
    let name = row([icon(Icon::Play, size, INK), label(text!("front-play"), size, INK).one_line()]);
    let favourite = &context.library.favourite;
    let rules = context.unusual_rules().or(context.settings.dash.then_some(RulesKind::Dash));
    let rules = rules.filter(|_| favourite.trial_laps().is_some()).map(Text::from);
    let edition = edition_names(context.edition()).filter(|_| favourite.trial_laps().is_some());
    let line = dotted(rules.into_iter().chain(edition).chain([favourite.name()]).chain(how));
    let content = column([
        name.align_centre().justify_centre().unmirrored(),
        label(line, 12.5, INK).centred().one_line(),
    ]);
    button_of(Choice::Play, text!("front-play"), content.gap(0.0))
        .lit_if(true)
        .default_if(true)
        .rigid()
}

fn export_offer(context: &Context) -> Option<Node> {
    (context.may_be_erased && !context.has_asked_to_export).then(|| {
        card(Choice::Export, Icon::Download, text!("front-export"), text!("front-export-line"))
    })
}

/// The overall figure and the next goal.
fn career(context: &Context) -> Node {
    let progress = context.progress();
    let goal = progress.next_goal().map_or(text!("career-all-won"), |(reward, need)| {
        text!("career-next", reward = Text::from(reward), need = need_line(need, &progress))
    });
    let title = dotted([text!("career"), text!("career-percent", percent = progress.percent())]);
    card(Choice::Career, Icon::Map, title, goal).pressable(Choice::Career, text!("career"))
}

fn daily(context: &Context) -> Text {
    let (career, today) = (&context.career, context.today());
    let best =
        career.dailies.get(&today).map(|it| text!("daily-best", time = fine_time(it.best.seconds)));
    let streak = Some(career.streak(today)).filter(|&days| days > 0);
    let streak = streak.map(|days| text!("daily-streak", count = days));
    dotted([best.unwrap_or(text!("front-daily-line"))].into_iter().chain(streak))
}

fn modes(context: &Context) -> Vec<Node> {
    let friends = match context.party.playing().len() {
        _ if let Some(evening) = context.settings.party.unfinished_evening() => {
            text!(
                "front-friends-evening",
                round = evening.played + 1,
                rounds = evening.playlist.len()
            )
        }
        0 => text!("front-friends-line"),
        people => text!("front-friends-seated", count = people),
    };
    let trial = match context.party.playing().is_empty() {
        true => text!("front-trial-line"),
        false => text!("front-trial-alone"),
    };
    let tracks = Choice::Tracks;
    vec![
        career(context),
        card(tracks(Purpose::Race), Icon::Flag, text!("front-race"), text!("front-race-line")),
        card(Choice::Daily, Icon::Calendar, text!("daily"), daily(context)),
        card(tracks(Purpose::Shop), Icon::List, RulesKind::List.into(), text!("front-shop-line")),
        card(Choice::Cups, Icon::Trophy, text!("front-cups"), text!("front-cups-line")),
        card(tracks(Purpose::Trial), Icon::Stopwatch, text!("time-trial"), trial),
        card(tracks(Purpose::Arena), Icon::Basket, text!("front-arena"), text!("front-arena-line")),
        card(Choice::Friends, Icon::Friends, text!("front-friends"), friends),
        card(Choice::Online, Icon::Globe, text!("online"), text!("front-online-line")),
        card(
            tracks(Purpose::Knockout),
            Icon::Duel,
            RulesKind::Knockout.into(),
            text!("front-knockout-line"),
        ),
        card(
            tracks(Purpose::Edit),
            Icon::Pencil,
            text!("front-editor"),
            text!("front-editor-line"),
        ),
    ]
}

fn tools(context: &Context) -> Node {
    let options = context.options();
    // A phone needs the room most, so there fullscreen has a button as well as a setting.
    let offers_fullscreen = context.controls.input_kind == InputKind::Touch
        && context.sensor().is_none()
        && context.window.fullscreen == Some(false);
    let fullscreen = text!("setting-fullscreen");
    let (cart, level) = (Text::from(options.cart), Text::from(options.difficulty));
    // Where there is room, each choice also says what it is a choice of.
    let choice = |action: Choice, name: &Text, in_full: Text, picture: Icon| {
        let caption = if context.size().x >= 800.0 { in_full } else { name.clone() };
        tool(action, caption, picture).pressable(action, name.clone())
    };
    let choices = [
        match context.party.playing().is_empty() {
            true => {
                choice(Choice::Garage, &cart, text!("front-cart", name = cart.clone()), Icon::Cart)
            }
            false => tool(Choice::Garage, text!("front-friends-carts"), Icon::Cart),
        },
        choice(
            Choice::NextDifficulty,
            &level,
            text!("front-rivals", level = level.clone()),
            Icon::Bot,
        ),
    ];
    let tools = [
        tool(Choice::Extras, text!("extras"), Icon::Flask),
        tool(Choice::Settings, text!("settings"), Icon::Gear),
    ];
    row(choices.map(Node::fill))
        .with(tools.map(Node::fill))
        .with(offers_fullscreen.then(|| {
            icon_button(Choice::Fullscreen, fullscreen, icon(Icon::Fullscreen, 24.0, INK))
        }))
        .gap(4.0)
        .rigid()
}
