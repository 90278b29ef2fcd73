//! What a level calls its objects, channels, fields and tests.

use levelscope_analysis::Stillness;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row, Slots};
use levelscope_run::Event;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{sheet, text};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Parameter, Unit};

use super::{command_text, in_a_list};

/// What a condition asks.
pub struct Question {
    /// A statement, with [`catalogue::FOCUS`] in place of the focus.
    pub phrase: String,
    /// What a true test can move the focus to.
    pub finds: Option<&'static str>,
}

/// Each term completes "it has …" in a sentence.
pub struct Terms {
    pub no_tx: &'static str,
    /// Said of a condition, which then never runs.
    pub no_rx_or_interval: &'static str,
    pub no_occasion: &'static str,
}

pub trait Lexicon {
    /// The objects at the step that is shown.
    fn objects(&self) -> &Objects;

    fn is_modern(&self) -> bool;

    fn name(&self, id: ObjectId) -> String;

    fn category(&self, id: ObjectId) -> Category;

    /// The object's type, if it is what Blood would call a sprite.
    fn gadget_type(&self, id: ObjectId) -> Option<i32>;

    fn is_condition(&self, id: ObjectId) -> bool;

    /// "channel 104", as a link.
    fn channel(&self, number: u16) -> Text;

    /// What follows the word "channel".
    fn channel_word(&self, number: u16) -> String {
        number.to_string()
    }

    fn meaning(&self, id: ObjectId, field: Field) -> Parameter;

    /// What the level's editor calls these.
    fn terms(&self) -> Terms;

    /// What the object's type uses a general-purpose field for.
    fn purpose(&self, id: ObjectId, field: Field) -> Option<&'static str>;

    /// The verb and adjective for a door or lift reaching a state: "open" and "open", or "sink" and "down".
    fn travel(&self, id: ObjectId, state: bool) -> Option<(&'static str, &'static str)>;

    /// Why a mover goes nowhere when it switches. `None` if it moves, or is no mover.
    fn stillness(&self, id: ObjectId) -> Option<Stillness>;

    /// What follows the name of an object that is not in the level now.
    fn why_gone(&self, _id: ObjectId) -> &'static str {
        "is gone"
    }

    /// `None` for a test that does not exist. `focus` is the kind of object that it is asked of, if that is known.
    fn question(&self, test: i32, condition: Row<'_>, focus: Option<ObjectKind>) -> Option<Question>;

    /// A value that a test found, in the unit of that test.
    fn finding(&self, test: i32, value: i32) -> String;

    /// What the game makes of a message on one of its own channels, as in "counts a secret".
    fn system_effect(&self, command: u8, on: u16) -> Option<String> {
        system_effect(command, on)
    }

    /// The sentence for an event that this level tells in its own way.
    fn own_sentence(&self, _event: &Event) -> Option<Text> {
        None
    }

    /// Controls for what play would do to the object that a chain tests.
    fn subject_rows(&self, _id: ObjectId) -> Vec<sheet::Row> {
        Vec::new()
    }

    /// A value that only this kind of level has words for.
    fn own_value(&self, _parameter: &Parameter, _value: i32) -> Option<Text> {
        None
    }

    /// A field's value in words. Objects and channels in it are links.
    fn value(&self, parameter: &Parameter, value: i32) -> Text {
        let is_named = catalogue::name_in(parameter.names, value).is_some();
        let special = match parameter.unit {
            _ if is_named => None,
            Unit::Channel => value.try_into().ok().map(|channel| self.channel(channel)),
            Unit::Object(kind) => value.try_into().ok().map(|number| self.link(ObjectId::new(kind, number))),
            Unit::Serial => ObjectId::from_serial(value).map(|id| self.link(id)),
            _ => self.own_value(parameter, value),
        };
        special.unwrap_or_else(|| parameter.describe(value).into())
    }

    fn key_name(&self, key: i32) -> &'static str {
        Slots::KEYS.get(key).map_or("key", |slot| self.meaning(ObjectId::player(1), slot).label)
    }

    /// The name, which selects the object when it is clicked.
    fn link(&self, id: ObjectId) -> Text {
        let exists = self.objects().contains(id);
        if exists && id.kind != ObjectKind::Level { Text::object(self.name(id), id) } else { self.name(id).into() }
    }

    /// "Door 7, Lift 9 and 3 more".
    fn links(&self, ids: &[ObjectId], most: usize) -> Text {
        let mut parts: Vec<Text> = ids.iter().take(most).map(|&id| self.link(id)).collect();
        if ids.len() > most {
            parts.push(format!("{} more", ids.len() - most).into());
        }
        in_a_list(parts)
    }

    /// "On on channel 104".
    fn message(&self, command: u8, channel: u16) -> Text {
        // On an ordinary channel a numbered command is better known by the value that the editor stores.
        let is_plain = command < command::NUMBERED || channel < channel::FIRST_FREE;
        let stored = Text::toned(Tone::Muted, if is_plain { String::new() } else { format!(" (command {command})") });
        text![command_text(command), stored, " on ", self.channel(channel)]
    }
}

/// The effect of a system channel's message, without the details from an episode's file.
pub fn system_effect(command: u8, on: u16) -> Option<String> {
    let number = command.checked_sub(command::NUMBERED).map(i32::from);
    Some(match (on, number) {
        (channel::EXIT, _) => "ends the level".to_owned(),
        (channel::SECRET_EXIT, _) => "ends the level by its secret exit".to_owned(),
        (channel::SECRET_TOTAL, Some(total)) => format!("sets the total of secrets to {total}"),
        (channel::SECRET, Some(0)) => "counts a secret".to_owned(),
        (channel::SECRET, Some(_)) => "counts a super secret".to_owned(),
        (channel::MESSAGE, Some(number)) => format!("shows message {}", number + 1),
        (channel::EXIT_TO, Some(level)) => format!("ends the level and goes to level {}", level + 1),
        (channel::SECRET_TOTAL | channel::SECRET | channel::MESSAGE | channel::EXIT_TO, None) => {
            "does nothing, since this channel needs a numbered command".to_owned()
        }
        _ => return None,
    })
}
