//! "Why not?": the chains that could reach the selected object, and where each one stops.

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_analysis::Word;
use levelscope_analysis::why_not::{Answer, Cause, Chain, Entry, Verdict, why_not};
use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::{Playback, Position};
use levelscope_run::{ActionKind, Event};
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::setup::Launch;

use super::record_line::time_link;
use crate::Viewer;

/// How many objects are named at each end of a long chain.
const NAMED_AT_AN_END: usize = 12;

/// The last question, kept while the run stands still.
#[derive(Default)]
pub(crate) struct Asked(RefCell<Option<(Question, Option<Rc<Answer>>)>>);

type Question = (ObjectId, Position);

impl Viewer {
    /// About the selection.
    pub(crate) fn why_not(&self) -> Option<Rc<Answer>> {
        let (wiring, playback, object) = (self.scene.wiring()?, self.playback.as_ref()?, self.view().selection?);
        let (question, mut asked) = ((object, playback.position()), self.asked.0.borrow_mut());
        asked.take_if(|(earlier, _)| *earlier != question);
        let answer = || why_not(&wiring.circuit(), playback, Launch::from(&self.settings), object).map(Rc::new);
        asked.get_or_insert_with(|| (question, answer())).1.clone()
    }

    /// Folded if the object has changed and nothing has failed since.
    pub(super) fn why_not_section(&self) -> Option<Block> {
        let (answer, playback, object) = (self.why_not()?, self.playback.as_ref()?, self.view().selection?);
        let has_changed =
            playback.objects().row(object).is(Field::State) != self.scene.wiring()?.circuit().first_state(object);
        let name = self.scene.name(&self.view(), object);
        let title = match answer.wanted_state {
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
        let open = !has_changed || answer.culprit().is_some() || answer.onward.is_some() || answer.stillness.is_some();
        Some(Block::Section { title, open, blocks: self.answer_blocks(&answer, playback) })
    }

    fn answer_blocks(&self, answer: &Answer, playback: &Playback) -> Vec<Block> {
        let told = |label, verdict| Block::List { items: self.verdict_items(label, verdict, playback) };
        let entry = |entry| match entry {
            Entry::DeadPlayer(verdict) => told("Not possible:", verdict),
            Entry::NearMiss(verdict) => told("Meant for it?", verdict),
            Entry::Chain(chain) => self.chain_block(chain, playback),
            Entry::Stillness(verdict) => told("No motion:", verdict),
            Entry::Onward(verdict) => told("Beyond it:", verdict),
        };
        let mut blocks = Vec::from_iter(self.ending(playback));
        if answer.chains.is_empty() && !answer.is_cut {
            blocks.push(Block::paragraph("Its senders only set each other off, and nothing starts the ring."));
        }
        blocks.extend(answer.entries().map(entry));
        let rest: Vec<Block> = answer.other_chains().iter().map(|chain| self.chain_block(chain, playback)).collect();
        blocks.extend((!rest.is_empty()).then(|| Block::folded(format!("Other chains ({})", rest.len()), rest)));
        blocks.extend(answer.is_cut.then(|| {
            Block::hint("There are more chains, or longer ones, than are listed. Ask about a sender to see further.")
        }));
        blocks
    }

    /// Whatever was to happen after the run stopped has not, and the chains are not to blame for that.
    fn ending(&self, playback: &Playback) -> Option<Block> {
        let present = playback.end().and(playback.past_since(0).next())?;
        let last = present.log.records.last()?;
        Some(Block::List { items: vec![self.scene.wiring()?.sentence(&self.view(), last, &[])] })
    }

    fn chain_block(&self, chain: &Chain, playback: &Playback) -> Block {
        let mut names: Vec<Text> = chain.objects.iter().map(|&object| self.say_word(&Word::Object(object))).collect();
        let middle = NAMED_AT_AN_END..names.len().saturating_sub(NAMED_AT_AN_END);
        if middle.len() > 1 {
            names[middle.start] = format!("{} more", middle.len()).into();
            names.drain(middle.start + 1..middle.end);
        }
        let course = (chain.objects.len() > 1).then(|| Item::new(Text::join(names, " → ")));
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
        let ahead = chain.ahead.iter().flat_map(|verdict| self.verdict_items("Would then stop:", verdict, playback));
        Block::List {
            items: course.into_iter().chain(self.verdict_items(label, &chain.verdict, playback)).chain(ahead).collect(),
        }
    }

    fn verdict_items(&self, label: &str, verdict: &Verdict, playback: &Playback) -> Vec<Item> {
        let tone = match verdict.cause {
            cause if cause.is_break() && verdict.by_user => Tone::Bad,
            cause if cause.is_break() => Tone::Warning,
            Cause::Arrived | Cause::UnderWay => Tone::Good,
            _ => Tone::Muted,
        };
        let shown = verdict.record.and_then(|id| Some((id, playback.log(id.frame)?)));
        let line = shown.as_ref().map(|(id, log)| (self.record_line(*id, log), &log.records[id.index as usize].event));
        let moment = line.as_ref().map(|(line, _)| match line.step.frame {
            0 => text!["at ", time_link(line.step)],
            _ => text!["tick ", time_link(line.step)],
        });
        let Position { frame, step } = playback.position();
        let is_in_mid_frame = verdict.cause == Cause::UnderWay && step != Position::AFTER_ALL;
        let finish = is_in_mid_frame.then(|| Control::button("Finish the frame", Command::GoTo { frame, step: None }));
        let headline = Item {
            control: verdict
                .action
                .clone()
                .map(|action| Control::button(verb(&action), Command::act(action)))
                .or(finish),
            aside: moment.unwrap_or_default(),
            ..Item::new(text![Text::toned(tone, label), " ", self.say(&verdict.message)])
        };
        // The scene's own sentence has the values of a test, and the reasons that only its game has.
        let adds_detail = |event: &Event| {
            matches!(event, Event::Condition { .. }) || (verdict.needs_record && matches!(event, Event::Ignored { .. }))
        };
        let detail = line.filter(|(_, event)| adds_detail(event)).map(|(line, _)| Item {
            depth: 1,
            margin: Text::default(),
            ..line.item
        });
        [headline].into_iter().chain(detail).chain(verdict.fix.and_then(|edit| self.offer(edit))).collect()
    }
}

fn verb(action: &ActionKind) -> &'static str {
    match action {
        ActionKind::Push { .. } => "Push it",
        _ => "Set it off",
    }
}
