//! Controls for what play would do to an enemy, so that a chain which tests it can be tried.

use std::collections::BTreeMap;

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Control, Row};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::stats::dude_stats;

use crate::names::Names;

const FLOORS_OFFERED: usize = 60;

/// Empty unless the object is a living enemy.
pub fn rows(names: &Names<'_>, id: ObjectId) -> Vec<Row> {
    let row = names.objects.row(id);
    let is_enemy = matches!(id.kind, ObjectKind::Sprite | ObjectKind::Dude) && sprite::DUDES.contains(&row[Type]);
    if !is_enemy || !row.is(Health) || row.is(Removed) {
        return Vec::new();
    }
    vec![Row::control("Its health", health(names, id)), Row::control("It stands in", floor(names, id))]
}

fn state(target: ObjectId, fact: Field, value: i32) -> Command {
    Command::act(ActionKind::SetFact { target, fact, value })
}

/// A choice of health in steps of ten percent, plus the present value.
fn health(names: &Names<'_>, id: ObjectId) -> Control {
    let row = names.objects.row(id);
    let own = Some(row[StartHealth]).filter(|points| *points > 0).or_else(|| names.custom_dude(id)?.health);
    let full = own.unwrap_or(dude_stats(row[Type]).health).saturating_mul(16).clamp(1, u16::MAX.into());
    let now = (row[Health] * 100 / full).max(1);
    let mut percents: Vec<i32> = (1..=10).map(|tens| tens * 10).chain([now]).collect();
    percents.sort_unstable_by(|a, b| b.cmp(a));
    percents.dedup();
    let choices = percents
        .iter()
        .map(|percent| (format!("{percent}%"), state(id, Health, (full * percent.min(&100) + 99) / 100)));
    Control::choice(percents.iter().position(|percent| *percent == now).unwrap_or(0), choices)
}

/// A choice of the enemy's own sector, and one sector for each other kind of floor.
fn floor(names: &Names<'_>, id: ObjectId) -> Control {
    let objects = names.objects;
    let look = |sector| (objects.get(sector, FloorPicnum), objects.get(sector, FloorPal));
    let own = ObjectId::sector(objects.get(id, Sector) as u32);
    let mut others: BTreeMap<_, _> =
        objects.ids(ObjectKind::Sector).rev().map(|sector| (look(sector), sector)).collect();
    others.remove(&look(own));
    let choice = |sector: ObjectId| {
        (format!("{}, tile {}", names.name(sector), look(sector).0), state(id, Sector, sector.number as i32))
    };
    Control::choice(0, [own].into_iter().chain(others.into_values().take(FLOORS_OFFERED)).map(choice))
}
