use super::*;
use crate::sim::helpers::Helper;
use crate::sim::{Handling, KNOBS, Tuning};
use crate::track::{Effect, Floor, PropKind};

fn in_the_lab() -> App {
    let mut app = app(Launch::default());
    click(&mut app, Action::OpenLab);
    app
}

fn lab(app: &App) -> &LabScreen {
    let Screen::Lab(lab) = &app.screen else { panic!("not in the Lab") };
    lab
}

fn use_button(app: &mut App, action: LabAction) {
    click(app, Action::Lab(action));
}

#[test]
fn the_lab_has_a_sample_of_everything() {
    let app = in_the_lab();
    let track = &lab(&app).game().world.track;
    let has = |test: &dyn Fn(Effect) -> bool| {
        track.terrain.patches.iter().any(|patch| test(patch.effect))
    };
    for floor in [
        Floor::Carpet,
        Floor::Asphalt,
        Floor::Wet,
        Floor::Ice,
        Floor::Spill,
        Floor::Bumps,
        Floor::Boost,
    ] {
        assert!(has(&|effect| effect == Effect::Floor(floor)), "{floor:?}");
    }
    assert!(
        has(&|e| matches!(e, Effect::Ramp { .. })) && has(&|e| matches!(e, Effect::Slope { .. }))
    );
    assert!(
        has(&|e| matches!(e, Effect::Magnet { .. }))
            && has(&|e| matches!(e, Effect::Travelator { .. }))
    );
    for kind in [PropKind::Cans, PropKind::Box, PropKind::Cone, PropKind::Cart, PropKind::Soda] {
        assert!(track.file.props.iter().any(|prop| prop.kind == kind), "{kind:?}");
    }
}

#[test]
fn the_setup_changes_under_a_moving_cart_and_brings_its_own_keys() {
    let mut app = in_the_lab();
    send(&mut app, &[InputEvent::KeyDown(Key::Char('W'))]);
    wait(&mut app, 0.8);
    let before = lab(&app).game().world.carts[0].motion;
    tap(&mut app, Key::Char('1'));
    assert_eq!(
        (lab(&app).tuning(), lab(&app).game().world.carts[0].motion),
        (&Tuning::of(Handling::Swivel), before)
    );
    wait(&mut app, 0.5);
    assert!(
        before.yaw_rate.abs() < 0.01 && lab(&app).game().world.carts[0].motion.yaw_rate > 1.5,
        "W is now the left hand"
    );
}

#[test]
fn a_slider_follows_a_drag_without_driving_the_cart() {
    let mut app = in_the_lab();
    use_button(&mut app, LabAction::Tab(Tab::Tuning));
    let area = app
        .buttons()
        .iter()
        .find(|button| button.action == Action::Lab(LabAction::Knob(0)))
        .unwrap()
        .area;
    send(&mut app, &[mouse(Phase::Down, area.centre())]);
    assert_eq!(KNOBS[0].share(lab(&app).tuning()), Some(0.5));
    send(
        &mut app,
        &[
            mouse(Phase::Moved, vec2(900.0, 0.0)),
            mouse(Phase::Up, vec2(900.0, 0.0)),
            mouse(Phase::Moved, area.min),
        ],
    );
    assert_eq!(
        (KNOBS[0].share(lab(&app).tuning()), app.controls.slider.is_held()),
        (Some(1.0), false)
    );
    use_button(&mut app, LabAction::Stock);
    assert_eq!(lab(&app).tuning(), &Tuning::STANDARD);
}

#[test]
fn the_keyboard_alone_works_the_panel() {
    let mut app = in_the_lab();
    [Key::Tab, Key::Enter, Key::Up, Key::Char('='), Key::Char('=')]
        .into_iter()
        .for_each(|key| tap(&mut app, key));
    assert!(lab(&app).tuning().walls.bounce > Tuning::STANDARD.walls.bounce + 0.07);
    send(&mut app, &[InputEvent::KeyDown(Key::Up)]);
    wait(&mut app, 0.5);
    assert_eq!(lab(&app).game().world.carts[0].motion.speed(), 0.0);
    [Key::Escape, Key::Escape].into_iter().for_each(|key| tap(&mut app, key));
    assert!(matches!(app.screen, Screen::Title(_)));
}

#[test]
fn every_slider_and_helper_can_be_reached_on_the_smallest_screens() {
    for size in [vec2(360.0, 640.0), vec2(640.0, 360.0), SCREEN] {
        for (tab, count) in [(Tab::Tuning, KNOBS.len()), (Tab::Helpers, Helper::ALL.len())] {
            let mut app = in_the_lab();
            let (always, mut seen) = (app.buttons().len(), Vec::new());
            while seen.is_empty() || lab(&app).panel.is_some() {
                app.update(&Frame { window: Window::plain(size), ..frame(0.0) });
                app.act(Action::Lab(LabAction::Tab(tab)));
                seen.extend(
                    app.buttons()[always..].iter().map(|button| format!("{:?}", button.action)),
                );
                assert_buttons_fit(&mut app);
            }
            seen.sort();
            seen.dedup();
            assert_eq!(seen.len(), count, "{tab:?} at {size}");
        }
    }
}

#[test]
fn changed_tuning_sets_no_record_and_stays_in_the_lab() {
    // The Lab's bot laps under the same rules as the player.
    let laps_and_record =
        |app: &App| (lab(app).game().race().racers[1].splits.len(), lab(app).record_lap(1));
    let finish_lap = |app: &mut App| {
        let laps = laps_and_record(app).0;
        while laps_and_record(app).0 == laps {
            wait(app, 0.5);
        }
        laps_and_record(app).1
    };
    let mut app = in_the_lab();
    assert!(finish_lap(&mut app).is_some());
    use_button(&mut app, LabAction::Tab(Tab::Helpers));
    use_button(&mut app, LabAction::Toggle(Helper::Launch));
    assert_eq!([finish_lap(&mut app), finish_lap(&mut app)], [None, None]);
    use_button(&mut app, LabAction::Stock);
    assert!(finish_lap(&mut app).is_none(), "that lap began with changed tuning");
    assert!(finish_lap(&mut app).is_some());

    use_button(&mut app, LabAction::Toggle(Helper::Drift));
    use_button(&mut app, LabAction::Tidy);
    assert!(!lab(&app).tuning().has(Helper::Drift) && finish_lap(&mut app).is_none());
    [Key::Escape, Key::Enter].into_iter().for_each(|key| tap(&mut app, key));
    assert_eq!(game(&app).world.tuning(), &Tuning::STANDARD);
}
