//! What the 3D camera sees.

use levelscope_level::ObjectId;
use levelscope_render::Rect;
use levelscope_render::space::{Eye, LARGEST_RADIUS, Perspective, Sight};
use levelscope_scene::space::Space;

use crate::camera::flight::put_eye;
use crate::session::Session;

/// A link with a plan camera and no eye opens on the plan.
pub fn restore_eye(session: &mut Session, eye: Option<Eye>, has_camera: bool) {
    let Some(space) = session.scene.space() else { return };
    let eye = eye.or_else(|| (space.is_preferred() && !has_camera).then(|| space.first_eye(&session.view())));
    session.camera.space.wanted = eye.is_some();
    session.camera.space.eye = None;
    eye.into_iter().for_each(|eye| put_eye(session, eye));
}

pub fn sight(session: &Session) -> Option<Sight> {
    Some(sight_from(session, session.space()?, session.camera.space.eye?))
}

pub fn sight_from(session: &Session, space: &dyn Space, eye: Eye) -> Sight {
    Sight::new(
        space.model(&session.view(), eye.position),
        Perspective::new(eye, session.camera.viewport),
        session.shown.selection.filter(|_| session.camera.walk.is_none()),
    )
}

/// Where on the screen the marker of a selected object is.
pub fn badge_area(session: &Session, space: &dyn Space, object: ObjectId) -> Option<Rect> {
    let place = space.place(&session.view(), object)?.centre();
    let centre = Perspective::new(session.camera.space.eye?, session.camera.viewport).project(place)?;
    Some(Rect::from_center_size(centre, (2.0 * LARGEST_RADIUS, 2.0 * LARGEST_RADIUS)))
}
