use tempfile::TempDir;

use super::*;
use crate::ai::Difficulty;
use crate::net::limits;
use crate::play::{MatchOptions, Recording};
use crate::replay::{self, Audit, Verdict};
use crate::server::boards::Boards;
use crate::sim::Handling;
use crate::testkit::{laps, recorded};

const TRACK: &str = r#"{"version": 1, "name": "Tiny", "laps": 1, "width": 6,
    "path": [[0, 0], [14, 0], [14, 14], [0, 14]]}"#;

fn run_with(options: MatchOptions) -> Recording {
    let mut runner = recorded(TRACK, options);
    runner.run();
    runner.take_recording().unwrap()
}

fn run(difficulty: Difficulty) -> Recording {
    run_with(MatchOptions { difficulty, ..laps(1, 1) })
}

fn post(boards: &Boards, name: &str, poster: u64, run: &Recording) -> Result<(), Refusal> {
    let replay = replay::to_parcel(run).to_bytes().unwrap();
    boards.answer(BoardRequest::Post { name: name.to_owned(), poster, replay }).map(drop)
}

fn list(boards: &Boards, text: &str, class: Class) -> Vec<BoardEntry> {
    let request =
        BoardRequest::List { track: TrackSource::Text(text.to_owned()), class, poster: Some(1) };
    let Ok(ToClient::Board(entries)) = boards.answer(request) else { panic!("there is no list") };
    entries
}

fn names(boards: &Boards) -> Vec<String> {
    list(boards, TRACK, Class::Standard).into_iter().map(|entry| entry.name).collect()
}

fn in_folder(folder: &TempDir) -> Boards {
    Boards::in_folder(Some(folder.path().join("new")))
}

#[test]
fn a_board_keeps_each_posters_best_and_gives_it_back_whole() {
    let folder = TempDir::new().unwrap();
    let [easy, normal, expert] =
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Expert].map(run);
    let boards = in_folder(&folder);
    post(&boards, "Ann", 1, &easy).unwrap();
    post(&boards, "');DROP--", u64::MAX, &normal).unwrap();
    assert_eq!(names(&boards), ["');DROP--", "Ann"]);
    post(&boards, "Ann B", 1, &expert).unwrap();
    assert_eq!(post(&boards, "Ann", 1, &easy), Err(Refusal::NotFaster));
    assert_eq!(post(&boards, "Thief", 3, &expert), Err(Refusal::AlreadyPosted));

    let boards = in_folder(&folder);
    assert_eq!(names(&boards), ["Ann B", "');DROP--"]);
    let entries = list(&boards, &TRACK.replace("Tiny", "Renamed"), Class::Standard);
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.is_own)), [true, false]);
    let Ok(ToClient::Run(bytes)) = boards.answer(BoardRequest::Fetch(entries[0].id)) else {
        panic!()
    };
    let fetched = replay::read(&bytes).unwrap().on(expert.spec.track.clone());
    let playback = Audit::new(fetched).and_then(Audit::finish).unwrap();
    assert_eq!(
        (playback.verdict, playback.replay.solo_time()),
        (Verdict::Verified, Some(entries[0].seconds))
    );
    assert_eq!(boards.answer(BoardRequest::Fetch(1)), Err(Refusal::NoSuchEntry));
    assert_eq!(list(&boards, TRACK, Class::Express), []);
    assert_eq!(list(&boards, &TRACK.replace("\"width\": 6", "\"width\": 7"), Class::Standard), []);
}

#[test]
fn a_time_cannot_be_claimed() {
    let folder = TempDir::new().unwrap();
    let (boards, honest) = (in_folder(&folder), run(Difficulty::Easy));
    let mut faster = honest.clone();
    faster.runs[0].splits[0] -= 1000;
    let mut endless = honest.clone();
    (endless.ticks, endless.checksums) = (limits::RUN_MINUTES * 60 * 120 + 1, Vec::new());
    endless.runs[0].inputs.resize(endless.ticks as usize, Default::default());
    endless.runs[0].path = crate::play::Path::empty();
    for (run, why) in [
        (faster, Refusal::RunFalse),
        (endless, Refusal::RunTooLong),
        (Recording { slowed: true, ..honest.clone() }, Refusal::RunNotStandard),
        (Recording { helped: true, ..honest.clone() }, Refusal::RunNotStandard),
        (run_with(laps(1, 2)), Refusal::RunNotStandard),
        (run_with(laps(2, 1)), Refusal::RunNotStandard),
        (
            run_with(MatchOptions { handling: Handling::Steered, ..laps(1, 1) }),
            Refusal::RunNotStandard,
        ),
    ] {
        assert_eq!(post(&boards, "Ann", 1, &run), Err(why));
    }
    assert_eq!(post(&boards, " \n", 1, &honest), Err(Refusal::NoName));
    assert!(names(&boards).is_empty());
}

#[test]
fn a_board_drops_its_slowest_when_it_is_full() {
    let folder = TempDir::new().unwrap();
    let boards = in_folder(&folder);
    post(&boards, "Middling", 1, &run(Difficulty::Normal)).unwrap();
    let file = rusqlite::Connection::open(folder.path().join("new/boards.sqlite")).unwrap();
    let copies = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 100)
        INSERT INTO entries SELECT NULL, board, i, 'Copy', seconds, cart, drive, replay FROM entries, n";
    file.execute(copies, []).unwrap();
    assert_eq!(post(&boards, "Slow", 200, &run(Difficulty::Easy)), Err(Refusal::TooSlowForBoard));
    post(&boards, "Quick", 201, &run(Difficulty::Expert)).unwrap();
    let names = names(&boards);
    assert_eq!((names.len(), &names[..2]), (100, &["Quick", "Middling"].map(String::from)[..]));
}

#[test]
fn a_file_that_cannot_be_used_is_left_alone_and_tried_again() {
    let folder = TempDir::new().unwrap();
    let (boards, path) =
        (Boards::in_folder(Some(folder.path().into())), folder.path().join("boards.sqlite"));
    let run = run(Difficulty::Easy);
    std::fs::write(&path, "This is somebody's shopping list, and no database.").unwrap();
    assert_eq!(post(&boards, "Ann", 1, &run), Err(Refusal::BoardsUnavailable));
    assert!(std::fs::read_to_string(&path).unwrap().contains("shopping list"));
    std::fs::remove_file(&path).unwrap();
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 2).unwrap();
    assert_eq!(post(&boards, "Ann", 1, &run), Err(Refusal::BoardsUnavailable));
    std::fs::remove_file(&path).unwrap();
    assert_eq!(post(&boards, "Ann", 1, &run), Ok(()));
}

#[test]
fn a_released_file_of_boards_opens_whole() {
    let folder = TempDir::new().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/boards/version-1.sqlite");
    std::fs::copy(released, folder.path().join("boards.sqlite")).unwrap();
    let boards = Boards::in_folder(Some(folder.path().to_owned()));
    let entries = list(&boards, TRACK, Class::Standard);
    assert_eq!(names(&boards), ["Red", "Blue"]);
    let Ok(ToClient::Run(bytes)) = boards.answer(BoardRequest::Fetch(entries[0].id)) else {
        panic!()
    };
    let run = replay::read(&bytes).unwrap().on(TrackSource::Text(TRACK.to_owned()));
    let playback = Audit::new(run).and_then(Audit::finish).unwrap();
    assert_eq!(playback.replay.solo_time(), Some(entries[0].seconds));
}
