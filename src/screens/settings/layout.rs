//! The settings' tabs and rows.

use super::{Choice, SettingsScreen, Tab};
use crate::context::Context;
use crate::controls::{Command, InputDevice, Slot};
use crate::screens::Node;
use crate::screens::parts::wide_sheet;
use crate::ui::Icon;
use crate::ui::palette::{INK, RED, SLATE};
use crate::ui::widgets::*;
use crate::words::{Text, text};

const MOST_ROWS: usize = 12;

pub fn page(screen: &SettingsScreen, context: &Context) -> Node {
    let tabs = [
        (Tab::Game, text!("settings-game"), Icon::Sliders),
        (Tab::Access, text!("settings-access"), Icon::Access),
        (Tab::Touch, text!("settings-touch"), Icon::Point),
        (Tab::Bindings(InputDevice::Keys), text!("settings-keys"), Icon::Keyboard),
        (Tab::Bindings(InputDevice::Pad), text!("settings-pad"), Icon::Gamepad),
        (Tab::Progress, text!("settings-save"), Icon::Save),
    ];
    let tabs = tabs.map(|(tab, name, picture)| {
        let is_open = tab == screen.tab;
        tool(Choice::Tab(tab), name, picture).lit_if(is_open).default_if(is_open)
    });
    let tabs = grid(if context.is_portrait() { tabs.len() / 2 } else { tabs.len() }, 3.0, tabs);
    let mut rows: Vec<Node> = match screen.tab {
        Tab::Bindings(device) => {
            Command::ALL.map(|command| binding(screen, device, command, context)).into()
        }
        Tab::Progress => transfers(context),
        Tab::Game | Tab::Access | Tab::Touch => {
            Vec::from_iter(screen.settings(context).into_iter().map(|setting| {
                let reading = context.settings.reading(setting);
                stepper(setting.name(), reading, false, |by| Choice::Step(setting, by))
            }))
        }
    };
    if screen.tab == Tab::Game {
        let name = Text::figure(context.language().own_name());
        rows.insert(0, card(Choice::Language, Icon::Globe, text!("language"), name));
    }
    if screen.tab != Tab::Progress {
        rows.push(button(Choice::Defaults, text!("settings-defaults")));
    }
    let columns = if context.is_portrait() { 1 } else { 2 };
    // Every tab is as tall as the tallest, so that the tabs stay where they are.
    let height = MOST_ROWS.div_ceil(columns) as f32 * 54.0;
    // Side by side, each row needs space that sets it apart from its neighbour.
    let side = if columns > 1 { 7.0 } else { 0.0 };
    let rows = rows.into_iter().map(|cell| column([cell.grow()]).padding(side, 0.0));
    let rows = grid(columns, 6.0, rows).min_height(height).rigid();
    match context.is_portrait() {
        true => {
            let title = label(text!("settings"), 22.0, INK).centred().one_line();
            wide_sheet(title, column([tabs, rows]).gap(10.0), 440.0, context)
        }
        false => wide_sheet(tabs, rows, 700.0, context),
    }
}

fn binding(
    screen: &SettingsScreen,
    device: InputDevice,
    command: Command,
    context: &Context,
) -> Node {
    let slots = [false, true].map(|is_second| {
        let slot = Slot { device, command, is_second };
        let (words, colour) =
            match (screen.listening, context.settings.controls.bindings.in_slot(slot)) {
                (Some((open, left)), _) if open == slot => {
                    (text!("rebind-press", seconds = left.ceil() as u32), RED)
                }
                (_, Some(control)) => (context.control_name(control), INK),
                (_, None) => (text!("rebind-add"), SLATE),
            };
        let name =
            text!("rebind-slot", command = Text::from(command), number = 1 + u8::from(is_second));
        let face = column([label(words, 15.0, colour).centred().max_lines(2)]).justify_centre();
        button_of(Choice::Rebind(slot), name, face).padding(4.0, 3.0).width(94.0)
    });
    row([label(command.into(), 14.0, INK).max_lines(3).fill()]).with(slots).gap(3.0).align_centre()
}

fn transfers(context: &Context) -> Vec<Node> {
    let about = match context.is_saving() {
        true if context.may_be_erased => text!("settings-export-line-may-be-erased"),
        true => text!("settings-export-line"),
        false => text!("settings-export-line-not-saving"),
    };
    vec![
        card(Choice::Export, Icon::Download, text!("settings-export"), about),
        card(Choice::Import, Icon::Folder, text!("settings-import"), text!("settings-import-line")),
    ]
}
