//! The trigger machine: channels, timers, state and busy, in Blood's vocabulary.

mod action;
mod blood;
mod caveat;
mod effect;
mod families;
mod limit;
mod machine;
mod patrol_news;
mod record;
mod settings;
mod simulation;
pub mod sonic;
pub mod tiled;

pub use action::{Action, ActionKind};
pub use blood::start_blood;
pub use caveat::Caveat;
pub use effect::Effect;
pub use families::FULLY_ON;
pub use limit::Limit;
pub use patrol_news::{PatrolEnd, PatrolNews, Sense, TurningPoint};
pub use record::{Assumption, Event, Evidence, FrameLog, LevelEvent, Reason, Record, RecordId, Write};
pub use settings::{GameMode, Settings};
pub use simulation::{
    End, Simulation, TICKS_PER_FRAME, TICKS_PER_SECOND, Timer, Verdict, frame_of_tick, tick_of_frame,
};
