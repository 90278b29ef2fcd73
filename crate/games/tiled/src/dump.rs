//! A map as JSON, for `inspect`.

use serde_json::{Value, json};

use crate::model as tiled;
use crate::model::{
    CHUNK_CELLS, Content, Layer, Map, Object, Orientation, Part, Properties, Rgba, Shape, TileRef, Tileset,
};

pub fn dump(map: &Map) -> Value {
    let whole = map.only_part().map_or_else(|| json!({ "maps": Value::from_iter(map.parts.iter().map(member)) }), part);
    let content = json!({
        "properties": properties(&map.properties),
        "chunk_size": CHUNK_CELLS,
        "counts": { "chunks": map.chunks.len(), "tiles": map.tiles.len() },
        "tilesets": Value::from_iter(map.tilesets.iter().map(|each| tileset(map, each))),
        "layers": Value::from_iter(map.layers.iter().map(layer)),
        "objects": Value::from_iter(map.objects.iter().map(|each| object(map, each))),
    });
    joined([json!({ "name": map.name, "class": map.class }), whole, content])
}

/// One object with the members of all.
fn joined<const N: usize>(objects: [Value; N]) -> Value {
    objects.iter().filter_map(Value::as_object).flatten().map(|(name, value)| (name, value.clone())).collect()
}

pub fn part(part: &Part) -> Value {
    let common = json!({
        "tile_size": part.grid.cell_size,
        "origin": part.cells.start,
        "size": part.cells.size(),
        "infinite": part.is_infinite,
        "render_order": part.grid.render_order.to_string(),
        "background": part.background.map(colour),
        "orientation": <&str>::from(part.grid.orientation),
        "parallax_origin": part.parallax_origin,
    });
    let own = match part.grid.orientation {
        Orientation::Oblique { skew } => json!({ "skew": skew }),
        Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => json!({
            "stagger_axis": (["x", "y"][stagger.axis]),
            "stagger_index": if stagger.shifts_even { "even" } else { "odd" },
            "hex_side": stagger.side,
        }),
        _ => Value::Null,
    };
    joined([common, own])
}

/// A map of a world.
fn member(own: &Part) -> Value {
    joined([json!({ "file": own.file, "position": own.position }), part(own)])
}

/// `#aarrggbb`, as Tiled writes it.
fn colour(colour: Rgba) -> String {
    tiled::Value::Colour(Some(colour)).to_string()
}

pub fn properties(list: &Properties) -> Value {
    list.iter().map(|property| (property.name.clone(), value(&property.value))).collect()
}

fn value(own: &tiled::Value) -> Value {
    match own {
        tiled::Value::Text(text) | tiled::Value::File(text) => json!(text),
        tiled::Value::Int(number) => json!(number),
        tiled::Value::Float(number) => json!(number),
        tiled::Value::Bool(flag) => json!(flag),
        tiled::Value::Colour(rgba) => json!(rgba.map(colour)),
        tiled::Value::Object(id) => json!((*id != 0).then(|| levelscope_level::ObjectId::object(*id))),
        tiled::Value::Class(members) => properties(members),
        tiled::Value::List(items) => items.iter().map(value).collect(),
    }
}

fn tileset(map: &Map, tileset: &Tileset) -> Value {
    let tiles = &map.tiles[tileset.tiles.clone()];
    json!({
        "name": tileset.name,
        "file": tileset.file,
        "tiles": tiles.len(),
        "animated_tiles": tiles.iter().filter(|tile| !tile.frames.is_empty()).count(),
        "tiles_with_shapes": tiles.iter().filter(|tile| !tile.shapes.is_empty()).count(),
    })
}

pub fn layer_settings(layer: &Layer) -> Value {
    json!({
        "id": layer.id,
        "kind": <&str>::from(&layer.content),
        "name": layer.name,
        "groups": layer.groups,
        "class": layer.class,
        "visible": layer.is_visible,
        "offset": layer.offset,
        "parallax": layer.parallax,
        "mode": layer.mode.name(),
        "opacity": layer.opacity,
        "tint": colour(layer.tint),
        "properties": properties(&layer.properties),
    })
}

fn layer(layer: &Layer) -> Value {
    let mut report = layer_settings(layer);
    match &layer.content {
        Content::Tiles(tiles) => {
            report["first_chunk"] = json!(tiles.first_chunk);
            report["layout"] =
                tiles.layout.rows().map(|row| Value::from_iter(row.iter().map(|cell| cell.chunk))).collect();
        }
        Content::Image(content) => {
            report["image"] = json!(content.image.as_ref().map(|image| &image.file));
            report["repeat"] = json!(content.repeats);
        }
        Content::Objects { .. } => {}
    }
    report
}

pub fn object(map: &Map, object: &Object) -> Value {
    let mut report = json!({
        "id": object.id,
        "name": object.name,
        "class": object.class,
        "shape": <&str>::from(&object.shape),
        "layer": map.layers[object.layer].id,
        "position": object.position,
        "size": object.size,
        "rotation": object.rotation,
        "visible": object.is_visible,
        "opacity": object.opacity,
        "template": object.template,
        "properties": properties(&object.properties),
    });
    if map.is_world {
        report["map"] = json!(map.parts[map.layers[object.layer].part].file);
        report["id_in_map"] = json!(object.id_in_file);
    }
    match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => report["points"] = json!(points),
        Shape::Text { text, .. } => report["text"] = json!(text),
        Shape::Tile(entry) => report["tile"] = tile(map, *entry),
        _ => {}
    }
    report
}

fn tile(map: &Map, entry: TileRef) -> Value {
    let tile = map.tile(entry);
    let flips = entry.flips;
    json!({ "tileset": tile.tileset, "id": tile.id, "flip_x": flips.x, "flip_y": flips.y, "flip_diagonal": flips.diagonal })
}
