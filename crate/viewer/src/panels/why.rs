//! "Why?": what changed the selected object, and the chain of causes behind any record.

use std::rc::Rc;

use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::{Playback, Topic};
use levelscope_run::{Event, FrameLog, RecordId};
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Group;

use crate::Viewer;
use crate::viewer::causes::{Causes, RecordName, WHY_OPTION};

/// In a very long run the index also names frames that are not about an object; no more than these are tried.
const MOST_FRAMES: usize = 200;

impl Viewer {
    pub(crate) fn why_sheet(&self) -> Vec<Block> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let chain = self.causes.as_ref().map(|causes| self.chain_section(causes));
        let changes = self.view().selection.map(|object| self.changes_section(playback, object));
        let sections = match self.why_not_section() {
            pressing @ Some(Block::Section { open: true, .. }) => [chain, pressing, changes],
            idle => [chain, changes, idle],
        };
        sections.into_iter().flatten().collect()
    }

    /// The record whose causes say most about an object: its last change of state, or else the last about it.
    pub(crate) fn telling_record(&self, object: ObjectId) -> Option<RecordName> {
        let playback = self.playback.as_ref()?;
        let latest = || last_record(playback, object).map(|(id, log)| RecordName::of(id, &log));
        last_change(playback, object, Field::State).or_else(latest)
    }

    fn chain_section(&self, causes: &Causes) -> Block {
        let mut items: Vec<Item> = Vec::new();
        for cause in causes.chain.iter().rev() {
            let line = self.record_line(cause.id, &cause.log);
            let times = if cause.times > 1 {
                Text::toned(Tone::Strong, format!("× {}", cause.times))
            } else {
                Text::default()
            };
            items.push(Item { aside: times, margin: super::record_line::time_link(line.step), ..line.item });
        }
        let origin = match causes.chain.last() {
            Some(first) if causes.is_complete() => match first.record().event {
                Event::Action(_) => "It began with your action.",
                _ if first.id.frame == 0 => "It began at level start.",
                _ => {
                    "It began with something that the game checks by itself, such as proximity or a tracking condition."
                }
            },
            _ => "Following the causes back…",
        };
        let mut blocks = vec![Block::paragraph(origin), Block::List { items }];
        blocks.extend(
            (causes.left_out > 0)
                .then(|| Block::hint(format!("{} links in the middle are left out.", causes.left_out))),
        );
        blocks.push(Block::Controls {
            controls: vec![Control::button("Put out the chain", Command::set_option(WHY_OPTION, ""))],
        });
        Block::section("The chain of causes", blocks)
    }

    fn changes_section(&self, playback: &Playback, object: ObjectId) -> Block {
        let (view, row) = (self.view(), playback.objects().row(object));
        let because = |name: RecordName| Text::link("why?", name.ask_why());
        let mut rows = Vec::new();
        for field in row.layout().specs().iter().map(|spec| spec.field) {
            if let Some(name) = last_change(playback, object, field)
                && let Some(wiring) = self.scene.wiring()
                && catalogue::field(object.kind, field).0 != Group::Internal
                && field != Field::Busy
            {
                let meaning = wiring.meaning(&view, object, field);
                rows.push(Row::new(
                    meaning.label,
                    text![wiring.describe_value(&meaning, row[field]), " · ", because(name)],
                ));
            }
        }
        let latest = last_record(playback, object).map(|(id, log)| self.record_line(id, &log).item);
        let blocks = match latest {
            None if rows.is_empty() => vec![Block::hint("Nothing has happened to it since the level started.")],
            latest => {
                let latest = latest.map(|item| {
                    [Block::hint("The last thing that happened to it:"), Block::List { items: vec![item] }]
                });
                [Block::Rows { rows }].into_iter().chain(latest.into_iter().flatten()).collect()
            }
        };
        Block::section(format!("Why is {} as it is?", self.scene.name(&view, object)), blocks)
    }
}

fn last_record(playback: &Playback, object: ObjectId) -> Option<(RecordId, Rc<FrameLog>)> {
    playback.past_about(Topic::Object(object)).take(MOST_FRAMES).find_map(|past| {
        let done = &past.log.records[..past.records_done];
        let index = done.iter().rposition(|record| record.event.subject() == Some(object))?;
        Some((RecordId { frame: past.frame, index: index as u32 }, past.log))
    })
}

/// The record that gave a field the value that is shown.
pub(super) fn last_change(playback: &Playback, object: ObjectId, field: Field) -> Option<RecordName> {
    let topic = Topic::Field(object, field);
    playback.frames_about(topic, 0..playback.position().frame + 1).next()?;
    playback.past_about(topic).take(MOST_FRAMES).find_map(|past| {
        let shown = past.log.records.get(past.records_done).map_or(usize::MAX, |next| next.writes_before as usize);
        let changes = past.log.writes.iter().take(shown).filter(|write| (write.object, write.field) == (object, field));
        let index = changes.filter_map(|write| write.record).next_back()?;
        Some(RecordName::of(RecordId { frame: past.frame, index }, &past.log))
    })
}
