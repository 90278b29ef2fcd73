//! How a stored number is displayed.

use levelscope_level::{ObjectId, ObjectKind};

use super::{channel_name, command_name, object_type};

/// Values that have a name.
pub type Names = &'static [(i32, &'static str)];

pub fn name_in(names: Names, value: i32) -> Option<&'static str> {
    names.iter().find(|(named, _)| *named == value).map(|(_, name)| *name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    Flag,
    /// Tenths of a second.
    Tenths,
    /// 120ths of a second.
    Ticks,
    /// 30ths of a second.
    Frames,
    Percent,
    /// 65536 is the whole.
    Fraction,
    /// Sixteenths of a point of health or armour.
    Sixteenths,
    /// 2048 is a full turn.
    Angle,
    Channel,
    Command,
    SpriteType,
    /// The number of an object of that kind; negative for none.
    Object(ObjectKind),
    /// Any object, as an [`ObjectId::serial`].
    Serial,
    /// A count of what the word names.
    Of(&'static str),
    /// A sum of these flags.
    Bits(Names),
}

impl Unit {
    /// The value in words, or `None` if the number says it all.
    pub fn describe(self, value: i32) -> Option<String> {
        Some(match self {
            Self::Number => return None,
            Self::Flag => if value == 0 { "no" } else { "yes" }.to_owned(),
            Self::Tenths => format!("{} s", decimal(value, 10)),
            Self::Ticks => format!("{} s", decimal(value, 120)),
            Self::Frames => format!("{} s", decimal(value, 30)),
            Self::Percent => format!("{value}%"),
            Self::Fraction => format!("{}%", i64::from(value) * 100 / 65536),
            Self::Sixteenths => decimal(value, 16),
            Self::Angle => format!("{}°", i64::from(value) * 360 / 2048),
            Self::Channel => channel_name(value.try_into().ok()?)?.to_owned(),
            Self::Command => command_name(value.try_into().ok()?),
            Self::SpriteType => object_type(ObjectKind::Sprite, value)?.name.to_owned(),
            Self::Object(_) if value < 0 => "none".to_owned(),
            Self::Object(kind) => format!("{kind} {value}"),
            Self::Serial => ObjectId::from_serial(value).map_or("none".to_owned(), |object| object.to_string()),
            Self::Of(what) => format!("{value} {what}"),
            Self::Bits(_) if value == 0 => "none".to_owned(),
            Self::Bits(names) => set_bits(names, value).join(", "),
        })
    }

    /// What the stored number counts, if that needs saying.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Number | Self::Flag | Self::Bits(_) => return None,
            Self::Object(_) | Self::Serial | Self::Channel | Self::Command => return None,
            Self::Tenths => "tenths of a second",
            Self::Ticks => "ticks, 120 a second",
            Self::Frames => "frames, 30 a second",
            Self::Percent => "percent",
            Self::Fraction => "65536ths",
            Self::Sixteenths => "sixteenths",
            Self::Angle => "2048ths of a turn",
            Self::SpriteType => "a sprite type",
            Self::Of(what) => what,
        })
    }
}

/// The names of the flags in `value`, then whatever is left over as a number.
fn set_bits(names: Names, value: i32) -> Vec<String> {
    let set = names.iter().filter(|(bits, _)| value & bits == *bits);
    let unnamed = set.clone().fold(value, |rest, (bits, _)| rest & !bits);
    set.map(|(_, name)| (*name).to_owned()).chain((unnamed != 0).then(|| format!("flag {unnamed}"))).collect()
}

/// `value / divisor` to two decimal places at most.
fn decimal(value: i32, divisor: u64) -> String {
    let hundredths = (u64::from(value.unsigned_abs()) * 100 + divisor / 2) / divisor;
    let text = format!("{}{}.{:02}", if value < 0 { "-" } else { "" }, hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_in_seconds() {
        let read = [(Unit::Tenths, 100), (Unit::Tenths, -15), (Unit::Ticks, 4), (Unit::Frames, 0)];
        assert_eq!(read.map(|(unit, value)| unit.describe(value).unwrap()), ["10 s", "-1.5 s", "0.03 s", "0 s"]);
    }

    #[test]
    fn flags_without_a_name_are_still_shown() {
        let unit = Unit::Bits(&[(1, "red"), (4, "tall")]);
        assert_eq!(unit.describe(13).unwrap(), "red, tall, flag 8");
    }
}
