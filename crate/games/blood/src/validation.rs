//! Whether a map has what a scenario or a lesson names, and whether a value suits it.

use std::ops::RangeInclusive;

use levelscope_level::Field::{self, *};
use levelscope_level::{FieldSpec, ObjectId, ObjectKind, Objects, Slots};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::Validation;
use levelscope_scene::validation::{
    MOST_STATED, check_trigger_action, range_of, require_kind, usual_traced_fields, within,
};
use levelscope_triggers::blood::geometry::{Point, contains};
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{records, stats};
use levelscope_triggers::catalogue;

use crate::scene::BloodScene;

impl Validation for BloodScene {
    /// What an enemy drops is numbered on from the map's sprites.
    fn may_spawn(&self, kind: ObjectKind) -> bool {
        matches!(kind, ObjectKind::Sprite | ObjectKind::Dude)
    }

    fn why_absent(&self, objects: &Objects, object: ObjectId) -> Option<String> {
        (object.kind == ObjectKind::Player)
            .then(|| format!("the setting “players” is {}", objects.count(object.kind) - 1))
    }

    fn check_action(&self, objects: &Objects, action: &ActionKind) -> Result<(), String> {
        match *action {
            ActionKind::Move { target, .. } | ActionKind::Drag { target, .. } => {
                require_kind(target, ObjectKind::Sector)
            }
            ActionKind::SetInventory { target, field, value } => {
                require_kind(target, ObjectKind::Player)?;
                within(inventory_range(objects, target, field)?, target, field, value)
            }
            _ if action.needs_physics() => Ok(()),
            _ => check_trigger_action(objects, action),
        }
    }

    fn check_place(&self, objects: [&Objects; 2], action: &ActionKind) -> Result<(), String> {
        let (ActionKind::Move { target, x, y } | ActionKind::Drag { target, x, y }) = *action else { return Ok(()) };
        let is_inside = objects.iter().any(|objects| contains(objects, target, Point::new(x, y)));
        if is_inside { Ok(()) } else { Err(format!("{x}, {y} is outside {target}")) }
    }

    /// A run can give an object an extra record.
    fn check_takes_part(
        &self,
        [at_start, now]: [&Objects; 2],
        settings: &GameSettings,
        object: ObjectId,
        field: Field,
    ) -> Result<(), String> {
        let is_of_a_map = matches!(object.kind, ObjectKind::Sector | ObjectKind::Wall | ObjectKind::Sprite);
        if !is_of_a_map || !at_start.contains(object) || field == Removed {
            return Ok(());
        }
        if object.kind == ObjectKind::Sprite && Launch::from(settings).leaves_out(at_start, object) {
            return Err(format!("{object} is left out at this difficulty and mode, so only “removed” can be checked"));
        }
        if records::is_extra(object.kind, field)
            && [at_start, now].iter().all(|objects| objects.get(object, Extra) <= 0)
        {
            return Err(format!("{object} has no trigger record, so it has no “{}” to check", field.name()));
        }
        Ok(())
    }

    fn traced_fields(&self, objects: &Objects, kind: ObjectKind) -> Vec<Field> {
        let parts: [&[FieldSpec]; 2] = match kind {
            ObjectKind::Sector => [records::SECTOR, records::XSECTOR],
            ObjectKind::Wall => [records::WALL, records::XWALL],
            ObjectKind::Sprite => [records::SPRITE, records::XSPRITE],
            _ => return usual_traced_fields(objects, kind),
        };
        let fields = parts.into_iter().flatten().map(|spec| spec.field);
        fields.filter(|field| !matches!(field, Extra | Index | Reference | AiState)).chain([Removed]).collect()
    }
}

fn inventory_range(objects: &Objects, player: ObjectId, field: Field) -> Result<RangeInclusive<i64>, String> {
    let whole = range_of(objects, player, field)?;
    let is_in = |slots: Slots| slots.slot_of(field).is_some();
    let most = match field {
        Health | Armor0 | Armor1 | Armor2 | Frags => MOST_STATED,
        Race => *whole.end(),
        CurrentWeapon => Slots::WEAPONS.fields().count() as i64 - 1,
        CurrentPack => Slots::PACK.fields().count() as i64 - 1,
        _ if is_in(Slots::PACK) => 100,
        _ if [Slots::KEYS, Slots::WEAPONS, Slots::PACK_ACTIVE, Slots::POWERUPS].into_iter().any(is_in) => *whole.end(),
        _ => match Slots::AMMO.slot_of(field) {
            Some(slot) => stats::ammo_limit(slot).into(),
            None => return Err(format!("“{}” is not part of a player's inventory", field.name())),
        },
    };
    Ok(0..=most)
}

/// If a value refers to something by number, checks that it exists.
pub fn check_reference(objects: &Objects, object: ObjectId, field: Field, value: i32) -> Result<(), String> {
    let is_type = || {
        let is_in_use = objects.ids(object.kind).any(|other| objects.get(other, Type) == value);
        value == 0 || is_in_use || catalogue::object_type(object.kind, value).is_some()
    };
    let (kind, lowest) = match field {
        Type if !is_type() => return Err(format!("there is no {} type {value}", object.kind)),
        Sector => (ObjectKind::Sector, 0),
        NextSector => (ObjectKind::Sector, -1),
        WallPtr | Point2 => (ObjectKind::Wall, 0),
        NextWall => (ObjectKind::Wall, -1),
        Marker0 | Marker1 if value != i32::from(u16::MAX) => (ObjectKind::Sprite, 0),
        _ => return Ok(()),
    };
    within(lowest..=i64::from(objects.count(kind)) - 1, object, field, value)
        .map_err(|problem| format!("{problem}: the level has no such {kind}"))
}
