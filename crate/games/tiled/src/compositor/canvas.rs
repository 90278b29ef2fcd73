//! Compositing some pixels of a map.

use std::ops::Range;
use std::rc::{Rc, Weak};

use levelscope_render::blend::Pixel;
use levelscope_render::{BlendMode, Picture, blend};
use rustc_hash::FxHashMap;

use super::stamp::{Source, Stamp, Stamps};
use crate::limits;
use crate::model::{Area, Content, ImageLayer, Layer, Map, Rgba, TileLayer};

/// A tint and an opacity.
type Tinting = (Rgba, u8);

/// Where a picture goes along one axis, in the canvas's pixels.
struct Span {
    whole: Range<i32>,
    /// The part that is on the canvas. It is never empty.
    seen: Range<i32>,
}

impl Span {
    /// The pixel that shows at a place, of a picture that has `size` of them.
    fn nearest(&self, at: i32, size: i32) -> usize {
        let within = i64::from(at) - i64::from(self.whole.start);
        let length = i64::from(self.whole.end.saturating_sub(self.whole.start));
        let pixel = if length == i64::from(size) { within } else { (2 * within + 1) * i64::from(size) / (2 * length) };
        (pixel as usize).min(size as usize - 1)
    }
}

pub struct Canvas {
    /// The area covered, in map pixels.
    area: Area,
    /// How many times the art is halved.
    shrink: u32,
    size: [i32; 2],
    pixels: Vec<Pixel>,
    /// The mode of the layer that is being drawn.
    mode: BlendMode,
    /// Work done so far: cells visited plus pixels drawn.
    work: u64,
}

impl Canvas {
    pub fn new(area: Area, shrink: u32) -> Self {
        let own = Area::new([0, 0], area.size()).in_cells_of([1 << shrink; 2]);
        Self {
            area,
            shrink,
            size: own.size(),
            pixels: vec![Pixel::default(); own.count() as usize],
            mode: BlendMode::Normal,
            work: 0,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == 0)
    }

    pub fn into_picture(self) -> Picture {
        Picture { width: self.size[0] as u32, height: self.size[1] as u32, rgba: blend::straightened(self.pixels) }
    }

    /// Adds to the work done. Returns false once that exceeds what any real map needs.
    fn spend(&mut self, work: u64) -> bool {
        self.work = self.work.saturating_add(work);
        self.work <= limits::TILED_SQUARE_WORK + self.pixels.len() as u64 * limits::TILED_OVERDRAW
    }

    pub fn with_layers(mut self, map: &Map, layers: &[usize], time: u64, stamps: &mut Stamps) -> Self {
        for (index, layer) in layers.iter().map(|&index| (index, &map.layers[index])) {
            // Tiled rounds an opacity down twice, to 256ths and then to 255ths.
            let tinting = (layer.tint, ((layer.opacity * 256.0) as u32 * 255 / 256) as u8);
            self.mode = layer.mode;
            match &layer.content {
                Content::Tiles(tiles) => self.lay_tiles(map, (layer, tiles), time, tinting, stamps),
                Content::Image(ImageLayer { image: Some(image), repeats }) => {
                    let first = image.area().moved(layer.shift());
                    self.repeat(map, Source::ImageLayer(index), (first, *repeats), tinting, stamps);
                }
                _ => {}
            }
        }
        self
    }

    /// Far out, most cells fall between two pixels. They are skipped, so the work is bounded by the canvas's size.
    fn lay_tiles(
        &mut self,
        map: &Map,
        (layer, tiles): (&Layer, &TileLayer),
        time: u64,
        (tint, opacity): Tinting,
        stamps: &mut Stamps,
    ) {
        let (grid, shift) = (tiles.grid, layer.shift());
        let slots = grid.slots_of(layer.cells_reaching(self.area));
        if !self.spend(slots.size().into_iter().map(|side| side as u64).sum()) {
            return;
        }
        let [columns, rows] = [0, 1].map(|axis| {
            let shows = |edge: i32| self.span(axis, tiles.reach, edge.saturating_add(shift[axis])).is_some();
            let mut shown: Vec<_> = slots.span(axis).filter(|&slot| grid.edge(axis, slot).is_none_or(shows)).collect();
            if grid.is_backward()[axis] {
                shown.reverse();
            }
            shown
        });
        if !self.spend(columns.len() as u64 * rows.len() as u64) {
            return;
        }
        let mut known = FxHashMap::default();
        for &down in &rows {
            for slot in columns.iter().map(|&across| [across, down]) {
                let Some(entry) = grid.cell_in(slot).and_then(|[column, row]| map.tile_at(tiles, column, row)) else {
                    continue;
                };
                let [left, top] = grid.corner_of_slot(slot);
                let (entry, area, stamp) = known.entry(entry.packed()).or_insert_with(|| {
                    let entry = map.animated(entry, time);
                    (entry, map.footprint(grid, entry).moved(shift), Weak::new())
                });
                let (Some(across), Some(down)) = (self.span(0, *area, left), self.span(1, *area, top)) else {
                    continue;
                };
                if !self.spend(across.seen.len() as u64 * down.seen.len() as u64) {
                    return;
                }
                let held = stamp.upgrade().unwrap_or_else(|| self.fetch(map, Source::Tile(*entry), tint, stamps));
                *stamp = Rc::downgrade(&held);
                self.stretch(&held, &across, &down, opacity);
            }
        }
    }

    fn repeat(
        &mut self,
        map: &Map,
        source: Source,
        (first, repeats): (Area, [bool; 2]),
        tinting: Tinting,
        stamps: &mut Stamps,
    ) {
        let mut copies = self.area.moved(first.start.map(i32::saturating_neg)).in_cells_of(first.size());
        for axis in [0, 1].into_iter().filter(|&axis| !repeats[axis]) {
            (copies.start[axis], copies.end[axis]) = (0, 1);
        }
        if self.spend(copies.count()) {
            for copy in copies.places() {
                self.stamp(
                    map,
                    source,
                    Area::new(copy, [1, 1]).scaled(first.size()).moved(first.start),
                    tinting,
                    stamps,
                );
            }
        }
    }

    /// Stretches a picture over an area of the map.
    pub fn stamp(&mut self, map: &Map, source: Source, area: Area, (tint, opacity): Tinting, stamps: &mut Stamps) {
        let (Some(across), Some(down)) = (self.span(0, area, 0), self.span(1, area, 0)) else { return };
        if self.spend(across.seen.len() as u64 * down.seen.len() as u64) {
            let stamp = self.fetch(map, source, tint, stamps);
            self.stretch(&stamp, &across, &down, opacity);
        }
    }

    /// Where an area goes that is moved by `shift`. Its edges go to the nearest pixel, so neighbours leave no seam.
    fn span(&self, axis: usize, area: Area, shift: i32) -> Option<Span> {
        let origin = self.area.start[axis] - (1 << self.shrink) / 2;
        let start = area.start[axis].saturating_add(shift).saturating_sub(origin) >> self.shrink;
        let end = area.end[axis].saturating_add(shift).saturating_sub(origin) >> self.shrink;
        let seen = start.max(0)..end.min(self.size[axis]);
        (seen.start < seen.end).then_some(Span { whole: start..end, seen })
    }

    fn fetch(&mut self, map: &Map, source: Source, tint: Rgba, stamps: &mut Stamps) -> Rc<Stamp> {
        let (stamp, is_new) = stamps.get(map, source, tint, self.shrink);
        self.work += if is_new { stamp.pixels.len() as u64 / 4 } else { 0 };
        stamp
    }

    fn stretch(&mut self, stamp: &Stamp, across: &Span, down: &Span, opacity: u8) {
        let ([width, height], mode) = (stamp.size, self.mode);
        for y in down.seen.clone() {
            let line = &stamp.pixels[down.nearest(y, height) * width as usize..];
            let run = &mut self.pixels[(y * self.size[0] + across.seen.start) as usize..][..across.seen.len()];
            if mode == BlendMode::Normal && across.whole.end.saturating_sub(across.whole.start) == width {
                let line = &line[across.nearest(across.seen.start, width)..];
                run.iter_mut().zip(line).for_each(|(pixel, &top)| blend::over(pixel, top, opacity));
            } else {
                let pixels = run.iter_mut().zip(across.seen.clone());
                pixels.for_each(|(pixel, x)| mode.lay(pixel, line[across.nearest(x, width)], opacity));
            }
        }
    }
}
