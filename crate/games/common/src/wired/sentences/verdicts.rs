//! What a condition tested, and what it found.

use levelscope_level::Field::{Hitag, TxId, Type};
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_run::{ActionKind, Assumption, Evidence};
use levelscope_scene::sheet::{Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::catalogue::{FOCUS, THAT_SECTOR, Unit};

use crate::wired::Lexicon;

/// What a test looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    On(ObjectId),
    /// A focus that an earlier test would have to find: "that sector".
    Unknown(&'static str),
}

impl Focus {
    pub fn text(self, names: &dyn Lexicon) -> Text {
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
    pub fn sentence(&self, names: &dyn Lexicon) -> Item {
        let row = names.objects().row(self.object);
        let outcome = match (self.result, self.new_focus.filter(|&new| new != self.focus)) {
            (false, _) => ", so nothing is sent".into(),
            (true, Some(new)) => text![", so it passes with the focus on ", names.link(new)],
            (true, None) if row.is(TxId) || row[Hitag] & 3 != 0 => ", so it passes".into(),
            (true, None) => format!(", but it has {} to send on", names.terms().no_tx).into(),
        };
        let asked = phrase(names, self.id, row, Focus::On(self.focus)).unwrap_or(format!("test {}", self.id).into());
        let answer = answer(names, self.id, row, self.result, &self.evidence);
        let control = self.evidence.assumed.map(|assumption| fact_control(names, assumption));
        Item { control, ..Item::new(text![names.link(self.object), " “", asked, "”: ", answer, outcome]) }
    }
}

pub fn is_negated(condition: Row<'_>) -> bool {
    condition[Type] == sprite::IF_NOT
}

/// "Player 1 has the Eye key".
pub fn phrase(names: &dyn Lexicon, test: i32, row: Row<'_>, focus: Focus) -> Option<Text> {
    let subject = focus.text(names);
    let kind = match focus {
        Focus::On(id) => Some(stored_kind(id)),
        Focus::Unknown(what) => (what == THAT_SECTOR).then_some(ObjectKind::Sector),
    };
    let phrase = names.question(test, row, kind)?.phrase;
    let parts = phrase.split(FOCUS).map(Text::from);
    parts.reduce(|before, after| text![before, subject.clone(), after])
}

/// "no (it is 100%)", or "assumed false". It is the test's own answer, coloured by whether the condition passes.
pub fn answer(names: &dyn Lexicon, test: i32, row: Row<'_>, passes: bool, evidence: &Evidence) -> Text {
    let is_true = passes != is_negated(row);
    let describe = |&value: &i32| names.finding(test, value);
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

/// The control shows the fact's present value, which may have changed since the test.
pub fn fact_control(names: &dyn Lexicon, Assumption { object, fact, .. }: Assumption) -> Control {
    let meaning = names.meaning(object, fact);
    let now = names.objects().get(object, fact);
    let set = |value| Command::act(ActionKind::SetFact { target: object, fact, value });
    let label = meaning.label.to_owned();
    if meaning.unit == Unit::Flag {
        return Control::toggle(label, now != 0, set(i32::from(now == 0)));
    }
    let (min, max) = (i32::MIN.into(), i32::MAX.into());
    Control::Number { label, value: now.into(), min, max, slider: false, command: set(1) }
}

/// To the engine, players and spawned enemies are sprites.
pub fn stored_kind(id: ObjectId) -> ObjectKind {
    match id.kind {
        ObjectKind::Sector | ObjectKind::Wall => id.kind,
        _ => ObjectKind::Sprite,
    }
}
