//! How links name a record, and asking why it happened.

use std::fmt;
use std::str::FromStr;

use levelscope_run::playback::{Position, steps};
use levelscope_run::{FrameLog, RecordId};
use levelscope_scene::setting::{Scope, Setting, Value};
use levelscope_scene::{Command, parsed_value};

pub const WHY_PANEL: &str = "why";
pub static WHY: Setting<Option<RecordName>> =
    Setting::new("why", Scope::Debugger, None, "The event whose chain of causes is shown").naming_a_record();

/// A record's name in links: its step, which is stable across releases, and its index among that step's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordName {
    pub(crate) frame: u32,
    /// 0 for notes that come before the frame's first step.
    pub step: u32,
    note: u32,
}

impl RecordName {
    pub fn of(id: RecordId, log: &FrameLog) -> Self {
        let own_step = steps(id.frame, log).take_while(|&(_, index)| index <= id.index as usize).last();
        let (step, first) = own_step.map_or((0, 0), |(position, index)| (position.step, index as u32));
        Self { frame: id.frame, step, note: id.index - first }
    }

    pub fn position(self) -> Position {
        if self.step == 0 { Position::after(self.frame) } else { Position { frame: self.frame, step: self.step } }
    }

    pub fn ask_why(self) -> Command {
        Command::all([WHY.set(Some(self)), Command::show_panel(WHY_PANEL)])
    }

    pub fn find(self, log: &FrameLog) -> Option<RecordId> {
        let first = if self.step == 0 { 0 } else { steps(self.frame, log).nth(self.step as usize - 1)?.1 };
        let index = first.saturating_add(self.note as usize);
        (index < log.records.len()).then_some(RecordId { frame: self.frame, index: index as u32 })
    }
}

impl fmt::Display for RecordName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}.{}", self.frame, self.step, self.note)
    }
}

impl FromStr for RecordName {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers: Vec<u32> = text.split('.').map(str::parse).collect::<Result<_, _>>().map_err(drop)?;
        let [frame, step, note] = numbers.try_into().map_err(drop)?;
        Ok(Self { frame, step, note })
    }
}

impl Value for RecordName {
    parsed_value!("FRAME.STEP.NOTE, as a link names an event");
}
