//! A map's triggers, as the viewer needs them.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_common::wired::sentences::actions;
use levelscope_common::wired::{Lexicon, sentences};
use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_run::{ActionKind, Record, Settings, Simulation, Write};
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Reference, Scene, Wire, Wiring, pixel_at};
use levelscope_triggers::blood::Receivers;
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::catalogue::{Parameter, Unit};
use levelscope_triggers::{ChannelNames, catalogue};

use crate::lexicon::channel_word;
use crate::model::rig::{Operand, PLAYER, Reading, Rig, if_test};
use crate::world::start_tiled;
use crate::{TiledScene, limits, panels};

/// An object that is added or dragged comes to rest on a grid this fine.
const SNAP: i32 = 8;

pub(super) fn snapped(point: Point) -> [i32; 2] {
    pixel_at(point).map(|at| (at.clamp(-limits::TILED_REACH, limits::TILED_REACH) + SNAP / 2).div_euclid(SNAP) * SNAP)
}

impl TiledScene {
    fn wired(&self) -> Receivers {
        Receivers::among(&self.rig.objects, self.rig.devices.keys().copied())
    }

    fn listeners_on(&self, view: &View<'_>, wired: &Receivers, number: u16) -> Vec<ObjectId> {
        let listeners = if number == channel::FIRST_PLAYER { &[PLAYER] } else { wired.on(number) };
        listeners.iter().copied().filter(|&id| !self.objects(view).row(id).is(Removed)).collect()
    }
}

impl Wiring for TiledScene {
    fn start(&self, settings: &Settings) -> Box<dyn Simulation> {
        start_tiled(self.rig.clone(), settings)
    }

    fn circuit(&self) -> Rc<Circuit> {
        self.circuit.get_or_init(|| Rc::new(crate::checks::circuit_of(&self.rig))).clone()
    }

    fn wires(&self, view: &View<'_>) -> Vec<Wire> {
        let (objects, wired) = (self.objects(view), &self.wired());
        let from_one = |&from: &ObjectId| {
            let row = objects.row(from);
            Rig::channels_sent_by(from, row).into_iter().filter(move |_| !row.is(Removed)).flat_map(move |channel| {
                let listeners = self.listeners_on(view, wired, channel).into_iter().filter(|&to| to != from);
                Wire::fan(from, listeners, channel, row[Field::Command] as u8)
            })
        };
        self.rig.devices.keys().flat_map(from_one).take(limits::WIRES).collect()
    }

    fn receivers(&self, view: &View<'_>, channel: u16) -> Vec<ObjectId> {
        self.listeners_on(view, &self.wired(), channel)
    }

    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>> {
        let wired = self.wired();
        let reaches_player =
            self.rig.devices.keys().any(|&id| self.rig.objects.get(id, TxId) == i32::from(channel::FIRST_PLAYER));
        let numbers = wired.channels().map(|(number, _)| number).chain(reaches_player.then_some(channel::FIRST_PLAYER));
        numbers.map(|number| (number, self.listeners_on(view, &wired, number))).collect()
    }

    fn free_channels(&self) -> Vec<u16> {
        self.rig.free_channels()
    }

    fn sentence(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Item {
        sentences::sentence(&self.names(view), record, writes)
    }

    fn command_name(&self, command: u8) -> String {
        catalogue::command_name(command)
    }

    fn channel_number(&self, channel: u16) -> String {
        self.rig.channels.word(channel).map_or_else(|| channel.to_string(), |_| channel_word(&self.rig, channel))
    }

    fn wire_label(&self, wire: &Wire, _in_full: bool) -> String {
        format!("{} · {}", self.command_name(wire.command), self.rig.channels.title(wire.channel))
    }

    fn lies_over_art(&self) -> bool {
        true
    }

    fn channel_name(&self, channel: u16) -> Option<String> {
        catalogue::channel_name(channel).filter(|_| ChannelNames::OF_THE_GAME.contains(&channel)).map(String::from)
    }

    fn meaning(&self, view: &View<'_>, object: ObjectId, field: Field) -> Parameter {
        self.names(view).meaning(object, field)
    }

    fn describe_value(&self, meaning: &Parameter, value: i32) -> String {
        if meaning.unit == Unit::Channel { channel_word(&self.rig, value as u16) } else { meaning.describe(value) }
    }

    fn is_condition(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.names(view).is_condition(object)
    }

    fn stored(&self) -> Option<&Objects> {
        Some(&self.rig.objects)
    }

    fn edited(&self, edits: &[Edit]) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.with_rig(self.rig.edited(edits))))
    }

    fn references(&self, edits: &[Edit]) -> Vec<Option<Reference>> {
        // An edit may be to an object that other edits add, or to the operand of a test that they choose.
        let rig = self.rig.edited(edits);
        let reference = |edit: &Edit| {
            let row = rig.objects.row(edit.object);
            let tests_channel = if_test(row[Data1]).is_some_and(|test| test.operand == Operand::Channel);
            rig.class_of(edit.object)?.tunable(row).iter().find_map(|setting| match setting.reading {
                Reading::Channel(field) if field == edit.field => Some(Reference::Channel),
                Reading::Operand(field) if field == edit.field && tests_channel => Some(Reference::Channel),
                Reading::Sought if edit.field == Data2 => Some(Reference::Object),
                _ => None,
            })
        };
        edits.iter().map(reference).collect()
    }

    fn can_drag(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.rig.is_added(object) || (object == PLAYER && view.run.is_some())
    }

    fn drag_by_edits(&self, object: ObjectId, to: Point) -> Option<Vec<Edit>> {
        let edits = [X, Y].into_iter().zip(snapped(to)).map(|(field, value)| Edit { object, field, value });
        self.rig.is_added(object).then(|| edits.collect())
    }

    fn drag(&self, _view: &View<'_>, _object: ObjectId, to: Point) -> Option<ActionKind> {
        let [x, y] = pixel_at(to);
        Some(ActionKind::Drag { target: ObjectId::LEVEL, x, y })
    }

    fn click_action(&self, view: &View<'_>, object: ObjectId) -> Option<(String, ActionKind)> {
        let buttons = actions::buttons(&self.names(view), view, object);
        let is_inside = self.objects(view).row(object).is(State) && self.objects(view).row(object).is(Exit);
        match buttons.into_iter().nth(usize::from(is_inside))? {
            Control::Button { label, command: Command::Act { action }, .. } => Some((label, action)),
            _ => None,
        }
    }

    fn editor(&self, view: &View<'_>, object: ObjectId, in_file: &Objects) -> Option<Vec<Block>> {
        Some(panels::editor::blocks(&self.rig, in_file, &self.names(view), object))
    }

    fn describe_edits(&self, object: ObjectId, in_file: &Objects) -> Option<String> {
        panels::editor::changes(&self.rig, object, in_file)
    }

    fn edits_typing(&self, object: ObjectId, name: &str, value: &str) -> Result<Vec<Edit>, String> {
        self.rig.edits_typing(object, name, value)
    }

    fn palette(&self, view: &View<'_>, middle: Point) -> Vec<Block> {
        panels::editor::palette(&self.rig, view, middle)
    }
}
