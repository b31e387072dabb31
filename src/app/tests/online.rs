use super::*;
use crate::app::Delivery;
use crate::controls::Controller;
use crate::net::protocol::{Order, Plan};
use crate::screens::race::Race;
use crate::testkit::online::{Gathering, PAGE, served};

fn demo(launch: &mut Launch) {
    launch.demo = true;
}

/// Has the host pick a plain race of one lap with one bot, and waits until it is under way.
pub fn start_a_lap(room: &mut Gathering, rounds: usize) {
    let carts = room.room(0).view.seated().count() + 1;
    let plan = Plan { carts, laps: Some(1), rounds, ..Plan::default() };
    room.players[0].app.context.online.room.as_mut().unwrap().order(Order::Plan(plan));
    room.click(0, &["Pick a track", "Rules: next", "Corner Shop"]);
    room.wait(0.5);
    room.click(0, &["Start"]);
    room.wait(5.0);
}

#[test]
fn friends_join_by_link_and_by_code_play_an_evening_and_have_its_replay() {
    let mut room = Gathering::in_room(2, 150.0, demo);
    let typist = room.add(150.0, demo);
    let code = room.room(0).invitation.code.spaced().to_lowercase();
    for (typed, screen) in [("nosuchroom", "online"), (&code, "room")] {
        let way = ["Online", "Join a room"];
        room.click(typist, &way[usize::from(screen == "room")..]);
        room.players[typist].send(&Vec::from_iter(typed.chars().map(InputEvent::Typed)));
        room.click(typist, &["Done"]);
        assert_eq!(room.players[typist].screen(), screen);
        assert_eq!(
            room.players[typist].notice().contains("No room has that code"),
            screen == "online"
        );
    }
    let link = room.room(0).invitation.to_string();
    room.click(1, &["Back", "Leave the room", "Online", "Join a room"]);
    room.players[1].app.deliver(Delivery::FieldEdited(link));
    room.click(1, &["Done"]);
    room.players[1].assert_shows("Red starts it");
    assert!(!room.players[1].has_button("Start"));

    room.click(1, &["Your cart", "Write a name", "z", "Done"]);
    room.click(typist, &["Hello!"]);
    room.players[0].assert_shows("Z");
    assert_eq!(room.players[0].text().matches("Hello!").count(), 2);
    start_a_lap(&mut room, 1);
    assert_eq!(room.players[1].screen(), "race", "the match opens over any sheet");
    room.wait_for(1, "results");
    let checksums = Vec::from_iter(room.players.iter().map(|it| it.outcome().game().checksum()));
    assert_eq!(checksums, [checksums[0]; 3]);
    assert_its_replay_verifies(&mut room.players[1]);
    assert!(room.players[0].saved().records.is_empty());

    room.click(0, &["Back to the room"]);
    room.players[0].assert_shows("wins the");
    room.click(0, &["Done", "New evening"]);
    room.players[0].assert_shows("Round 1 of 1");
    room.click(1, &["Back to the room"]);
    room.players[1].assert_shows("wins the");
}

#[test]
fn the_cart_answers_in_the_next_frame_and_the_finish_waits_for_the_server() {
    let mut room = Gathering::in_room(1, 600.0, |_| {});
    room.wait(2.0);
    start_a_lap(&mut room, 3);
    room.wait(2.0);
    assert_eq!(room.players[0].cart().throttle, 0.0);
    room.frame(1.0 / 60.0, (0, &[InputEvent::KeyDown(Key::Up)]));
    assert!(room.players[0].cart().throttle > 0.0);

    room.frame(1.0 / 60.0, (0, &[InputEvent::FocusLost]));
    room.players[0].assert_shows("A bot has it");
    let cart = room.players[0].open::<Race>().player;
    while room.players[0].game().rules.finish_time(cart).is_none() {
        room.wait(0.05);
    }
    room.wait(0.3);
    assert_eq!(room.players[0].stage(), Stage::Racing);
    room.wait(0.6);
    assert_eq!(room.players[0].stage(), Stage::Finished);
}

#[test]
fn the_menu_does_not_pause_and_the_host_can_stop_the_match() {
    let mut room = Gathering::in_room(2, 50.0, |_| {});
    start_a_lap(&mut room, 3);
    room.click(1, &["Menu"]);
    room.wait(1.5);
    assert!(
        room.players[1].cart().motion.speed() > 3.0
            && !room.players[1].has_button("Stop the match")
    );
    room.click(1, &["Oops!"]);
    room.players[0].assert_shows("Blue: Oops!");
    room.click(1, &["Menu"]);
    room.click(0, &["Menu", "Stop the match", "Stop the match"]);
    assert_eq!([0, 1].map(|player| room.players[player].screen()), ["room"; 2]);
    assert_eq!(room.players[1].notice(), "The host stopped the match");
}

#[test]
fn a_phone_can_be_a_handle_whose_view_is_on_the_big_screen() {
    let mut room = Gathering::in_room(3, 10.0, |_| {});
    room.click(1, &["This screen: next"]);
    room.players[1].assert_shows("Is a handle");
    start_a_lap(&mut room, 3);
    room.frame(0.05, (1, &thumb_pushing()));
    room.wait(1.0);
    let shown = room.players[0].app.presentation();
    let phones = room.players[1].open::<Race>().player;
    assert_eq!((shown.panes.len(), shown.panes[1].cart), (2, phones));
    assert_eq!(shown.panes[1].controller, Some(Controller::Phone));
    assert!(shown.scene.world.carts[phones].motion.speed() > 3.0);
    assert!(room.players[1].app.scene().1.is_unseen);
    assert_eq!(room.players[2].app.presentation().panes.len(), 1);
    room.machines[0].with(|it| it.is_stalled = true);
    room.wait(3.0);
    assert!(!room.players[1].app.scene().1.is_unseen, "its big screen has gone");
    room.machines[0].with(|it| it.is_stalled = false);
    room.wait(1.0);
    assert!(room.players[1].app.scene().1.is_unseen);
    room.click(1, &["Menu", "See it here"]);
    assert!(!room.players[1].app.scene().1.is_unseen);
}

#[test]
fn friends_at_one_machine_share_its_screen_and_a_watcher_follows_anyone() {
    let mut room = Gathering::in_room(2, 80.0, |_| {});
    room.click(1, &["This screen: previous"]);
    room.players[0].pads = vec![pad(0, &[]), pad(1, &[])];
    room.click(0, &["Your cart", "Friends here"]);
    (0..2).for_each(|index| tap_on(&mut room.players[0], index, PadControl::South));
    room.click(0, &["Done"]);
    start_a_lap(&mut room, 3);
    room.players[0].pads[1] = pad(1, &[PadControl::RightTrigger]);
    room.wait(1.5);
    let carts = room.players[0].game().spec.roster.players();
    assert_eq!(room.players[0].app.presentation().panes.len(), 2);
    let seen = &room.players[1].game().world.carts;
    assert_eq!([0, 1].map(|seat| seen[carts[seat]].throttle > 0.5), [false, true]);

    room.players[1].assert_shows("Watching Red");
    room.frame(0.05, (1, &[InputEvent::KeyDown(Key::Left)]));
    assert!(!room.players[1].text().contains("Watching Red"));
    room.players[0].pads[1] = pad(1, &[]);
    room.wait_for(1, "results");
}

#[test]
fn a_reloaded_page_goes_back_to_its_cart() {
    let mut room = Gathering::in_room(2, 50.0, demo);
    start_a_lap(&mut room, 3);
    let cart = room.players[1].open::<Race>().player;
    room.machines[1].with(|it| it.is_unplugged = true);
    room.wait(1.0);
    room.players[1].assert_shows("No word from the server");
    room.players[1] = Player::new(served(&room.machines[1]));
    room.follow_link(1);
    assert!(room.players[1].notice().contains("The server did not answer"));
    room.machines[1].with(|it| it.is_unplugged = false);
    room.follow_link(1);
    assert_eq!(
        (room.players[1].stage(), room.players[1].open::<Race>().player),
        (Stage::Racing, cart)
    );
    assert_eq!(room.room(0).view.members.len(), 2);

    room.players[1].drop_file("stray.json", SMALLEST);
    room.click(1, &["Pause", "Leave"]);
    assert_eq!(room.players[1].open::<Race>().player, cart, "a stray file does not cost the match");
}

#[test]
fn someone_who_is_removed_or_leaves_is_taken_out_of_every_sheet() {
    let mut room = Gathering::in_room(3, 50.0, |_| {});
    room.click(1, &["Invite", "Copy the link"]);
    assert_eq!(room.players[1].handed_out(), room.room(0).invitation.to_string().into_bytes());
    room.click(0, &["Blue", "Remove"]);
    assert_eq!(room.players[1].screen(), "front");
    assert!(room.players[1].notice().contains("The host has removed you"));
    room.click(0, &["Back", "Leave the room"]);
    assert_eq!(room.players[0].screen(), "online");
    assert!(room.players[2].has_button("Start"));
}

#[test]
fn the_game_contacts_no_server_unless_one_served_it_or_the_player_names_one() {
    let mut all = Gathering::new();
    all.add(0.0, |launch| launch.served_by = None);
    all.players[0].app.deliver(Delivery::Parcel(None, Ok(format!("{PAGE}#room=ABCDEF").into())));
    assert!(all.players[0].notice().contains("Online play needs a server"));
    all.click(0, &["Daily track"]);
    assert!(!all.players[0].has_button("Board"));
    all.click(0, &["Back", "Online"]);
    all.players[0].assert_shows("Online play needs a server");
    assert!(!all.players[0].has_button("Open a room"));
    all.click(0, &["Server", "a", ":", "1", "Done"]);
    assert_eq!(all.machines[0].with(|it| it.sockets), 0);
    all.click(0, &["Open a room"]);
    assert_eq!(all.room(0).invitation.server.to_string(), "http://a:1/");

    let secure = all.add(0.0, |launch| launch.page = "https://example.org/".to_owned());
    all.follow_link(secure);
    assert!(all.players[secure].notice().contains("Open http://a:1/ instead"));
}
