//! What an area's ground is drawn as: its collision, its art, or one over the other.

use std::rc::Rc;

use levelscope_render::space::{Mat4, Part, Vec3};
use levelscope_render::{DisplayList, Lens};

use crate::area_view::AreaView;
use crate::drawing::{self as draw, Ground, TerrainMeshes};
use crate::limits::SM64_COORDINATE;
use crate::model::SurfaceClass;
use crate::panels::solidity;
use crate::scene::{CEILINGS, FLOORS, Sm64Scene, TerrainKey, WALLS, WATER};

impl Sm64Scene {
    /// Calls `with` if the area has collision.
    fn with_ground<T>(&self, shown: &AreaView<'_>, is_plan: bool, with: impl FnOnce(&Ground<'_>) -> T) -> Option<T> {
        let view = shown.view;
        let area_info = self.area_info(shown.view);
        let collision = shown.area().collision.as_ref()?;
        let shows = |class| match class {
            SurfaceClass::Floor => view.shows(FLOORS),
            SurfaceClass::Wall => view.shows(WALLS) && !view.overview,
            // From above a ceiling would hide the room, so the plan shows ceilings only with a height cut.
            SurfaceClass::Ceiling => view.shows(CEILINGS) && (!is_plan || shown.cut().is_some()),
            SurfaceClass::Water => view.shows(WATER),
        };
        Some(with(&Ground {
            collision,
            palette: &area_info.palette,
            order: if is_plan {
                area_info.order.get_or_init(|| draw::painting_order(collision.surfaces()))
            } else {
                &[]
            },
            shows: &shows,
            shows_water: view.shows(WATER),
            theme: view.theme,
            by_type: shown.colours_by_type(),
            cut: shown.cut().unwrap_or(SM64_COORDINATE as f32 + 1.0),
            marked: solidity::probe(shown).and_then(|point| shown.level().find_floor(shown.area(), point).surface),
        }))
    }

    pub(super) fn terrain(&self, shown: &AreaView<'_>) -> Option<Rc<TerrainMeshes>> {
        let key = Self::terrain_key(shown);
        let mut terrain = self.terrain.borrow_mut();
        if terrain.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            *terrain = self.with_ground(shown, false, |ground| (key, TerrainMeshes::new(ground).into()));
        }
        terrain.as_ref().map(|(_, meshes)| meshes.clone())
    }

    /// The area's own art and its water. Without an eye, they are for the plan.
    pub(super) fn scenery(&self, shown: &AreaView<'_>, eye: Option<Vec3>) -> Vec<Part> {
        let own = shown.scenery().into_iter().flat_map(|scenery| scenery.figure.parts(Mat4::IDENTITY, 1.0, eye));
        own.chain(self.terrain(shown).map(|terrain| terrain.water.clone().into())).collect()
    }

    pub(super) fn draw_terrain(&self, shown: &AreaView<'_>, lens: &Lens, out: &mut DisplayList) {
        let fade = shown.fade();
        if fade > 0.0 {
            self.with_ground(shown, true, |ground| ground.draw(lens, out));
        }
        if fade < 1.0 {
            let mut parts = self.scenery(shown, None);
            if !shown.view.overview {
                shown.things().iter().for_each(|thing| parts.extend(thing.parts(None)));
            }
            let mut squares = self.squares[usize::from(shown.view.overview)].borrow_mut();
            squares.of_area(shown.area().index).draw(
                parts,
                shown.cut().unwrap_or(f32::MAX),
                (1.0 - fade).into(),
                lens,
                out,
            );
        }
    }

    fn terrain_key(shown: &AreaView<'_>) -> TerrainKey {
        let [floors, walls, ceilings, water] = [FLOORS, WALLS, CEILINGS, WATER].map(|layer| shown.view.shows(layer));
        ([floors, walls, ceilings, water, shown.colours_by_type()], shown.area().index, shown.view.theme)
    }
}
