//! Puts the sprites of a Sonic object together as one picture.

use levelscope_render::Picture;

use crate::limits;
use crate::model::definitions::{Area, Colours, Look, Piece};
use crate::model::{PALETTE_COLOURS, Palette};

/// How far from the object its picture may reach. What lies beyond is cut off.
const REACH: i32 = limits::SPRITE_SIDE as i32 / 4;

/// The part of a look that [`compose`] draws. `None` if there is nothing to draw.
pub fn drawn_area(look: &Look) -> Option<Area> {
    let Area { left, top, right, bottom } = look.art_area()?;
    Some(Area::from([left, top, right, bottom].map(|edge| edge.clamp(-REACH, REACH))))
        .filter(|area| !area.size().contains(&0))
}

/// Roughly how many pixels [`compose`] has to touch.
pub fn cost(look: &Look) -> usize {
    let areas = look.pieces.iter().filter_map(Piece::area).chain(drawn_area(look));
    areas.map(|area| area.size().map(|side| side as usize).iter().product::<usize>()).sum()
}

/// `palettes` are the level's colours and its extra ones.
pub fn compose(look: &Look, palettes: [&Palette; 2]) -> Option<Picture> {
    let area = drawn_area(look)?;
    let [width, height] = area.size();
    let mut picture = Picture { width, height, rgba: vec![0; width as usize * height as usize * 4] };
    for piece in &look.pieces {
        paint(piece, palettes, area, &mut picture);
    }
    Some(picture)
}

fn paint(piece: &Piece, palettes: [&Palette; 2], canvas: Area, picture: &mut Picture) {
    let (Some(sprite), Some(own)) = (&piece.sprite, piece.area()) else { return };
    let pixels = picture.rgba.as_chunks_mut::<4>().0;
    for y in own.top.max(canvas.top)..own.bottom.min(canvas.bottom) {
        let row = if piece.flip.y { own.bottom - 1 - y } else { y - own.top };
        for x in own.left.max(canvas.left)..own.right.min(canvas.right) {
            let column = if piece.flip.x { own.right - 1 - x } else { x - own.left };
            let [red, green, blue] =
                match (sprite.pixels[(row * i32::from(sprite.size[0]) + column) as usize], &sprite.colours) {
                    (0, _) => continue,
                    (index, Colours::Own(colours)) => colours.get(usize::from(index)).copied().unwrap_or_default(),
                    (index, Colours::Level) => palettes[usize::from(usize::from(index) >= PALETTE_COLOURS)].rgb(index),
                };
            pixels[((y - canvas.top) * picture.width as i32 + x - canvas.left) as usize] = [red, green, blue, u8::MAX];
        }
    }
}
