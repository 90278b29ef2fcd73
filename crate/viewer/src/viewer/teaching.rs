//! Taking the viewer through a lesson.

use std::cell::OnceCell;
use std::rc::Rc;

use levelscope_level::lesson::{Cue, Lesson, Line, Page};
use levelscope_level::{Diagnostic, Edit, ObjectId};
use levelscope_render::{Camera, Point, Rect};
use levelscope_sim::playback::Playback;
use levelscope_sim::runner::Recording;

use super::{Anchor, Outcome, Viewer};
use crate::lesson::{Cast, LessonOrder, PAGE_OPTION, Plan, Report, Teaching};
use crate::link::Link;
use crate::runner::Driver;

/// Room about what a page shows, for labels and prompts, in screen pixels.
const MARGIN: f64 = 56.0;
/// A trial plays on for this many frames, so that its last messages fade.
const AFTERMATH: u32 = 20;

impl Viewer {
    pub(super) fn begin_lesson(&mut self, lesson: Lesson) {
        let (lesson, cast) = (Rc::new(lesson), Cast::of(&*self.scene, &self.view()));
        self.teaching = Some(Teaching { lesson, cast, reports: OnceCell::new(), plays_until: None });
        self.turn_to(1);
    }

    pub(super) fn order_lesson(&mut self, order: LessonOrder, outcome: &mut Outcome) {
        match order {
            LessonOrder::Turn { page } => {
                self.turn_to(page as usize);
                outcome.show_panel =
                    self.cues().find_map(|cue| if let Cue::Panel(id) = cue { Some(id.clone()) } else { None });
            }
            LessonOrder::Run => self.play_trial(),
            LessonOrder::Solve if self.scene.stepper().is_some() => {
                let fixes = self.lesson_page().map(|(_, page)| page.fixes.clone()).unwrap_or_default();
                self.selection = fixes.first().and_then(|fix| self.named(&fix.says.object)).or(self.selection);
                self.options = self.mended_options(&fixes);
                self.forget_trials();
            }
            LessonOrder::Solve => {
                let edits = self.lesson_page().map(|(_, page)| self.solution(page)).unwrap_or_default();
                self.selection = edits.first().map(|edit| edit.object).or(self.selection);
                self.edit(|all| all.add(&edits));
            }
        }
    }

    /// True if the link was typed, and says no more than which page of the lesson to show.
    pub(super) fn opens_lesson_page(&mut self, link: &Link) -> bool {
        let is_typed = self.teaching.is_some() && link.camera.is_none();
        if is_typed {
            self.turn_to(link.options.get(PAGE_OPTION).and_then(|page| page.parse().ok()).unwrap_or(1));
        } else if self.teaching.is_some() {
            // A link's layers are those that differ from the level's, not from the page's.
            self.layers = self.first_layers();
            self.forget_trials();
        }
        is_typed
    }

    fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.lesson_page().into_iter().flat_map(|(_, page)| &page.cues).map(|line| &line.says)
    }

    fn named(&self, name: &str) -> Option<ObjectId> {
        self.teaching.as_ref()?.cast.get(name)
    }

    /// Begins a new run, with the view that the page asks for. The user's edits and answers stay.
    fn turn_to(&mut self, page: usize) {
        self.options.retain(|key, _| key.starts_with('_'));
        self.options.insert(PAGE_OPTION.into(), page.to_string());
        self.stepping = Default::default();
        self.layers = self.first_layers();
        (self.selection, self.channel, self.spot, self.driver) = (None, None, None, Driver::default());
        for cue in self.cues().cloned().collect::<Vec<_>>() {
            match cue {
                Cue::Select(name) => self.selection = self.named(&name),
                Cue::Spot([x, y]) => self.spot = Some(Point::new(x, y)),
                Cue::Layer { id, on } => self.set_layer(id, on),
                Cue::Option { key, value } if key != PAGE_OPTION => drop(self.options.insert(key, value)),
                _ => {}
            }
        }
        self.forget_trials();
        self.start_over(Vec::new());
        self.anchor = Anchor::Home;
        self.resize(self.viewport);
    }

    pub(super) fn forget_trials(&mut self) {
        if let Some(teaching) = &mut self.teaching {
            (teaching.reports, teaching.plays_until) = (OnceCell::new(), None);
        }
    }

    /// Where the page wants the camera.
    pub(super) fn lesson_camera(&self) -> Option<Camera> {
        let extent = |name: &String| self.scene.extent(&self.view(), self.named(name)?);
        let (area, margin) = self.cues().find_map(|cue| match *cue {
            Cue::Show(ref names) => Some((names.iter().filter_map(extent).reduce(|all, one| all.union(one))?, MARGIN)),
            Cue::Frame([left, top, right, bottom]) => Some((Rect::new(left, top, right, bottom).abs(), 0.0)),
            _ => None,
        })?;
        let room = self.viewport.size - (2.0 * margin, 2.0 * margin).into();
        let fitting = Camera::fitting(area, room.max(self.viewport.size / 2.0));
        Some(Camera { zoom: fitting.zoom.min(2.0 * self.scene.natural_zoom()), ..fitting })
    }

    pub(super) fn pointed_objects(&self) -> impl Iterator<Item = ObjectId> {
        self.cues().filter_map(|cue| if let Cue::Point(name) = cue { self.named(name) } else { None })
    }

    fn play_trial(&mut self) {
        let (Some(teaching), Some((_, page))) = (&self.teaching, self.lesson_page()) else { return };
        let failing = self.lesson_reports().iter().position(|report| !report.passes()).unwrap_or(0);
        let mut plans = page.trials.iter().filter_map(|lines| Plan::of(&teaching.cast, lines).ok());
        let Some(plan) = plans.nth(failing) else { return };
        if let Some((_, options)) = self.step_through(&plan, self.options.clone()) {
            return self.replay_stepped(options);
        }
        let Plan { actions, script, last_frame, .. } = plan;
        self.driver = Driver { recording: script.map(Recording::new), ..Driver::default() };
        self.forget_why();
        self.restart(actions);
        self.steer(false, Playback::play);
        if let Some(teaching) = &mut self.teaching {
            teaching.plays_until = Some(last_frame + AFTERMATH);
        }
    }

    pub(super) fn stop_at_end_of_trial(&mut self) {
        let (Some(teaching), Some(playback)) = (&mut self.teaching, &mut self.playback) else { return };
        if teaching.plays_until.take_if(|&mut last| playback.position().frame >= last).is_some() {
            playback.pause();
        }
    }

    fn solution(&self, page: &Page) -> Vec<Edit> {
        let Some(teaching) = &self.teaching else { return Vec::new() };
        page.fixes.iter().filter_map(|fix| teaching.cast.edits(&*self.scene, &fix.says).ok()).flatten().collect()
    }

    /// The lines that do not fit the level.
    pub(crate) fn lesson_slips(&self) -> Vec<Diagnostic> {
        let Some(Teaching { lesson, cast, .. }) = &self.teaching else { return Vec::new() };
        let of_cue = |cue: &Cue| match cue {
            Cue::Show(names) => names.iter().find_map(|name| cast.find(name).err()),
            Cue::Point(name) | Cue::Select(name) => cast.find(name).err(),
            _ => None,
        };
        let of_page = |page: &Page| {
            let cues = page.cues.iter().map(|line| (line.number, of_cue(&line.says)));
            let fixes = page.fixes.iter().map(|line| match cast.is_stepped {
                true => (line.number, self.stepped_fix(&self.view(), &line.says).err()),
                false => (line.number, cast.edits(&*self.scene, &line.says).err()),
            });
            let trials = page.trials.iter().filter_map(|lines| Plan::of(cast, lines).err());
            let lines = cues.chain(fixes).filter_map(|(number, says)| Some(Line { number, says: says? }));
            lines.chain(trials).collect::<Vec<_>>()
        };
        let slips = lesson.pages.iter().flat_map(of_page);
        slips.map(|line| Diagnostic::warning(&lesson.file, line.says).at(format!("line {}", line.number))).collect()
    }

    /// Plays every trial: an exercise must fail as it is given and pass with its solution, and any other must pass.
    pub(crate) fn lesson_faults(&self) -> Vec<Diagnostic> {
        let Some(Teaching { lesson, .. }) = &self.teaching else { return Vec::new() };
        let fault = |page: &Page| {
            let passes = |scene| self.try_out(scene, &page.trials).iter().all(Report::passes);
            let mended = self.scene.wiring().and_then(|wiring| wiring.edited(&self.solution(page)));
            let message = match (page.is_exercise(), passes(&*self.scene)) {
                (false, true) => return None,
                (false, false) => "what it expects does not happen",
                (true, true) => "the exercise passes before anything is changed",
                (true, false) if mended.as_deref().is_some_and(passes) => return None,
                (true, false) if self.passes_when_mended(page) => return None,
                (true, false) => "the exercise does not pass with its solution",
            };
            Some(Diagnostic::error(&lesson.file, message).at(format!("step “{}”", page.title)))
        };
        lesson.pages.iter().filter_map(fault).collect()
    }
}
