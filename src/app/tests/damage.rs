//! Random damage to what the game reads. `FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;
use serde_json::{Value, json};

use super::monkey::{Monkey, count};
use super::*;
use crate::career::Cup;
use crate::replay::parcel::{Kind, Parcel};
use crate::track::builtin;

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
