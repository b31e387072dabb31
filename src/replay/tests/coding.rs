use proptest::prelude::*;

use crate::math::{Pose, vec2};
use crate::play::Path;
use crate::replay::*;
use crate::sim::{CartInput, Device};
use crate::testkit::*;

fn any_input() -> impl Strategy<Value = CartInput> {
    let device = prop::sample::select(&Device::ALL[..]);
    (any::<(i8, i8, bool, bool, bool)>(), device).prop_map(
        |((throttle, steer, drift, reset, use_good), device)| CartInput {
            throttle,
            steer,
            drift,
            reset,
            use_good,
            device,
        },
    )
}

#[test]
fn any_inputs_and_positions_come_back_exactly() {
    let mut lap = recorded_lap();
    lap.checksums.clear();
    lap.runs[0].splits.clear();
    let stretch = (any_input(), 1..40_usize, any::<[i8; 3]>());
    proptest!(seeded(100), |(stretches in prop::collection::vec(stretch, 0..200))| {
        let mut replay = lap.clone();
        let run = &mut replay.runs[0];
        (run.inputs, run.path) = (Vec::new(), Path::empty());
        run.path.note(0, Pose::ORIGIN);
        for (input, ticks, pose) in stretches {
            let [x, y, heading] = pose.map(f32::from);
            for _ in 0..ticks {
                run.inputs.push(input);
                run.path.note(run.inputs.len() as u32, Pose::new(vec2(x, y), heading));
            }
        }
        replay.ticks = run.inputs.len() as u32;
        prop_assert_eq!(from_parcel(&to_parcel(&replay)), Ok(replay));
    });
}
