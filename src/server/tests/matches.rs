use super::*;
use crate::replay::{self, Audit, Verdict};
use crate::sim::{CartInput, Device};

fn at(round_trip: f64) -> Link {
    Link { round_trip, ..Link::default() }
}

#[test]
fn every_mode_comes_out_the_same_everywhere_over_a_poor_link_and_its_replay_verifies() {
    use RulesKind::*;
    let arena = builtin::ARENAS[0].1.replace("\"name\": \"", "\"name\": \"Short ");
    let mut arena = crate::track::Document::read(arena.as_bytes()).ok().unwrap().file;
    arena.bout = Some(10);
    let (road, arena) = (samples::SMALLEST.replace("Corner", "Small"), arena.to_text(None));
    let modes = [
        (Race, &*road),
        (Dash, &road),
        (Knockout, &road),
        (Cans, &road),
        (Bout, &arena),
        (List, builtin::SHOPS[0].1),
    ];
    let mut table = Table::of(2, Link::POOR);
    for (number, (rules, track)) in (1..).zip(modes) {
        table.crowd.start(Plan { rounds: 8, ..one_lap(3) }, pick(track, rules));
        let game = table.finish(number);
        assert!(game.spec.rules.kind() == rules && game.rules.is_over());
        let checksum = game.checksum();
        let run =
            table.crowd.bots[1].run.as_mut().unwrap().prediction.agreed.take_recording().unwrap();
        let run = replay::read(&replay::to_parcel(&run).to_bytes().unwrap()).unwrap();
        let playback = Audit::new(run).and_then(Audit::finish).unwrap();
        assert_eq!((playback.verdict, playback.game().checksum()), (Verdict::Verified, checksum));
    }
    assert_eq!(table.client(1).playlist.as_ref().unwrap().evening.played, modes.len());
}

#[test]
fn a_clients_inputs_reach_the_server_in_time_at_any_latency() {
    for round_trip in [0.0, 150.0, 600.0, 2000.0] {
        let mut table = Table::of(1, at(round_trip));
        table.wait(4.0);
        table.race(1);
        table.wait(4.0 * round_trip as f32 / 1000.0);
        for _ in 0..90 {
            let before = table.present(0).world.tick;
            table.frame();
            assert!(table.present(0).world.tick > before, "it stalls at {round_trip} ms");
            let corrections = &table.crowd.bots[0].run.as_ref().unwrap().prediction.corrections;
            assert_eq!(corrections, &[], "at {round_trip} ms");
        }
        assert!(table.present(0).world.carts[0].motion.speed() > 3.0);
    }
}

#[test]
fn nobody_waits_for_a_slow_or_frozen_player_whose_cart_a_bot_drives_until_they_are_back() {
    let mut table = Table::of(1, at(40.0));
    table.add(at(600.0), attendance(1));
    table.race(2);
    table.frozen = vec![1];
    let (tick, progress) = (table.present(0).world.tick, table.present(0).rules.progress(1));
    table.wait(5.0);
    assert!(table.present(0).world.tick.abs_diff(tick + 600) < 6);
    assert!(table.present(0).rules.progress(1).unwrap() > progress.unwrap() + 20.0);
    assert!(table.client(0).view.members[1].is_away);

    table.frozen.clear();
    table.wait(2.0);
    assert!(!table.client(0).view.members[1].is_away);
    assert!(table.present(1).world.tick > table.present(0).world.tick, "it is ahead again");
    assert!(table.finish(1).rules.finish_time(1).is_some());
}

/// Has a client drive by hand: each frame sends `input` for the ticks that are about to be due.
fn hold(table: &mut Table, bot: usize, inputs: &[CartInput], seconds: f32) {
    table.frozen = vec![bot];
    for _ in 0..(seconds / FRAME) as u32 {
        table.frame();
        let now = table.internet.now();
        let client = table.client(bot);
        client.receive(now, FRAME);
        let due = client.target_tick(true).unwrap() as u32;
        (due..due + 4).for_each(|tick| client.drive(tick, inputs));
        client.flush();
    }
}

#[test]
fn someone_who_drops_has_their_cart_and_their_points_when_they_come_back_within_a_minute() {
    let mut table = Table::of(2, at(50.0));
    table.race(1);
    table.finish(1);
    let points = |table: &mut Table| {
        let client = table.client(1);
        let guest = client.view.member(client.member).unwrap().seated[0].id;
        client.playlist.as_ref().unwrap().evening.points_of(guest).unwrap()
    };
    let before = points(&mut table);
    table.race(6);
    table.machines[1].with(|it| it.is_unplugged = true);
    table.wait(50.0);
    assert!(matches!(table.client(1).status, Status::Reconnecting(_)));
    table.machines[1].with(|it| it.is_unplugged = false);
    table.wait(3.0);
    assert_eq!(points(&mut table), before);

    let brake = CartInput::new(Device::Keys, -1.0, 0.0);
    hold(&mut table, 1, &[brake], 1.0);
    assert_eq!(table.client(0).feed.as_ref().unwrap().tape.latest(u32::MAX)[1], brake);
    table.frozen.clear();
    table.finish(2);
    assert!(points(&mut table) > before);
}

#[test]
fn a_client_drives_only_its_own_carts() {
    let mut table = Table::of(2, at(0.0));
    table.race(2);
    let odd = CartInput { drift: true, ..CartInput::new(Device::Thumb, -0.3, 0.1) };
    hold(&mut table, 1, &[odd; 2], 1.0);
    let tape = &table.client(0).feed.as_ref().unwrap().tape;
    assert!((1..=tape.ticks()).all(|tick| tape.latest(tick)[0].device != Device::Thumb));
    assert!((1..=tape.ticks()).any(|tick| tape.latest(tick)[1].device == Device::Thumb));
}

#[test]
fn a_tap_that_a_stall_makes_late_counts_once() {
    let mut table = Table::of(1, at(50.0));
    table.race(2);
    let push = CartInput::new(Device::Keys, 1.0, 0.0);
    hold(&mut table, 0, &[push], 0.5);
    let from = table.client(0).feed.as_ref().unwrap().tape.ticks();
    table.machines[0].with(|it| it.is_stalled = true);
    hold(&mut table, 0, &[CartInput { use_good: true, ..push }], 1.5 * FRAME);
    hold(&mut table, 0, &[push], 0.3);
    table.machines[0].with(|it| it.is_stalled = false);
    hold(&mut table, 0, &[push], 1.0);
    let tape = &table.client(0).feed.as_ref().unwrap().tape;
    assert_eq!((from..=tape.ticks()).filter(|&tick| tape.latest(tick)[0].use_good).count(), 1);
}

#[test]
fn a_latecomer_watches_from_the_present_and_drives_in_the_next_match() {
    let mut table = Table::of(1, at(50.0));
    table.race(2);
    table.wait(12.0);
    table.add(Link::POOR, attendance(2));
    table.wait(1.0);
    assert!(table.present(0).world.tick - table.present(1).world.tick < 90);
    assert_eq!(table.finish(1).spec.roster.len(), 1);
    table.race(1);
    assert_eq!(table.crowd.bots[1].run.as_ref().unwrap().prediction.own, [1, 2]);
    table.finish(2);
}

#[test]
fn a_slow_loader_is_waited_for_a_while_and_keeps_its_cart() {
    let mut table = Table::of(2, at(50.0));
    table.frozen = vec![1];
    table.race(2);
    assert_eq!(table.present(0).world.tick, 0);
    table.wait(8.0);
    assert!(table.present(0).world.started());
    table.frozen.clear();
    table.wait(1.0);
    assert_eq!(table.crowd.bots[1].run.as_ref().unwrap().prediction.own, [1]);
    table.finish(1);
}

#[test]
fn a_watcher_sees_the_end_though_every_driver_leaves() {
    let mut table = Table::of(1, at(50.0));
    table.add(at(50.0), Attendance { role: Role::Watcher, ..attendance(1) });
    table.race(1);
    table.leave(0);
    assert!(table.finish(1).rules.finish_time(0).is_some());
    assert_eq!(table.tell(0, ToServer::Order(Order::Start)), Some(Refusal::NobodyDrives));
}

#[test]
fn a_stopped_match_scores_nothing() {
    let mut table = Table::of(2, at(50.0));
    table.race(1);
    table.tell(0, ToServer::Order(Order::Stop));
    let client = table.client(1);
    assert_eq!(client.feed.as_ref().unwrap().ending, Some(Ending::StoppedByHost));
    assert!(client.playlist.as_ref().unwrap().evening.scores.is_empty() && !client.view.is_playing);
}

#[test]
fn a_client_whose_match_differs_says_so() {
    let mut table = Table::of(1, at(50.0));
    table.race(1);
    let agreed = &mut table.crowd.bots[0].run.as_mut().unwrap().prediction.agreed;
    agreed.game.world.carts[0].rescues += 1;
    table.wait(1.5);
    assert_eq!(table.client(0).status, Status::Failed(Failure::Desync));
}
