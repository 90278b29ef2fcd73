//! The answers as the Why panel shows them.

use levelscope_scene::Command;

use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::causes::CauseChain;
use super::changes::{Changes, FieldChange};
use super::routes::{IGNORES_WALKING, RouteAnswer, RouteState, goal_text, goals};
use super::why_not::WhyNot;
use super::{ROUTE, WhyAnswer};
use crate::session::Session;
use crate::tools::WHY;

/// "Why not?" comes before the object's changes while it has something to say.
pub fn sections(WhyAnswer { chain, changes, why_not }: WhyAnswer) -> Vec<Block> {
    let is_pressing = why_not.as_ref().is_some_and(|why_not| why_not.is_pressing);
    let mut sections = [chain.map(chain_section), changes.map(changes_section), why_not.map(why_not_section)];
    if is_pressing {
        sections.swap(1, 2);
    }
    sections.into_iter().flatten().collect()
}

fn list(items: Vec<Item>) -> Block {
    Block::List { items }
}

fn chain_section(chain: CauseChain) -> Block {
    let omission = chain.omission().map(Block::hint);
    let clear_highlight = Block::Controls { controls: vec![Control::button("Put out the chain", WHY.reset())] };
    let blocks =
        [Block::paragraph(chain.origin), list(chain.links)].into_iter().chain(omission).chain([clear_highlight]);
    Block::section(CauseChain::TITLE, blocks.collect())
}

fn changes_section(Changes { question, fields, latest }: Changes) -> Block {
    if fields.is_empty() && latest.is_none() {
        return Block::section(question, vec![Block::hint(Changes::NONE)]);
    }
    let row = |change: FieldChange| {
        let ask = change.cause.map(|cause| text![" · ", Text::link("why?", cause.ask_why())]);
        Row::new(change.label, text![change.value, ask.unwrap_or_default()])
    };
    let mut blocks = vec![Block::Rows { rows: fields.into_iter().map(row).collect() }];
    blocks.extend(latest.into_iter().flat_map(|item| [Block::hint(Changes::LATEST), list(vec![item])]));
    Block::section(question, blocks)
}

fn why_not_section(answer: WhyNot) -> Block {
    let mut blocks = Vec::from_iter(answer.ending.map(|item| list(vec![item])));
    blocks.extend(answer.is_ring.then(|| Block::paragraph(WhyNot::RING)));
    blocks.extend(answer.findings.into_iter().map(list));
    if !answer.other_chains.is_empty() {
        let title = format!("Other chains ({})", answer.other_chains.len());
        blocks.push(Block::folded(title, answer.other_chains.into_iter().map(list).collect()));
    }
    blocks.extend(answer.is_cut.then(|| Block::hint(WhyNot::CUT)));
    Block::Section { title: answer.question, open: answer.is_pressing, blocks }
}

pub fn route_section(session: &Session, answer: Option<RouteAnswer>) -> Option<Block> {
    let ask = |goal| Control::button(goal_text(session, goal).to_string(), ROUTE.set(Some(goal)));
    let asked = answer.as_ref().map(|answer| answer.goal);
    let controls = Vec::from_iter(goals(session).into_iter().filter(|&goal| Some(goal) != asked).map(ask));
    let mut blocks = Vec::from_iter((!controls.is_empty()).then_some(Block::Controls { controls }));
    blocks.extend(answer.into_iter().flat_map(route_blocks));
    (!blocks.is_empty()).then(|| Block::section("How do I…?", blocks))
}

fn route_blocks(RouteAnswer { heading, state, .. }: RouteAnswer) -> Vec<Block> {
    let clear = |label| Control::button(label, ROUTE.reset());
    let (body, controls) = match state {
        RouteState::Searching => (Vec::new(), vec![clear("Cancel")]),
        RouteState::NotFound(reasons) => {
            let callouts =
                reasons.into_iter().map(|reason| Block::Callout { tone: Tone::Warning, text: reason.into() });
            (callouts.collect(), vec![clear("Clear")])
        }
        RouteState::Found(steps) => {
            let replay = Control::Button { label: "Replay it".into(), primary: true, command: Command::FollowRoute };
            (vec![list(steps), Block::hint(IGNORES_WALKING)], vec![replay, clear("Clear")])
        }
    };
    [vec![Block::paragraph(heading)], body, vec![Block::Controls { controls }]].concat()
}
