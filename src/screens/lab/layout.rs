//! The Lab's controls, and what each setup teaches.

use super::{Choice, Lab, PLAYER, Tab};
use crate::context::Context;
use crate::controls::{Command, InputKind};
use crate::math::{Vec2, vec2};
use crate::screens::parts::{WHEEL_ARROWS, notice};
use crate::screens::question::Question;
use crate::screens::{Node, Picture};
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, SLATE, STEEL, WHITE, YELLOW};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, Surface};
use crate::words::{Text, clock_time, text};

pub fn page(lab: &Lab, context: &Context) -> Node {
    let is_mirrored = context.settings.left_handed;
    let top = row([back_button(), setups(lab, context).fill().min_width(0.0)]).rigid();
    let tab = |tab: Tab, name: Text, picture: Icon| {
        tool(Choice::Tab(tab), name, picture)
            .lit_if(lab.tab == Some(tab))
            .default_if(tab == Tab::Tuning)
    };
    let tools = [
        tab(Tab::Tuning, text!("lab-tuning"), Icon::Sliders),
        tab(Tab::Helpers, text!("lab-helpers"), Icon::Tick),
        tool(Choice::Stock, text!("lab-stock"), Icon::Undo),
        tool(Choice::Tidy, text!("lab-tidy"), Icon::Reset),
    ];
    let tools = row(tools.map(Node::fill)).gap(4.0).width((context.size().x - 80.0).min(270.0));
    let slider = picture(Picture::Slider { cart: PLAYER }).size(Vec2::splat(56.0));
    let bottom =
        row([tools, spacer(), slider]).gap(0.0).align_end().reversed_if(is_mirrored).rigid();

    let panel = lab.tab.map(|tab| {
        scroll(
            column(match tab {
                Tab::Tuning => Vec::from_iter((0..KNOBS.len()).map(|index| knob(lab, index))),
                Tab::Helpers => Helper::ALL.map(|helper| toggle(lab, helper)).into(),
            })
            .gap(4.0),
        )
    });
    // On a phone, an open panel needs the lesson's room.
    let is_brief = panel.is_some() && !context.is_roomy();
    let lesson = notice(context).unwrap_or_else(|| lesson(lab, is_brief, context)).rigid();
    let middle = if context.is_portrait() {
        let panel = panel.map(|panel| panel.max_height(0.36 * context.size().y));
        column([lesson, stage()]).with(panel)
    } else {
        let lesson = row([spacer(), column([lesson]).width((context.size().x - 292.0).min(380.0))]);
        let rest = column([
            lesson.gap(0.0).reversed_if(is_mirrored),
            stage().when(panel.is_none() && context.is_roomy(), |_| spacer()),
        ]);
        row(panel.map(|panel| panel.width(270.0))).with([rest.fill()]).reversed_if(is_mirrored)
    };
    let page = column([top, middle.fill().min_height(0.0), bottom]).padding(MARGIN, MARGIN);
    layers([picture(Picture::HeldSlider { cart: PLAYER }), page])
}

pub fn ask_to_leave() -> Question {
    Question::new(text!("lab-leave-title"), text!("lab-leave-body"), text!("lab-stay"))
        .or(Choice::Leave, text!("lab-leave"))
}

/// A button for each setup, or on a small screen one that steps through them.
fn setups(lab: &Lab, context: &Context) -> Node {
    let name = |handling: Handling| Text::named("setup", handling.name());
    if context.size().x >= 800.0 {
        return row(Handling::ALL.map(|handling| {
            let words = Text::joined("  ", [Text::figure(handling as usize + 1), name(handling)]);
            button(Choice::Setup(handling), words).lit_if(handling == lab.handling).fill()
        }));
    }
    let number =
        text!("lab-setup", number = lab.handling as usize + 1, count = Handling::ALL.len());
    let stepper = stepper(number, name(lab.handling), true, Choice::StepSetup);
    row([dark_panel(stepper).padding(0.0, 0.0).fill()])
        .when(!context.is_portrait(), |all| row([all.width(270.0)]))
}

fn lesson(lab: &Lab, is_brief: bool, context: &Context) -> Node {
    let teaches = label(Text::named("teaches", lab.handling.name()), 13.0, YELLOW);
    if is_brief {
        return dark_panel(column([teaches]));
    }
    let (record, colour) = match lab.live.runner.record_lap(PLAYER) {
        _ if !lab.game().spec.setup.is_stock() => (text!("lab-record-changed"), ORANGE),
        _ if context.settings.pace < 1.0 || context.settings.help.steering => {
            (text!("lab-record-slowed"), ORANGE)
        }
        Some(time) => (text!("lab-record", time = clock_time(time)), GREEN),
        None => (text!("lab-record-none"), STEEL),
    };
    let speed = Text::Figure(format!("{:.1} m/s", lab.game().world.carts[PLAYER].motion.speed()));
    let arrows = WHEEL_ARROWS.map(|(name, colour, tip)| {
        let words = Text::joined(" ", [Text::figure(tip), Text::named("arrow", name)]);
        label(words, 11.5, colour).one_line().grow()
    });
    dark_panel(column([
        teaches,
        label(hint(lab, context), 11.5, WHITE),
        row(arrows).gap(3.0),
        row([
            label(record, 11.5, colour).fill(),
            label(speed, 11.5, WHITE).right_aligned().width(54.0),
        ]),
    ]))
    .gap(3.0)
}

/// One line on how to work the Lab.
fn hint(lab: &Lab, context: &Context) -> Text {
    match (context.controls.input_kind, context.control_for(None, Command::Pause)) {
        (InputKind::Keys, _) if lab.keys_on_panel => text!("lab-hint-panel-keys"),
        (InputKind::Pad, _) if lab.keys_on_panel => text!("lab-hint-panel-pad"),
        (InputKind::Keys, _) if lab.tuning().two_handed => text!("lab-hint-two-hands"),
        (InputKind::Keys, _) => text!("lab-hint-driving", control = text!("key-tab")),
        (_, Some(control)) => text!("lab-hint-driving", control = control),
        (_, None) if lab.tuning().two_handed => text!("lesson-push-thumbs"),
        (_, None) => text!("lesson-push-touch"),
    }
}

fn toggle(lab: &Lab, helper: Helper) -> Node {
    let (is_on, name) = (lab.tuning().has(helper), Text::named("helper", helper.name()));
    let knob = column([]).size(Vec2::splat(12.0)).on(Surface::Plate(WHITE));
    let switch =
        row([knob]).when(is_on, Node::justify_end).padding(2.0, 2.0).size(vec2(28.0, 16.0));
    let words = column([
        label(name.clone(), 13.0, INK),
        label(Text::named("helps", helper.name()), 10.5, SLATE),
    ]);
    let content =
        row([switch.on(Surface::Plate(if is_on { INK } else { SLATE })), words.gap(0.0).fill()]);
    button_of(Choice::Toggle(helper), name, content.gap(8.0).align_centre()).lit_if(is_on)
}

fn knob(lab: &Lab, index: usize) -> Node {
    let (knob, tuning) = (&KNOBS[index], lab.tuning());
    let (name, value) =
        (Text::named("knob", knob.id), knob.value(tuning).filter(|_| knob.acts_in(tuning)));
    let reading = value.map_or(text!("lab-knob-unused"), |value| {
        let decimals = usize::from(value < 30.0) + usize::from(value < 1.0);
        Text::Figure(format!("{value:.decimals$} {}", knob.unit))
    });
    let words =
        row([label(name.clone(), 12.5, INK).grow(), label(reading, 11.5, SLATE).right_aligned()]);
    let rail =
        knob.share(tuning).filter(|_| value.is_some()).map(|share| rail(share, RED, Vec::new()));
    let content = column([words.align_centre()]).with(rail).gap(1.0).justify_centre();
    button_of(Choice::Knob(index), name, content).padding(10.0, 4.0).enabled_if(value.is_some())
}
