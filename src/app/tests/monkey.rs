//! Random input through every screen, and random damage to what the game reads.
//!
//! `MONKEY_EVENTS` and `FUZZ_ROUNDS` make them longer.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use super::*;
use crate::audio::Director;
use crate::career::Cup;
use crate::career::tests::Memory;
use crate::editor::tests::Disk;
use crate::parcel::{Kind, Parcel};
use crate::track::builtin;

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

fn count(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |count| count.parse().unwrap())
}

struct Monkey {
    app: App,
    random: Rng,
    window: Window,
    pads: Vec<Pad>,
    memory: Memory,
    disk: Disk,
    director: Director,
    /// The last link or file that the game handed out.
    souvenir: Vec<u8>,
}

impl Monkey {
    fn new(seed: u64) -> Monkey {
        // Short races that drive themselves, so that it reaches their results too.
        let race =
            RaceOptions { laps: Some(1), carts: 1 + seed as usize % 3, ..RaceOptions::default() };
        let launch = Launch {
            race,
            demo: seed.is_multiple_of(2),
            can_choose_files: seed.is_multiple_of(3),
            trace: true,
            ..Launch::default()
        };
        let (memory, disk, director) = Default::default();
        let souvenir = include_bytes!("../../../tests/replays/version-1.replay").to_vec();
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

    fn frame(&mut self, input: &[InputEvent], seconds: f32) {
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
        self.app.keep(&self.memory, seconds);
        self.app.keep_tracks(&self.disk, seconds);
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
                "{:?}, bout {}, split {}",
                race.stage,
                race.raced.is_arena(),
                !race.rigs.is_empty()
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

#[test]
fn a_monkey_breaks_nothing_and_can_always_get_back_to_the_title() {
    let mut visited = BTreeSet::new();
    for seed in 0..count("MONKEY_EVENTS", 10_000) / EVENTS_IN_LIFE {
        let (mut monkey, mut events) = (Monkey::new(seed as u64), 0);
        println!("seed {seed}");
        while events < EVENTS_IN_LIFE {
            events += monkey.act();
            visited.insert(monkey.whereabouts());
            if monkey.random.u8(..100) == 0 {
                monkey.go_home();
            }
        }
    }
    println!("{visited:#?}");
    assert!(visited.len() > 12, "{visited:#?}");
}

/// One value somewhere in it becomes an awkward one.
fn damage(value: &mut Value, random: &mut Rng) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(list) => list.iter_mut().collect(),
        Value::Object(object) => object.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && random.u8(..12) > 0 {
        let index = random.usize(..children.len());
        return damage(children[index], random);
    }
    let awkward = match value {
        Value::Number(_) if random.u8(..5) > 0 => {
            json!([0, 1, 2, 9, 255, -1, 0.001, 1e-30, 19_999, 1e38, u32::MAX, u64::MAX])
        }
        Value::Array(list) => {
            vec![Vec::new(), [&list[..], &list[..]].concat(), list[..list.len() / 2].to_vec()]
                .into()
        }
        _ => json!([null, "", "\u{0}<b>", "#run=V05LWQ", "expert", "ice", true, 3, [], {}]),
    };
    *value = random.choice(awkward.as_array().unwrap()).unwrap().clone();
}

fn damaged(text: &str, random: &mut Rng) -> String {
    let mut value = serde_json::from_str(text).unwrap();
    (0..random.usize(1..4)).for_each(|_| damage(&mut value, random));
    value.to_string()
}

#[test]
fn no_damage_to_a_save_or_a_shared_track_panics() {
    let (random, mut opened) = (&mut Rng::with_seed(1), [0; 2]);
    let mut monkey = Monkey::new(1);
    let rounds = count("FUZZ_ROUNDS", 40);
    for _ in 0..rounds {
        monkey.memory =
            Memory::holding(&damaged(include_str!("../../../tests/saves/version-2.json"), random));
        monkey.app.restore(&monkey.memory);
        if monkey.app.career != Career::default() {
            opened[0] += 1;
            let trial = [
                Action::AboutTrack(0),
                Action::Share,
                Action::Trial(Opponent::OwnBest),
                Action::Title,
            ];
            for action in Cup::ALL.map(Action::Cup).into_iter().chain(trial) {
                monkey.app.act(action);
                monkey.frame(&[], 0.02);
            }
        }

        let contents =
            damaged(builtin::everything().nth(random.usize(..builtin::COUNT)).unwrap().1, random)
                .into_bytes();
        let mut link =
            Parcel { kind: Kind::Track, version: 1, contents }.to_link("").unwrap().into_bytes();
        if random.u8(..4) == 0 {
            let at = random.usize(..link.len());
            link.splice(
                at..random.usize(at..link.len()),
                (0..random.usize(..3)).map(|_| random.u8(..)),
            );
        }
        monkey.app.deliver(Delivery::Parcel(String::new(), Ok(link)));
        opened[1] += usize::from(monkey.app.race_screen().is_some());
        (0..15).for_each(|_| monkey.frame(&[], MAX_FRAME));
        monkey.app.act(Action::Title);
    }
    println!("{opened:?} of {rounds} opened");
    assert!(opened.iter().all(|opened| (1..rounds).contains(opened)), "{opened:?}");
}
