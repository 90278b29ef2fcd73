//! The answers as the command line prints them.

use std::fmt;

use levelscope_scene::sheet::Item;

use super::WhyAnswer;
use super::causes::CauseChain;
use super::changes::Changes;
use super::routes::{IGNORES_WALKING, RouteAnswer, RouteState};
use super::why_not::WhyNot;
use crate::plain::{indented, list_lines, write_lines};

impl fmt::Display for WhyAnswer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sections =
            [self.chain.as_ref().map(chain), self.changes.as_ref().map(changes), self.why_not.as_ref().map(why_not)];
        if self.why_not.as_ref().is_some_and(|why_not| why_not.is_pressing) {
            sections.swap(1, 2);
        }
        write_lines(out, sections.into_iter().flatten().flatten())
    }
}

fn chain(chain: &CauseChain) -> Vec<String> {
    indented(
        CauseChain::TITLE,
        [chain.origin.to_owned()].into_iter().chain(list_lines(&chain.links)).chain(chain.omission()),
    )
}

fn changes(Changes { question, fields, latest }: &Changes) -> Vec<String> {
    let mut lines = Vec::from_iter(fields.iter().map(|change| format!("{}: {}", change.label, change.value)));
    lines.extend(latest.as_ref().map(|_| Changes::LATEST.to_owned()));
    lines.extend(list_lines(latest.as_slice()));
    lines.extend(lines.is_empty().then(|| Changes::NONE.to_owned()));
    indented(question, lines)
}

fn why_not(answer: &WhyNot) -> Vec<String> {
    let all = |lists: &[Vec<Item>]| Vec::from_iter(lists.iter().flat_map(|items| list_lines(items)));
    let mut lines = list_lines(answer.ending.as_slice());
    lines.extend(answer.is_ring.then(|| WhyNot::RING.to_owned()));
    lines.extend(all(&answer.findings));
    if !answer.other_chains.is_empty() {
        lines.extend(indented(&format!("Other chains ({})", answer.other_chains.len()), all(&answer.other_chains)));
    }
    lines.extend(answer.is_cut.then(|| WhyNot::CUT.to_owned()));
    indented(&answer.question, lines)
}

impl fmt::Display for RouteAnswer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let body = match &self.state {
            RouteState::Searching => Vec::new(),
            RouteState::NotFound(reasons) => reasons.clone(),
            RouteState::Found(steps) => [list_lines(steps), vec![IGNORES_WALKING.to_owned()]].concat(),
        };
        write_lines(out, [self.heading.to_string()].into_iter().chain(body))
    }
}
