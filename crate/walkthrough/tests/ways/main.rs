//! The planner and the pilot, on made-up maps.

mod broken;
mod corridor;
mod goals;
mod hostile;
mod platforms;
mod traps;
mod travelling;
