//! The lines of a lesson that do not fit its level. Nothing is run to find them.

use std::collections::BTreeSet;

use levelscope_level::{ObjectId, limits};
use levelscope_render::{Point, Rect};
use levelscope_scene::sheet::Block;
use levelscope_scene::view::View;

use super::trial::Plan;
use super::{Teaching, prose};
use crate::lesson::model::{Cue, Deed, Line, Page};
use crate::options::Options;
use crate::scenario::Fit;
use crate::{Viewer, vocabulary};

pub(super) fn find_errors(teaching: &Teaching, viewer: &Viewer) -> Vec<Line<String>> {
    let start = viewer.scene.wiring().map(|wiring| wiring.start(&viewer.settings));
    let fit = start.as_ref().map(|start| Fit::new(&*viewer.scene, start.objects()));
    let has_palette = || {
        let palette = viewer.scene.wiring().map(|wiring| wiring.palette(&viewer.view(), Point::ZERO));
        palette.is_some_and(|blocks| blocks.iter().any(|block| matches!(block, Block::Controls { .. })))
    };
    let can_add = teaching.lesson.pages.iter().any(|page| page.is_sandbox) && has_palette();
    let lint = Lint { teaching, viewer, fit, panels: viewer.panel_ids(), can_add };
    teaching.lesson.pages.iter().flat_map(|page| lint.page(page)).collect()
}

fn options_of(page: &Page) -> Options {
    let option = |cue: &Line<Cue>| match &cue.says {
        Cue::Option { key, value } => Some((key.clone(), value.clone())),
        _ => None,
    };
    page.cues.iter().filter_map(option).collect()
}

struct Lint<'a> {
    teaching: &'a Teaching,
    viewer: &'a Viewer,
    /// None for a level without wiring.
    fit: Option<Fit<'a>>,
    panels: Vec<&'static str>,
    can_add: bool,
}

impl Lint<'_> {
    /// At most one for each line.
    fn page(&self, page: &Page) -> Vec<Line<String>> {
        let Self { teaching, viewer, .. } = *self;
        let mut errors = Vec::new();
        let mut note =
            |number, checked: Result<(), String>| errors.extend(checked.err().map(|says| Line { number, says }));
        for text in page.paragraphs.iter().chain(&page.question) {
            note(text.number, self.prose(&text.says));
        }
        page.answers.iter().for_each(|answer| note(answer.number, self.prose(&answer.says.reason)));
        let options = options_of(page);
        let view = View { options: &options, ..viewer.view() };
        page.cues.iter().for_each(|cue| note(cue.number, self.cue(&view, &cue.says)));
        let mut fixed = BTreeSet::new();
        for fix in &page.fixes {
            let object = self.object(&fix.says.object);
            let property = fix.says.property.to_lowercase().replace([' ', '_'], "");
            if object.as_ref().is_ok_and(|&object| !fixed.insert((object, property))) {
                note(fix.number, Err(format!("an earlier “@fix” sets “{}” of this object too", fix.says.property)));
            }
            note(fix.number, object.and_then(|_| teaching.examiner.check(viewer, &teaching.cast, &fix.says)));
        }
        page.trials.iter().flatten().for_each(|deed| note(deed.number, self.deed(&deed.says)));
        for error in page.trials.iter().filter_map(|lines| Plan::of(teaching, lines).err()) {
            note(error.number, Err(error.says));
        }
        if let Some(line) = page.trials.iter().skip(limits::LESSON_TRIALS).flatten().next() {
            let most = limits::LESSON_TRIALS;
            note(line.number, Err(format!("a step may have {most} trials at most. The rest are not run")));
        }
        if page.is_sandbox && !self.can_add {
            note(page.line, Err("“@sandbox” needs a Tiled map that has at least one wired object".into()));
        }
        errors.sort_by_key(|error| error.number);
        errors.dedup_by_key(|error| error.number);
        errors
    }

    /// One that is there at level start.
    fn object(&self, name: &str) -> Result<ObjectId, String> {
        let object = self.object_of_trial(name)?;
        let is_absent = self.fit.as_ref().is_some_and(|fit| fit.must_be_spawned(object));
        if is_absent { Err(format!("the level has no {object}")) } else { Ok(object) }
    }

    /// Or one that the trial may spawn.
    fn object_of_trial(&self, name: &str) -> Result<ObjectId, String> {
        let cast = &self.teaching.cast;
        let object = cast.find(name)?;
        match &self.fit {
            _ if cast.has(object) => Ok(object),
            Some(fit) => fit.object(object).map(|()| object),
            None => Err(format!("the level has no {object}")),
        }
    }

    fn prose(&self, text: &str) -> Result<(), String> {
        prose::mentions(text).into_iter().try_for_each(|name| self.object(name).map(drop))
    }

    fn cue(&self, view: &View<'_>, cue: &Cue) -> Result<(), String> {
        match cue {
            Cue::Show(names) => names.iter().try_for_each(|name| self.object(name).map(drop)),
            Cue::Point(name) | Cue::Select(name) => self.object(name).map(drop),
            Cue::Panel(id) => vocabulary::check("panel", id, self.panels.contains(&id.as_str()), &self.panels),
            Cue::Layer { id, .. } => self.viewer.check_layer(id),
            Cue::Option { key, value } => self.viewer.check_option_in(view, key, value),
            Cue::Frame([left, top, right, bottom]) => self.area(view, Rect::new(*left, *top, *right, *bottom).abs()),
            Cue::Spot([x, y]) => self.area(view, Rect::new(*x, *y, *x, *y)),
        }
    }

    /// One that is at least partly in the level.
    fn area(&self, view: &View<'_>, area: Rect) -> Result<(), String> {
        let Rect { x0, y0, x1, y1 } = self.viewer.scene.bounds(view);
        let meets_rows = self.viewer.scene.wraps(view) || (area.y0 <= y1 && y0 <= area.y1);
        if meets_rows && area.x0 <= x1 && x0 <= area.x1 {
            return Ok(());
        }
        Err(format!("it is outside the level, which reaches from {x0}, {y0} to {x1}, {y1}"))
    }

    fn deed(&self, deed: &Deed) -> Result<(), String> {
        let examiner = self.teaching.examiner;
        let expectation = |object: &str, name: &str, value: i32| {
            let step = examiner.expectation(self.object_of_trial(object)?, name, value)?;
            match step.claim() {
                Some(claim) => self.fit.as_ref().ok_or("this level has no triggers to check")?.claim(claim),
                None => Ok(()),
            }
        };
        match deed {
            Deed::Act { verb, object } => {
                examiner.action(verb, self.object_of_trial(object)?)?;
                let can_act = self.fit.is_some() || self.viewer.scene.stepper().is_some();
                can_act.then_some(()).ok_or_else(|| "this level has no triggers to act on".into())
            }
            Deed::Run { .. } if self.viewer.scene.runnable().is_none() => Err("this level has no runner".into()),
            Deed::Run { start: [x, y], .. } => {
                let bounds = self.viewer.scene.bounds(&self.viewer.view());
                let is_inside = bounds.inflate(1.0, 1.0).contains(Point::new((*x).into(), (*y).into()));
                is_inside.then_some(()).ok_or_else(|| format!("{x}, {y} is outside the level"))
            }
            Deed::Expect { object, field, value } => expectation(object, field.name(), *value),
            Deed::Measure { object, name, value } => expectation(object, name, *value),
            Deed::ExpectExit if self.fit.is_none() => Err("this level has no exit to check".into()),
            Deed::ExpectExit | Deed::Wait { .. } => Ok(()),
        }
    }
}
