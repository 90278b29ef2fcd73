//! The fields that a record changed, before and after.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Slots};
use levelscope_run::Write;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Group, Parameter, Unit};

use crate::wired::{Lexicon, lower_first};

const CHANGES_SHOWN: usize = 8;
/// What commands such as Lock and Pause set.
const SET_BY_COMMANDS: [Field; 9] =
    [Locked, Paused, StopOn, StopOff, DudeFlag4, DudeDeaf, DudeGuard, DudeAmbush, DudeFlags2];
/// Fields that a damager writes, but that are not listed: damage has its own records, and the rest is housekeeping.
const DAMAGERS_HOUSEKEEPING: [Field; 3] = [Health, Data3, BurnSource];

/// Adds all that a changer did to a sentence about its target: ": tile 12 → 40, palette 0 → 2".
pub fn of_changer(names: &dyn Lexicon, changer: ObjectId, target: ObjectId, sentence: Text, writes: &[Write]) -> Text {
    let is_damager = names.gadget_type(changer) == Some(sprite::DAMAGER);
    let is_told =
        |write: &&Write| is_worth_telling(write) && !(is_damager && DAMAGERS_HOUSEKEEPING.contains(&write.field));
    append(names, target, sentence, writes.iter().filter(is_told))
}

/// Adds what came of a message, without the engine's housekeeping for explosions, corpses and the like.
pub fn of_message(names: &dyn Lexicon, receiver: ObjectId, sentence: Text, writes: &[Write]) -> Text {
    let gadget = names.gadget_type(receiver);
    let changes_others =
        gadget.is_some_and(|kind| names.category(receiver) == Category::Changer || kind == sprite::WIND_GENERATOR);
    let is_dial = gadget == Some(sprite::COMBINATION_SWITCH);
    let is_its_purpose = |write: &&Write| {
        SET_BY_COMMANDS.contains(&write.field)
            || (is_dial && write.field == Data1)
            || (changes_others && write.object != receiver)
            || (write.object.kind == ObjectKind::Player && (write.field == Health || group(write) == Group::Player))
    };
    append(names, receiver, sentence, writes.iter().filter(|write| is_worth_telling(write)).filter(is_its_purpose))
}

fn group(write: &Write) -> Group {
    catalogue::field(write.object.kind, write.field).0
}

/// State has a record of its own, and a relay's TX ID only follows its choice.
fn is_worth_telling(write: &Write) -> bool {
    !matches!(write.field, State | Busy | IsTriggered | TxId) && group(write) != Group::Internal
}

fn append<'a>(names: &dyn Lexicon, subject: ObjectId, sentence: Text, writes: impl Iterator<Item = &'a Write>) -> Text {
    let changes = net_changes(writes);
    if changes.is_empty() {
        return sentence;
    }
    let mut parts = Vec::new();
    let mut owner = subject;
    for change in changes.iter().take(CHANGES_SHOWN) {
        let whose = if change.object == owner { Text::default() } else { text![names.link(change.object), "'s "] };
        owner = change.object;
        parts.push(text![whose, describe(names, change)]);
    }
    if changes.len() > CHANGES_SHOWN {
        parts.push(Text::toned(Tone::Muted, "and more"));
    }
    text![sentence, ": ", Text::join(parts, ", ")]
}

/// Each field's change from its first value to its last. Returns at most one more than is shown.
fn net_changes<'a>(writes: impl Iterator<Item = &'a Write>) -> Vec<Write> {
    let mut changes: Vec<Write> = Vec::new();
    for write in writes {
        match changes.iter().position(|known| (known.object, known.field) == (write.object, write.field)) {
            Some(at) => changes[at].after = write.after,
            None if changes.len() <= CHANGES_SHOWN => changes.push(*write),
            None => {}
        }
    }
    changes.retain(|change| change.before != change.after);
    // An object that has both `Data` and `Data1` keeps the same number in them, so only `Data1` is listed.
    let data: Vec<ObjectId> =
        changes.iter().filter(|change| change.field == Data1).map(|change| change.object).collect();
    changes.retain(|change| change.field != Data || !data.contains(&change.object));
    changes
}

fn describe(names: &dyn Lexicon, &Write { object, field, before, after, .. }: &Write) -> Text {
    let aside = |words: String| Text::toned(Tone::Muted, format!(" ({words})"));
    let meaning = names.meaning(object, field);
    if matches!(field, Data | Data1 | Data2 | Data3 | Data4 | Hitag) {
        let purpose = names.purpose(object, field).map(|label| aside(lower_first(label))).unwrap_or_default();
        return text![field.name(), purpose, format!(" {before} → {after}")];
    }
    if let Unit::Bits(_) = meaning.unit {
        let flags =
            [("now", after & !before), ("no longer", before & !after)].into_iter().filter(|(_, bits)| *bits != 0);
        let flags: Vec<String> = flags.map(|(word, bits)| format!("{word} {}", meaning.describe(bits))).collect();
        return text![label(&meaning), format!(" {before} → {after}"), aside(flags.join("; "))];
    }
    text![label(&meaning), " ", names.value(&meaning, before), " → ", names.value(&meaning, after)]
}

/// A field's label within a sentence. Keys and weapons have proper names.
pub fn label(meaning: &Parameter) -> String {
    let is_name = [Slots::KEYS, Slots::WEAPONS, Slots::AMMO].iter().any(|slots| slots.slot_of(meaning.field).is_some());
    if is_name { meaning.label.to_owned() } else { lower_first(meaning.label) }
}
