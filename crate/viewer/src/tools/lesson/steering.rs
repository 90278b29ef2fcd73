//! Taking a session through a lesson.

use levelscope_level::ObjectId;
use levelscope_render::{Point, Rect};
use levelscope_scene::Command;
use levelscope_scene::setting::AnySetting;

use super::trial_run::Setup;
use super::{ANSWER, LessonTool, PAGE, Report, SOLUTION_SHOWN};
use crate::camera::Anchor;
use crate::camera::plan::resize;
use crate::lesson::{Page, ViewDirective};
use crate::session::{Change, Session};

/// The margin around what a page shows, for labels and prompts, in screen pixels.
const MARGIN: f64 = 56.0;
/// A trial plays on for this many frames, so that its last messages fade.
const AFTERMATH: u32 = 20;

impl LessonTool {
    /// Begins a new run, with the view that the page asks for. The user's edits and answers stay.
    pub fn turn_to(&self, session: &mut Session, number: usize) {
        let mut kept = session.shown.options.clone();
        let is_progress = |key: &str| ANSWER.declaration().has_key(key) || SOLUTION_SHOWN.declaration().has_key(key);
        kept.retain(|key, _| is_progress(key) || session.declared.is_written(key));
        session.clear_view();
        session.shown.options.extend(kept);
        PAGE.store(&mut session.shown.options, Some(number));
        let (_, page) = self.page(session);
        session.shown.options.extend(page.options().into_iter().filter(|(key, _)| key != PAGE.key()));
        for directive in &page.view_directives {
            match &directive.says {
                ViewDirective::Select(name) => session.shown.selection = self.object_names.get(name),
                &ViewDirective::Spot([x, y]) => session.shown.spot = Some(Point::new(x, y)),
                ViewDirective::Layer { id, on } => session.set_layer(id.clone(), *on),
                _ => {}
            }
        }
        session.forget_records();
        session.begin(Vec::new(), None);
        session.apply_shorthands();
        session.camera.home = self.framing(session);
        session.camera.anchor = Anchor::Home;
        resize(session, session.camera.viewport);
    }

    fn view_directives(&self, session: &Session) -> impl Iterator<Item = &ViewDirective> + use<'_> {
        self.page(session).1.view_directives.iter().map(|line| &line.says)
    }

    /// The panel that the page brings forward.
    pub fn requested_panel(&self, session: &Session) -> Option<String> {
        let id = self
            .view_directives(session)
            .find_map(|directive| if let ViewDirective::Panel(id) = directive { Some(id.as_str()) } else { None })?;
        Some(session.scene.stand_in(&session.view(), id).unwrap_or(id).to_owned())
    }

    pub fn pointed_objects(&self, session: &Session) -> impl Iterator<Item = ObjectId> + use<'_> {
        self.view_directives(session).filter_map(|directive| {
            if let ViewDirective::Point(name) = directive { self.object_names.get(name) } else { None }
        })
    }

    /// What the page wants to fill the canvas, and the margin around it.
    fn framing(&self, session: &Session) -> Option<(Rect, f64)> {
        let extent = |name: &String| session.scene.extent(&session.view(), self.object_names.get(name)?);
        self.view_directives(session).find_map(|directive| match *directive {
            ViewDirective::Show(ref names) => {
                Some((names.iter().filter_map(extent).reduce(|all, one| all.union(one))?, MARGIN))
            }
            ViewDirective::Frame([left, top, right, bottom]) => Some((Rect::new(left, top, right, bottom).abs(), 0.0)),
            _ => None,
        })
    }

    /// Plays the page's trial for the user to watch.
    pub fn play_trial(&self, session: &mut Session) {
        let Some(last_frame) = self.cue_trial(session) else { return };
        let aftermath = if session.scene.wiring().is_some() { AFTERMATH } else { 0 };
        session.steer(false, |playback| playback.play_to(last_frame + aftermath));
    }

    /// Makes the page's trial the run, at level start. Returns its last frame.
    pub fn cue_trial(&self, session: &mut Session) -> Option<u32> {
        let (index, report) = self.trial_to_show(session)?;
        let trial = self.trials(self.page(session).1).into_iter().nth(index)?;
        if let Some(replay) = trial.replay.filter(|replay| replay.settings != session.run.settings) {
            session.run.settings = replay.settings;
            session.note(Change::Setup);
        }
        session.forget_records();
        session.begin(report.actions.clone(), trial.script);
        Some(report.last_frame)
    }

    /// The first that fails, or else the first.
    pub fn trial_to_show(&self, session: &Session) -> Option<(usize, &Report)> {
        let reports = self.reports(session);
        let index = reports.iter().position(|report| !report.passes()).unwrap_or(0);
        Some((index, reports.get(index)?))
    }

    /// Selects what the page's solution changes, and returns the command that changes it.
    pub fn solution(&self, session: &mut Session) -> Command {
        let (number, Page { fixes, .. }) = self.page(session);
        SOLUTION_SHOWN.at(number).store(&mut session.shown.options, true);
        session.shown.selection =
            fixes.iter().find_map(|fix| self.object_names.get(&fix.says.object)).or(session.shown.selection);
        Setup::of(session).fix(&self.object_names, fixes)
    }
}
