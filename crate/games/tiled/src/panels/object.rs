//! The Object panel.

use levelscope_files::tree::path;
use levelscope_scene::sheet::{Block, Figure, Row};
use levelscope_scene::text::counted;

use super::{property_rows, tile_text};
use crate::choices::MapView;
use crate::model::{Object, Shape};
use crate::objects;

const FIGURE_SIDE: i32 = 96;

pub fn sheet(shown: &MapView<'_>, object: &Object) -> Vec<Block> {
    let mut blocks = Vec::new();
    blocks.extend(object.tile().map(|entry| {
        let picture = shown.scene.fixed.art.tile_picture(entry.tile, FIGURE_SIDE);
        let scale = f64::from(FIGURE_SIDE) / f64::from(picture.width.max(picture.height));
        Block::Figures { figures: vec![Figure::new(picture, scale, "")] }
    }));
    blocks.push(Block::Rows { rows: rows(shown, object) });
    if !object.properties.is_empty() {
        let rows = property_rows(shown.map, &object.properties);
        let count = rows.len().to_string();
        blocks.push(Block::section("Custom properties", vec![Block::Rows { rows }]).summarised(count));
    }
    blocks
}

fn rows(shown: &MapView<'_>, object: &Object) -> Vec<Row> {
    let ([x, y], [width, height]) = (object.position, object.size);
    let shape = objects::shape_name(&object.shape);
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => {
            Row::new("Shape", format!("{shape} of {}", counted(points.len(), "point")))
        }
        Shape::Text { text, .. } => Row::new("Text", text.as_str()),
        Shape::Tile(entry) => Row::new("Tile", tile_text(shown.map, *entry)),
        _ => Row::new("Shape", shape),
    };
    let rows = [
        (!object.class.is_empty()).then(|| Row::new("Class", object.class.as_str())),
        Some(shape),
        Some(Row::new("Position", format!("{x}, {y}"))),
        (object.size != [0.0; 2]).then(|| Row::new("Size", format!("{width} × {height} px"))),
        (object.rotation != 0.0).then(|| Row::new("Rotation", format!("{}° clockwise", object.rotation))),
        Some(Row::new("Layer", shown.map.layers[object.layer].full_name())),
        shown.map.is_world.then(|| {
            let part = &shown.map.parts[shown.map.layers[object.layer].part];
            Row::new("In Tiled", format!("object {} of {}", object.id_in_file, path::file_name(&part.file)))
        }),
        (object.opacity < 1.0).then(|| Row::new("Opacity", format!("{:.0}%", object.opacity * 100.0))),
        (!object.is_visible).then(|| Row::new("Visible", "no")),
        object.template.as_deref().map(|file| Row::new("Template", path::file_name(file))),
    ];
    rows.into_iter().flatten().collect()
}
