use crate::ai::Difficulty;
use crate::play::Match;
use crate::replay::{Audit, Verdict, champions};
use crate::sim::Class;
use crate::testkit::*;
use crate::track::builtin;

/// When this fails, `scripts/find-champions` mends it. With `--nocapture`, it prints the margins.
#[test]
fn every_champion_verifies_and_beats_the_expert_by_3_percent_and_every_line_follower() {
    for class in Class::ALL {
        let (tracks, mut margins) =
            (builtin::FILES.iter().zip(samples::all_built_in()), Vec::new());
        for (((stem, _), track), experts) in tracks.zip(expert_times(class)) {
            let run = champions::of(stem, class).unwrap_or_else(|| panic!("{stem} has none"));
            let playback = Audit::new(run).and_then(Audit::finish).unwrap();
            let (spec, time) = (&playback.game().spec, playback.replay.solo_time().unwrap());
            assert_eq!(playback.verdict, Verdict::Verified);
            assert!(spec.track.file == track.file && spec.class == class && spec.has_usual_laps());

            let margin = 1.0 - time / experts.iter().copied().fold(f64::MAX, f64::min);
            assert!(margin >= 0.03, "{stem} in {class:?}: {margin}");
            margins.push(100.0 * margin);
            let options = alone(class, spec.roster[0].cart, Difficulty::Expert);
            for (look, drifts) in [(6.0, false), (9.0, false), (7.0, true)] {
                let game = Match::new(options.for_bots(&track).unwrap()).unwrap();
                assert!(!finishes_within(time, game, line_follower(look, drifts)), "{stem}");
            }
        }
        margins.sort_by(f64::total_cmp);
        println!(
            "{class:?}: {:.1}% to {:.1}%, median {:.1}%",
            margins[0], margins[23], margins[12]
        );
    }
}
