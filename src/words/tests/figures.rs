use crate::words::*;

#[test]
fn times_round_as_a_whole() {
    let times = [67.254, 59.999, -1.0].map(|seconds| english(clock_time(seconds)));
    assert_eq!(times, ["1:07.25", "1:00.00", "0:00.00"]);
}

#[test]
fn a_gap_too_small_to_show_has_no_sign() {
    let gaps = [-0.001, -0.25, 1.0].map(|seconds| english(gap(seconds, 2)));
    assert_eq!(gaps, ["0.00", "-0.25", "+1.00"]);
}
