//! One chain as beads on a thread: what has happened, where the message is, and what would follow.

use levelscope_analysis::Word;
use levelscope_analysis::why_not::{Cause, Chain, Verdict};
use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::Playback;
use levelscope_run::{Event, Record, RecordId, frame_of_tick};
use levelscope_scene::sheet::{Block, Item, Mark};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Wire, text};

use super::why_not::evidence;
use crate::phrasing::{say, say_word};
use crate::record_line::{record_line, seconds};
use crate::session::Session;
use crate::tools::arrows::last_sent;

/// A long chain shows this many beads on each side of its ends and of where it stops.
const BEADS_AROUND: usize = 1;
const SENT: &str = "Sent ";

pub fn mark(cause: Cause) -> Mark {
    match cause {
        Cause::Arrived => Mark::Done,
        Cause::UnderWay => Mark::Waiting,
        cause if cause.is_break() => Mark::Failed,
        _ => Mark::Later,
    }
}

/// The frame of the timer that a verdict waits for.
pub fn timer_of(playback: &Playback, verdict: &Verdict) -> Option<u32> {
    let timers = (verdict.cause == Cause::UnderWay).then(|| playback.simulation().timers())?;
    let due = frame_of_tick(timers.iter().find(|timer| timer.object == verdict.object)?.due);
    // An object that will spring back may still be about to send in this frame.
    let present = playback.past_since(0).next()?;
    let is_its_send = |record: &Record| matches!(record.event, Event::Send { from, .. } if from == verdict.object);
    let sends_now = present.log.records[present.records_done..].iter().any(is_its_send);
    (due > present.frame && !sends_now).then_some(due)
}

pub struct Thread<'a> {
    pub session: &'a Session,
    pub playback: &'a Playback,
    pub chain: &'a Chain,
}

impl Thread<'_> {
    pub fn block(&self) -> Block {
        let Chain { objects, verdict, ahead, .. } = self.chain;
        let place = |verdict: &Verdict| objects.iter().position(|&object| object == verdict.object);
        let stop = place(verdict).unwrap_or(0);
        let anchors = [0, stop, ahead.as_ref().and_then(place).unwrap_or(0), objects.len() - 1];
        let is_shown = |at: usize| anchors.iter().any(|anchor| anchor.abs_diff(at) <= BEADS_AROUND);
        let places = Vec::from_iter(0..objects.len());
        let bead = |run: &[usize]| match *run {
            [at] => self.bead(at, stop),
            _ => Item {
                mark: Some(if run[0] < stop { Mark::Done } else { Mark::Later }),
                ..Item::new(counted(run.len(), "more link"))
            },
        };
        Block::Thread { items: places.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b)).map(bead).collect() }
    }

    fn bead(&self, at: usize, stop: usize) -> Item {
        let Chain { objects, verdict, ahead, .. } = self.chain;
        let object = objects[at];
        let name = say_word(self.session, &Word::Object(object));
        let is_last = at + 1 == objects.len();
        let bead = |mark, text: Text, detail| Item { mark: Some(mark), detail, ..Item::new(text) };
        if let Some(ahead) = ahead.as_ref().filter(|ahead| ahead.object == object && at >= stop) {
            return bead(
                Mark::Failed,
                text![name, if at == 0 { " cannot start it yet" } else { " would stop it" }],
                say(self.session, &ahead.message),
            );
        }
        match verdict.cause {
            _ if at < stop => match self.start().filter(|_| at == 0) {
                Some(start) => Item { margin: start.margin, ..bead(Mark::Done, start.text, self.message(at, SENT)) },
                None if object == ObjectId::GAME && verdict.record.is_none() => {
                    bead(Mark::Later, text![name, " has sent nothing"], Text::default())
                }
                None => {
                    let did = if at == 0 { " set it going" } else { " passed it on" };
                    bead(Mark::Done, text![name, did], self.message(at, SENT))
                }
            },
            _ if at > stop && is_last => bead(Mark::Later, self.outcome(), self.company()),
            _ if at > stop && self.session.rules().is_condition(&self.session.view(), object) => {
                bead(Mark::Later, text![name, " then tests"], self.message(at, "If it passes, sends "))
            }
            _ if at > stop => bead(Mark::Later, text![name, " then passes it on"], self.message(at, "Sends ")),
            Cause::Arrived => bead(Mark::Done, text![name, " got the message"], self.company()),
            Cause::UnderWay => match timer_of(self.playback, verdict) {
                Some(due) => {
                    let when = format!("at {}", seconds(self.session.rules().clock(), due));
                    let detail =
                        if is_last { text!["Goes on ", when] } else { text![self.message(at, "Sends "), " ", when] };
                    bead(Mark::Waiting, text![name, " is waiting"], detail)
                }
                None => bead(Mark::Waiting, text![name, " is busy"], self.message(at, "Then sends ")),
            },
            cause if cause.is_break() => {
                let does = if verdict.record.is_some() && cause != Cause::Absent {
                    " stopped it"
                } else if at == 0 {
                    " cannot start it"
                } else {
                    " cannot take it"
                };
                let found = evidence(self.session, verdict, self.playback).unwrap_or_default();
                Item { control: found.control, ..bead(Mark::Failed, text![name, does], found.text) }
            }
            _ => {
                let does = if at == 0 { " starts it" } else { " is next" };
                let found = evidence(self.session, verdict, self.playback);
                let (control, detail) =
                    found.map_or((None, self.message(at, "Sends ")), |line| (line.control, line.text));
                Item { control, ..bead(Mark::Later, text![name, does], detail) }
            }
        }
    }

    /// The line of the record that set the chain off, or of the user's action behind that.
    fn start(&self) -> Option<Item> {
        let id = self.chain.start?;
        let log = self.playback.log(id.frame)?;
        let event = |id: &RecordId| log.records.get(id.index as usize).map(|record| &record.event);
        let cause = log.records.get(id.index as usize)?.cause.filter(|cause| cause.frame == id.frame);
        let action = cause.filter(|cause| matches!(event(cause), Some(Event::Action(_))));
        Some(record_line(self.session, action.unwrap_or(id), &log).item)
    }

    /// "Sent On on channel 127": what the object at this place sends to the next.
    fn message(&self, at: usize, verb: &str) -> Text {
        let [from, to] = [at, at + 1].map(|at| self.chain.objects.get(at).copied());
        let wire = self.session.wires().iter().find(|wire| Some(wire.from) == from && wire.to == to && to.is_some());
        let Some((wire, wiring)) = wire.zip(self.session.scene.wiring()) else { return Text::default() };
        let sent = (verb == SENT).then(|| last_sent(self.playback, wire.channel).remove(&wire.from)).flatten();
        let command = wiring.wire_command(&Wire { command: sent.unwrap_or(wire.command), ..*wire });
        let command = Text::toned(Tone::Strong, command);
        text![verb, command, " on ", say_word(self.session, &Word::Channel(wire.channel))]
    }

    /// "Fire door then opens".
    fn outcome(&self) -> Text {
        let object = self.chain.objects[self.chain.objects.len() - 1];
        let wanted = !self.playback.objects().row(object).is(Field::State);
        let travel = self.session.scene.wiring().and_then(|wiring| wiring.travel(&self.session.view(), object, wanted));
        let does = travel.map_or("gets the message".to_owned(), |verb| format!("{verb}s"));
        format!("{} then {does}", self.session.name(object)).into()
    }

    /// "With 5 other objects": the rest of those that the last message reaches.
    fn company(&self) -> Text {
        let [.., from, to] = self.chain.objects[..] else { return Text::default() };
        let wires = self.session.wires();
        let channel = wires.iter().find(|wire| (wire.from, wire.to) == (from, Some(to))).map(|wire| wire.channel);
        match wires.iter().filter(|wire| wire.from == from && Some(wire.channel) == channel).count() {
            0 | 1 => Text::default(),
            all => format!("With {}", counted(all - 1, "other object")).into(),
        }
    }
}
