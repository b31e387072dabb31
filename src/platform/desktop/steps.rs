//! The stepped clock's requests and answers, on standard input and output.

use std::io::{Write, stdin, stdout};

use crate::platform::stepped::Channel;

#[derive(Default)]
pub struct StandardStreams {
    /// An answer waits for its frame to reach the window, so that a picture can be taken at once.
    unsent: Option<String>,
}

impl Channel for StandardStreams {
    fn receive(&mut self) -> Option<String> {
        if let Some(answer) = self.unsent.take() {
            writeln!(stdout(), "{answer}").ok()?;
        }
        stdin().lines().next()?.ok()
    }

    fn answer(&mut self, line: String) {
        self.unsent = Some(line);
    }
}
