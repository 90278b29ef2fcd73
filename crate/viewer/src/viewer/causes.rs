//! The chain of causes of one record, followed back a slice at a time: a generator's can be hours long.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use levelscope_run::playback::{Playback, Position, steps};
use levelscope_run::{FrameLog, Record, RecordId};
use levelscope_scene::Command;

use crate::panels;

/// The option that holds the [`RecordName`] asked about.
pub(crate) const WHY_OPTION: &str = "why";
/// A longer chain loses links from its middle.
const MOST_LINKS: usize = 120;

/// A record as links name it: by its step, which later releases count alike, and its place among that step's notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RecordName {
    frame: u32,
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

    pub fn is_note(self) -> bool {
        self.step == 0 || self.note > 0
    }

    pub fn position(self) -> Position {
        if self.step == 0 { Position::after(self.frame) } else { Position { frame: self.frame, step: self.step } }
    }

    pub fn ask_why(self) -> Command {
        Command::All {
            commands: vec![Command::set_option(WHY_OPTION, self), Command::ShowPanel { panel: panels::WHY.into() }],
        }
    }

    fn find(self, log: &FrameLog) -> Option<RecordId> {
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

pub(crate) struct Cause {
    pub id: RecordId,
    pub log: Rc<FrameLog>,
    /// How often the same event stands in the chain, as a repeating timer's does.
    pub times: u32,
}

impl Cause {
    pub fn record(&self) -> &Record {
        &self.log.records[self.id.index as usize]
    }
}

pub(crate) struct Causes {
    pub asked: RecordName,
    /// From the record asked about backwards.
    pub chain: Vec<Cause>,
    pub left_out: u32,
    next: Option<RecordId>,
}

impl Causes {
    /// None if the run has no such record.
    pub fn new(asked: RecordName, playback: &Playback) -> Option<Self> {
        let next = asked.find(&*playback.log(asked.frame)?)?;
        Some(Self { asked, chain: Vec::new(), left_out: 0, next: Some(next) })
    }

    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    pub fn advance(&mut self, playback: &Playback, has_time: &mut dyn FnMut() -> bool) {
        while let Some(id) = self.next.take() {
            let Some(log) = playback.log(id.frame).filter(|log| (id.index as usize) < log.records.len()) else {
                return;
            };
            let cause = Cause { id, log, times: 1 };
            self.next = cause.record().cause.filter(|&earlier| earlier < id);
            match self.chain.iter_mut().find(|later| later.record().event == cause.record().event) {
                Some(later) => later.times += 1,
                None => self.chain.push(cause),
            }
            if self.chain.len() > MOST_LINKS {
                self.chain.remove(MOST_LINKS / 2);
                self.left_out += 1;
            }
            if !has_time() {
                return;
            }
        }
    }
}
