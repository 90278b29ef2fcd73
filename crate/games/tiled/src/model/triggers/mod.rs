//! A map's wired objects, read from their classes and properties into the fields of the trigger machine.

#[rustfmt::skip]
mod classes;
mod reader;
mod setting;
mod spares;
#[rustfmt::skip]
mod tests_of_if;
mod tuning;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use levelscope_level::{Edit, Field, Layout, ObjectId, ObjectKind, Objects, Row, Slots, field_specs};
use levelscope_triggers::ChannelNames;
use levelscope_triggers::blood::channels_sent;
use levelscope_triggers::blood::numbers::{channel, sprite};
use levelscope_triggers::devices::{acts_as, types};

use super::{Area, Map};
pub use classes::{CLASSES, Class};
pub use reader::Mistake;
pub use setting::{COLOURS, FOCUS_COMMANDS, KEYS, Reading, Setting};
pub use tests_of_if::{IfTest, Operand, TESTS, if_test};

pub const PLAYER: ObjectId = ObjectId::player(1);
/// Half the width and height of the player while no runner stands in for it.
pub const PLAYER_RADII: [i32; 2] = [9, 19];
/// Full health, in sixteenths of a point.
const FULL_HEALTH: i32 = 100 << 4;
/// What `x_repeat` and `y_repeat` hold for an object that has not been resized.
const OWN_SIZE: i32 = 100;

/// `x` and `y` are an object's centre at rest, and `init_type` is its class's place in [`CLASSES`], from 1.
static OBJECT: Layout = Layout::new(&[field_specs! {
    Extra: u 1, Removed: u 1, Type: u 10, InitType: u 8, X: i 32, Y: i 32, State: u 1, Busy: u 17, TxId: u 10,
    RxId: u 10, Command: u 8, TriggerOn: u 1, TriggerOff: u 1, RestState: u 1, Locked: u 1, TriggerOnce: u 1,
    IsTriggered: u 1, Decoupled: u 1, Key: u 3, Push: u 1, Pickup: u 1, Enter: u 1, Exit: u 1, BusyTime: u 16,
    WaitTime: u 12, BusyTimeA: u 12, BusyTimeB: u 12, WaitTimeA: u 12, WaitTimeB: u 12, ReTriggerA: u 1,
    ReTriggerB: u 1, BusyWaveA: u 2, Interruptable: u 1, Paused: u 1, StopOn: u 1, StopOff: u 1, Data: i 16,
    Data1: i 16, Data2: i 16, Data3: i 16, Data4: i 16, Hitag: u 8, Cstat: u 16, Pal: u 8, Picnum: i 32,
    XRepeat: u 8, YRepeat: u 8, Counter: i 32, ResultSent: u 1, Focus: i 32, FirstFocus: i 32, SavedFocus1: i 32,
    SavedFocus2: i 32,
}]);

/// The player's fields. `physics` is set while a runner controls the player. `touching_sprite` and `target` hold the
/// serials of what it stands on and of its last teleport destination.
static PLAYER_FIELDS: Layout = Layout::new(&[
    field_specs! {
        Extra: u 1, Removed: u 1, X: i 32, Y: i 32, State: u 1, Busy: u 17, Locked: u 1, Health: u 12, Physics: u 1,
        XVelocity: i 16, YVelocity: i 16, Underwater: u 1, TouchingFloor: u 1, TouchingSprite: i 32, Target: i 32,
        Data1: i 16, Data2: i 16, Data3: i 16, Data4: i 16,
    },
    &Slots::KEYS.specs::<8>(1, false),
]);

static LEVEL: Layout = Layout::new(&[field_specs! { Secrets: i 32, SecretsTotal: i 32, SuperSecrets: i 32 }]);

#[derive(Clone, Debug)]
pub struct TriggerSet {
    /// The objects' fields before level start.
    pub objects: Objects,
    pub devices: BTreeMap<ObjectId, Device>,
    pub channels: ChannelNames,
    /// The classes and properties that were not understood and were ignored.
    pub mistakes: Vec<Mistake>,
    /// Whether the map was made for Levelscope, or has been edited here. Any other is not ours to find fault with.
    pub is_checked: bool,
    /// The ids that are kept for objects added in the page.
    spares: Range<u32>,
}

/// The constant data of a wired object, which no run changes.
#[derive(Clone, Debug)]
pub struct Device {
    pub class: &'static Class,
    pub size: [i32; 2],
    /// A door's or lift's offset at each corner of its route. The first is its position when Off.
    pub route: Vec<[i32; 2]>,
    /// Whether this is a door that slides into its frame, and so shrinks.
    pub retracts: bool,
    /// The object that the `to` property names, and its position.
    pub destination: Option<(ObjectId, [i32; 2])>,
    pub text: String,
    pub is_labelled: bool,
    /// The tile to show while On, by its id in the tileset.
    pub on_tile: Option<u32>,
}

impl TriggerSet {
    pub fn of(map: &Map) -> Self {
        let mut triggers = reader::read(map, reader::is_made_for_us(map));
        let objects = &mut triggers.objects;
        objects.define(ObjectKind::Player, &PLAYER_FIELDS, PLAYER.number + 1);
        objects.set(ObjectId::player(0), Field::Removed, 1);
        let [x, y] = map.start_position().unwrap_or([NOWHERE; 2]);
        let fields = [(Field::Extra, 1), (Field::X, x), (Field::Y, y), (Field::Health, FULL_HEALTH)];
        for (field, value) in fields.into_iter().chain([(Field::TouchingFloor, 1)]) {
            objects.set(PLAYER, field, value);
        }
        objects.define(ObjectKind::Level, &LEVEL, 1);
        let secrets = triggers.devices.keys().filter(|&&id| objects.get(id, Field::Type) == types::SECRET).count();
        objects.set(ObjectId::LEVEL, Field::SecretsTotal, secrets as i32);
        triggers
    }

    pub fn edited(&self, edits: &[Edit]) -> Self {
        let mut triggers = self.clone();
        for &Edit { object, field, value } in edits {
            triggers.objects.set(object, field, value);
        }
        triggers.is_checked |= !edits.is_empty();
        triggers.adopt_added();
        triggers
    }

    pub fn channels_sent_by(id: ObjectId, row: Row<'_>) -> Vec<u16> {
        channels_sent(acts_as(id, row), row, true)
    }

    fn channels_in_use(&self) -> BTreeSet<u16> {
        let of_object = |&id: &ObjectId| {
            let row = self.objects.row(id);
            Self::channels_sent_by(id, row).into_iter().chain([row[Field::RxId] as u16])
        };
        self.devices.keys().flat_map(of_object).chain(self.channels.named()).collect()
    }

    pub fn free_channels(&self) -> Vec<u16> {
        let used = self.channels_in_use();
        (channel::FIRST_FREE..channel::COUNT).filter(|number| !used.contains(number)).collect()
    }

    pub fn class_of(&self, id: ObjectId) -> Option<&'static Class> {
        self.devices.get(&id).map(|device| device.class)
    }
}

/// The player's x and y in a map without a start.
const NOWHERE: i32 = -(1 << 30);

/// The player's centre, unless it has no place yet.
pub fn player_position(objects: &Objects) -> Option<[i32; 2]> {
    Some(centre_of(objects.row(PLAYER))).filter(|&[x, _]| x != NOWHERE)
}

pub fn centre_of(row: Row<'_>) -> [i32; 2] {
    [row[Field::X], row[Field::Y]]
}

/// The key number of an object, if it is a key.
pub fn key_of(row: Row<'_>) -> Option<i32> {
    let kind = row[Field::Type];
    (sprite::FIRST_KEY..=sprite::LAST_KEY).contains(&kind).then(|| kind - sprite::FIRST_KEY + 1)
}

impl Device {
    /// The device's area when Off.
    pub fn frame(&self, row: Row<'_>) -> Area {
        let scaled = |axis: usize, field| (i64::from(self.size[axis]) * i64::from(row[field]) / 100).max(1) as i32;
        let size = [scaled(0, Field::XRepeat), scaled(1, Field::YRepeat)];
        let centre = centre_of(row);
        Area::new([0, 1].map(|axis| centre[axis].saturating_sub(size[axis] / 2)), size)
    }

    /// The device's offset at the fraction `part / whole` of its route.
    pub fn shift(&self, part: i32, whole: i32) -> [i32; 2] {
        let length = |leg: &[[i32; 2]]| {
            let [across, down] = [0, 1].map(|axis| i64::from(leg[1][axis]) - i64::from(leg[0][axis]));
            (across * across + down * down).isqrt()
        };
        let mut left = self.route.windows(2).map(length).sum::<i64>() * i64::from(part) / i64::from(whole);
        for leg in self.route.windows(2) {
            let length = length(leg);
            if left < length {
                let along = |axis: usize| (i64::from(leg[1][axis] - leg[0][axis]) * left / length) as i32;
                return [0, 1].map(|axis| leg[0][axis] + along(axis));
            }
            left -= length;
        }
        self.route.last().copied().unwrap_or_default()
    }
}
