//! Changing a property after the map has been read: which fields store it, and what values it can take.

use levelscope_level::Field::*;
use levelscope_level::spelling::{is_same, suggestion};
use levelscope_level::{Edit, Field, ObjectId, Row};
use levelscope_triggers::blood::numbers::{channel, sprite};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Unit;

use super::{Class, IfTest, Operand, Reading, Setting, TriggerSet, if_test};

/// Times that are offered, in tenths of a second.
const USUAL_TENTHS: [i32; 14] = [0, 1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100, 200];
const FREE_CHANNELS_OFFERED: usize = 3;

const fn slot(name: &'static str, field: Field) -> Setting {
    Setting { name, reading: Reading::Channel(field), default: "", meaning: "One of its channels" }
}

const CHANNEL_SLOTS: [Setting; 4] =
    [slot("channel 1", Data1), slot("channel 2", Data2), slot("channel 3", Data3), slot("channel 4", Data4)];

impl Reading {
    /// The field that holds the property's value. `None` if no single field does.
    fn field(self, row: Row<'_>) -> Option<Field> {
        Some(match self {
            Self::Operand(Data2) if row[Data1] == IfTest::CHANCE => Data4,
            Self::Channel(field)
            | Self::Word(field, ..)
            | Self::Flag(field)
            | Self::Seconds(field, _)
            | Self::Number(field, ..)
            | Self::Operand(field) => field,
            Self::Command | Self::IfCommand => Command,
            Self::Test => Data1,
            Self::Sought => Data2,
            Self::WaitsFirst => TriggerOn,
            _ => return None,
        })
    }

    /// `None` for a property that is not kept in fields.
    pub fn value(self, row: Row<'_>) -> Option<i32> {
        match self {
            Self::Occasion => Some(row[TriggerOn] | row[TriggerOff] << 1),
            Self::Option(bit) => Some((row[Hitag] & bit != 0).into()),
            Self::KeyColour => super::key_of(row),
            _ => self.field(row).map(|field| row[field]),
        }
    }

    /// The field writes that set the property to `value`, including derived fields.
    pub(super) fn writes(self, row: Row<'_>, value: i32) -> Vec<(Field, i32)> {
        let own = match self {
            Self::Occasion => vec![(TriggerOn, value & 1), (TriggerOff, value >> 1)],
            Self::Option(bit) => vec![(Hitag, row[Hitag] & !bit | (bit * value))],
            Self::KeyColour => vec![(Type, sprite::FIRST_KEY + value - 1)],
            _ => Vec::from_iter(self.field(row).map(|field| (field, value))),
        };
        let following = match (self, self.field(row)) {
            (Self::Test, _) => Some((Data4, (value == IfTest::FIND_PLAYER).into())),
            (_, Some(WaitTimeA)) => Some((ReTriggerA, (value != 0).into())),
            (_, Some(WaitTimeB)) => Some((ReTriggerB, (value != 0).into())),
            (_, Some(Key)) if value != 0 => Some((Push, 1)),
            _ => None,
        };
        // The property's own field goes last, because a number that the user enters completes the last edit.
        following.into_iter().chain(own).collect()
    }
}

pub(super) fn operand_of(row: Row<'_>) -> Operand {
    if_test(row[Data1]).map_or(Operand::None, |test| test.operand)
}

impl Class {
    /// The properties that can be changed while the map is open, and that matter to an object with these fields.
    pub fn tunable(&self, row: Row<'_>) -> Vec<Setting> {
        let matters = |setting: &Setting| match (setting.reading, operand_of(row)) {
            (Reading::Sought, operand) => operand == Operand::Object,
            (Reading::Operand(_) | Reading::Word(Cstat, ..), Operand::None | Operand::Object) => false,
            (Reading::Operand(Data3), _) => catalogue::Operator::of(row) == catalogue::Operator::Between,
            (reading, _) => reading.value(row).is_some(),
        };
        let spelt_out = |setting: &Setting| match setting.reading {
            Reading::Channels => CHANNEL_SLOTS.to_vec(),
            _ => vec![*setting],
        };
        self.settings().flat_map(spelt_out).filter(matters).collect()
    }
}

impl TriggerSet {
    pub fn edits_setting(&self, object: ObjectId, reading: Reading, value: i32) -> Vec<Edit> {
        let row = self.objects.row(object);
        let mut writes = reading.writes(row, value);
        // A test that compares with one of a few words starts at the first, unless it has one of them already.
        let words = if_test(value).filter(|_| reading == Reading::Test).and_then(|test| test.operand.words());
        if let Some(words) = words.filter(|words| words.iter().all(|word| word.0 != row[Data2])) {
            writes.splice(..0, words.first().map(|word| (Data2, word.0)));
        }
        writes.into_iter().map(|(field, value)| Edit { object, field, value }).collect()
    }

    /// Like [`Self::edits_setting`], but takes a property's name and value as typed in Tiled.
    pub fn edits_typing(&self, object: ObjectId, name: &str, typed: &str) -> Result<Vec<Edit>, String> {
        let row = self.objects.row(object);
        let settings = self.class_of(object).map(|class| class.tunable(row)).unwrap_or_default();
        let setting = settings.iter().find(|setting| is_same(setting.name, name));
        let unknown = || {
            let meant = suggestion(name, settings.iter().map(|setting| setting.name));
            format!("it has no property “{name}” that can be changed{}", meant.unwrap_or_default())
        };
        let reading = setting.ok_or_else(unknown)?.reading;
        let value = match reading {
            Reading::Channel(_) => self.channels.find(typed).map(i32::from).ok_or_else(|| {
                let meant = suggestion(typed, self.channels.named().filter_map(|number| self.channels.word(number)));
                format!("is no channel of the map{}", meant.unwrap_or_default())
            }),
            Reading::Operand(_) => operand_of(row).parse(typed, &mut self.channels.clone()),
            _ => reading.parse(typed),
        };
        Ok(self.edits_setting(object, reading, value.map_err(|cause| format!("“{typed}” {cause}"))?))
    }

    /// The properties of an object that are not as in `other`, with their values as they are typed in Tiled.
    pub fn properties_unlike(&self, object: ObjectId, other: Row<'_>) -> Vec<(Setting, String)> {
        let row = self.objects.row(object);
        let typed = |setting: Setting| {
            let value = setting.reading.value(row).filter(|&value| Some(value) != setting.reading.value(other))?;
            let text = match (setting.reading, operand_of(row)) {
                (Reading::Channel(_), _) if value == 0 => String::new(),
                (Reading::Operand(_), Operand::Channel) => self.channels.title(value as u16),
                (Reading::Operand(_), Operand::Percent) => value.to_string(),
                (Reading::Seconds(_, parts), _) => {
                    format!("{}", (f64::from(value * 1000) / f64::from(parts)).round() / 1000.0)
                }
                (reading, _) => self.describe(row, reading, value),
            };
            Some((setting, text))
        };
        self.class_of(object).into_iter().flat_map(|class| class.tunable(row)).filter_map(typed).collect()
    }

    /// A value as it would be typed, with its unit.
    pub fn describe(&self, row: Row<'_>, reading: Reading, value: i32) -> String {
        let word = reading.words().and_then(|(_, words)| words.into_iter().find(|word| word.0 == value));
        match reading {
            _ if word.is_some() => word.unwrap_or_default().1.to_owned(),
            Reading::Channel(_) if value == 0 => "none".to_owned(),
            Reading::Channel(_) => self.channels.title(value as u16),
            Reading::Command | Reading::IfCommand => catalogue::command_name(value as u8),
            Reading::Flag(_) | Reading::Option(_) | Reading::WaitsFirst => (value != 0).to_string(),
            Reading::Seconds(_, parts) => Unit::Ticks.describe(value * 120 / parts).unwrap_or_default(),
            Reading::Operand(_) => operand_of(row).describe(value, &self.channels),
            _ => value.to_string(),
        }
    }

    /// What a drop-down list should offer. `None` for a flag or a free number.
    pub fn offered(&self, row: Row<'_>, reading: Reading) -> Option<Vec<i32>> {
        let values = |words: Vec<(i32, &str)>| words.into_iter().map(|word| word.0).collect();
        match (reading, operand_of(row)) {
            (Reading::Channel(_), _) | (Reading::Operand(_), Operand::Channel) => Some(self.channels_offered()),
            (Reading::Operand(_), operand) => operand.words().map(values),
            (Reading::Seconds(_, parts), _) => Some(USUAL_TENTHS.map(|tenths| tenths * parts / 10).to_vec()),
            (Reading::Sought, _) => Some(self.devices.keys().map(|id| id.number as i32).collect()),
            _ => reading.words().map(|(_, words)| values(words)),
        }
    }

    /// The channels to offer: no channel, those that the map names or uses, a few free ones, and the game's own.
    fn channels_offered(&self) -> Vec<i32> {
        let (used, free) = (self.channels_in_use(), self.free_channels());
        let own = (channel::FIRST_FREE..channel::COUNT).filter(|number| used.contains(number));
        let others = free.into_iter().take(FREE_CHANNELS_OFFERED).chain(super::ChannelNames::OF_THE_GAME);
        [0].into_iter().chain(own).chain(others).map(i32::from).collect()
    }
}
