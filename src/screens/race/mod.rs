//! The race screen, from the countdown until the results open over it.

mod coach;
mod friends;
mod hud;
mod online;
mod reload;
mod running;
mod start;

use super::match_menu::MatchMenu;
use super::parts::emote_for_key;
use super::pause::Pause;
use super::results::Results;
use super::session::{Lineup, Mode, Outcome, RaceAction, Trial};
use super::{Change, Input, InputMode, Node, Response, Screen, brief_on, push, replace};
use crate::career::Event;
use crate::context::{Context, Entry, cycle};
use crate::controls::{Command, Control, Controller, Corner, InputKind, Key, Phase, PointerId};
use crate::net::protocol::ToServer;
use crate::play::Match;
use crate::scene::{Live, PhotoFinish, Role, Scene, Stage};
use crate::ui::{Action, Nav};
use coach::Coach;
use friends::Friends;
use online::Online;

pub struct Race {
    pub stage: Stage,
    pub mode: Mode,
    /// The last player's cart, which the trace follows.
    pub player: usize,
    friends: Friends,
    online: Option<Online>,
    /// The file as last seen, which may be broken or newer than the version being `raced`.
    source: Entry,
    raced: Entry,
    /// The result, from the finish until the results screen takes it.
    outcome: Option<Outcome>,
    live: Live,
    /// The share of the fly-over that is done, until the countdown starts.
    flyover: Option<f32>,
    photo_finish: PhotoFinish,
    lineup: Lineup,
    coach: Coach,
    reset_asked: bool,
    /// The right mouse button has been pressed since the last tick.
    use_asked: bool,
    seconds_to_look: f32,
    /// Whether leaving goes back to the editor.
    is_from_editor: bool,
}

impl Race {
    pub fn game(&self) -> &Match {
        &self.live.runner.game
    }

    /// The match as far as it is certain. Online, that is a moment behind what is drawn.
    pub fn agreed_game(&self) -> &Match {
        self.online.as_ref().map_or(self.game(), |online| &online.prediction.agreed.game)
    }

    /// Whether anyone at this machine has a cart, and is not only watching.
    fn is_driven_here(&self) -> bool {
        self.online.as_ref().is_none_or(|online| !online.prediction.own.is_empty())
    }

    /// Whether this screen has no cart of its own to show, and so may follow any.
    fn is_spectating(&self) -> bool {
        self.online.is_some() && self.game().spec.roster.players().is_empty()
    }

    pub fn as_trial(&self) -> Option<&Trial> {
        if let Mode::Trial(trial) = &self.mode { Some(trial) } else { None }
    }

    /// Whether the player is alone on the track, and will want to go again at once.
    fn is_against_the_clock(&self) -> bool {
        matches!(self.mode, Mode::Trial(_) | Mode::Event(..)) && self.game().world.carts.len() == 1
    }

    fn is_alone(&self) -> bool {
        self.friends.controllers.is_empty()
    }

    fn nearest_rival(&self) -> Option<usize> {
        let Mode::Cup(_, run) = &self.mode else { return None };
        run.nearest_rival()
    }

    fn is_test_drive(&self) -> bool {
        matches!(self.mode, Mode::TestDrive(_))
    }

    fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Countdown | Stage::Racing)
    }

    /// Whether the mouse or a finger drives anyone.
    fn has_slider(&self) -> bool {
        let is_lone_driver = self.friends.seats() == 0 && self.is_driven_here();
        is_lone_driver || self.friends.controllers.contains(&Controller::Slider)
    }

    /// Whether an author may be editing the track's file, and so wants to see it uncovered.
    fn is_editable(&self, context: &Context) -> bool {
        self.source.path.is_some() && !context.launch.is_browser
    }

    fn pause(&mut self, context: &Context) -> Option<Change> {
        if self.online.is_some() {
            return push(MatchMenu { is_driving: self.is_driven_here() && self.is_under_way() });
        }
        if self.is_under_way() {
            self.stage = Stage::Paused;
        }
        let pause = Pause {
            controls: self.control_list(),
            ghost_run: self.as_trial().and_then(|trial| trial.run.clone()),
            can_reveal_track: self.is_editable(context),
            is_from_editor: self.is_from_editor,
        };
        push(pause).filter(|_| self.stage == Stage::Paused)
    }

    fn shortcut(&self, control: Control, context: &Context) -> Option<RaceAction> {
        let command = context.settings.controls.bindings.command(control);
        let is_paused = self.stage == Stage::Paused;
        match command {
            _ if control == Control::ESCAPE || (is_paused && Nav::of(control).is_some()) => None,
            Some(Command::Pause) if is_paused => Some(RaceAction::Resume),
            Some(Command::Pause) => Some(RaceAction::Pause),
            // A party has no restart key: Backspace is next to Enter, and one slip would end the
            // race. Nor can a cup's race be restarted once it is finished.
            Some(Command::Restart) => {
                let has_counted = matches!(self.mode, Mode::Cup(..)) && self.outcome.is_some();
                (self.is_alone() && !has_counted && self.online.is_none())
                    .then_some(RaceAction::Restart)
            }
            Some(Command::Left) if self.is_spectating() => Some(RaceAction::Follow(-1)),
            Some(Command::Right) if self.is_spectating() => Some(RaceAction::Follow(1)),
            None if self.is_test_drive()
                && control == Key::Char(context.controls.layout.place('T')).into() =>
            {
                Some(RaceAction::Leave)
            }
            _ => None,
        }
    }
}

impl Screen for Race {
    fn name(&self) -> &'static str {
        "race"
    }

    fn layout(&self, context: &Context) -> Node {
        hud::page(self, context)
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Option<Change> {
        let next = match action.get()? {
            RaceAction::Pause => return self.pause(context),
            RaceAction::Resume => {
                self.stage = self.running_stage();
                context.forget_taps();
                return None;
            }
            RaceAction::Reset => {
                self.reset_asked = true;
                return None;
            }
            RaceAction::Follow(by) => {
                let mut cart = self.player;
                cycle(&mut cart, by, &self.agreed_game().rules.standings());
                self.follow(cart);
                return None;
            }
            RaceAction::NextEvent(number) => return brief_on(&Event::all()[number]),
            RaceAction::Leave => None,
            action => self.follow_on(action, context),
        };
        match next {
            Some(race) => replace(Race { is_from_editor: self.is_from_editor, ..race }),
            // If the next race cannot start, its notice shows on the screen under this one.
            None => {
                context.notice.take_if(|notice| notice.is_lasting);
                Some(Change::Pop)
            }
        }
    }

    fn back(&mut self, context: &mut Context) -> Option<Change> {
        match self.stage {
            _ if self.is_test_drive() => Some(Change::Pop),
            Stage::Paused => self.act(&Action::new(RaceAction::Resume), context),
            Stage::Results => Some(Change::Pop),
            _ => self.pause(context),
        }
    }

    fn input_mode(&self) -> InputMode {
        if self.stage == Stage::Paused { InputMode::Menu } else { InputMode::Driving }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Response {
        let is_pointer_down =
            matches!(input, Input::Pointer { pointer, .. } if pointer.phase == Phase::Down);
        if is_pointer_down || matches!(input, Input::Press { is_repeat: false, .. }) {
            self.flyover = None;
            // A press that only works a toggle shows that the player is there, too.
            self.online.iter_mut().for_each(|online| online.idle_for = 0.0);
        }
        match input {
            Input::Press { control, is_repeat: false } => {
                let emote = emote_for_key(control, context).filter(|_| self.online.is_some());
                if let Some((room, emote)) = context.online.room.as_mut().zip(emote) {
                    room.send(&ToServer::Emote(emote));
                }
                return self.shortcut(control, context).map_or(Response::Ignored, Response::act);
            }
            Input::Pointer { pointer, .. }
                if pointer.phase == Phase::Down
                    && self.stage != Stage::Paused
                    && self.has_slider() =>
            {
                if pointer.id == PointerId::RightButton {
                    self.use_asked = true;
                    return Response::Ignored;
                }
                if pointer.id.is_mouse() {
                    context.controls.input_kind = InputKind::Mouse;
                }
                context.grab_slider(pointer, self.game().world.tuning().two_handed);
            }
            Input::Pointer { pointer, .. } if pointer.phase == Phase::Down => {
                let size = context.size();
                let corner =
                    Corner::ALL.into_iter().find(|it| it.is_reached_from(pointer.position, size));
                corner.inspect(|&corner| context.party.controllers.land(pointer, corner, size));
            }
            // An online match cannot wait, so a bot stands in until the player is back.
            Input::FocusLost | Input::PadUnplugged if let Some(online) = &mut self.online => {
                online.idle_for = f32::MAX
            }
            // Among friends, a bot stands in and the match goes on.
            Input::PadUnplugged if !self.is_alone() => {}
            Input::FocusLost if self.is_editable(context) && self.is_under_way() => {
                self.stage = Stage::Paused
            }
            Input::FocusLost | Input::PadUnplugged if self.is_under_way() => {
                return self.pause(context).map_or(Response::Used, Response::Change);
            }
            _ => {}
        }
        Response::Ignored
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Option<Change> {
        self.online.iter_mut().for_each(|online| online.is_covered = false);
        self.run(seconds, context);
        if self.outcome.is_none() && self.online.iter().any(|online| online.is_abandoned) {
            return Some(Change::Pop);
        }
        let outcome = self.outcome.take_if(|_| self.stage == Stage::Results)?;
        push(Results::new(outcome, self.is_from_editor))
    }

    fn advance_behind(&mut self, seconds: f32, context: &mut Context) {
        if let Some(online) = &mut self.online {
            online.is_covered = true;
        } else if self.is_under_way() {
            self.stage = Stage::Paused;
        }
        self.run(seconds, context);
    }

    fn scene(&self, _context: &Context) -> Option<Scene<'_>> {
        let is_paused = self.stage == Stage::Paused;
        let scene = self.live.scene(true, !is_paused);
        let scene = self.online.as_ref().map_or(scene, |online| online.dress(scene));
        Some(Scene {
            ghost: self.as_trial().and_then(|trial| trial.ghost.as_deref()),
            nearest_rival: self.nearest_rival().filter(|_| self.is_under_way()),
            role: Role::Match { is_paused },
            controllers: &self.friends.controllers,
            flyover: self.flyover,
            photo_finish: self.photo_finish.amount,
            // No ticks run in the fly-over, so there is nothing to draw between.
            blend: self.flyover.map_or(scene.blend, |_| 0.0),
            ..scene
        })
    }
}
