//! Tilesets and their tiles.

use std::ops::Range;
use std::rc::Rc;

use kurbo::{Affine, Point};

use super::{Area, CellGrid, Map, Object, Properties, Rgba};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Image {
    pub file: String,
    pub size: [i32; 2],
    /// Row by row.
    pub pixels: Vec<Rgba>,
}

impl Image {
    pub fn area(&self) -> Area {
        Area::new([0, 0], self.size)
    }

    /// Transparent outside the image.
    pub fn pixel(&self, place @ [x, y]: [i32; 2]) -> Rgba {
        if self.area().contains(place) { self.pixels[(y * self.size[0] + x) as usize] } else { [0; 4] }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tileset {
    pub name: String,
    /// The map's own file, if the tileset is embedded.
    pub file: String,
    /// The tileset's tiles as indexes into the map's tiles, ordered by id.
    pub tiles: Range<usize>,
    /// How far its tiles are drawn from their cells.
    pub offset: [i32; 2],
    /// Where a tile object's position is, as fractions of its width and height from its top left.
    /// `None` leaves it to the map's orientation.
    pub anchor: Option<[f64; 2]>,
    /// Whether tile layers scale these tiles to the size of a cell.
    pub fits_grid: bool,
    /// Whether a scaled tile keeps its proportions.
    pub keeps_aspect: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// An index into the map's tilesets.
    pub tileset: usize,
    /// The tile's id within its tileset, as Tiled shows it.
    pub id: u32,
    /// `None` if the image could not be read.
    pub image: Option<Rc<Image>>,
    /// The tile's part of `image`.
    pub source: Area,
    pub class: String,
    pub properties: Properties,
    pub frames: Vec<AnimationFrame>,
    /// The shapes from Tiled's collision editor, relative to the tile's top left corner.
    pub shapes: Vec<Object>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnimationFrame {
    /// An index into the map's tiles.
    pub tile: u32,
    pub milliseconds: u32,
}

impl Tile {
    /// The animation's total length, in milliseconds.
    pub fn animation_length(&self) -> u64 {
        self.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum()
    }

    /// The tile that shows in its place after that many milliseconds, if it is animated.
    pub fn frame_at(&self, time: u64) -> Option<u32> {
        let time = time.checked_rem(self.animation_length()).unwrap_or(0);
        let mut end = 0;
        let current = self.frames.iter().find(|frame| {
            end += u64::from(frame.milliseconds);
            // Tiled stops at a frame without a duration.
            time < end || frame.milliseconds == 0
        });
        current.map(|frame| frame.tile)
    }
}

/// A tile's flips. The diagonal flip, which swaps x and y, is applied first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
    /// In a hexagonal map, how many times it is then turned clockwise by 60 degrees: at most 3.
    pub sixths: u8,
}

impl Flips {
    /// Undoes the turn by sixths, about the origin.
    fn unturning(self) -> Affine {
        const ROOT: f64 = 0.866_025_403_784_438_6;
        let (sine, cosine) = [(0.0, 1.0), (ROOT, 0.5), (ROOT, -0.5), (0.0, -1.0)][usize::from(self.sixths % 4)];
        Affine::new([cosine, -sine, sine, cosine, 0.0, 0.0])
    }

    /// The pixels that a picture covers after the turn by sixths about its centre.
    pub fn turned(self, area: Area) -> Area {
        let reach = self.unturning().transform_rect_bbox(kurbo::Size::from(sides(area)).to_rect()).size();
        let margin = |reach: f64, own: f64| ((reach - own) / 2.0).ceil().max(0.0) as i32;
        let margins = [margin(reach.width, sides(area).0), margin(reach.height, sides(area).1)];
        Area { start: area.moved(margins.map(|margin| -margin)).start, end: area.moved(margins).end }
    }

    /// Where a pixel's centre was before the turn by sixths, from the top left of the picture that covered `area`.
    pub fn unturned(self, area: Area, pixel: [i32; 2]) -> Point {
        let half = kurbo::Vec2::from(sides(area)) / 2.0;
        let [x, y] = [0, 1].map(|axis| f64::from(pixel[axis]) - f64::from(area.start[axis]) + 0.5);
        self.unturning() * (Point::new(x, y) - half) + half
    }

    /// Swaps x and y if the diagonal flip is set.
    pub fn turn<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if self.diagonal { [y, x] } else { [x, y] }
    }

    /// Maps a point of the stored tile to the flipped tile. Both are fractions of the width and height.
    pub fn seen(self, stored: [f64; 2]) -> [f64; 2] {
        self.mirrored(self.turn(stored))
    }

    /// The reverse of [`Flips::seen`].
    pub fn stored(self, seen: [f64; 2]) -> [f64; 2] {
        self.turn(self.mirrored(seen))
    }

    fn mirrored(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [if self.x { 1.0 - x } else { x }, if self.y { 1.0 - y } else { y }]
    }
}

fn sides(area: Area) -> (f64, f64) {
    area.size().map(f64::from).into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileRef {
    /// An index into the map's tiles.
    pub tile: u32,
    pub flips: Flips,
}

impl TileRef {
    /// A number that differs for each tile and each way to flip it.
    pub fn packed(self) -> u32 {
        let Flips { x, y, diagonal, sixths } = self.flips;
        self.tile << 5 | u32::from(sixths) << 3 | u32::from(x) << 2 | u32::from(y) << 1 | u32::from(diagonal)
    }
}

impl Map {
    /// What shows in a tile's place after that many milliseconds.
    pub fn animated(&self, entry: TileRef, time: u64) -> TileRef {
        TileRef { tile: self.tile(entry).frame_at(time).unwrap_or(entry.tile), ..entry }
    }

    /// The pixels that a tile covers, relative to its cell's top left. The tile is aligned to the cell's bottom left.
    pub fn footprint(&self, grid: CellGrid, entry: TileRef) -> Area {
        entry.flips.turned(self.upright_footprint(grid, entry))
    }

    /// The pixel of a tile as stored that shows at a pixel, which is relative to its cell's top left.
    pub fn stored_pixel(&self, grid: CellGrid, entry: TileRef, pixel: [i32; 2]) -> Option<[i32; 2]> {
        let area = self.upright_footprint(grid, entry);
        let (Point { x, y }, (width, height)) = (entry.flips.unturned(area, pixel), sides(area));
        let seen = Some([x / width, y / height]).filter(|seen| seen.iter().all(|share| (0.0..1.0).contains(share)))?;
        let (stored, size) = (entry.flips.stored(seen), self.tile(entry).source.size());
        Some([0, 1].map(|axis| (stored[axis] * f64::from(size[axis])) as i32))
    }

    fn upright_footprint(&self, grid: CellGrid, entry: TileRef) -> Area {
        let tile = self.tile(entry);
        let tileset = &self.tilesets[tile.tileset];
        let own = tile.source.size().map(|side| f64::from(side.max(1)));
        let frame = if tileset.fits_grid { grid.cell_size.map(f64::from) } else { own };
        let scale = [0, 1].map(|axis| frame[axis] / own[axis]);
        let scale = if tileset.keeps_aspect { [scale[0].min(scale[1]); 2] } else { scale };
        let frame = entry.flips.turn(frame);
        let size = entry.flips.turn([0, 1].map(|axis| own[axis] * scale[axis]));
        let corner = [0.0, f64::from(grid.cell_size[1]) - frame[1]];
        let start = [0, 1].map(|axis| {
            corner[axis] + (frame[axis] - size[axis]) / 2.0 + f64::from(tileset.offset[axis]) * scale[axis]
        });
        Area::new(start.map(|at| at.round() as i32), size.map(|side| side.round() as i32))
    }
}
