//! Taking the viewer through a lesson.

use levelscope_level::ObjectId;
use levelscope_render::{Camera, Point, Rect};
use levelscope_run::playback::Playback;
use levelscope_runner::Recording;
use levelscope_scene::LessonOrder;

use super::{Anchor, Outcome, Viewer};
use crate::lesson::model::{Cue, Lesson};
use crate::lesson::{PAGE_OPTION, Plan, Teaching};
use crate::link::Link;
use crate::runner::Driver;

/// Room about what a page shows, for labels and prompts, in screen pixels.
const MARGIN: f64 = 56.0;
/// A trial plays on for this many frames, so that its last messages fade.
const AFTERMATH: u32 = 20;

impl Viewer {
    pub(super) fn begin_lesson(&mut self, lesson: Lesson) {
        self.teaching = Some(Teaching::new(lesson, self));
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
            LessonOrder::Solve => self.solve(outcome),
        }
    }

    /// Sets the view that a link adds to. A typed link adds to its page's, and one with a camera has the whole view.
    pub(super) fn prepare_for_link(&mut self, link: &Link) {
        if self.teaching.is_some() && link.camera.is_none() {
            self.turn_to(link.options.get(PAGE_OPTION).and_then(|page| page.parse().ok()).unwrap_or(1));
        } else {
            self.clear_view();
        }
    }

    fn clear_view(&mut self) {
        self.options.retain(|key, _| key.starts_with('_'));
        self.layers = self.first_layers();
        (self.selection, self.channel, self.spot) = (None, None, None);
        self.forget_trials();
    }

    fn cues(&self) -> impl Iterator<Item = &Cue> {
        self.lesson_page().into_iter().flat_map(|(_, page)| &page.cues).map(|line| &line.says)
    }

    fn named(&self, name: &str) -> Option<ObjectId> {
        self.teaching.as_ref()?.cast.get(name)
    }

    /// Begins a new run, with the view that the page asks for. The user's edits and answers stay.
    fn turn_to(&mut self, page: usize) {
        self.clear_view();
        self.options.insert(PAGE_OPTION.into(), page.to_string());
        (self.stepping, self.driver) = Default::default();
        for cue in self.cues().cloned().collect::<Vec<_>>() {
            match cue {
                Cue::Select(name) => self.selection = self.named(&name),
                Cue::Spot([x, y]) => self.spot = Some(Point::new(x, y)),
                Cue::Layer { id, on } => self.set_layer(id, on),
                Cue::Option { key, value } if key != PAGE_OPTION => drop(self.options.insert(key, value)),
                _ => {}
            }
        }
        self.start_over(Vec::new());
        self.anchor = Anchor::Home;
        self.resize(self.viewport);
    }

    pub(super) fn forget_trials(&mut self) {
        if let Some(teaching) = &mut self.teaching {
            teaching.forget_trials();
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
        if let Some(plan) = teaching.plans(page).into_iter().nth(failing) {
            teaching.examiner.play(self, plan);
        }
    }

    pub(crate) fn play_plan(&mut self, Plan { actions, script, last_frame, .. }: Plan) {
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

    fn solve(&mut self, outcome: &mut Outcome) {
        let (Some(teaching), Some((_, page))) = (&self.teaching, self.lesson_page()) else { return };
        let solution = teaching.examiner.solution(self, &teaching.cast, &page.fixes);
        self.selection = page.fixes.iter().find_map(|fix| self.named(&fix.says.object)).or(self.selection);
        self.carry_out(solution, outcome);
    }
}
