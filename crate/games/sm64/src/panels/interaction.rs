//! An object's interaction, hitbox and collision, and where each comes from.

use levelscope_scene::sheet::{Block, Row};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone, counted};

use super::{bits, quoted};
use crate::area_view::AreaView;
use crate::model::{Family, Field, Native};
use crate::sim::computed_hitbox;
use crate::words::{code, cylinder, muted, number};

pub fn section(shown: &AreaView<'_>, index: usize) -> Option<Block> {
    let object = shown.settled(index);
    let level = shown.level();
    let behaviour = object.behaviour?;
    let scripts = &level.scripts;
    let natives: Vec<&Native> =
        scripts.natives_of(behaviour).into_iter().map(|native| &scripts.natives[native]).collect();
    let types = bits(&level.names, Family::Interaction, object.bits(Field::INTERACTION));
    let interacts = !types.is_empty();
    let items = [types, bits(&level.names, Family::Subtype, object.bits(Field::SUBTYPE))].concat();
    let mut blocks =
        vec![if items.is_empty() { Block::hint("No type of interaction is set.") } else { Block::List { items } }];

    let mut rows = Vec::new();
    if interacts || scripts.outline(behaviour).hitbox.is_some() {
        let down = if object.down_offset == 0.0 {
            String::new()
        } else {
            format!(", from {} below it", number(object.down_offset))
        };
        rows.push(Row::new("Hitbox", cylinder(object.hitbox) + &down));
        rows.extend((object.hurtbox.radius != 0.0).then(|| Row::new("Hurtbox", cylinder(object.hurtbox))));
        rows.push(Row::new("Damage or coins", object.int(Field::VALUE).to_string()));
        let tangible = match object.int(Field::INTANGIBLE_TIMER) {
            _ if !shown.loaded.is_touchable(object.behaviour) => "No: Mario never touches objects of its list".into(),
            0 => "Yes".into(),
            ..0 => "Not until C code makes it so".into(),
            frames => format!("In {}", counted(frames, "frame")),
        };
        rows.push(Row::new("Can be touched", tangible));
    }
    if let Some(symbol) = object.collision_symbol(&shown.loaded) {
        let size = shown
            .mesh(index)
            .map_or("not loaded in this level".into(), |mesh| counted(mesh.surfaces().len(), "triangle"));
        rows.push(Row::new("Collision", text![code(symbol), muted(format!(" ({size})"))]));
    }
    blocks.extend((!rows.is_empty()).then_some(Block::Rows { rows }));

    let from_c = |text: Text| Block::Callout { tone: Tone::Muted, text };
    if let Some((native, hitbox)) = scripts.fallback_hitbox(behaviour) {
        let others = natives.iter().flat_map(|native| &native.hitboxes).map(|other| &*other.name);
        let others: std::collections::BTreeSet<&str> = others.filter(|&other| other != hitbox.name).collect();
        let also = if others.is_empty() {
            String::new()
        } else {
            format!(" The code also names {}.", Vec::from_iter(others).join(", "))
        };
        blocks.push(from_c(text![
            "Not from its script: read from ",
            code(&hitbox.name),
            format!(" ({}), which ", hitbox.place),
            code(&scripts.natives[native].name),
            format!(" names. The C code may scale it, or apply it only in some actions.{also}"),
        ]));
    }
    if let Some((native, (_, byte))) =
        natives.iter().find_map(|native| Some((native, computed_hitbox(&native.name, object)?)))
    {
        blocks.push(from_c(text![
            format!("The size is worked out from byte {byte}, as the game's "),
            code(&native.name),
            " does."
        ]));
    }
    let items = quoted(natives.iter().flat_map(|native| &native.sets_interaction));
    blocks.extend(
        (!items.is_empty()).then(|| Block::folded("C lines that change these (not run)", vec![Block::List { items }])),
    );
    let summary = match shown.mesh(index) {
        _ if shown.has_hitbox(index) => format!("Hitbox of radius {}", number(object.hitbox.radius)),
        Some(_) => "Solid".into(),
        None => "None".into(),
    };
    Some(Block::folded("Interaction", blocks).summarised(summary))
}
