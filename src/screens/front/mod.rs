//! The front page: one big Play and then the modes, over a race between bots.

mod layout;

use super::cups::Cups;
use super::daily::Daily;
use super::extras::Extras;
use super::game_night::GameNightScreen;
use super::garage::Garage;
use super::lobby::Lobby;
use super::online::OnlineScreen;
use super::race::Race;
use super::settings::SettingsScreen;
use super::town::Town;
use super::track_list::{Purpose, TrackList};
use super::{Change, Input, Node, Response, Screen, push};
use crate::ai::Difficulty;
use crate::context::{Context, Entry, Request};
use crate::controls::{Control, Key, PadControl};
use crate::play::{COUNTDOWN_TICKS, MatchOptions, Runner};
use crate::scene::{Live, Scene};
use crate::sim::TICKS_PER_SECOND;
use crate::ui::{Action, Nav};

/// The page has this many seconds to itself, before it builds tracks for the lists.
const SETTLING: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
enum Choice {
    Play,
    Tracks(Purpose),
    Career,
    Daily,
    Cups,
    Friends,
    Online,
    Garage,
    NextDifficulty,
    Extras,
    Settings,
    Fullscreen,
    Export,
}

pub struct Front {
    backdrop: Live,
    age: f32,
}

impl Front {
    pub fn new() -> Front {
        let track = Entry::built_in_at(0).inspection.raceable();
        let spec = track.and_then(|track| {
            MatchOptions { prefers_dash: true, ..MatchOptions::default() }.for_bots(track).ok()
        });
        let mut runner = spec
            .and_then(|spec| Runner::new(spec).ok())
            .expect("the tests race every built-in track");
        (0..COUNTDOWN_TICKS + TICKS_PER_SECOND).for_each(|_| runner.tick(&[]));
        let midfield = runner.game.world.carts.len() / 2;
        Front { backdrop: Live::new(runner, midfield, false), age: 0.0 }
    }
}

impl Screen for Front {
    fn name(&self) -> &'static str {
        "front"
    }

    fn layout(&self, context: &Context) -> Node {
        layout::page(context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        match action.get()? {
            Choice::Play => {
                context.library.refresh(&*context.files);
                context.take_rules_from_menus();
                return push(Race::quick(context.as_chosen(&context.library.favourite), context)?);
            }
            Choice::Tracks(purpose) => return push(TrackList::new(purpose, context)),
            Choice::Career => return push(Town),
            Choice::Daily => return push(Daily::on(context.today())),
            Choice::Cups => return push(Cups),
            Choice::Online => return push(OnlineScreen),
            Choice::Friends => return push(Lobby::leading_to(|| push(GameNightScreen), context)),
            Choice::Garage if !context.party.playing().is_empty() => {
                return push(Lobby::in_passing(context));
            }
            Choice::Garage => return push(Garage::new()),
            Choice::Extras => return push(Extras),
            Choice::Settings => return push(SettingsScreen::new()),
            Choice::NextDifficulty => {
                let next = (context.options().difficulty as usize + 1) % Difficulty::ALL.len();
                context.launch.race.difficulty = Difficulty::ALL[next];
                context.settings.difficulty = Difficulty::ALL[next];
            }
            Choice::Export => context.export_progress(),
            Choice::Fullscreen => context.request(Request::Fullscreen(true)),
        }
        None
    }

    fn back(&mut self, context: &mut Context) -> Option<Change> {
        context.notice = None;
        None
    }

    /// Any key that a menu has no use for starts a race, and so does a click on the scene.
    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let starts_race = match input {
            Input::Press { control, is_repeat: false } => match control {
                Control::Pad(button) => button == PadControl::Start,
                Control::Key(Key::Tab | Key::Named(_)) => false,
                Control::Key(_) => Nav::of(control).is_none(),
            },
            Input::Pointer { pointer, is_on_panel } => {
                pointer.lands() && context.notice.take().is_none() && !is_on_panel
            }
            _ => false,
        };
        if starts_race { Response::act(Choice::Play) } else { Response::Ignored }
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.advance_behind(seconds, context);
        self.age += seconds;
        if self.age > SETTLING {
            Entry::build_another();
        }
        None
    }

    fn advance_behind(&mut self, seconds: f32, _context: &mut Context) {
        (0..self.backdrop.begin_frame(seconds, 1.0)).for_each(|_| self.backdrop.tick(&[]));
    }

    fn scene(&self, _context: &Context) -> Option<Scene<'_>> {
        Some(self.backdrop.scene(false, true))
    }
}
