//! An author's loop, with real files and no window.

use tempfile::TempDir;

use crate::app::{Action, Launch, Stage};
use crate::app::{App, Delivery, Entry, Screen};
use crate::controls::{InputEvent, Key, Phase};
use crate::platform::files::*;
use crate::testkit::app::{app, click, game, mouse, screen, send, tap, wait};
use crate::testkit::samples::SMALLEST;
use crate::testkit::*;
use crate::track::builtin;
use std::fs;

struct Desk {
    folder: TempDir,
    app: App,
    watcher: Watcher,
}

impl Desk {
    fn at_title(files: &[(&str, &str)]) -> Desk {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Desk {
            watcher: Watcher::new(Some(folder.path().to_owned())),
            folder,
            app: app(Launch::default()),
        }
    }

    /// Six seconds into a race on `mine.json`, with the text editor in front.
    fn editing() -> Desk {
        let mut desk = Desk::at_title(&[("mine.json", SMALLEST)]);
        let track = Some(open(&desk.folder.path().join("mine.json"), "mine.json".to_owned()));
        desk.app = app(Launch { track, demo: true, ..Launch::default() });
        desk.pass(6.0);
        send(&mut desk.app, &[InputEvent::FocusLost]);
        desk
    }

    fn pass(&mut self, seconds: f32) {
        for _ in 0..(seconds * 20.0) as u32 {
            self.watcher
                .poll(&self.app, 0.05)
                .into_iter()
                .for_each(|delivery| self.app.deliver(delivery));
            wait(&mut self.app, 0.05);
        }
    }

    fn save(&mut self, text: &str) {
        fs::write(self.folder.path().join("mine.json"), text).unwrap();
        self.pass(0.25);
    }

    fn cart(&self) -> &crate::sim::Cart {
        &game(&self.app).world.carts[7]
    }
}

#[test]
fn a_save_reloads_the_paused_uncovered_race_and_keeps_the_cart() {
    let mut desk = Desk::editing();
    let (motion, tick) = (desk.cart().motion, game(&desk.app).world.tick);
    desk.save(SMALLEST);
    assert!(screen(&desk.app).is_fair(), "saving it unchanged is no reload");

    desk.save(&SMALLEST.replace("[0, 30]", "[0, 45]").replace("Corner", "Bigger"));
    assert_eq!(
        (game(&desk.app).world.track.name.as_str(), desk.cart().motion, game(&desk.app).world.tick),
        ("Bigger Shop", motion, tick)
    );
    assert!(screen(&desk.app).stage == Stage::Paused && !screen(&desk.app).shows_dialog());

    tap(&mut desk.app, Key::Escape);
    desk.pass(70.0);
    assert_eq!((screen(&desk.app).stage, desk.cart().rescues), (Stage::Results, 0));
    assert!(!screen(&desk.app).is_fair() && desk.app.career.records.is_empty());
    tap(&mut desk.app, Key::Backspace);
    assert!(screen(&desk.app).is_fair() && game(&desk.app).world.track.name == "Bigger Shop");
}

#[test]
fn a_save_before_the_start_or_after_the_finish_spoils_no_run() {
    let mut desk = Desk::editing();
    tap(&mut desk.app, Key::Backspace);
    desk.save(&SMALLEST.replace("Corner", "Early"));
    desk.pass(70.0);
    desk.save(&SMALLEST.replace("Corner", "Late"));
    assert!(game(&desk.app).world.track.name == "Early Shop" && screen(&desk.app).is_fair());
    click(&mut desk.app, Action::RaceAgain);
    assert_eq!(game(&desk.app).world.track.name, "Late Shop");
}

#[test]
fn a_file_that_is_both_opened_and_in_the_folder_has_one_card() {
    let mut desk = Desk::editing();
    tap(&mut desk.app, Key::Escape);
    tap(&mut desk.app, Key::Escape);
    click(&mut desk.app, Action::Title);
    desk.pass(1.1);
    assert_eq!(desk.app.library.entries().count(), builtin::COUNT + 1);
    assert_eq!(desk.app.library.after(&desk.app.library.folder[0]).label, builtin::FILES[0].0);
}

#[test]
fn a_cart_whose_floor_has_gone_is_put_on_the_new_track() {
    let mut desk = Desk::editing();
    desk.save(
        r#"{"version": 1, "name": "Moved", "width": 5, "path": [[500,0], [540,0], [520,30]]}"#,
    );
    assert!(
        game(&desk.app)
            .world
            .carts
            .iter()
            .all(|cart| game(&desk.app).world.track.fits_cart(cart.motion.pose.position))
    );
    assert!(game(&desk.app).race().racers.iter().all(|racer| racer.splits.is_empty()));
}

#[test]
fn a_broken_save_is_shown_until_it_is_mended_and_the_last_good_track_stays() {
    let mut desk = Desk::editing();
    for (broken, shown) in [
        (&SMALLEST[..80], "mine.json:"),
        ("", "empty"),
        (&SMALLEST.replace("width", "wdth"), "did you mean"),
    ] {
        desk.save(broken);
        desk.pass(30.0);
        let notice = desk.app.notice.as_ref().unwrap();
        assert!(
            notice.text.contains(shown) && notice.heading.contains("last good"),
            "{}",
            notice.text
        );
        assert!(game(&desk.app).world.track.name == "Corner Shop" && screen(&desk.app).is_fair());
    }
    tap(&mut desk.app, Key::Backspace);
    assert!(
        game(&desk.app).world.track.name == "Corner Shop" && desk.app.notice.is_some(),
        "a restart changes neither"
    );
    desk.save(&SMALLEST.replace("Corner", "Mended"));
    desk.pass(5.0);
    assert!(game(&desk.app).world.track.name == "Mended Shop" && desk.app.notice.is_none());
}

#[test]
fn the_users_folder_is_in_the_menu_and_one_broken_file_hides_no_other() {
    let named = |name: &str| SMALLEST.replace("Corner Shop", name);
    let mut desk = Desk::at_title(&[
        ("a.json", "{oops"),
        ("Б.JSON", &named("Мой")),
        (".#b.json", "lock"),
        ("notes.txt", ""),
    ]);
    desk.pass(0.1);
    let first_own = builtin::COUNT;
    assert_eq!(desk.app.library.entries().count(), first_own + 2);
    click(&mut desk.app, Action::TurnPage(-1));
    click(&mut desk.app, Action::Race(first_own));
    assert!(desk.app.notice.as_ref().unwrap().text.contains("a.json:1:"));

    for position in [crate::math::vec2(5.0, 5.0), desk.app.title_layout().cards[3].centre()] {
        send(&mut desk.app, &[mouse(Phase::Down, position), mouse(Phase::Up, position)]);
        assert!(desk.app.notice.is_none() && matches!(desk.app.screen, Screen::Title(_)));
    }

    fs::write(desk.folder.path().join("c.json"), named("New")).unwrap();
    desk.pass(1.1);
    click(&mut desk.app, Action::Race(first_own + 1));
    assert_eq!(game(&desk.app).world.track.name, "New");
}

#[test]
fn a_dropped_file_plays_at_once_and_a_broken_one_interrupts_nothing() {
    let mut desk = Desk::at_title(&[]);
    desk.app.deliver(Delivery::Opened(Entry::new(
        "drop.json".to_owned(),
        None,
        &Ok(SMALLEST.into()),
    )));
    desk.pass(1.0);
    desk.app.deliver(Delivery::Opened(Entry::new(
        "cat.png".to_owned(),
        None,
        &Ok(b"\x89PNG".to_vec()),
    )));
    assert!(
        game(&desk.app).world.tick > 100
            && desk.app.notice.as_ref().unwrap().text.contains("cat.png")
    );
}
