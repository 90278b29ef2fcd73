//! Where a session's level is seen from, on the plan and in 3D.

pub mod flight;
pub mod plan;
pub mod pointer;
pub mod space;

use std::cell::RefCell;

use levelscope_render::space::{Eye, Vec3};
use levelscope_render::{Camera, Lens, Point, Rect, Vec2, Viewport};
use levelscope_scene::{Command, Viewpoint};

use crate::session::Session;

pub struct Cameras {
    pub viewport: Viewport,
    pub plan: Camera,
    pub anchor: Anchor,
    /// Overrides the scene's first view with an area and a margin in screen pixels.
    pub home: Option<(Rect, f64)>,
    pub space: SpaceCamera,
    /// `Some` while the user walks. The cameras then follow the player.
    pub walk: Option<Viewpoint>,
    pub painted_chips: RefCell<Option<pointer::PaintedChips>>,
}

/// What stays put when the canvas changes size, as it does when a level's panels appear.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    /// The first view, since the level has just been opened.
    Home,
    /// The centre, since a link has just set it.
    Centre,
    /// A link has just given its sender's camera, and the area that they saw.
    Shared(Camera, Rect),
    /// The corner, so that nothing slides from under the user's pointer.
    Corner,
}

#[derive(Default)]
pub struct SpaceCamera {
    /// Whether the user has asked for 3D.
    pub wanted: bool,
    /// Why the host cannot draw 3D. The plan is then shown, and this camera is kept.
    pub obstacle: Option<String>,
    /// None until 3D is first asked for.
    pub eye: Option<Eye>,
    /// The movement from the held keys: right, up and ahead.
    pub travel: Vec3,
    /// The screen point last clicked, if the eye has not moved since.
    pub clicked: Option<Point>,
}

impl Cameras {
    pub fn new(viewport: Viewport) -> Self {
        let plan = Camera { centre: Point::ZERO, zoom: 1.0 };
        Self {
            viewport,
            plan,
            anchor: Anchor::Home,
            home: None,
            space: SpaceCamera::default(),
            walk: None,
            painted_chips: RefCell::default(),
        }
    }

    pub fn watch_walk(&mut self, viewpoint: Option<Viewpoint>) {
        self.walk = viewpoint;
        self.space.wanted = viewpoint == Some(Viewpoint::Eyes);
        self.space.travel = Vec3::ZERO;
    }

    pub fn lens(&self) -> Lens {
        Lens::new(self.plan, self.viewport)
    }
}

impl SpaceCamera {
    pub fn is_shown(&self) -> bool {
        self.wanted && self.obstacle.is_none()
    }
}

/// Carries out a command that [only moves the camera](Command::only_moves_camera).
pub fn move_camera(session: &mut Session, command: &Command) {
    if flight::move_eye(session, command).is_some() {
        return;
    }
    match *command {
        Command::Pan { dx, dy } | Command::Slide { dx, dy } => plan::pan(session, Vec2::new(dx, dy)),
        Command::Zoom { factor, x, y } => plan::zoom_about(session, factor, Point::new(x, y)),
        Command::ZoomStep { closer } => plan::zoom_step(session, closer),
        Command::Fit => plan::fit(session),
        Command::LookAt { x, y } => {
            plan::aim(session, session.camera.viewport.centring(Point::new(x, y), session.camera.plan.zoom))
        }
        _ => {}
    }
}
