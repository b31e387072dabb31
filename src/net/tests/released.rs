//! `tests/protocol/version-1.txt` has a sample of each message and of each name in one: its bytes,
//! and what they mean. Its bytes may never change while the protocol has that version.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::net::Tape;
use crate::net::protocol::*;
use crate::play::Match;
use crate::testkit::samples;

/// Each line's sender, bytes and meaning.
fn samples() -> impl Iterator<Item = (&'static str, Vec<u8>, &'static str)> {
    include_str!("../../../tests/protocol/version-1.txt").lines().map(|line| {
        let [sender, bytes, meaning] = Vec::from_iter(line.splitn(3, ' ')).try_into().unwrap();
        (sender, BASE64_STANDARD.decode(bytes).unwrap(), meaning)
    })
}

#[test]
fn every_released_message_means_what_it_meant() {
    assert_eq!(VERSION, 1, "a new version needs new samples");
    for (sender, bytes, meaning) in samples() {
        let (read, written) = match sender {
            "client" => decode::<ToServer>(&bytes).map(|it| (format!("{it:?}"), encode(&it))),
            _ => decode::<ToClient>(&bytes).map(|it| (format!("{it:?}"), encode(&it))),
        }
        .expect(meaning);
        assert_eq!((&read[..], written), (meaning, bytes));
    }
}

#[test]
fn a_released_tape_plays_the_match_that_it_played() {
    let from_server = samples().filter(|(sender, ..)| *sender == "server");
    let messages = Vec::from_iter(from_server.map(|(_, bytes, _)| decode(&bytes).unwrap()));
    let [.., ToClient::Begin(begin), ToClient::Ticks(piece), ToClient::End(ending)] = &messages[..]
    else {
        panic!("the samples end with a match")
    };
    let mut game =
        Match::new(begin.spec.with_track(samples::from_text(samples::SMALLEST))).unwrap();
    let mut tape = Tape::new(begin.spec.roster.len());
    tape.append(&piece.bytes);
    (1..=tape.ticks()).for_each(|tick| game.step(tape.latest(tick)));
    assert_eq!(*ending, Ending::Finished { ticks: game.world.tick, checksum: game.checksum() });
}
