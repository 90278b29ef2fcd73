//! The Art panel: how the clicked pixel comes to have its colour, from each layer's cell to its tile's image.

use levelscope_common::terrain::art_panel::{self, LayerTrail};
use levelscope_common::terrain::figures::with_frame;
use levelscope_common::terrain::pieces;
use levelscope_files::tree::path;
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::{BlendMode, Colour, Picture};
use levelscope_scene::sheet::{Block, Figure, Row};
use levelscope_scene::text::{Text, counted};

use super::{property_rows, tile_piece, tile_text};
use crate::choices::MapView;
use crate::compositor::MapStack;
use crate::model::{Area, CHUNK_CELLS, CellGrid, Image, Layer, Map, TileHit, WHITE};

const FIGURE_SIDE: usize = 128;
/// The most layers that are traced for one pixel.
const MOST_LAYERS: usize = 16;

pub fn sheet(shown: &MapView<'_>) -> Vec<Block> {
    let Some(pixel @ [x, y]) = shown.spot() else { return overview(shown.map) };
    let mut trails = shown.layers().rev().filter_map(|(index, layer)| {
        let pixel = shown.undrifted(index, Area::new(pixel, [1, 1])).start;
        let (summary, has_colour, mut blocks) = match layer.tiles() {
            Some(_) => {
                let found = find_tile(shown, layer, pixel)?;
                (format!("Tile {}", shown.map.tile(found.hit.entry).id), found.has_colour(), tile_trail(shown, found))
            }
            None => ("An image".into(), true, image_trail(shown, index, pixel)?),
        };
        blocks.extend(tinting(layer));
        Some(LayerTrail { layer: layer.full_name(), summary, has_colour, blocks })
    });
    let place = format!("x {x}, y {y} · {}", shown.cell_words(pixel));
    let mut blocks = art_panel::sheet(place, trails.by_ref().take(MOST_LAYERS).collect());
    blocks.extend(trails.next().map(|_| Block::hint(format!("Only the front {MOST_LAYERS} layers here are shown."))));
    blocks
}

/// What the panel holds until a pixel is chosen.
fn overview(map: &Map) -> Vec<Block> {
    let tileset = |tileset: &crate::model::Tileset| {
        Row::new("Tileset", format!("{}, {}", tileset.name, counted(tileset.tiles.len(), "tile")))
    };
    let chunk = Row::new("A chunk", format!("{CHUNK_CELLS} × {CHUNK_CELLS} cells of one layer"));
    let mut rows = match map.only_part() {
        Some(part) => {
            let ([columns, rows], [width, height]) = (part.cells.size(), part.grid.cell_size);
            let so_far = if part.is_infinite { " so far: it is infinite" } else { "" };
            let cell = Row::new("A cell", format!("{width} × {height} px"));
            vec![Row::new("The map", format!("{columns} × {rows} cells{so_far}")), chunk, cell]
        }
        None => vec![Row::new("The world", counted(map.parts.len(), "map")), chunk],
    };
    rows.extend(map.tilesets.iter().map(tileset));
    let mut blocks = vec![
        Block::paragraph("Click the map to see what a pixel is made of, or an object to see its properties."),
        Block::Rows { rows },
    ];
    if !map.properties.is_empty() {
        blocks.push(Block::section("Properties", vec![Block::Rows { rows: property_rows(map, &map.properties) }]));
    }
    blocks
}

/// A pixel of a tile.
struct Found {
    hit: TileHit,
    grid: CellGrid,
    /// The tile that an animation shows there now, or the one in the cell.
    frame: u32,
    /// The pixel's position in that tile as stored.
    within: [i32; 2],
    colour: Option<Colour>,
}

impl Found {
    fn has_colour(&self) -> bool {
        self.colour.is_some_and(|Colour([.., alpha])| alpha > 0)
    }
}

/// The frontmost tile that has colour at a pixel, or else the frontmost that covers it.
fn find_tile(shown: &MapView<'_>, layer: &Layer, pixel: [i32; 2]) -> Option<Found> {
    let map = shown.map;
    let time = shown.time();
    let tiles = layer.tiles()?;
    let covering = map.tiles_in(tiles, layer.cells_reaching(Area::new(pixel, [1, 1]))).filter_map(|hit| {
        let (entry, corner) = (map.animated(hit.entry, time), layer.corner_of(hit.cell));
        let within =
            map.stored_pixel(tiles.grid, entry, [0, 1].map(|axis| pixel[axis].saturating_sub(corner[axis])))?;
        let tile = map.tile(entry);
        let colour = |image: &Image| Colour(image.pixel([0, 1].map(|axis| tile.source.start[axis] + within[axis])));
        Some(Found { hit, grid: tiles.grid, frame: entry.tile, within, colour: tile.image.as_deref().map(colour) })
    });
    let is_under = |found: &Found| map.parts[layer.part].cell_at(pixel) == found.hit.cell;
    covering.max_by_key(|found| {
        (found.has_colour(), !found.has_colour() && is_under(found), tiles.grid.depth(found.hit.cell))
    })
}

fn tile_trail(shown: &MapView<'_>, Found { hit, grid, frame, within, colour }: Found) -> Vec<Block> {
    let map = shown.map;
    let art = &shown.scene.fixed.art;
    let placed = map.tile(hit.entry);
    let seen = &map.tiles[frame as usize];
    let chunk = Piece { kind: PieceKind::Chunk, number: usize::from(hit.chunk) };
    let figure = |piece, caption: String, picture: Picture, cells: [i32; 2], framed: [i32; 2]| {
        let [cells, framed] = [cells, framed].map(|pair| pair.map(|number| number as usize));
        let figure = Figure::new(with_frame(picture, FIGURE_SIDE, cells, framed), 1.0, caption);
        Figure { command: Some(pieces::light(piece)), current: shown.piece() == Some(piece), ..figure }
    };
    let side = FIGURE_SIDE as i32;
    let in_chunk = hit.cell.map(|at| at.rem_euclid(CHUNK_CELLS));
    // A frame can only be upright, so in any other grid it marks the cell's centre.
    let bounds = grid.bounds(Area::new([0, 0], [CHUNK_CELLS; 2]));
    let centre = [0, 1].map(|axis| grid.centre(in_chunk)[axis] - bounds.start[axis]);
    let (places, framed) = if grid.is_orthogonal() { ([CHUNK_CELLS; 2], in_chunk) } else { (bounds.size(), centre) };
    let figures = vec![
        figure(chunk, format!("Chunk {}", hit.chunk), art.chunk_picture(chunk.number, side), places, framed),
        figure(
            tile_piece(hit.entry),
            format!("Tile {}", seen.id),
            art.tile_picture(frame, side),
            seen.source.size(),
            within,
        ),
    ];
    let [column, row] = hit.cell;
    let [x, y] = [0, 1].map(|axis| seen.source.start[axis] + within[axis]);
    let animation = || format!("{}, now at tile {}", counted(placed.frames.len(), "frame"), seen.id);
    let image = seen.image.as_ref().map(|image| format!("{}, pixel {x}, {y}", path::file_name(&image.file)));
    let rows = [
        Some(Row::new("Chunk", Text::link(hit.chunk.to_string(), pieces::light(chunk)))),
        Some(Row::new("Cell", format!("column {column}, row {row}"))),
        Some(Row::new("Tile", tile_text(map, hit.entry))),
        (!placed.class.is_empty()).then(|| Row::new("Class", placed.class.as_str())),
        (!placed.frames.is_empty()).then(|| Row::new("Animation", animation())),
        (!placed.shapes.is_empty()).then(|| Row::new("Collision", counted(placed.shapes.len(), "shape"))),
        Some(Row::new("Image", image.unwrap_or_else(|| "it could not be read".into()))),
        colour.map(colour_row),
    ];
    let rows = rows.into_iter().flatten().chain(property_rows(map, &placed.properties)).collect();
    vec![Block::Figures { figures }, Block::Rows { rows }]
}

/// Describes the pixel in an image layer. `None` where the layer shows nothing.
fn image_trail(shown: &MapView<'_>, layer: usize, pixel: [i32; 2]) -> Option<Vec<Block>> {
    let picture = shown.scene.fixed.art.picture(&MapStack { area: Area::new(pixel, [1, 1]), layers: vec![layer] }, 0);
    let colour = picture.rgba.try_into().ok().filter(|&[.., alpha]: &[u8; 4]| alpha > 0)?;
    Some(vec![Block::Rows { rows: vec![colour_row(Colour(colour))] }])
}

fn colour_row(Colour([red, green, blue, alpha]): Colour) -> Row {
    let colour = format!("#{red:02X}{green:02X}{blue:02X}");
    Row::new(
        "Colour",
        match alpha {
            0 => "transparent".to_owned(),
            u8::MAX => colour,
            _ => format!("{colour}, {:.0}% opaque", f64::from(alpha) / 2.55),
        },
    )
}

/// Describes how the layer changes its art.
fn tinting(layer: &Layer) -> Option<Block> {
    let effects = [
        (layer.tint != WHITE).then(|| format!("a tint of {}", Colour(layer.tint))),
        (layer.opacity < 1.0).then(|| format!("an opacity of {:.0}%", layer.opacity * 100.0)),
        (layer.mode != BlendMode::Normal).then(|| format!("the blend mode {}", layer.mode.name())),
        layer.has_parallax().then(|| format!("a parallax of {} × {}", layer.parallax[0], layer.parallax[1])),
    ];
    let effects: Vec<_> = effects.into_iter().flatten().collect();
    (!effects.is_empty()).then(|| Block::hint(format!("The layer has {}.", effects.join(" and "))))
}
