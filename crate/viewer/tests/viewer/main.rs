//! The viewer as the page uses it: stepping, links and the debugger.

mod arrows;
mod changes;
mod debugger;
mod every_panel;
mod exercises;
mod frame;
mod graph;
mod hostile;
mod kept_links;
mod lessons;
mod links;
mod new_saves;
mod problems;
mod routes;
mod scenarios;
mod search;
mod settings;
mod shown_step;
mod slices;
mod time;
mod timeline;
mod undo;
mod walks;
mod walkthroughs;
