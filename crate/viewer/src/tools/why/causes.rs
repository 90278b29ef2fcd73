//! The chain of causes of one record, followed back a slice at a time: a generator's can be hours long.

use std::rc::Rc;

use levelscope_run::playback::Playback;
use levelscope_run::{Event, FrameLog, Record, RecordId};
use levelscope_scene::sheet::Item;
use levelscope_scene::text::{Text, Tone};

use crate::record_line::{Timing, record_line};
use crate::record_name::RecordName;
use crate::session::Session;

/// A longer chain loses links from its middle.
const MOST_LINKS: usize = 120;

pub struct Cause {
    pub id: RecordId,
    pub log: Rc<FrameLog>,
    /// How often the same event occurs in the chain, as with a repeating timer.
    pub times: u32,
}

impl Cause {
    pub fn record(&self) -> &Record {
        &self.log.records[self.id.index as usize]
    }
}

pub struct Causes {
    pub asked: RecordName,
    /// The causes, from the record asked about backwards.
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

/// A chain of causes in words, earliest first.
pub struct CauseChain {
    /// A sentence on how the chain began.
    pub origin: &'static str,
    /// The chain's links, each with a count if it occurs more than once.
    pub links: Vec<Item>,
    left_out: u32,
}

impl CauseChain {
    pub const TITLE: &str = "The chain of causes";

    pub fn omission(&self) -> Option<String> {
        (self.left_out > 0).then(|| format!("{} links in the middle are left out.", self.left_out))
    }
}

impl Causes {
    pub fn tell(&self, session: &Session, timing: Timing) -> CauseChain {
        let link = |cause: &Cause| {
            let line = record_line(session, cause.id, &cause.log);
            let times = (cause.times > 1).then(|| Text::toned(Tone::Strong, format!("× {}", cause.times)));
            Item { aside: times.unwrap_or_default(), margin: timing(session.rules().clock(), line.step), ..line.item }
        };
        let origin = match self.chain.last().filter(|_| self.is_complete()) {
            None => "Following the causes back…",
            Some(first) if matches!(first.record().event, Event::Action(_)) => "It began with your action.",
            Some(first) if first.record().by_user && session.keys().is_some() => "It began with your driving.",
            Some(first) if first.id.frame == 0 => "It began at level start.",
            Some(_) if session.scene.wiring().is_none() => "It began by itself, with nothing that you did.",
            Some(_) => {
                "It began with something that the game checks by itself, such as proximity or a tracking condition."
            }
        };
        CauseChain { origin, links: self.chain.iter().rev().map(link).collect(), left_out: self.left_out }
    }
}
