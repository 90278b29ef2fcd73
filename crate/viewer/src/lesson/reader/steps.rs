//! The mistakes of a step that no single line shows.

use std::collections::{BTreeMap, BTreeSet};

use crate::lesson::{Cue, Line, Page, TrialLine};

pub fn check(page: &Page) -> Vec<Line<String>> {
    let mut errors = Vec::new();
    let mut note = |number: usize, says: &str| errors.push(Line { number, says: says.to_owned() });
    if page.title.is_empty() {
        note(page.line, "the step has no title");
    }
    match (&page.question, page.answers.first()) {
        (Some(question), _) if !page.answers.iter().any(|answer| answer.says.is_right) => {
            note(question.number, "the question has no “@right” answer");
        }
        (None, Some(answer)) => note(answer.number, "this answers nothing, since the step has no “@ask”"),
        _ => {}
    }
    for answer in page.answers.iter().filter(|answer| answer.says.text.is_empty()) {
        note(answer.number, "the answer is empty");
    }
    let mut verdicts = BTreeMap::new();
    for Line { number, says } in &page.answers {
        if verdicts.insert(says.text.to_lowercase(), says.is_right) == Some(!says.is_right) {
            note(*number, "the same answer is both “@right” and “@wrong”");
        }
    }
    let mut keys = BTreeSet::new();
    for cue in &page.cues {
        if let Cue::Option { key, .. } = &cue.says
            && !keys.insert(key)
        {
            note(cue.number, &format!("an earlier “@option” sets “{key}” too"));
        }
    }
    let expects = |line: &Line<TrialLine>| matches!(line.says, TrialLine::Expect { .. } | TrialLine::ExpectExit);
    if let Some(fix) = page.fixes.first().filter(|_| !page.trials.iter().flatten().any(expects)) {
        note(fix.number, "the exercise checks nothing, since it has no “@expect”");
    }
    let mut settled = Vec::new();
    for (number, lines) in page.cues.iter().filter_map(|cue| Some((cue.number, only_once(&cue.says)?))) {
        if settled.contains(&lines) {
            note(number, &format!("a step has one {lines}, and this is another"));
        } else {
            settled.push(lines);
        }
    }
    errors
}

/// For a cue of which only one can take effect, the lines that give it.
fn only_once(cue: &Cue) -> Option<&'static str> {
    match cue {
        Cue::Show(_) | Cue::Frame(_) => Some("“@show” or “@frame”"),
        Cue::Select(_) => Some("“@select”"),
        Cue::Spot(_) => Some("“@spot”"),
        Cue::Panel(_) => Some("“@panel”"),
        Cue::Point(_) | Cue::Layer { .. } | Cue::Option { .. } => None,
    }
}
