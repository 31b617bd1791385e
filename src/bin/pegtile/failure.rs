//! How the program ends.

use std::io::{self, Write};

/// The exit statuses of `docs/command-line.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    GaveUp = 3,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("input or output failed: {0}")]
    Io(#[from] io::Error),
}

impl From<pegtile::InputError> for Failure {
    fn from(error: pegtile::InputError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl Failure {
    /// Blames a flag or a file.
    pub fn of(culprit: &str, cause: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("{}: {cause}", pegtile::printable(culprit)))
    }

    /// A reader that has seen enough is no failure.
    pub fn report(self) -> Status {
        if matches!(&self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        note(&format!("error: {self}"));
        Status::BadInput
    }
}

/// Writes a line to standard error, if anyone is there to read it.
pub fn note(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}
