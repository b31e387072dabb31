//! Everything drawn over the scene, in layout units.

pub mod announcements;
mod cards;
mod confetti;
mod cups;
pub mod dialogs;
mod editor;
pub mod garage;
mod hud;
mod lab;
mod lesson;
pub mod minimap;
mod notice;
mod party;
pub mod phone;
mod settings;
mod slider;
mod title;
pub mod trial;
mod viewer;
pub mod widgets;

use crate::app::{App, EditorLayout, Pane, Panel, Party, RaceScreen, Scoreboard, Screen, Sheet};
use crate::controls::Controller;
use crate::math::{Rect, ramp, vec2};
use crate::view::camera::Shot;
use crate::view::paint::Paint;
use crate::view::palette::{CREAM, INK, RED, YELLOW};
use crate::view::text::label;
use hud::Hud;

/// Seconds that the wipe after a cut takes, and a panel to appear.
const WIPE: f32 = 0.3;
const PANEL_FADE: f32 = 0.12;

#[derive(Default)]
pub struct ScreenView {
    huds: [Hud; Party::SEATS],
    cut: Age<u32>,
    /// Whether a panel is open, and whether a dialog is.
    panels: Age<(bool, bool)>,
    board: Age<Option<Scoreboard>>,
}

/// How long something has been as it is.
#[derive(Default)]
struct Age<T> {
    value: T,
    seconds: f32,
}

impl<T: PartialEq> Age<T> {
    fn of(&mut self, value: T, frame: f32) -> f32 {
        // A slow frame, such as the one that loads a track, must not skip the animation.
        self.seconds = if self.value == value { self.seconds + frame.min(0.05) } else { 0.0 };
        self.value = value;
        self.seconds
    }
}

impl ScreenView {
    pub fn draw(&mut self, paint: &mut Paint, app: &App, views: &[(Pane, Shot)], seconds: f32) {
        let race = app.race_screen();
        race.inspect(|race| party::dividers(paint, app, race, views.iter().map(|view| view.0)));
        let panels = (
            app.panel.is_some(),
            race.is_some_and(|race| race.shows_dialog())
                || app.editor().is_some_and(|editor| editor.panel.is_some()),
        );
        let panel_age = self.panels.of(panels, seconds);
        let (is_calm, has_panel) = (app.settings.reduced_motion, panels != (false, false));
        if has_panel {
            widgets::dim(paint, app, 0.45);
        }
        let board = race.and_then(|race| race.finish.as_ref()).map(|finish| finish.board);
        let board_age = self.board.of(board, seconds);
        let celebrate = |paint: &mut Paint, place: usize| {
            if !is_calm {
                confetti::draw(paint, place, board_age, app.display.bleed());
            }
        };
        // A time trial always ends in first place, so there only a new best gets confetti.
        let is_news = |race: &&RaceScreen| race.trial().is_none_or(|trial| trial.is_new_best);
        race.filter(|_| board == Some(Scoreboard::Times)).filter(is_news).inspect(|race| {
            celebrate(
                paint,
                race.players()
                    .into_iter()
                    .filter(|&cart| race.game().rules.finish_time(cart).is_some())
                    .map(|cart| race.game().rules.place(cart))
                    .fold(usize::MAX, usize::min),
            )
        });
        paint.opacity = if has_panel { ramp(panel_age, -0.02, PANEL_FADE) } else { 1.0 };
        match (&app.panel, &app.screen) {
            (Some(Panel::Settings(panel)), _) => settings::draw(paint, app, panel),
            (Some(Panel::Garage), _) => sheet(paint, app, "Pick a cart"),
            (Some(Panel::Lobby), _) => sheet(paint, app, "Who is playing?"),
            (Some(Panel::Cups), _) => sheet(paint, app, "Pick a cup"),
            (Some(Panel::Track(entry)), _) => {
                sheet(paint, app, &cards::name(entry));
                trial::sheet(paint, app, entry);
            }
            (Some(Panel::Checking(checking)), _) => {
                viewer::checking(paint, app, checking.audit.progress())
            }
            (None, Screen::Viewer(screen)) => viewer::draw(paint, app, screen, views[0].1),
            (None, Screen::Editor(screen)) => editor::draw(paint, app, screen),
            (None, Screen::Title(screen)) => title::draw(paint, app, screen),
            (None, Screen::Race(screen)) if screen.shows_dialog() => {
                dialogs::draw(paint, app, screen)
            }
            (None, Screen::Race(screen)) => {
                for (hud, &(pane, shot)) in self.huds.iter_mut().zip(views) {
                    paint.look_at(app.display.to_window(pane.area), Shot::of(pane.bleed));
                    hud.draw(paint, app, screen, (pane, shot), seconds);
                }
                paint.look_at(app.display.screen, Shot::of(app.display.bleed()));
                let with_slider = views.iter().find(|(pane, _)| {
                    pane.controller.is_none_or(|controller| controller == Controller::Slider)
                });
                with_slider.inspect(|(pane, _)| slider::held(paint, app, pane.cart));
            }
            (None, Screen::Lab(screen)) => lab::hud(paint, app, screen),
        }
        widgets::buttons(paint, app);
        paint.opacity = 1.0;
        let cup = race.and_then(|race| race.cup()).filter(|_| board == Some(Scoreboard::Podium));
        cup.inspect(|(_, run)| {
            celebrate(
                paint,
                views.iter().map(|(pane, _)| run.place(pane.cart)).fold(usize::MAX, usize::min),
            )
        });

        let highest = app.editor().map_or(0.0, |_| EditorLayout::below_bar(app.size()));
        app.notice.as_ref().inspect(|notice| notice::draw(paint, notice, app.size(), highest));
        match ramp(self.cut.of(app.cuts, seconds), 0.0, WIPE) {
            1.0 => {}
            progress if is_calm => widgets::dim(paint, app, 1.0 - progress),
            progress => wipe(paint, app.display.bleed(), progress),
        }
    }
}

pub fn meter(paint: &mut Paint, app: &App, reading: &str) {
    widgets::pill(
        paint,
        reading,
        11.0,
        CREAM,
        vec2(app.size().x / 2.0, app.size().y - 14.0),
        app.size().x,
    );
}

fn sheet(paint: &mut Paint, app: &App, heading: &str) {
    let sheet = Sheet::on(app.size());
    widgets::slab(paint, sheet.panel, 4.0, CREAM);
    label(heading, 28.0, INK)
        .centred()
        .within(sheet.heading.size().x - 16.0)
        .draw(paint, sheet.heading.centre());
}

/// Slanting bands that sweep off to the right, uncovering the new screen.
fn wipe(paint: &mut Paint, screen: Rect, progress: f32) {
    let (size, eased) = (screen.size(), 1.0 - (1.0 - progress).powi(2));
    let (slant, band) = (size.y * 0.3, size.x * 0.06);
    for (index, colour) in [YELLOW, RED, INK].into_iter().enumerate() {
        let left = (size.x + slant + 2.0 * band) * eased - band * (2 - index) as f32;
        let right = 2.0 * (size.x + slant);
        let corners = [
            vec2(left, -2.0),
            vec2(right, -2.0),
            vec2(right, size.y + 2.0),
            vec2(left - slant, size.y + 2.0),
        ];
        paint.polygon(&corners.map(|corner| screen.min + corner), colour);
    }
}
