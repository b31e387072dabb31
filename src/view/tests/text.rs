use crate::view::text::*;

#[test]
fn times_round_as_a_whole() {
    assert_eq!([67.254, 59.999, -1.0].map(clock_time), ["1:07.25", "1:00.00", "0:00.00"]);
}

#[test]
fn a_gap_too_small_to_show_has_no_sign() {
    assert_eq!([-0.001, -0.25, 1.0].map(|seconds| gap(seconds, 2).0), ["0.00", "-0.25", "+1.00"]);
}

#[test]
fn the_teens_are_irregular() {
    assert_eq!(
        [1, 2, 3, 4, 12, 22, 111].map(ordinal_suffix),
        ["st", "nd", "rd", "th", "th", "nd", "th"]
    );
}
