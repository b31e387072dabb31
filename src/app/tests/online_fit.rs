//! A tour of the online screens, each of which must fit at every size in a longer language.

use std::collections::BTreeSet;

use super::boards::at_a_board;
use super::online::start_a_lap;
use crate::server::simulated::{Crowd, Link, attendance};
use crate::testkit::fit::misfits;
use crate::testkit::online::Gathering;

fn visit(all: &mut Gathering, player: usize, labels: &[&str]) -> BTreeSet<String> {
    let mut faults = misfits(&mut all.players[player]);
    for label in labels {
        all.click(player, &[label]);
        if *label != "Back" {
            faults.extend(misfits(&mut all.players[player]));
        }
    }
    faults
}

#[test]
fn a_full_room_and_its_match_fit() {
    let mut all = Gathering::in_room(3, 20.0, |launch| launch.demo = true);
    let (mut crowd, mut guests) = (Crowd::new(all.room(0).invitation.clone()), attendance(7));
    guests.guests.iter_mut().for_each(|guest| guest.name = Some("Wilhelmina W".to_owned()));
    all.click(1, &["This screen: next"]);
    all.click(2, &["This screen: previous"]);
    crowd.add(std::rc::Rc::new(all.internet.machine(Link::default())), guests);
    all.wait(3.0);
    let sheets = [
        "Invite",
        "Done",
        "Options",
        "Back",
        "Your cart",
        "Back",
        "Pick a track",
        "Back",
        "Blue",
        "Let them stay",
    ];
    let mut faults = visit(&mut all, 0, &sheets);
    faults.extend(visit(&mut all, 1, &[]));
    start_a_lap(&mut all, 3);
    for player in 0..3 {
        faults.extend(visit(&mut all, player, &["Menu", "Nice one!"]));
    }
    all.wait_for(0, "results");
    faults.extend(visit(&mut all, 0, &["Back to the room", "Rounds", "Back", "Back"]));
    faults.extend(visit(&mut all, 0, &["Leave the room", "Server", "Back", "Boards"]));
    faults.extend(visit(&mut all, 0, &["Back", "Back", "Settings", "Language"]));
    assert_eq!(faults, BTreeSet::new());
}

#[test]
fn a_board_fits() {
    let mut all = at_a_board();
    let post = all.players[0].app.page.buttons[1].label.clone();
    let mut faults = visit(&mut all, 0, &[&post, "Done"]);
    faults.extend(visit(&mut all, 0, &[&post, "w", "Done", "Post it", "Back"]));
    faults.extend(visit(&mut all, 0, &[]));
    assert_eq!(faults, BTreeSet::new());
}
