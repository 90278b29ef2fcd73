//! What the search for the exit adds to Problems: dead ends, and what is out of reach.

use levelscope_scene::WalkthroughCommand;
use levelscope_scene::sheet::{Block, Control, Icon, Item, Mark};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::walkthrough::{Remark, Report, Trap};

use crate::phrasing::say;
use crate::session::Session;

const MOST_LISTED: usize = 50;

fn is_impossible(report: &Report) -> bool {
    report.answer.as_ref().is_some_and(|answer| answer.is_possible == Some(false))
}

/// The errors and warnings. An item out of reach is often meant as scenery, so it is only a note.
pub fn count(report: &Report) -> usize {
    usize::from(is_impossible(report)) + report.traps.len() + report.lost_prizes.len()
}

pub fn sections(session: &Session, report: &Report) -> Vec<Block> {
    let section = |title: &str, aside, open, remarks: &[Remark]| {
        let items =
            Vec::from_iter(remarks.iter().take(MOST_LISTED).map(|remark| Item::new(say(session, &remark.words))));
        let more =
            remarks.len().checked_sub(MOST_LISTED + 1).map(|more| Block::hint(format!("And {} more.", more + 1)));
        let blocks = [Block::List { items }].into_iter().chain(more).collect();
        (!remarks.is_empty()).then(|| Block::Section { title: title.into(), aside, open, blocks })
    };
    let Report { frontier, lost_prizes, lost_items, .. } = report;
    let all = [
        section("It cannot be finished", counted(1, "error"), true, frontier).filter(|_| is_impossible(report)),
        traps(session, report, true),
        section("Out of reach", counted(lost_prizes.len(), "warning"), true, lost_prizes),
        section("Items out of reach", counted(lost_items.len(), "note"), false, lost_items),
    ];
    all.into_iter().flatten().collect()
}

/// Only a trap that a run shows is an error.
pub fn traps(session: &Session, report: &Report, of_exit: bool) -> Option<Block> {
    let item = |(index, Trap { remark, script, .. }): (usize, &Trap)| {
        let line = Item::new(say(session, &remark.words));
        let show = Control::button("Show it", WalkthroughCommand::ShowTrap { trap: index, of_exit }.into());
        match script {
            Some(_) => Item { mark: Some(Mark::Failed), control: Some(show.with_icon(Icon::Play)), ..line },
            None => Item { detail: Text::toned(Tone::Muted, "Suspected: no run has shown it."), ..line },
        }
    };
    let errors = report.traps.iter().filter(|trap| trap.script.is_some()).count();
    let counts =
        [(errors, "error"), (report.traps.len() - errors, "warning")].into_iter().filter(|&(count, _)| count > 0);
    let aside = Vec::from_iter(counts.map(|(count, noun)| counted(count, noun))).join(", ");
    let items = Vec::from_iter(report.traps.iter().enumerate().map(item));
    (!items.is_empty()).then(|| Block::Section {
        title: "Traps".into(),
        aside,
        open: true,
        blocks: vec![Block::List { items }],
    })
}
