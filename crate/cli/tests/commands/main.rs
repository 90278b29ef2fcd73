//! Each command as a user runs it: what it prints, and its exit status.

mod archives;
mod checking;
mod diffs;
mod levels;
mod output;
mod people;
mod program;
mod revisions;
mod scenarios;
mod triggers;
mod walking;
