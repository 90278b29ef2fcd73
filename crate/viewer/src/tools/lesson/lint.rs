//! The lines of a lesson that do not fit its level. Nothing is run to find them.

use std::collections::BTreeSet;

use levelscope_level::{ObjectId, limits};
use levelscope_render::{Point, Rect};
use levelscope_run::expectation::Claim;
use levelscope_run::playback::Playback;
use levelscope_runner::PLAYER;
use levelscope_scene::sheet::Block;
use levelscope_scene::view::View;

use super::trial::Trial;
use super::trial_run::Setup;
use super::{LessonTool, prose};
use crate::checking::{check_layer, check_name, check_option};
use crate::lesson::{Line, Page, TrialLine, ViewDirective};
use crate::scenario::{Fit, check_runner_start};
use crate::session::Session;

pub fn find_errors(tool: &LessonTool, session: &Session, panels: &[&str]) -> Vec<Line<String>> {
    let has_palette = || {
        let palette = session.scene.editor().map(|editor| editor.palette(&session.view(), Point::ZERO));
        palette.is_some_and(|blocks| blocks.iter().any(|block| matches!(block, Block::Controls { .. })))
    };
    let can_add = tool.lesson.pages.iter().any(|page| page.is_sandbox) && has_palette();
    let start = session.scene.rules().and(session.playback()).map(Playback::start);
    let fit = start.map(|start| Fit::new(&*session.scene, &session.shown.options, start.objects()));
    let lint = Lint { tool, session, fit, panels, can_add };
    tool.lesson.pages.iter().flat_map(|page| lint.page(page)).collect()
}

struct Lint<'a> {
    tool: &'a LessonTool,
    session: &'a Session,
    /// None for a level without rules.
    fit: Option<Fit<'a>>,
    panels: &'a [&'a str],
    can_add: bool,
}

impl Lint<'_> {
    /// A page's errors, at most one for each line.
    fn page(&self, page: &Page) -> Vec<Line<String>> {
        let Self { tool, session, .. } = *self;
        let mut errors = Vec::new();
        let mut note =
            |number, checked: Result<(), String>| errors.extend(checked.err().map(|says| Line { number, says }));
        for text in page.paragraphs.iter().chain(&page.question) {
            note(text.number, self.prose(&text.says));
        }
        page.answers.iter().for_each(|answer| note(answer.number, self.prose(&answer.says.reason)));
        let options = page.options();
        let view = View { options: &options, ..session.view() };
        let setup = Setup { options: options.clone(), ..Setup::of(session) };
        page.view_directives
            .iter()
            .for_each(|directive| note(directive.number, self.directive(&view, &directive.says)));
        let mut fixed = BTreeSet::new();
        for fix in &page.fixes {
            let object = self.object(&fix.says.object);
            let property = fix.says.property.to_lowercase().replace([' ', '_'], "");
            if object.as_ref().is_ok_and(|&object| !fixed.insert((object, property))) {
                note(fix.number, Err(format!("an earlier “@fix” sets “{}” of this object too", fix.says.property)));
            }
            note(fix.number, object.and_then(|_| setup.command_of(&tool.object_names, &fix.says).map(drop)));
        }
        page.trials.iter().flatten().for_each(|trial_line| note(trial_line.number, self.trial_line(&trial_line.says)));
        for error in page.trials.iter().filter_map(|lines| Trial::of(&tool.object_names, lines).err()) {
            note(error.number, Err(error.says));
        }
        if let Some(line) = page.trials.iter().skip(limits::LESSON_TRIALS).flatten().next() {
            let most = limits::LESSON_TRIALS;
            note(line.number, Err(format!("a step may have {most} trials at most. The rest are not run")));
        }
        if page.is_sandbox && !self.can_add {
            note(
                page.line,
                Err("“@sandbox” needs a level that objects can be added to, with at least one that is wired".into()),
            );
        }
        errors.sort_by_key(|error| error.number);
        errors.dedup_by_key(|error| error.number);
        errors
    }

    /// Finds an object that exists at level start.
    fn object(&self, name: &str) -> Result<ObjectId, String> {
        let object = self.object_of_trial(name)?;
        let is_absent = self.fit.as_ref().is_some_and(|fit| fit.must_be_spawned(object));
        if is_absent { Err(format!("the level has no {object}")) } else { Ok(object) }
    }

    /// Finds an object that exists at level start, or that the trial may spawn.
    fn object_of_trial(&self, name: &str) -> Result<ObjectId, String> {
        let object_names = &self.tool.object_names;
        let object = object_names.find(name)?;
        match &self.fit {
            _ if object_names.has(object) => Ok(object),
            Some(fit) => fit.object(object).map(|()| object),
            None => Err(format!("the level has no {object}")),
        }
    }

    fn prose(&self, text: &str) -> Result<(), String> {
        prose::mentions(text).into_iter().try_for_each(|name| self.object(name).map(drop))
    }

    fn directive(&self, view: &View<'_>, directive: &ViewDirective) -> Result<(), String> {
        match directive {
            ViewDirective::Show(names) => names.iter().try_for_each(|name| self.object(name).map(drop)),
            ViewDirective::Point(name) | ViewDirective::Select(name) => self.object(name).map(drop),
            ViewDirective::Panel(id) => check_name("panel", id, self.panels),
            ViewDirective::Layer { id, .. } => check_layer(self.session, id),
            ViewDirective::Option { key, value } => check_option(self.session, view, key, value),
            ViewDirective::Frame([left, top, right, bottom]) => {
                self.area(view, Rect::new(*left, *top, *right, *bottom).abs())
            }
            ViewDirective::Spot([x, y]) => self.area(view, Rect::new(*x, *y, *x, *y)),
        }
    }

    /// Checks that the area is at least partly in the level.
    fn area(&self, view: &View<'_>, area: Rect) -> Result<(), String> {
        let Rect { x0, y0, x1, y1 } = self.session.scene.bounds(view);
        let meets_rows = self.session.scene.wraps(view) || (area.y0 <= y1 && y0 <= area.y1);
        if meets_rows && area.x0 <= x1 && x0 <= area.x1 {
            return Ok(());
        }
        Err(format!("it is outside the level, which reaches from {x0}, {y0} to {x1}, {y1}"))
    }

    fn trial_line(&self, trial_line: &TrialLine) -> Result<(), String> {
        match trial_line {
            TrialLine::Act { verb, object } => {
                let object = self.object_of_trial(object)?;
                let is_there = self.fit.as_ref().is_none_or(|fit| !fit.must_be_spawned(object));
                // Any object will do to try the verb on.
                self.session.rules().action_for(&self.session.view(), verb, if is_there { object } else { PLAYER })?;
                self.fit.as_ref().map(drop).ok_or_else(|| "this level has no triggers to act on".into())
            }
            &TrialLine::Run { start, .. } => check_runner_start(&*self.session.scene, &self.session.view(), start),
            &TrialLine::Expect { ref object, field, value } => {
                let claim = Claim::Value { object: self.object_of_trial(object)?, field, value };
                self.fit.as_ref().ok_or("this level has no triggers to check")?.claim(claim)
            }
            TrialLine::ExpectExit if self.session.scene.wiring().is_none() => {
                Err("this level has no exit to check".into())
            }
            TrialLine::Replay(_) if self.fit.is_none() => Err("this level has no triggers to act on".into()),
            TrialLine::ExpectExit | TrialLine::Wait { .. } | TrialLine::Replay(_) => Ok(()),
        }
    }
}
