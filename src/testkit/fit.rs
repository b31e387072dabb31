//! Whether a screen fits: at every size, in English, in a language that is 40% longer, and in the
//! largest text.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::app::Player;
use crate::context::Notice;
use crate::math::{Rect, Vec2, vec2};
use crate::screens::{InputMode, Page};
use crate::ui::{Content, Nav, TARGET, TextSize, Window};
use crate::words::{Language, Text, text};

fn windows() -> Vec<Window> {
    let sizes =
        [(320, 568), (568, 320), (390, 844), (800, 480), (600, 600), (1366, 625), (3840, 2160)];
    let mut windows = sizes.map(|(x, y)| Window::plain(vec2(x as f32, y as f32))).to_vec();
    let notched = Rect { min: vec2(44.0, 0.0), max: vec2(736.0, 340.0) };
    windows.push(Window {
        safe: notched,
        fullscreen: Some(false),
        ..Window::plain(vec2(780.0, 360.0))
    });
    windows
}

/// `FIT_LANGUAGES` adds tags, with spaces between. How some fit depends on the machine's fonts.
fn languages() -> Vec<Language> {
    let asked = std::env::var("FIT_LANGUAGES").unwrap_or_default();
    let asked = asked.split_whitespace().map(|tag| tag.parse().unwrap());
    asked.chain([Language::Pseudo, Language::English]).collect()
}

/// What is wrong with the top screen, with and without a notice. No time passes.
pub fn misfits(player: &mut Player) -> BTreeSet<String> {
    let (own_window, own_notice) = (player.window, player.app.context.notice.clone());
    let path = Text::user("/home/someone/.local/share/wonky-wheel/progress.json cannot be written");
    let long =
        Notice::bad(text!("notice-not-saving")).saying(text!("notice-not-saving-why", why = path));
    let mut found = BTreeSet::new();
    let usual = languages().into_iter().map(|language| (language, TextSize::Normal));
    for (language, text_size) in [(Language::English, TextSize::Largest)].into_iter().chain(usual) {
        player.set_language(language);
        player.app.context.settings.text_size = text_size;
        for (window, notice) in windows()
            .into_iter()
            // Large text changes most on a phone, and on a monitor.
            .filter(|window| {
                text_size == TextSize::Normal || [390.0, 1366.0].contains(&window.size.x)
            })
            .flat_map(|window| [(window, own_notice.clone()), (window, Some(long.clone()))])
        {
            let with = if notice.is_some() { " with a notice" } else { "" };
            (player.window, player.app.context.notice) = (window, notice);
            player.send(&[]);
            let faults = faults(&player.app.page, player.app.context.size()).into_iter();
            let is_plain =
                (language, text_size) == (Language::English, TextSize::Normal) && with.is_empty();
            let faults = faults.chain(is_plain.then(|| out_of_reach(player)).into_iter().flatten());
            found.extend(faults.map(|fault| {
                format!(
                    "{} in {text_size:?} {} at {}{with}: {fault}",
                    player.screen(),
                    language.name(),
                    window.size
                )
            }));
        }
    }
    (player.window, player.app.context.notice) = (own_window, own_notice);
    player.send(&[]);
    found
}

/// For each button that the keys can reach, the presses that lead to it from the focus: up, down,
/// left and right as 0 to 3.
pub fn routes(player: &Player) -> BTreeMap<String, Vec<usize>> {
    let (context, words) = (&player.app.context, &player.app.words);
    let mut page =
        Page::lay_out(|| player.app.screen().layout(context), context.size(), 0.0, words);
    let (mut found, mut seen) = (BTreeMap::new(), BTreeSet::new());
    let mut open = VecDeque::from([(player.app.presentation().menu.clone(), Vec::new())]);
    let usable = page.buttons.iter().filter(|button| button.is_enabled);
    let labels = BTreeSet::from_iter(usable.map(|button| &button.label)).len();
    while let Some((mut menu, route)) = open.pop_front().filter(|_| found.len() < labels) {
        menu.scroll(&mut page);
        let Some(focused) = menu.focused(&page) else { continue };
        let index = page.buttons.iter().position(|button| std::ptr::eq(button, focused));
        if !seen.insert((index, page.scroll.map(|scroll| scroll.offset.round() as i32))) {
            continue;
        }
        found.entry(focused.label.clone()).or_insert(route.clone());
        for (step, way) in [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].into_iter().enumerate() {
            let mut next = menu.clone();
            next.navigate(Nav::Toward(way), &page);
            open.push_back((next, [&route[..], &[step]].concat()));
        }
    }
    found
}

fn out_of_reach(player: &Player) -> Vec<String> {
    if player.app.screen().input_mode() != InputMode::Menu {
        return Vec::new();
    }
    let (routes, buttons) = (routes(player), player.app.page.buttons.iter());
    let missed = buttons.filter(|button| button.is_enabled && !routes.contains_key(&button.label));
    missed.map(|button| format!("keys cannot reach [{}]", button.label)).collect()
}

fn faults(page: &Page, screen: Vec2) -> Vec<String> {
    let mut faults = Vec::new();
    // Each thing that must be seen whole: its name, its area, and the button that it is part of.
    let mut things = Vec::new();
    for item in &page.items {
        let name = match &item.content {
            Content::Text(label, lines) if !lines.lines.is_empty() => {
                let name = format!("{:?}", lines.lines.join("/"));
                faults.extend(
                    (lines.is_cut && !label.text.has_user_text()).then(|| format!("{name} is cut")),
                );
                name
            }
            Content::Face => {
                let name = format!("[{}]", page.buttons[item.button.unwrap()].label);
                let is_small = item.area.size().min_element() < TARGET - 0.1;
                faults.extend(is_small.then(|| format!("{name} is only {}", item.area.size())));
                name
            }
            _ => continue,
        };
        let part_of = item.button.filter(|_| !matches!(item.content, Content::Face));
        things.extend(
            page.visible(item.area, item.scrolls).map(|area| (name, area, item.button, part_of)),
        );
    }
    for (index, (name, area, _, part_of)) in things.iter().enumerate() {
        if !Rect::new(Vec2::ZERO, screen).grown(0.5).encloses(*area) {
            faults.push(format!("{name} is off the screen"));
        }
        for (other, other_area, button, other_part_of) in &things[..index] {
            let is_own_face = part_of.is_some() && part_of == button && other_part_of.is_none();
            if !is_own_face && area.grown(-0.5).overlaps(other_area.grown(-0.5)) {
                faults.push(format!("{name} overlaps {other}"));
            }
        }
    }
    faults.extend(page.overflows.iter().map(|area| {
        let inside = things.iter().find(|thing| area.grown(0.5).encloses(thing.1));
        format!("{} overflows", inside.map_or("something", |thing| &thing.0))
    }));
    let cramped = page.scroll.filter(|scroll| scroll.is_cramped());
    faults.extend(
        cramped.map(|scroll| format!("the list is only {} high", scroll.viewport.size().y)),
    );
    faults
}
