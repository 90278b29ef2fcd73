//! How an object is drawn. Positions are in pixels, relative to the object's position.

use std::rc::Rc;

use levelscope_level::terrain::Flip;

use super::Condition;

/// A rectangle that excludes its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl From<[i32; 4]> for Area {
    fn from([left, top, right, bottom]: [i32; 4]) -> Self {
        Self { left, top, right, bottom }
    }
}

impl Area {
    pub fn sized([left, top]: [i32; 2], [width, height]: [u16; 2]) -> Self {
        Self { left, top, right: left + i32::from(width), bottom: top + i32::from(height) }
    }

    pub fn size(self) -> [u32; 2] {
        [self.right.abs_diff(self.left), self.bottom.abs_diff(self.top)]
    }

    pub fn union(self, other: Self) -> Self {
        let [left, top] = [self.left.min(other.left), self.top.min(other.top)];
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    /// Mirrored about the object's position.
    pub fn mirrored(self, flip: Flip) -> Self {
        let [left, right] = if flip.x { [-self.right, -self.left] } else { [self.left, self.right] };
        let [top, bottom] = if flip.y { [-self.bottom, -self.top] } else { [self.top, self.bottom] };
        Self { left, top, right, bottom }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Colours {
    /// The level's 64 colours, then its 64 extra ones.
    Level,
    Own(Rc<[[u8; 3]]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub size: [u16; 2],
    /// Rows from the top. 0 is transparent.
    pub pixels: Vec<u8>,
    pub colours: Colours,
}

/// Where a SonED2 list keeps a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteNumber {
    pub set: u16,
    pub sprite: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// `None` if the art could not be loaded.
    pub sprite: Option<Rc<Sprite>>,
    pub number: Option<SpriteNumber>,
    /// The top left corner.
    pub corner: [i32; 2],
    /// Flips the sprite in place.
    pub flip: Flip,
    /// Which of the object's flips apply to this piece.
    pub obeys: Flip,
    /// The level tiles that the piece is drawn from.
    pub level_tiles: Rc<[u16]>,
}

impl Piece {
    const BOTH: Flip = Flip { x: true, y: true };

    pub fn new(sprite: Option<Rc<Sprite>>, corner: [i32; 2]) -> Self {
        Self { sprite, number: None, corner, flip: Flip::default(), obeys: Self::BOTH, level_tiles: Rc::default() }
    }

    pub fn centred(sprite: Rc<Sprite>) -> Self {
        let corner = sprite.size.map(|side| -i32::from(side / 2));
        Self::new(Some(sprite), corner)
    }

    pub fn area(&self) -> Option<Area> {
        Some(Area::sized(self.corner, self.sprite.as_ref()?.size))
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self { corner: [self.corner[0] + x, self.corner[1] + y], ..self }
    }

    /// Mirrored about the object's position.
    pub fn mirrored(self, flip: Flip) -> Self {
        let corner = self.area().map(|area| area.mirrored(flip)).map_or(self.corner, |area| [area.left, area.top]);
        Self { corner, flip: self.flip.then(flip), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub when: Condition,
    /// The area that responds to the pointer, if the definition gives one.
    pub hover: Option<Area>,
    /// Back to front.
    pub pieces: Vec<Piece>,
}

impl Look {
    pub fn of(piece: Piece) -> Self {
        Self { pieces: vec![piece], ..Self::default() }
    }

    pub fn has_art(&self) -> bool {
        self.pieces.iter().any(|piece| piece.sprite.is_some())
    }

    /// What the sprites cover.
    pub fn art_area(&self) -> Option<Area> {
        self.pieces.iter().filter_map(Piece::area).reduce(Area::union)
    }

    pub fn area(&self) -> Option<Area> {
        self.hover.or_else(|| self.art_area())
    }

    /// The look of an object that has these flips.
    pub fn flipped(&self, flip: Flip) -> Self {
        let obeyed = |piece: &Piece| Flip { x: flip.x && piece.obeys.x, y: flip.y && piece.obeys.y };
        Self {
            when: Condition::default(),
            hover: self.hover.map(|hover| hover.mirrored(flip)),
            pieces: self.pieces.iter().map(|piece| piece.clone().mirrored(obeyed(piece))).collect(),
        }
    }
}
