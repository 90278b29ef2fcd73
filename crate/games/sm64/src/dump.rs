//! A level as loaded, for `inspect --json`.

use serde_json::{Value, json};

use crate::model::{ACTS, Area, Art, Collision, Level, Placement, Scripts, Surface, SurfaceClass, WarpNode};

pub fn dump(level: &Level) -> Value {
    let start =
        level.start.as_ref().map(|start| json!({ "area": start.area, "pos": start.position, "yaw": start.yaw }));
    let fallback = |behaviour: usize| {
        let (_, hitbox) = level.scripts.fallback_hitbox(behaviour)?;
        Some((level.scripts.behaviours[behaviour].name.clone(), json!(hitbox.name)))
    };
    let mut members = json!({ "level": level.identity.name,
        "title": level.identity.title,
        "mario_start": start,
    "hitbox_structs": Value::Object((0..level.scripts.behaviours.len()).filter_map(fallback).collect()),
        "areas": Vec::from_iter(level.areas.iter().map(area)),
    });
    level.art.get().into_iter().for_each(|own| members["art"] = art(own));
    members
}

fn art(art: &Art) -> Value {
    let triangles = art.areas.iter().map(|(index, scenery)| (index.to_string(), json!(scenery.triangles)));
    json!({
        "triangles_by_area": Value::Object(triangles.collect()),
        "models": art.figures.len(),
        "textures": art.textures,
        "missing_textures": art.stand_ins,
    })
}

fn area(area: &Area) -> Value {
    let mut members = surroundings(area);
    members["index"] = json!(area.index);
    members["collision"] = json!(area.collision.as_ref().map(collision));
    members["objects"] = area.objects.iter().map(object).collect();
    members
}

/// An area's water and warps.
pub fn surroundings(area: &Area) -> Value {
    let water = area.collision.iter().flat_map(|collision| &collision.water_boxes).map(|water| {
        let ([x1, z1], [x2, z2]) = (water.from, water.to);
        json!({ "id": water.id, "x1": x1, "z1": z1, "x2": x2, "z2": z2, "y": water.height })
    });
    let instant = area.instant_warps.iter();
    let instant =
        instant.map(|warp| json!({ "index": warp.index, "dest_area": warp.area, "displacement": warp.displacement }));
    json!({
        "water_boxes": Vec::from_iter(water),
        "warp_nodes": Vec::from_iter(area.warp_nodes.iter().map(node)),
        "painting_warps": Vec::from_iter(area.painting_warps.iter().map(node)),
        "instant_warps": Vec::from_iter(instant),
    })
}

fn collision(collision: &Collision) -> Value {
    let triangle = |surface: &Surface| {
        Vec::from_iter([surface.kind.into()].into_iter().chain(surface.corners.into_iter().flatten().map(i64::from)))
    };
    json!({
        "symbol": collision.symbol,
        "vertices": collision.vertices,
        "floors": collision.count(SurfaceClass::Floor),
        "walls": collision.count(SurfaceClass::Wall),
        "ceilings": collision.count(SurfaceClass::Ceiling),
        "mesh": Vec::from_iter(collision.surfaces().iter().map(triangle)),
    })
}

pub fn object(object: &Placement) -> Value {
    json!({
        "source": object.source.to_string(),
        "preset": object.preset,
        "model": object.model,
        "model_symbol": object.model_symbol,
        "behaviour": object.behaviour,
        "pos": object.position,
        "angles": object.angles,
        "bhv_params": object.parameters.0,
        "bhv_params_2nd_byte": object.second_byte(),
        "acts": Vec::from_iter(ACTS.filter(|&act| object.spawns_in(act))),
        "place": object.place.to_string(),
    })
}

fn node(node: &WarpNode) -> Value {
    let to = &node.destination;
    json!({
        "id": node.id,
        "dest_level": to.level,
        "dest_area": to.area,
        "dest_node": to.node,
        "checkpoint": node.is_checkpoint,
        "object": node.object,
    })
}

pub fn dump_behaviours(scripts: &Scripts) -> Value {
    let behaviour = |index: usize| {
        let own = &scripts.behaviours[index];
        let outline = scripts.outline(index);
        let hitbox = outline
            .hitbox
            .map(|size| json!({ "radius": size.radius, "height": size.height, "down_offset": outline.down_offset }));
        let script = json!({
            "flags": outline.flags.unwrap_or(0) as u32,
            "interact_type": outline.interaction.map(|bits| bits as u32),
            "interact_subtype": outline.subtype.map(|bits| bits as u32),
            "collision": outline.collision,
            "hitbox": hitbox,
            "hurtbox": outline.hurtbox.map(|size| json!({ "radius": size.radius, "height": size.height })),
            "damage_or_coin_value": outline.value,
            "intangible_timer": outline.intangible_timer,
            // The script gives gravity in hundredths.
            "gravity": (f64::from(outline.gravity) * 100.0).round() / 100.0,
        });
        (own.name.clone(), json!({ "object_list": format!("OBJ_LIST_{}", own.list), "script": script }))
    };
    Value::Object((0..scripts.behaviours.len()).map(behaviour).collect())
}
