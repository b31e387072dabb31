use strum::VariantArray;

use crate::net::protocol::*;
use crate::net::{Failure, Refusal};
use crate::sim::PhysicsVersion;
use crate::words::english;

#[test]
fn any_two_versions_can_tell_which_must_update() {
    let hello = ToServer::Hello { version: 300, errand: Errand::Board(BoardRequest::Fetch(1)) };
    assert_eq!(encode(&hello)[..3], [0, 172, 2]);
    assert_eq!(version_of_hello(&[0, 172, 2, 255, 255]), Some(300));
    assert_eq!(encode(&ToClient::OtherVersion(300)), [0, 172, 2]);
    assert!(english(&Failure::OtherVersion(VERSION + 1)).contains("Update the game"));
    assert!(english(&Failure::OtherVersion(VERSION - 1)).contains("Whoever runs it must update"));
}

#[test]
fn new_physics_needs_a_new_protocol() {
    assert_eq!((VERSION, PhysicsVersion::CURRENT.0), (1, 2));
}

#[test]
fn every_refusal_has_its_words() {
    for &why in Refusal::VARIANTS {
        let words = english(why);
        assert!(words.ends_with('.') && !words.contains('{'), "{why:?}: {words}");
    }
    assert!(english(Refusal::TrackTooLarge).contains("64 KiB"));
}
