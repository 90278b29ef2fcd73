//! What a game gives the viewer if its objects send messages on channels.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::numbers::command;
use levelscope_triggers::catalogue;

use crate::view::View;

/// The network of senders and receivers.
pub trait Wiring: ChannelWords {
    /// Who can ever send what to whom, for the checks and "why not?".
    fn circuit(&self) -> Rc<Circuit>;

    /// One wire for each sender and receiver that share a channel.
    fn wires(&self, view: &View<'_>) -> Vec<Wire>;

    /// A channel's receivers, in delivery order.
    fn receivers(&self, view: &View<'_>, channel: u16) -> Vec<ObjectId>;

    /// The receivers of every channel that has any, whether or not an object sends on it.
    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>>;

    /// The channels that a mapper may use and no object of the file does, ascending.
    fn free_channels(&self) -> Vec<u16>;

    /// What a door or a lift does to reach a state: "open", "sink".
    fn travel(&self, _view: &View<'_>, _object: ObjectId, _state: bool) -> Option<&'static str> {
        None
    }

    /// Whether arrows are drawn over art, where a thin line is hard to see.
    fn lies_over_art(&self) -> bool {
        false
    }
}

/// What a game calls its channels and commands.
pub trait ChannelWords {
    fn command_name(&self, command: u8) -> String {
        catalogue::command_words(command)
    }

    fn channel_noun(&self) -> &'static str {
        "Channel"
    }

    fn channels_noun(&self) -> &'static str {
        "Channels"
    }

    /// The channel's number as the game's editors write it.
    fn channel_number(&self, channel: u16) -> String {
        channel.to_string()
    }

    fn channel_title(&self, channel: u16) -> String {
        format!("{} {}", self.channel_noun(), self.channel_number(channel))
    }

    /// What the game itself uses a channel for.
    fn channel_name(&self, _channel: u16) -> Option<String> {
        None
    }

    /// What a wire carries. A command that depends on its sender's state is named by what may arrive.
    fn wire_command(&self, wire: &Wire) -> String {
        match wire.command {
            command::STATE | command::NOT_STATE => "On or Off".to_owned(),
            other => self.command_name(other),
        }
    }

    /// The label on a wire's arrow, once its message is sent or due.
    fn wire_label(&self, wire: &Wire) -> String {
        format!("{} · channel {}", self.wire_command(wire), self.channel_number(wire.channel))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wire {
    pub from: ObjectId,
    /// None if no object listens.
    pub to: Option<ObjectId>,
    pub channel: u16,
    pub command: u8,
}

impl Wire {
    /// One wire to each listener, or a single wire with no target if there are none.
    pub fn fan(from: ObjectId, listeners: impl Iterator<Item = ObjectId>, channel: u16, command: u8) -> Vec<Self> {
        let mut ends: Vec<Option<ObjectId>> = listeners.map(Some).collect();
        ends.resize(ends.len().max(1), None);
        ends.into_iter().map(|to| Self { from, to, channel, command }).collect()
    }
}
