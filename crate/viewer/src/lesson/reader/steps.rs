//! Finds mistakes that involve several lines of a step.

use std::collections::{BTreeMap, BTreeSet};

use crate::lesson::{Line, Page, TrialLine, ViewDirective};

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
    for directive in &page.view_directives {
        if let ViewDirective::Option { key, .. } = &directive.says
            && !keys.insert(key)
        {
            note(directive.number, &format!("an earlier “@option” sets “{key}” too"));
        }
    }
    let expects = |line: &Line<TrialLine>| matches!(line.says, TrialLine::Expect { .. } | TrialLine::ExpectExit);
    if page.is_exercise() && !page.trials.iter().flatten().any(expects) {
        note(
            page.fixes.first().map_or(page.line, |fix| fix.number),
            "the exercise checks nothing, since it has no “@expect”",
        );
    }
    let mut settled = Vec::new();
    for (number, lines) in
        page.view_directives.iter().filter_map(|directive| Some((directive.number, only_once(&directive.says)?)))
    {
        if settled.contains(&lines) {
            note(number, &format!("a step has one {lines}, and this is another"));
        } else {
            settled.push(lines);
        }
    }
    errors
}

/// If a step may have only one directive of this kind, the kind's name for the error message.
fn only_once(directive: &ViewDirective) -> Option<&'static str> {
    match directive {
        ViewDirective::Show(_) | ViewDirective::Frame(_) => Some("“@show” or “@frame”"),
        ViewDirective::Select(_) => Some("“@select”"),
        ViewDirective::Spot(_) => Some("“@spot”"),
        ViewDirective::Panel(_) => Some("“@panel”"),
        ViewDirective::Point(_) | ViewDirective::Layer { .. } | ViewDirective::Option { .. } => None,
    }
}
