//! Paintings, which a geo layout names by their place in a table and C code draws.

use std::collections::BTreeMap;

use levelscope_level::Severity;
use levelscope_render::space::{Mat4, Vec3};

use super::geo::{Call, Layer, Layout};
use super::library::Library;
use crate::loader::c::{Declaration, Source, Token, calls, members, spell};
use crate::model::{Painting, angles};

const TABLES: &str = "src/game/paintings.c";
/// The side of every painting's display list.
const DRAWN_SIZE: f32 = 614.0;
/// The members of a `struct Painting` that are read, by name and by place.
const ID: (&str, usize) = ("id", 0);
const TURN: [(&str, usize); 2] = [("pitch", 7), ("yaw", 8)];
const CORNER: [(&str, usize); 3] = [("posX", 9), ("posY", 10), ("posZ", 11)];
const LIST: (&str, usize) = ("normalDisplayList", 27);
const ALPHA: (&str, usize) = ("alpha", 34);
const SIZE: (&str, usize) = ("size", 38);

/// Adds the pictures of an area's paintings to its layout.
pub fn hang(library: &mut Library<'_, '_>, layout: &mut Layout) -> Vec<Painting> {
    let source = &mut library.source;
    // Each room names its neighbours' paintings too.
    let named =
        layout.paintings.iter().filter_map(|argument| Some((group_and_index(source, argument)?, argument.first()?)));
    let named = BTreeMap::from_iter(named);
    let tables = if named.is_empty() { Vec::new() } else { source.look_into(TABLES) };
    let mut paintings = Vec::new();
    for (number, at) in named {
        match find(source, &tables, number).and_then(|declaration| read(source, &declaration)) {
            Some((painting, call)) => {
                paintings.push(painting);
                layout.calls.push(call);
            }
            None => {
                let message = format!("painting {} of group {} cannot be read, and is not drawn", number.1, number.0);
                source.report_at(Severity::Warning, &source.place(at), message);
            }
        }
    }
    layout.calls.sort_by_key(|call| call.layer);
    paintings
}

fn group_and_index(source: &mut Source<'_, '_>, argument: &[Token]) -> Option<(u8, u8)> {
    match calls(argument).next().filter(|call| call.name.is("PAINTING_ID")) {
        Some(call) => {
            let [index, group] = [0, 1].map(|at| Some(source.number_if_any(call.arguments.get(at)?)? as u8));
            group.zip(index)
        }
        None => source.number_if_any(argument).map(|number| ((number >> 8) as u8, number as u8)),
    }
}

/// Without the engine's tables, as in a level's folder on its own, the paintings are taken to be in their order.
fn find(source: &Source<'_, '_>, tables: &[Declaration], (group, index): (u8, u8)) -> Option<Declaration> {
    let entry = |table: &str, index: u8| {
        let table = tables.iter().find(|declaration| declaration.name.is(table))?;
        Some(members(&table.body).get(usize::from(index))?.1.last()?.text.clone())
    };
    match entry("sPaintingGroups", group) {
        Some(table) => source.declaration(&entry(&table, index)?),
        None => source.declarations.iter().filter(|found| found.is("Painting")).nth(index.into()).cloned(),
    }
}

fn read(source: &mut Source<'_, '_>, declaration: &Declaration) -> Option<(Painting, Call)> {
    let all = members(&declaration.body);
    let member = |(name, place): (&str, usize)| {
        let by_name = all.iter().find(|(key, _)| key.first().is_some_and(|key| key.is(name)));
        by_name.or(all.get(place).filter(|(key, _)| key.is_empty())).map(|&(_, value)| value)
    };
    let mut number = |wanted| {
        let value = source.expand(member(wanted)?);
        let written = spell(&value).replace(' ', "").trim_end_matches('f').parse::<f32>().ok();
        written.or_else(|| Some(source.number_if_any(&value)? as f32)).filter(|number| number.abs() < 1e6)
    };
    let (id, size, alpha) = (number(ID)?, number(SIZE)?, number(ALPHA).unwrap_or(255.0));
    let corner = Vec3::from(CORNER.map(|part| number(part).unwrap_or(0.0)));
    let [pitch, yaw] = TURN.map(|part| angles::from_degrees(number(part).unwrap_or(0.0) as i16));
    // It is turned by its yaw first, unlike an object.
    let turn = |angles| {
        let [x, y, z] = angles::axes(angles).map(|axis| Vec3::from(axis).extend(0.0));
        Mat4::from_cols(x, y, z, Vec3::ZERO.extend(1.0))
    };
    let scaled = |side| {
        Mat4::from_translation(corner) * turn([pitch, 0, 0]) * turn([0, yaw, 0]) * Mat4::from_scale(Vec3::splat(side))
    };
    let place = source.place(&declaration.name);
    let call = Call {
        list: spell(member(LIST)?),
        layer: Layer::named(if alpha < 255.0 { "LAYER_TRANSPARENT" } else { "LAYER_OPAQUE" }),
        placement: scaled(size / DRAWN_SIZE),
        pivot: None,
        place: place.clone(),
    };
    Some((Painting { symbol: declaration.name.text.to_string(), id: id as u8, placement: scaled(size), place }, call))
}
