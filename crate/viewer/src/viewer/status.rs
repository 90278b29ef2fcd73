//! What the page shows around the canvas.

use levelscope_render::space::on_plan;
use levelscope_render::{Point, Rect};
use levelscope_scene::LevelRef;
use levelscope_scene::sheet::{Control, LegendEntry, Panel};
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::prompt::Prompt;
use super::teaching::LessonTask;
use super::transport::Transport;
use crate::Origin;
use crate::camera::pointer::{can_drag, objects_at, within_reach};
use crate::camera::space::sight;
use crate::history::HistoryStatus;
use crate::record_name::{WHY, WHY_PANEL};
use crate::tools::composed::{INSPECTOR, OVERVIEW};
use crate::tools::lesson::LessonProgress;
use crate::tools::presenter::Presentation;
use crate::tools::reachable::Reachable;
use crate::tools::runner::Pad;
use crate::tools::walker::WalkStatus;
use crate::tools::walkthrough::LegProgress;
use crate::tools::{exercise, lesson, pins, problems, runner, walkthrough, why};

#[derive(Debug, Serialize, TS)]
pub struct Status {
    pub title: String,
    pub subtitle: String,
    pub source: LevelRef,
    pub origin: Origin,
    pub panels: Vec<Panel>,
    pub legend: Vec<LegendEntry>,
    /// The scene's buttons on the canvas.
    pub view_controls: Vec<Control>,
    /// The panels to open when the level has just been opened.
    pub opens_on: Vec<String>,
    /// None for a level without rules.
    pub transport: Option<Transport>,
    /// None unless a runner has been put down.
    pub pad: Option<Pad>,
    pub lesson: Option<LessonProgress>,
    pub lesson_task: Option<LessonTask>,
    pub can_make_exercise: bool,
    /// None unless Present mode is on.
    pub presentation: Option<Presentation>,
    /// None unless a walkthrough is shown.
    pub walkthrough: Option<LegProgress>,
    pub history: HistoryStatus,
    /// Whether the level has taken the place of an earlier save of itself. The panels then stay as they are.
    pub is_new_save: bool,
    /// Whether the next click on the level puts the runner down.
    pub awaits_click: bool,
    /// None for a level that has no 3D view.
    pub space: Option<SpaceStatus>,
    /// None unless the user walks.
    pub walk: Option<WalkStatus>,
}

#[derive(Debug, Serialize, TS)]
pub struct SpaceStatus {
    pub shown: bool,
    pub can_walk: bool,
    /// Why the plan is shown although the user asked for 3D.
    pub obstacle: Option<String>,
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
    /// How many more objects are there.
    pub beneath: u32,
    pub ground: Option<String>,
    pub draggable: bool,
}

impl Viewer {
    pub fn status(&self) -> Status {
        let view = self.session.view();
        let pad = self.session.keys().map(|_| Pad::default());
        let source = self.files.source.clone();
        let origin = self.files.origin.clone();
        Status {
            title: self
                .tools
                .lesson
                .as_ref()
                .map_or_else(|| self.session.scene.title(), |tool| tool.lesson.title.clone()),
            subtitle: if self.tools.lesson.is_some() { String::new() } else { self.session.scene.subtitle(&view) },
            legend: Reachable::legend(&view)
                .or(self.tools.walkthrough.legend(&view))
                .unwrap_or_else(|| self.session.scene.legend(&view)),
            view_controls: self.view_controls(),
            source,
            origin,
            panels: self.tools.panels(&self.session),
            opens_on: self.opening_panels(),
            transport: self.transport(),
            walk: WalkStatus::of(&self.session),
            pad,
            walkthrough: self.tools.walkthrough.progress(&self.session),
            is_new_save: !self.undo.renumberings.is_empty(),
            awaits_click: self.tools.runner.awaits_click,
            lesson: self.lesson_progress(),
            lesson_task: self.lesson_task(),
            can_make_exercise: self.can_make_exercise(),
            presentation: self.tools.presenter.status(&self.session),
            history: self.undo.history.status(&self.link_without_files()),
            space: self.session.scene.space().map(|_| SpaceStatus {
                can_walk: self.session.scene.walkable().is_some(),
                shown: self.session.space().is_some(),
                obstacle: self.session.camera.space.obstacle.clone().filter(|_| self.session.camera.space.wanted),
            }),
        }
    }

    fn view_controls(&self) -> Vec<Control> {
        let own = self.session.space().is_none().then(|| self.session.scene.view_controls(&self.session.view()));
        own.into_iter().flatten().chain(self.tools.objects.search.unmark_button(&self.session)).collect()
    }

    /// The one panel that a link is about, and whichever a lesson's step asks for.
    fn opening_panels(&self) -> Vec<String> {
        let shown = &self.session.shown;
        let wanted = [
            (self.tools.problems.is_urgent(&self.files.source.file), problems::ID),
            (shown.pin.is_some(), pins::PANEL),
            (self.tools.lesson.is_some(), lesson::PANEL),
            (self.session.get(&exercise::GOAL).is_some(), exercise::ID),
            (self.session.get(&WHY).is_some(), WHY_PANEL),
            (shown.selection.is_some() || shown.channel.is_some() || shown.spot.is_some(), INSPECTOR),
            (self.session.get(&why::ROUTE).is_some(), WHY_PANEL),
            (!self.is_shared_view, OVERVIEW),
        ];
        let first = wanted.into_iter().find_map(|(applies, panel)| applies.then(|| panel.to_owned()));
        let way = self.session.get(&walkthrough::GOAL).map(|_| walkthrough::ID.to_owned());
        let first = first.filter(|first| way.is_none() || first != OVERVIEW);
        way.into_iter()
            .chain(first)
            .chain(self.tools.lesson.as_ref().and_then(|lesson| lesson.requested_panel(&self.session)))
            .collect()
    }

    pub fn framing(&self) -> Framing {
        Framing {
            level: self.session.scene.bounds(&self.session.view()).into(),
            visible: self.session.camera.lens().uncovered().into(),
            zoom_percent: 100.0 * self.session.camera.plan.zoom / self.session.scene.natural_zoom(),
            prompts: self.prompts(),
            eye: self.session.space().and(self.session.camera.space.eye).map(|eye| {
                let stored = on_plan(eye.position);
                let at = self.session.drawn_at(stored);
                let turn = (self.session.drawn_at(stored + (1.0 / 64.0, 0.0)) - at).atan2().to_degrees();
                Standpoint {
                    x: at.x as f32,
                    y: at.y as f32,
                    heading: eye.yaw + turn as f32,
                    orbits: eye.orbit.is_some(),
                }
            }),
        }
    }

    pub fn pointed_at(&self, screen: Point) -> Pointed {
        let view = self.session.view();
        let objects = objects_at(&self.session, screen);
        Pointed {
            object: (self.plug_at(screen).map(|_| "Drag this to a receiver, to wire the two".to_owned()))
                .or_else(|| objects.first().map(|&object| self.session.both_names(object))),
            beneath: objects.len().saturating_sub(1) as u32,
            ground: match self.session.space().zip(sight(&self.session)) {
                Some((space, sight)) => {
                    sight.ground(screen).and_then(|hit| space.tip_at(&view, hit.point, hit.owners[0]))
                }
                None => self.session.scene.tip(&view, self.session.camera.lens().unproject(screen)),
            },
            draggable: self.plug_at(screen).is_some()
                || runner::grip(&self.session, screen).is_some()
                || within_reach(&self.session, &objects).iter().any(|&id| can_drag(&self.session, id)),
        }
    }
}
