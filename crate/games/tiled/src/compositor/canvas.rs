//! Compositing some pixels of a map.

use levelscope_render::blend::Pixel;
use levelscope_render::{Picture, blend};

use super::stamp::{Source, Stamps};
use crate::limits;
use crate::model::{Area, Content, ImageLayer, Map, Rgba};

/// A tint and an opacity.
type Tinting = (Rgba, u8);

pub struct Canvas {
    /// The area covered, in map pixels.
    area: Area,
    /// How many times the art is halved.
    shrink: u32,
    size: [i32; 2],
    pixels: Vec<Pixel>,
    /// Work done so far: cells visited plus pixels drawn.
    work: u64,
}

impl Canvas {
    pub fn new(area: Area, shrink: u32) -> Self {
        let own = Area::new([0, 0], area.size()).in_cells_of([1 << shrink; 2]);
        Self { area, shrink, size: own.size(), pixels: vec![Pixel::default(); own.count() as usize], work: 0 }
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
            let cells = map.cells_reaching(layer, self.area);
            match &layer.content {
                Content::Tiles(tiles) if self.spend(cells.count()) => {
                    for hit in map.tiles_in(tiles, cells) {
                        let entry = map.animated(hit.entry, time);
                        let area = map.footprint(entry).moved(map.corner_of(layer, hit.cell));
                        self.stamp(map, Source::Tile(entry), area, tinting, stamps);
                    }
                }
                Content::Image(ImageLayer { image: Some(image), repeats }) => {
                    let first = image.area().moved(layer.shift());
                    self.repeat(map, Source::ImageLayer(index), (first, *repeats), tinting, stamps);
                }
                _ => {}
            }
        }
        self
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

    /// Stretches a picture over an area of the map. Its edges go to the nearest pixel, so neighbours leave no seam.
    pub fn stamp(&mut self, map: &Map, source: Source, area: Area, (tint, opacity): Tinting, stamps: &mut Stamps) {
        let half = (1 << self.shrink) / 2;
        let own = |place: [i32; 2]| {
            [0, 1].map(|axis| place[axis].saturating_sub(self.area.start[axis] - half) >> self.shrink)
        };
        let target = Area { start: own(area.start), end: own(area.end) };
        let seen = target.intersection(Area::new([0, 0], self.size));
        if seen.is_empty() || !self.spend(seen.count()) {
            return;
        }
        let (stamp, is_new) = stamps.get(map, source, tint, self.shrink);
        self.work += if is_new { stamp.pixels.len() as u64 / 4 } else { 0 };
        let nearest = |axis: usize, at: i32| {
            let within = i64::from(at) - i64::from(target.start[axis]);
            let length = i64::from(target.size()[axis]);
            (((2 * within + 1) * i64::from(stamp.size[axis]) / (2 * length)) as usize)
                .min(stamp.size[axis] as usize - 1)
        };
        for y in seen.span(1) {
            let line = &stamp.pixels[nearest(1, y) * stamp.size[0] as usize..];
            let run = &mut self.pixels[(y * self.size[0] + seen.start[0]) as usize..][..seen.size()[0] as usize];
            if target.size()[0] == stamp.size[0] {
                let line = &line[nearest(0, seen.start[0])..];
                run.iter_mut().zip(line).for_each(|(pixel, &top)| blend::over(pixel, top, opacity));
            } else {
                run.iter_mut()
                    .zip(seen.span(0))
                    .for_each(|(pixel, x)| blend::over(pixel, line[nearest(0, x)], opacity));
            }
        }
    }
}
