//! What is shown over each person's view of a race. It is all in one flow of rows and columns, so
//! that nothing can cover anything else.

mod announcements;
mod event;
mod friends;
mod online;
mod trial;

use super::Race;
use crate::context::Context;
use crate::controls::{Command, Controller, Corner, InputKind};
use crate::math::{Rect, Vec2, vec2};
use crate::scene::{Pane, Scene, Stage, cart_colour};
use crate::screens::parts::{basket_panel, confetti, minimap, notice, running_order};
use crate::screens::rules::{self, Announcements};
use crate::screens::session::RaceAction;
use crate::screens::{Node, Picture, Screen};
use crate::ui::palette::{INK, ORANGE, WHITE};
use crate::ui::widgets::*;
use crate::ui::{Icon, MARGIN, Surface, TARGET, is_portrait, scale_to_fit};
use crate::words::{Text, text};

const SLIDER_SIDE: f32 = 56.0;
const CORNER_WIDTH: f32 = 132.0;
/// Where the shorter side is less than these, the layout is shrunk to suit.
const SMALL_VIEW: f32 = 250.0;
const SHARED_VIEW: f32 = 500.0;
const SPARE_CELL: f32 = 320.0;
const MIDDLE_MAP: Vec2 = vec2(104.0, 76.0);

pub fn page(race: &Race, context: &Context) -> Node {
    let Some(scene) = race.scene(context).map(Scene::for_announcing) else { return spacer() };
    let (panes, display) = (Pane::all(&scene, context.display()), context.display());
    let has_corners = scene.controllers.iter().any(|it| matches!(it, Controller::Corner(_)));
    let is_small = scene.is_split() && (panes.len() > 2 || has_corners);
    let slider_seat = scene.controllers.iter().position(|&it| it == Controller::Slider);
    let slider_cart = slider_seat.map(|seat| scene.roster.players()[seat]);
    let slider_cart =
        slider_cart.or((race.is_alone() && race.is_driven_here()).then_some(scene.followed));
    // The buttons and the notice are for everyone, so only one pane has each.
    let top_right = panes.iter().find(|pane| pane.area.contains(display.size() * vec2(0.99, 0.01)));
    let top_right = top_right.filter(|pane| pane.controller != Some(Controller::Phone));
    let host =
        panes.iter().find(|pane| Some(pane.cart) == slider_cart).or(top_right).unwrap_or(&panes[0]);
    let is_away = |pane: &&Pane| {
        let seat = pane.controller.and_then(|it| context.party.seat_of(it));
        seat.is_some_and(|seat| context.party.is_away(&context.party.seats[seat]))
    };
    let with_notice = panes.iter().find(is_away).unwrap_or(host);
    let huds = panes.iter().map(|pane| {
        let zoom = match () {
            _ if is_small => (pane.safe.size().min_element() / SMALL_VIEW).min(1.0),
            _ if scene.is_for_everyone() => (pane.safe.size().min_element() / SHARED_VIEW).min(1.0),
            _ => scale_to_fit(pane.safe.size()).min(1.0),
        };
        let (scene, size) = (&Scene { followed: pane.cart, ..scene }, pane.safe.size() / zoom);
        let (is_host, has_notice) = (pane.cart == host.cart, pane.cart == with_notice.cart);
        let hud = Hud { race, context, pane, scene, size, zoom, is_host, has_notice, is_small };
        let layout = match () {
            _ if race.flyover.is_some() => hud.title(),
            _ if scene.is_unseen => hud.handle_layout(),
            _ if is_small => hud.small_layout(),
            _ if scene.is_for_everyone() => hud.shared_layout(),
            _ => hud.layout(),
        };
        inset(pane.safe, zoom, layout)
    });
    // Four views or eight meet in the middle, where a map hides least.
    let map = (is_small && !has_corners && panes.len().is_multiple_of(4)).then(|| {
        let size = MIDDLE_MAP * (display.size().min_element() / 540.0).min(1.0);
        let map = column([picture(Picture::Minimap { cart: None }).fill()]);
        inset(Rect::centred(display.size() / 2.0, size), 1.0, dark_panel(map).padding(6.0, 6.0))
    });
    let corners = scene.controllers.iter().zip(scene.roster.players()).filter_map(|(it, cart)| {
        let (&Controller::Corner(corner), true) =
            (it, race.is_under_way() && race.flyover.is_none())
        else {
            return None;
        };
        let pressed = Corner::KEYS.map(|key| context.party.controllers.is_pressed(corner, key));
        let buttons = Picture::Corner { corner, colour: cart_colour(cart, scene.roster), pressed };
        Some(inset(corner.area(display.size()), 1.0, picture(buttons)))
    });
    let spare = Pane::spare(&scene, display).map(|(_, safe)| {
        let zoom = (safe.size().min_element() / SPARE_CELL).min(1.0);
        inset(
            safe,
            zoom,
            scoreboard(&Scene { followed: scene.rules.standings()[0], ..scene }, safe.size()),
        )
    });
    let is_worth_it = race.outcome.as_ref().is_some_and(|outcome| outcome.is_worth_confetti());
    let age = race.seconds_since_finish().filter(|_| is_worth_it);
    // The held slider comes first, so that it lies under every message.
    let under = slider_cart.map(|cart| picture(Picture::HeldSlider { cart }));
    layers(
        under
            .into_iter()
            .chain(age.and_then(|age| confetti(age as f32, context)))
            .chain(map)
            .chain(huds)
            .chain(spare)
            .chain(corners),
    )
}

/// The cell that an odd number of players leave: a large map, and the whole running order.
fn scoreboard(scene: &Scene, size: Vec2) -> Node {
    let parts = [picture(Picture::Minimap { cart: None }).fill()].into_iter();
    let parts = parts.chain(
        running_order(scene, 8, 16.0)
            .map(|order| column([order]).justify_centre().min_width(220.0)),
    );
    let whole = if size.x < 1.4 * size.y { column(parts) } else { row(parts) };
    whole.padding(14.0, 14.0).on(Surface::Plate(INK))
}

struct Hud<'a> {
    race: &'a Race,
    context: &'a Context,
    pane: &'a Pane,
    /// The scene, following this pane's cart.
    scene: &'a Scene<'a>,
    /// The pane's size in its own units, and the factor by which those are shrunk.
    size: Vec2,
    zoom: f32,
    is_host: bool,
    has_notice: bool,
    is_small: bool,
}

impl Hud<'_> {
    fn layout(&self) -> Node {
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
