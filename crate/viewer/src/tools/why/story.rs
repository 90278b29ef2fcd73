//! "Why not?" on the page: the user's question, the answer, its chain, and what to do next. The rest is folded.

use levelscope_analysis::route::is_exit;
use levelscope_analysis::why_not::{Answer, Cause, Chain, Entry, Verdict};
use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::{Playback, Topic};
use levelscope_run::{Event, RecordId};
use levelscope_scene::sheet::{Block, Item, Mark};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::thread::{self, Thread};
use super::why_not::{WhyNot, course, ending, evidence};
use crate::phrasing::{offer, say};
use crate::record_line::{record_line, seconds};
use crate::session::Session;

/// How many of an object's frames are searched for an earlier refusal.
const MOST_FRAMES: usize = 16;

/// Empty if there is nothing to say, as of a switch that only waits to be pushed.
pub fn tell(session: &Session, playback: &Playback, object: ObjectId, answer: &Answer) -> Vec<Block> {
    let story = Story { session, playback, object };
    let mut entries = Vec::from_iter(answer.entries().chain(answer.other_chains().iter().map(Entry::Chain)));
    let ending = ending(session, playback);
    if ending.is_none() && story.goes_without_saying(&entries) {
        return Vec::new();
    }
    // An exit works whatever number it sends, so a doubt about its channel is only a footnote.
    let is_footnote = |entry: &Entry<'_>| {
        matches!(entry, Entry::Onward(_)) && is_exit(playback.objects().get(object, Field::TxId) as u16)
    };
    // A message that got through is no answer while the object does nothing with it.
    let got_through = entries.first().is_some_and(|&entry| verdict_of(entry).cause == Cause::Arrived);
    let is_flaw = |entry: &Entry<'_>| matches!(entry, Entry::Stillness(_) | Entry::Onward(_)) && !is_footnote(entry);
    let flaw = entries.iter().position(is_flaw);
    let lead = (!entries.is_empty()).then(|| entries.remove(flaw.filter(|_| got_through).unwrap_or(0)));

    let mut blocks = Vec::from_iter(ending.map(|item| Block::Callout { tone: Tone::Plain, text: item.text }));
    blocks.extend((answer.chains.is_empty() && !answer.is_cut).then(|| Block::paragraph(WhyNot::RING)));
    blocks.extend(lead.into_iter().flat_map(|lead| story.lead(lead)));
    // What offers a fix stays in sight, in the order in which the fixes are ranked.
    let is_pressing = |(place, entry): &(usize, Entry<'_>)| match entry {
        Entry::Chain(chain) => *place < answer.entries().count() - 1 && chain.verdict.fix.is_some(),
        other => !is_footnote(other),
    };
    let (pressing, others): (Vec<_>, Vec<_>) = entries.into_iter().enumerate().partition(is_pressing);
    let list = |entries: &[(usize, Entry<'_>)]| {
        let items = Vec::from_iter(entries.iter().flat_map(|&(_, entry)| story.brief(entry)));
        (!items.is_empty()).then_some(Block::List { items })
    };
    blocks.extend(list(&pressing));
    let folded = Vec::from_iter(list(&others).into_iter().chain(answer.is_cut.then(|| Block::hint(WhyNot::CUT))));
    let summary = if answer.is_cut { format!("{} or more", others.len()) } else { others.len().to_string() };
    let fold = (!folded.is_empty()).then(|| Block::folded("Other chains", folded).summarised(summary));
    [Block::part(story.question(answer, lead), "", blocks)].into_iter().chain(fold).collect()
}

fn verdict_of(entry: Entry<'_>) -> &Verdict {
    match entry {
        Entry::Chain(chain) => &chain.verdict,
        Entry::DeadPlayer(verdict) | Entry::NearMiss(verdict) | Entry::Stillness(verdict) | Entry::Onward(verdict) => {
            verdict
        }
    }
}

/// "opened", "risen".
fn participle(verb: &str) -> String {
    match verb {
        "rise" => "risen".to_owned(),
        "sink" => "sunk".to_owned(),
        regular => format!("{}ed", regular.trim_end_matches('e')),
    }
}

pub(super) struct Story<'a> {
    pub session: &'a Session,
    pub playback: &'a Playback,
    pub object: ObjectId,
}

impl Story<'_> {
    fn travel(&self, state: bool) -> Option<&'static str> {
        self.session.scene.wiring()?.travel(&self.session.view(), self.object, state)
    }

    /// Whether it only says that an untouched object waits for the player, or that scenery has no trigger.
    fn goes_without_saying(&self, entries: &[Entry<'_>]) -> bool {
        let row = self.playback.objects().row(self.object);
        let is_scenery = !row.is(Field::RxId) && !row.is(Field::TxId) && self.travel(true).is_none();
        let is_obvious = |&entry: &Entry<'_>| match entry {
            Entry::Chain(Chain { objects, verdict, ahead: None, .. }) => {
                objects.len() == 1 && verdict.record.is_none() && (verdict.cause == Cause::NotSetOff || is_scenery)
            }
            Entry::NearMiss(verdict) => is_scenery && !verdict.by_user,
            _ => false,
        };
        !entries.is_empty() && entries.iter().all(is_obvious)
    }

    fn question(&self, answer: &Answer, lead: Option<Entry<'_>>) -> String {
        let first_state = self.session.scene.wiring().map(|wiring| wiring.circuit().first_state(self.object));
        let has_changed = answer.wanted_state.is_some() && answer.wanted_state == first_state;
        let turn = |state| if state { "On" } else { "Off" };
        let arrived = lead.is_some_and(|lead| verdict_of(lead).cause == Cause::Arrived);
        match (lead, answer.wanted_state) {
            (Some(Entry::Stillness(_)), _) => "Why doesn’t it move?".to_owned(),
            (Some(Entry::Onward(_)), _) => "Why does nothing follow?".to_owned(),
            (_, Some(wanted)) if arrived && has_changed => match self.travel(!wanted) {
                Some(verb) => format!("Why did it {verb}?"),
                None => format!("Why did it turn {}?", turn(!wanted)),
            },
            _ if arrived => "What has reached it?".to_owned(),
            (_, Some(wanted)) => match self.travel(wanted) {
                Some(verb) => format!("Why hasn’t it {}?", participle(verb)),
                None => format!("Why hasn’t it turned {}?", turn(wanted)),
            },
            (_, None) => "Why hasn’t it been set off?".to_owned(),
        }
    }

    /// The answer in a few words.
    fn headline(&self, entry: Entry<'_>) -> &'static str {
        let verdict = verdict_of(entry);
        match (entry, verdict.cause) {
            (Entry::DeadPlayer(_), _) => "You were dead",
            (Entry::NearMiss(_), _) => "Was this meant for it?",
            (Entry::Onward(_), _) => "Its own message may go astray",
            (_, Cause::Channel) => "No message can come",
            (_, Cause::Lock) => "Something is locked",
            (_, Cause::Key) => "It takes a key",
            (_, Cause::Command) => "The command has no effect",
            (_, Cause::Flag) => "A flag is in the way",
            (_, Cause::Condition) => "A condition says no",
            (_, Cause::Absent) => "Something is left out",
            (_, Cause::Motion) => "It has nowhere to go",
            (_, Cause::Circumstance) => "The message stopped",
            (_, Cause::NotSimulated) => "This is not simulated",
            (_, Cause::NotSetOff) => "Nothing has set it off",
            (_, Cause::NotFollowed) => "The chain goes further back",
            (_, Cause::UnderWay) if verdict.object == self.object => "It is under way",
            (_, Cause::UnderWay) => "The message is on its way",
            (_, Cause::CutShort) => "The run stopped first",
            (_, Cause::Arrived) => "It got through",
        }
    }

    fn lead(&self, entry: Entry<'_>) -> Vec<Block> {
        let session = self.session;
        let verdict = verdict_of(entry);
        let chain = if let Entry::Chain(chain) = entry { Some(chain) } else { None };
        let due = thread::timer_of(self.playback, verdict);
        let tone = match verdict.cause {
            cause if cause.is_break() && verdict.by_user => Tone::Bad,
            cause if cause.is_break() || cause == Cause::UnderWay => Tone::Warning,
            Cause::Arrived => Tone::Good,
            _ => Tone::Plain,
        };
        let text = match due.filter(|_| verdict.object != self.object) {
            Some(due) => {
                let until = seconds(session.rules().clock(), due);
                text![session.mention(verdict.object), format!(" holds it until {until}.")]
            }
            None => say(session, &verdict.message),
        };
        let mut blocks = vec![Block::Verdict { tone, title: self.headline(entry).to_owned(), text }];
        let mut notes = Vec::new();
        match chain.filter(|chain| chain.objects.len() > 1) {
            Some(chain) => blocks.push(Thread { session, playback: self.playback, chain }.block()),
            None => {
                notes.extend(evidence(session, verdict, self.playback));
                notes.extend(chain.and_then(|chain| chain.ahead.as_ref()).map(|ahead| self.obstacle(ahead)));
            }
        }
        let ahead = chain.and_then(|chain| chain.ahead.as_ref());
        // A key that has not been tried yet is no fault of the level.
        let fixes =
            verdict.fix.into_iter().chain(ahead.and_then(|ahead| ahead.fix).filter(|fix| fix.field != Field::Key));
        let offers = fixes.filter_map(|fix| offer(session, fix));
        let key = [verdict].into_iter().chain(ahead).find_map(|verdict| self.key_button(verdict));
        let controls = Vec::from_iter(key.into_iter().chain(self.next_steps(verdict, due)));
        blocks.extend((!notes.is_empty()).then_some(Block::List { items: notes }));
        blocks.extend((!controls.is_empty()).then_some(Block::Controls { controls }));
        for Item { text, control, .. } in offers {
            blocks.extend([Block::paragraph(text), Block::Controls { controls: control.into_iter().collect() }]);
        }
        let refusal = chain.and_then(|chain| self.earlier_refusal(chain));
        blocks.extend(refusal.map(|item| Block::List { items: vec![item] }));
        blocks
    }

    /// The last time before this attempt that the chain's first object refused the user.
    fn earlier_refusal(&self, chain: &Chain) -> Option<Item> {
        let (first, start) = (chain.objects[0], chain.start?);
        let earlier = self.playback.frames_about(Topic::Object(first), 0..start.frame).rev();
        earlier.take(MOST_FRAMES).find_map(|frame| {
            let log = self.playback.log(frame)?;
            let refused = |event: &Event| matches!(*event, Event::Ignored { object, .. } if object == first);
            let index = log.records.iter().rposition(|record| record.by_user && refused(&record.event))? as u32;
            let Item { text, margin, mark, .. } = record_line(self.session, RecordId { frame, index }, &log).item;
            let line = Item { mark, aside: margin, ..Item::new(text!["An earlier try failed: ", text]) };
            Some(line).filter(|_| mark == Some(Mark::Failed))
        })
    }

    fn obstacle(&self, verdict: &Verdict) -> Item {
        Item {
            mark: Some(Mark::Failed),
            ..Item::new(text!["It would then stop: ", say(self.session, &verdict.message)])
        }
    }

    /// A finding other than the answer, as a line and its offer.
    fn brief(&self, entry: Entry<'_>) -> Vec<Item> {
        let session = self.session;
        let verdict = verdict_of(entry);
        let (text, ahead) = match entry {
            Entry::Chain(chain) => (course(session, chain), chain.ahead.as_ref()),
            _ => (Text::toned(Tone::Strong, self.headline(entry)), None),
        };
        let line =
            Item { mark: Some(thread::mark(verdict.cause)), detail: say(session, &verdict.message), ..Item::new(text) };
        let mut lines = vec![Item { control: self.starter(verdict), ..line }];
        lines.extend(ahead.map(|ahead| Item { depth: 1, ..self.obstacle(ahead) }));
        lines.extend([verdict].into_iter().chain(ahead).filter_map(|verdict| offer(session, verdict.fix?)));
        lines
    }
}
