//! Random damage to what the game reads. `FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;
use serde_json::{Value, json};

use super::*;
use crate::app::Delivery;
use crate::career::Career;
use crate::replay::parcel::{Kind, Parcel};
use crate::testkit::rounds;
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
fn no_damage_to_a_save_panics() {
    let (random, rounds, mut opened) = (&mut Rng::with_seed(1), rounds("FUZZ_ROUNDS", 25), 0);
    for _ in 0..rounds {
        let save = damaged(include_str!("../../../tests/saves/version-2.json"), random);
        let mut player = Player::with_save(&save);
        opened += u32::from(player.app.context.career != Career::default());
        player.app.context.settings.nexus_one = None;
        for path in [
            &["Cups", "Grocery Cup"][..],
            &["Cups", "Parking Cup"],
            &["Race"],
            &["Time trial", "Corner Shop", "Share", "Time trial"],
        ] {
            for label in path {
                player.has_button(label).then(|| player.click(label));
            }
            super::monkey::go_home(&mut player);
        }
    }
    assert!((1..rounds).contains(&opened), "{opened} of {rounds} opened");
}

#[test]
fn no_damage_to_a_shared_track_panics() {
    let (random, rounds, mut opened) = (&mut Rng::with_seed(1), rounds("FUZZ_ROUNDS", 40), 0);
    for _ in 0..rounds {
        let track = builtin::everything().nth(random.usize(..builtin::COUNT)).unwrap().1;
        let parcel =
            Parcel { kind: Kind::Track, version: 1, contents: damaged(track, random).into() };
        let mut link = parcel.to_link("").unwrap().into_bytes();
        if random.u8(..4) == 0 {
            let at = random.usize(..link.len());
            link.splice(
                at..random.usize(at..link.len()),
                (0..random.usize(..3)).map(|_| random.u8(..)),
            );
        }
        let mut player = Player::at_front();
        player.app.deliver(Delivery::Parcel(None, Ok(link)));
        opened += u32::from(player.screen() == "race");
        player.wait(4.0);
    }
    assert!((1..rounds).contains(&opened), "{opened} of {rounds} opened");
}
