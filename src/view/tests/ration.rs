use crate::view::art::ration::Ration;

#[test]
fn a_late_frame_rasterises_nothing_but_the_next_does_one_sheet() {
    let mut ration = Ration::default();
    assert!(ration.allows(1e9), "the stepped clock has no limit");
    ration.begin_frame(0.0);
    assert_eq!([0.001, 0.05, 0.05].map(|now| ration.allows(now)), [true, false, false]);
    ration.begin_frame(1.0);
    assert_eq!([1.05, 1.05].map(|now| ration.allows(now)), [true, false]);
    let behind = [2.0, 3.0].map(|now| (ration.begin_frame(now), ration.is_behind()).1);
    assert_eq!(behind, [true, false]);
}
