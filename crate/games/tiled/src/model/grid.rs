//! Where a map's cells lie in its pixels, in each of Tiled's orientations.

use kurbo::{Affine, Point};

use super::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellGrid {
    /// The width and height of a cell. Neither is 0.
    pub cell_size: [i32; 2],
    pub orientation: Orientation,
    pub render_order: RenderOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Orientation {
    Orthogonal,
    Isometric {
        /// The x of the top corner of the first cell.
        origin: i32,
    },
    Oblique {
        /// How far each row is moved across, and each column down.
        skew: [i32; 2],
    },
    Staggered(Stagger),
    Hexagonal(Stagger),
}

/// Cells that interlock, because every other row or column is shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stagger {
    /// 0 if columns are shifted, and 1 if rows are.
    pub axis: usize,
    pub shifts_even: bool,
    /// The size of a cell, rounded so that it has halves.
    pub size: [i32; 2],
    /// The length of a hexagon's two sides that run along `axis`. With 0 it is a diamond.
    pub side: i32,
}

/// Which way the cells of a layer are drawn, and so which of two overlapping tiles is in front.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RenderOrder {
    #[default]
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

impl Default for CellGrid {
    fn default() -> Self {
        Self { cell_size: [1, 1], orientation: Orientation::Orthogonal, render_order: RenderOrder::default() }
    }
}

impl Stagger {
    /// 1 for a row or column that is shifted, else 0.
    fn shift(self, line: i32) -> i32 {
        (line & 1) ^ i32::from(self.shifts_even)
    }

    /// How far a cell's point reaches past its straight sides.
    fn tip(self) -> i32 {
        (self.size[self.axis] - self.side) / 2
    }

    /// The distance between slots.
    fn step(self) -> [i32; 2] {
        self.turn([self.tip() + self.side, self.size[1 - self.axis] / 2]).map(|step| step.max(1))
    }

    /// Between x and y, and lengths along and across `axis`.
    fn turn<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.axis == 0 { [first, second] } else { [second, first] }
    }
}

/// A slot is a place in the rows and columns of the screen. Where cells interlock, they fill every other slot, like the
/// dark squares of a chessboard. Elsewhere slots are cells.
impl CellGrid {
    pub fn slot_of(self, cell @ [column, row]: [i32; 2]) -> [i32; 2] {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique { .. } => cell,
            Orientation::Isometric { .. } => [column.saturating_sub(row), column.saturating_add(row)],
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let [line, place] = stagger.turn(cell);
                stagger.turn([line, place.saturating_mul(2).saturating_add(stagger.shift(line))])
            }
        }
    }

    #[inline]
    pub fn cell_in(self, slot @ [across, down]: [i32; 2]) -> Option<[i32; 2]> {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique { .. } => Some(slot),
            Orientation::Isometric { .. } => {
                ((across ^ down) & 1 == 0).then(|| [down.midpoint(across), down.saturating_sub(across) / 2])
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let [line, place] = stagger.turn(slot);
                (place & 1 == stagger.shift(line)).then(|| stagger.turn([line, place >> 1]))
            }
        }
    }

    /// The slots of these cells, and perhaps more.
    pub fn slots_of(self, cells: Area) -> Area {
        if self.is_upright() || cells.is_empty() {
            return cells;
        }
        Area::around(&cells.corners().map(|cell| self.slot_of(cell).map(f64::from))).grown(1)
    }

    /// The left edge of a column of slots, or the top of a row. `None` in a skewed grid, which has no such edges.
    pub fn edge(self, axis: usize, slot: i32) -> Option<i32> {
        let is_skewed = matches!(self.orientation, Orientation::Oblique { .. });
        (!is_skewed).then(|| self.corner_of_slot([slot; 2])[axis])
    }

    /// The top left corner of the box on whose bottom left a slot's tile stands.
    #[inline]
    pub fn corner_of_slot(self, slot: [i32; 2]) -> [i32; 2] {
        let ([across, down], [width, height]) = (slot.map(i64::from), self.cell_size.map(i64::from));
        let corner = match self.orientation {
            Orientation::Orthogonal => [across * width, down * height],
            Orientation::Oblique { skew: [x, y] } => {
                [across * width + (down + 1) * i64::from(x), down * height + across * i64::from(y)]
            }
            Orientation::Isometric { origin } => {
                [((across * width + 1) >> 1) + i64::from(origin) - width / 2, (down * height + 1) >> 1]
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let [x, y] = stagger.step().map(i64::from);
                [across * x, down * y + i64::from(stagger.size[1]) - height]
            }
        };
        corner.map(|at| at.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// Whether slots are drawn from right to left, and whether upwards. Tiled draws interlocking cells in one order.
    pub fn is_backward(self) -> [bool; 2] {
        use RenderOrder::*;
        let order = if self.is_upright() { self.render_order } else { RightDown };
        [matches!(order, LeftDown | LeftUp), matches!(order, RightUp | LeftUp)]
    }

    /// Sorts cells from back to front.
    pub fn depth(self, cell: [i32; 2]) -> [i32; 2] {
        let (slot, is_backward) = (self.slot_of(cell), self.is_backward());
        [1, 0].map(|axis| if is_backward[axis] { !slot[axis] } else { slot[axis] })
    }

    /// About how far apart slots are.
    pub fn slot_size(self) -> [i32; 2] {
        match self.stagger() {
            Some(stagger) => stagger.step(),
            None if self.is_upright() => self.cell_size,
            None => self.cell_size.map(|side| (side / 2).max(1)),
        }
    }
}

impl CellGrid {
    pub fn is_orthogonal(self) -> bool {
        self.orientation == Orientation::Orthogonal
    }

    /// Whether its cells stand in rows and columns without interlocking.
    fn is_upright(self) -> bool {
        matches!(self.orientation, Orientation::Orthogonal | Orientation::Oblique { .. })
    }

    pub fn stagger(self) -> Option<Stagger> {
        match self.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => Some(stagger),
            _ => None,
        }
    }

    /// The top left corner of the box on whose bottom left a cell's tile stands.
    pub fn corner(self, cell: [i32; 2]) -> [i32; 2] {
        self.corner_of_slot(self.slot_of(cell))
    }

    /// From columns and rows to pixels. It leaves out the shift of staggered cells.
    fn plane(self) -> Affine {
        let [width, height] = self.cell_size.map(f64::from);
        Affine::new(match self.orientation {
            Orientation::Orthogonal => [width, 0.0, 0.0, height, 0.0, 0.0],
            Orientation::Oblique { skew: [x, y] } => [width, y.into(), x.into(), height, 0.0, 0.0],
            Orientation::Isometric { origin } => {
                [width / 2.0, height / 2.0, -width / 2.0, height / 2.0, origin.into(), 0.0]
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
                let [along, across] = stagger.turn(stagger.step());
                let [x, y] = stagger.turn([along, 2 * across]).map(f64::from);
                [x, 0.0, 0.0, y, 0.0, 0.0]
            }
        })
    }

    /// From the positions that objects have in the file to pixels.
    pub fn projection(self) -> Affine {
        let [width, height] = self.cell_size.map(f64::from);
        match self.orientation {
            Orientation::Isometric { .. } => self.plane() * Affine::scale(1.0 / height),
            Orientation::Oblique { .. } => self.plane() * Affine::scale_non_uniform(1.0 / width, 1.0 / height),
            _ => Affine::IDENTITY,
        }
    }

    /// The pixels of some cells, as Tiled measures them.
    pub fn bounds(self, cells: Area) -> Area {
        let Some(stagger) = self.stagger() else {
            let corners = self.outline(cells);
            let Orientation::Isometric { .. } = self.orientation else { return Area::around(&corners) };
            let [top, right, bottom, left] = [0, 1, 2, 3].map(|at| corners[at]);
            let size = [right[0] - left[0], bottom[1] - top[1]];
            return Area::new([left[0].ceil(), top[1]].map(|at| at as i32), size.map(|side| side as i32));
        };
        let ([line, place], [lines, places]) = (stagger.turn(cells.start), stagger.turn(cells.size()));
        let [along, across] = stagger.turn(stagger.step()).map(f64::from);
        let (shift, extra) = if lines > 1 { (0.0, 1.0) } else { (stagger.shift(line).into(), 0.0) };
        let start = [f64::from(line) * along, (2.0 * f64::from(place) + shift) * across];
        let size = [f64::from(lines) * along + f64::from(stagger.tip()), (2.0 * f64::from(places) + extra) * across];
        Area::new(stagger.turn(start).map(|at| at as i32), stagger.turn(size).map(|side| side as i32))
    }

    /// The corners of a cell, or of a block of cells. A staggered block has only its box.
    pub fn outline(self, cells: Area) -> Vec<[f64; 2]> {
        let Some(stagger) = self.stagger() else {
            let place = |[column, row]: [i32; 2]| self.plane() * Point::new(column.into(), row.into());
            return cells.corners().map(place).map(|Point { x, y }| [x, y]).into();
        };
        let bounds = self.bounds(cells);
        if cells.count() > 1 {
            return bounds.corners().map(|corner| corner.map(f64::from)).into();
        }
        let [along, across] = stagger.turn(stagger.step());
        let tip = stagger.tip();
        let corners = [[0, 1], [tip, 0], [along, 0], [along + tip, 1], [along, 2], [tip, 2]];
        let place = |[far, halves]: [i32; 2]| {
            let within = stagger.turn([far, halves * across]);
            [0, 1].map(|axis| f64::from(bounds.start[axis]) + f64::from(within[axis]))
        };
        corners.map(place).into()
    }

    pub fn centre(self, cell: [i32; 2]) -> [i32; 2] {
        let Area { start, end } = self.bounds(Area::new(cell, [1, 1]));
        [0, 1].map(|axis| start[axis].saturating_add(end[axis]) >> 1)
    }

    /// The cells that hold these pixels or have their corners there, and perhaps more.
    pub fn cells_near(self, pixels: Area) -> Area {
        if self.is_orthogonal() {
            return pixels.in_cells_of(self.cell_size);
        }
        let to_cells = self.plane().inverse();
        let place = |[x, y]: [i32; 2]| to_cells * Point::new(x.into(), y.into());
        let with_tiles = Area { end: pixels.moved(self.cell_size).end, ..pixels };
        Area::around(&with_tiles.corners().map(place).map(|Point { x, y }| [x, y])).grown(2)
    }

    /// The cell that holds a pixel.
    pub fn cell_at(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let point = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let place = (self.plane().inverse() * point).floor();
        let guess = [place.x as i32, place.y as i32];
        let holds = |&cell: &[i32; 2]| is_inside(point, &self.outline(Area::new(cell, [1, 1])));
        self.stagger().and_then(|_| Area::new(guess, [1, 1]).grown(1).places().find(holds)).unwrap_or(guess)
    }
}

/// For a convex polygon, whichever way it turns.
fn is_inside(point: Point, corners: &[[f64; 2]]) -> bool {
    let side = |(&[x0, y0], &[x1, y1]): (&[f64; 2], &[f64; 2])| (x1 - x0) * (point.y - y0) - (y1 - y0) * (point.x - x0);
    let sides = || corners.iter().zip(corners.iter().cycle().skip(1)).map(side);
    sides().all(|side| side >= 0.0) || sides().all(|side| side <= 0.0)
}
