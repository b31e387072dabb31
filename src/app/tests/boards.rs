use super::*;
use crate::screens::race::Race;
use crate::testkit::online::Gathering;

/// A player who has set a time on a short track of their own, and is looking at its board.
pub fn at_a_board() -> Gathering {
    let text = SMALLEST.replace("\"Corner Shop\"", "\"Mine\", \"laps\": 1");
    let track = Entry::new("mine.json".to_owned(), None, &Ok(text.into_bytes()));
    let mut all = Gathering::new();
    for _ in 0..2 {
        all.add(50.0, |launch| (launch.track, launch.race.carts) = (Some(track.clone()), 1));
    }
    all.players[0].finish_race();
    all.click(0, &["Board"]);
    all
}

#[test]
fn a_run_is_posted_only_when_asked_and_anyone_can_watch_or_race_it() {
    let mut all = at_a_board();
    all.players[0].assert_shows("Nobody has posted");
    let post = all.players[0].app.page.buttons.iter().find(|it| it.label.starts_with("Post your"));
    let post = post.unwrap().label.clone();
    all.click(0, &[&post, "a", "Done"]);
    all.players[0].assert_shows("“A”, and this run go to 192.168.1.20:8120");
    all.click(0, &["Not now"]);
    assert_eq!(all.machines[0].with(|it| it.sockets), 1);
    all.click(0, &[&post, "Post it"]);
    assert_eq!(all.players[0].notice(), "Posted: you are 1st");
    assert!(!all.players[0].has_button(&post));

    all.click(1, &["Pause", "Leave", "Online", "Boards", "Mine", "Watch 1st"]);
    all.wait_for(1, "viewer");
    assert_eq!(all.players[1].open::<Viewer>().playback.verdict, Verdict::Verified);
    all.click(1, &["Back", "Race 1st"]);
    all.wait_for(1, "race");
    let ghost = all.players[1].open::<Race>().as_trial().unwrap().ghost.clone().unwrap();
    assert!(post.ends_with(&format!("{:06.3}", ghost.time)), "{post}");
}

#[test]
fn a_board_that_cannot_be_reached_says_so_and_can_be_tried_again() {
    let mut all = Gathering::new();
    all.add(50.0, |_| {});
    all.machines[0].with(|it| it.is_unplugged = true);
    all.click(0, &["Daily track", "Board"]);
    all.players[0].assert_shows("The server did not answer");
    all.machines[0].with(|it| it.is_unplugged = false);
    all.click(0, &["Try again"]);
    all.players[0].assert_shows("Nobody has posted");
}
