//! What is shown over a replay.

use super::{Choice, SPEEDS, Viewer};
use crate::context::Context;
use crate::controls::InputKind;
use crate::replay::Verdict;
use crate::scene::Scene;
use crate::screens::parts::{basket_panel, minimap, notice, running_order};
use crate::screens::{Node, Screen, rules};
use crate::sim::{TICKS_PER_SECOND, seconds};
use crate::ui::palette::{GREEN, INK, ORANGE, RED, SLATE, STEEL, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN};
use crate::words::{Text, driver_name, fine_time, in_physics, is_you, text};

pub fn page(viewer: &Viewer, context: &Context) -> Node {
    let Some(scene) = viewer.scene(context) else { return spacer() };
    let is_roomy = context.is_roomy();
    let standing = rules::of(scene.rules).standing(&scene, if is_roomy { 3 } else { 0 });
    let order = running_order(&scene, if is_roomy { 8 } else { 3 }, 11.0);
    // A shopping list takes the running order's room on a small screen.
    let order = order.filter(|_| is_roomy || scene.track.file.list.is_none());
    let left = column(standing.map(dark_panel))
        .with(order)
        .with(basket_panel(&scene, None).filter(|_| is_roomy))
        .gap(4.0)
        .width(132.0);
    let trial_buttons = [
        tool(Choice::RaceIt, text!("viewer-race"), Icon::Ghost),
        tool(Choice::Share, text!("share"), Icon::Share),
    ];
    let buttons = trial_buttons.into_iter().filter(|_| viewer.is_trial());
    let buttons = buttons.chain([tool(Choice::Save, text!("save"), Icon::Download)]);
    let buttons = buttons.map(|button| button.when(!is_roomy, |button| button.width(48.0)));
    let hint = match context.controls.input_kind {
        _ if !is_roomy => None,
        InputKind::Keys => Some(text!("viewer-hint-keys")),
        InputKind::Pad => Some(text!("viewer-hint-pad")),
        InputKind::Mouse | InputKind::Touch => None,
    };
    let hint = row(hint.map(|hint| pill(hint, 11.0, WHITE))).justify_centre().fill().min_width(0.0);
    let foot = row([minimap(&scene, is_roomy), hint, credits(viewer, &scene)]).align_end();

    let page = if context.is_portrait() {
        let right = column([back_button()]).with(buttons).align_end().gap(4.0);
        let top = row([left, spacer(), right]).gap(0.0).align_start();
        let deck = [scrub_bar(viewer), row(keys(viewer).into_iter().map(Node::fill)).gap(4.0)];
        column([top]).with(notice(context)).with([stage(), foot]).with(deck)
    } else {
        let right = column([row(buttons).with([back_button()]).gap(4.0)]).align_end();
        let right = right.with(notice(context)).fill().min_width(0.0);
        let deck = row(keys(viewer)).with([scrub_bar(viewer).fill()]).gap(4.0);
        column([row([left, right]).align_start(), spacer(), foot, deck]).gap(4.0)
    };
    page.padding(MARGIN, MARGIN)
}

/// Who is driving, where, and whether the replay is verified.
fn credits(viewer: &Viewer, scene: &Scene) -> Node {
    let driver = match is_you(viewer.followed, scene.roster) {
        true if scene.roster[viewer.followed].is_person() => text!("viewer-player"),
        true => text!("viewer-bot"),
        false => driver_name(viewer.followed, scene.roster),
    };
    let (proof, colour) = match viewer.playback.verdict {
        Verdict::Verified => (text!("verified"), GREEN),
        _ => (text!("not-verified"), ORANGE),
    };
    let lines = [
        label(driver, 15.0, WHITE).one_line(),
        label(Text::user(&scene.track.name), 11.0, STEEL).one_line(),
        label(in_physics(proof, viewer.playback.replay.spec.physics), 12.0, colour).max_lines(2),
    ];
    dark_panel(column(lines.map(Node::centred)).gap(0.0)).width(156.0)
}

fn keys(viewer: &Viewer) -> Vec<Node> {
    let (name, picture) = match viewer.is_playing {
        true => (text!("command-pause"), Icon::Pause),
        false => (text!("viewer-play"), Icon::Play),
    };
    let speed = Text::Figure(format!("{}×", SPEEDS[viewer.speed]));
    let mut keys = vec![
        icon_button(
            Choice::Step(-1),
            text!("viewer-step-back"),
            flipped_icon(Icon::Step, 21.0, INK),
        ),
        icon_button(Choice::PlayOrPause, name, icon(picture, 25.0, INK)),
        icon_button(Choice::Step(1), text!("viewer-step"), icon(Icon::Step, 21.0, INK)),
        tool(Choice::NextSpeed, speed, Icon::Speed).width(48.0),
    ];
    let has_others = viewer.playback.replay.runs.len() > 1;
    keys.extend(has_others.then(|| tool(Choice::NextCart, text!("viewer-cart"), Icon::Cart)));
    keys
}

fn scrub_bar(Viewer { playback, followed, .. }: &Viewer) -> Node {
    let (world, ticks) = (&playback.game().world, playback.replay.ticks);
    let share = |tick: f32| tick / ticks.max(1) as f32;
    let laps = playback.replay.runs[*followed].splits().take(50);
    let laps =
        laps.map(|split| share(world.start_tick as f32 + split as f32 * TICKS_PER_SECOND as f32));
    let whole = fine_time(seconds(ticks.saturating_sub(world.start_tick)));
    let times = row([label(fine_time(world.time()), 12.0, INK).fill(), label(whole, 12.0, SLATE)]);
    let content = column([times, rail(share(playback.tick() as f32), RED, laps.collect())]);
    button_of(Choice::Scrub, text!("viewer-position"), content.gap(1.0).justify_centre())
        .padding(10.0, 4.0)
}
