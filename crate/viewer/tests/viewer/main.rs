//! The viewer as the page uses it: stepping, links and the debugger.

mod blood;
mod debugger;
mod graph;
mod hostile;
mod links;
mod page;
mod problems;
mod routes;
mod scenarios;
mod patrols;
mod time;
mod timeline;
