//! The tests that an IF or IF NOT sprite can make. Its `data1` chooses one, and `data2` to `data4` are the arguments.

#[rustfmt::skip]
mod actors;
#[rustfmt::skip]
mod world;

use levelscope_level::{Field, ObjectKind, Row};

use super::parameter::param;
use super::{Difference, Names, Parameter, Support, Unit, When};

/// Stands for the object in focus, in a phrase.
pub const FOCUS: &str = "{it}";
/// What a test [`finds`](Condition::finds) when that is a sector.
pub const THAT_SECTOR: &str = "that sector";
/// Stands for the operator and its arguments.
const COMPARISON: &str = "{is}";

/// What must be in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Subject {
    /// The test does not look at the focus.
    Game,
    #[strum(to_string = "Any object")]
    Any,
    Wall,
    Sector,
    Player,
    Enemy,
    #[strum(to_string = "Custom dude")]
    CustomDude,
    Sprite,
}

#[derive(Debug)]
pub struct Condition {
    pub id: i32,
    pub subject: Subject,
    /// A statement that is true or false. `{2}` to `{4}` stand for the data fields.
    template: &'static str,
    /// Takes the template's place when `data4` is not 0.
    template_with_data4: Option<&'static str>,
    /// How the compared value is displayed.
    pub operand: Parameter,
    /// The units of the tested value per unit of the operand.
    scale: i32,
    arguments: &'static [Parameter],
    /// What a true test can move the focus to.
    pub finds: Option<&'static str>,
    pub differences: &'static [Difference],
}

const fn test(id: i32, subject: Subject, template: &'static str) -> Condition {
    let operand = param(Field::Data2, "Compared with");
    Condition {
        id,
        subject,
        template,
        template_with_data4: None,
        operand,
        scale: 1,
        arguments: &[],
        finds: None,
        differences: &[],
    }
}

impl Condition {
    const fn unit(self, unit: Unit) -> Self {
        Self { operand: self.operand.unit(unit), ..self }
    }

    const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    const fn names(self, names: Names) -> Self {
        Self { operand: self.operand.names(names), ..self }
    }

    const fn with(self, arguments: &'static [Parameter]) -> Self {
        Self { arguments, ..self }
    }

    const fn or_with_data4(self, template: &'static str) -> Self {
        Self { template_with_data4: Some(template), ..self }
    }

    const fn finds(self, what: &'static str) -> Self {
        Self { finds: Some(what), ..self }
    }

    const fn differs(self, differences: &'static [Difference]) -> Self {
        Self { differences, ..self }
    }

    pub fn support(&self) -> Support {
        Support::of_condition(self.id)
    }

    /// Formats a tested value in the operand's unit.
    pub fn describe(&self, found: i32) -> String {
        self.operand.describe(found / self.scale)
    }

    /// The arguments other than the values compared with.
    pub fn arguments(&self) -> &'static [Parameter] {
        self.arguments
    }

    /// The test in general, with "it" for the focus and the names of the fields for the arguments.
    pub fn summary(&self) -> String {
        let fill = |template: &str| {
            let named = template.replace("{it}'s", "its").replace(FOCUS, "it").replace(COMPARISON, "compares");
            named.replace("{2}", "data2").replace("{3}", "data3").replace("{4}", "data4").replace("{4?} ", "")
        };
        match self.template_with_data4 {
            Some(other) => format!("{}; with data4, {}", fill(self.template), fill(other)),
            None => fill(self.template),
        }
    }

    fn template_for(&self, sprite: Row<'_>, focus: Option<ObjectKind>) -> &'static str {
        let is_surface = self.arguments.iter().any(|argument| Some(argument.when) == focus.map(When::On));
        self.template_with_data4.filter(|_| sprite.is(Field::Data4) && !is_surface).unwrap_or(self.template)
    }

    /// Whether the sprite's operator plays a part.
    pub fn compares(&self, sprite: Row<'_>, focus: Option<ObjectKind>) -> bool {
        self.template_for(sprite, focus).contains(COMPARISON)
    }

    /// What the sprite tests, such as "{it} has the Eye key". [`FOCUS`] is left for the caller to fill in.
    pub fn phrase(&self, sprite: Row<'_>, focus: Option<ObjectKind>) -> String {
        let argument = |field| {
            let applies = |when| when == When::Always || Some(when) == focus.map(When::On);
            let found = self.arguments.iter().find(|argument| argument.field == field && applies(argument.when));
            found.map(|argument| argument.describe(sprite[field]))
        };
        let [low, high] = [Field::Data2, Field::Data3].map(|field| self.operand.describe(sprite[field]));
        let mut phrase =
            self.template_for(sprite, focus).replace(COMPARISON, &Operator::of(sprite).phrase(&low, &high));
        for (mark, field) in [("{2}", Field::Data2), ("{3}", Field::Data3), ("{4}", Field::Data4)] {
            phrase = phrase.replace(mark, &argument(field).unwrap_or_else(|| sprite[field].to_string()));
        }
        // `{4?}` is a word that only some kinds of focus have, such as a sector's "floor".
        phrase.replace("{4?} ", &argument(Field::Data4).map(|word| word + " ").unwrap_or_default())
    }
}

/// In the order of their numbers.
pub fn conditions() -> impl Iterator<Item = &'static Condition> {
    world::CONDITIONS.iter().chain(actors::CONDITIONS)
}

pub fn condition(id: i32) -> Option<&'static Condition> {
    conditions().find(|condition| condition.id == id)
}

/// How a value is compared with `data2` and `data3`. The sprite's colour and its blocking flag choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Equal,
    Between,
    AtLeast,
    Above,
    AtMost,
    Below,
}

impl Operator {
    pub fn of(sprite: Row<'_>) -> Self {
        const BLOCKING: i32 = 1;
        const BLUE: i32 = 0x2000;
        const GREEN: i32 = 0x4000;
        let has = |flag| sprite[Field::Cstat] & flag != 0;
        match (has(BLUE), has(GREEN), has(BLOCKING)) {
            (true, _, false) => Self::AtLeast,
            (true, _, true) => Self::Above,
            (_, true, false) => Self::AtMost,
            (_, true, true) => Self::Below,
            (_, _, false) => Self::Equal,
            (_, _, true) => Self::Between,
        }
    }

    pub fn phrase(self, low: &str, high: &str) -> String {
        match self {
            Self::Equal => format!("is {low}"),
            Self::Between => format!("is from {low} to {high}"),
            Self::AtLeast => format!("is at least {low}"),
            Self::Above => format!("is above {low}"),
            Self::AtMost => format!("is at most {low}"),
            Self::Below => format!("is below {low}"),
        }
    }
}

/// What a condition's own command does to the focus that it passes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusRule {
    /// Moves the focus to what the test found. Slots 1 and 2 also save it.
    Move { slot: u8 },
    /// Restores the focus: to the first object for slot 0, else to what the slot holds.
    Restore { slot: u8 },
}

impl FocusRule {
    pub fn of(command: u8) -> Option<Self> {
        match command {
            64..=66 => Some(Self::Move { slot: command - 64 }),
            100..=102 => Some(Self::Restore { slot: command - 100 }),
            _ => None,
        }
    }
}
