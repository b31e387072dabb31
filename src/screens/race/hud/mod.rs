//! What is shown over each person's view of a race. It is all in one flow of rows and columns, so
//! that nothing can cover anything else.

mod announcements;
mod event;
mod friends;
mod online;
mod page;
mod shared;
mod trial;

use super::Race;
use crate::context::Context;
use crate::controls::{Command, Controller, InputKind};
use crate::math::Vec2;
use crate::scene::{Pane, Scene, Stage};
use crate::screens::parts::{basket_panel, minimap, notice, running_order};
use crate::screens::rules::{self, Announcements};
use crate::screens::session::RaceAction;
use crate::screens::{Node, Picture};
use crate::ui::palette::{INK, ORANGE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, TARGET, is_portrait};
use crate::words::{Text, text};
pub use page::page;

const SLIDER_SIDE: f32 = 56.0;
const CORNER_WIDTH: f32 = 132.0;

struct Hud<'a> {
    race: &'a Race,
    context: &'a Context,
    pane: &'a Pane,
    /// The scene, following this pane's cart.
    scene: &'a Scene<'a>,
    /// The pane's size in its own units, and the factor by which those are shrunk.
    size: Vec2,
    zoom: f32,
    /// Whether this pane has the buttons that are for everyone.
    is_host: bool,
    has_notice: bool,
    /// Whether it is one of many small views.
    is_small: bool,
}

impl Hud<'_> {
    fn layout(&self) -> Node {
        match () {
            _ if self.race.flyover.is_some() => self.title(),
            _ if self.scene.is_unseen => self.handle_layout(),
            _ if self.is_small => self.small_layout(),
            _ if self.scene.is_for_everyone() => self.shared_layout(),
            _ => self.full_layout(),
        }
    }

    /// One person's view, with room for everything.
    fn full_layout(&self) -> Node {
        let Hud { race, context, scene, size, .. } = *self;
        let is_roomy = size.min_element() >= 480.0;
        let is_mirrored = self.is_mirrored();
        let laps_listed = if is_roomy { 3 } else { 0 };
        let standing = match race.as_trial() {
            Some(trial) => Some(trial::splits(scene, trial, laps_listed.max(1))),
            None => rules::of(scene.rules).standing(scene, laps_listed),
        };
        let standing = standing.map(|standing| dark_panel(standing).width(CORNER_WIDTH));
        let goal = event::goal(race, context).map(|goal| goal.width(CORNER_WIDTH));
        let rows = if is_roomy && self.pane.controller.is_none() { 8 } else { 3 };
        let order = running_order(scene, rows, 11.0);
        let order = order.map(|order| order.width(CORNER_WIDTH));
        let map = minimap(scene, is_roomy);
        let slider =
            picture(Picture::Slider { cart: scene.followed }).size(Vec2::splat(SLIDER_SIDE));

        let basket = basket_panel(scene, self.use_control()).map(|panel| panel.width(CORNER_WIDTH));
        let Announcements { banner, hints } = self.announcements();
        let notice = notice(context).filter(|_| self.has_notice);
        // A notice takes the banner's place when both would reach the cart.
        let banner = banner.filter(|_| notice.is_none() || is_roomy);
        // In a small pane it takes the place of the hints and the running order too.
        let is_cramped = notice.is_some() && self.zoom < 1.0;
        let (hints, order) = if is_cramped { (Vec::new(), None) } else { (hints, order) };
        let lesson =
            race.is_coached(context).then(|| race.coach.panel(scene.world, race.player, context));

        let hints = hints.into_iter().chain(self.absence(scene.followed).map(|it| (it, ORANGE)));
        let hints = hints.map(|(words, colour)| pill(words, 14.0, colour));
        let foot = column(hints)
            .with(lesson.flatten())
            .with(self.resume())
            .with(self.spectator_bar())
            .gap(4.0);
        let head = column(notice).with(banner);
        let [head, foot] =
            [head, foot].map(|part| row([part.align_centre().min_width(0.0)]).justify_centre());

        let page = if is_portrait(size) {
            let right = column(self.buttons(is_mirrored)).with(order);
            let right = if is_mirrored { right.align_start() } else { right.align_end() };
            let top = row([column(standing).with(basket).with(goal).gap(4.0), spacer(), right])
                .gap(0.0)
                .reversed_if(is_mirrored);
            // Half of a wide screen is too low to have hints over the map, and the grid clear of them.
            let (above, between) = match self.pane.controller {
                Some(_) => (None, foot.fill().min_width(0.0)),
                None => (Some(foot), spacer()),
            };
            let bottom = row([map, between, slider]).align_end().reversed_if(is_mirrored);
            column([top, head, spacer()]).with(above).with([bottom])
        } else {
            let left = column(standing).with(order).with([spacer(), map]).gap(4.0);
            let right =
                column(self.buttons(is_mirrored)).with(basket).with(goal).with([spacer(), slider]);
            let [left, right] = match is_mirrored {
                true => [left.align_end(), right.align_start()],
                false => [left.align_start(), right.align_end()],
            };
            let drop = if is_roomy && context.notice.is_none() { 0.1 * size.y } else { 0.0 };
            let middle = column([column([]).height(drop), head, spacer(), foot]).gap(0.0);
            row([
                left.width(CORNER_WIDTH),
                middle.fill().min_width(0.0),
                right.min_width(CORNER_WIDTH).rigid(),
            ])
            .reversed_if(is_mirrored)
        };
        page.padding(MARGIN, MARGIN)
    }

    fn is_mirrored(&self) -> bool {
        self.context.settings.left_handed && self.pane.controller.is_none()
    }

    /// What is shown in the fly-over.
    fn title(&self) -> Node {
        let size = (self.size.min_element() / 9.5).min(56.0);
        let name = label(Text::user(&self.scene.track.name), size, WHITE).centred().outlined();
        let skip = match self.context.controls.input_kind {
            InputKind::Touch => text!("hud-skip-by-tap"),
            _ => text!("hud-skip"),
        };
        let skip = row([pill(skip, 13.0, WHITE)]).justify_centre();
        let notice = row(notice(self.context).filter(|_| self.is_host)).justify_centre();
        let is_mirrored = self.is_mirrored();
        let buttons = row([spacer()]).with(self.buttons(is_mirrored)).reversed_if(is_mirrored);
        column([buttons, notice, spacer(), name.max_lines(2), skip]).padding(MARGIN, MARGIN)
    }

    /// What the player presses to use a good.
    fn use_control(&self) -> Option<Text> {
        let by_pointer = match self.context.controls.input_kind {
            InputKind::Touch => text!("use-by-tap"),
            _ => text!("use-by-click"),
        };
        let control =
            self.context.control_for(self.pane.controller, Command::Use).unwrap_or(by_pointer);
        let is_here = self.race.is_driven_here() && self.pane.controller != Some(Controller::Phone);
        (is_here && !self.context.launch.demo).then_some(control)
    }

    fn resume(&self) -> Option<Node> {
        let resume = button(RaceAction::Resume, text!("resume")).min_height(TARGET / self.zoom);
        (self.race.stage == Stage::Paused && self.is_host).then(|| resume.default_if(true))
    }

    /// It stays a finger wide, however small the pane.
    fn button(&self, action: RaceAction, name: Text, picture: Icon) -> Option<Node> {
        let button = icon_button(action, name, icon(picture, 25.0 / self.zoom, INK));
        self.has_buttons().then(|| button.size(Vec2::splat(TARGET / self.zoom)))
    }

    /// Online, whoever has finished may have a long wait for the others.
    fn has_buttons(&self) -> bool {
        self.race.is_under_way()
            || (self.race.online.is_some() && self.race.stage == Stage::Finished)
    }

    fn reset_button(&self) -> Option<Node> {
        self.button(RaceAction::Reset, text!("command-reset"), Icon::Reset)
            .filter(|_| self.race.is_under_way())
    }

    fn pause_button(&self) -> Option<Node> {
        match self.race.is_test_drive() {
            true => self.button(RaceAction::Leave, text!("front-editor"), Icon::Pencil),
            false if self.race.online.is_some() => {
                self.button(RaceAction::Pause, text!("match-menu"), Icon::Speech)
            }
            false => self.button(RaceAction::Pause, text!("command-pause"), Icon::Pause),
        }
    }

    fn buttons(&self, is_mirrored: bool) -> Option<Node> {
        let race = self.race;
        let retry = self.button(RaceAction::Restart, text!("command-restart"), Icon::Flag);
        let buttons = [
            retry.filter(|_| race.is_against_the_clock() || race.is_test_drive()),
            self.reset_button().filter(|_| race.has_slider()),
            self.pause_button(),
        ];
        let buttons = buttons.into_iter().flatten();
        let buttons = match is_portrait(self.size) && (self.zoom < 0.7 || self.is_small) {
            true => column(buttons.rev()).gap(4.0),
            false => row(buttons).gap(4.0).reversed_if(is_mirrored),
        };
        (self.is_host && self.has_buttons()).then_some(buttons)
    }
}
