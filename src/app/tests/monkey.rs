//! Random input through every screen. `MONKEY_EVENTS` makes it longer.

use std::collections::BTreeSet;
use std::pin::pin;
use std::task::{Context, Waker};

use fastrand::Rng;
use macroquad::window::{Conf, next_frame};

use super::*;
use crate::audio::Director;
use crate::view::View;

const EVENTS_IN_LIFE: usize = 2500;
const SIZES: [(f32, f32); 7] = [
    (960.0, 540.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (100.0, 100.0),
    (1.0, 900.0),
    (0.0, 0.0),
    (8192.0, 300.0),
];

pub fn count(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |count| count.parse().unwrap())
}

pub struct Monkey {
    pub app: App,
    random: Rng,
    window: Window,
    pads: Vec<Pad>,
    pub memory: Memory,
    disk: Disk,
    director: Director,
    /// The last link or file that the game handed out.
    souvenir: Vec<u8>,
}

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        // Short races that drive themselves, so that it reaches their results too.
        let race =
            MatchOptions { laps: Some(1), carts: 1 + seed as usize % 3, ..MatchOptions::default() };
        let launch = Launch {
            race,
            demo: seed.is_multiple_of(2),
            can_choose_files: seed.is_multiple_of(3),
            trace: true,
            ..Launch::default()
        };
        let (memory, disk, director) = Default::default();
        let souvenir = include_bytes!("../../../tests/replays/physics-1/two-carts.replay").to_vec();
        Monkey {
            app: app(launch),
            random: Rng::with_seed(seed),
            window: Window::plain(SCREEN),
            pads: Vec::new(),
            memory,
            disk,
            director,
            souvenir,
        }
    }

    pub fn frame(&mut self, input: &[InputEvent], seconds: f32) {
        for request in self.app.update(&Frame {
            seconds,
            date: 0,
            window: self.window,
            input,
            pads: &self.pads,
        }) {
            match request {
                Request::Copy(link) => self.souvenir = link.into_bytes(),
                Request::Export { bytes, .. } => self.souvenir = bytes,
                Request::Paste | Request::ChooseFile | Request::Import => self
                    .app
                    .deliver(Delivery::of_file("x".to_owned(), None, Ok(self.souvenir.clone()))),
                Request::Trace(_) | Request::Fullscreen(_) => {}
            }
        }
        self.director.listen(&self.app);
        self.app.autosave(&self.memory, seconds);
        self.app.run_file_tasks(&self.disk, seconds);
    }

    /// Often on a button, since most of a screen is not.
    fn place(&mut self) -> Vec2 {
        let button = self.random.choice(self.app.buttons()).filter(|_| self.random.bool());
        let anywhere = (vec2(self.random.f32(), self.random.f32()) * 1.2 - 0.1) * self.window.size;
        button.map_or(anywhere, |button| self.app.display.to_window(button.area).centre())
    }

    fn act(&mut self) -> usize {
        let (position, random) = (self.place(), &mut self.random);
        let key = match random.bool() {
            true => Key::all().nth(random.usize(..9)),
            false => Key::all().nth(random.usize(..Key::all().count())),
        };
        let (key, id) = (
            key.unwrap(),
            [
                PointerId::Mouse,
                PointerId::Mouse,
                PointerId::RightButton,
                PointerId::Finger(0),
                PointerId::Finger(1),
            ][random.usize(..5)],
        );
        let pointer = |phase| InputEvent::Pointer(Pointer { id, phase, position });
        let input = match random.u8(..100) {
            0..24 => vec![pointer(Phase::Down), pointer(Phase::Up)],
            24..54 => vec![pointer(
                [Phase::Down, Phase::Moved, Phase::Moved, Phase::Up, Phase::Cancelled]
                    [random.usize(..5)],
            )],
            54..72 => vec![InputEvent::KeyDown(key), InputEvent::KeyUp(key)],
            72..78 => vec![InputEvent::KeyDown(key)],
            78..84 => vec![InputEvent::KeyUp(key)],
            84..87 => vec![InputEvent::Chord {
                key: Key::Char(random.choice("SZYDVA".as_bytes()).copied().unwrap().into()),
                shift: random.bool(),
            }],
            87..89 => vec![InputEvent::Typed(random.char(..))],
            89..92 => vec![InputEvent::Wheel(random.f32() * 4.0 - 2.0)],
            92 => vec![InputEvent::FocusLost],
            93..95 => {
                self.window = Window::plain(SIZES[random.usize(..SIZES.len())].into());
                Vec::new()
            }
            _ => {
                let pad = |id| Pad {
                    id,
                    buttons: [0; _].map(|_| f32::from(random.u8(..12) == 0)),
                    axes: [0; _].map(|_| random.f32() * 1.4 - 0.7),
                };
                self.pads = (0..2).map(pad).collect();
                self.pads.truncate(random.usize(..3));
                Vec::new()
            }
        };
        let seconds = [0.0, 0.0, 0.016, 0.03][self.random.usize(..4)];
        self.frame(&input, seconds);
        if self.random.u8(..120) == 0 && self.app.race_screen().is_some_and(|race| race.demo) {
            (0..130).for_each(|_| self.frame(&[], MAX_FRAME));
        }
        input.len().max(1)
    }

    fn whereabouts(&self) -> String {
        let screen = match &self.app.screen {
            Screen::Title(_) => "title".to_owned(),
            Screen::Lab(_) => "lab".to_owned(),
            Screen::Viewer(_) => "viewer".to_owned(),
            Screen::Editor(editor) => {
                format!("editor {:?}", editor.panel.as_ref().map(std::mem::discriminant))
            }
            Screen::Race(race) => format!(
                "{:?}, {:?}, split {}",
                race.stage,
                race.game().spec.rules.kind(),
                !race.controllers.is_empty()
            ),
        };
        self.app
            .panel
            .as_ref()
            .map_or(screen, |panel| format!("panel {:?}", std::mem::discriminant(panel)))
    }

    /// By the buttons that are on the screen, and nothing else.
    fn go_home(&mut self) {
        use {Action::*, EditorAction::*};
        (self.window, self.pads) = (Window::plain(SCREEN), Vec::new());
        self.frame(&[InputEvent::FocusLost], 0.0);
        let ways_out = [
            ClosePanel,
            Title,
            Back,
            Editor(Discard),
            Editor(Close),
            Editor(Leave),
            Show(Scoreboard::Standings),
            Show(Scoreboard::Podium),
            Pause,
            Resume,
        ];
        for _ in 0..40 {
            if self.whereabouts() == "title" {
                return;
            }
            let buttons = self.app.buttons();
            if let Some(button) =
                ways_out.iter().find_map(|&way| buttons.iter().find(|button| button.action == way))
            {
                let at = self.app.display.to_window(button.area).centre();
                [Phase::Down, Phase::Up]
                    .into_iter()
                    .for_each(|phase| self.frame(&[mouse(phase, at)], 0.1));
            }
            self.frame(&[], MAX_FRAME);
        }
        panic!("there is no way out of {}", self.whereabouts());
    }
}

/// Lets a series of monkeys loose, and awaits `look` after each thing that one does.
async fn let_loose(mut look: impl AsyncFnMut(&App)) {
    let mut visited = BTreeSet::new();
    for seed in 0..count("MONKEY_EVENTS", 10_000) / EVENTS_IN_LIFE {
        let (mut monkey, mut events) = (Monkey::new(seed as u64), 0);
        println!("seed {seed}");
        while events < EVENTS_IN_LIFE {
            events += monkey.act();
            look(&monkey.app).await;
            visited.insert(monkey.whereabouts());
            if monkey.random.u8(..100) == 0 {
                monkey.go_home();
            }
        }
    }
    println!("{visited:#?}");
    assert!(visited.len() > 12, "{visited:#?}");
}

#[test]
fn a_monkey_breaks_nothing_and_can_always_get_back_to_the_title() {
    let unwatched = pin!(let_loose(async |_| {}));
    assert!(unwatched.poll(&mut Context::from_waker(Waker::noop())).is_ready());
}

#[test]
#[ignore = "needs a display"]
fn all_that_a_monkey_gets_to_can_be_drawn() {
    let conf = Conf { window_width: 320, window_height: 180, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        let mut view = View::new();
        let_loose(async |app| {
            view.draw(app, 0.03);
            next_frame().await;
        })
        .await;
    });
}
