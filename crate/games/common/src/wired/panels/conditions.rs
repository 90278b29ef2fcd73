//! The Conditions panel: each chain as logic, with what its tests find at the step that is shown.

use std::collections::BTreeSet;

use levelscope_level::Field::{BusyTime, Data1, FirstFocus, Hitag, IsTriggered, Locked, RxId, TxId, WaitTime};
use levelscope_level::{Field, ObjectId};
use levelscope_run::{ActionKind, Event, Record, Simulation, Verdict};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Item, Mark, Row};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::view::RunView;
use levelscope_scene::{Command, text};
use levelscope_triggers::catalogue::{FocusRule, Unit};

use super::chains::{Chain, Chains};
use super::{Context, list, rows, section, wiring};
use crate::wired::sentences::verdicts::Focus;
use crate::wired::sentences::{actions, verdicts};
use crate::wired::{Lexicon, command_text};

static PAGE: Setting<usize> = Setting::draft("_conditions.page", 0);
/// The focus object chosen for the chain that begins at condition `N`.
static FOCUS: Setting<Option<ObjectId>> = Setting::draft("_conditions.focus.N", None);

const CHAINS_PER_PAGE: usize = 10;
/// With more chains than this, each is folded at first.
const MOST_OPEN: usize = 3;
const TESTS_PER_CHAIN: usize = 60;
const SUBJECTS_OFFERED: usize = 40;
const DEEPEST_INDENT: u8 = 6;
/// Hi-tag flags of a condition.
const TRIGGERS_FOCUS: i32 = 1;
const TRIGGERS_FIRST: i32 = 2;

pub fn sheet(context: &Context<'_>, run: RunView<'_>) -> Vec<Block> {
    let chains = Chains::find(context.names, context.wires);
    let (shown, pager) = context.view.page(&PAGE, chains.all.len(), CHAINS_PER_PAGE);
    let sections = chains.all[shown].iter().filter_map(|chain| {
        let (blocks, summary) = blocks(context, run.simulation, &chains, chain);
        let is_open = chains.all.len() <= MOST_OPEN;
        section(title(context.names, chain), is_open, blocks).map(|fold| fold.summarised(summary))
    });
    sections.chain(pager).collect()
}

/// The inspector's fold for the chain that a condition is part of. It is open, since it is all that a condition does.
pub fn fold(context: &Context<'_>, id: ObjectId) -> Option<Block> {
    let (blocks, summary) = summarised_chain(context, id)?;
    section("Conditions", true, blocks).map(|fold| fold.summarised(summary))
}

fn summarised_chain(context: &Context<'_>, id: ObjectId) -> Option<(Vec<Block>, String)> {
    let run = context.view.run.filter(|_| context.names.is_condition(id))?;
    let chains = Chains::find(context.names, context.wires);
    chains.through(id).map(|chain| blocks(context, run.simulation, &chains, chain))
}

fn title(names: &dyn Lexicon, chain: &Chain) -> String {
    let head = names.objects().row(chain.heads[0]);
    if head.is(BusyTime) || !head.is(RxId) {
        names.name(chain.heads[0])
    } else {
        format!("On channel {}", names.channel_word(head[RxId] as u16))
    }
}

/// The chain as logic, and a summary such as "2 tests · 1 fails".
fn blocks(context: &Context<'_>, simulation: &dyn Simulation, chains: &Chains, chain: &Chain) -> (Vec<Block>, String) {
    let names = context.names;
    let head = chain.heads[0];
    let is_tracking = names.objects().row(head).is(BusyTime);
    let subjects = if is_tracking { simulation.tracked_by(head) } else { chain.senders.clone() };
    let focus = FOCUS.at(head.number);
    let mut tested = context.view.run.map(recorded_tests).unwrap_or_default();
    tested.retain(|test| chains.holds(chain, test.condition));
    let sender = tested.first().and_then(|test| ObjectId::from_serial(names.objects().get(test.condition, FirstFocus)));
    let asked_for = context.view.get(&focus);
    tested.retain(|_| asked_for.is_none() || asked_for == sender);
    let chosen = [asked_for, sender, context.view.selection].into_iter().flatten();
    let chosen = chosen.filter_map(|id| subjects.iter().position(|subject| *subject == id)).next().unwrap_or(0);
    // A message that the user sends comes from the player.
    let subject = subjects.get(chosen).copied().unwrap_or(ObjectId::player(1));

    let mut writer = Writer { context, simulation, tested, chains, lines: Vec::new(), written: BTreeSet::new() };
    for &head in &chain.heads {
        writer.test(head, Stack::of(Focus::On(subject)), 0, "IF");
    }
    // The shown subject must be among those offered, even if it was chosen by selecting it.
    let first = (chosen + 1).saturating_sub(SUBJECTS_OFFERED);
    let choices = subjects[first..].iter().take(SUBJECTS_OFFERED).map(|id| (names.name(*id), focus.set(Some(*id))));
    let choice = (subjects.len() > 1).then(|| Row::control("Shown for", Control::choice(chosen - first, choices)));
    let controls = if is_tracking { Vec::new() } else { starters(context, head, subjects.get(chosen).copied()) };
    let tests = counted(writer.written.len(), "test");
    let summary = match writer.lines.iter().filter(|line| line.mark == Some(Mark::Failed)).count() {
        0 => tests,
        1 => tests + " · 1 fails",
        failed => format!("{tests} · {failed} fail"),
    };
    let parts = [
        Some(Block::paragraph(occasion(names, head, &subjects))),
        rows(choice.into_iter().chain(names.subject_rows(subject)).collect()),
        list(writer.lines),
        (!controls.is_empty()).then_some(Block::Controls { controls }),
    ];
    (parts.into_iter().flatten().collect(), summary)
}

/// A test that a condition has made.
#[derive(Clone, Copy)]
struct RecordedTest {
    condition: ObjectId,
    focus: ObjectId,
    verdict: Verdict,
}

/// The step's test, if any, and the tests that passed it their focus, latest first. They come from the records, since
/// the step may have changed what it tested, and a chance would be rolled again.
fn recorded_tests(run: RunView<'_>) -> Vec<RecordedTest> {
    let test = |record: &Record| match record.event {
        Event::Condition { object, result, focus, new_focus, evidence, .. } => {
            let verdict = Verdict { result, new_focus, passes_on: new_focus.unwrap_or(focus), evidence };
            Some(RecordedTest { condition: object, focus, verdict })
        }
        _ => None,
    };
    if run.records.first().and_then(test).is_none() {
        return Vec::new();
    }
    let in_chain =
        |record: &&Record| matches!(record.event, Event::Condition { .. } | Event::Send { .. } | Event::Deliver { .. });
    run.causes().take_while(in_chain).filter_map(test).collect()
}

/// A phrase that says when the chain runs.
fn occasion(names: &dyn Lexicon, head: ObjectId, subjects: &[ObjectId]) -> Text {
    let row = names.objects().row(head);
    let channel = names.channel(row[RxId] as u16);
    let every = match row[BusyTime] {
        1 => "Every frame".to_owned(),
        frames => format!("Every {}", Unit::Frames.describe(frames).unwrap_or_default()),
    };
    match subjects {
        _ if row.is(BusyTime) && subjects.iter().all(|subject| *subject == head) => text![every, ":"],
        _ if row.is(BusyTime) => text![every, ", for ", names.links(subjects, 3), ":"],
        [] if !row.is(RxId) => {
            Text::toned(Tone::Warning, format!("Never: it has {}.", names.terms().no_rx_or_interval))
        }
        [] => text!["When a message comes on ", channel, ":"],
        [sender] => text!["When ", names.link(*sender), " sends on ", channel, ":"],
        senders => text!["When any of ", names.links(senders, 3), " sends on ", channel, ":"],
    }
}

/// Buttons that set a triggered chain going.
fn starters(context: &Context<'_>, head: ObjectId, sender: Option<ObjectId>) -> Vec<Control> {
    let channel = context.names.objects().get(head, RxId) as u16;
    let Some(sender) = sender else {
        let send = Command::act(ActionKind::Send { channel, command: 1 });
        return Vec::from_iter(
            (channel != 0)
                .then(|| Control::button(format!("Send On on {}", context.names.channel_word(channel)), send)),
        );
    };
    let named = |control| match control {
        Control::Button { label, command, .. } => {
            Control::button(format!("{label} {}", context.names.name(sender)), command)
        }
        other => other,
    };
    actions::buttons(context.names, context.view, sender).into_iter().take(1).map(named).collect()
}

/// The objects that a chain carries along: the focus, the first focus, and the two saved ones.
#[derive(Clone, Copy)]
struct Stack {
    focus: Focus,
    slots: [Focus; 3],
}

impl Stack {
    fn of(focus: Focus) -> Self {
        Self { focus, slots: [focus; 3] }
    }

    /// `found` is what the test can move the focus to.
    fn after(mut self, rule: Option<FocusRule>, found: Option<Focus>) -> Self {
        match (rule, found) {
            (Some(FocusRule::Move { slot: 0 }), Some(found)) => self.focus = found,
            (Some(FocusRule::Move { slot }), Some(found)) => {
                (self.focus, self.slots[usize::from(slot)]) = (found, found)
            }
            (Some(FocusRule::Restore { slot: 2 }), _) => std::mem::swap(&mut self.focus, &mut self.slots[2]),
            (Some(FocusRule::Restore { slot }), _) => self.focus = self.slots[usize::from(slot)],
            _ => {}
        }
        self
    }
}

struct Writer<'a> {
    context: &'a Context<'a>,
    simulation: &'a dyn Simulation,
    tested: Vec<RecordedTest>,
    chains: &'a Chains,
    lines: Vec<Item>,
    written: BTreeSet<ObjectId>,
}

impl Writer<'_> {
    fn line(&mut self, depth: u8, text: Text) {
        self.lines.push(Item { depth, mark: Some(Mark::Consequence), ..Item::new(text) });
    }

    /// Writes one condition and all that follows it. Branches are indented.
    fn test(&mut self, id: ObjectId, mut stack: Stack, depth: u8, keyword: &str) {
        let names = self.context.names;
        if self.written.len() >= TESTS_PER_CHAIN || !self.written.insert(id) {
            return self.line(depth, text![strong("THEN"), " go on at ", names.link(id)]);
        }
        let verdict = match (self.tested.iter().find(|test| test.condition == id), stack.focus) {
            (Some(test), _) => {
                stack.focus = Focus::On(test.focus);
                Some(Ok(test.verdict))
            }
            (None, Focus::On(focus)) => Some(self.simulation.preview(id, focus)),
            (None, Focus::Unknown(_)) => None,
        };
        self.lines.push(Item { depth, ..self.question(id, stack.focus, keyword, verdict.as_ref()) });

        let row = names.objects().row(id);
        let found = verdict.and_then(|verdict| verdict.ok()?.new_focus).map(Focus::On);
        let found = found.or(names.question(row[Data1], row, None).and_then(|asked| asked.finds).map(Focus::Unknown));
        let next_stack = stack.after(FocusRule::of(names.objects().get(id, Field::Command) as u8), found);
        let next = self.chains.after(id);
        if let (true, Focus::On(focus)) = (next_stack.focus != stack.focus && !next.is_empty(), next_stack.focus) {
            self.line(depth + 1, text![Text::toned(Tone::Muted, "the focus goes to "), names.link(focus)]);
        }
        self.consequences(id, next_stack, depth + 1);
        let depth = if next.len() > 1 { DEEPEST_INDENT.min(depth + 1) } else { depth };
        for &follower in next {
            self.test(follower, next_stack, depth, "AND");
        }
    }

    /// "AND NOT Door 7 is locked: no".
    fn question(&self, id: ObjectId, focus: Focus, keyword: &str, verdict: Option<&Result<Verdict, String>>) -> Item {
        let names = self.context.names;
        let row = names.objects().row(id);
        let test = names.objects().get(id, Data1);
        let keyword = if verdicts::is_negated(row) { format!("{keyword} NOT ") } else { format!("{keyword} ") };
        let asked = verdicts::phrase(names, test, row, focus).unwrap_or("an unknown test".into());
        let (answer, assumed) = match verdict {
            Some(Ok(verdict)) => (
                text![": ", verdicts::answer(names, test, row, verdict.result, &verdict.evidence)],
                verdict.evidence.assumed,
            ),
            Some(Err(cause)) => {
                (Text::toned(Tone::Bad, format!(": the game would stop with an error ({cause})")), None)
            }
            None => (Text::default(), None),
        };
        let hindrance = match (row.is(Locked), row.is(IsTriggered)) {
            (true, _) => " (locked)",
            (_, true) => " (used up)",
            _ => "",
        };
        let mark = match verdict {
            Some(Ok(verdict)) if verdict.result => Mark::Done,
            Some(_) => Mark::Failed,
            None => Mark::Later,
        };
        Item {
            mark: Some(mark),
            aside: Text::object(id.number.to_string(), id),
            control: assumed.map(|assumption| verdicts::fact_control(names, assumption)),
            current: self.context.view.selection == Some(id),
            ..Item::new(text![strong(keyword), asked, answer, Text::toned(Tone::Warning, hindrance)])
        }
    }

    /// What the condition does when it passes, apart from running the next one.
    fn consequences(&mut self, id: ObjectId, stack: Stack, depth: u8) {
        let names = self.context.names;
        let row = names.objects().row(id);
        let command = row[Field::Command] as u8;
        let channel = row[TxId] as u16;
        if row.is(WaitTime) && !row.is(BusyTime) {
            self.line(depth, format!("wait {}", Unit::Tenths.describe(row[WaitTime]).unwrap_or_default()).into());
        }
        let targets = self.chains.targets(id);
        if channel != 0 && (!targets.is_empty() || self.chains.after(id).is_empty()) {
            let destination = wiring::destination(names, command, channel, targets);
            self.line(depth, text![strong("THEN"), " send ", names.message(command, channel), " ", destination]);
        }
        for (flag, focus) in [(TRIGGERS_FOCUS, stack.focus), (TRIGGERS_FIRST, stack.slots[0])] {
            if row[Hitag] & flag != 0 {
                self.line(
                    depth,
                    text![strong("THEN"), " trigger ", focus.text(names), " with ", command_text(command)],
                );
            }
        }
        if channel == 0 && row[Hitag] & (TRIGGERS_FOCUS | TRIGGERS_FIRST) == 0 {
            let lack = Text::toned(Tone::Warning, format!(" nothing: it has {}", names.terms().no_tx));
            self.line(depth, text![strong("THEN"), lack]);
        }
    }
}

fn strong(word: impl Into<String>) -> Text {
    Text::toned(Tone::Strong, word)
}
