//! What commands print. Names and files come from users, so control characters are never passed on
//! to the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::track::{Problem, is_unprintable, printable};
use crate::words::{english, problem_report};

/// Output whose reader may leave early, as `head` does. The command then carries on without
/// printing, so that its exit status is still right.
pub struct MayBeClosed<W>(pub W);

impl<W: Write> Write for MayBeClosed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(outcome: io::Result<T>, instead: T) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(instead),
        outcome => outcome,
    }
}

/// Prints a message of one or more lines on standard error.
pub fn say(message: &str) {
    for line in message.lines() {
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

/// An error about a file, on one line whatever its name.
pub fn about(file: &Path, why: impl Display) -> String {
    printable(&format!("{}: error: {why}", file.display()))
}

/// A track's problem as a compiler would print it, with the offending line under it.
pub fn report(problem: &Problem, file: &str) -> String {
    let mut report = english(problem_report(problem, file));
    if let Some(excerpt) = &problem.excerpt {
        report += &format!("\n    {}\n    {}^", excerpt.text, " ".repeat(excerpt.caret));
    }
    report
}

/// Writes one line of JSON. Unprintable characters are escaped, so a program still reads them
/// exactly.
pub fn write_json(out: &mut impl Write, document: &impl serde::Serialize) -> io::Result<()> {
    let mut line = String::new();
    for character in serde_json::to_string(document)?.chars() {
        match is_unprintable(character) {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    writeln!(out, "{line}")?;
    out.flush()
}
