//! What a condition tested, and what it found.

use levelscope_level::Field::{Hitag, TxId, Type};
use levelscope_level::blood::numbers::sprite;
use levelscope_level::catalogue::{self, Condition, FOCUS, THAT_SECTOR, Unit};
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_sim::triggers::{ActionKind, Assumption, Evidence};

use crate::blood::meanings::stored_kind;
use crate::blood::names::Names;
use crate::sheet::{Control, Item};
use crate::text::{Text, Tone};
use crate::{Command, text};

/// What a test looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    On(ObjectId),
    /// An earlier test would have to find it: "that sector".
    Unknown(&'static str),
}

impl Focus {
    pub fn text(self, names: &Names<'_>) -> Text {
        match self {
            Self::On(id) => names.link(id),
            Self::Unknown(what) => what.into(),
        }
    }
}

pub struct TestMade {
    pub object: ObjectId,
    pub id: i32,
    /// Whether the condition passed, so already negated for IF NOT.
    pub result: bool,
    pub focus: ObjectId,
    pub new_focus: Option<ObjectId>,
    pub evidence: Evidence,
}

impl TestMade {
    pub fn sentence(&self, names: &Names<'_>) -> Item {
        let row = names.objects.row(self.object);
        let test = catalogue::condition(self.id);
        let outcome = match (self.result, self.new_focus.filter(|&new| new != self.focus)) {
            (false, _) => ", so nothing is sent".into(),
            (true, Some(new)) => text![", so it passes with the focus on ", names.link(new)],
            (true, None) if row.is(TxId) || row[Hitag] & 3 != 0 => ", so it passes".into(),
            (true, None) => ", but it has no TX ID to send on".into(),
        };
        let asked =
            test.map_or(format!("test {}", self.id).into(), |test| phrase(names, test, row, Focus::On(self.focus)));
        let answer = answer(test, row, self.result, &self.evidence);
        let control = self.evidence.assumed.map(|assumption| fact_control(names, assumption));
        Item { control, ..Item::new(text![names.link(self.object), " “", asked, "”: ", answer, outcome]) }
    }
}

pub fn is_negated(condition: Row<'_>) -> bool {
    condition[Type] == sprite::IF_NOT
}

/// "Player 1 has the Eye key".
pub fn phrase(names: &Names<'_>, test: &Condition, row: Row<'_>, focus: Focus) -> Text {
    let subject = focus.text(names);
    let kind = match focus {
        Focus::On(id) => Some(stored_kind(id)),
        Focus::Unknown(what) => (what == THAT_SECTOR).then_some(ObjectKind::Sector),
    };
    let phrase = test.phrase(row, kind);
    let parts = phrase.split(FOCUS).map(Text::from);
    parts.reduce(|before, after| text![before, subject.clone(), after]).unwrap_or_default()
}

/// "no (it is 100%)", or "assumed false". It is the test's own answer, coloured by whether the condition passes.
pub fn answer(test: Option<&Condition>, row: Row<'_>, passes: bool, evidence: &Evidence) -> Text {
    let is_true = passes != is_negated(row);
    let describe = |&value: &i32| test.map_or(value.to_string(), |test| test.describe(value));
    let values: Vec<String> = evidence.values.iter().flatten().map(describe).collect();
    let word = match (evidence.assumed.is_some() && values.is_empty(), is_true) {
        (true, true) => "assumed true",
        (true, false) => "assumed false",
        (false, true) => "yes",
        (false, false) => "no",
    };
    let found = match evidence.assumed {
        _ if values.is_empty() => String::new(),
        Some(_) => format!(" (assumed to be {})", values.join(" and ")),
        None => format!(" (it is {})", values.join(" and ")),
    };
    text![Text::toned(if passes { Tone::Good } else { Tone::Warning }, word), Text::toned(Tone::Muted, found)]
}

/// Shows the fact as it stands now, which may be later than the test.
pub fn fact_control(names: &Names<'_>, Assumption { object, fact, .. }: Assumption) -> Control {
    let (meaning, now) = (names.meaning(object, fact), names.latest().get(object, fact));
    let set = |value| Command::act(ActionKind::SetFact { target: object, fact, value });
    let label = meaning.label.to_owned();
    if meaning.unit == Unit::Flag {
        return Control::toggle(label, now != 0, set(i32::from(now == 0)));
    }
    let (min, max) = (i32::MIN.into(), i32::MAX.into());
    Control::Number { label, value: now.into(), min, max, slider: false, command: set(1) }
}
