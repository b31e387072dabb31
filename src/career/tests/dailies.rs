use crate::calendar::Day;
use crate::career::dailies::DAILY_GHOSTS;
use crate::career::{Best, Career, MAX_BYTES};
use crate::sim::Model;
use crate::track::Medal;

/// Longer than the ghost of any daily track's three laps.
const GHOST_CHARS: usize = 20_000;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn run(career: &mut Career, day: Day, seconds: f64) {
    let (best, ghost) = (Best::of(seconds, Model::Bellhop), format!("{seconds:GHOST_CHARS$}"));
    career.note_daily(day, best, Some(Medal::Champion), Some(ghost));
}

#[test]
fn days_follow_utc_and_the_calendar_and_no_clock_is_out_of_range() {
    let leap_midnight = 1_835_395_200_000;
    assert_eq!(
        [leap_midnight - 1, leap_midnight].map(Day::at),
        ["2028-02-28", "2028-02-29"].map(day)
    );
    assert_eq!([0, u64::MAX].map(Day::at), ["1970-01-01", "9999-12-31"].map(day));
    assert_eq!((day("2026-12-30").of_week(), day("2028-02-03").whole_month().count()), (2, 29));
    for text in ["2027-02-29", "1969-12-31", "2026-13-01", "30/12/2026", "2026-12", ""] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_the_calendar_can_mend_it() {
    let (mut career, today) = (Career::default(), day("2027-01-02"));
    [-5, -4, -3, -1].into_iter().for_each(|ago| run(&mut career, today.plus(ago), 60.0));
    let streaks = |career: &Career| [0, 1].map(|later| career.streak(today.plus(later)));
    assert_eq!((streaks(&career), career.longest_streak()), ([1, 0], 3));
    [0, -2].into_iter().for_each(|ago| run(&mut career, today.plus(ago), 60.0));
    assert_eq!((streaks(&career), career.longest_streak()), ([6, 6], 6));
}

#[test]
fn runs_under_a_wrong_clock_cost_no_time_no_streak_and_no_later_ghost() {
    let (mut career, today) = (Career::default(), day("2027-01-02"));
    run(&mut career, today.plus(-1), 60.0);
    (0..20).for_each(|later| run(&mut career, day("2099-01-01").plus(later), 60.0));
    run(&mut career, day("1970-01-01"), 60.0);
    run(&mut career, today, 61.0);
    assert_eq!((career.dailies.len(), career.streak(today)), (23, 2));
    assert!(career.dailies[&today].ghost().is_some());
}

#[test]
fn two_devices_merge_to_the_better_of_each_day_either_way_round() {
    let (mut here, mut there, today) = (Career::default(), Career::default(), day("2027-01-02"));
    for ago in 0..20 {
        run(&mut here, today.plus(-ago), 60.0 + f64::from(ago % 2));
        run(&mut there, today.plus(-ago - 5), 60.5);
    }
    let before = here.clone();
    here.merge(&there);
    there.merge(&before);
    assert_eq!(here, there);
    assert_eq!(
        [0, -6, -7, -24].map(|ago| here.dailies[&today.plus(ago)].best.seconds),
        [60.0, 60.0, 60.5, 60.5]
    );
}

#[test]
fn a_new_devices_ghost_survives_an_import_from_one_that_has_raced_more() {
    let (mut old, mut new, today) = (Career::default(), Career::default(), day("2027-07-01"));
    (0..30).for_each(|later| run(&mut old, day("2027-01-01").plus(later), 60.0));
    run(&mut new, today, 60.0);
    new.merge(&old);
    assert!(new.dailies[&today].ghost().is_some());
}

#[test]
fn a_save_with_stars_days_editions_and_an_outfit_opens_whole() {
    let text = include_str!("../../../tests/saves/version-3-career.json");
    let career = Career::from_bytes(text.as_bytes()).unwrap();
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&career.to_text()), as_json(text));
    assert_eq!((career.longest_streak(), crate::career::Progress::of(&career).stars()), (2, 5));
}

#[test]
fn ten_years_of_daily_runs_fill_under_a_quarter_of_a_save() {
    let mut career = Career::default();
    (0..3653).for_each(|later| run(&mut career, day("2027-01-01").plus(later), 61.2345));
    let text = career.to_text();
    println!("ten years: {} bytes", text.len());
    assert!(text.len() < MAX_BYTES / 4);
    let read = Career::from_bytes(text.as_bytes()).unwrap();
    assert_eq!((read.longest_streak(), &read), (3653, &career));
    assert_eq!(read.dailies.values().filter_map(|it| it.ghost()).count(), DAILY_GHOSTS);
}
