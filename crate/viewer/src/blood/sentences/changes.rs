//! The fields that a record changed, before and after.

use levelscope_level::catalogue::{self, Group};
use levelscope_level::{Field, ObjectId};
use levelscope_sim::triggers::Write;

use crate::blood::names::{Names, lower_first};
use crate::text;
use crate::text::{Text, Tone};

const CHANGES_SHOWN: usize = 8;

/// Adds ": tile 12 → 40, palette 0 → 2" to a sentence about `subject`.
pub fn append(names: &Names<'_>, subject: ObjectId, sentence: Text, writes: &[Write]) -> Text {
    let changes = net_changes(writes);
    if changes.is_empty() {
        return sentence;
    }
    let mut parts = Vec::new();
    let mut owner = subject;
    for change in changes.iter().take(CHANGES_SHOWN) {
        let whose = if change.object == owner { Text::default() } else { text![names.link(change.object), "'s "] };
        owner = change.object;
        let meaning = names.meaning(change.object, change.field);
        let [before, after] = [change.before, change.after].map(|value| names.value(&meaning, value));
        parts.push(text![whose, lower_first(meaning.label), " ", before, " → ", after]);
    }
    if changes.len() > CHANGES_SHOWN {
        parts.push(Text::toned(Tone::Muted, "and more"));
    }
    text![sentence, ": ", Text::join(parts, ", ")]
}

/// Each field once, from its first value to its last; one more than is shown, at most.
fn net_changes(writes: &[Write]) -> Vec<Write> {
    let mut changes: Vec<Write> = Vec::new();
    for write in writes.iter().filter(|write| is_worth_telling(write)) {
        match changes.iter().position(|known| (known.object, known.field) == (write.object, write.field)) {
            Some(at) => changes[at].after = write.after,
            None if changes.len() <= CHANGES_SHOWN => changes.push(*write),
            None => {}
        }
    }
    changes.retain(|change| change.before != change.after);
    changes
}

/// State has a record of its own, and the engine's bookkeeping explains nothing.
fn is_worth_telling(write: &Write) -> bool {
    !matches!(write.field, Field::State | Field::Busy | Field::IsTriggered)
        && catalogue::field(write.object.kind, write.field).0 != Group::Internal
}
