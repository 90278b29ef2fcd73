//! What a map's root element says of the whole map.

use levelscope_level::Diagnostic;

use super::element::{self, Element};
use crate::limits;
use crate::model::{Area, CellGrid, Orientation, Part, Stagger};

/// The first Tiled to round a hexagon's length by its side, and not to an even number.
const EXACT_HEXAGONS: [u32; 3] = [1, 10, 1];

pub fn read(root: Element<'_, '_>, position: [i32; 2]) -> Result<Part, Diagnostic> {
    let cell_size = root.size(["tilewidth", "tileheight"], limits::TILED_TILE_SIDE)?;
    let orientation = orientation(root, cell_size)?;
    let grid = CellGrid { cell_size, orientation, render_order: root.value("renderorder").unwrap_or_default() };
    let is_infinite = root.flag("infinite", false);
    let [width, height] = grid.bounds(Area::new([0, 0], [1, 1])).size();
    let most_cells = limits::TILED_REACH / width.max(height).max(1);
    let size = if is_infinite { [1, 1] } else { root.size(["width", "height"], most_cells)? };
    let origin = root.pair(["parallaxoriginx", "parallaxoriginy"], [0.0; 2]);
    Ok(Part {
        file: root.file.to_owned(),
        grid,
        cells: Area::new([0, 0], size),
        frame: grid.bounds(Area::new([0, 0], size)),
        is_infinite,
        background: root.colour("backgroundcolor"),
        position,
        parallax_origin: [0, 1].map(|axis| origin[axis] + f64::from(position[axis])),
    })
}

/// The pixels that an infinite map's picture covers. `slots` are those that have tiles.
pub fn frame_of_infinite(grid: CellGrid, cells: Area, slots: Area) -> Area {
    let bounds = grid.bounds(cells);
    let Orientation::Isometric { .. } = grid.orientation else { return bounds };
    // Tiled 1.8's rasterizer puts the frame further along. Pictures agree with it, unless that would cut off tiles.
    let left = (f64::from(cells.start[0] + cells.start[1]) * f64::from(grid.cell_size[0]) / 2.0) as i32;
    let moved = Area::new([left, bounds.start[1]], bounds.size());
    let [first, last] = [slots.start, slots.end].map(|slot| grid.corner_of_slot(slot)[0]);
    if moved.start[0] <= first && last + grid.cell_size[0] / 2 <= moved.end[0] { moved } else { bounds }
}

fn orientation(root: Element<'_, '_>, cell_size @ [width, height]: [i32; 2]) -> Result<Orientation, Diagnostic> {
    let bounded = |name, least| match root.length(name).unwrap_or(0.0) as i32 {
        length if (least..=limits::TILED_TILE_SIDE).contains(&length) => Ok(length),
        _ => Err(root.error(format!("the map's {name} must be from {least} to {}", limits::TILED_TILE_SIDE))),
    };
    Ok(match root.text("orientation").unwrap_or("orthogonal") {
        "orthogonal" => Orientation::Orthogonal,
        "isometric" => {
            let rows = root.length("height").unwrap_or(0.0);
            Orientation::Isometric { origin: element::within_reach(rows * f64::from(width) / 2.0) as i32 }
        }
        "oblique" => {
            let skew = [bounded("skewx", -limits::TILED_TILE_SIDE)?, bounded("skewy", -limits::TILED_TILE_SIDE)?];
            if skew[0] * skew[1] == width * height {
                return Err(root.error("the map's skewx and skewy flatten its cells into a line"));
            }
            Orientation::Oblique { skew }
        }
        "staggered" => Orientation::Staggered(stagger(root, cell_size, 0)),
        "hexagonal" => Orientation::Hexagonal(stagger(root, cell_size, bounded("hexsidelength", 0)?)),
        other => return Err(root.error(format!("the map's orientation {other:?} is not one of Tiled's"))),
    })
}

fn stagger(root: Element<'_, '_>, cell_size: [i32; 2], side: i32) -> Stagger {
    let axis = usize::from(root.text("staggeraxis") != Some("x"));
    let mut size = cell_size.map(|length| length & !1);
    // The map's objects were placed on the cells that its own editor drew.
    let version =
        root.text("tiledversion").unwrap_or_default().split('.').map_while(|number| number.parse::<u32>().ok());
    if version.ge(EXACT_HEXAGONS) {
        size[axis] = (cell_size[axis] - side) / 2 * 2 + side;
    }
    Stagger { axis, shifts_even: root.text("staggerindex") == Some("even"), size, side }
}
