use proptest::prelude::*;

use crate::net::Tape;
use crate::net::tape::{TapeWriter, read_tick, write_tick};
use crate::sim::{CartInput, Device};
use crate::testkit::{bots_on, laps, samples, seeded};

fn input() -> impl Strategy<Value = CartInput> {
    let axis = || prop_oneof![Just(0), Just(127), -127..=127_i8];
    let device = prop::sample::select(&Device::ALL[..]);
    (axis(), axis(), any::<[bool; 3]>(), device).prop_map(|(throttle, steer, flags, device)| {
        let [drift, reset, use_good] = flags;
        CartInput { throttle, steer, drift, reset, use_good, device }
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn inputs_come_back_as_they_went(carts in 1..=16_usize, all in prop::collection::vec(input(), 64)) {
        let (mut bytes, mut last) = (Vec::new(), vec![CartInput::default(); carts]);
        let mut read = last.clone();
        all.chunks_exact(carts).for_each(|tick| write_tick(&mut bytes, &mut last, tick));
        let mut rest = &bytes[..];
        for tick in all.chunks_exact(carts) {
            read = read_tick(&mut rest, &read).unwrap();
            prop_assert_eq!(&read[..], tick);
        }
        prop_assert!(rest.is_empty());
    }
}

#[test]
fn a_tape_may_be_cut_anywhere_and_sent_again_and_tells_another_match_apart() {
    let track = samples::with(samples::BOX);
    let (mut server, mut writer) = (bots_on(track.clone(), &laps(3, 1)), TapeWriter::new(3));
    let (mut client, mut other) = (server.clone(), server.clone());
    for _ in 0..600 {
        server.tick(&[]);
        writer.note(&server.game, server.inputs());
        other.tick(&[(0, CartInput::default())]);
    }
    let mut tape = Tape::new(3);
    writer.bytes[..writer.bytes.len() / 2].chunks(3).for_each(|piece| tape.append(piece));
    tape.expect_repeat();
    writer.bytes.chunks(7).for_each(|piece| tape.append(piece));
    assert_eq!(tape.ticks(), 600);
    (1..=600).for_each(|tick| client.tick_with(tape.latest(tick)));
    assert_eq!(client.game.checksum(), server.game.checksum());
    assert!(tape.agrees_with(&client.game) && !tape.agrees_with(&other.game));
}
