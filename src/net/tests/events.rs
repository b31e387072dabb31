use crate::net::event_filter::EventFilter;
use crate::sim::{Event, World};
use crate::testkit::{samples, under_way};

const HONK: Event = Event::Honked { cart: 0 };

fn at(tick: u32, events: &[Event]) -> World {
    let mut world = under_way(samples::with(samples::BOX), 1, 1).world;
    (world.tick, world.events) = (tick, events.to_vec());
    world
}

#[test]
fn an_event_that_a_correction_moves_is_told_once() {
    let mut filter = EventFilter::default();
    filter.guessed(&at(100, &[HONK]));
    filter.rewind();
    filter.guessed(&at(104, &[HONK]));
    filter.agreed(&at(105, &[HONK]));
    assert_eq!(filter.fresh, [HONK]);
}

#[test]
fn a_true_repeat_and_an_event_that_was_never_guessed_are_both_told() {
    let (mut filter, other) = (EventFilter::default(), Event::Honked { cart: 1 });
    filter.guessed(&at(100, &[HONK]));
    filter.guessed(&at(103, &[HONK]));
    filter.agreed(&at(100, &[HONK, other]));
    filter.agreed(&at(103, &[HONK]));
    assert_eq!(filter.fresh, [HONK, HONK, other]);
}

#[test]
fn a_lap_is_told_only_once_it_is_agreed() {
    let (mut filter, lap) = (EventFilter::default(), Event::Lap { cart: 0 });
    filter.guessed(&at(100, &[lap]));
    assert_eq!(filter.fresh, []);
    filter.agreed(&at(101, &[lap]));
    assert_eq!(filter.fresh, [lap]);
}
