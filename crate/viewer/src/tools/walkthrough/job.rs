//! One search for a way, in slices. It begins again when the level, the settings or the goal change.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use levelscope_level::slices::Task;
use levelscope_run::GameSettings;
use levelscope_scene::Scene;
use levelscope_scene::walkthrough::Report;

/// Progress is shown in steps of this many percent, since each redraws the page.
const PERCENT_STEP: u32 = 2;

pub struct Job {
    scene: Rc<dyn Scene>,
    settings: GameSettings,
    pub goal: String,
    /// `None` once it is over.
    task: Option<Task<()>>,
    pub shared: Rc<RefCell<Report>>,
}

impl Job {
    /// Makes `job` the search for this goal, unless it is already. It is left empty if the level has no such goal.
    pub fn keep_up(job: &mut Option<Self>, scene: &Rc<dyn Scene>, settings: &GameSettings, goal: &str) {
        let settings = GameSettings { physics: true, ..settings.clone() };
        if !job
            .as_ref()
            .is_some_and(|job| Rc::ptr_eq(&job.scene, scene) && job.settings == settings && job.goal == goal)
        {
            let shared = Rc::<RefCell<Report>>::default();
            let task = scene.walkthroughs().and_then(|level| level.search(&settings, goal, shared.clone()));
            *job = task.map(|task| Self {
                scene: scene.clone(),
                settings,
                goal: goal.to_owned(),
                task: Some(task),
                shared,
            });
        }
    }

    pub fn report(&self) -> Ref<'_, Report> {
        self.shared.borrow()
    }

    pub fn is_over(&self) -> bool {
        self.task.is_none()
    }

    pub fn awaits_answer(&self) -> bool {
        !self.is_over() && self.report().answer.is_none()
    }

    pub fn percent(&self) -> u32 {
        self.task.as_ref().map_or(100, |task| (task.share() * 100.0) as u32 / PERCENT_STEP * PERCENT_STEP)
    }

    /// True if there is news to show. It stops at the answer, which may be all that the caller wants.
    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let news = |job: &Self| (job.percent(), job.report().stage, job.is_over());
        let (before, had_answer) = (news(self), !self.awaits_answer());
        let mut goes_on = || (had_answer || self.shared.borrow().answer.is_none()) && has_time();
        self.task.take_if(|task| task.advance(&mut goes_on).is_some());
        news(self) != before
    }
}
