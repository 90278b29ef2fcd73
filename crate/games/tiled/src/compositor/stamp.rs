//! A tile or a layer's image, ready to be drawn: flipped, turned, tinted and reduced.

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_render::blend::Pixel;
use levelscope_render::{Colour, Picture, blend};

use super::rect;
use crate::limits;
use crate::model::{Area, Content, Flips, Image, Map, Rgba, TileRef, WHITE};

/// The side of the crossed box that stands in for a tile whose image is missing.
const STAND_IN_SIDE: i32 = 16;
const STAND_IN_COLOURS: [Rgba; 2] = [[0x80, 0x80, 0x80, 0x60], [0xd0, 0x40, 0x40, 0xff]];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Tile(TileRef),
    /// An index into the map's layers.
    ImageLayer(usize),
}

/// A prepared image of at least one pixel.
pub struct Stamp {
    pub size: [i32; 2],
    pub pixels: Vec<Pixel>,
}

impl Stamp {
    /// `shrink` is how many times it is halved.
    pub fn of(map: &Map, source: Source, tint: Rgba, shrink: u32) -> Self {
        let part = match source {
            Source::Tile(entry) => {
                let tile = map.tile(entry);
                tile.image.as_deref().map(|image| (image, tile.source, entry.flips))
            }
            Source::ImageLayer(layer) => match &map.layers[layer].content {
                Content::Image(content) => {
                    content.image.as_deref().map(|image| (image, image.area(), Flips::default()))
                }
                _ => None,
            },
        };
        match part {
            Some((image, area, flips)) => Self::cut(image, area, flips, tint, shrink).turned(flips),
            None => Self::cut(&stand_in(), Area::new([0, 0], [STAND_IN_SIDE; 2]), Flips::default(), WHITE, shrink),
        }
    }

    fn cut(image: &Image, area: Area, flips: Flips, tint: Rgba, shrink: u32) -> Self {
        let [width, height] = flips.turn(area.size());
        let seen = Area::new([0, 0], [width, height]);
        let pixel = |[x, y]: [i32; 2]| {
            let [x, y] =
                flips.turn([if flips.x { width - 1 - x } else { x }, if flips.y { height - 1 - y } else { y }]);
            tinted(image.pixel([area.start[0] + x, area.start[1] + y]), tint)
        };
        let mean = |place: [i32; 2]| {
            let group = Area::new(place, [1, 1]).scaled([1 << shrink; 2]).intersection(seen);
            let add = |sum: [u64; 4], pixel: Pixel| [0, 1, 2, 3].map(|at| sum[at] + u64::from(pixel[at]));
            let count = group.count().max(1);
            group.places().map(pixel).fold([count / 2; 4], add).map(|sum| (sum / count) as u8)
        };
        let size = seen.in_cells_of([1 << shrink; 2]).size().map(|side| side.max(1));
        let places = Area::new([0, 0], size).places();
        let is_whole = shrink == 0 && !seen.is_empty();
        Self { size, pixels: if is_whole { places.map(pixel).collect() } else { places.map(mean).collect() } }
    }

    /// Turns a tile of a hexagonal map. Like Tiled, it mixes the four nearest pixels, and leaves the edges hard.
    fn turned(self, flips: Flips) -> Self {
        if flips.sixths == 0 {
            return self;
        }
        let own = Area::new([0, 0], self.size);
        let pixel = |place: [i32; 2]| {
            let at = flips.unturned(own, place);
            if !rect(own).contains(at) {
                return Pixel::default();
            }
            let mut sum = [0.5; 4];
            for [x, y] in Area::new([at.x, at.y].map(|at| (at - 0.5).floor() as i32), [2, 2]).places() {
                let weight = (1.0 - (at.x - 0.5 - f64::from(x)).abs()) * (1.0 - (at.y - 0.5 - f64::from(y)).abs());
                let near =
                    self.pixels[(y.clamp(0, self.size[1] - 1) * self.size[0] + x.clamp(0, self.size[0] - 1)) as usize];
                sum = [0, 1, 2, 3].map(|channel| sum[channel] + weight * f64::from(near[channel]));
            }
            sum.map(|channel| channel as u8)
        };
        Self { size: flips.turned(own).size(), pixels: flips.turned(own).places().map(pixel).collect() }
    }

    pub fn into_picture(self) -> Picture {
        Picture { width: self.size[0] as u32, height: self.size[1] as u32, rgba: blend::straightened(self.pixels) }
    }
}

/// Tiled composites the pixel on white before it multiplies, so a tint lightens translucent pixels.
fn tinted(colour: Rgba, tint: Rgba) -> Pixel {
    let pixel @ [.., alpha] = blend::premultiplied(Colour(colour));
    if tint == WHITE {
        return pixel;
    }
    let [red, green, blue] = [0, 1, 2].map(|at| blend::scale(pixel[at] + (u8::MAX - alpha), tint[at]));
    blend::premultiplied(Colour([red, green, blue, blend::scale(alpha, tint[3])]))
}

fn stand_in() -> Image {
    let size = [STAND_IN_SIDE; 2];
    let pixel = |[x, y]: [i32; 2]| STAND_IN_COLOURS[usize::from(x == y || x + y == STAND_IN_SIDE - 1)];
    Image { size, pixels: Area::new([0, 0], size).places().map(pixel).collect(), ..Image::default() }
}

#[derive(Default)]
pub struct Stamps {
    made: HashMap<(Source, Rgba, u32), Rc<Stamp>>,
    pixels: usize,
}

impl Stamps {
    /// Returns the stamp, and whether it was newly made rather than cached.
    pub fn get(&mut self, map: &Map, source: Source, tint: Rgba, shrink: u32) -> (Rc<Stamp>, bool) {
        if self.pixels > limits::TILED_IMAGE_PIXELS {
            *self = Self::default();
        }
        let before = self.pixels;
        let stamp = self.made.entry((source, tint, shrink)).or_insert_with(|| {
            let stamp = Stamp::of(map, source, tint, shrink);
            self.pixels += stamp.pixels.len();
            Rc::new(stamp)
        });
        (stamp.clone(), self.pixels != before)
    }
}
