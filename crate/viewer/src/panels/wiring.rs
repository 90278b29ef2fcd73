//! The panels for one channel and for the queue of timers.

use std::collections::BTreeSet;

use levelscope_level::{ObjectId, limits};
use levelscope_run::{TICKS_PER_SECOND, tick_of_frame};
use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::ROWS_PER_PAGE;
use crate::Viewer;

impl Viewer {
    pub(crate) fn mention(&self, object: ObjectId) -> Text {
        Text::object(self.scene.name(&self.view(), object), object)
    }

    /// For a panel that reads the wires, if they were cut at their limit.
    pub(crate) fn cut_wires(&self) -> Option<Block> {
        (self.wires().len() >= limits::WIRES).then(|| {
            let most = limits::WIRES;
            let text =
                format!("Only the first {most} pairs of a sender and a receiver are shown. The run has them all.");
            Block::Callout { tone: Tone::Warning, text: text.into() }
        })
    }

    pub(super) fn channel_sheet(&self) -> Vec<Block> {
        let (Some(channel), Some(wiring)) = (self.channel, self.scene.wiring()) else { return Vec::new() };
        let wires = self.wires().iter().filter(|wire| wire.channel == channel);
        let senders: BTreeSet<_> = wires.map(|wire| (wire.from, wire.command)).collect();
        let senders = senders
            .into_iter()
            .map(|(from, command)| text![self.mention(from), " sends ", wiring.command_name(command)]);
        let receivers = wiring.receivers(&self.view(), channel).into_iter().map(|to| self.mention(to));
        let list = |title: &str, page: &str, none: &str, lines: Vec<Text>| {
            let blocks = self.paged(page, lines.into_iter().map(Item::new).collect());
            Block::section(title, if blocks.is_empty() { vec![Block::hint(none)] } else { blocks })
        };
        let mut blocks = vec![
            Block::Title {
                text: wiring.channel_title(channel),
                aside: wiring.channel_name(channel).unwrap_or_default(),
            },
            list("Senders", "_senders.page", "No object sends on it.", senders.collect()),
            list("Receivers, in delivery order", "_receivers.page", "No object listens to it.", receivers.collect()),
        ];
        blocks.extend(self.cut_wires());
        blocks
    }

    pub(super) fn queue_sheet(&self) -> Vec<Block> {
        let (Some(playback), Some(wiring)) = (&self.playback, self.scene.wiring()) else { return Vec::new() };
        let (now, timers) = (tick_of_frame(playback.position().frame), playback.simulation().timers());
        let (shown, pager) = self.view().page("_queue.page", timers.len(), ROWS_PER_PAGE);
        let items = timers[shown].iter().map(|timer| {
            let seconds = f64::from(timer.due.saturating_sub(now)) / f64::from(TICKS_PER_SECOND);
            let line = text![self.mention(timer.object), format!(" will get {}", wiring.command_name(timer.command))];
            Item { margin: format!("in {seconds:.2} s").into(), ..Item::new(line) }
        });
        let when = Block::hint("Timers that are waiting at this step.");
        [when, Block::List { items: items.collect() }].into_iter().chain(pager).collect()
    }
}
