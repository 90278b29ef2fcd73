//! The runner in the page, for any scene that has terrain to run on.

mod body;
mod driving;
mod figure;
mod pad;
mod panel;
mod placing;
mod pose;

use levelscope_render::{DisplayList, Lens, Point, Vec2};
use levelscope_run::Keys;
use levelscope_scene::sheet::{Block, Icon, Panel};

use crate::session::Session;
use crate::tools::{Change, Tool};
use figure::Sensors;
pub use pad::Pad;

/// What the user is doing with the runner.
#[derive(Default)]
pub struct Driver {
    pub awaits_click: bool,
    /// Whether objects act on a runner that is put down, unless the user has said otherwise.
    pub wants_object_physics: bool,
    held: Keys,
    /// The keys pressed since the last frame, so that the shortest tap counts.
    tapped: Keys,
    /// How many frames are due but not yet run.
    owed: f64,
    /// For how many frames in a row nothing has moved.
    still_frames: u32,
    /// The frame that the camera was last brought to.
    followed: u32,
}

impl Tool for Driver {
    fn id(&self) -> &'static str {
        panel::PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.scene.runnable().map(|_| Panel::in_toolbar(panel::PANEL, "Runner", Icon::Runner))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        session.scene.runnable().map(|scene| panel::sheet(self, session, scene)).unwrap_or_default()
    }

    fn changed(&mut self, _session: &Session, change: Change) {
        if change == Change::NewRun {
            *self =
                Self { followed: self.followed, wants_object_physics: self.wants_object_physics, ..Self::default() };
        }
    }
}

pub fn draw(session: &Session, lens: &Lens, out: &mut DisplayList) {
    let sensors = match session.scene.runnable() {
        Some(scene) if scene.shows_solidity(&session.view()) => Sensors::Whole,
        _ if session.is_busy() => Sensors::Hidden,
        _ => Sensors::Findings,
    };
    figure::draw(&Vec::from_iter(session.runner_states()), period(session), sensors, lens, out);
}

/// The offset from a point on the figure to its centre, in the level's units.
pub fn grip(session: &Session, screen: Point) -> Option<Vec2> {
    let runner = session.runner_states().next()?.runner;
    let point = session.camera.lens().unproject(screen);
    let offset = figure::centre_of(&runner, period(session), point) - point;
    figure::is_on_figure(&runner, offset, session.camera.plan.zoom).then_some(offset)
}

/// The height after which the level repeats.
fn period(session: &Session) -> Option<f64> {
    let view = session.view();
    session.scene.wraps(&view).then(|| session.scene.bounds(&view).height()).filter(|&height| height > 0.0)
}
