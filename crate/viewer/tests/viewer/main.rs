//! The viewer as the page uses it: stepping, links and the debugger.

mod debugger;
mod links;
mod page;
mod time;
