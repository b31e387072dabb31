use std::time::Duration;

use super::*;
use crate::server::hub::Hub;
use crate::server::room::{Line, Output};

fn heard(hub: &mut Hub) -> Vec<(Line, ToClient)> {
    let messages = hub.take_output().into_iter().filter_map(|(line, output)| match output {
        Output::Message(bytes) => Some((line, decode(&bytes).unwrap())),
        Output::HangUp => None,
    });
    messages.collect()
}

#[test]
fn a_knock_that_was_given_up_does_not_unseat_a_later_one() {
    let mut hub = Hub::new(Capacity::USUAL);
    for (line, attempt) in [(0, 0), (1, 2), (2, 1)] {
        let knock = Knock { attempt, ticket: Some(7), ..knock("AAAAAA") };
        hub.knock(line, [10, 0, 0, 1].into(), knock, [1, 7]);
    }
    let refusals = heard(&mut hub).into_iter().filter(|it| matches!(it.1, ToClient::Refused(_)));
    assert_eq!(Vec::from_iter(refusals.map(|(line, _)| line)), [0, 2]);
}

#[test]
fn an_overloaded_server_stops_its_heaviest_match_and_a_hiccup_stops_none() {
    let mut hub = Hub::new(Capacity::USUAL);
    for (line, code) in (0..).zip(["AAAAAA", "BBBBBB"]) {
        hub.knock(line, [10, 0, 0, 1].into(), knock(code), [1, 7]);
        hub.receive(line, ToServer::Order(Order::Start));
    }
    hub.take_jobs().into_iter().for_each(|job| hub.finish(job.run()));
    // Each reading is the milliseconds at the start of a tick, and after each room's part of it.
    let mut endings = |readings: fn(u32) -> [u64; 3]| {
        for tick in 0..124 {
            let mut readings = readings(tick).into_iter().map(Duration::from_millis);
            hub.tick(|| readings.next().unwrap());
        }
        Vec::from_iter(heard(&mut hub).into_iter().filter(|it| matches!(it.1, ToClient::End(_))))
    };
    assert_eq!(endings(|tick| if tick % 30 == 0 { [0, 900, 901] } else { [0, 1, 2] }), []);
    assert_eq!(endings(|_| [0, 1, 8]), [(1, ToClient::End(Ending::TooHeavy))]);
}
