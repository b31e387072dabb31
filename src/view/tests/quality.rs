use crate::context::Quality;
use crate::view::quality::Governor;

fn run(governor: &mut Governor, frames_a_second: f32, seconds: f32) -> Quality {
    (0..(frames_a_second * seconds) as u32).for_each(|_| governor.note(1.0 / frames_a_second));
    governor.quality
}

#[test]
fn a_slow_machine_drops_effects_a_step_at_a_time() {
    let mut governor = Governor::default();
    assert_eq!(run(&mut governor, 20.0, 2.5), Quality::Less);
    assert_eq!(run(&mut governor, 40.0, 600.0), Quality::Less);
    assert_eq!(run(&mut governor, 20.0, 2.5), Quality::Least);
}

#[test]
fn a_stall_or_a_steady_thirty_frames_a_second_drops_nothing() {
    let mut governor = Governor::default();
    for _ in 0..50 {
        governor.note(30.0);
        assert_eq!(run(&mut governor, 30.0, 1.0), Quality::Full);
    }
}

#[test]
fn effects_come_back_but_ever_less_readily() {
    let mut governor = Governor::default();
    for wait in [20.0, 40.0, 80.0] {
        assert_eq!(run(&mut governor, 20.0, 2.2), Quality::Less);
        assert_eq!(run(&mut governor, 60.0, wait - 1.0), Quality::Less);
        assert_eq!(run(&mut governor, 60.0, 2.0), Quality::Full);
    }
}
