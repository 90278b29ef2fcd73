//! The Walkthrough panel: whether the level can be finished, and by which way.

mod drawing;
mod job;
mod panel;
mod playing;
pub mod problems;

use levelscope_level::ObjectId;
use levelscope_render::{DisplayList, Lens};
use levelscope_scene::Command;
use levelscope_scene::setting::{Renumber, Scope, Setting, Value};
use levelscope_scene::sheet::{Block, Icon, LegendEntry, Panel};
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{EXIT, Trap};

use crate::session::{Change, Session};
use crate::tools::Tool;
pub use job::Job;
pub use panel::why_stopped;
pub use playing::LegProgress;

pub const ID: &str = "walkthrough";
pub static GOAL: Setting<Option<Goal>> =
    Setting::new("walkthrough", Scope::Debugger, None, "The goal of the walkthrough that is shown");
pub static LEG: Setting<usize> = Setting::new(
    "walkthrough.leg",
    Scope::Debugger,
    1,
    "The leg that is shown, unless the walkthrough is being played",
);

/// As the level's game writes it.
#[derive(Clone, PartialEq, Eq)]
pub struct Goal(pub String);

impl Value for Goal {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.to_owned())).filter(|_| !text.is_empty())
    }

    fn text(&self) -> String {
        self.0.clone()
    }

    fn takes() -> String {
        "exit, secret-exit, secrets, an object, an object and its state such as sector:12=1, or a place as x,y".into()
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        let (name, state) = self.0.split_at(self.0.find('=').unwrap_or(self.0.len()));
        let Ok(object) = name.parse::<ObjectId>() else { return Some(self) };
        Some(Self(format!("{}{state}", numbers(Subject::Object(object))?.object()?)))
    }
}

/// Opens the panel on the way to a goal.
pub fn show_way_to(goal: &str) -> Command {
    Command::all([GOAL.set(Some(Goal(goal.to_owned()))), LEG.reset(), Command::show_panel(ID)])
}

#[derive(Default)]
pub struct Walkthrough {
    /// Whether the way to the exit is looked for before anyone asks.
    pub is_eager: bool,
    /// It gives Overview its verdict, and Problems its traps.
    pub to_exit: Option<Job>,
    to_other: Option<Job>,
    /// The goal that the user has asked for.
    asked: Option<Goal>,
}

impl Walkthrough {
    /// The search that the user has asked for.
    fn shown(&self) -> Option<&Job> {
        if self.asked.as_ref()?.0 == EXIT { self.to_exit.as_ref() } else { self.to_other.as_ref() }
    }

    /// What Overview begins with: the verdict, and the button that leads on.
    pub fn summary(&self, session: &Session) -> Option<(Option<Block>, Block)> {
        let level = session.scene.walkthroughs()?;
        let has_exit = level.goals(&session.view()).iter().any(|(goal, _)| goal == EXIT);
        has_exit.then(|| panel::summary(session, self.to_exit.as_ref()))
    }

    pub fn draw(&self, session: &Session, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        for report in [&self.to_exit, &self.to_other].into_iter().flatten().map(Job::report) {
            let is_shown =
                |trap: &&Trap| trap.script.as_ref().is_some_and(|script| playing::is_the_run(session, script));
            if let Some(trap) = report.traps.iter().find(is_shown) {
                return drawing::draw_trap(session, view, lens, trap, out);
            }
        }
        if let Some(report) = self.shown().map(Job::report) {
            drawing::draw(session, view, lens, &report, playing::present_leg(session, &report), out);
        }
    }

    /// `None` unless a way is drawn.
    pub fn legend(&self, view: &View<'_>) -> Option<Vec<LegendEntry>> {
        self.shown().filter(|job| !job.report().legs.is_empty()).map(|_| drawing::legend(view.theme))
    }
}

impl Tool for Walkthrough {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let level = session.scene.walkthroughs()?;
        let first = || level.goals(&session.view()).into_iter().next().map(|(goal, _)| Goal(goal));
        let opening = Some(GOAL.set(self.asked.clone().or_else(first)));
        let closing = Some(Command::all([GOAL.reset(), LEG.reset()]));
        Some(Panel { opening, closing, ..Panel::in_toolbar(ID, "Walkthrough", Icon::Route) })
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        panel::sheet(session, self.asked.as_ref(), self.shown())
    }

    fn changed(&mut self, session: &Session, change: Change) {
        if change != Change::Shown {
            return;
        }
        self.asked = session.get(&GOAL);
        let asked = self.asked.as_ref().map(|goal| goal.0.as_str());
        if self.is_eager || self.to_exit.is_some() || asked == Some(EXIT) {
            Job::keep_up(&mut self.to_exit, &session.scene, &session.run.settings, EXIT);
        }
        if let Some(goal) = asked.filter(|&goal| goal != EXIT) {
            Job::keep_up(&mut self.to_other, &session.scene, &session.run.settings, goal);
        }
    }

    fn is_busy(&self) -> bool {
        self.shown().is_some_and(|job| !job.is_over())
    }

    fn has_spare_work(&self) -> bool {
        self.to_exit.as_ref().is_some_and(|job| !job.is_over())
    }

    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let is_other = self.is_busy() && self.asked.as_ref().is_some_and(|goal| goal.0 != EXIT);
        let job = if is_other { &mut self.to_other } else { &mut self.to_exit };
        // A run that plays needs all of each frame's time.
        job.as_mut().filter(|job| !job.is_over() && !session.is_busy()).is_some_and(|job| job.advance(has_time))
    }
}
