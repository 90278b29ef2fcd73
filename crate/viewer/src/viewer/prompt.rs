//! A button or a pointer that stands on the canvas, over an object.

use levelscope_level::ObjectId;
use levelscope_render::{Point, Rect};
use levelscope_scene::{Command, RunnerCommand};
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::camera::space::badge_area;

/// The position is the middle of the object's top edge, in screen pixels.
#[derive(Debug, Serialize, TS)]
pub struct Prompt {
    pub x: f64,
    pub y: f64,
    pub label: String,
    /// The label with the object's name, for a screen reader.
    pub description: String,
    /// None for a prompt that only points at its object.
    pub command: Option<Command>,
    /// Whether it should catch the eye, since the user has done nothing yet.
    pub beckons: bool,
}

impl Prompt {
    /// About as much of the screen as the page's button or pointer takes.
    pub(super) fn area(&self) -> Rect {
        let (half_width, height) = if self.command.is_some() { (62.0, 70.0) } else { (12.0, 36.0) };
        Rect::new(self.x - half_width, self.y - height, self.x + half_width, self.y - 8.0)
    }
}

impl Viewer {
    pub(super) fn prompts(&self) -> Vec<Prompt> {
        if self.session.camera.walk.is_some() {
            return Vec::new();
        }
        let view = self.session.view();
        let lens = self.session.camera.lens();
        let beckons = self.session.playback().is_none_or(|playback| playback.actions().is_empty());
        let over = |object, label: String, command| {
            let place = match self.session.space() {
                Some(space) => badge_area(&self.session, space, object)?,
                None => lens.project_rect(self.session.scene.extent(&view, object)?),
            };
            let x = place.center().x;
            let y = place.y0;
            let name = self.session.scene.name(&view, object);
            let description = format!("{label} {name}");
            lens.screen().contains(Point::new(x, y)).then_some(Prompt { x, y, label, description, command, beckons })
        };
        let offer = self.session.shown.selection.zip(self.offered_click());
        let offer = offer.and_then(|(object, (label, command))| over(object, label, Some(command)));
        let pointed = self
            .tools
            .lesson
            .iter()
            .flat_map(|lesson| lesson.pointed_objects(&self.session))
            .filter(|&object| offer.is_none() || self.session.shown.selection != Some(object));
        let pointers: Vec<Prompt> = pointed.filter_map(|object| over(object, "Look at".into(), None)).collect();
        let run = self
            .invites_to_run()
            .then(|| over(ObjectId::player(1), "Run".into(), Some(RunnerCommand::PutAtStart.into())));
        pointers.into_iter().chain(offer).chain(run.flatten()).collect()
    }

    /// Whether to suggest the runner: when the player is selected, or the user has set off a clickable object.
    fn invites_to_run(&self) -> bool {
        let has_start = self.session.scene.runnable().is_some_and(|scene| scene.start_position().is_some());
        let has_acted = self.session.playback().is_some_and(|playback| !playback.actions().is_empty());
        let is_player = self.session.shown.selection == Some(ObjectId::player(1));
        let is_next = has_acted && self.tools.lesson.is_none() && self.offered_click().is_some();
        has_start && self.session.keys().is_none() && (is_player || is_next)
    }

    /// What another click on the selection does, and the verb for it. The runner triggers objects by touch instead.
    pub(super) fn offered_click(&self) -> Option<(String, Command)> {
        let rules = self.session.scene.rules().filter(|_| self.session.keys().is_none())?;
        let (label, action) = rules.click_action(&self.session.view(), self.session.shown.selection?)?;
        Some((label, Command::act_and_play(action)))
    }
}
