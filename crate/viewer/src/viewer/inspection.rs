//! The level's objects as plain data, for scripts that use the npm package.

use std::collections::BTreeMap;

use levelscope_level::{FieldSpec, ObjectId};
use levelscope_scene::sheet::Panel;
use levelscope_scene::view::View;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::plain::plain_text;

#[derive(Debug, Serialize, TS)]
pub struct Listed {
    #[ts(type = "string")]
    pub object: ObjectId,
    pub name: String,
    pub kind: String,
}

#[derive(Debug, Serialize, TS)]
pub struct Inspection {
    pub name: String,
    /// What the Object panel says.
    pub text: String,
    /// At the step that is shown. Empty for an object that takes no part in the run.
    #[ts(type = "Record<string, number>")]
    pub fields: BTreeMap<&'static str, i32>,
}

impl Viewer {
    pub fn list_objects(&self) -> Vec<Listed> {
        let view = self.view();
        let listed = |object, kind| Listed { object, name: self.scene.name(&view, object), kind };
        self.scene.entries(&view).into_iter().map(|entry| listed(entry.object, entry.group)).collect()
    }

    /// `None` if the level has no such object.
    pub fn inspect(&self, object: ObjectId) -> Option<Inspection> {
        let view = View { selection: Some(object), ..self.view() };
        let row = view.run.filter(|run| run.objects.contains(object)).map(|run| run.objects.row(object));
        if row.is_none() && self.scene.extent(&view, object).is_none() {
            return None;
        }
        let fields = row.iter().flat_map(|row| {
            row.layout().specs().iter().map(move |&FieldSpec { field, .. }| (field.name(), row[field]))
        });
        Some(Inspection {
            name: self.scene.name(&view, object),
            text: plain_text(&self.scene.sheet_with_wires(&view, Panel::OBJECT, self.wires())),
            fields: fields.collect(),
        })
    }
}
