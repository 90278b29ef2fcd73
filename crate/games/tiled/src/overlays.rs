//! The lines and marks that go over a map.

use levelscope_common::terrain::marks;
use levelscope_common::terrain::marks::SMALLEST_NUMBERED_CELL;
use levelscope_common::terrain::pieces::{LIGHT, VEIL};
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::kurbo::Shape;
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Lens, Pen, Vec2};

use crate::choices::MapView;
use crate::compositor::rect;
use crate::model::{Area, CHUNK_CELLS, Layer};
use crate::{layers, objects};

/// The most uses of a piece that are highlighted in one drawing.
const MOST_LIT: usize = 20_000;

pub fn draw(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    if let Some(piece) = shown.piece() {
        light(shown, piece, lens, out);
    }
    grids(shown, lens, out);
    if let Some(y) = shown.marked_water_line() {
        marks::water_line(rect(shown.area()), y.into(), lens, out);
    }
    objects::draw_marks(shown, lens, out);
    let Some(pixel) = shown.spot() else { return };
    if shown.view.selection.is_none() {
        let cell = rect(shown.map.pixels_of(shown.cell(pixel)));
        marks::spot(pixel, if shown.shows_solidity() { marks::block_of(pixel) } else { cell }, lens, out);
    }
    if let Some(solids) = shown.solids() {
        solids.draw_jumps(pixel, lens, out);
    }
}

fn in_sight(shown: &MapView<'_>, lens: &Lens) -> Area {
    let visible = lens.visible();
    Area::around(&[[visible.x0, visible.y0], [visible.x1, visible.y1]]).intersection(shown.area())
}

/// The pixels of one place in a layer's layout.
fn chunk_area(shown: &MapView<'_>, layer: &Layer, place: [i32; 2]) -> Area {
    shown.map.pixels_of(Area::new(place, [1, 1]).scaled([CHUNK_CELLS; 2])).moved(layer.shift())
}

/// Each use of a piece in some cells of a layer: its column and row, in chunks or in cells, and its pixels.
pub fn uses<'a>(
    shown: &'a MapView<'a>,
    layer: &'a Layer,
    cells: Area,
    piece: Piece<usize>,
) -> Box<dyn Iterator<Item = ([i32; 2], Area)> + 'a> {
    let (map, Some(tiles)) = (shown.map, layer.tiles()) else { return Box::new(std::iter::empty()) };
    let places = cells.in_cells_of([CHUNK_CELLS; 2]).intersection(tiles.chunk_area()).places();
    if piece.kind == PieceKind::Chunk {
        let places = places.filter(move |&place| usize::from(tiles.chunk_at(place)) == piece.number);
        return Box::new(places.map(move |place| (place, chunk_area(shown, layer, place))));
    }
    let used = places.filter(|&place| tiles.chunk_at(place) != 0);
    let hits = used.flat_map(move |place| map.tiles_in(tiles, Area::new(place, [1, 1]).scaled([CHUNK_CELLS; 2])));
    let hits = hits.filter(move |hit| hit.entry.tile as usize == piece.number);
    Box::new(hits.map(move |hit| (hit.cell, map.footprint(hit.entry).moved(map.corner_of(layer, hit.cell)))))
}

fn light(shown: &MapView<'_>, piece: Piece<usize>, lens: &Lens, out: &mut DisplayList) {
    let seen = in_sight(shown, lens);
    let in_layers =
        shown.layers().flat_map(|(_, layer)| uses(shown, layer, shown.map.cells_reaching(layer, seen), piece));
    let has_tile = |tile: u32| piece.kind == PieceKind::Tile && tile as usize == piece.number;
    let as_objects =
        objects::stacked(shown).filter(|(object, _)| object.tile().is_some_and(|entry| has_tile(entry.tile)));
    let areas = in_layers.map(|(_, area)| area).chain(as_objects.map(|(_, bounds)| bounds));
    let mut areas: Vec<_> =
        areas.map(|area| area.intersection(seen)).filter(|area| !area.is_empty()).take(MOST_LIT).collect();
    // Remove duplicates: two layers can have the piece in one place, and two holes in the dimming would cancel out.
    areas.sort_by_key(|area| (area.start, area.end));
    areas.dedup();
    let outline = |area: Area| lens.project_rect(rect(area)).path_elements(0.0);
    let lit: BezPath = areas.into_iter().flat_map(outline).collect();
    out.fill(BezPath::from_iter(outline(seen).chain(&lit)), VEIL);
    out.fill(&lit, LIGHT);
    out.stroke(lit, Pen::new(Colour::LIVE, 1.0));
}

fn grids(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    let step = |cells: i32| shown.map.cell_size.map(|side| f64::from(side * cells));
    for (layer, cells, alpha) in [(layers::TILE_GRID, 1, 70), (layers::CHUNK_GRID, CHUNK_CELLS, 220)] {
        if shown.view.shows(layer) {
            marks::grid(rect(shown.area()), step(cells), alpha, lens, out);
        }
    }
    let has_room = step(CHUNK_CELLS).iter().all(|side| side * lens.zoom >= SMALLEST_NUMBERED_CELL);
    if shown.view.shows(layers::CHUNK_GRID) && has_room {
        chunk_numbers(shown, lens, out);
    }
}

/// Labels each chunk with its number in the frontmost layer that has tiles there.
fn chunk_numbers(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    let layouts: Vec<_> = shown.layers().rev().filter_map(|(_, layer)| layer.tiles()).collect();
    let size = shown.map.cell_size.map(|side| side * CHUNK_CELLS);
    for place in in_sight(shown, lens).in_cells_of(size).places() {
        if let Some(chunk) = layouts.iter().map(|tiles| tiles.chunk_at(place)).find(|&chunk| chunk != 0) {
            let centre = lens.project(rect(Area::new(place, [1, 1]).scaled(size)).origin()) + Vec2::new(16.0, 11.0);
            out.push(Drawing::text(chunk.to_string(), centre, Colour::TEXT));
        }
    }
}
