//! The Lesson panel.

use levelscope_level::{Field, ObjectId};
use levelscope_run::Action;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Answer, Block, Control, Icon, Item, diagnostic_item};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, LessonCommand, TeachCommand, text};

use super::trial::Step;
use super::{ANSWER, LessonTool, ObjectNames, Report, SOLUTION_SHOWN, prose, too_much_work};
use crate::lesson;
use crate::lesson::{Fix, Line, Page};
use crate::record_line::action_text;
use crate::session::{FRAME, Session};
use crate::tools::what_if::{list_of_changes, object_editor};

/// The page opens its list of lessons when it is asked for this panel.
const MORE_LESSONS: &str = "examples";
const DEEDS_TOLD: usize = 6;

pub fn sheet(tool: &LessonTool, session: &Session) -> Vec<Block> {
    let (number, page) = tool.page(session);
    let object_names = &tool.object_names;
    let pages = tool.lesson.pages.len();
    let chosen = ANSWER.at(number);
    let given = session.get(&chosen).filter(|&index| index < page.answers.len());
    let is_asking = page.question.is_some() && given.is_none();
    let first_frame = FRAME.get(&page.options()).unwrap_or(0);
    let has_run = session.playback().is_some_and(|playback| playback.position().frame > first_frame);

    let mut blocks = vec![
        Block::Steps { current: number as u32, count: pages as u32 },
        Block::title(page.title.clone(), format!("Step {number} of {pages}")),
    ];
    blocks.extend(error_blocks(session, tool, number));
    blocks.extend(prose::blocks(object_names, &page.paragraphs));
    if let Some(question) = &page.question {
        let mut text = prose::marked(object_names, &question.says);
        text.0.iter_mut().filter(|span| span.tone == Tone::Plain).for_each(|span| span.tone = Tone::Strong);
        blocks.push(Block::paragraph(text));
    }
    blocks.extend((!page.answers.is_empty()).then(|| answers(object_names, page, &chosen, given)));
    if page.is_exercise() {
        blocks.extend(exercise(session, tool, page));
    }
    if page.is_sandbox {
        blocks.extend(sandbox(session));
    }
    // In a lesson of one step the work is all that there is, so what becomes of it stays in sight.
    let mut finish = finishing(session, page);
    if pages > 1 && !finish.is_empty() {
        blocks.push(Block::Controls { controls: std::mem::take(&mut finish) });
    }
    let is_waiting = is_asking || (page.is_exercise() && !tool.passes_trials(session));
    let run = (!page.trials.is_empty() && !is_asking).then(|| {
        Control::button(if has_run { "Watch again" } else { "Run it" }.to_owned(), LessonCommand::Run.into())
            .primary(!has_run)
            .with_icon(if has_run { Icon::Again } else { Icon::Play })
    });
    let turn = |page: usize| Command::from(LessonCommand::Turn { page: page as u32 });
    let (label, command) = match number < pages {
        true => ("Next step", turn(number + 1)),
        false => ("More lessons", Command::ShowPanel { panel: MORE_LESSONS.into() }),
    };
    let onward = match finish.pop() {
        Some(hand_in) => hand_in.primary(!is_waiting),
        None => {
            Control::button(label, command).primary(!is_waiting && (run.is_none() || has_run)).with_icon(Icon::Next)
        }
    };
    let back = (number > 1).then(|| Control::button("Back", turn(number - 1)).with_icon(Icon::Previous));
    blocks.push(Block::Toolbar { controls: [back, run, finish.pop(), Some(onward)].into_iter().flatten().collect() });
    blocks
}

/// This step's errors, and a note about errors in other steps.
fn error_blocks(session: &Session, tool: &LessonTool, number: usize) -> Vec<Block> {
    let own = tool.page_errors(session);
    let elsewhere = tool.errors.len() - tool.errors_in_step(number - 1).len();
    let mut blocks = Vec::new();
    if !own.is_empty() {
        blocks.push(Block::Callout { tone: Tone::Bad, text: "This step fails, because the lesson has errors.".into() });
        blocks.push(Block::List { items: own.iter().map(diagnostic_item).collect() });
    }
    if elsewhere > 0 {
        let text = format!("The lesson has {} in other steps. Problems lists them.", counted(elsewhere, "error"));
        blocks.push(Block::Callout { tone: Tone::Warning, text: text.into() });
    }
    blocks
}

fn exercise(session: &Session, tool: &LessonTool, page: &Page) -> Vec<Block> {
    let is_solved = tool.passes_trials(session);
    let lines = |(index, report): (usize, &Report)| {
        let afresh = (index > 0).then(|| Item::new(Text::toned(Tone::Muted, "Again, from level start:")));
        afresh.into_iter().chain(check_lines(session, report, &page.fixes)).collect::<Vec<_>>()
    };
    // A link that is handed in says so, or the teacher would take the solution for the student's own.
    let was_shown = session.get(&SOLUTION_SHOWN.at(tool.page(session).0));
    let (tone, status) = match is_solved {
        true if was_shown => (Tone::Good, "Mended. Every check holds. The solution was shown."),
        true => (Tone::Good, "Mended. Every check holds."),
        false if !tool.page_errors(session).is_empty() => {
            (Tone::Warning, "It cannot be checked until those are put right.")
        }
        false => (Tone::Warning, "Not mended yet. Click an object to change its properties here."),
    };
    let reports = tool.reports(session);
    let mut checks = vec![Block::List { items: reports.iter().enumerate().flat_map(lines).collect() }];
    let is_cut = reports.iter().any(|report| report.is_cut);
    checks.extend(is_cut.then(|| Block::hint(format!("The checks were cut short: {}.", too_much_work()))));
    checks.extend(
        reports.iter().find_map(|report| report.stop.as_ref()).map(|stop| Block::hint(format!("It fails: {stop}."))),
    );
    let mut blocks = vec![Block::Callout { tone, text: status.into() }];
    blocks.extend(selection_editor(session));
    blocks.push(Block::section("What the simulator checks", checks));
    blocks.extend(list_of_changes(session));
    let has_solution = !is_solved && !page.fixes.is_empty();
    let solve = Control::button("Show me the solution", LessonCommand::Solve.into());
    blocks.extend(has_solution.then(|| Block::Controls { controls: vec![solve] }));
    blocks
}

fn sandbox(session: &Session) -> Vec<Block> {
    let seen = session.camera.lens().uncovered();
    let palette = session.scene.editor().map(|editor| editor.palette(&session.view(), seen.center()));
    palette.unwrap_or_default().into_iter().chain(selection_editor(session)).collect()
}

/// What can be done with the student's work, once there is some. The last is to hand it in.
fn finishing(session: &Session, page: &Page) -> Vec<Control> {
    let save = page.is_sandbox.then(|| Control::button("Save as a Tiled map", TeachCommand::SaveLevel.into()));
    let hand_in = Control::button("Hand it in", TeachCommand::HandIn.into());
    let has_work = (page.is_sandbox || page.is_exercise()) && !session.edits.list.is_empty();
    save.into_iter().chain([hand_in]).filter(|_| has_work).collect()
}

/// A line for each step of a trial. A value that is part of the `solution` is kept back until it is found.
pub fn check_lines(session: &Session, report: &Report, solution: &[Line<Fix>]) -> Vec<Item> {
    let is_secret = |value: i32| solution.iter().any(|fix| fix.says.value == value.to_string());
    let line = |(step, found): &(Step, Option<i32>)| {
        let detail = if matches!(step, Step::Replay) { deeds(session, &report.actions) } else { Text::default() };
        Item { detail, ..step_line(session, step, *found, &is_secret) }
    };
    report.steps.iter().map(line).collect()
}

/// What a recorded run does, so that a student can tell where to look.
fn deeds(session: &Session, actions: &[Action]) -> Text {
    let (steering, deeds): (Vec<_>, Vec<_>) = actions.iter().partition(|action| action.kind.is_steering());
    let walk = (!steering.is_empty()).then(|| "You walk through the level".into());
    let told = deeds.iter().take(DEEDS_TOLD).map(|action| action_text(session, action));
    let rest = deeds.len().saturating_sub(DEEDS_TOLD);
    let rest = (rest > 0).then(|| format!("And {}", counted(rest, "more action")).into());
    Text::join(walk.into_iter().chain(told).chain(rest).map(|deed: Text| deed.and(".")), " ")
}

fn selection_editor(session: &Session) -> Option<Block> {
    let object = session.view().selection?;
    Some(Block::section(session.name(object), object_editor(session, object)))
}

fn step_line(session: &Session, step: &Step, found: Option<i32>, is_secret: &dyn Fn(i32) -> bool) -> Item {
    let text = match *step {
        Step::Act(ref verb, object) => text!["You ", verb.as_str(), " ", session.mention(object)],
        Step::Wait(seconds) => format!("After {seconds} s:").into(),
        Step::Run => "The runner sets off".into(),
        Step::Replay => "A recorded run begins".into(),
        Step::ExpectExit => "The level should be over".into(),
        Step::Expect { object, field, value } => {
            let other = found.filter(|&found| found != value).map(|found| field_words(session, object, field, found));
            let aside = Text::toned(Tone::Muted, other.map(|other| format!(" (it is {other})")).unwrap_or_default());
            let whose = Some(session.rules().meaning(&session.view(), object, field).label)
                .filter(|_| !matches!(field, Field::State | Field::Locked));
            let wanted = match whose.is_some() && found != Some(value) && is_secret(value) {
                true => "something else".to_owned(),
                false => field_words(session, object, field, value),
            };
            let whose = whose.map(|label| format!("'s {}", label.to_lowercase())).unwrap_or_default();
            text![session.mention(object), whose, " should be ", wanted, aside]
        }
    };
    let margin = match step.holds(found) {
        Some(true) => Text::toned(Tone::Good, "✓"),
        Some(false) => Text::toned(Tone::Bad, "✗"),
        None => " ".into(),
    };
    Item { margin, ..Item::new(text) }
}

fn field_words(session: &Session, object: ObjectId, field: Field, value: i32) -> String {
    match field {
        Field::State => if value == 0 { "Off" } else { "On" }.to_owned(),
        Field::Locked => if value == 0 { "unlocked" } else { "locked" }.to_owned(),
        _ => session.rules().describe_value(&session.rules().meaning(&session.view(), object, field), value),
    }
}

/// Once one is given, it and the right one are marked, and say why.
fn answers(object_names: &ObjectNames, page: &Page, chosen: &Setting<Option<usize>>, given: Option<usize>) -> Block {
    let answer = |(index, Line { says, .. }): (usize, &Line<lesson::Answer>)| {
        let is_given = given == Some(index);
        let is_marked = is_given || (given.is_some() && says.is_right);
        Answer {
            text: says.text.clone(),
            command: given.is_none().then(|| Command::all([chosen.set(Some(index)), LessonCommand::Run.into()])),
            is_right: is_marked.then_some(says.is_right),
            is_given,
            reason: if is_marked { prose::marked(object_names, &says.reason) } else { Text::default() },
        }
    };
    Block::Answers { answers: page.answers.iter().enumerate().map(answer).collect() }
}
