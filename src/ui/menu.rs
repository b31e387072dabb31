//! Working a page by keys, a gamepad, the mouse or a finger: the focus, presses and scrolling.

use super::nav::neighbour;
use super::{Action, Back, Button, Nav, Page, TARGET};
use crate::controls::{Phase, Pointer, PointerId};
use crate::math::{Vec2, ease, ramp};

/// How far a press moves before it is a drag, in layout units.
const SLOP: f32 = 10.0;
/// How far a notch of the wheel or a key press scrolls.
const SCROLL_STEP: f32 = 1.5 * TARGET;
/// The time constants of a finger's measured speed, and of the glide once it lifts, in seconds.
const SPEED_LAG: f32 = 0.05;
const GLIDE_LAG: f32 = 0.3;

#[derive(Debug, PartialEq)]
pub enum MenuEvent {
    Chosen(Action),
    /// A slider has been dragged to this share of its length.
    Slid(Action, f32),
    /// A slider has been pressed down (-1) or up (1) by a key.
    Nudged(Action, f32),
    /// The menu took the input, though nothing was chosen.
    Used,
    Ignored,
}

/// A screen is laid out afresh for each frame, so this is all the state that its menu has.
#[derive(Clone, Default)]
pub struct Menu {
    focus: Option<Action>,
    presses: Vec<Press>,
    offset: f32,
    /// In layout units a second, and the offset at the last frame, from which that is measured.
    speed: f32,
    last_offset: f32,
    /// Whether the focus has been scrolled into view since keys last moved it.
    is_focus_revealed: bool,
}

#[derive(Clone)]
struct Press {
    by: PointerId,
    /// A button acts on release, so sliding off it cancels.
    action: Option<Action>,
    start: Vec2,
    last: Vec2,
    seconds: f32,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Scroll,
    Slide,
}

impl Menu {
    /// The button that Enter would choose: the one last moved to, or else the page's default, or else
    /// its first but for Back.
    pub fn focused<'a, P>(&self, page: &'a Page<P>) -> Option<&'a Button> {
        let usable = || page.buttons.iter().filter(|button| button.is_enabled);
        let moved_to = usable().find(|button| Some(&button.action) == self.focus.as_ref());
        let first = || usable().min_by_key(|button| button.action.get::<Back>().is_some());
        moved_to.or_else(|| usable().find(|button| button.is_default)).or_else(first)
    }

    /// The seconds for which a pointer has held this button down, if one has.
    pub fn held_for(&self, action: &Action) -> Option<f32> {
        let press = self.presses.iter().find(|press| press.action.as_ref() == Some(action));
        press.map(|press| press.seconds)
    }

    /// The button is also scrolled into view.
    pub fn move_focus(&mut self, action: Action) {
        (self.focus, self.is_focus_revealed) = (Some(action), false);
    }

    pub fn release_all(&mut self) {
        self.presses.clear();
    }

    pub fn navigate<P>(&mut self, nav: Nav, page: &Page<P>) -> MenuEvent {
        let Some(focused) = self.focused(page) else { return MenuEvent::Ignored };
        let (action, is_slider) = (focused.action.clone(), focused.rail.is_some());
        let toward = match nav {
            Nav::Choose => return MenuEvent::Chosen(self.focus.insert(action).clone()),
            Nav::Nudge(way) if is_slider => return MenuEvent::Nudged(action, way),
            Nav::Toward(way) if is_slider && way.y == 0.0 => {
                return MenuEvent::Nudged(action, way.x);
            }
            Nav::Toward(toward) => toward,
            Nav::Back | Nav::Nudge(_) => return MenuEvent::Ignored,
        };
        let usable = || page.buttons.iter().filter(|button| button.is_enabled);
        // A list is walked to its end before the focus leaves it, though most of it may be hidden.
        let in_list = usable().filter(|button| button.scrolls && focused.scrolls);
        let in_view = usable().filter(|button| page.visible(button.area, button.scrolls).is_some());
        let next = neighbour(focused.area, toward, in_list);
        let can_scroll = page.scroll.is_some_and(|scroll| {
            (scroll.offset + toward.y).clamp(0.0, scroll.range) != scroll.offset
        });
        match (next, neighbour(focused.area, toward, in_view)) {
            // Past the last button there may still be text to read.
            (None, other) if can_scroll && (focused.scrolls || other.is_none()) => {
                self.offset += toward.y * SCROLL_STEP
            }
            (Some(next), _) | (None, Some(next)) => self.move_focus(next.action.clone()),
            (None, None) => return MenuEvent::Ignored,
        }
        MenuEvent::Used
    }

    pub fn wheel(&mut self, notches: f32) {
        (self.offset, self.speed) = (self.offset - notches * SCROLL_STEP, 0.0);
    }

    /// With `moves_focus`, the focus follows the pointer.
    pub fn point<P>(&mut self, pointer: Pointer, page: &Page<P>, moves_focus: bool) -> MenuEvent {
        let Pointer { id, phase, position } = pointer;
        let hit = page.button_at(position);
        let under = hit.filter(|button| button.is_enabled).map(|button| button.action.clone());
        let can_scroll = |from: Vec2| {
            page.scroll.is_some_and(|scroll| scroll.range > 0.0 && scroll.viewport.contains(from))
        };
        if moves_focus && under.is_some() && (self.presses.is_empty() || phase == Phase::Down) {
            (self.focus, self.is_focus_revealed) = (under.clone(), true);
        }
        if phase == Phase::Down {
            self.presses.retain(|press| press.by != id);
            // A finger that stops a gliding list presses nothing.
            let action = under.clone().filter(|_| std::mem::take(&mut self.speed).abs() < 60.0);
            if hit.is_some() || can_scroll(position) {
                let (start, last) = (position, position);
                self.presses.push(Press { by: id, action, start, last, seconds: 0.0, drag: None });
            }
        }
        let Some(index) = self.presses.iter().position(|press| press.by == id) else {
            return MenuEvent::Ignored;
        };

        let press = &mut self.presses[index];
        let held = page.buttons.iter().find(|button| Some(&button.action) == press.action.as_ref());
        let (rail, moved) = (held.and_then(|button| button.rail), (position - press.start).abs());
        if press.drag.is_none() && can_scroll(press.start) && moved.y > SLOP.max(moved.x) {
            (press.drag, press.action) = (Some(Drag::Scroll), None);
        } else if press.drag.is_none() && rail.is_some() {
            let is_meant = !can_scroll(press.start) || moved.x > SLOP || phase == Phase::Up;
            press.drag = is_meant.then_some(Drag::Slide);
        }
        let rise = std::mem::replace(&mut press.last, position).y - position.y;
        let event = match (press.drag, press.action.clone(), rail) {
            _ if phase == Phase::Cancelled => MenuEvent::Used,
            (Some(Drag::Scroll), ..) => {
                self.offset += rise;
                MenuEvent::Used
            }
            (Some(Drag::Slide), Some(action), Some(rail)) => {
                MenuEvent::Slid(action, ramp(position.x, rail.min.x, rail.max.x))
            }
            (_, Some(action), _) if phase == Phase::Up && under.as_ref() == Some(&action) => {
                MenuEvent::Chosen(action)
            }
            _ => MenuEvent::Used,
        };
        if matches!(phase, Phase::Up | Phase::Cancelled) {
            self.presses.remove(index);
        }
        event
    }

    pub fn advance(&mut self, seconds: f32) {
        self.presses.iter_mut().for_each(|press| press.seconds += seconds);
        if self.presses.iter().any(|press| press.drag == Some(Drag::Scroll)) {
            let speed = (self.offset - self.last_offset) / seconds.max(0.001);
            self.speed += (speed - self.speed) * ease(seconds, SPEED_LAG);
        } else {
            self.offset += self.speed * seconds;
            self.speed *= 1.0 - ease(seconds, GLIDE_LAG);
        }
        self.last_offset = self.offset;
    }

    /// Scrolls a page that has just been laid out to where the player left it.
    pub fn scroll<P>(&mut self, page: &mut Page<P>) {
        let is_due = !std::mem::replace(&mut self.is_focus_revealed, true);
        let focused = self.focused(page).filter(|button| is_due && button.scrolls);
        if let Some((button, scroll)) = focused.zip(page.scroll) {
            // Some of the next row shows too, so that the player can see that there is one.
            let spare = (scroll.viewport.size().y - button.area.size().y) / 2.0;
            let room = scroll.viewport.grown(-spare.clamp(0.0, 30.0));
            self.offset = self.offset.max(button.area.max.y - room.max.y);
            self.offset = self.offset.min(button.area.min.y - room.min.y);
        }
        let reached = page.scroll_to(self.offset);
        if std::mem::replace(&mut self.offset, reached) != reached {
            self.speed = 0.0;
        }
    }
}
