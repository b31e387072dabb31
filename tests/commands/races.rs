use super::*;

#[test]
fn sim_reports_each_cart_in_grid_order() {
    let report: Value = serde_json::from_str(
        &run(&["sim", "gut é.json", "--json", "--carts", "3", "--laps", "2"]).out,
    )
    .unwrap();
    assert_eq!(report["track"]["name"], "Käse 店");
    assert_eq!(report["hash"].as_str().unwrap().len(), 16);
    let mut carts = report["carts"].as_array().unwrap().clone();
    carts.sort_by(|a, b| number(&a["time_s"]).total_cmp(&number(&b["time_s"])));
    for (rank, cart) in carts.iter().enumerate() {
        assert_eq!(
            [&cart["place"], &cart["finished"], &cart["rescues"]],
            [&json!(rank + 1), &json!(true), &json!(0)]
        );
        let laps = number(&cart["laps_s"][0]) + number(&cart["laps_s"][1]);
        assert!(
            (laps - number(&cart["time_s"])).abs() < 0.001
                && laps < number(&report["ticks"]) / 120.0
        );
    }
    assert_eq!(carts.len(), 3);
}

#[test]
fn sim_plays_left_behind_for_points() {
    let out = run(&["sim", "pretzel", "--rules", "knockout", "--carts", "2", "--json"]).out;
    let carts = serde_json::from_str::<Value>(&out).unwrap()["carts"].take();
    let winner = carts.as_array().unwrap().iter().find(|cart| cart["place"] == 1).unwrap();
    assert_eq!((&winner["points"], winner.get("groceries")), (&json!(3), None));
}

#[test]
fn drive_answers_each_line_before_reading_the_next() {
    let folder = Folder::new();
    let mut child = folder.command(&["drive", "--speed", "5"]).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    let start = json!({"tick": 0, "time_s": 0.0, "x": 0.0, "y": 0.0, "heading": 0.0, "vx": 5.0, "vy": 0.0,
        "yaw_rate": 0.0, "laps": 0, "wall_hits": 0, "rescues": 0});
    assert_eq!(next(), start);
    input.write_all(b"60 1 1\r\n").unwrap();
    let turning = next();
    assert!(
        turning["time_s"] == 0.5
            && number(&turning["yaw_rate"]) > 1.0
            && number(&turning["y"]) > 0.5
    );
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn drive_eases_keys_and_counts_a_reset_once() {
    let yaw_rate = |line| number(&drive(&["--speed", "10"], line)[1]["yaw_rate"]);
    assert!(yaw_rate("6 1 1 keys") < 0.5 * yaw_rate("6 1 1"));
    let states = drive(&["corner-shop"], "120 1 0\n60 0 0 reset\n");
    assert!(number(&states[1]["x"]) > number(&states[0]["x"]) + 3.0, "there is no countdown");
    assert_eq!([&states[2]["rescues"], &states[2]["vx"]], [&json!(1), &json!(0.0)]);
}

#[test]
fn drive_and_sim_report_goods() {
    let states = drive(&["food-court"], "60 0 0 use\n");
    assert_eq!([0, 1].map(|line| states[line]["basket"].as_array().unwrap().len()), [5, 4]);
    assert_eq!(drive(&["superstore"], "")[0]["wanted"].as_array().unwrap().len(), 9);
    assert_eq!(drive(&["corner-shop", "--rules", "dash"], "")[0]["basket"], json!([]));
    let player = |level: &str| {
        let options =
            ["sim", "corner-shop", "--json", "--rules", "dash", "--carts", "2", "--player", level];
        serde_json::from_str::<Value>(&run(&options).out).unwrap()["carts"][1].take()
    };
    let (easy, expert) = (player("easy"), player("expert"));
    assert!(number(&expert["time_s"]) < 0.9 * number(&easy["time_s"]));
    let [taken, used, banked, spilled] =
        ["taken", "used", "banked", "spilled"].map(|key| number(&easy[key]));
    assert!(taken > 0.0 && taken == used + banked + spilled);
}

#[test]
fn a_mirrored_track_starts_the_other_way() {
    let [usual, mirrored] = [&["corner-shop"][..], &["corner-shop", "--mirror"]]
        .map(|args| drive(args, "120 1 0\n").remove(1));
    let speeds = [&usual, &mirrored].map(|state| number(&state["vx"]));
    assert!(speeds[0] > 3.0 && (speeds[0] + speeds[1]).abs() < 0.01, "{speeds:?}");
}
