//! The viewer as the page uses it: stepping, links and the debugger.

mod blood;
mod debugger;
mod every_panel;
mod examples;
mod graph;
mod hostile;
mod kept_links;
mod lessons;
mod links;
mod new_saves;
mod page;
mod patrols;
mod problems;
mod routes;
mod scenarios;
mod shown_step;
mod space;
mod tiled;
mod tiled_files;
mod time;
mod timeline;
mod undo;
