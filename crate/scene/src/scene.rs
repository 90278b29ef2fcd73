//! What a game gives the viewer. Camera, selection, stepping, arrows, lists and links are the viewer's own.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_analysis::checks::Finding;
use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_render::{Camera, Colour, DisplayList, Lens, Point, Rect, Size};
use levelscope_run::{ActionKind, Record, Settings, Simulation, Write};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Parameter;
use serde::Serialize;
use ts_rs::TS;

use crate::Runnable;
use crate::sheet::{Block, Item, Panel};
use crate::space::Space;
use crate::stepper::Stepper;
use crate::view::View;

/// Points and rectangles are in the level's units.
pub trait Scene {
    fn title(&self) -> String;

    fn bounds(&self, view: &View<'_>) -> Rect;

    /// Whether the level goes on for ever above and below its bounds.
    fn wraps(&self, _view: &View<'_>) -> bool {
        false
    }

    /// Where the camera starts.
    fn home(&self, view: &View<'_>, screen: Size) -> Camera;

    /// A zoom at which single objects are easy to see. The camera can go 32 times closer.
    fn close_zoom(&self) -> f64;

    /// The zoom that is shown as 100%.
    fn natural_zoom(&self) -> f64 {
        1.0
    }

    fn layers(&self) -> Vec<Layer>;

    /// Layers that add nothing in this level. The page leaves them out, but a script may ask for them.
    fn idle_layers(&self) -> Vec<Layer> {
        Vec::new()
    }

    /// For one of the scene's own options. The error says what it takes in place of the value.
    fn check_option(&self, _view: &View<'_>, _key: &str, _value: &str) -> Result<(), String> {
        Ok(())
    }

    /// Draws the level and marks the selection.
    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList);

    /// The objects at a point, topmost first.
    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId>;

    /// Where an object is; arrows meet at the centre. `None` if it does not exist or has no place.
    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect>;

    fn name(&self, view: &View<'_>, object: ObjectId) -> String;

    /// A line about the ground under the pointer.
    fn tip(&self, view: &View<'_>, point: Point) -> Option<String>;

    /// What the Objects panel lists and searches.
    fn entries(&self, view: &View<'_>) -> Vec<Entry>;

    /// The scene's own panels that have something to show now.
    fn panels(&self, view: &View<'_>) -> Vec<Panel>;

    fn sheet(&self, view: &View<'_>, panel: &str) -> Vec<Block>;

    /// The same, for a caller that has [`Wiring::wires`] at hand.
    fn sheet_with_wires(&self, view: &View<'_>, panel: &str, _wires: &[Wire]) -> Vec<Block> {
        self.sheet(view, panel)
    }

    /// How to read the plan. Shown under Layers while the view is not 3D.
    fn key(&self) -> Vec<Block> {
        Vec::new()
    }

    /// The panel to bring forward after a click on the canvas.
    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        view.selection.map(|_| Panel::OBJECT)
    }

    /// What the checks find, the gravest first.
    fn findings(&self) -> &[Finding] {
        &[]
    }

    /// Listed last under Problems: what is good to know, but no fault.
    fn problems(&self) -> Vec<Item> {
        Vec::new()
    }

    fn wiring(&self) -> Option<&dyn Wiring> {
        None
    }

    fn space(&self) -> Option<&dyn Space> {
        None
    }

    fn stepper(&self) -> Option<&dyn Stepper> {
        None
    }

    fn runnable(&self) -> Option<&dyn Runnable> {
        None
    }
}

/// The part of a scene that has triggers.
pub trait Wiring {
    /// A run with nothing done yet.
    fn start(&self, settings: &Settings) -> Box<dyn Simulation>;

    /// Who can send what to whom.
    fn circuit(&self) -> Rc<Circuit> {
        Rc::new(Circuit::new(self.start(&Settings::default()).objects(), false))
    }

    /// Each sender and receiver that share a channel.
    fn wires(&self, view: &View<'_>) -> Vec<Wire>;

    /// The record as a line of the event list. `writes` are those that it made.
    fn sentence(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Item;

    fn command_name(&self, command: u8) -> String;

    /// In delivery order.
    fn receivers(&self, view: &View<'_>, channel: u16) -> Vec<ObjectId>;

    /// The receivers of every channel that has any, whether or not an object sends on it.
    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>>;

    /// The channels that a mapper may use and no object of the file does, ascending.
    fn free_channels(&self) -> Vec<u16>;

    /// What the game calls a channel.
    fn channel_noun(&self) -> &'static str {
        "Channel"
    }

    fn channels_noun(&self) -> &'static str {
        "Channels"
    }

    /// As the game's editors write it.
    fn channel_number(&self, channel: u16) -> String {
        channel.to_string()
    }

    fn channel_title(&self, channel: u16) -> String {
        format!("{} {}", self.channel_noun(), self.channel_number(channel))
    }

    /// On its arrow. One that stands out from the rest is labelled in full.
    fn wire_label(&self, wire: &Wire, in_full: bool) -> String {
        let command = self.command_name(wire.command);
        if in_full { format!("{command} · {}", wire.channel) } else { command }
    }

    /// Whether its arrows lie over art, where a thin line is lost.
    fn lies_over_art(&self) -> bool {
        false
    }

    /// How far the run can be trusted, if it is not exact. Shown with the events.
    fn caveat(&self) -> Option<&'static str> {
        None
    }

    /// What the game itself uses a channel for.
    fn channel_name(&self, _channel: u16) -> Option<String> {
        None
    }

    /// What a field means for this object.
    fn meaning(&self, _view: &View<'_>, object: ObjectId, field: Field) -> Parameter {
        catalogue::field(object.kind, field).1
    }

    fn describe_value(&self, meaning: &Parameter, value: i32) -> String {
        meaning.describe(value)
    }

    fn is_condition(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }

    /// The objects before level start, if their fields can be edited.
    fn stored(&self) -> Option<&Objects> {
        None
    }

    fn edited(&self, _edits: &[Edit]) -> Option<Box<dyn Scene>> {
        None
    }

    /// For each edit, what its value is the number of.
    fn references(&self, edits: &[Edit]) -> Vec<Option<Reference>> {
        edits.iter().map(|edit| (edit.field == Field::Sector).then_some(Reference::Sector)).collect()
    }

    fn can_drag(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }

    /// The edits that drag an object to a point, for one that moves in the level itself and not in the run.
    fn drag_by_edits(&self, _object: ObjectId, _to: Point) -> Option<Vec<Edit>> {
        None
    }

    /// What a click does to an object that is selected already, and the verb for it.
    fn click_action(&self, _view: &View<'_>, _object: ObjectId) -> Option<(String, ActionKind)> {
        None
    }

    /// Controls for an object's fields, where they are not those of the catalogue.
    fn editor(&self, _view: &View<'_>, _object: ObjectId, _in_file: &Objects) -> Option<Vec<Block>> {
        None
    }

    /// The edits of one object in the words of the level's editor, where those are not the fields' names.
    fn describe_edits(&self, _object: ObjectId, _in_file: &Objects) -> Option<String> {
        None
    }

    /// The edits that set a property, by the name and the value that the level's editor has for it.
    fn edits_typing(&self, _object: ObjectId, _name: &str, _value: &str) -> Result<Vec<Edit>, String> {
        Err("this kind of level has no properties to set".into())
    }

    /// Buttons that add objects to the level.
    fn palette(&self, _view: &View<'_>, _middle: Point) -> Vec<Block> {
        Vec::new()
    }

    /// The action that drags an object to a point, if it can be dragged there.
    fn drag(&self, _view: &View<'_>, _object: ObjectId, _to: Point) -> Option<ActionKind> {
        None
    }
}

/// What a field's value can be the number of. A new save of the level may change such numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    Channel,
    Sector,
    Object,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// Links and `render --layer` use this, so it never changes.
    pub id: &'static str,
    pub label: &'static str,
    pub on_at_first: bool,
    pub swatch: Option<Colour>,
}

impl Layer {
    pub const fn new(id: &'static str, label: &'static str, on_at_first: bool) -> Self {
        Self { id, label, on_at_first, swatch: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub object: ObjectId,
    /// Its kind, by which the list is grouped and counted: "Toggle switch".
    pub group: String,
    /// Shown after its name, and searched: "RX 104", "ID $26, subtype $06".
    pub detail: String,
    pub swatch: Option<Colour>,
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
    /// One to each listener, or one that leads nowhere.
    pub fn fan(from: ObjectId, listeners: impl Iterator<Item = ObjectId>, channel: u16, command: u8) -> Vec<Self> {
        let mut ends: Vec<Option<ObjectId>> = listeners.map(Some).collect();
        ends.resize(ends.len().max(1), None);
        ends.into_iter().map(|to| Self { from, to, channel, command }).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Download {
    pub file_name: String,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}
