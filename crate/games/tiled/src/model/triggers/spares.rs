//! Objects that the user adds in the page. Each is a set of edits to a spare row, so undo and links work unchanged.

use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId, ObjectKind};

use super::{CLASSES, Class, Device, Reading, Setting, TriggerSet, reader};
use crate::model::{Map, Object};

impl TriggerSet {
    pub fn is_added(&self, id: ObjectId) -> bool {
        id.kind == ObjectKind::Object && self.spares.contains(&id.number) && self.devices.contains_key(&id)
    }

    /// `None` when all the spare rows are in use.
    pub fn edits_adding(&self, class: &Class, centre: [i32; 2]) -> Option<(ObjectId, Vec<Edit>)> {
        let object = self.spares.clone().map(ObjectId::object).find(|id| !self.devices.contains_key(id))?;
        let mut model = model_of(class, centre).0;
        if class.settings().any(|setting| setting.reading == Reading::Test) {
            model = model.edited(&model.edits_setting(MODEL, Reading::Test, model.objects.get(MODEL, Data1)));
        }
        let row = model.objects.row(MODEL);
        let fields = row.layout().specs().iter().map(|spec| Edit { object, field: spec.field, value: row[spec.field] });
        Some((object, fields.collect()))
    }

    /// The properties that an added object needs in a file.
    pub fn properties_of_added(&self, object: ObjectId, class: &Class) -> Vec<(Setting, String)> {
        self.properties_unlike(object, model_of(class, [0, 0]).0.objects.row(MODEL))
    }

    pub fn edits_removing(&self, object: ObjectId) -> Vec<Edit> {
        let specs = self.objects.row(object).layout().specs();
        specs.iter().map(|spec| Edit { object, field: spec.field, value: 0 }).collect()
    }

    /// Gives a device to each spare row that edits have filled.
    pub(super) fn adopt_added(&mut self) {
        for id in self.spares.clone().map(ObjectId::object) {
            let class = CLASSES.get((self.objects.get(id, InitType) as usize).wrapping_sub(1));
            self.devices.remove(&id);
            self.devices.extend(class.and_then(|class| model_of(class, [0, 0]).1).map(|device| (id, device)));
        }
    }
}

const MODEL: ObjectId = ObjectId::object(1);

/// Reads a map that has only one point object of that class, with no properties.
fn model_of(class: &Class, centre: [i32; 2]) -> (TriggerSet, Option<Device>) {
    let class = class.name.to_owned();
    let position = centre.map(f64::from);
    let object = Object { id: MODEL.number, class, position, ..Object::default() };
    let mut triggers = reader::read(&Map { objects: vec![object], ..Map::default() }, true);
    let device = triggers.devices.remove(&MODEL);
    (triggers, device)
}
