//! An area in 3D.

use levelscope_level::ObjectId;
use levelscope_render::space::{Arrow, Bounds, Eye, Model, Part, Vec3};
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_scene::space::Space;
use levelscope_scene::view::View;

use crate::Sm64Scene;
use crate::drawing::terrain_meshes;
use crate::panels::solidity;
use crate::rules::{inside, place_mario};
use crate::sim::{MARIO, Mario};

/// How far the arrow of a warp that leaves the area points up.
const OUTWARD: f32 = 600.0;

impl Space for Sm64Scene {
    fn model(&self, view: &View<'_>, _eye: Vec3) -> Model {
        let shown = self.shown(view);
        let key = Self::terrain_key(&shown);
        let mut terrain = self.terrain.borrow_mut();
        if terrain.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            *terrain = self.with_ground(&shown, false, |ground| (key, terrain_meshes(ground)));
        }
        let parts = terrain.iter().flat_map(|(_, meshes)| meshes.clone()).map(Part::from).collect();
        let arrows = shown.arrows(&self.area_info(view).exits).into_iter().map(|warp| {
            let from = Vec3::from(warp.from);
            Arrow { from, to: warp.to.map_or(from + Vec3::Y * OUTWARD, Vec3::from), pen: warp.pen(), label: warp.label }
        });
        let mut model = Model { parts, arrows: arrows.collect(), cut: shown.cut(), ..Model::default() };
        shown.things().iter().for_each(|thing| self.meshes.borrow_mut().add(thing, &mut model));
        model.markers.iter_mut().for_each(|marker| marker.named &= view.shows(super::scene::NAMES));
        model
    }

    fn volume(&self, view: &View<'_>) -> Bounds {
        self.area_info(view).volume
    }

    /// Levels are wider than they are high, so the usual distance leaves most of the screen empty.
    fn first_eye(&self, view: &View<'_>) -> Eye {
        let volume = self.volume(view);
        Eye::over(Bounds { min: volume.min.lerp(volume.centre(), 0.25), max: volume.max.lerp(volume.centre(), 0.25) })
    }

    fn stature(&self) -> f32 {
        Mario::HITBOX.height
    }

    fn place(&self, view: &View<'_>, object: ObjectId) -> Option<Bounds> {
        let position = Vec3::from(self.shown(view).thing(object)?.position);
        position.is_finite().then(|| Bounds::around(position + Vec3::Y * self.stature() / 2.0, self.stature() / 2.0))
    }

    fn tip_at(&self, view: &View<'_>, point: Vec3, owner: Option<ObjectId>) -> Option<String> {
        let shown = self.shown(view);
        let surface = owner.map_or_else(|| solidity::surface_at(&shown, point.into()), |_| None);
        Some(solidity::tip(&shown, point.into(), surface))
    }

    fn clicked_at(&self, view: &View<'_>, point: Vec3) -> Option<Command> {
        Some(solidity::probe_at(view, point.round().into()))
    }

    fn can_move(&self, _view: &View<'_>, object: ObjectId) -> bool {
        object == MARIO
    }

    fn move_to(&self, view: &View<'_>, _object: ObjectId, point: Vec3, owner: Option<ObjectId>) -> Option<ActionKind> {
        let shown = self.shown(view);
        let thing = owner.filter(|&owner| owner != MARIO).and_then(|owner| shown.thing(owner));
        Some(place_mario(thing.filter(|thing| thing.hitbox.is_some()).map_or(point.into(), |thing| inside(&thing))))
    }
}
