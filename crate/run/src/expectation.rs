//! What a scenario expects of its run, and whether the run meets it.

use levelscope_level::{Field, ObjectId, Objects};
use serde::{Deserialize, Serialize};

use crate::{End, FrameLog, Simulation, tick_of_frame};

/// Scenarios and links store these, so their JSON must stay compatible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Expectation {
    pub claim: Claim,
    pub when: When,
    pub tick: u32,
}

impl Expectation {
    /// For a scenario of this length.
    pub fn level_ends_within(ticks: u32) -> Self {
        Self { claim: Claim::LevelEnds, when: When::By, tick: ticks.saturating_sub(crate::TICKS_PER_FRAME) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Value {
        object: ObjectId,
        field: Field,
        value: i32,
    },
    /// The level ends, by any of its exits.
    LevelEnds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    /// At some moment up to the tick, however briefly.
    By,
    /// Once the tick's frame is over.
    At,
    /// At no moment up to the tick.
    NotBy,
}

/// An expectation's JSON form. Unknown members are refused, since a misspelt one could make a test pass wrongly.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<ObjectId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Field>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<WrittenEnd>,
    when: When,
    tick: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenEnd {
    Exit,
}

impl TryFrom<Written> for Expectation {
    type Error = &'static str;

    fn try_from(Written { object, field, value, end, when, tick }: Written) -> Result<Self, Self::Error> {
        let claim = match (object, field, value, end) {
            (Some(object), field, Some(value), None) => {
                Claim::Value { object, field: field.unwrap_or(Field::State), value }
            }
            (None, None, None, Some(WrittenEnd::Exit)) => Claim::LevelEnds,
            _ => return Err("an expectation needs either \"object\" and \"value\", or \"end\""),
        };
        Ok(Self { claim, when, tick })
    }
}

impl From<Expectation> for Written {
    fn from(Expectation { claim, when, tick }: Expectation) -> Self {
        let bare = Self { object: None, field: None, value: None, end: None, when, tick };
        match claim {
            Claim::Value { object, field, value } => {
                Self { object: Some(object), field: Some(field), value: Some(value), ..bare }
            }
            Claim::LevelEnds => Self { end: Some(WrittenEnd::Exit), ..bare },
        }
    }
}

/// What the run showed about one expectation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    /// The tick at which the claim was first true, if it ever was.
    First(Option<u32>),
    /// The field's value at the tick.
    Value(i32),
    /// The game would have crashed or hung at this tick, before the answer was known.
    Stopped(u32),
    /// The level has no such object, or the object no such field.
    Missing,
    /// The scenario has errors, so the run was not the one that was meant.
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub expectation: Expectation,
    pub observation: Observation,
}

impl Outcome {
    pub fn holds(self) -> bool {
        let Expectation { claim, when, tick } = self.expectation;
        match self.observation {
            Observation::First(first) => first.is_some_and(|first| first <= tick) != (when == When::NotBy),
            Observation::Value(found) => matches!(claim, Claim::Value { value, .. } if value == found),
            Observation::Stopped(_) | Observation::Missing | Observation::Invalid => false,
        }
    }

    /// Nothing holds in a scenario that has errors.
    pub fn unless_invalid(self, has_errors: bool) -> Self {
        if has_errors && self.holds() { Self { observation: Observation::Invalid, ..self } } else { self }
    }
}

/// Follows one expectation through a run.
#[derive(Clone, Copy)]
pub struct Watch {
    expectation: Expectation,
    first: Option<u32>,
    /// The field's value after the latest frame that is not past the tick.
    value: i32,
}

impl Watch {
    pub fn new(expectation: Expectation) -> Self {
        Self { expectation, first: None, value: 0 }
    }

    /// To be called after every frame.
    pub fn observe(&mut self, run: &dyn Simulation, log: &FrameLog) {
        let tick = last_tick(run);
        let is_true = match self.expectation.claim {
            Claim::LevelEnds => run.end() == Some(&End::Exit),
            Claim::Value { object, field, value } => {
                let now = run.objects().get(object, field);
                if tick <= self.expectation.tick {
                    self.value = now;
                }
                let mut writes = log.writes.iter().map(|write| (write.object, write.field, write.after));
                (now == value && run.objects().contains(object)) || writes.any(|write| write == (object, field, value))
            }
        };
        self.first = self.first.or(is_true.then_some(tick));
    }

    /// `run` has ended, or got as far as the expectation's tick.
    pub fn outcome(self, run: &dyn Simulation) -> Outcome {
        let Expectation { claim, when, tick } = self.expectation;
        let is_cut_short = run.end().is_some_and(|end| *end != End::Exit) && last_tick(run) <= tick;
        let observation = match claim {
            Claim::Value { object, field, .. } if !has_field(run.objects(), object, field) => Observation::Missing,
            _ if is_cut_short && (when == When::At || self.first.is_none()) => Observation::Stopped(last_tick(run)),
            Claim::Value { .. } if when == When::At => Observation::Value(self.value),
            _ => Observation::First(self.first),
        };
        Outcome { expectation: self.expectation, observation }
    }
}

fn last_tick(run: &dyn Simulation) -> u32 {
    tick_of_frame(run.frame().saturating_sub(1))
}

fn has_field(objects: &Objects, object: ObjectId, field: Field) -> bool {
    objects.contains(object) && objects.row(object).layout().has(field)
}
