//! "Why not?" in full, for the command line: each chain that could reach the object, and where it stops.

use levelscope_analysis::Word;
use levelscope_analysis::why_not::{Answer, Cause, Chain, Entry, Verdict};
use levelscope_level::Field;
use levelscope_run::Event;
use levelscope_run::playback::Playback;
use levelscope_scene::sheet::Item;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use crate::phrasing::{offer, say, say_word};
use crate::record_line::{record_line, tick_link};
use crate::session::Session;

/// How many objects are named at each end of a long chain.
const NAMED_AT_AN_END: usize = 12;

pub struct WhyNot {
    pub question: String,
    /// False if the object has changed and nothing has failed since.
    pub is_pressing: bool,
    /// What stopped the run, if it has stopped.
    pub ending: Option<Item>,
    /// Whether the object's senders only set each other off.
    pub is_ring: bool,
    /// The likeliest chains and other findings, each as a few lines.
    pub findings: Vec<Vec<Item>>,
    pub other_chains: Vec<Vec<Item>>,
    /// Whether there are more chains, or longer ones, than were followed.
    pub is_cut: bool,
}

impl WhyNot {
    pub const RING: &str = "Its senders only set each other off, and nothing starts the ring.";
    pub const CUT: &str = "There are more chains, or longer ones, than are listed. Ask about a sender to see further.";

    /// `answer` is about the selection.
    pub fn of(session: &Session, answer: &Answer) -> Option<Self> {
        let (playback, object) = session.playback().zip(session.shown.selection)?;
        let has_changed =
            playback.objects().row(object).is(Field::State) != session.scene.wiring()?.circuit().first_state(object);
        let name = session.name(object);
        let question = match answer.wanted_state {
            Some(_) if has_changed && answer.stillness.is_some() => format!("Why has {name} not moved?"),
            Some(wanted) => {
                let state = if wanted { "On" } else { "Off" };
                if has_changed {
                    format!("Why not? What could turn {name} {state}")
                } else {
                    format!("Why is {name} not {state}?")
                }
            }
            None => format!("Why not? What could set {name} off"),
        };
        let told = |label, verdict| verdict_items(session, label, verdict, playback);
        let finding = |entry| match entry {
            Entry::DeadPlayer(verdict) => told("Not possible:", verdict),
            Entry::NearMiss(verdict) => told("Meant for it?", verdict),
            Entry::Chain(chain) => chain_items(session, chain, playback),
            Entry::Stillness(verdict) => told("No motion:", verdict),
            Entry::Onward(verdict) => told("Beyond it:", verdict),
        };
        Some(Self {
            question,
            is_pressing: !has_changed
                || answer.culprit().is_some()
                || answer.onward.is_some()
                || answer.stillness.is_some(),
            ending: ending(session, playback),
            is_ring: answer.chains.is_empty() && !answer.is_cut,
            findings: answer.entries().map(finding).collect(),
            other_chains: answer.other_chains().iter().map(|chain| chain_items(session, chain, playback)).collect(),
            is_cut: answer.is_cut,
        })
    }
}

/// Says that the run has stopped, if it has, since the chains are then not to blame for what did not happen.
pub fn ending(session: &Session, playback: &Playback) -> Option<Item> {
    let present = playback.end().and(playback.past_since(0).next())?;
    let last = present.log.records.last()?;
    Some(session.rules().sentence(&session.view(), last, &[]))
}

/// "Switch 3 → Relay 4 → Door 7".
pub fn course(session: &Session, chain: &Chain) -> Text {
    let mut names: Vec<Text> = chain.objects.iter().map(|&object| say_word(session, &Word::Object(object))).collect();
    let middle = NAMED_AT_AN_END..names.len().saturating_sub(NAMED_AT_AN_END);
    if middle.len() > 1 {
        names[middle.start] = format!("{} more", middle.len()).into();
        names.drain(middle.start + 1..middle.end);
    }
    Text::join(names, " → ")
}

fn chain_items(session: &Session, chain: &Chain, playback: &Playback) -> Vec<Item> {
    let course = (chain.objects.len() > 1).then(|| Item::new(course(session, chain)));
    let label = match chain.verdict.cause {
        Cause::NotSetOff => "Not set off:",
        Cause::NotSimulated => "Not simulated:",
        Cause::Absent => "Left out:",
        Cause::NotFollowed => "Not followed:",
        Cause::UnderWay => "Under way:",
        Cause::CutShort => "Cut short:",
        Cause::Arrived => "Got through:",
        _ if chain.verdict.record.is_some() => "Stops here:",
        _ => "Cannot start:",
    };
    let ahead = chain.ahead.iter().flat_map(|verdict| verdict_items(session, "Would then stop:", verdict, playback));
    course.into_iter().chain(verdict_items(session, label, &chain.verdict, playback)).chain(ahead).collect()
}

fn verdict_items(session: &Session, label: &str, verdict: &Verdict, playback: &Playback) -> Vec<Item> {
    let tone = match verdict.cause {
        cause if cause.is_break() && verdict.by_user => Tone::Bad,
        cause if cause.is_break() => Tone::Warning,
        Cause::Arrived | Cause::UnderWay => Tone::Good,
        _ => Tone::Muted,
    };
    let line = verdict.record.and_then(|id| Some(record_line(session, id, &*playback.log(id.frame)?)));
    let moment = line.map(|line| match line.step.frame {
        0 => text!["at ", tick_link(session.rules().clock(), line.step)],
        _ => text!["tick ", tick_link(session.rules().clock(), line.step)],
    });
    let headline = Item {
        aside: moment.unwrap_or_default(),
        ..Item::new(text![Text::toned(tone, label), " ", say(session, &verdict.message)])
    };
    let detail = evidence(session, verdict, playback).map(|item| Item { depth: 1, margin: Text::default(), ..item });
    [headline].into_iter().chain(detail).chain(verdict.fix.and_then(|edit| offer(session, edit))).collect()
}

/// The line of the verdict's record, if it adds a test's values or a game's own reason.
pub fn evidence(session: &Session, verdict: &Verdict, playback: &Playback) -> Option<Item> {
    let id = verdict.record?;
    let log = playback.log(id.frame)?;
    let event = &log.records.get(id.index as usize)?.event;
    let adds_detail =
        matches!(event, Event::Condition { .. }) || (verdict.needs_record && matches!(event, Event::Ignored { .. }));
    adds_detail.then(|| record_line(session, id, &log).item)
}
