//! Reads each object's class and properties, and records those that are not understood.

use std::collections::BTreeMap;

use levelscope_level::Field::*;
use levelscope_level::spelling::{is_same, likeliest, suggestion};
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Severity};
use levelscope_triggers::ChannelNames;
use levelscope_triggers::blood::numbers::{channel, sprite};
use levelscope_triggers::devices::types;

use super::tuning::operand_of;
use super::{CLASSES, Class, Device, OBJECT, OWN_SIZE, Operand, Reading, Setting, TriggerSet};
use crate::limits;
use crate::model::course::{SOLID_CLASS, START_CLASS, SWAPPER_CLASS};
use crate::model::{Map, Object, Shape};

const DATA: [Field; 4] = [Data1, Data2, Data3, Data4];
const COURSE_CLASSES: [&str; 3] = [SOLID_CLASS, START_CLASS, SWAPPER_CLASS];
/// The most letters that a message quotes from the map.
const QUOTED_LETTERS: usize = 40;

/// Whether the map has a channel, or a course in our own spelling.
pub fn is_made_for_us(map: &Map) -> bool {
    let has = |class: &str| map.objects.iter().any(|object| object.class == class);
    !map.is_world && (map.objects.iter().any(has_channel) || (has(START_CLASS) && has(SOLID_CLASS)))
}

/// Whether the object names a channel. With a `ty` or an `ry`, it is another program's x.
fn has_channel(object: &Object) -> bool {
    let has = |name| typed(object, name).is_some();
    (has("rx") && !has("ry")) || (has("tx") && !has("ty")) || (has("channels") && Class::named(&object.class).is_some())
}

/// Other games have doors and keys too. So unless the map `is_checked`, an object that does not read as ours is left alone.
pub fn read(map: &Map, is_checked: bool) -> TriggerSet {
    let channels = ChannelNames::default();
    let first_spare = map.objects.last().map_or(1, |object| object.id.saturating_add(1));
    let has_room = first_spare <= limits::TILED_WIRED_ID;
    let spares = if has_room { first_spare..first_spare + limits::TILED_ADDED_OBJECTS } else { 0..0 };
    let mut triggers = TriggerSet {
        objects: Objects::default(),
        devices: BTreeMap::new(),
        channels,
        mistakes: Vec::new(),
        is_checked,
        spares,
    };
    let mut wired = Vec::new();
    for object in map.objects.iter().filter(|_| !map.is_world) {
        match Class::named(&object.class) {
            Some(class) if object.id <= limits::TILED_WIRED_ID => wired.push((object, class)),
            _ if !is_checked => {}
            Some(_) => {
                let message = format!(" is not wired, since its id is above {}", limits::TILED_WIRED_ID);
                triggers.note(Severity::Warning, object, message);
            }
            None => triggers.check_unwired(object),
        }
    }
    let rows = wired.last().map_or(0, |(object, _)| (object.id + 1).max(triggers.spares.end));
    triggers.objects.define(ObjectKind::Object, &OBJECT, rows);
    wired.iter().for_each(|(object, _)| triggers.reserve_channels(object));
    for (object, class) in wired {
        let device = Reader::new(&mut triggers, map, object, class).read();
        if !is_checked && std::mem::take(&mut triggers.mistakes).iter().any(|own| own.severity < Severity::Note) {
            for edit in triggers.edits_removing(object.object_id()) {
                triggers.objects.set(edit.object, edit.field, edit.value);
            }
            continue;
        }
        triggers.devices.insert(object.object_id(), device);
    }
    triggers
}

/// The value of a property as text, unless it is blank.
fn typed(object: &Object, name: &str) -> Option<String> {
    let property = object.properties.iter().find(|property| is_same(&property.name, name))?;
    Some(property.value.to_string()).filter(|text| !text.trim().is_empty())
}

fn quoted(text: &str) -> String {
    format!("“{}”", text.trim().chars().take(QUOTED_LETTERS).collect::<String>())
}

impl TriggerSet {
    fn note(&mut self, severity: Severity, object: &Object, message: String) {
        if self.mistakes.len() < limits::TILED_PROBLEMS {
            self.mistakes.push(Mistake { severity, object: Some(object.object_id()), message });
        } else if !self.has_stopped_noting() {
            let message =
                format!("Only the first {} problems of classes and properties are listed", self.mistakes.len());
            self.mistakes.push(Mistake { severity: Severity::Warning, object: None, message });
        }
    }

    /// Whether the limit on mistakes has been passed, after which the slow search for suggestions is skipped.
    fn has_stopped_noting(&self) -> bool {
        self.mistakes.len() > limits::TILED_PROBLEMS
    }

    /// Other programs have their own classes, so only objects that look meant for Levelscope are reported.
    fn check_unwired(&mut self, object: &Object) {
        if self.has_stopped_noting() || COURSE_CLASSES.iter().any(|class| object.has_class(class)) {
            return;
        }
        let meant = suggestion(&object.class, CLASSES.iter().map(|class| class.name).chain(COURSE_CLASSES));
        if meant.is_none() && !has_channel(object) {
            return;
        }
        let message = match object.class.trim() {
            "" => " has a channel but no class, so it does nothing".to_owned(),
            class => {
                format!(" has the unknown class {}, so it does nothing{}", quoted(class), meant.unwrap_or_default())
            }
        };
        self.note(Severity::Warning, object, message);
    }

    fn reserve_channels(&mut self, object: &Object) {
        for text in ["rx", "tx", "channels"].into_iter().filter_map(|name| typed(object, name)) {
            self.channels.reserve(text.split(',').filter_map(|number| number.trim().parse().ok()));
            self.channels.reserve(range(&text).into_iter().flat_map(|[first, last]| first..=last));
        }
    }
}

struct Reader<'a> {
    triggers: &'a mut TriggerSet,
    map: &'a Map,
    object: &'a Object,
    device: Device,
    /// The direction, in quarter turns clockwise from up.
    direction: i32,
    distance: i32,
}

impl<'a> Reader<'a> {
    fn new(triggers: &'a mut TriggerSet, map: &'a Map, object: &'a Object, class: &'static Class) -> Self {
        let drawn = object.bounds().size();
        let size = if drawn.contains(&0) { class.size } else { drawn.map(|side| side.min(limits::TILED_DEVICE_REACH)) };
        let device = Device {
            class,
            size,
            route: Vec::new(),
            retracts: false,
            destination: None,
            text: String::new(),
            is_labelled: true,
            on_tile: None,
        };
        Self { triggers, map, object, device, direction: 0, distance: 0 }
    }

    fn get(&self, field: Field) -> i32 {
        self.triggers.objects.get(self.object.object_id(), field)
    }

    fn set(&mut self, field: Field, value: i32) {
        self.triggers.objects.set(self.object.object_id(), field, value);
    }

    fn warn(&mut self, message: String) {
        self.triggers.note(Severity::Warning, self.object, message);
    }

    fn read(mut self) -> Device {
        let class = self.device.class;
        let [x, y] = middle(self.object);
        let place = CLASSES.iter().position(|other| other.name == class.name).map_or(0, |index| index as i32 + 1);
        let tile = self.object.tile().map_or(-1, |entry| self.map.tile(entry).id as i32);
        let basics = [(Extra, 1), (Type, class.type_id), (InitType, place), (X, x), (Y, y), (Picnum, tile)];
        for &(field, value) in basics.iter().chain(&[(XRepeat, OWN_SIZE), (YRepeat, OWN_SIZE)]).chain(class.fixed) {
            self.set(field, value);
        }
        class.settings().for_each(|setting| self.read_setting(setting));
        self.check_names();
        self.fill_in();
        if matches!(class.type_id, types::DOOR | types::LIFT) {
            self.lay_route();
        }
        self.device
    }

    fn read_setting(&mut self, setting: &Setting) {
        if let Some(text) = typed(self.object, setting.name) {
            let Err(cause) = self.store(setting.reading, &text) else { return };
            self.warn(format!(" has {} set to {}, which {cause}", setting.name, quoted(&text)));
        }
        if !setting.default.is_empty() {
            // A test checks that every default parses, so the error can be ignored.
            self.store(setting.reading, setting.default).ok();
        }
    }

    fn check_names(&mut self) {
        let class = self.device.class;
        let object = self.object;
        let names = || class.settings().map(|setting| setting.name);
        for property in object.properties.iter().filter(|own| !names().any(|name| is_same(name, &own.name))) {
            if self.triggers.has_stopped_noting() {
                return;
            }
            let message =
                format!(" has the property {}, which the class {} does not", quoted(&property.name), class.name);
            let is_of_others =
                || CLASSES.iter().flat_map(Class::settings).any(|other| is_same(other.name, &property.name));
            let is_meant = likeliest(&property.name, names()).is_some() || is_of_others();
            let severity = if is_meant { Severity::Warning } else { Severity::Note };
            self.triggers.note(severity, object, message + &suggestion(&property.name, names()).unwrap_or_default());
        }
    }

    fn store(&mut self, reading: Reading, text: &str) -> Result<(), String> {
        let value = match reading {
            Reading::Channel(_) => self.channel(text)?,
            Reading::Channels => return self.store_channels(text),
            Reading::Operand(_) => self.operand().parse(text, &mut self.triggers.channels)?,
            Reading::Text => 0,
            _ => reading.parse(text)?,
        };
        match reading {
            Reading::Sought if value != 0 && self.operand() == Operand::Object => {
                self.set(Data2, self.other(value)?.id as i32)
            }
            Reading::Destination if value != 0 => {
                self.device.destination = self.other(value).map(|other| Some((other.object_id(), middle(other))))?;
            }
            Reading::Direction => self.direction = value,
            Reading::Distance => self.distance = value,
            Reading::Text => self.device.text = text.to_owned(),
            Reading::Label => self.device.is_labelled = value != 0,
            Reading::OnTile => self.device.on_tile = value.try_into().ok(),
            Reading::Sought => {}
            _ => {
                let writes = reading.writes(self.triggers.objects.row(self.object.object_id()), value);
                writes.into_iter().for_each(|(field, value)| self.set(field, value));
            }
        }
        Ok(())
    }

    fn operand(&self) -> Operand {
        operand_of(self.triggers.objects.row(self.object.object_id()))
    }

    fn other(&self, id: i32) -> Result<&'a Object, String> {
        self.map.object(ObjectId::object(id as u32)).ok_or_else(|| "is not an object of the map".into())
    }

    fn channel(&mut self, text: &str) -> Result<i32, String> {
        let channel = self.triggers.channels.find_or_add(text).map(i32::from);
        channel.ok_or_else(|| "should be a word, or a whole number up to 1023. A map has room for 924 channels".into())
    }

    fn store_channels(&mut self, text: &str) -> Result<(), String> {
        let channels = match range(text) {
            Some([first, last]) => vec![first.into(), 0, 0, last.into()],
            None => {
                let words: Vec<_> = text.split(',').filter(|word| !word.trim().is_empty()).collect();
                if words.len() > DATA.len() {
                    return Err("has more than four channels. A range, such as 101-108, can have more".into());
                }
                words.into_iter().map(|word| self.channel(word)).collect::<Result<_, _>>()?
            }
        };
        DATA.into_iter().zip(channels).for_each(|(field, channel)| self.set(field, channel));
        Ok(())
    }

    /// Fills in derived fields, and checks the properties that the class requires.
    fn fill_in(&mut self) {
        let back = if self.get(BusyTimeB) == 0 { self.get(BusyTimeA) } else { self.get(BusyTimeB) };
        self.set(BusyTimeB, back);
        let is_condition = matches!(self.device.class.type_id, sprite::IF | sprite::IF_NOT);
        let missing = match self.operand() {
            _ if self.device.class.name == "Teleporter" => self.device.destination.is_none().then_some("to"),
            _ if !is_condition => None,
            Operand::Object => (self.get(Data2) == 0).then_some("object"),
            Operand::Colour | Operand::Class => typed(self.object, "value").is_none().then_some("value"),
            _ => None,
        };
        if let Some(name) = missing {
            self.warn(format!(" needs the property {name}"));
        }
    }

    fn lay_route(&mut self) {
        let from = |[x0, y0]: [i32; 2], [x, y]: [i32; 2]| {
            let reach = limits::TILED_DEVICE_REACH;
            [x.saturating_sub(x0), y.saturating_sub(y0)].map(|length| length.clamp(-reach, reach))
        };
        self.device.route = match self.device.destination.and_then(|(id, _)| self.map.object(id)) {
            Some(line @ Object { shape: Shape::Polyline(_), .. }) => {
                let corners = line.outline();
                if corners.len() > limits::TILED_ROUTE_CORNERS {
                    self.warn(format!(" follows only the first {} corners of its line", limits::TILED_ROUTE_CORNERS));
                }
                let corners = corners.into_iter().take(limits::TILED_ROUTE_CORNERS);
                let corners: Vec<[i32; 2]> = corners.map(|corner| corner.map(|at| at.round() as i32)).collect();
                corners.iter().map(|&corner| from(corners[0], corner)).collect()
            }
            Some(other) => vec![[0, 0], from(middle(self.object), middle(other))],
            None => {
                let way = [[0, -1], [1, 0], [0, 1], [-1, 0]][self.direction as usize];
                let is_own_size = self.distance == 0;
                let is_drawn = self.object.tile().is_none();
                self.device.retracts = is_own_size && is_drawn && self.device.class.type_id == types::DOOR;
                let length = |axis: usize| if is_own_size { self.device.size[axis] } else { self.distance };
                vec![[0, 0], [0, 1].map(|axis| way[axis] * length(axis))]
            }
        };
    }
}

/// The object's centre, rounded so that [`Device::frame`] gives back its area.
fn middle(object: &Object) -> [i32; 2] {
    let bounds = object.bounds();
    [0, 1].map(|axis| bounds.start[axis].saturating_add(bounds.size()[axis] / 2))
}

/// A class or property in a map that is not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub severity: Severity,
    pub object: Option<ObjectId>,
    /// The message, without a final full stop. It continues from the object's name, if there is an object.
    pub message: String,
}

/// The ends of "101-108", lowest first.
fn range(typed: &str) -> Option<[u16; 2]> {
    let end = |number: &str| number.trim().parse().ok().filter(|number| (1..channel::COUNT).contains(number));
    let (first, last) = typed.split_once('-')?;
    let (first, last): (u16, u16) = (end(first)?, end(last)?);
    Some([first.min(last), first.max(last)])
}
