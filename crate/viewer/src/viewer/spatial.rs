//! The 3D view: whether it is shown, its picture, and clicks and drags in it.

use std::collections::HashSet;

use levelscope_level::ObjectId;
use levelscope_render::space::{Eye, Finish, LARGEST_RADIUS, Marker, Perspective, Sight, Vec3, above_plan};
use levelscope_render::{Colour, DisplayList, Point, Rect};
use levelscope_scene::Command;
use levelscope_scene::space::Space;

use super::{Painting, Projection, Viewer};
use crate::pins;
use crate::pins::Pin;

/// How near to a face the eye can be and still see it, in statures.
const NEAREST: f32 = 1.0 / 24.0;

#[derive(Default)]
pub(super) struct Spatial {
    /// Whether the user has asked for 3D.
    pub wanted: bool,
    /// Why the host cannot draw it.
    pub obstacle: Option<String>,
    /// None until 3D is first asked for.
    pub eye: Option<Eye>,
    /// Right, up and ahead, as the held keys ask.
    pub travel: Vec3,
    /// On the screen, if the eye has not moved since.
    pub clicked: Option<Point>,
}

impl Viewer {
    pub fn wants_space(&self) -> bool {
        self.spatial.wanted
    }

    /// While there is an obstacle the plan is shown, and the 3D camera is kept.
    pub fn set_space_obstacle(&mut self, obstacle: Option<String>) {
        self.spatial.obstacle = obstacle;
    }

    /// Some while the view is 3D.
    pub(crate) fn space(&self) -> Option<&dyn Space> {
        self.scene.space().filter(|_| self.spatial.wanted && self.spatial.obstacle.is_none())
    }

    /// A link that has the plan's camera and no eye is of the plan.
    pub(super) fn restore_eye(&mut self, eye: Option<Eye>, has_camera: bool) {
        let Some(space) = self.scene.space() else { return };
        let eye = eye.or_else(|| (space.is_preferred() && !has_camera).then(|| space.first_eye(&self.view())));
        (self.spatial.wanted, self.spatial.eye) = (eye.is_some(), None);
        eye.into_iter().for_each(|eye| self.put_eye(eye));
    }

    pub(super) fn sight(&self) -> Option<Sight> {
        Some(self.sight_from(self.space()?, self.spatial.eye?))
    }

    pub(super) fn sight_from(&self, space: &dyn Space, eye: Eye) -> Sight {
        Sight::new(space.model(&self.view(), eye.position), Perspective::new(eye, self.viewport), self.selection)
    }

    pub(super) fn paint_space(&self) -> Option<Painting> {
        let (space, mut sight, view) = (self.space()?, self.sight()?, self.view());
        let markers = &mut sight.model.markers;
        // The selection can be found through walls, also if it has no marker of its own.
        if let Some(object) = self.selection.filter(|&object| markers.iter().all(|marker| marker.object != object)) {
            let place = space.place(&view, object);
            markers.extend(place.map(|place| Marker::new(object, place.centre(), 0.0, Colour::SELECTED)));
        }
        let (badges, mut list) = (sight.badges(), DisplayList::default());
        sight.draw_badges(&badges, &|object| self.scene.name(&view, object), &mut list);
        sight.draw_arrows(&mut list);
        let seen: HashSet<_> = badges.iter().map(|badge| badge.marker.object).collect();
        self.draw_wiring(&view, Projection::Space(&sight.perspective, &seen), &mut list);
        let place = |pin: &Pin| pin.height.map_or_else(|| sight.standing_at(pin.at), |up| above_plan(pin.at, up));
        let project = |pin: &Pin| sight.perspective.project(place(pin));
        pins::draw(&self.pins, sight.perspective.screen(), &project, &mut list);
        let shot = Some(sight.shot(space.stature() * NEAREST));
        Some(Painting { shot, drawings: list.finish(sight.perspective.screen()), unfinished: false })
    }

    /// Where on the screen the marker of a selected object is.
    pub(super) fn badge_area(&self, space: &dyn Space, object: ObjectId) -> Option<Rect> {
        let place = space.place(&self.view(), object)?.centre();
        let centre = Perspective::new(self.spatial.eye?, self.viewport).project(place)?;
        Some(Rect::from_center_size(centre, (2.0 * LARGEST_RADIUS, 2.0 * LARGEST_RADIUS)))
    }

    pub(super) fn click_in_space(&self, screen: Point) -> Option<Command> {
        self.space()?.clicked_at(&self.view(), self.sight()?.ground(screen)?.point)
    }

    pub(super) fn drag_in_space(&self, screen: Point) -> Option<Command> {
        let (object, _) = self.held?;
        let mut hits = self.sight()?.hits(screen).into_iter();
        let hit = hits.find(|hit| hit.finish != Finish::Glass && hit.owners[0] != Some(object))?;
        self.space()?.move_to(&self.view(), object, hit.point, hit.owners[0])
    }
}
