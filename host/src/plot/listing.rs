//! Messages about the lines of a file, without flooding the screen.

use std::fmt::Display;

use crate::output;

/// Any more are only counted.
const MAX_LISTED: u64 = 20;

/// Messages of one kind, on standard error.
pub struct Listing<'a> {
    file: &'a str,
    pub count: u64,
}

impl<'a> Listing<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { file, count: 0 }
    }

    pub fn add(&mut self, line: u64, message: impl Display) {
        self.count += 1;
        if self.count <= MAX_LISTED {
            output::note(format_args!("{}, line {line}: {message}", self.file));
        }
    }

    pub fn count_the_rest(&self, kind: &str) {
        if self.count > MAX_LISTED {
            output::note(format_args!(
                "... and {} more {kind}",
                self.count - MAX_LISTED
            ));
        }
    }
}
