//! The Exercise panel: the goal, the fault, and the words.

use levelscope_scene::setting::Flag;
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, TeachCommand};

use super::{GOAL, TITLE, UNTITLED, WITHHOLDS, WORDS};
use crate::session::Session;
use crate::tools::lesson::{Report, check_lines};
use crate::tools::what_if::list_of_changes;

/// `report` is of the goal's trial on the level as it is now.
pub fn sheet(session: &Session, report: Option<&Report>) -> Vec<Block> {
    let discard = Command::all([GOAL.reset(), TITLE.reset(), WORDS.reset(), WITHHOLDS.reset()]);
    let discard = Control::button("Discard", discard);
    let title = Block::title("Make an exercise", "Your run is the goal");
    let Some(report) = report else {
        let text = "The goal does not fit this level. Discard it, and start again.".into();
        return vec![title, Block::Callout { tone: Tone::Bad, text }, Block::Controls { controls: vec![discard] }];
    };
    let (tone, verdict) = match report.passes() {
        true => (Tone::Warning, "It still works. Click an object, and change something under Properties."),
        false => (Tone::Good, "It is broken. The student gets the level like this."),
    };
    let fault = [Block::Callout { tone, text: verdict.into() }].into_iter().chain(list_of_changes(session));
    let withholds = session.get(&WITHHOLDS).0;
    let words =
        Control::text(session.get(&WORDS).unwrap_or_default(), "What should happen, and a hint", 3, WORDS.reset());
    let words = vec![
        Block::Rows {
            rows: vec![Row::control(
                "Title",
                Control::text(session.get(&TITLE).unwrap_or_default(), UNTITLED, 1, TITLE.reset()),
            )],
        },
        Block::Controls { controls: vec![words.labelled("Words for the student")] },
        Block::Controls {
            controls: vec![Control::toggle("Offer the solution", !withholds, WITHHOLDS.set(Flag(!withholds)))],
        },
    ];
    let finish = [
        Control::button("Get the link", TeachCommand::ShareExercise.into()).primary(true),
        Control::button("Save as a lesson", TeachCommand::SaveExercise.into()),
    ];
    let finish = finish.into_iter().filter(|_| !report.passes());
    vec![
        title,
        Block::part("1. The goal", "", vec![Block::List { items: goal_lines(session, report) }]),
        Block::part("2. Break something", "", fault.collect()),
        Block::part("3. Write a few words", "", words),
        Block::Controls { controls: finish.chain([discard]).collect() },
    ]
}

/// While there are several checks, each can be left out.
fn goal_lines(session: &Session, report: &Report) -> Vec<Item> {
    let goal = session.get(&GOAL).unwrap_or_default();
    let lines = Vec::from_iter(goal.lines());
    let checks = Vec::from_iter((0..lines.len()).filter(|&index| lines[index].starts_with("@expect")));
    let mut items = check_lines(session, report, &[]);
    let of_checks = items.iter_mut().zip(&report.steps).filter(|(_, (step, found))| step.holds(*found).is_some());
    for ((item, _), &index) in of_checks.zip(&checks).filter(|_| checks.len() > 1) {
        let rest = [&lines[..index], &lines[index + 1..], &[""]].concat().join("\n");
        item.aside = Text::link("remove", GOAL.set(Some(rest)));
    }
    items
}
