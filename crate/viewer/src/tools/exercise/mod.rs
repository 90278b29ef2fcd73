//! Making an exercise: a working run is the goal, the user's later edits are the fault, and undoing them is the solution.

mod goal;
mod panel;
mod writing;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_run::GameSettings;
use levelscope_scene::Scene;
use levelscope_scene::setting::{Flag, Role, Scope, Setting};
use levelscope_scene::sheet::{Block, Icon, Panel};
use levelscope_scene::view::View;

use crate::Games;
use crate::lesson::reader::parse_lesson;
use crate::lesson::{Lesson, TrialLine};
use crate::session::{Change, Session};
use crate::tools::Tool;
use crate::tools::lesson::{ObjectNames, Report, Setup, Trial, given};
use goal::Goal;
use writing::{Writer, one_line};

pub const ID: &str = "exercise";
pub static GOAL: Setting<Option<String>> =
    Setting::new("exercise", Scope::Debugger, None, "The lesson lines of the working run, while an exercise is made")
        .role(Role::Expectations);
pub static TITLE: Setting<Option<String>> =
    Setting::new("exercise.title", Scope::Debugger, None, "Its title").role(Role::Expectations).written();
pub static WORDS: Setting<Option<String>> =
    Setting::new("exercise.text", Scope::Debugger, None, "What it tells the student")
        .role(Role::Expectations)
        .written();
pub static WITHHOLDS: Setting<Flag> =
    Setting::new("exercise.unsolved", Scope::Debugger, Flag(false), "Leaves its solution out").role(Role::Expectations);

const UNTITLED: &str = "Mend it";
const STEP: &str = "## ";

#[derive(Default)]
pub struct Exercise {
    /// The text of [`GOAL`] that `draft` is for.
    goal: Option<String>,
    draft: OnceCell<Option<Draft>>,
    /// The goal's trial on the level as it is now.
    report: OnceCell<Option<Report>>,
}

/// The goal, read.
struct Draft {
    lesson: Lesson,
    /// The level on which the goal was met.
    working: Rc<dyn Scene>,
    names: ObjectNames,
}

impl Draft {
    fn read(session: &Session, goal: &str) -> Option<Self> {
        let lesson =
            parse_lesson(Games(&[]), ID, &format!("Levelscope lesson 1\n@level level\n{goal}"), &mut drop).ok()?;
        let original = session.edits.original();
        let names = ObjectNames::of(&*original, &View::bare(None));
        Some(Self { working: given(original, &lesson.changes).0, lesson, names })
    }

    /// A student's run has the default settings.
    fn try_on(&self, scene: Rc<dyn Scene>) -> Option<Report> {
        let page = self.lesson.pages.first()?;
        let trial = Trial { must_not_hang: true, ..Trial::of(&self.names, page.trials.first()?).ok()? };
        Setup { scene, options: page.options(), settings: GameSettings::default() }.try_out(&[trial]).pop()
    }

    /// The objects that the trial acts on or checks.
    fn cast(&self) -> impl Iterator<Item = ObjectId> {
        self.lesson.pages.iter().flat_map(|page| &page.trials).flatten().filter_map(|line| match &line.says {
            TrialLine::Act { object, .. } | TrialLine::Expect { object, .. } => self.names.get(object),
            _ => None,
        })
    }
}

/// Whether the level has wiring that can be broken.
pub fn can_be_made(session: &Session) -> bool {
    session.scene.wiring().is_some() && session.edits.in_file().is_some()
}

fn edited_objects(session: &Session) -> BTreeSet<ObjectId> {
    session.edits.list.iter().map(|edit| edit.object).collect()
}

fn check_nothing_is_added(session: &Session) -> Result<(), String> {
    match edited_objects(session).into_iter().any(|id| session.scene.editor().is_some_and(|editor| editor.is_added(id)))
    {
        true => Err("An exercise cannot add objects. Save the level as a Tiled map, and make it from that.".into()),
        false => Ok(()),
    }
}

/// Takes the run as the goal. The error says what the user should do.
pub fn begin(session: &mut Session) -> Result<(), String> {
    let in_file =
        session.edits.in_file().filter(|_| can_be_made(session)).ok_or("This level has no wiring to break.")?;
    check_nothing_is_added(session)?;
    let original = session.edits.original();
    let writer = Writer::new(&*original);
    let goal = Goal::of(session, &writer)?;
    let mut head = writer.changes("set", &edited_objects(session), &*session.scene, in_file) + STEP + UNTITLED + "\n";
    for (key, value) in session.declared.in_scope(Scope::Run, &session.shown.options) {
        head += &format!("@option {key} = {}\n", one_line(&value));
    }
    let holds = |text: &String| {
        let report = Draft::read(session, text).and_then(|draft| draft.try_on(draft.working.clone()));
        report.is_some_and(|report| report.passes())
    };
    // Words are better, but they have no walking, physics or other difficulty.
    let trials = goal.in_words(session, &writer).into_iter().chain([goal.as_replay(session)]);
    let text = trials.map(|trial| head.clone() + &trial).find(holds);
    session
        .set_option(GOAL.key(), text.ok_or("This run is too much work for an exercise to check. Try a shorter one.")?);
    Ok(())
}

impl Exercise {
    fn draft(&self, session: &Session) -> Option<&Draft> {
        self.draft.get_or_init(|| Draft::read(session, self.goal.as_ref()?)).as_ref()
    }

    fn report(&self, session: &Session) -> Option<&Report> {
        self.report.get_or_init(|| self.draft(session)?.try_on(session.scene.clone())).as_ref()
    }

    /// The whole lesson. `level` is what follows its `@level`.
    pub fn text(&self, session: &Session, level: &str) -> Result<String, String> {
        let lost = "The exercise has no goal. Start it again.";
        let ((draft, goal), in_file) =
            self.draft(session).zip(self.goal.as_ref()).zip(session.edits.in_file()).ok_or(lost)?;
        let now = session.scene.editor().and_then(|editor| editor.stored()).ok_or(lost)?;
        let (_, step) = goal.split_once(STEP).and_then(|(_, step)| step.split_once('\n')).ok_or(lost)?;
        check_nothing_is_added(session)?;
        if self.report(session).is_some_and(Report::passes) {
            return Err("It still works. Break something first.".into());
        }
        let original = session.edits.original();
        let writer = Writer::new(&*original);
        let mut objects = edited_objects(session);
        objects.extend(draft.lesson.changes.iter().filter_map(|change| draft.names.get(&change.says.object)));
        let solution = match session.get(&WITHHOLDS).0 {
            true => "@exercise\n".to_owned(),
            false => writer.changes("fix", &objects, &*draft.working, now),
        };
        let title = session.get(&TITLE).map(|title| one_line(&title)).filter(|title| !title.is_empty());
        let title = title.as_deref().unwrap_or(UNTITLED);
        let cast = Vec::from_iter(BTreeSet::from_iter(draft.cast()).into_iter().map(|object| writer.name(object)));
        let show = if cast.is_empty() { String::new() } else { format!("@show {}\n", cast.join(", ")) };
        let given = writer.changes("set", &objects, &*session.scene, in_file);
        let words = writer.prose(&session.get(&WORDS).unwrap_or_default());
        Ok(format!(
            "Levelscope lesson 1\n# {title}\n@level {level}\n{given}\n{STEP}{title}\n{show}{words}{step}{solution}"
        ))
    }
}

impl Tool for Exercise {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        (self.goal.is_some() && can_be_made(session)).then(|| Panel::in_toolbar(ID, "Exercise", Icon::Exercise))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        panel::sheet(session, self.report(session))
    }

    fn changed(&mut self, session: &Session, change: Change) {
        let goal = session.get(&GOAL);
        if goal != self.goal {
            *self = Self { goal, ..Self::default() };
        } else if change == Change::Setup {
            self.report.take();
        }
    }
}
