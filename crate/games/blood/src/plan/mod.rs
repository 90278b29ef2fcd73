//! A Blood map from above.

mod appearance;
mod badges;
mod cache;
mod floors;
mod guides;
mod outlines;
mod patrols;
mod picking;
mod simplifier;
mod walls;

use std::cell::{Ref, RefCell};

use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_render::{Colour, DisplayList, Lens, Point, Rect, Size};
use levelscope_triggers::blood::Map;

use crate::tiles::TilePictures;
pub use appearance::Family;
pub(crate) use appearance::{Appearance, is_wired};
pub(crate) use badges::facing;
use cache::PlanCache;
use floors::HeightScale;
pub use levelscope_common::icons::{PADLOCK, PLAYER, PLAYER_COLOUR, colour_of, outline_of};
pub(crate) use outlines::{Outlines, wall_line};
pub use walls::WallKind;

/// The zoom at which a room fills a good part of the screen.
pub const ROOM_ZOOM: f64 = 1.0 / 32.0;

/// The plan's data that stays the same throughout a run.
pub struct Plan {
    pub(crate) outlines: Outlines,
    heights: HeightScale,
    bounds: Rect,
    cache: RefCell<PlanCache>,
}

/// What to draw.
pub struct Choices<'a> {
    pub floors: bool,
    pub grid: bool,
    pub shows: &'a dyn Fn(Family) -> bool,
    /// None leaves names out.
    pub name: Option<&'a dyn Fn(ObjectId) -> String>,
    /// None leaves the sprites' art out.
    pub pictures: Option<&'a TilePictures>,
    pub selection: Option<ObjectId>,
}

/// A plan at one moment, through a lens.
#[derive(Clone, Copy)]
pub struct PlanView<'a> {
    pub plan: &'a Plan,
    pub objects: &'a Objects,
    pub lens: &'a Lens,
    pub choices: &'a Choices<'a>,
}

pub fn position(row: Row<'_>) -> Point {
    Point::new(row[Field::X].into(), row[Field::Y].into())
}

impl Plan {
    pub fn new(map: &Map) -> Self {
        let corners = map.objects.ids(ObjectKind::Wall).map(|wall| position(map.objects.row(wall)));
        Self {
            outlines: Outlines::new(&map.objects),
            heights: HeightScale::new(&map.objects),
            bounds: outlines::bounds_of(corners).unwrap_or_default().inflate(512.0, 512.0),
            cache: RefCell::default(),
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// A rectangle around the object, centred where its icon is.
    pub fn extent(&self, objects: &Objects, id: ObjectId) -> Option<Rect> {
        if !objects.contains(id) {
            return None;
        }
        match id.kind {
            ObjectKind::Sector => self.outlines.extent(objects, id),
            ObjectKind::Wall => {
                let line = outlines::wall_line(objects, id);
                Some(Rect::from_points(line.p0, line.p1))
            }
            ObjectKind::Sprite | ObjectKind::Player | ObjectKind::Dude => {
                Some(Rect::from_center_size(position(objects.row(id)), Size::new(256.0, 256.0)))
            }
            ObjectKind::Object | ObjectKind::Level | ObjectKind::Game => None,
        }
    }

    /// The sectors that hold a point, smallest first.
    pub fn sectors_at(&self, objects: &Objects, point: Point) -> Vec<ObjectId> {
        self.outlines.largest_first().rev().filter(|&sector| self.outlines.holds(objects, sector, point)).collect()
    }
}

impl PlanView<'_> {
    fn cache(&self) -> Ref<'_, PlanCache> {
        self.plan.cache.borrow_mut().update(self.plan, self.objects);
        self.plan.cache.borrow()
    }

    pub fn draw(&self, out: &mut DisplayList) {
        let cache = &self.cache();
        // Fill the backdrop, or the pale lines would be lost in an exported picture.
        out.fill(self.lens.screen(), Colour::BACKDROP);
        self.draw_floors(cache, out);
        if self.choices.grid {
            self.draw_grid(out);
        }
        self.draw_walls(cache, out);
        self.draw_guides(out);
        self.draw_patrols(cache, out);
        self.draw_selected_outline(out);
        self.draw_badges(cache, out);
    }
}
