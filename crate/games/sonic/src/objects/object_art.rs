//! The pictures of a level's objects, each made when it is first seen.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use levelscope_common::terrain::words::hex;
use levelscope_level::limits;
use levelscope_render::{DisplayList, Lens, Picture, Point, Rect};
use levelscope_scene::sheet::Figure;
use rustc_hash::FxHashMap;

use super::Role;
use crate::model::Palette;
use crate::model::definitions::{Area, Definitions, Look, Variant};
use crate::sprite;

/// The size of an object about which nothing is known.
const PLAIN_BOX: Area = Area { left: -8, top: -8, right: 8, bottom: 8 };
/// The most screen pixels that a figure's longer side is enlarged or shrunk to.
const FIGURE_SIDE: f64 = 96.0;
const LARGEST_FIGURE_SCALE: f64 = 2.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Object(u8, Variant),
    /// One piece of an object's look, by its number.
    Piece(u8, Variant, usize),
    Ring,
    Character(Option<String>),
}

/// A look with the object's flips applied.
pub struct Appearance {
    look: Look,
    /// The area that responds to the pointer.
    hover: Area,
    art: Option<Area>,
    /// Cached pictures, by palette number.
    pictures: RefCell<FxHashMap<usize, Option<Rc<Picture>>>>,
}

fn placed_at(area: Area, at: Point) -> Rect {
    Rect::new(area.left.into(), area.top.into(), area.right.into(), area.bottom.into()).abs() + at.to_vec2()
}

impl Appearance {
    pub fn extent(&self, at: Point) -> Rect {
        placed_at(self.hover, at)
    }

    pub fn piece_count(&self) -> usize {
        self.look.pieces.len()
    }

    pub fn art_extent(&self, at: Point) -> Option<Rect> {
        self.art.map(|art| placed_at(art, at))
    }
}

pub struct ObjectArt {
    pub definitions: Rc<Definitions>,
    /// Each palette with its extra lines. Never empty.
    palettes: Vec<[Palette; 2]>,
    appearances: RefCell<FxHashMap<Subject, Rc<Appearance>>>,
    /// The remaining pixel budget. Once it is spent, further objects are drawn as boxes.
    pixels_left: Cell<usize>,
}

impl ObjectArt {
    pub fn new(definitions: Rc<Definitions>, palettes: Vec<[Palette; 2]>) -> Self {
        let pixels_left = Cell::new(limits::OBJECT_PICTURE_PIXELS);
        Self { definitions, palettes, appearances: RefCell::default(), pixels_left }
    }

    pub fn name(&self, id: u8) -> String {
        let named = self.definitions.naming(id).filter(|definition| definition.has_name());
        named.map_or_else(|| format!("Object {}", hex(id)), |definition| definition.name.clone())
    }

    pub fn role(&self, id: u8) -> Role {
        Role::of(&self.name(id))
    }

    pub fn appearance(&self, subject: Subject) -> Rc<Appearance> {
        let work_out = |subject: &Subject| {
            let look = match subject {
                Subject::Object(id, setting) => {
                    self.definitions.look(*id, *setting).map(|(_, look)| look.flipped(setting.flip))
                }
                Subject::Piece(id, setting, number) => self
                    .definitions
                    .look(*id, *setting)
                    .and_then(|(_, look)| Some(Look::of(look.pieces.get(*number)?.clone()).flipped(setting.flip))),
                Subject::Ring => self.definitions.ring.clone(),
                Subject::Character(name) => self.definitions.characters.get(name).cloned(),
            };
            let look = look.unwrap_or_default();
            let art = sprite::drawn_area(&look);
            let hover = look.area().filter(|area| !area.size().contains(&0)).or(art).unwrap_or(PLAIN_BOX);
            Rc::new(Appearance { look, hover, art, pictures: RefCell::default() })
        };
        self.appearances.borrow_mut().entry(subject).or_insert_with_key(work_out).clone()
    }

    /// Returns whether there is art, even if it is out of sight.
    pub fn draw(&self, appearance: &Appearance, at: Point, palette: usize, lens: &Lens, out: &mut DisplayList) -> bool {
        let Some(area) = appearance.art_extent(at) else { return false };
        if !area.overlaps(lens.visible()) {
            return true;
        }
        self.picture(appearance, palette).map(|picture| out.image(picture, lens.project_rect(area), 1.0)).is_some()
    }

    fn picture(&self, appearance: &Appearance, palette: usize) -> Option<Rc<Picture>> {
        let compose = || {
            self.pixels_left.set(self.pixels_left.get().checked_sub(sprite::cost(&appearance.look))?);
            sprite::compose(&appearance.look, self.palettes.get(palette)?.each_ref()).map(Rc::new)
        };
        appearance.pictures.borrow_mut().entry(palette).or_insert_with(compose).clone()
    }

    /// A picture of a look for a panel. `None` if the look has no art, or far too much.
    pub fn figure(&self, look: &Look, caption: String) -> Option<Figure> {
        let look = Some(look).filter(|look| sprite::cost(look) <= limits::FIGURE_PIXELS)?;
        let picture = sprite::compose(look, self.palettes[0].each_ref())?;
        let scale = FIGURE_SIDE / f64::from(picture.width.max(picture.height));
        Some(Figure::new(picture, if scale < 1.0 { scale } else { scale.floor().min(LARGEST_FIGURE_SCALE) }, caption))
    }

    pub fn object_figure(&self, id: u8, setting: Variant, caption: String) -> Option<Figure> {
        self.figure(&self.appearance(Subject::Object(id, setting)).look, caption)
    }
}
