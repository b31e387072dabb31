//! Online play, over a simulated link and over real sockets. docs/measurements.md has the figures.

mod load;
mod real;
mod tally;

use std::rc::Rc;

use crate::net::protocol::{Pick, Plan};
use crate::net::{Invitation, Network, Status};
use crate::play::TrackSource;
use crate::rules::RulesKind::{self, *};
use crate::server::Capacity;
use crate::server::simulated::{Conditions, Crowd, Internet, Link, Machine, attendance};
use crate::sim::Class;
use crate::track::builtin;
use tally::Tally;

const FRAME: f32 = 1.0 / 60.0;
const MODES: [RulesKind; 10] = [Dash, Race, Bout, Eggs, List, Dash, Cans, Race, Park, Knockout];

/// A server, with a clock and a way to it for each player.
trait Rig {
    fn room(&self, number: usize) -> Invitation;
    fn add_machine(&mut self, link: Link) -> Rc<dyn Network>;
    fn with_machine(&self, index: usize, work: &mut dyn FnMut(&mut Conditions));
    /// Lets a frame pass. Returns the time in milliseconds, and the frame's length in seconds.
    fn frame(&mut self) -> (u64, f32);
}

struct Simulated(Internet, Vec<Machine>);

impl Rig for Simulated {
    fn room(&self, number: usize) -> Invitation {
        format!("server:1#room=BENCH{number}").parse().expect("it is a link")
    }

    fn add_machine(&mut self, link: Link) -> Rc<dyn Network> {
        Rc::new(self.1.push_mut(self.0.machine(link)).clone())
    }

    fn with_machine(&self, index: usize, work: &mut dyn FnMut(&mut Conditions)) {
        self.1[index].with(work);
    }

    fn frame(&mut self) -> (u64, f32) {
        self.0.advance(FRAME);
        (self.0.now(), FRAME)
    }
}

/// The arguments are any of `simulated`, `sockets` and `rooms`, and perhaps a number of matches.
pub fn run(program: &str) {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let matches = words.iter().find_map(|word| word.parse().ok());
    let wants = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    if wants("simulated") {
        println!("Over a simulated link");
        let rig = || Simulated(Internet::new(1, Capacity::USUAL, None), Vec::new());
        one_slow_player(&mut rig());
        full_room(&mut rig(), matches.unwrap_or(200));
    }
    if wants("sockets") {
        println!("Over sockets, with the same delays added");
        one_slow_player(&mut real::Sockets::new(program));
        full_room(&mut real::Sockets::new(program), matches.unwrap_or(MODES.len()));
    }
    if wants("rooms") {
        load::fifty_rooms(program);
    }
}

fn pick_for(number: usize) -> Pick {
    let rules = MODES[number % MODES.len()];
    let files: &[_] = match rules {
        Bout => &builtin::ARENAS,
        List => &builtin::SHOPS,
        _ => &builtin::FILES,
    };
    let (_, text) = files[(number + number / MODES.len()) % files.len()];
    Pick { track: TrackSource::Text(text.to_owned()), rules, class: Class::Standard }
}

fn gather(rig: &mut impl Rig, links: [Link; 8]) -> Crowd {
    let mut crowd = Crowd::new(rig.room(0));
    for link in links {
        crowd.add(rig.add_machine(link), attendance(1));
        for _ in 0..90 {
            let (now, seconds) = rig.frame();
            crowd.bots.iter_mut().for_each(|bot| bot.frame(now, seconds));
        }
    }
    crowd
}

/// Plays the room's match with this number to its end. `each_frame` is given its age in seconds.
fn play<R: Rig>(
    rig: &mut R,
    crowd: &mut Crowd,
    number: usize,
    tallies: &mut [Tally],
    mut each_frame: impl FnMut(&R, f32),
) {
    let plan = Plan { carts: 8, laps: Some(1), seed: Some(number as u64), ..Plan::default() };
    crowd.start(plan, pick_for(number));
    let mut age = 0.0;
    while !crowd.has_finished(number as u32 + 1) {
        let (now, seconds) = rig.frame();
        age += seconds;
        each_frame(rig, age);
        for (index, (bot, tally)) in crowd.bots.iter_mut().zip(&mut *tallies).enumerate() {
            bot.frame(now, seconds);
            assert!(!matches!(bot.client.status, Status::Failed(_)), "{:?}", bot.client.status);
            assert_eq!(bot.client.refusal, None);
            rig.with_machine(index, &mut |it| {
                tally.note(bot, std::mem::take(&mut it.traffic), seconds)
            });
        }
    }
    let reports =
        crowd.bots.iter().map(|bot| serde_json::json!(bot.result().map(|it| it.report())));
    let reports = Vec::from_iter(reports);
    assert!(reports.iter().all(|report| *report == reports[0]), "the results differ");
}

fn full_room(rig: &mut impl Rig, matches: usize) {
    let (mut crowd, mut tallies) =
        (gather(rig, [Link::POOR; 8]), [(); 8].map(|()| Tally::default()));
    for number in 0..matches {
        play(rig, &mut crowd, number, &mut tallies, |_, _| {});
    }
    println!(
        "  8 players at 150 ms, 30 ms of jitter and 1% loss: {matches} matches, the same everywhere"
    );
    tally::print(&tallies);
}

fn one_slow_player(rig: &mut impl Rig) {
    let mut links = [Link { round_trip: 40.0, jitter: 5.0, loss: 0.0 }; 8];
    links[6].round_trip = 600.0;
    let (mut crowd, mut tallies) = (gather(rig, links), [(); 8].map(|()| Tally::default()));
    play(rig, &mut crowd, 0, &mut tallies, |rig, age| {
        rig.with_machine(7, &mut |it| it.is_stalled = (7.0..12.0).contains(&age));
    });
    println!("  Six players at 40 ms, beside one at 600 ms and one who is frozen for 5 s");
    tally::print(&tallies[..6]);
    println!("  The player at 600 ms");
    tally::print(&tallies[6..7]);
}
