//! What the page shows around the canvas.

use levelscope_files::tree::path;
use levelscope_render::{Point, Rect};
use levelscope_run::playback::{FRAMES_PER_SECOND, Stride};
use levelscope_scene::LevelRef;
use levelscope_scene::sheet::Panel;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::prompt::Prompt;
use crate::Origin;
use crate::camera::pointer::{can_drag, objects_at, within_reach};
use crate::camera::space::sight;
use crate::history::HistoryStatus;
use crate::record_name::{WHY, WHY_PANEL};
use crate::tools::lesson::LessonProgress;
use crate::tools::runner::Pad;
use crate::tools::{lesson, pins, problems, runner};

/// The slider grows by this many frames at a time, so that it does not run away from a finger on it.
const SLIDER_GROWTH: u32 = 10 * FRAMES_PER_SECOND;

#[derive(Debug, Serialize, TS)]
pub struct Status {
    pub title: String,
    pub source: LevelRef,
    pub origin: Origin,
    pub panels: Vec<Panel>,
    /// A panel to bring forward when the level has just been opened.
    pub opens_on: Option<&'static str>,
    /// None for a level without rules.
    pub transport: Option<Transport>,
    /// None unless a runner has been put down.
    pub pad: Option<Pad>,
    pub lesson: Option<LessonProgress>,
    pub history: HistoryStatus,
    /// None for a level that has no 3D view.
    pub space: Option<SpaceStatus>,
}

#[derive(Debug, Serialize, TS)]
pub struct SpaceStatus {
    pub shown: bool,
    /// Why the plan is shown although the user asked for 3D.
    pub obstacle: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct Transport {
    pub playing: bool,
    /// Whether a seek is in progress.
    pub working: bool,
    pub speed: f64,
    #[ts(type = "string")]
    pub stride: Stride,
    /// What a step of each length is called, shortest first.
    #[ts(type = "[stride: string, label: string][]")]
    pub strides: Vec<(Stride, &'static str)>,
    /// "0.07 s, tick 8, step 3".
    pub clock: String,
    pub frame: u32,
    /// The end of the slider: some way past the last frame that has been shown.
    pub last_frame: u32,
}

/// A rectangle in the level's units.
#[derive(Debug, Serialize, TS)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { x: rect.x0, y: rect.y0, width: rect.width(), height: rect.height() }
    }
}

/// Where the camera is, for the minimap.
#[derive(Debug, Serialize, TS)]
pub struct Framing {
    pub level: Area,
    pub visible: Area,
    /// 100 is the scene's natural size.
    pub zoom_percent: f64,
    pub prompts: Vec<Prompt>,
    /// Only in 3D.
    pub eye: Option<Standpoint>,
}

/// The 3D camera, on the plan.
#[derive(Debug, Serialize, TS)]
pub struct Standpoint {
    pub x: f32,
    pub y: f32,
    /// Degrees clockwise from the right.
    pub heading: f32,
    pub orbits: bool,
}

/// What is under the pointer.
#[derive(Debug, Serialize, TS)]
pub struct Pointed {
    pub object: Option<String>,
    /// Keeping the user's work: undo and redo, the browser's Back, and restoring a stored history.
    pub beneath: u32,
    pub ground: Option<String>,
    pub draggable: bool,
}

impl Viewer {
    pub fn status(&self) -> Status {
        let transport = self.session.scene.rules().and(self.session.playback()).map(|playback| Transport {
            playing: playback.is_playing(),
            working: self.is_busy() && !playback.is_playing(),
            speed: self.session.run.speed,
            stride: self.session.run.stride,
            strides: strides(self.session.scene.wiring().is_some()),
            clock: self.session.rules().clock().describe(playback.position()),
            frame: playback.position().frame,
            last_frame: (playback.furthest() + 1).next_multiple_of(SLIDER_GROWTH),
        });
        let pad = self.session.keys().map(|_| Pad::default());
        let source = self.files.source.clone();
        let origin = self.files.origin.clone();
        Status {
            title: self
                .tools
                .lesson
                .as_ref()
                .map_or_else(|| self.session.scene.title(), |tool| tool.lesson.title.clone()),
            source,
            origin,
            panels: self.tools.panels(&self.session),
            opens_on: self.opening_panel(),
            transport,
            pad,
            lesson: self
                .tools
                .lesson
                .as_ref()
                .map(|lesson| lesson.progress(&self.session, path::stem(&self.files.source.file))),
            history: self.undo.history.status(&self.link_without_files()),
            space: self.session.scene.space().map(|_| SpaceStatus {
                shown: self.session.space().is_some(),
                obstacle: self.session.camera.space.obstacle.clone().filter(|_| self.session.camera.space.wanted),
            }),
        }
    }

    fn opening_panel(&self) -> Option<&'static str> {
        let wanted = [
            (self.tools.problems.is_urgent(&self.files.source.file), problems::ID),
            (self.tools.lesson.is_some(), lesson::PANEL),
            (self.session.get(&WHY).is_some(), WHY_PANEL),
            (!self.session.pins.is_empty(), pins::PANEL),
        ];
        wanted.into_iter().find_map(|(applies, panel)| applies.then_some(panel))
    }

    pub fn framing(&self) -> Framing {
        Framing {
            level: self.session.scene.bounds(&self.session.view()).into(),
            visible: self.session.camera.lens().visible().into(),
            zoom_percent: 100.0 * self.session.camera.plan.zoom / self.session.scene.natural_zoom(),
            prompts: self.prompts(),
            eye: self.session.space().and(self.session.camera.space.eye).map(|eye| Standpoint {
                x: eye.position.x,
                y: eye.position.z,
                heading: eye.yaw,
                orbits: eye.orbit.is_some(),
            }),
        }
    }

    pub fn pointed_at(&self, screen: Point) -> Pointed {
        let view = self.session.view();
        let objects = objects_at(&self.session, screen);
        Pointed {
            object: objects.first().map(|&object| self.session.scene.name(&view, object)),
            beneath: objects.len().saturating_sub(1) as u32,
            ground: match self.session.space().zip(sight(&self.session)) {
                Some((space, sight)) => {
                    sight.ground(screen).and_then(|hit| space.tip_at(&view, hit.point, hit.owners[0]))
                }
                None => self.session.scene.tip(&view, self.session.camera.lens().unproject(screen)),
            },
            draggable: runner::grip(&self.session, screen).is_some()
                || within_reach(&self.session, &objects).iter().any(|&id| can_drag(&self.session, id)),
        }
    }
}

fn strides(has_wiring: bool) -> Vec<(Stride, &'static str)> {
    vec![
        (Stride::Message, if has_wiring { "Message" } else { "Event" }),
        (Stride::Chain, "Chain"),
        (Stride::Frame, "Frame"),
    ]
}
