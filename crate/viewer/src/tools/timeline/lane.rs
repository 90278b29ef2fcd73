//! What happens to one object or channel within the window. It keeps no more than can be drawn.

use levelscope_level::Field::{Busy, State};
use levelscope_level::{ObjectId, Objects};
use levelscope_run::playback::{Playback, Position, Replay, Topic};
use levelscope_run::{Event, RecordId};
use levelscope_scene::subject::Subject;
use levelscope_triggers::FULLY_ON;

use super::window::Window;

/// With more marks than this, a lane has no room to tell them apart.
pub const MOST_TOLD_MARKS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Action,
    Received,
    Sent,
    /// A message or an action had no effect, or a condition was false.
    Stopped,
}

impl MarkKind {
    pub const ALL: [Self; 4] = [Self::Received, Self::Sent, Self::Stopped, Self::Action];

    pub fn of(event: &Event, subject: Subject) -> Option<Self> {
        let is_about = match subject {
            Subject::Object(object) => event.happens_to(object),
            Subject::Channel(channel) => event.channel() == Some(channel),
        };
        match event {
            _ if !is_about => None,
            Event::Action(_) => Some(Self::Action),
            Event::Deliver { .. } | Event::Triggered { .. } | Event::Game(_) => Some(Self::Received),
            Event::Send { .. } => Some(Self::Sent),
            Event::Ignored { .. } | Event::Condition { result: false, .. } => Some(Self::Stopped),
            _ => None,
        }
    }
}

/// The records of one kind in one column of the window.
pub struct Mark {
    pub kind: MarkKind,
    /// The position of the first record.
    pub position: Position,
    pub sentence: String,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub on: bool,
    pub busy: i32,
}

impl Level {
    fn of(objects: &Objects, object: ObjectId) -> Self {
        Self { on: objects.row(object).is(State), busy: objects.get(object, Busy) }
    }
}

#[derive(Clone, Copy)]
pub struct Change {
    pub frame: u32,
    pub before: Level,
    pub after: Level,
}

pub struct Lane {
    pub subject: Subject,
    pub marks: Vec<Mark>,
    /// The level at the start of the window.
    pub first_level: Level,
    /// At most two changes per column: the first, and the rest merged.
    pub changes: Vec<Change>,
    /// Whether the object was ever seen between Off and On.
    pub moves: bool,
    /// The frames before this have been read.
    pub read_to: u32,
    /// Motion makes no records and is not indexed, so every frame must be read while this is set.
    may_be_moving: bool,
}

impl Lane {
    pub fn new(subject: Subject, window: Window) -> Self {
        let marks = Vec::new();
        let changes = Vec::new();
        let first_level = Level::default();
        Self { subject, marks, first_level, changes, moves: false, read_to: window.first, may_be_moving: true }
    }

    /// The next frame before `end` that has to be read.
    pub fn next_frame(&self, playback: &Playback, end: u32) -> Option<u32> {
        let topics = match self.subject {
            _ if self.may_be_moving => return (self.read_to < end).then_some(self.read_to),
            Subject::Object(object) => {
                vec![Topic::Object(object), Topic::Field(object, State), Topic::Field(object, Busy)]
            }
            Subject::Channel(channel) => vec![Topic::Channel(channel)],
        };
        topics.into_iter().filter_map(|topic| playback.frames_about(topic, self.read_to..end).next()).min()
    }

    pub fn read(&mut self, replay: &Replay, window: Window, tell: impl Fn(RecordId) -> String) {
        let mut position = Position { frame: replay.frame, step: 0 };
        self.may_be_moving = false;
        let mut follows_action = false;
        for (index, record) in (0..).zip(&replay.log.records) {
            position.step += u32::from(record.event.is_step());
            // The triggering that an action causes shares the action's mark.
            let is_told = follows_action && matches!(record.event, Event::Triggered { .. });
            follows_action = matches!(record.event, Event::Action(_));
            if let Some(kind) = MarkKind::of(&record.event, self.subject).filter(|_| !is_told) {
                self.mark(kind, position, window, || tell(RecordId { frame: replay.frame, index }));
            }
            if let Event::MotionStarted { object, .. } = record.event {
                self.may_be_moving |= self.subject == Subject::Object(object);
            }
        }
        if let Subject::Object(object) = self.subject {
            let [before, after] = [&replay.before, replay.after.objects()].map(|objects| Level::of(objects, object));
            self.follow(Change { frame: replay.frame, before, after }, window);
        }
        self.read_to = replay.frame + 1;
    }

    fn mark(&mut self, kind: MarkKind, position: Position, window: Window, tell: impl FnOnce() -> String) {
        let column = window.column(position.frame);
        let mut in_column = self.marks.iter_mut().rev().take_while(|mark| window.column(mark.position.frame) == column);
        if let Some(mark) = in_column.find(|mark| mark.kind == kind) {
            mark.count = mark.count.saturating_add(1);
            return;
        }
        let sentence = if self.marks.len() < MOST_TOLD_MARKS { tell() } else { String::new() };
        self.marks.push(Mark { kind, position, sentence, count: 1 });
    }

    fn follow(&mut self, change: Change, window: Window) {
        if change.frame == window.first {
            self.first_level = change.before;
        }
        let is_under_way = change.after.busy % FULLY_ON != 0;
        self.moves |= is_under_way;
        self.may_be_moving |= is_under_way || change.before.busy != change.after.busy;
        match &mut self.changes[..] {
            _ if change.before == change.after => {}
            [.., earlier, last] if window.column(earlier.frame) == window.column(change.frame) => {
                (last.frame, last.after) = (change.frame, change.after);
            }
            _ => self.changes.push(change),
        }
    }
}
