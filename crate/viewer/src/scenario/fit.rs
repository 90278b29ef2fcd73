//! Whether a level has the objects and fields that a scenario or a lesson names, and whether a value fits its field.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use levelscope_level::Field::*;
use levelscope_level::spelling::suggestion;
use levelscope_level::{Edit, Field, ObjectId, ObjectKind, Objects, Slots};
use levelscope_run::expectation::Claim;
use levelscope_run::{ActionKind, Settings};
use levelscope_scene::Scene;
use levelscope_scene::view::View;
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{layouts, records, stats};
use levelscope_triggers::catalogue;

/// The most health, armour or frags that an action can set in a Blood map.
const MOST_STATED: i64 = u16::MAX as i64;

pub(crate) struct Fit<'a> {
    scene: &'a dyn Scene,
    /// Those of a run that has not begun, which has the players too.
    objects: &'a Objects,
    /// A tile-based level has objects without a row of fields, and rows without an object.
    placed: OnceCell<BTreeSet<ObjectId>>,
}

impl<'a> Fit<'a> {
    pub fn new(scene: &'a dyn Scene, objects: &'a Objects) -> Self {
        Self { scene, objects, placed: OnceCell::new() }
    }

    /// Whether only a run can tell if the object comes to be. What an enemy drops is numbered on from the map's sprites.
    pub fn must_be_spawned(&self, object: ObjectId) -> bool {
        matches!(object.kind, ObjectKind::Sprite | ObjectKind::Dude)
            && self.is_blood()
            && !self.objects.contains(object)
    }

    /// One that [must be spawned](Self::must_be_spawned) fits.
    pub fn object(&self, object: ObjectId) -> Result<(), String> {
        let count = self.objects.count(object.kind);
        let placed = || self.scene.entries(&View::bare(None)).into_iter().map(|entry| entry.object).collect();
        let remark = match object.kind {
            ObjectKind::Object if self.placed.get_or_init(placed).contains(&object) => return Ok(()),
            ObjectKind::Object => String::new(),
            _ if count == 0 && !self.must_be_spawned(object) => format!(", nor any other {}", object.kind),
            ObjectKind::Player | ObjectKind::Dude if object.number == 0 => "; they are numbered from 1".to_owned(),
            _ if object.number < count || self.must_be_spawned(object) => return Ok(()),
            ObjectKind::Player if self.is_blood() => format!("; the setting “players” is {}", count - 1),
            kind => format!("; its last is {}", ObjectId::new(kind, count - 1)),
        };
        Err(format!("the level has no {object}{remark}"))
    }

    pub fn claim(&self, claim: Claim) -> Result<(), String> {
        let Claim::Value { object, field, value } = claim else { return Ok(()) };
        self.object(object)?;
        if object.kind == ObjectKind::Object && !self.objects.contains(object) {
            return Err(format!("{object} is not wired, so it has no fields"));
        }
        within(range_of(self.objects, object, field)?, object, field, value)
    }

    /// One that is well formed fits, even if it has no effect.
    pub fn action(&self, action: &ActionKind) -> Result<(), String> {
        let Some(target) = action.target() else { return Ok(()) };
        self.object(target)?;
        let needs =
            |kind| if target.kind == kind { Ok(()) } else { Err(format!("its target must be a {kind}, not {target}")) };
        match *action {
            ActionKind::Move { .. } | ActionKind::Drag { .. } if self.is_blood() => needs(ObjectKind::Sector),
            ActionKind::PlayAs { .. } => needs(ObjectKind::Player),
            ActionKind::SetInventory { field, value, .. } => {
                needs(ObjectKind::Player)?;
                within(self.inventory_range(target, field)?, target, field, value)
            }
            ActionKind::SetFact { fact, value, .. } => within(self.fact_range(target, fact)?, target, fact, value),
            _ => Ok(()),
        }
    }

    fn is_blood(&self) -> bool {
        self.objects.count(ObjectKind::Sector) > 0
    }

    fn inventory_range(&self, player: ObjectId, field: Field) -> Result<RangeInclusive<i64>, String> {
        let whole = range_of(self.objects, player, field)?;
        if !self.is_blood() {
            return Ok(whole);
        }
        let is_in = |slots: Slots| slots.slot_of(field).is_some();
        let most = match field {
            Health | Armor0 | Armor1 | Armor2 | Frags => MOST_STATED,
            Race => *whole.end(),
            CurrentWeapon => Slots::WEAPONS.fields().count() as i64 - 1,
            CurrentPack => Slots::PACK.fields().count() as i64 - 1,
            _ if is_in(Slots::PACK) => 100,
            _ if [Slots::KEYS, Slots::WEAPONS, Slots::PACK_ACTIVE, Slots::POWERUPS].into_iter().any(is_in) => {
                *whole.end()
            }
            _ => match Slots::AMMO.slot_of(field) {
                Some(slot) => stats::ammo_limit(slot).into(),
                None => return Err(format!("“{}” is not part of a player's inventory", field.name())),
            },
        };
        Ok(0..=most)
    }

    fn fact_range(&self, object: ObjectId, fact: Field) -> Result<RangeInclusive<i64>, String> {
        let whole = range_of(self.objects, object, fact)?;
        match fact {
            Health => Ok(0..=MOST_STATED.min(*whole.end())),
            Sector => Ok(0..=i64::from(self.objects.count(ObjectKind::Sector)) - 1),
            _ if layouts::facts().any(|spec| spec.field == fact) => Ok(whole),
            _ => {
                let meant = suggestion(fact.name(), layouts::facts().map(|spec| spec.field.name()));
                Err(format!("“{}” is no fact that can be stated{}", fact.name(), meant.unwrap_or_default()))
            }
        }
    }
}

/// For an object that [must be spawned](Fit::must_be_spawned), once the run has got as far as `tick`.
pub(crate) fn check_spawned(objects: &Objects, object: ObjectId, tick: u32) -> Result<(), String> {
    if objects.contains(object) || !matches!(object.kind, ObjectKind::Sprite | ObjectKind::Dude) {
        return Ok(());
    }
    Err(format!("the level has no {object}, and spawns none of that number by tick {tick}"))
}

/// A check of a field that the run cannot change would always hold, or never. A run can give an object a record.
pub(crate) fn check_takes_part(
    at_start: &Objects,
    now: &Objects,
    settings: &Settings,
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
    if records::is_extra(object.kind, field) && [at_start, now].iter().all(|objects| objects.get(object, Extra) <= 0) {
        return Err(format!("{object} has no trigger record, so it has no “{}” to check", field.name()));
    }
    Ok(())
}

/// `stored` is the level as its file has it, if it can be edited.
pub(super) fn check_edit(stored: Option<&Objects>, Edit { object, field, value }: Edit) -> Result<(), String> {
    let objects = stored.ok_or("this kind of level cannot be edited")?;
    if !objects.contains(object) {
        return Err(format!("the level has no {object} to edit"));
    }
    within(range_of(objects, object, field)?, object, field, value)?;
    let is_blood = objects.count(ObjectKind::Sector) > 0;
    if is_blood && value != objects.get(object, field) {
        check_reference(objects, object, field, value)
    } else {
        Ok(())
    }
}

/// Whether a value that is the number of something names one that exists.
fn check_reference(objects: &Objects, object: ObjectId, field: Field, value: i32) -> Result<(), String> {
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

fn range_of(objects: &Objects, object: ObjectId, field: Field) -> Result<RangeInclusive<i64>, String> {
    let specs = objects.row(object).layout().specs();
    let spec = specs.iter().find(|spec| spec.field == field).ok_or_else(|| {
        let meant = suggestion(field.name(), specs.iter().map(|spec| spec.field.name()));
        format!("{object} has no field “{}”{}", field.name(), meant.unwrap_or_default())
    })?;
    let span = 1_i64 << spec.bits;
    let lowest = if spec.signed || spec.bits == 32 { -span / 2 } else { 0 };
    let is_count = matches!(field, Kills | KillsTotal | Secrets | SecretsTotal | SuperSecrets);
    Ok(if is_count { 0 } else { lowest }..=lowest + span - 1)
}

fn within(range: RangeInclusive<i64>, object: ObjectId, field: Field, value: i32) -> Result<(), String> {
    if range.contains(&value.into()) {
        return Ok(());
    }
    Err(format!("“{}” of {object} is from {} to {}, so it cannot be {value}", field.name(), range.start(), range.end()))
}
