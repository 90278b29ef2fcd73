//! Each command as a user runs it: what it prints, and its exit status.

mod levels;
mod people;
mod program;
mod triggers;
