//! A blocking sprite, as a body that runs into it or stands on it finds it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};

use super::sprites::{solid_extents, span};
use super::{Obstacle, Point, mul_div, sprite_slope};
use crate::blood::Tiles;
use crate::blood::numbers::sprite_bit;

#[derive(Clone, Copy)]
pub struct Solid<'a> {
    pub id: ObjectId,
    pub sprite: Row<'a>,
    pub tiles: &'a Tiles,
}

impl Solid<'_> {
    fn is_flat(self) -> bool {
        self.sprite[Cstat] & sprite_bit::FLAT != 0
    }

    /// Whether a body whose centre is at a height passes through it, as through the back of a one-sided flat sprite.
    pub fn lets_through(self, z: i32) -> bool {
        let faces_up = self.sprite[Cstat] & sprite_bit::Y_FLIP == 0;
        self.is_flat() && self.sprite[Cstat] & sprite_bit::ONE_SIDED != 0 && faces_up == (z > self.sprite[Z])
    }

    /// The heights of its top and bottom. A sloped sprite is measured at the point.
    pub fn heights(self, point: Point) -> (i32, i32) {
        if !self.is_flat() {
            return solid_extents(self.sprite, self.tiles);
        }
        let ahead = (point - Point::of(self.sprite)).turned(-self.sprite[Ang]).x;
        let z = self.sprite[Z].wrapping_add(mul_div(sprite_slope(self.sprite), ahead.into(), 256));
        (z, z)
    }

    /// Its outline from above: a square, a line or the four sides of a rectangle.
    pub fn outline(self) -> impl Iterator<Item = Obstacle> + use<> {
        let Self { id: object, sprite, tiles } = self;
        let (corners, sides, girth) = if sprite[Cstat] & sprite_bit::ALIGNMENT == 0 {
            ([Point::of(sprite); 4], 1, sprite[Clipdist] * 4)
        } else if self.is_flat() {
            // A flat sprite's offset goes the other way from an upright one's.
            let (centre, (near, far)) = (Point::of(sprite), span(sprite, tiles));
            let (start, end) = (centre + (centre - far), centre + (centre - near));
            let tile = tiles.get(sprite[Picnum]);
            let own_offset = if sprite_slope(sprite) == 0 { sprite[YOffset] } else { 0 };
            let flip = if sprite[Cstat] & sprite_bit::Y_FLIP != 0 { -1 } else { 1 };
            let middle = (i32::from(tile.y_offset) + own_offset) * flip;
            let edge = |side: i32| {
                Point::polar((middle + side * i32::from(tile.height) / 2) * sprite[YRepeat] / 4, sprite[Ang])
            };
            ([start + edge(1), end + edge(1), end + edge(-1), start + edge(-1)], 4, 0)
        } else {
            let (start, end) = span(sprite, tiles);
            ([start, end, end, start], 1, 0)
        };
        (0..sides).map(move |side| Obstacle { object, ends: (corners[side], corners[(side + 1) % 4]), girth })
    }

    /// Whether any of it is over or under a square.
    pub fn overlaps(self, middle: Point, radius: i32) -> bool {
        let is_round = |side: Obstacle| side.normal().dot(middle - side.ends.0) < 0;
        self.outline().any(|side| side.overlaps(middle, radius)) || (self.is_flat() && self.outline().all(is_round))
    }
}
