use std::backtrace::Backtrace;
use std::fs;

use crate::platform::desktop::crash::report;

#[test]
fn a_crash_says_where_progress_is_and_names_a_report_only_if_it_was_written() {
    let home = tempfile::TempDir::new().unwrap();
    let crash = || report("panicked at lap.rs", &Backtrace::disabled(), Some(home.path()));
    let (message, file) = (crash(), home.path().join("crash.txt"));
    assert!(message.contains(home.path().to_str().unwrap()) && message.contains("send crash.txt"));
    assert!(fs::read_to_string(&file).unwrap().contains("panicked at lap.rs"));

    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert!(crash().contains("send this message"));
}
