//! Why an object has not done what was hoped: every chain that could reach it, and where each one stops.
//!
//! The answer holds for the step that is shown.

mod chains;
mod evidence;
mod judge;
mod key_tests;
mod motion;
mod near_misses;
mod obstacles;
mod onward;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_run::playback::Playback;
use levelscope_run::{ActionKind, Event, RecordId};
use levelscope_triggers::blood::setup::Launch;

use crate::words::words;
use crate::{Circuit, Words};
use chains::Paths;
use evidence::Evidence;

const CHAINS_FIRST: usize = 4;

#[derive(Debug)]
pub struct Answer {
    /// The state that the object is not in, if it has two states.
    pub wanted_state: Option<bool>,
    /// The chains to the object, most promising first.
    pub chains: Vec<Chain>,
    /// Whether there are more chains, or longer ones, than were followed.
    pub is_cut: bool,
    /// Senders that may have been meant to reach the object.
    pub near_misses: Vec<Verdict>,
    /// Why the object does not move, even when it switches.
    pub stillness: Option<Verdict>,
    /// The latest action that the user did as a dead player.
    pub dead_player: Option<Verdict>,
    /// What keeps the object's own message from going anywhere.
    pub onward: Option<Verdict>,
}

#[derive(Debug)]
pub struct Chain {
    /// The objects from the first sender to the target. Each sends on the channel that the next listens on.
    pub objects: Vec<ObjectId>,
    /// The record that last set the first object off directly.
    pub start: Option<RecordId>,
    pub verdict: Verdict,
    /// An obstacle further on, which would stop the chain if it got that far.
    pub ahead: Option<Verdict>,
}

/// What became of one link.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub cause: Cause,
    pub object: ObjectId,
    /// The other end of the link, unless the object was set off directly.
    pub sender: Option<ObjectId>,
    /// Without the last full stop.
    pub message: Words,
    /// The record that supports the verdict.
    pub record: Option<RecordId>,
    /// Whether the record gives a reason that the message does not.
    pub needs_record: bool,
    /// Whether the record followed from something that the user did.
    pub by_user: bool,
    pub fix: Option<Edit>,
    /// What the user can do to set the object off.
    pub action: Option<ActionKind>,
    /// The key that a condition asks for.
    pub tested_key: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The sender and the receiver share no channel.
    Channel,
    Lock,
    Key,
    Command,
    /// A trigger flag is missing, or one that says when to send.
    Flag,
    Condition,
    /// The object is not in the game at this difficulty, or in this mode.
    Absent,
    /// The object switches, but has nowhere to move to.
    Motion,
    /// The object was not in a state to act: spent, busy, gone, or there already.
    Circumstance,
    /// The link depends on something that is not simulated, so the map is not to blame.
    NotSimulated,
    NotSetOff,
    /// Nothing has come to the first object of a chain that was not followed to its beginning.
    NotFollowed,
    UnderWay,
    /// The link was under way when the run stopped.
    CutShort,
    Arrived,
}

impl Cause {
    /// Whether the chain has come to a stop that it will not get past by itself.
    pub fn is_break(self) -> bool {
        !matches!(
            self,
            Self::NotSimulated | Self::NotSetOff | Self::NotFollowed | Self::UnderWay | Self::CutShort | Self::Arrived
        )
    }
}

impl Verdict {
    fn new(cause: Cause, object: ObjectId, message: Words) -> Self {
        Self {
            cause,
            object,
            sender: None,
            message,
            record: None,
            needs_record: false,
            by_user: false,
            fix: None,
            action: None,
            tested_key: None,
        }
    }

    fn fixed_by(self, fix: Option<Edit>) -> Self {
        Self { fix, ..self }
    }
}

/// One part of an answer.
#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    DeadPlayer(&'a Verdict),
    NearMiss(&'a Verdict),
    Chain(&'a Chain),
    Stillness(&'a Verdict),
    Onward(&'a Verdict),
}

impl Answer {
    /// The answer's entries in display order, with only the first few chains.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let near_misses =
            |by_user| self.near_misses.iter().filter(move |near| near.by_user == by_user).map(Entry::NearMiss);
        (self.dead_player.iter().map(Entry::DeadPlayer))
            .chain(near_misses(true))
            .chain(self.chains.iter().take(CHAINS_FIRST).map(Entry::Chain))
            .chain(near_misses(false))
            .chain(self.stillness.iter().map(Entry::Stillness))
            .chain(self.onward.iter().map(Entry::Onward))
    }

    /// The chains that [`Self::entries`] leaves out.
    pub fn other_chains(&self) -> &[Chain] {
        self.chains.get(CHAINS_FIRST..).unwrap_or_default()
    }

    /// Where the user's latest attempt failed, if it did.
    pub fn culprit(&self) -> Option<&Verdict> {
        let verdicts = self.near_misses.iter().find(|near| near.by_user).into_iter();
        let verdicts = verdicts.chain(self.chains.iter().map(|chain| &chain.verdict));
        let latest = verdicts.filter(|verdict| verdict.by_user).min_by_key(|verdict| Reverse(verdict.record));
        latest.filter(|verdict| verdict.cause.is_break())
    }

    /// Removes harmful fixes from the chains and from `onward`. Chains share most fixes, so each is judged once.
    fn withdraw_fixes(&mut self, is_harmful: impl Fn(Edit) -> bool) {
        let of_chains =
            self.chains.iter_mut().flat_map(|chain| [&mut chain.verdict].into_iter().chain(&mut chain.ahead));
        let mut judged = BTreeMap::new();
        for verdict in of_chains.chain(&mut self.onward) {
            verdict
                .fix
                .take_if(|fix| *judged.entry((fix.object, fix.field, fix.value)).or_insert_with(|| is_harmful(*fix)));
        }
    }
}

/// The context for answering one "why not?" question.
struct Query<'a> {
    circuit: &'a Circuit,
    playback: &'a Playback,
    launch: Launch,
    /// The objects at the step that is shown.
    now: &'a Objects,
    evidence: Evidence<'a>,
}

impl Query<'_> {
    fn dead_player(&self) -> Option<Verdict> {
        let player = self.playback.simulation().acting_player();
        let hit = self.evidence.latest(player, |event| matches!(event, Event::ActedWhileDead { .. }))?;
        let message = words![player, " was dead, and in the game could not have done what you did"];
        Some(Verdict { record: Some(hit.id), ..Verdict::new(Cause::NotSimulated, player, message) })
    }
}

/// Explains why `target` has not acted. `None` for an object that takes no part in the wiring.
pub fn why_not(circuit: &Circuit, playback: &Playback, launch: Launch, target: ObjectId) -> Option<Answer> {
    let part = circuit.part(target)?;
    let query = Query { circuit, playback, launch, now: playback.objects(), evidence: Evidence::new(playback) };
    let Paths { whole, partial, is_cut } = query.paths_to(target);
    let mut chains: Vec<Chain> = whole.into_iter().map(|path| query.judge(path)).collect();
    // The sort is stable, so among equals the shortest comes first, and the partial chain last.
    chains.sort_by_key(|chain| chain.objects.len());
    chains.extend(partial.map(|path| query.judge_partial(path)));
    chains.sort_by_cached_key(rank);
    let mut answer = Answer {
        wanted_state: part.has_two_states().then(|| !query.now.row(target).is(Field::State)),
        near_misses: query.near_misses(part, &chains),
        stillness: query.stillness(part),
        dead_player: query.dead_player(),
        onward: query.onward(part),
        is_cut: is_cut || circuit.is_cut,
        chains,
    };
    answer.withdraw_fixes(|fix| circuit.takes_last_exit(fix));
    Some(answer)
}

/// Sort key: the user's latest attempt, then chains the level tried itself, then working ones, then broken ones.
fn rank(chain: &Chain) -> impl Ord + use<> {
    let Verdict { cause, record, by_user, .. } = chain.verdict;
    let is_blocked = cause.is_break() || chain.ahead.is_some();
    (!by_user, Reverse(record), is_blocked, matches!(cause, Cause::NotSimulated | Cause::NotFollowed))
}
