//! The timeline of a run, for every game: its inputs, its records, its history, and playback.
//!
//! Start at [`Simulation`], which a game implements, and then read [`playback::Playback`], which steps through one.

mod action;
mod caveat;
mod clock;
mod controls;
mod effect;
pub mod expectation;
mod game_event;
mod inputs;
mod keys;
mod limit;
mod patrol_news;
pub mod playback;
mod record;
mod settings;
mod simulation;
mod walk;

pub use action::{Action, ActionKind};
pub use caveat::Caveat;
pub use clock::{Clock, time_of};
pub use controls::{Controls, FULL_TURN, PITCHES};
pub use effect::Effect;
pub use game_event::GameEvent;
pub use inputs::{Inputs, KeyTrack, SAMPLES_PER_FRAME, Script};
pub use keys::{Keys, UnknownKey};
pub use limit::Limit;
pub use patrol_news::{PatrolEnd, PatrolNews, Sense, TurningPoint};
pub use record::{Assumption, Cause, Event, Evidence, FrameLog, LevelEvent, Reason, Record, RecordId, Write};
pub use settings::{GameMode, GameSettings};
pub use simulation::{
    End, Feet, Simulation, TICKS_PER_FRAME, TICKS_PER_SECOND, Timer, Verdict, frame_of_tick, tick_of_frame,
};
pub use walk::Walk;
