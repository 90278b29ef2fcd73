//! Sonic's buttons and the runner, as the page uses them.

mod buttons;
mod driving;
mod meadow;
mod objects;
mod signposts;
