//! The pictures of tile objects. A display list cannot rotate a picture, so each rotated object gets its own.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::Affine;
use levelscope_level::limits;
use levelscope_render::{Lens, Picture, Point, Rect, Vec2};

use super::rect;
use super::stamp::{Source, Stamp};
use crate::model::{Area, Map, Object, Rgba, TileRef};

/// The longest side of a rotated picture.
const TURNED_SIDE: f64 = 1024.0;
const MOST_SHRINK: u32 = 8;

#[derive(PartialEq, Eq, Hash)]
struct Key {
    entry: TileRef,
    tint: Rgba,
    shrink: u32,
    /// The object's id, if it is rotated.
    turned: Option<u32>,
}

#[derive(Default)]
pub struct ObjectPictures {
    made: HashMap<Key, Rc<Picture>>,
    pixels: usize,
}

impl ObjectPictures {
    /// The object's picture and the map area that it covers. `None` once this drawing's picture budget is spent.
    pub fn picture(&mut self, map: &Map, object: &Object, entry: TileRef, lens: &Lens) -> Option<(Rc<Picture>, Rect)> {
        let own = entry.flips.turn(map.tile(entry).source.size()).map(|side| f64::from(side.max(1)));
        let place = placing(map, object, entry, own)?;
        let area = place.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
        let scale = (object.size[0] / own[0]).max(object.size[1] / own[1]) * lens.zoom * lens.viewport.pixel_ratio;
        let shrink = ((1.0 / scale) as u32).max(1).ilog2().min(MOST_SHRINK);
        let turned = (object.rotation != 0.0).then_some(object.id);
        let key = Key { entry, tint: map.layers[object.layer].tint, shrink, turned };
        if let Some(picture) = self.made.get(&key) {
            return Some((picture.clone(), area));
        }
        if self.pixels > limits::OBJECT_PICTURE_PIXELS {
            return None;
        }
        let stamp = Stamp::of(map, Source::Tile(entry), key.tint, shrink);
        let stamp = if turned.is_some() { turn(&stamp, place, area, f64::from(1 << shrink)) } else { stamp };
        self.pixels += stamp.pixels.len().max((own[0] * own[1]) as usize / 4);
        Some((self.made.entry(key).or_insert(Rc::new(stamp.into_picture())).clone(), area))
    }

    pub fn end_drawing(&mut self) {
        if self.pixels > limits::OBJECT_PICTURE_PIXELS / 2 {
            *self = Self::default();
        }
    }
}

/// The transform from fractions of the tile's width and height to map coordinates.
fn placing(map: &Map, object: &Object, entry: TileRef, own: [f64; 2]) -> Option<Affine> {
    let &[[x, y], right, _, down] = &object.outline()[..] else { return None };
    let place = Affine::new([right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y]);
    if !map.tilesets[map.tile(entry).tileset].keeps_aspect {
        return Some(place);
    }
    let scales = [0, 1].map(|axis| object.size[axis] / own[axis]);
    let [across, down] = scales.map(|scale| scales[0].min(scales[1]) / scale);
    Some(place * Affine::new([across, 0.0, 0.0, down, (1.0 - across) / 2.0, (1.0 - down) / 2.0]))
}

/// `step` is how many of the map's pixels a pixel should stand for.
fn turn(stamp: &Stamp, place: Affine, area: Rect, step: f64) -> Stamp {
    let size = [area.width(), area.height()].map(|length| (length / step).ceil().clamp(1.0, TURNED_SIDE));
    let to_map = Affine::translate(area.origin().to_vec2())
        * Affine::scale_non_uniform(area.width() / size[0], area.height() / size[1]);
    let to_stamp = Affine::scale_non_uniform(stamp.size[0].into(), stamp.size[1].into()) * place.inverse() * to_map;
    let whole = rect(Area::new([0, 0], stamp.size));
    let pixel = |[x, y]: [i32; 2]| {
        let at = to_stamp * (Point::new(x.into(), y.into()) + Vec2::new(0.5, 0.5));
        if whole.contains(at) { stamp.pixels[at.y as usize * stamp.size[0] as usize + at.x as usize] } else { [0; 4] }
    };
    let size = size.map(|side| side as i32);
    Stamp { size, pixels: Area::new([0, 0], size).places().map(pixel).collect() }
}
