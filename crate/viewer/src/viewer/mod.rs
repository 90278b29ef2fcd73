//! The facade that hosts call. It carries out commands on a session, and tells the tools what has changed.

mod commands;
mod comparing;
mod export;
mod inspection;
mod new_save;
mod opening;
mod painting;
mod poster;
mod prompt;
mod provenance;
mod reports;
mod sharing;
mod status;
mod teaching;
mod thumbnail;
mod transport;
mod undo;

use std::rc::Rc;

use levelscope_render::Viewport;
use levelscope_run::GameSettings;
use levelscope_scene::setting::Declared;
use levelscope_scene::sheet::Block;
use levelscope_scene::{Layer, Scene};

use crate::camera::{flight, plan, space};
use crate::history::{Gesture, History};
use crate::lesson::Lesson;
use crate::session::{Pace, Session};
use crate::tools::lesson::{LessonTool, given};
use crate::tools::{LINK_SETTINGS, RUN_SETTINGS, Tool, Tools, WALKTHROUGH_SETTINGS, WIRING_SETTINGS};
use commands::Held;
pub use commands::Outcome;
pub use comparing::ChangeReport;
pub use export::PictureFormat;
pub use inspection::{Inspection, Listed, RunMoment};
pub use new_save::FileMatch;
pub use opening::{Host, Request};
pub use painting::Painting;
pub use poster::Painter;
use provenance::Provenance;
pub use provenance::Supply;
pub use reports::RouteReport;
pub use status::{Framing, Pointed, Status};
pub use thumbnail::Thumbnail;
use undo::Undo;

/// These panels appear only once something is selected, clicked or run.
const OCCASIONAL_PANELS: &[&str] =
    &["lesson", "inspector", "object", "pixel", "solidity", "why", "what-if", "queue", "channel", "problems", "pins"];

pub struct Viewer {
    session: Session,
    tools: Tools,
    files: Provenance,
    undo: Undo,
    /// What the pointer is dragging.
    held: Option<Held>,
    /// Whether it was opened from a link that says where to look. Overview then stays closed.
    is_shared_view: bool,
}

impl Viewer {
    /// Opens a level with its default view, and starts its lesson if it has one.
    fn new(scene: Rc<dyn Scene>, lesson: Option<Lesson>, files: Provenance, Host { viewport, is_page }: Host) -> Self {
        let (scene, misfits) = given(scene, lesson.as_ref().map_or(&[], |lesson| &lesson.changes));
        // A lesson, a script and an embedded map get only what they ask for.
        let is_eager = is_page && lesson.is_none();
        let settings = GameSettings { physics: is_eager && scene.walkable().is_some(), ..GameSettings::default() };
        let tool_settings = Declared([RUN_SETTINGS, WIRING_SETTINGS, WALKTHROUGH_SETTINGS, LINK_SETTINGS].concat());
        let mut session = Session::new(scene, viewport, tool_settings, settings);
        plan::resize(&mut session, viewport);
        space::restore_eye(&mut session, None, false);
        let mut tools = Tools::default();
        tools.walkthrough.is_eager = is_eager;
        tools.runner.wants_object_physics = is_eager;
        if let Some(lesson) = lesson {
            let offered =
                tools.panels(&session).into_iter().map(|panel| panel.id).filter(|id| !OCCASIONAL_PANELS.contains(id));
            let panels = Vec::from_iter(offered.chain(OCCASIONAL_PANELS.iter().copied()));
            let steps = (1..).zip(&lesson.pages);
            session.exercise_steps = steps.filter(|(_, page)| page.is_exercise()).map(|(number, _)| number).collect();
            let tool = LessonTool::new(lesson, &session, &panels, misfits);
            tool.turn_to(&mut session, 1);
            tools.problems.lesson_errors = Some(tool.lint_errors.clone());
            tools.lesson = Some(tool);
        }
        let undo =
            Undo { history: History::new(session.declared.clone()), fuller_save: None, renumberings: Vec::new() };
        let mut viewer = Self { session, tools, files, undo, held: None, is_shared_view: false };
        viewer.tell_tools();
        viewer
    }

    pub fn layers(&self) -> Vec<Layer> {
        self.session.layers()
    }

    pub fn sheet(&self, panel: &str) -> Vec<Block> {
        let mut blocks = self.tools.sheet(&self.session, panel);
        if panel == crate::tools::composed::OVERVIEW {
            blocks.extend(self.files.revision().map(Block::hint));
        }
        blocks
    }

    pub fn resize(&mut self, viewport: Viewport) {
        plan::resize(&mut self.session, viewport);
        self.tools.walker.follow(&mut self.session);
    }

    pub fn wants_space(&self) -> bool {
        self.session.camera.space.wanted
    }

    /// Sets why 3D cannot be drawn. While there is a reason the plan is shown, and the 3D camera is kept.
    pub fn set_space_obstacle(&mut self, obstacle: Option<String>) {
        self.session.camera.space.obstacle = obstacle;
    }

    pub fn is_travelling(&self) -> bool {
        flight::is_travelling(&self.session)
    }

    /// Moves the 3D camera as the held keys ask. True if it has moved, as a walker's does between frames too.
    pub fn travel(&mut self, seconds: f32) -> bool {
        let glides = self.session.is_walking() && self.session.space().is_some();
        flight::travel(&mut self.session, seconds) || glides
    }

    /// Whether `advance` has something to do.
    pub fn is_busy(&self) -> bool {
        self.session.is_busy() || self.tools.is_busy() || self.tools.presenter.growth(&self.session) < 1.0
    }

    /// Whether `advance` has work that nobody waits for, such as finding out if the level can be finished.
    pub fn has_spare_work(&self) -> bool {
        self.tools.has_spare_work()
    }

    /// Goes on playing, seeking or searching while `has_time` allows. True if what is shown has changed.
    pub fn advance(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        let mut drive = |viewer: &mut Self| viewer.tools.runner.drive(&mut viewer.session, seconds, has_time);
        let has_moved = match self.session.run.pace {
            _ if self.session.is_walking() => self.undoably(Some(Gesture::Drive), |viewer| {
                viewer.tools.walker.advance(&mut viewer.session, seconds, has_time)
            }),
            _ if self.session.playback().is_some_and(|playback| playback.is_busy()) => {
                self.session.advance(seconds, has_time)
            }
            Pace::Driven => self.undoably(Some(Gesture::Drive), drive),
            Pace::Replayed | Pace::Paused => drive(self),
        };
        self.tell_tools();
        self.tools.advance(&self.session, has_time) | self.tools.presenter.advance(&self.session, seconds) | has_moved
    }

    pub fn is_checking(&self) -> bool {
        self.tools.problems.is_busy()
    }

    /// Goes on with the level's checks alone. A host calls it before it shows panels, so that quick checks never show
    /// as unfinished.
    pub fn check(&mut self, has_time: &mut dyn FnMut() -> bool) {
        self.tools.problems.checks.advance(&self.session, has_time);
    }

    /// Tells the tools what has changed, and keeps what has moved in sight.
    fn tell_tools(&mut self) {
        let session = &mut self.session;
        self.tools.walker.follow(session);
        let changes = session.take_changes();
        changes.iter().for_each(|&change| self.tools.changed(session, change));
        if changes.is_empty() {
            return;
        }
        if session.run.follows_step && !session.is_busy() {
            session.run.follows_step = false;
            plan::follow_step(session);
        }
        self.tools.runner.follow(session);
    }
}
