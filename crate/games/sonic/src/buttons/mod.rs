//! A Sonic level's buttons and what they operate, as wiring for the trigger machine.

mod marks;
mod panel;
mod sentences;
pub(crate) mod world;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_level::{ObjectId, limits};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::{ChannelWords, Command, Wire, Wiring};
use levelscope_triggers::blood::numbers::command;

use crate::buttons::world::{SET_HIGH_BIT, channel_of_switch, command_of, start_sonic, switch_of_channel};
use crate::model::Level;
use crate::model::switches::{SWITCHES, Switches};
pub use marks::LAYER;

pub const APPROXIMATION: &str = "Buttons are an approximation of the game's code: times and sizes are near, not exact.";

pub struct Buttons {
    pub switches: Rc<Switches>,
    circuit: OnceCell<Rc<Circuit>>,
}

impl Buttons {
    pub fn of(level: &Level) -> Self {
        Self { switches: Rc::new(Switches::of(level)), circuit: OnceCell::new() }
    }

    pub fn are_any(&self) -> bool {
        !self.switches.buttons.is_empty()
    }

    /// "Door 14", with the number of the object.
    pub fn name(&self, object: ObjectId) -> Option<String> {
        let button = self.switches.buttons.get(&object).map(|button| button.name);
        let name = button.or(self.switches.targets.get(&object).map(|target| target.name))?;
        Some(if object == ObjectId::LEVEL { name.to_owned() } else { format!("{name} {}", object.number) })
    }

    /// "switch 3".
    pub fn switch_name(switch: u8) -> String {
        switch_link(channel_of_switch(switch)).to_string()
    }

    fn mention(&self, object: ObjectId) -> Text {
        Text::object(self.name(object).unwrap_or_else(|| object.to_string()), object)
    }
}

/// The disassemblies count switches in hexadecimal.
fn switch_number(channel: u16) -> String {
    match switch_of_channel(channel) {
        Some(switch @ ..10) => switch.to_string(),
        Some(switch) => format!("${switch:X}"),
        None => "?".to_owned(),
    }
}

fn switch_link(channel: u16) -> Text {
    Text::link(format!("switch {}", switch_number(channel)), Command::SelectChannel { channel })
}

impl Wiring for Buttons {
    fn circuit(&self) -> Rc<Circuit> {
        self.circuit.get_or_init(|| Rc::new(Circuit::new(start_sonic(self.switches.clone()).objects(), false))).clone()
    }

    fn wires(&self, _view: &View<'_>) -> Vec<Wire> {
        let wires = self.switches.buttons.iter().flat_map(|(&from, button)| {
            let targets = self.switches.targets_of(button.switch).map(|(target, _)| target);
            Wire::fan(from, targets, channel_of_switch(button.switch), command_of(button))
        });
        wires.take(limits::WIRES).collect()
    }

    fn receivers(&self, _view: &View<'_>, channel: u16) -> Vec<ObjectId> {
        let targets = switch_of_channel(channel).into_iter().flat_map(|switch| self.switches.targets_of(switch));
        targets.map(|(target, _)| target).collect()
    }

    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>> {
        let channels = (0..SWITCHES).map(channel_of_switch).map(|channel| (channel, self.receivers(view, channel)));
        channels.filter(|(_, targets)| !targets.is_empty()).collect()
    }

    fn free_channels(&self) -> Vec<u16> {
        let is_pressed = |switch| self.switches.buttons.values().any(|button| button.switch == switch);
        let is_free = |&switch: &u8| !is_pressed(switch) && self.switches.targets_of(switch).next().is_none();
        (0..SWITCHES).filter(is_free).map(channel_of_switch).collect()
    }

    fn lies_over_art(&self) -> bool {
        true
    }
}

impl ChannelWords for Buttons {
    fn command_name(&self, command: u8) -> String {
        match command {
            command::ON => "Set",
            SET_HIGH_BIT => "Set bit 7",
            _ => "Clear",
        }
        .to_owned()
    }

    fn channel_noun(&self) -> &'static str {
        "Switch"
    }

    fn channels_noun(&self) -> &'static str {
        "Switches"
    }

    fn channel_number(&self, channel: u16) -> String {
        switch_number(channel)
    }

    fn wire_label(&self, wire: &Wire) -> String {
        let how = match wire.command {
            command::ON => "",
            SET_HIGH_BIT => ", bit 7",
            _ => " cleared",
        };
        format!("switch {}{how}", switch_number(wire.channel))
    }
}
