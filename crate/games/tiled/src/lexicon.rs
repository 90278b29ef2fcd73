//! What a map's objects, channels and tests are called.

use levelscope_analysis::Stillness;
use levelscope_common::wired::{Lexicon, Question, Terms};
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row, Slots};
use levelscope_scene::Command;
use levelscope_scene::setting::Options;
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Operator, Parameter, Unit, name_in};
use levelscope_triggers::devices::{acts_as, types};

use crate::model::Map;
use crate::model::triggers::{COLOURS, IfTest, KEYS, Operand, PLAYER, Reading, TriggerSet, if_test};
use crate::{objects, settings};

#[derive(Clone, Copy)]
pub struct Names<'a> {
    map: &'a Map,
    triggers: &'a TriggerSet,
    objects: &'a Objects,
    options: &'a Options,
}

impl<'a> Names<'a> {
    pub fn new(map: &'a Map, triggers: &'a TriggerSet, view: &View<'a>) -> Self {
        let objects = view.run.map_or(&triggers.objects, |run| run.objects);
        Self { map, triggers, objects, options: view.options }
    }

    /// The property of the object's class that is kept in a field.
    fn property(&self, id: ObjectId, field: Field) -> Option<(&'static str, Reading)> {
        let is_kept_there = |reading| {
            matches!(reading, Reading::Channel(own) | Reading::Word(own, ..) | Reading::Flag(own)
                | Reading::Seconds(own, _) | Reading::Number(own, ..) | Reading::Operand(own) if own == field)
        };
        let setting = self.triggers.class_of(id)?.settings().find(|setting| is_kept_there(setting.reading))?;
        Some((setting.name, setting.reading))
    }
}

impl Lexicon for Names<'_> {
    fn objects(&self) -> &Objects {
        self.objects
    }

    fn is_modern(&self) -> bool {
        true
    }

    fn name(&self, id: ObjectId) -> String {
        match (self.map.object(id), self.triggers.class_of(id)) {
            (Some(object), _) => objects::name(object),
            (None, Some(class)) => settings::added_name(self.options, class.name, id),
            _ if id == PLAYER => "Player".to_owned(),
            _ if id.kind == ObjectKind::Object => format!("Object {}", id.number),
            _ if id == ObjectId::LEVEL => "The level".to_owned(),
            _ => "The game".to_owned(),
        }
    }

    fn category(&self, id: ObjectId) -> Category {
        self.triggers.class_of(id).map_or(Category::Start, |class| class.category)
    }

    fn gadget_type(&self, id: ObjectId) -> Option<i32> {
        let row = self.objects.row(id);
        (acts_as(id, row) == ObjectKind::Sprite).then(|| row[Type])
    }

    fn is_condition(&self, id: ObjectId) -> bool {
        matches!(self.gadget_type(id), Some(sprite::IF | sprite::IF_NOT))
    }

    fn channel(&self, number: u16) -> Text {
        Text::link(format!("channel {}", self.channel_word(number)), Command::SelectChannel { channel: number })
    }

    fn channel_word(&self, number: u16) -> String {
        channel_word(self.triggers, number)
    }

    fn meaning(&self, id: ObjectId, field: Field) -> Parameter {
        let general = catalogue::field(id.kind, field).1;
        if let Some(key) = Slots::KEYS.slot_of(field).and_then(|slot| name_in(KEYS, slot)) {
            return Parameter { label: key, ..general };
        }
        match (field, self.property(id, field)) {
            (Pal, _) => Parameter { label: "colour", names: COLOURS, ..general },
            (XRepeat, _) => Parameter { label: "width", unit: Unit::Percent, ..general },
            (YRepeat, _) => Parameter { label: "height", unit: Unit::Percent, ..general },
            (Type, _) => {
                Parameter { label: "class", names: &[(sprite::IF, "If"), (sprite::IF_NOT, "IfNot")], ..general }
            }
            (_, Some((label, Reading::Word(_, _, names)))) => Parameter { label, names, ..general },
            (_, Some((label, Reading::Seconds(_, 30)))) => Parameter { label, unit: Unit::Frames, ..general },
            (_, Some((label, Reading::Seconds(_, 120)))) => Parameter { label, unit: Unit::Ticks, ..general },
            (_, Some((label, _))) => Parameter { label, ..general },
            (_, None) => general,
        }
    }

    fn terms(&self) -> Terms {
        Terms {
            no_tx: "no “tx”", no_rx_or_interval: "neither “rx” nor “every”", no_occasion: "“send” set to never"
        }
    }

    fn purpose(&self, id: ObjectId, field: Field) -> Option<&'static str> {
        self.property(id, field).map(|(name, _)| name).filter(|&name| name != field.name())
    }

    fn travel(&self, id: ObjectId, state: bool) -> Option<(&'static str, &'static str)> {
        let device = self.triggers.devices.get(&id)?;
        match (device.class.type_id, device.route.last()?) {
            (types::DOOR, _) => Some(if state { ("open", "open") } else { ("close", "closed") }),
            (_, &[_, 0]) => None,
            (_, &[_, down]) => Some(if state == (down < 0) { ("rise", "up") } else { ("sink", "down") }),
        }
    }

    fn stillness(&self, id: ObjectId) -> Option<Stillness> {
        crate::checks::stillness_of(self.triggers.devices.get(&id)?)
    }

    fn question(&self, test: i32, condition: Row<'_>, _focus: Option<ObjectKind>) -> Option<Question> {
        let IfTest { phrase, operand, finds, .. } = *if_test(test)?;
        let [low, high] = [Data2, Data3].map(|field| Reading::Operand(field).value(condition).unwrap_or(0));
        let [low, high] = [low, high].map(|value| match operand {
            Operand::Object => self.name(ObjectId::object(value as u32)),
            _ => operand.describe(value, &self.triggers.channels),
        });
        // A phrase has `{is}` or `{value}`, never both. Replacing only one keeps names that contain the other intact.
        let phrase = match phrase.split_once("{is}") {
            Some((before, after)) => format!("{before}{}{after}", Operator::of(condition).phrase(&low, &high)),
            None => phrase.replace("{value}", &low),
        };
        Some(Question { phrase, finds })
    }

    fn finding(&self, test: i32, value: i32) -> String {
        if_test(test).map_or(Operand::Number, |test| test.operand).describe(value, &self.triggers.channels)
    }
}

/// A word in quotes, or a number.
pub fn channel_word(triggers: &TriggerSet, number: u16) -> String {
    let title = triggers.channels.title(number);
    if title == number.to_string() { title } else { format!("“{title}”") }
}
