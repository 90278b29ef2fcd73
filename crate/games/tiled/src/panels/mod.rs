//! The panels of a Tiled map.

mod anatomy;
mod device;
pub mod editor;
mod object;
pub mod overview;
mod pieces;
mod settings;

use levelscope_common::terrain;
use levelscope_common::terrain::panels::{LEVEL_SOLIDITY, PIECES, PIXEL, SOLIDITY};
use levelscope_common::terrain::words;
use levelscope_common::wired::Lexicon;
use levelscope_common::wired::panels::{CONDITIONS, Context, conditions, section};
use levelscope_level::ObjectId;
use levelscope_level::terrain::{BLOCK_SIZE, Flip, Piece, PieceKind};
use levelscope_scene::sheet::{Block, Panel, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Wire, text};

use crate::choices::MapView;
use crate::model::triggers::PLAYER;
use crate::model::{Area, Map, Properties, TileRef, Value};
use crate::objects;

pub fn sheet(shown: &MapView<'_>, wires: &[Wire], panel: &str) -> Vec<Block> {
    match panel {
        Panel::LAYERS => settings::sheet(shown),
        Panel::OBJECT | CONDITIONS => of_wiring(shown, wires, panel).unwrap_or_default(),
        PIXEL => anatomy::sheet(shown),
        SOLIDITY => solidity(shown, shown.spot()),
        LEVEL_SOLIDITY => solidity(shown, None),
        PIECES => terrain::pieces::sheet(shown, shown.view),
        _ => Vec::new(),
    }
}

fn of_wiring(shown: &MapView<'_>, wires: &[Wire], panel: &str) -> Option<Vec<Block>> {
    let names = shown.scene.names(shown.view);
    let context = Context { names: &names, view: shown.view, wires };
    if panel == CONDITIONS {
        return Some(conditions::sheet(&context, shown.view.run?));
    }
    let id = shown.view.selection?;
    let triggers = &shown.scene.triggers;
    let object = shown.map.object(id);
    let details = object.map(|object| object::sheet(shown, object));
    let (aside, glyph, blocks) = match (triggers.class_of(id), object) {
        _ if id == PLAYER => return Some(device::player(&context)),
        (Some(class), _) => {
            let place = object.map(|object| format!("at {}, {}", object.position[0], object.position[1]));
            let details = section("In Tiled", false, details.unwrap_or_default());
            let details = details.map(|details| details.summarised(place.unwrap_or_default()));
            let blocks = device::blocks(triggers, &context, id, class).into_iter().chain(details).collect();
            (device::subtitle(&context, id, class), objects::class_glyph(class), blocks)
        }
        (None, Some(object)) => {
            let aside = format!("Object {} · in {}", object.id, shown.map.layers[object.layer].name);
            (aside, objects::glyph(shown.map, object), details?)
        }
        (None, None) => return None,
    };
    Some([vec![Block::Title { text: names.name(id), aside, glyph: Some(glyph) }], blocks].concat())
}

/// Without a spot, it is about the whole map.
fn solidity(shown: &MapView<'_>, spot: Option<[i32; 2]>) -> Vec<Block> {
    let Some(solids) = shown.solids() else { return Vec::new() };
    let Some(pixel) = spot else {
        let cut = "Collision shapes are cut into blocks of 16 × 16 px, each with one angle, as in a Sonic level.";
        return solids.sheet(Some(Block::hint(cut)));
    };
    let side = [BLOCK_SIZE as i32; 2];
    let block = Area::new(pixel, [1, 1]).in_cells_of(side).scaled(side);
    solids.here(pixel, &|_| (shown.scene.fixed.art.picture(&shown.art(block), shown.time()), Vec::new()))
}

fn property_rows(map: &Map, properties: &Properties) -> Vec<Row> {
    properties.iter().map(|property| Row::new(&property.name, value_text(map, &property.value))).collect()
}

fn value_text(map: &Map, value: &Value) -> Text {
    match value {
        Value::Object(0) | Value::Colour(None) => Text::toned(Tone::Muted, "none"),
        Value::Object(id) => match map.object(ObjectId::object(*id)) {
            Some(object) => Text::object(objects::name(object), object.object_id()),
            None => Text::toned(Tone::Warning, format!("object {id}, which the map does not have")),
        },
        Value::List(items) if items.is_empty() => Text::toned(Tone::Muted, "an empty list"),
        Value::List(items) if items.iter().all(|item| matches!(item, Value::Object(_))) => {
            let links = items.iter().map(|item| value_text(map, item));
            links.reduce(|all, link| text![all, ", ", link]).unwrap_or_default()
        }
        other => other.to_string().into(),
    }
}

fn tile_piece(entry: TileRef) -> Piece<usize> {
    Piece { kind: PieceKind::Tile, number: entry.tile as usize }
}

/// "12 of Desert, flipped upside down", with a link that lights its uses.
fn tile_text(map: &Map, entry: TileRef) -> Text {
    let tile = map.tile(entry);
    let flips = entry.flips;
    let flip = match (flips.diagonal, flips.x, flips.y) {
        (false, x, y) => words::flip(Flip { x, y }),
        (true, true, false) => "turned clockwise",
        (true, false, true) => "turned anticlockwise",
        (true, false, false) => "flipped diagonally",
        (true, true, true) => "flipped along the other diagonal",
    };
    let flip = match flips.sixths * 60 {
        0 => flip.to_owned(),
        degrees => format!("{flip}, turned {degrees}° clockwise"),
    };
    let link = Text::link(tile.id.to_string(), terrain::pieces::light(tile_piece(entry)));
    text![link, format!(" of {}, {flip}", map.tilesets[tile.tileset].name)]
}
