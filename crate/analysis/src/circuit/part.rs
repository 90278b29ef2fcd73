//! One wired object: how it behaves, what sets it off, and where it sends.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_triggers::blood::geometry::{Point, walls_of};
use levelscope_triggers::blood::numbers::sprite::*;
use levelscope_triggers::blood::numbers::{command, sector, status};
use levelscope_triggers::blood::relay_channels;
use levelscope_triggers::{catalogue, devices};

/// A sequential TX with this option sends on all of its channels at once, and does not switch.
const ALL_AT_ONCE: i32 = 1;
/// The most corners used to work out a sector's position.
const MOST_CORNERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On and Off set its state, and any other command flips it.
    Switch,
    /// On and Off set its state, and any other command takes it out of its rest state.
    OneWaySwitch,
    /// Like a switch, but switching takes time.
    Door,
    Combination,
    /// A random or sequential TX, which switches with each message.
    Relay,
    /// A relay that passes on other objects' effects.
    Redirector,
    Condition,
    /// A condition that tests by itself.
    Tracker,
    /// It sends whenever it acts, whatever its state and flags.
    Emitter,
    /// It sends when it switches, which it does by rules of its own: an enemy, a thing, a path sector.
    Other,
}

/// What sets an object off without a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stimulus {
    Push,
    Shot,
    Touch,
    Approach,
    Sight,
    Entry,
    Leaving,
    Pickup,
    Death,
    Destruction,
    /// It runs from level start, or watches by itself.
    Itself,
    /// A passing patrol, path sector or team flag.
    Passer,
    /// A condition or a laser, which can trigger an object directly.
    Stray,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub id: ObjectId,
    /// The kind of Blood object whose rules this part follows.
    pub acts_as: ObjectKind,
    pub kind: Kind,
    /// The channel that it listens on, or 0 for none.
    pub listens: u16,
    pub channels: Vec<u16>,
    /// Whether its channels come from its data fields, not from its TX ID.
    pub chooses_channel: bool,
    pub place: Option<Point>,
    /// Its type and its picture.
    pub look: [i32; 2],
    /// Whether it sends when going Off, and when going On, after level start has adjusted its flags.
    pub announces: [bool; 2],
    /// Whether it sends its effect as well as its command.
    pub has_effect: bool,
    pub stimuli: Vec<Stimulus>,
    /// Whether a changer can alter its data.
    pub is_rewritten: bool,
    /// Whether it can be the causer of a chain, and so get what is sent on the causer's channel.
    pub may_be_causer: bool,
}

impl Part {
    pub(super) fn new(objects: &Objects, id: ObjectId, is_modern: bool) -> Self {
        let row = objects.row(id);
        let acts_as = devices::acts_as(id, row);
        let is_sprite = acts_as == ObjectKind::Sprite;
        let kind = kind_of(acts_as, row, is_modern);
        let is_relay = is_modern && is_sprite && matches!(row[Type], RANDOM_TX | SEQUENTIAL_TX);
        let mut channels = if is_relay { relay_channels(row) } else { vec![row[TxId] as u16] };
        channels.retain(|&channel| channel != 0);
        channels.sort();
        channels.dedup();
        let gets_both =
            is_modern && id.kind == ObjectKind::Sprite && row.is(TxId) && !row.is(TriggerOn) && !row.is(TriggerOff);
        Self {
            id,
            acts_as,
            kind,
            listens: row[RxId] as u16,
            channels,
            chooses_channel: is_relay,
            place: place_of(objects, id),
            look: [row[Type], row[if id.kind == ObjectKind::Sector { FloorPicnum } else { Picnum }]],
            announces: [TriggerOff, TriggerOn].map(|flag| gets_both || row.is(flag)),
            has_effect: is_modern && is_sprite && has_effect(row[Type]),
            stimuli: flags(id, row, is_modern).chain(own_stimulus(acts_as, row, kind, is_modern)).collect(),
            is_rewritten: false,
            may_be_causer: false,
        }
    }

    pub fn is_condition(&self) -> bool {
        matches!(self.kind, Kind::Condition | Kind::Tracker)
    }

    /// Whether On and Off do nothing to it when it is in that state already.
    pub fn has_two_states(&self) -> bool {
        matches!(self.kind, Kind::Switch | Kind::OneWaySwitch | Kind::Door)
    }

    /// Whether it sends only on a change of state for which it has the flag.
    pub fn needs_flags(&self) -> bool {
        self.has_two_states() || matches!(self.kind, Kind::Combination | Kind::Relay | Kind::Other)
    }

    /// The flag that lets the player push it. A door is pushed on its walls.
    pub fn push_flag(&self) -> Field {
        if self.id.kind == ObjectKind::Sector { WallPush } else { Push }
    }
}

/// The object's position. For a sector, the middle of its corners.
fn place_of(objects: &Objects, id: ObjectId) -> Option<Point> {
    if id.kind != ObjectKind::Sector {
        return Some(objects.row(id)).filter(|row| row.layout().has(X)).map(Point::of);
    }
    let corners = walls_of(objects, id).take(MOST_CORNERS);
    let count = corners.clone().count() as i64;
    let mean = |axis| corners.clone().map(|wall| i64::from(objects.get(wall, axis))).sum::<i64>().checked_div(count);
    Some(Point::new(mean(X)? as i32, mean(Y)? as i32))
}

fn kind_of(acts_as: ObjectKind, row: Row<'_>, is_modern: bool) -> Kind {
    let needs_modern = || catalogue::object_type(acts_as, row[Type]).is_some_and(|entry| entry.modern);
    match (acts_as, row[Type]) {
        (ObjectKind::Sector, sector::TELEPORT | sector::PATH_SPRITE..=sector::ROTATE_STEP) => Kind::Other,
        (ObjectKind::Sector, _) => Kind::Door,
        (ObjectKind::Wall, ONE_WAY_SWITCH) if is_modern => Kind::OneWaySwitch,
        (ObjectKind::Wall, _) => Kind::Switch,
        (_, kind) if devices::types::PLAIN.contains(&kind) && row.layout().has(BusyTimeA) => Kind::Switch,
        (_, DECORATION) if row.is(BusyTimeA) || (row.layout().has(BusyTimeA) && !row.is(TxId)) => Kind::Door,
        _ if matches!(row[Statnum], status::THING | status::DUDE | status::TRAP) && !is_gadget(row[Type]) => {
            Kind::Other
        }
        (_, DECORATION | TOGGLE_SWITCH | PADLOCK) if !matches!(row[Statnum], status::THING) => Kind::Switch,
        (_, ONE_WAY_SWITCH) if !matches!(row[Statnum], status::THING) => Kind::OneWaySwitch,
        (_, COMBINATION_SWITCH) => Kind::Combination,
        _ if !is_modern && needs_modern() => Kind::Other,
        (_, RANDOM_TX | SEQUENTIAL_TX) if row[Command] == command::LINK.into() => Kind::Redirector,
        (_, SEQUENTIAL_TX) if row[Hitag] & ALL_AT_ONCE != 0 => Kind::Emitter,
        (_, RANDOM_TX | SEQUENTIAL_TX) => Kind::Relay,
        (_, IF | IF_NOT) if row.is(BusyTime) => Kind::Tracker,
        (_, IF | IF_NOT) => Kind::Condition,
        (_, TRIGGER_GENERATOR..=SOUND_GENERATOR) => Kind::Emitter,
        (_, kind) if is_modern && (is_modern_generator(kind) || matches!(kind, LASER | PATH_MARKER)) => Kind::Emitter,
        _ => Kind::Other,
    }
}

/// Whether the type behaves the same whatever the sprite's status list.
fn is_gadget(kind: i32) -> bool {
    matches!(kind, PATH_MARKER..=WIND_GENERATOR | PLAYER_CONTROL..=SOUND_GENERATOR)
}

/// Spawners and item generators count too: what they make can inherit their TX ID.
fn is_modern_generator(kind: i32) -> bool {
    matches!(
        kind,
        DUDE_SPAWN | CUSTOM_DUDE_SPAWN | SEQ_SPAWNER | TARGET_CHANGER | DAMAGER
            ..=RANDOM_WEAPON | RANDOM_AMMO | PLAYER_CONTROL | VELOCITY_CHANGER
    )
}

fn has_effect(kind: i32) -> bool {
    matches!(
        kind,
        TELEPORT_TARGET
            | DUDE_SPAWN
            | CUSTOM_DUDE_SPAWN
            | SEQ_SPAWNER..=PICTURE_CHANGER
            | SIZE_CHANGER
            | TARGET_CHANGER..=WIND_GENERATOR
            | GIB_OBJECT
            | EXPLODE_OBJECT
            | PLAYER_CONTROL
            | SLOPE_CHANGER
            | VELOCITY_CHANGER
            | WATER_DRIP_GENERATOR
            | BLOOD_DRIP_GENERATOR
            | MISSILE_GENERATOR
            | BUBBLE_GENERATOR..=SOUND_GENERATOR
    )
}

/// The trigger flags that work for this object in this kind of map.
fn flags(id: ObjectId, row: Row<'_>, is_modern: bool) -> impl Iterator<Item = Stimulus> {
    let is_body = matches!(row[Statnum], status::THING | status::DUDE);
    let all = [
        (Push, Stimulus::Push, true),
        (WallPush, Stimulus::Push, !row.is(Push)),
        (Vector, Stimulus::Shot, true),
        (Impact, Stimulus::Shot, is_modern && !row.is(Vector)),
        (Touch, Stimulus::Touch, is_modern || id.kind != ObjectKind::Wall),
        (Proximity, Stimulus::Approach, is_modern || is_body),
        (Sight, Stimulus::Sight, is_modern),
        (ScreenAim, Stimulus::Sight, is_modern && !row.is(Sight)),
        (Enter, Stimulus::Entry, true),
        (Exit, Stimulus::Leaving, true),
        (Pickup, Stimulus::Pickup, true),
    ];
    all.into_iter().filter(move |&(flag, _, works)| works && row.is(flag)).map(|(_, stimulus, _)| stimulus)
}

/// What sets off a type of object, whatever its flags.
fn own_stimulus(acts_as: ObjectKind, row: Row<'_>, kind: Kind, is_modern: bool) -> Option<Stimulus> {
    Some(match (acts_as, row[Type]) {
        (ObjectKind::Sector, sector::COUNTER) => Stimulus::Itself,
        (ObjectKind::Sector, sector::PATH | sector::PATH_SPRITE) if row.is(State) => Stimulus::Itself,
        (ObjectKind::Sector | ObjectKind::Wall, _) => return None,
        _ if kind == Kind::Tracker => Stimulus::Itself,
        (_, kind) if DUDES.contains(&kind) || row[Statnum] == status::DUDE => Stimulus::Death,
        (_, kind) if THINGS.contains(&kind) || row[Statnum] == status::THING => Stimulus::Destruction,
        (_, BLUE_BASE | RED_BASE) => Stimulus::Passer,
        (_, PATH_MARKER | STEALTH_REGION) if is_modern => Stimulus::Passer,
        (_, LASER) if is_modern && row.is(State) => Stimulus::Itself,
        (_, PLAYER_CONTROL) if is_modern && row[Command] == command::LINK.into() => Stimulus::Itself,
        _ if kind == Kind::Emitter && row[State] != row[RestState] => Stimulus::Itself,
        _ => return None,
    })
}
