//! A command's failures, and their exit statuses.

use std::io;
use std::process::ExitCode;

use levelscope_level::Diagnostic;

use crate::terminal::print_messages;

/// The exit status for bad usage, and for what cannot be read or written.
pub const UNUSABLE: u8 = 2;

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
        match self {
            // A reader such as `head` closed the pipe. Commands whose answer may be no ignore that, and never get here.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Unmet(message) => {
                print_messages(message.lines());
                ExitCode::FAILURE
            }
            _ => {
                print_messages([format!("error: {self}")]);
                ExitCode::from(UNUSABLE)
            }
        }
    }
}
