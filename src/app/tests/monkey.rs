//! Random input through every screen. `MONKEY_EVENTS` makes it longer.

use std::collections::BTreeSet;
use std::pin::pin;
use std::task::{Context, Waker};

use fastrand::Rng;
use macroquad::window::{Conf, next_frame};

use super::*;
use crate::app::{App, Delivery, MAX_FRAME, Opening};
use crate::audio::Director;
use crate::controls::{Pad, Pointer, PointerId};
use crate::server::Capacity;
use crate::server::simulated::{Internet, Link};
use crate::testkit::online::{PAGE, served};
use crate::testkit::rounds;
use crate::view::View;
use crate::words::Language;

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

struct Monkey {
    player: Player,
    internet: Internet,
    random: Rng,
    director: Director,
    /// The last link or file that the game handed out.
    souvenir: Vec<u8>,
}

impl Monkey {
    fn new(seed: u64) -> Monkey {
        let (demo, is_browser) = (seed.is_multiple_of(2), seed.is_multiple_of(3));
        let internet = Internet::new(seed, Capacity::USUAL, None);
        let mut launch =
            Launch { demo, is_browser, trace: true, ..served(&internet.machine(Link::POOR)) };
        // The races are short and many drive themselves, so that it reaches their results too.
        (launch.race.laps, launch.race.carts) = (Some(1), 1 + seed as usize % 3);
        Monkey {
            player: Player::new(launch),
            internet,
            random: Rng::with_seed(seed),
            director: Director::default(),
            souvenir: include_bytes!("../../../tests/replays/physics-1/two-carts.replay").to_vec(),
        }
    }

    fn frame(&mut self, input: &[InputEvent], seconds: f32) {
        self.internet.advance(seconds);
        self.player.frame(seconds, input);
        for request in std::mem::take(&mut self.player.requests) {
            match request {
                Request::Copy(link) => self.souvenir = link.into_bytes(),
                Request::Export(file) => self.souvenir = file.bytes,
                Request::Paste | Request::ChooseFile | Request::Import => {
                    let file = Delivery::of_file("x".to_owned(), None, Ok(self.souvenir.clone()));
                    self.player.app.deliver(file)
                }
                Request::KeepStorage
                | Request::Rumble(_)
                | Request::Trace(_)
                | Request::Fullscreen(_) => {}
            }
        }
        self.director.listen(&self.player.app.presentation());
    }

    /// Often on a button, since most of a screen is not.
    fn place(&mut self) -> Vec2 {
        let (app, random) = (&self.player.app, &mut self.random);
        let button = random.choice(&app.page.buttons).filter(|_| random.u8(..4) > 0);
        let anywhere = (vec2(random.f32(), random.f32()) * 1.2 - 0.1) * self.player.window.size;
        button.map_or(anywhere, |button| app.context.display().to_window(button.area).centre())
    }

    /// Returns how many events it sent.
    fn act(&mut self) -> usize {
        use {Phase::*, PointerId::*};
        let (position, random) = (self.place(), &mut self.random);
        let keys = if random.bool() { 9 } else { Key::all().count() };
        let key = Key::all().nth(random.usize(..keys)).unwrap();
        let id = random.choice([Mouse, Mouse, RightButton, Finger(0), Finger(1)]).unwrap();
        let pointer = |phase| InputEvent::Pointer(Pointer { id, phase, position });
        let input = match random.u8(..100) {
            0..30 => vec![pointer(Down), pointer(Up)],
            30..54 => vec![pointer(random.choice([Down, Moved, Moved, Up, Cancelled]).unwrap())],
            54..72 => vec![InputEvent::KeyDown(key), InputEvent::KeyUp(key)],
            72..78 => vec![InputEvent::KeyDown(key)],
            78..84 => vec![InputEvent::KeyUp(key)],
            84..87 => {
                let key = Key::Char(random.choice(['S', 'Z', 'Y', 'D', 'V', 'A']).unwrap());
                vec![InputEvent::Chord { key, shift: random.bool() }]
            }
            87..89 => vec![InputEvent::Typed(random.char(..))],
            89..92 => vec![InputEvent::Wheel(random.f32() * 4.0 - 2.0)],
            92 => vec![InputEvent::FocusLost],
            93..95 => {
                self.player.window = Window::plain(random.choice(SIZES).unwrap().into());
                Vec::new()
            }
            _ => {
                let count = random.usize(..3);
                let pad = |id| Pad {
                    id,
                    buttons: [0; _].map(|_| f32::from(random.u8(..12) == 0)),
                    axes: [0; _].map(|_| random.f32() * 1.4 - 0.7),
                };
                self.player.pads = (0..count).map(pad).collect();
                Vec::new()
            }
        };
        let seconds = self.random.choice([0.0, 0.016, 0.03, 0.1]).unwrap();
        self.frame(&input, seconds);
        let is_demo = self.player.app.context.launch.demo && self.player.screen() == "race";
        if is_demo && self.random.u8(..40) == 0 {
            (0..130).for_each(|_| self.frame(&[], MAX_FRAME));
        }
        input.len().max(1)
    }
}

/// Goes back to the front page by the buttons that are on the screen, and nothing else.
pub fn go_home(player: &mut Player) {
    (player.window, player.pads) = (Window::plain(SCREEN), Vec::new());
    // The ways out are known by their English names, and the monkey may have chosen another language.
    player.app.context.launch.language = Some(Language::English);
    player.send(&[InputEvent::FocusLost]);
    let ways_out = [
        "Discard",
        "Leave",
        "Leave the room",
        "Back to the room",
        "Not now",
        "Let them stay",
        "Play on",
        "Keep mine",
        "Keep it",
        "Keep them",
        "Keep editing",
        "Exit",
        "Menu",
        "Town",
        "Standings",
        "Scores",
        "Pick a match",
        "Podium",
        "Done",
        "Back",
        "Cancel",
        "Track editor",
        "Pause",
        "Resume",
    ];
    for _ in 0..40 {
        if player.screen() == "front" {
            player.app.context.launch.language = None;
            return;
        }
        player.wait(0.4);
        if let Some(way) = ways_out.iter().find(|way| player.has_button(way)) {
            let at = player.place_of(way);
            [Phase::Down, Phase::Up]
                .into_iter()
                .for_each(|phase| player.frame(0.1, &[mouse(phase, at)]));
        }
    }
    panic!("there is no way out of {}: {}", player.screen(), player.text());
}

/// Lets a series of monkeys loose, and awaits `look` after each thing that one does.
async fn let_loose(mut look: impl AsyncFnMut(&App)) {
    let mut visited = BTreeSet::new();
    for seed in 0..rounds("MONKEY_EVENTS", 7_500) as usize / EVENTS_IN_LIFE {
        let (mut monkey, mut events) = (Monkey::new(seed as u64), 0);
        println!("seed {seed}");
        while events < EVENTS_IN_LIFE {
            events += monkey.act();
            look(&monkey.player.app).await;
            visited.insert(monkey.player.screen());
            if monkey.random.u8(..40) == 0 {
                go_home(&mut monkey.player);
                // By chance alone it would seldom get as far as a room.
                if monkey.random.u8(..4) == 0 {
                    monkey
                        .player
                        .app
                        .open(Opening::Room(format!("{PAGE}#room=MONKEY").parse().unwrap()));
                }
            }
        }
    }
    println!("{} screens: {visited:?}", visited.len());
    assert!(visited.len() >= 10, "{visited:?}");
}

#[test]
fn a_monkey_breaks_nothing_and_can_always_get_back_to_the_front_page() {
    let unwatched = pin!(let_loose(async |_| {}));
    assert!(unwatched.poll(&mut Context::from_waker(Waker::noop())).is_ready());
}

#[test]
#[ignore = "needs a display"]
fn all_that_a_monkey_gets_to_can_be_drawn() {
    let conf = Conf { window_width: 320, window_height: 180, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        let mut view = View::new(Player::at_front().app.words, crate::view::built_in_pack);
        let_loose(async |app| {
            view.draw(&app.presentation(), 0.03);
            next_frame().await;
        })
        .await;
    });
}
