//! The area, act and frame that a view shows.

use std::rc::Rc;

use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::Point;
use levelscope_scene::text::Text;
use levelscope_scene::view::View;

use crate::drawing::{Kind, Thing};
use crate::kinds::{interaction_of, kind_of};
use crate::model::catalogue::Effect;
use crate::model::{Area, Behaviour, Collision, Family, Field, Figure, Level, Look, Placement, Scenery};
use crate::scene::{ART, HITBOXES, MESHES, OBJECTS, SURFACE_LAYERS};
use crate::settings::{COLOURS, CUT, FADE};
use crate::sim::{AreaState, LoadedArea, MARIO, Mario, Object, Presence};
use crate::words::behaviour_title;

pub struct AreaView<'a> {
    pub view: &'a View<'a>,
    pub loaded: Rc<LoadedArea>,
    pub state: Rc<AreaState>,
    /// The state after a dry run, which shows what a script will set for an object whose script has not run yet.
    pub dry_run: Rc<AreaState>,
}

impl AreaView<'_> {
    pub fn level(&self) -> &Level {
        &self.loaded.level
    }

    pub fn area(&self) -> &Area {
        self.loaded.area()
    }

    pub fn cut(&self) -> Option<f32> {
        self.view.get(&CUT).map(|cut| cut as f32)
    }

    pub fn colours_by_type(&self) -> bool {
        self.view.get(&COLOURS).is_some()
    }

    /// The area's own art, once it has been read.
    pub fn scenery(&self) -> Option<&Scenery> {
        self.level().art.get()?.areas.get(&self.area().index)
    }

    /// How far collision covers the art, from 0 to 1. A view that chooses among the surfaces is about those.
    pub fn fade(&self) -> f32 {
        let hides_surfaces = SURFACE_LAYERS[..3].iter().any(|(layer, ..)| !self.view.shows(layer));
        let unset = if self.colours_by_type() || hides_surfaces { 100 } else { 0 };
        let has_art = self.scenery().is_some() && self.view.shows(ART);
        if has_art { f32::from(self.view.get(&FADE).unwrap_or(unset).min(100)) / 100.0 } else { 1.0 }
    }

    /// An object's model, while art is shown.
    fn figure(&self, index: usize) -> Option<&Figure> {
        let figures = &self.level().art.get().filter(|_| self.fade() < 1.0)?.figures;
        let Some(placement) = self.placement(index) else {
            return figures.iter().find(|(look, _)| look.behaviour == self.behaviour_name(index)).map(|(_, own)| own);
        };
        let second_byte = placement.source.copy_of_second_byte(self.loaded.parameters(index));
        let tried = figures.get(&Look::new(&placement.model, &placement.behaviour, second_byte));
        tried.or_else(|| figures.get(&Look::of(placement)))
    }

    pub fn index_of(&self, id: ObjectId) -> Option<usize> {
        Some(id.number as usize).filter(|&index| id.kind == ObjectKind::Object && index < self.state.objects.len())
    }

    /// The object with the values that its script sets, taken from the dry run if the script has not run yet.
    pub fn settled(&self, index: usize) -> &Object {
        let object = &self.state.objects[index];
        if object.timer_seen.is_none() && self.placement(index).is_some() {
            &self.dry_run.objects[index]
        } else {
            object
        }
    }

    pub fn placement(&self, index: usize) -> Option<&Placement> {
        self.area().objects.get(index)
    }

    pub fn behaviour(&self, index: usize) -> Option<&Behaviour> {
        self.level().scripts.behaviours.get(self.state.objects.get(index)?.behaviour?)
    }

    pub fn behaviour_name(&self, index: usize) -> &str {
        let placed = self.placement(index).map(|placement| &*placement.behaviour);
        placed.or_else(|| Some(&self.behaviour(index)?.name)).unwrap_or_default()
    }

    pub fn name(&self, id: ObjectId) -> String {
        match self.index_of(id) {
            Some(index) => format!("{} {index}", behaviour_title(self.behaviour_name(index))),
            None if id == MARIO => "Mario".into(),
            None if id.kind == ObjectKind::Object => format!("Spawned object {}", id.number),
            None if id == ObjectId::LEVEL => "The area".into(),
            None => id.to_string(),
        }
    }

    pub fn mention(&self, index: usize) -> Text {
        let id = ObjectId::object(index as u32);
        Text::object(self.name(id), id)
    }

    pub fn mesh(&self, index: usize) -> Option<&Collision> {
        self.level().meshes.get(self.settled(index).collision_symbol(&self.loaded)?)
    }

    /// The name and effect of the object's interaction type.
    pub fn interaction(&self, index: usize) -> Option<(&str, Effect)> {
        interaction_of(self.level(), self.settled(index).bits(Field::INTERACTION))
    }

    pub fn kind(&self, index: usize) -> Kind {
        kind_of(self.level(), self.behaviour_name(index), self.behaviour(index), self.interaction(index))
    }

    /// Whether the object has a hitbox that can affect Mario.
    pub fn has_hitbox(&self, index: usize) -> bool {
        let object = self.settled(index);
        object.bits(Field::INTERACTION) != 0 && self.loaded.is_touchable(object.behaviour)
    }

    pub fn thing(&self, id: ObjectId) -> Option<Thing<'_>> {
        let is_selected = self.view.selection == Some(id);
        let shows = |layer: &str| is_selected || self.view.shows(layer);
        let mario = Thing {
            id,
            kind: Kind::Mario,
            position: self.state.mario.position,
            angles: [0; 3],
            scale: 1.0,
            hitbox: shows(HITBOXES).then_some((Mario::HITBOX, 0.0)),
            hurtbox: None,
            mesh: None,
            figure: None,
            is_gone: false,
            is_offspring: false,
            is_selected,
        };
        let Some(index) = self.index_of(id) else { return (id == MARIO).then_some(mario) };
        let now = &self.state.objects[index];
        let settled = self.settled(index);
        let has_hitbox = now.is_here() && self.has_hitbox(index) && shows(HITBOXES);
        Some(Thing {
            kind: self.kind(index),
            position: now.position(),
            angles: now.angles(Field::FACE_ANGLES),
            scale: settled.scale,
            hitbox: has_hitbox.then_some((settled.hitbox, settled.down_offset)),
            hurtbox: Some(settled.hurtbox).filter(|hurtbox| has_hitbox && hurtbox.radius != 0.0),
            mesh: self.mesh(index).filter(|_| now.is_here() && shows(MESHES)),
            figure: self.figure(index).filter(|_| now.is_here()),
            is_gone: !now.is_here(),
            ..mario
        })
    }

    /// The ids of this act's objects, then Mario's.
    pub fn ids(&self) -> impl Iterator<Item = ObjectId> {
        let is_listed = |&(object, id): &(&Object, ObjectId)| match object.presence {
            _ if self.view.selection == Some(id) => true,
            Presence::InOtherActs => false,
            _ => object.is_here() || object.parent.is_none(),
        };
        self.state.objects.iter().zip((0..).map(ObjectId::object)).filter(is_listed).map(|(_, id)| id).chain([MARIO])
    }

    /// The objects to draw, in painting order.
    pub fn things(&self) -> Vec<Thing<'_>> {
        let is_in_sight =
            |thing: &Thing<'_>| self.view.shows(OBJECTS) && thing.position[1] <= self.cut().unwrap_or(f32::MAX);
        let mut things: Vec<Thing<'_>> = self.ids().filter_map(|id| self.thing(id)).collect();
        things.retain(|thing| thing.is_selected || thing.id == MARIO || is_in_sight(thing));
        things.splice(..0, self.offspring_of(&things));
        things.sort_by_key(|thing| (thing.id == MARIO, thing.is_selected, thing.kind));
        things
    }

    /// The index and height of the floor that the plan shows at a point: the highest one under the cut.
    pub fn visible_floor(&self, point: Point) -> Option<(usize, f32)> {
        let collision = self.area().collision.as_ref()?;
        let for_camera = self.level().names.value(Family::Surface, "CAMERA_BOUNDARY");
        let floors = collision.floors_at(point.x as i32, point.y as i32);
        let is_seen = |&(index, height): &(usize, f32)| {
            height <= self.cut().unwrap_or(f32::MAX) && Some(collision.surfaces()[index].kind) != for_camera
        };
        floors.filter(is_seen).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
