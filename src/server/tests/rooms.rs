use super::*;
use crate::net::limits;
use crate::server::tracks;
use crate::track::Recipe;

fn order(order: Order) -> ToServer {
    ToServer::Order(order)
}

#[test]
fn eight_have_seats_with_colours_of_their_own_and_the_ninth_waits_for_one() {
    let mut table = Table::of(0, Link::default());
    for people in [5, 3, 1] {
        table.add(Link::default(), attendance(people));
    }
    assert_eq!(table.client(0).playlist.as_ref().unwrap().evening.playlist[0].track, "corner-shop");
    let view = table.client(0).view.clone();
    assert_eq!(Vec::from_iter(view.members.iter().map(|it| it.seated.len())), [5, 3, 0]);
    let colours = std::collections::BTreeSet::from_iter(view.seated().map(|it| it.colour.name()));
    assert_eq!(colours.len(), 8);
    table.leave(0);
    let after = &table.client(0).view;
    assert_eq!(after.members[0].seated, view.members[1].seated, "nobody changes colour unasked");
    assert_eq!(after.members[1].seated.len(), 1);
}

#[test]
fn only_the_host_gives_orders_and_the_role_passes_on() {
    let mut table = Table::of(3, Link::default());
    for asked in [Order::Start, Order::Lock(true), Order::Remove(1), Order::Skip(0), Order::Stop] {
        assert_eq!(table.tell(1, order(asked)), Some(Refusal::NotHost));
    }
    table.frozen = vec![0];
    table.wait(16.0);
    assert!(table.client(1).is_host());
    table.machines[0].with(|it| it.is_unplugged = true);
    table.wait(1.0);
    assert!(table.client(1).is_host(), "being cut off is no sign of life");
    table.machines[0].with(|it| it.is_unplugged = false);
    table.frozen.clear();
    table.wait(1.0);
    assert!(table.client(0).is_host(), "a host who was only inviting people has it back");
    table.leave(0);
    assert!(table.client(0).is_host() && !table.client(1).is_host());
}

#[test]
fn a_locked_room_admits_only_those_who_are_coming_back() {
    let mut table = Table::of(2, Link::default());
    table.tell(0, order(Order::Lock(true)));
    assert_eq!(table.add(Link::default(), attendance(1)).status, refused(Refusal::RoomLocked));
    for is_unplugged in [true, false] {
        table.machines[1].with(|it| it.is_unplugged = is_unplugged);
        table.wait(3.0);
    }
    assert_eq!((table.client(1).status.clone(), table.client(1).member), (Status::Inside, 2));
}

#[test]
fn someone_who_is_removed_stays_out() {
    let mut table = Table::of(2, Link::default());
    table.tell(0, order(Order::Remove(2)));
    assert_eq!(table.client(1).status, refused(Refusal::Removed));
    table.crowd.add(Rc::new(table.machines[1].clone()), attendance(1));
    table.wait(1.0);
    assert_eq!(table.client(2).status, refused(Refusal::Removed));
    assert_eq!(table.client(0).view.members.len(), 1);
}

#[test]
fn a_seat_is_given_back_only_for_its_ticket_and_not_to_a_second_tab() {
    let mut table = Table::of(2, Link::default());
    let ticket = table.client(1).ticket.unwrap();
    let member_for = |table: &mut Table, ticket: u64| {
        let machine = Rc::new(table.internet.machine(Link::default()));
        let mut client =
            Client::join(machine, ROOM.parse().unwrap(), false, Some(ticket), attendance(1));
        table.wait(0.5);
        client.receive(table.internet.now(), FRAME);
        let member = client.member;
        client.leave();
        member
    };
    assert_eq!(member_for(&mut table, ticket), 3);
    table.frozen = vec![1];
    table.wait(3.0);
    assert_eq!(member_for(&mut table, ticket ^ 1), 4);
    assert_eq!(member_for(&mut table, ticket), 2);
    table.frozen.clear();
    table.wait(0.5);
    assert_eq!(table.client(1).status, refused(Refusal::SeatTakenOver));
}

#[test]
fn a_room_closes_a_minute_after_its_last_connection_and_a_client_then_gives_up() {
    let mut table = Table::of(1, Link::default());
    table.machines[0].with(|it| it.is_unplugged = true);
    table.wait(59.0);
    assert_eq!(table.internet.rooms(), 1);
    table.wait(2.0);
    assert_eq!(
        (table.internet.rooms(), table.client(0).status.clone()),
        (0, Status::Failed(Failure::Lost))
    );
}

#[test]
fn a_server_has_only_so_many_rooms_and_a_room_so_many_members() {
    let internet = Internet::new(1, Capacity { rooms: 3, per_address: 8 }, None);
    let [first, second] = [(); 2].map(|()| Rc::new(internet.machine(Link::default())));
    let mut clients = Vec::new();
    let mut knock = |machine: &Rc<Machine>, code: &str, may_open: bool| {
        let room = format!("host:1#room={code}").parse().unwrap();
        let client =
            clients.push_mut(Client::join(machine.clone(), room, may_open, None, attendance(1)));
        internet.advance(0.1);
        client.receive(internet.now(), 0.1);
        client.status.clone()
    };
    assert_eq!(knock(&first, "AAAAAA", false), refused(Refusal::NoSuchRoom));
    assert_eq!(
        [knock(&first, "AAAAAA", true), knock(&first, "BBBBBB", true)],
        [Status::Inside, Status::Inside]
    );
    assert_eq!(knock(&first, "CCCCCC", true), refused(Refusal::TooManyRooms));
    assert_eq!(knock(&second, "CCCCCC", true), Status::Inside);
    assert_eq!(knock(&second, "DDDDDD", true), refused(Refusal::ServerFull));
    (1..limits::MEMBERS).for_each(|_| assert_eq!(knock(&second, "aaaaaa", false), Status::Inside));
    assert_eq!(knock(&second, "AAAAAA", false), refused(Refusal::RoomFull));
}

#[test]
fn picks_take_the_places_of_shuffled_rounds_and_a_guest_has_only_two() {
    let mut table = Table::of(2, Link::default());
    let own = || ToServer::Pick(pick(&samples::text_with(samples::BOX), RulesKind::Dash));
    table.tell(0, ToServer::Pick(pick(builtin::ARENAS[1].1, RulesKind::Bout)));
    let answers = [(); 3].map(|()| table.tell(1, own()));
    assert_eq!(answers, [None, None, Some(Refusal::TooManyPicks)]);
    table.tell(0, order(Order::Plan(Plan { rounds: 1, ..Plan::default() })));
    (0..2).for_each(|_| _ = table.tell(0, order(Order::Skip(0))));
    let Playlist { evening, pickers } = table.client(1).playlist.clone().unwrap();
    let tracks = Vec::from_iter(evening.playlist.iter().map(|round| &*round.track));
    assert_eq!(
        (tracks, pickers),
        (vec!["roof-deck", "Test", "Test"], vec![Some(1), Some(2), Some(2)])
    );
    assert_eq!(evening.played, 1, "a double press skips one round");
}

#[test]
fn a_track_or_a_plan_past_a_limit_is_refused_and_the_room_goes_on() {
    let mut table = Table::of(1, Link::default());
    let cones = (0..=limits::TRACK_PROPS)
        .map(|at| format!(r#"{{"kind": "cone", "at": [{}, 0]}}"#, at as f32 / 4.0));
    let cluttered = format!(r#"{}, "props": [{}]"#, samples::BOX, Vec::from_iter(cones).join(","));
    let long = r#""width": 6, "path": [[0,0], [3000,0], [3000,300], [0,300]]"#;
    let padded = |bytes: usize| format!("{}{}", samples::SMALLEST, " ".repeat(bytes));
    for (text, rules, why) in [
        (samples::text_with(&cluttered), RulesKind::Race, Refusal::TrackTooLarge),
        (samples::text_with(long), RulesKind::Race, Refusal::TrackTooLarge),
        (padded(limits::TRACK_BYTES), RulesKind::Race, Refusal::TrackTooLarge),
        (padded(limits::MESSAGE_BYTES), RulesKind::Race, Refusal::TrackTooLarge),
        ("{".to_owned(), RulesKind::Race, Refusal::TrackUnsound),
        (padded(0), RulesKind::Bout, Refusal::RulesNotOffered),
    ] {
        assert_eq!(table.tell(0, ToServer::Pick(pick(&text, rules))), Some(why));
    }
    let plans = [
        one_lap(0),
        one_lap(17),
        Plan { laps: Some(21), ..one_lap(2) },
        Plan { rounds: 0, ..one_lap(2) },
    ];
    for plan in plans {
        assert_eq!(table.tell(0, order(Order::Plan(plan))), Some(Refusal::BadPlan));
    }
    table.race(1);
    table.finish(1);
}

#[test]
fn every_track_of_the_games_own_is_within_the_limits() {
    let built_in = builtin::everything().map(|(_, text)| TrackSource::Text(text.to_owned()));
    for source in built_in.chain((0..10).map(|seed| TrackSource::Generated(Recipe::Seed(seed)))) {
        assert_eq!(tracks::read(&source).err(), None);
    }
}

#[test]
fn a_name_is_cut_and_made_printable_and_emotes_cannot_flood() {
    let mut table = Table::of(1, Link::default());
    let mut rude = attendance(1);
    rude.guests[0].name = Some("\u{1b}[2J\n{ $x } and a great deal more".to_owned());
    table.add(Link::default(), rude);
    assert_eq!(table.client(0).view.members[1].name.as_deref(), Some("\u{fffd}[2J { $x }"));
    table.client(1).send(&ToServer::Emote(Emote::Hello));
    table.tell(1, ToServer::Emote(Emote::Oops));
    assert!(matches!(table.client(0).emotes[..], [(2, Emote::Hello, _)]));
}
