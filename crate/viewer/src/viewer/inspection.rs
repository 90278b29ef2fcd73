//! The level's objects as plain data, for scripts that use the npm package.

use std::collections::BTreeMap;

use levelscope_level::{FieldSpec, ObjectId};
use levelscope_runner::RunnerState;
use levelscope_scene::sheet::Panel;
use levelscope_scene::view::View;
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::plain::PlainSheet;
use crate::tools::events::event_list;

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
    /// The fields at the step that is shown. Empty for an object that takes no part in the run.
    #[ts(type = "Record<string, number>")]
    pub fields: BTreeMap<&'static str, i32>,
}

/// The step that is shown.
#[derive(Debug, Serialize, TS)]
pub struct RunMoment {
    pub clock: String,
    pub frame: u32,
    /// The sentences of the step's events. Between steps, that of the last event so far.
    pub events: Vec<String>,
}

impl Viewer {
    /// `None` for a level without rules.
    pub fn moment(&self) -> Option<RunMoment> {
        let (rules, playback) = self.session.eventful_rules().zip(self.session.playback())?;
        let current = event_list(&self.session, playback).lines.into_iter().filter(|line| line.is_current);
        Some(RunMoment {
            clock: rules.clock().describe(playback.position()),
            frame: playback.position().frame,
            events: current.map(|line| line.line.item.text.to_string()).collect(),
        })
    }

    /// The runner as it is shown.
    pub fn runner_state(&self) -> Option<&RunnerState> {
        self.session.runner_states().next()
    }

    pub fn list_objects(&self) -> Vec<Listed> {
        let view = self.session.view();
        let listed = |object, kind| Listed { object, name: self.session.scene.name(&view, object), kind };
        self.session.scene.entries(&view).into_iter().map(|entry| listed(entry.object, entry.group)).collect()
    }

    /// `None` if the level has no such object.
    pub fn inspect(&self, object: ObjectId) -> Option<Inspection> {
        let view = View { selection: Some(object), ..self.session.view() };
        let row = view.run.filter(|run| run.objects.contains(object)).map(|run| run.objects.row(object));
        if row.is_none() && self.session.scene.extent(&view, object).is_none() {
            return None;
        }
        let fields = row.iter().flat_map(|row| {
            row.layout().specs().iter().map(move |&FieldSpec { field, .. }| (field.name(), row[field]))
        });
        Some(Inspection {
            name: self.session.scene.name(&view, object),
            text: PlainSheet(&self.session.scene.sheet(&view, Panel::OBJECT, self.session.wires())).to_string(),
            fields: fields.collect(),
        })
    }
}
