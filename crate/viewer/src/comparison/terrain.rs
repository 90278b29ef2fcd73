//! The patches of terrain that differ.

use levelscope_render::{Rect, Size};
use levelscope_scene::inventory::TerrainLayer;
use levelscope_scene::text::counted;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

/// Changed cells that touch, in one layer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TerrainChange {
    pub layer: String,
    pub cells: usize,
    /// Left, top, right and bottom, in the level's units.
    pub bounds: [f64; 4],
    #[serde(skip)]
    noun: Option<&'static str>,
}

impl TerrainChange {
    pub fn area(&self) -> Rect {
        let [left, top, right, bottom] = self.bounds;
        Rect::new(left, top, right, bottom)
    }

    /// "3 chunks at 512, 256".
    pub fn extent(&self) -> String {
        let count = self.noun.map(|noun| counted(self.cells, noun) + " ").unwrap_or_default();
        format!("{count}at {}, {}", self.bounds[0], self.bounds[1])
    }
}

/// Layers are matched by name, and those of one name in order.
pub fn changes(older: &[TerrainLayer], newer: &[TerrainLayer]) -> Vec<TerrainChange> {
    let mut unmatched = Vec::from_iter(older);
    let mut sides = Vec::new();
    for new in newer {
        let namesake = unmatched.iter().position(|old| old.name == new.name);
        // A layer that has only been renamed still has its cells.
        let found = namesake.or_else(|| unmatched.iter().position(|old| old.cells == new.cells));
        sides.push((new, found.map(|index| unmatched.remove(index))));
    }
    sides.extend(unmatched.into_iter().map(|old| (old, None)));
    sides.into_iter().flat_map(|(layer, other)| patches(layer, differing_cells(layer, other))).collect()
}

fn differing_cells(layer: &TerrainLayer, other: Option<&TerrainLayer>) -> Vec<[i32; 2]> {
    let others = other.map_or(&[][..], |other| &other.cells);
    if layer.cells == others {
        return Vec::new();
    }
    let mut balance: FxHashMap<[i32; 2], u64> = FxHashMap::default();
    let negated = others.iter().map(|&(cell, digest)| (cell, digest.wrapping_neg()));
    for (cell, digest) in layer.cells.iter().copied().chain(negated) {
        let sum = balance.entry(cell).or_default();
        *sum = sum.wrapping_add(digest);
    }
    let mut cells = Vec::from_iter(balance.into_iter().filter(|&(_, sum)| sum != 0).map(|(cell, _)| cell));
    cells.sort_unstable();
    cells
}

fn patches(layer: &TerrainLayer, cells: Vec<[i32; 2]>) -> Vec<TerrainChange> {
    let Size { width, height } = layer.cell_size;
    let square = |[column, row]: [i32; 2]| {
        Rect::from_origin_size((f64::from(column) * width, f64::from(row) * height), layer.cell_size)
    };
    let mut left = FxHashSet::from_iter(cells.iter().copied());
    let mut patches = Vec::new();
    for first in cells {
        let mut waiting = Vec::from_iter(left.take(&first));
        let (mut area, mut count) = (square(first), 0);
        while let Some(cell @ [column, row]) = waiting.pop() {
            (area, count) = (area.union(square(cell)), count + 1);
            let around = (0..9).map(|index| [column.wrapping_add(index % 3 - 1), row.wrapping_add(index / 3 - 1)]);
            waiting.extend(around.filter(|neighbour| left.remove(neighbour)));
        }
        if count > 0 {
            let bounds = [area.x0, area.y0, area.x1, area.y1];
            patches.push(TerrainChange { layer: layer.name.clone(), cells: count, bounds, noun: layer.noun });
        }
    }
    patches
}
