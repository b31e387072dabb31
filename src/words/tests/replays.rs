use strum::VariantArray;

use crate::play::{RecordError, SpecError};
use crate::replay::{Damage, ReplayError, Verdict};
use crate::rules::RulesKind;
use crate::sim::{Model, PhysicsVersion, SetupError};
use crate::words::*;

#[test]
fn every_kind_of_damage_has_its_own_message() {
    let said = Damage::VARIANTS.iter().map(|&damage| english(&ReplayError::Damaged(damage)));
    let said = std::collections::BTreeSet::from_iter(said);
    assert_eq!(said.len(), Damage::VARIANTS.len());
    assert!(said.iter().all(|clause| clause.starts_with("it is damaged")), "{said:?}");
}

#[test]
fn errors_are_given_the_arguments_that_their_messages_name() {
    use ReplayError::*;
    let time = |claimed, found| FalseTime { cart: 0, lap: 2, claimed, found };
    let (wanted, usual) = (RulesKind::Bout, RulesKind::Race);
    for (error, part) in [
        (CutShort { bytes: 1200, of: 34567 }, "1200 of its 34567 bytes"),
        (TooLarge, "it is past the limit of 8 MiB"),
        (RecordError::TooLong.into(), "the limit of 18 hours"),
        (NewerFormat { version: 7, newest: 2 }, "format 7, and this game reads up to format 2"),
        (NewerSpec(Some("x".repeat(99))), &format!("(\"{}\")", "x".repeat(40))),
        (ForgedTrack("Pretzel".into()), "poses as Pretzel,"),
        (
            time(Some(1.5), Some(2.0)),
            "1.5000 s for cart 1 at the end of lap 3, but its inputs give 2.0000 s",
        ),
        (time(Some(1.5), None), "its inputs give no time"),
        (Spec(SpecError::NoRoom { room: 4, carts: 9 }), "room for 4 carts, not 9"),
        (Spec(SpecError::RulesNotOffered { wanted, usual }), "offer bout; use race"),
        (Spec(SpecError::BadRoster), "1 to 500 carts"),
        (
            Spec(SpecError::NoSuchCart(Model::Basket, PhysicsVersion::V1)),
            "version 1 of the physics has no basket cart",
        ),
        (Spec(SetupError::NotInSetup("rear-grip").into()), "has no rear-grip"),
    ] {
        assert!(english(&error).contains(part), "{}", english(&error));
    }
}

#[test]
fn only_a_verified_replay_draws_no_objection() {
    use Verdict::*;
    assert_eq!(objection(Verified), None);
    for verdict in [OtherSetup, OtherStart, Slowed, Helped, Lookalike, Retuned] {
        assert!(english(objection(verdict).unwrap()).starts_with("it"));
    }
    let newer = english(objection(UnknownPhysics(PhysicsVersion(99))).unwrap());
    assert!(newer.starts_with("it was made with version 99 of the physics"), "{newer}");
}
