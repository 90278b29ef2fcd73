//! What the page shows around the canvas.

use levelscope_render::{Point, Rect};
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback, Position, Stride};
use levelscope_run::{TICKS_PER_SECOND, tick_of_frame};
use levelscope_scene::LevelRef;
use levelscope_scene::sheet::Panel;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::prompt::Prompt;
use crate::history::HistoryStatus;
use crate::lesson::LessonProgress;
use crate::origin::Origin;
use crate::runner::Pad;

/// The slider grows by this many frames at a time, so that it does not run away from a finger on it.
pub(super) const SLIDER_GROWTH: u32 = 10 * FRAMES_PER_SECOND;

#[derive(Debug, Serialize, TS)]
pub struct Status {
    pub title: String,
    pub source: LevelRef,
    pub origin: Origin,
    pub panels: Vec<Panel>,
    /// A panel to bring forward when the level has just been opened.
    pub opens_on: Option<&'static str>,
    /// None for a level without wiring.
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
    /// Looking for a step or a frame, which can take a while.
    pub working: bool,
    pub speed: f64,
    /// None where a step is always a frame.
    #[ts(type = "string | null")]
    pub stride: Option<Stride>,
    /// "0.07 s, tick 8, step 3".
    pub clock: String,
    pub frame: u32,
    /// The end of the slider: some way past the last frame that has been shown.
    pub last_frame: u32,
}

/// In the level's units.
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
    /// How many more objects lie under that one.
    pub beneath: u32,
    pub ground: Option<String>,
    pub draggable: bool,
}

impl Viewer {
    pub fn status(&self) -> Status {
        let transport = self.scene.wiring().and(self.playback.as_ref()).map(|playback| Transport {
            playing: playback.is_playing(),
            working: self.is_busy() && !playback.is_playing(),
            speed: self.speed,
            stride: Some(self.stride),
            clock: clock(playback),
            frame: playback.position().frame,
            last_frame: (playback.furthest() + 1).next_multiple_of(SLIDER_GROWTH),
        });
        let pad = self.driver.recording.as_ref().map(|_| Pad::default());
        let (source, origin) = (self.source.clone(), self.origin.clone());
        Status {
            title: self.teaching.as_ref().map_or_else(|| self.scene.title(), |teaching| teaching.lesson.title.clone()),
            source,
            origin,
            panels: self.panels(),
            opens_on: self.opening_panel(),
            transport: transport.or_else(|| self.stepper_transport()),
            pad,
            lesson: self.lesson_progress(),
            history: self.history.status(&self.link_without_files()),
            space: self.scene.space().map(|_| SpaceStatus {
                shown: self.space().is_some(),
                obstacle: self.spatial.obstacle.clone().filter(|_| self.spatial.wanted),
            }),
        }
    }

    pub fn framing(&self) -> Framing {
        Framing {
            level: self.scene.bounds(&self.view()).into(),
            visible: self.lens().visible().into(),
            zoom_percent: 100.0 * self.camera.zoom / self.scene.natural_zoom(),
            prompts: self.prompts(),
            eye: self.space().and(self.spatial.eye).map(|eye| Standpoint {
                x: eye.position.x,
                y: eye.position.z,
                heading: eye.yaw,
                orbits: eye.orbit.is_some(),
            }),
        }
    }

    pub fn pointed_at(&self, screen: Point) -> Pointed {
        let (view, objects) = (self.view(), self.objects_at(screen));
        Pointed {
            object: objects.first().map(|&object| self.scene.name(&view, object)),
            beneath: objects.len().saturating_sub(1) as u32,
            ground: match self.space().zip(self.sight()) {
                Some((space, sight)) => {
                    sight.ground(screen).and_then(|hit| space.tip_at(&view, hit.point, hit.owners[0]))
                }
                None => self.scene.tip(&view, self.lens().unproject(screen)),
            },
            draggable: self.runner_grip(screen).is_some()
                || self.within_reach(&objects).iter().any(|&id| self.can_drag(id)),
        }
    }
}

fn clock(playback: &Playback) -> String {
    let Position { frame, step } = playback.position();
    let tick = tick_of_frame(frame);
    let time = match frame {
        0 => "Level start".to_owned(),
        _ => format!("{:.2} s, tick {tick}", f64::from(tick) / f64::from(TICKS_PER_SECOND)),
    };
    if step == Position::AFTER_ALL { time } else { format!("{time}, step {step}") }
}
