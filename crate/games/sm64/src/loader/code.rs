//! What can be read from the C functions of behaviours without running them.

use std::collections::{BTreeMap, BTreeSet};

use super::c::{Declaration, Source, Token, members, nesting};
use crate::limits;
use crate::model::{Cylinder, HitboxStruct, Native};

const HITBOX_MEMBERS: [&str; 9] = [
    "interactType",
    "downOffset",
    "damageOrCoinValue",
    "health",
    "numLootCoins",
    "radius",
    "height",
    "hurtboxRadius",
    "hurtboxHeight",
];
const INTERACTION_FIELDS: [&str; 7] = [
    "oInteractType",
    "oInteractionSubtype",
    "oDamageOrCoinValue",
    "hitboxRadius",
    "hitboxHeight",
    "hurtboxRadius",
    "collisionData",
];

/// The function, and then the functions, tables and structs that it names, directly or not.
pub(super) fn reach(source: &Source<'_, '_>, function: &str) -> Vec<Declaration> {
    let mut found = Vec::new();
    let mut seen = BTreeSet::new();
    let mut work = 0;
    let mut pending = Vec::from_iter(source.declaration(function));
    while let Some(next) = pending.pop().filter(|next| work + next.body.len() < limits::C_FUNCTION_TOKENS) {
        if seen.insert(next.name.text.clone()) {
            work += next.body.len();
            let named = next.body.iter().rev().filter_map(|token| source.declaration(&token.text));
            pending.extend(named.filter(|named| !named.is("BehaviorScript") && !named.is("Collision")));
            found.push(next);
        }
    }
    found
}

/// Fills in `native` from its C function and from the functions and tables that the function names.
pub(super) fn analyse(source: &mut Source<'_, '_>, native: &mut Native) {
    let all = reach(source, &native.name);
    native.place = all.first().map(|function| source.place(&function.name));
    native.scale = all.first().and_then(|function| fixed_scale(&function.body));
    let structs = all.iter().filter(|named| named.is("ObjectHitbox")).take(limits::C_FUNCTION_FINDS);
    native.hitboxes = structs.map(|named| hitbox(source, named)).collect();
    let (mut reading, mut setting) = (Vec::new(), Vec::new());
    for next in &all {
        for (index, token) in next.body.iter().enumerate().filter(|(_, token)| token.is_name()) {
            let is_set = next.body.get(index + 1).is_some_and(|after| after.is("=") || after.is("|="));
            let is_own = index >= 2 && (next.body[index - 2].is("o") || next.body[index - 2].is("gCurrentObject"));
            let is_parameter = token.text.starts_with("oBhvParams") || token.text.starts_with("oBehParams");
            if (is_parameter && is_own && !is_set) || token.text.starts_with("BPARAM") {
                note_line(&mut reading, token);
            } else if is_set && is_own && INTERACTION_FIELDS.contains(&&*token.text) {
                note_line(&mut setting, token);
            }
        }
    }
    native.reads_parameters = reading.iter().map(|token| source.line_of(token)).collect();
    native.sets_interaction = setting.iter().map(|token| source.line_of(token)).collect();
}

/// The number in a `cur_obj_scale(2.0f);` that is in no condition.
fn fixed_scale(body: &[Token]) -> Option<f32> {
    let mut depth = 0;
    let mut statements = body.split_inclusive(|token| {
        depth += nesting(token);
        depth == 0 && (token.is(";") || token.is("}"))
    });
    statements.find_map(|statement| match statement {
        [name, _, scale, _, _] if name.is("cur_obj_scale") => {
            scale.text.trim_end_matches('f').parse().ok().filter(|&scale: &f32| scale > 0.0 && scale.is_finite())
        }
        _ => None,
    })
}

fn note_line(lines: &mut Vec<Token>, token: &Token) {
    if lines.len() < limits::C_FUNCTION_FINDS
        && lines.last().is_none_or(|last| (last.file, last.line) != (token.file, token.line))
    {
        lines.push(token.clone());
    }
}

fn hitbox(source: &mut Source<'_, '_>, declaration: &Declaration) -> HitboxStruct {
    let mut values = [0; HITBOX_MEMBERS.len()];
    let mut next = 0;
    for (key, value) in members(&declaration.body).into_iter().take(values.len()) {
        let index = HITBOX_MEMBERS.iter().position(|name| key.first().is_some_and(|key| key.is(name))).unwrap_or(next);
        values.get_mut(index).into_iter().for_each(|slot| *slot = source.number(value).unwrap_or(0));
        next = index + 1;
    }
    let [interaction, down_offset, value, health, _, radius, height, hurt_radius, hurt_height] = values;
    let cylinder =
        |radius: i64, height: i64| Cylinder { radius: (radius as i16).into(), height: (height as i16).into() };
    HitboxStruct {
        name: declaration.name.text.to_string(),
        place: source.place(&declaration.name),
        interaction: interaction as u32,
        down_offset: (down_offset as u8).into(),
        value: (value as i8).into(),
        health: (health as i8).into(),
        hitbox: cylinder(radius, height),
        hurtbox: cylinder(hurt_radius, hurt_height),
    }
}

/// A row of the table starts with its number; in HackerSM64 the number is the row's index.
pub(super) fn box_contents(source: &mut Source<'_, '_>) -> BTreeMap<u8, String> {
    let table = source.declaration("sExclamationBoxContents");
    let mut contents = BTreeMap::new();
    for (index, (key, row)) in table.iter().flat_map(|table| members(&table.body)).enumerate() {
        let first = members(row)
            .first()
            .map(|&(_, first)| first)
            .filter(|first| !first.iter().any(|word| word.text.starts_with("MODEL_")));
        let number = source.number_if_any(if key.is_empty() { first.unwrap_or_default() } else { key });
        let behaviour = row.iter().find(|word| word.text.starts_with("bhv"));
        contents.extend(behaviour.map(|name| (number.unwrap_or(index as i64) as u8, name.text.to_string())));
    }
    contents
}
