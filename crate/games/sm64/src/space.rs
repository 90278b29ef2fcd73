//! An area in 3D.

use levelscope_level::ObjectId;
use levelscope_render::space::{Arrow, Bounds, Eye, Model, Part, Vec3};
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_scene::space::Space;
use levelscope_scene::view::View;

use crate::Sm64Scene;
use crate::area_view::AreaView;
use crate::model::{Surface, SurfaceClass, angles};
use crate::panels::solidity;
use crate::panels::stands_for::painting_title;
use crate::rules::{inside, place_mario};
use crate::sim::{MARIO, Mario};

/// How far the arrow of a warp that leaves the area points up.
const OUTWARD: f32 = 600.0;
/// How far above the floor the first view of a room is.
const EYE_HEIGHT: f32 = 400.0;
/// The first view is this many degrees lower than usual, since a level is known by its skyline.
const LOWER: f32 = 18.0;

/// An area of rooms is a maze from above, so it is first seen from where Mario starts, towards the middle of his room.
fn indoors(shown: &AreaView<'_>) -> Option<Eye> {
    let collision = shown.area().collision.as_ref()?;
    let [x, y, z] = shown.loaded.start();
    let floor = shown.level().find_floor(shown.area(), [x, y, z]);
    let surfaces = collision.surfaces();
    let room = surfaces[floor.surface?].room;
    let is_over = |surface: &&Surface| surface.class == SurfaceClass::Ceiling && surface.room == room;
    let own = surfaces.iter().filter(|surface| room != 0 && surface.room == room);
    let bounds = Bounds::of(own.flat_map(Surface::points).map(Vec3::from))?;
    surfaces.iter().find(is_over)?;
    let (start, middle) = (Vec3::new(x, floor.height + EYE_HEIGHT, z), bounds.centre());
    let yaw = 90.0 - angles::to_degrees(angles::yaw_of(middle.x - x, middle.z - z));
    Some(Eye::flying(start, yaw).tidy())
}

impl Space for Sm64Scene {
    fn model(&self, view: &View<'_>, eye: Vec3) -> Model {
        let shown = self.shown(view);
        let (fade, terrain) = (shown.fade(), self.terrain(&shown));
        let mut parts = if fade < 1.0 { self.scenery(&shown, Some(eye)) } else { Vec::new() };
        let surfaces =
            terrain.iter().flat_map(|terrain| terrain.surfaces.iter().chain((fade > 0.0).then_some(&terrain.water)));
        parts.extend(surfaces.map(|mesh| Part { opacity: fade, ..mesh.clone().into() }));
        let sky = shown.scenery().and_then(|scenery| scenery.sky).filter(|_| fade < 1.0);
        let background = sky.map(|sky| sky.mix(view.theme.void(), fade.into()));
        let arrows = shown.arrows(&self.area_info(view).exits).into_iter().map(|warp| {
            let from = Vec3::from(warp.from);
            Arrow { from, to: warp.to.map_or(from + Vec3::Y * OUTWARD, Vec3::from), pen: warp.pen(), label: warp.label }
        });
        let mut model = Model { parts, arrows: arrows.collect(), cut: shown.cut(), background, ..Model::default() };
        shown.things().iter().for_each(|thing| self.meshes.borrow_mut().add(thing, fade, eye, &mut model));
        let mut meshes = self.track_meshes.borrow_mut();
        shown.tracks().iter().for_each(|track| meshes.add_track(track, &mut model));
        shown.paintings().for_each(|painting| meshes.add_painting(painting, fade, &mut model));
        model.markers.iter_mut().for_each(|marker| marker.named &= view.shows(super::scene::NAMES));
        model
    }

    fn volume(&self, view: &View<'_>) -> Bounds {
        self.area_info(view).volume
    }

    fn first_eye(&self, view: &View<'_>) -> Eye {
        if let Some(eye) = indoors(&self.shown(view)) {
            return eye;
        }
        // Levels are wider than they are high, so the usual distance leaves most of the screen empty.
        let volume = self.volume(view);
        let [min, max] = [volume.min, volume.max].map(|corner| corner.lerp(volume.centre(), 0.25));
        Eye::over(Bounds { min, max }).turned(0.0, LOWER)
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
        if let Some(painting) = shown.painting_at(point.into()).filter(|_| owner.is_none()) {
            return Some(painting_title(&shown, painting, &self.area_info(view).exits));
        }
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
