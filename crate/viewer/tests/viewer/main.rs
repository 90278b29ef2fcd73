//! The viewer as the page uses it: stepping, links and the debugger.

mod blood;
mod debugger;
mod graph;
mod hostile;
mod links;
mod page;
mod patrols;
mod problems;
mod routes;
mod scenarios;
mod time;
mod timeline;
