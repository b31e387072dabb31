use crate::career::Best;
use crate::sim::Model;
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

#[test]
fn a_time_reads_the_same_on_the_results_as_once_it_is_kept() {
    assert_eq!(english(fine_time(91.97047)), "1:31.971");
    for step in 0..5000 {
        let exact = 91.0 + f64::from(step) * 0.000_173;
        let kept = Best::of(exact, Model::Classic).seconds;
        for shown in [clock_time, fine_time] {
            assert_eq!(english(shown(exact)), english(shown(kept)), "{exact}");
        }
    }
}
