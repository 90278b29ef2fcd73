//! A Blood map from above.
//!
//! [`Plan`] holds what is read once from the file: islands, tones and shapes. A [`Layout`] says where each island is
//! drawn, and a [`PlanView`] draws them with the objects of one moment.

mod appearance;
mod badges;
mod cache;
mod detail;
mod doors;
mod figures;
mod floors;
mod folding;
mod forces;
mod guides;
mod islands;
mod landmarks;
mod layout;
pub(crate) mod legend;
mod letters;
mod outlines;
mod packing;
pub(crate) mod palette;
mod patrols;
mod picking;
mod places;
mod regions;
mod selection;
pub(crate) mod settings;
mod simplifier;
mod tones;
mod walls;

use std::cell::{OnceCell, Ref, RefCell};

use levelscope_level::slices::Progress;
use levelscope_level::{Field, ObjectId, Objects, Row};
use levelscope_render::kurbo::Affine;
use levelscope_render::{Colour, DisplayList, Lens, Point, Rect, Theme};
use levelscope_triggers::blood::{Map, PhysicsView};

use crate::guide::Guide;
use crate::tiles::TilePictures;
pub use appearance::Family;
pub(crate) use appearance::{Appearance, is_wired};
pub(crate) use badges::facing;
use cache::PlanCache;
pub use detail::{Detail, ROOM_ZOOM};
use islands::{End, Islands};
use layout::Sheet;
pub use layout::{Arrangement, Layout};
pub use levelscope_common::icons::{PADLOCK, PLAYER, PLAYER_COLOUR, colour_of, outline_of};
pub(crate) use outlines::{Outlines, wall_line};
use regions::Shapes;
use tones::Tones;
pub use walls::WallKind;

const FEW_TRIGGERS: usize = 80;

/// The plan's data that stays the same throughout a run.
pub struct Plan {
    /// The objects as the file has them.
    stored: Objects,
    pub(crate) outlines: Outlines,
    islands: Islands,
    start: End,
    /// Whether it has so few triggers that they all fit on the plan.
    is_simple: bool,
    pub(crate) tones: Tones,
    /// By island.
    shapes: Vec<Shapes>,
    /// The sectors that have a type.
    movers: Vec<ObjectId>,
    /// One for each arrangement.
    layouts: [OnceCell<Layout>; 4],
    cache: RefCell<PlanCache>,
}

/// What to draw.
pub struct Choices<'a> {
    pub theme: Theme,
    pub floors: bool,
    pub grid: bool,
    pub landmarks: bool,
    pub shows: &'a dyn Fn(Family) -> bool,
    /// An object's name, with its number or without. None leaves names out.
    pub name: Option<&'a dyn Fn(ObjectId, bool) -> String>,
    /// None leaves the sprites' art out.
    pub pictures: Option<&'a TilePictures>,
    pub selection: Option<ObjectId>,
    /// None leaves missiles, blasts and wind out.
    pub forces: Option<PhysicsView<'a>>,
}

/// A plan at one moment, through a lens.
#[derive(Clone, Copy)]
pub struct PlanView<'a> {
    pub plan: &'a Plan,
    pub layout: &'a Layout,
    pub guide: &'a Guide,
    pub objects: &'a Objects,
    pub lens: &'a Lens,
    pub choices: &'a Choices<'a>,
}

/// An island on the screen.
struct Frame {
    island: usize,
    sheet: Sheet,
    to_screen: Affine,
    /// The screen, in the map's coordinates.
    visible: Rect,
}

pub fn position(row: Row<'_>) -> Point {
    Point::new(row[Field::X].into(), row[Field::Y].into())
}

impl Plan {
    pub async fn new(map: &Map, guide: &Guide, progress: Progress) -> Self {
        let objects = &map.objects;
        let outlines = Outlines::new(objects);
        progress.after(1, 4).await;
        let start = islands::start(map);
        let islands = Islands::new(objects, &outlines, guide, start);
        progress.after(2, 4).await;
        let tones = Tones::new(objects, &outlines, &islands);
        progress.after(3, 4).await;
        Self {
            stored: objects.clone(),
            shapes: regions::shapes(objects, &outlines, &islands, &tones),
            movers: outlines.largest_first().filter(|&sector| objects.row(sector).is(Field::Type)).collect(),
            layouts: Default::default(),
            cache: RefCell::default(),
            is_simple: objects.all_ids().filter(|&id| is_wired(objects.row(id))).nth(FEW_TRIGGERS).is_none(),
            start,
            outlines,
            islands,
            tones,
        }
    }

    pub fn layout(&self, arrangement: Arrangement) -> &Layout {
        let index = 2 * usize::from(arrangement.is_folded) + usize::from(arrangement.is_turned);
        self.layouts[index].get_or_init(|| Layout::new(self, arrangement))
    }
}

impl PlanView<'_> {
    fn cache(&self) -> Ref<'_, PlanCache> {
        self.plan.cache.borrow_mut().update(self.plan, self.objects);
        self.plan.cache.borrow()
    }

    fn detail(&self) -> Detail {
        Detail::at(self.lens.zoom)
    }

    fn lens_transform(&self) -> Affine {
        Affine::translate(self.lens.project(Point::ZERO).to_vec2()) * Affine::scale(self.lens.zoom)
    }

    /// From the map's coordinates to the screen, for what is near an object.
    fn to_screen(self, id: ObjectId) -> Affine {
        self.lens_transform() * self.layout.transform(self.plan, self.plan.outlines.home_of(self.objects, id))
    }

    /// Where an object's mark is on the screen.
    fn centre_of(&self, id: ObjectId) -> Option<Point> {
        Some(self.to_screen(id) * self.plan.extent(self.objects, id)?.center())
    }

    /// What no player reaches is drawn faintly.
    fn faded(&self, colour: Colour, sheet: Sheet) -> Colour {
        if sheet == Sheet::Unreachable {
            colour.mix(self.choices.theme.void().with_alpha(colour.0[3]), 0.62)
        } else {
            colour
        }
    }

    fn frames(&self, sheet: Sheet) -> Vec<Frame> {
        let placements = self.layout.placements.iter().enumerate().filter(|(_, placement)| placement.sheet == sheet);
        let frames = placements.map(|(island, placement)| Frame {
            island,
            sheet,
            to_screen: self.lens_transform() * placement.transform,
            visible: placement.transform.inverse().transform_rect_bbox(self.lens.visible()),
        });
        frames.collect()
    }

    pub fn draw(&self, out: &mut DisplayList) {
        let cache = &self.cache();
        for sheet in Sheet::ALL {
            let is_in_sight = |frame: &Frame| {
                let sectors = self.plan.islands.list[frame.island].sectors.iter();
                let near = frame.visible.inflate(512.0, 512.0);
                sectors.filter_map(|&sector| cache.bounds(sector)).any(|bounds| bounds.overlaps(near))
            };
            let frames: Vec<Frame> = self.frames(sheet).into_iter().filter(is_in_sight).collect();
            for frame in frames.iter().filter(|_| self.choices.floors) {
                self.draw_mass(frame, cache, out);
                self.draw_floors(frame, cache, out);
            }
            self.draw_walls(&frames, cache, out);
        }
        if self.choices.grid {
            self.draw_grid(out);
        }
        if (self.choices.shows)(Family::Triggers) {
            self.draw_doors(cache, out);
        }
        self.draw_guides(out);
        self.draw_patrols(cache, out);
        self.choices.forces.into_iter().for_each(|physics| self.draw_forces(physics, out));
        let badges = self.badges(cache);
        self.draw_badges(&badges, out);
        self.name_badges(&badges, out);
        self.draw_signs(out);
        self.draw_selection(out);
        if self.choices.landmarks {
            out.avoid(self.layout.clutter(self.plan), self.lens);
            self.draw_letters(out);
            self.draw_locks(out);
            self.draw_landmarks(&self.landmarks(), out);
        }
    }
}
