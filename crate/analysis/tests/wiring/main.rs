//! The checks and "why not", on small maps made for each case.

mod bench;
mod dead_doors;
mod mistyped;
mod offers;
mod reach;
mod rules;
mod why_not;
