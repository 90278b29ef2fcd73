//! The checks and "why not", on small maps made for each case.

mod bench;
mod reach;
mod rules;
mod why_not;
