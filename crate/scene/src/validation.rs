//! What a game says of the objects, fields and actions that a scenario or a lesson names.

use std::ops::RangeInclusive;

use levelscope_level::Field::{self, *};
use levelscope_level::spelling::suggestion;
use levelscope_level::{ObjectId, ObjectKind, Objects, Slots};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_triggers::blood::layouts;

/// The largest health, armour or frag count that an action can set.
pub const MOST_STATED: i64 = u16::MAX as i64;
/// An error lists the fields of an object that has no more than this.
const MOST_FIELDS_LISTED: usize = 12;

/// The defaults suit any world of the trigger machine.
pub trait Validation {
    /// Whether a run can spawn objects of this kind. If so, their existence can only be checked by running.
    fn may_spawn(&self, _kind: ObjectKind) -> bool {
        false
    }

    /// Explains why the level lacks an object, if there is more to say than naming the last object of its kind.
    fn why_absent(&self, _objects: &Objects, _object: ObjectId) -> Option<String> {
        None
    }

    /// Checks that an action is well formed, even if it has no effect. `objects` are from before level start.
    fn check_action(&self, objects: &Objects, action: &ActionKind) -> Result<(), String> {
        check_trigger_action(objects, action)
    }

    /// Checks the position that an action names against the objects, before level start or at present.
    fn check_place(&self, _objects: [&Objects; 2], _action: &ActionKind) -> Result<(), String> {
        Ok(())
    }

    /// Checks that the run can change a field, as otherwise testing it is pointless. `objects`: see `check_place`.
    fn check_takes_part(
        &self,
        _objects: [&Objects; 2],
        _settings: &GameSettings,
        _object: ObjectId,
        _field: Field,
    ) -> Result<(), String> {
        Ok(())
    }

    /// The fields whose final values `levelscope trace` prints.
    fn traced_fields(&self, objects: &Objects, kind: ObjectKind) -> Vec<Field> {
        usual_traced_fields(objects, kind)
    }
}

pub fn check_trigger_action(objects: &Objects, action: &ActionKind) -> Result<(), String> {
    match *action {
        ActionKind::Place { .. } => Err("this kind of level has no “place”. Use “move” or “drag”".into()),
        ActionKind::Reload => Err("this kind of level has no “reload”".into()),
        _ if action.needs_physics() => Err("this kind of level has no physics".into()),
        ActionKind::PlayAs { target } => require_kind(target, ObjectKind::Player),
        ActionKind::SetInventory { target, field, value } => {
            require_kind(target, ObjectKind::Player)?;
            within(range_of(objects, target, field)?, target, field, value)
        }
        ActionKind::SetFact { target, fact, value } => within(fact_range(objects, target, fact)?, target, fact, value),
        _ => Ok(()),
    }
}

pub fn usual_traced_fields(objects: &Objects, kind: ObjectKind) -> Vec<Field> {
    let inventory =
        [Slots::KEYS, Slots::WEAPONS, Slots::AMMO, Slots::ARMOR, Slots::PACK, Slots::PACK_ACTIVE, Slots::POWERUPS];
    let player = [Health, X, Y, Sector, Race, State, Locked, Data1, Data2, Data3, Data4];
    match kind {
        ObjectKind::Level => vec![Visibility, KillsTotal, Kills, SecretsTotal, Secrets, SuperSecrets, State, Busy],
        ObjectKind::Player => player.into_iter().chain(inventory.into_iter().flat_map(Slots::fields)).collect(),
        ObjectKind::Object => {
            let specs = objects.row(ObjectId::object(0)).layout().specs();
            specs.iter().map(|spec| spec.field).filter(|&field| field != Extra).chain([Removed]).collect()
        }
        _ => Vec::new(),
    }
}

pub fn require_kind(target: ObjectId, kind: ObjectKind) -> Result<(), String> {
    if target.kind == kind {
        Ok(())
    } else {
        let article = if kind == ObjectKind::Object { "an" } else { "a" };
        Err(format!("its target must be {article} {kind}, not {target}"))
    }
}

fn fact_range(objects: &Objects, object: ObjectId, fact: Field) -> Result<RangeInclusive<i64>, String> {
    let whole = range_of(objects, object, fact)?;
    match fact {
        Health => Ok(0..=MOST_STATED.min(*whole.end())),
        Sector => Ok(0..=i64::from(objects.count(ObjectKind::Sector)) - 1),
        _ if layouts::facts().any(|spec| spec.field == fact) => Ok(whole),
        _ => {
            let meant = suggestion(fact.name(), layouts::facts().map(|spec| spec.field.name()));
            Err(format!("“{}” is no fact that can be stated{}", fact.name(), meant.unwrap_or_default()))
        }
    }
}

/// The values that a field can hold. Fails if the object lacks the field.
pub fn range_of(objects: &Objects, object: ObjectId, field: Field) -> Result<RangeInclusive<i64>, String> {
    let specs = objects.row(object).layout().specs();
    let spec = specs.iter().find(|spec| spec.field == field).ok_or_else(|| {
        let names = Vec::from_iter(specs.iter().map(|spec| spec.field.name()));
        let listed =
            || (1..=MOST_FIELDS_LISTED).contains(&names.len()).then(|| format!(". It has {}", names.join(", ")));
        let advice = suggestion(field.name(), names.iter().copied()).or_else(listed);
        format!("{object} has no field “{}”{}", field.name(), advice.unwrap_or_default())
    })?;
    let span = 1_i64 << spec.bits;
    let lowest = if spec.signed || spec.bits == 32 { -span / 2 } else { 0 };
    let is_count =
        matches!(field, Kills | KillsTotal | Secrets | SecretsTotal | SuperSecrets | Coins | Stars | StarsBrought);
    Ok(if is_count { 0 } else { lowest }..=lowest + span - 1)
}

pub fn within(range: RangeInclusive<i64>, object: ObjectId, field: Field, value: i32) -> Result<(), String> {
    if range.contains(&value.into()) {
        return Ok(());
    }
    Err(format!("“{}” of {object} is from {} to {}, so it cannot be {value}", field.name(), range.start(), range.end()))
}
