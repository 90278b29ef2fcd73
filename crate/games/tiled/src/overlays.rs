//! The lines and marks that go over a map.

use std::collections::HashSet;

use levelscope_common::terrain::pieces::{LIGHT, VEIL};
use levelscope_common::terrain::{marks, wrap};
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::kurbo::Shape;
use levelscope_render::{BezPath, Colour, DisplayList, Lens, Pen, Vec2};

use crate::choices::MapView;
use crate::compositor::rect;
use crate::grids::{self, in_sight, polygon};
use crate::model::{Area, CHUNK_CELLS, Layer, Part};
use crate::objects;

/// The most uses of a piece that are highlighted in one drawing.
const MOST_LIT: usize = 20_000;

pub fn draw(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    if let Some(piece) = shown.piece() {
        light(shown, piece, lens, out);
    }
    grids::draw(shown, lens, out);
    if let Some(y) = shown.marked_water_line() {
        marks::water_line(rect(shown.area()), y.into(), lens, out);
    }
    objects::draw_marks(shown, lens, out);
    let Some(pixel) = shown.spot() else { return };
    if shown.view.selection.is_none() {
        mark_spot(shown, pixel, lens, out);
    }
    if let Some(solids) = shown.solids() {
        solids.draw_jumps(pixel, lens, out);
    }
}

fn mark_spot(shown: &MapView<'_>, pixel: [i32; 2], lens: &Lens, out: &mut DisplayList) {
    let frame = match shown.cell(pixel).map(|(part, cell)| (part, Area::new(cell, [1, 1]))) {
        _ if shown.shows_solidity() => marks::block_of(pixel),
        Some((part, cell)) if part.grid.is_orthogonal() => rect(part.grid.bounds(cell).moved(part.position)),
        found => {
            if let Some((&Part { grid, position: [x, y], .. }, cell)) = found {
                let outline = polygon(&grid.outline(cell), &wrap::moved(lens, (f64::from(x), f64::from(y))));
                out.stroke(&outline, Pen::new(Colour::BACKDROP, 3.0));
                out.stroke(outline, Pen::new(Colour::SELECTED, 1.0));
            }
            rect(Area::new(pixel, [1, 1]))
        }
    };
    marks::spot(pixel, frame, lens, out);
}

fn cells_of_chunk(place: [i32; 2]) -> Area {
    Area::new(place, [1, 1]).scaled([CHUNK_CELLS; 2])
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
        return Box::new(
            places.map(move |place| (place, tiles.grid.bounds(cells_of_chunk(place)).moved(layer.shift()))),
        );
    }
    let used = places.filter(|&place| tiles.chunk_at(place) != 0);
    let hits = used.flat_map(move |place| map.tiles_in(tiles, cells_of_chunk(place)));
    let hits = hits.filter(move |hit| hit.entry.tile as usize == piece.number);
    Box::new(hits.map(move |hit| (hit.cell, map.footprint(tiles.grid, hit.entry).moved(layer.corner_of(hit.cell)))))
}

/// The corners of what is lit for each use of a piece in a layer. Where cells interlock, their tiles' boxes overlap.
fn lit_in<'a>(
    shown: &'a MapView<'a>,
    index: usize,
    seen: Area,
    piece: Piece<usize>,
) -> impl Iterator<Item = Vec<[f64; 2]>> + 'a {
    let layer = &shown.map.layers[index];
    let grid = shown.map.parts[layer.part].grid;
    let seen = shown.undrifted(index, seen);
    uses(shown, layer, layer.cells_reaching(seen), piece).filter_map(move |(place, area)| {
        let visible = Some(area.intersection(seen)).filter(|area| !area.is_empty())?;
        let cells = if piece.kind == PieceKind::Chunk { cells_of_chunk(place) } else { Area::new(place, [1, 1]) };
        let [x, y] = layer.offset;
        Some(match grid.is_orthogonal() {
            true => moved(corners_of(visible), shown.drift(index)),
            false => moved(grid.outline(cells), shown.drift(index) + Vec2::new(x, y)),
        })
    })
}

fn corners_of(area: Area) -> Vec<[f64; 2]> {
    area.corners().map(|corner| corner.map(f64::from)).into()
}

fn moved(corners: Vec<[f64; 2]>, by: Vec2) -> Vec<[f64; 2]> {
    corners.into_iter().map(|[x, y]| [x + by.x, y + by.y]).collect()
}

fn light(shown: &MapView<'_>, piece: Piece<usize>, lens: &Lens, out: &mut DisplayList) {
    let seen = in_sight(lens).intersection(shown.area());
    let in_layers = shown.layers().flat_map(|(index, _)| lit_in(shown, index, seen, piece));
    let has_tile = |tile: u32| piece.kind == PieceKind::Tile && tile as usize == piece.number;
    let as_objects =
        objects::stacked(shown).filter(|(object, _)| object.tile().is_some_and(|entry| has_tile(entry.tile)));
    let as_objects = as_objects.filter_map(|(object, bounds)| {
        let visible = bounds.intersection(shown.undrifted(object.layer, seen));
        (!visible.is_empty()).then(|| moved(corners_of(visible), shown.drift(object.layer)))
    });
    // Remove duplicates: two layers can have the piece in one place, and two holes in the dimming would cancel out.
    let mut known = HashSet::new();
    let is_new = |corners: &Vec<[f64; 2]>| known.insert(Area::around(corners));
    let outlines = in_layers.chain(as_objects).take(MOST_LIT).filter(is_new);
    let lit: BezPath = outlines.flat_map(|corners| polygon(&corners, lens)).collect();
    out.fill(BezPath::from_iter(lens.project_rect(rect(seen)).path_elements(0.0).chain(&lit)), VEIL);
    out.fill(&lit, LIGHT);
    out.stroke(lit, Pen::new(Colour::LIVE, 1.0));
}
