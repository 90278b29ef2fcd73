//! How a command ends badly.

use std::io;
use std::process::ExitCode;

use levelscope_level::Diagnostic;

use crate::terminal::{printable, printable_lines};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Input(#[from] Diagnostic),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// The command did its work, and the answer is no.
    #[error("{0}")]
    Unmet(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        // A reader such as `head` that has seen enough is no fault of ours.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if let Self::Unmet(message) = &self {
            eprint!("{}", printable_lines(message.lines()));
            return ExitCode::FAILURE;
        }
        eprintln!("error: {}", printable(&self.to_string()));
        ExitCode::from(2)
    }
}
