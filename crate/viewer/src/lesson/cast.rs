//! The objects that a lesson can name.

use std::collections::BTreeMap;

use levelscope_level::lesson::Fix;
use levelscope_level::tiled::rig::likeliest;
use levelscope_level::{Edit, ObjectId};

use crate::scene::Scene;
use crate::view::View;

/// By name, in lower case. Of several with one name, the first.
pub(crate) struct Cast {
    by_name: BTreeMap<String, ObjectId>,
    /// Whether the scene steps by frames, and has no triggers.
    pub is_stepped: bool,
}

impl Cast {
    pub fn of(scene: &dyn Scene, view: &View<'_>) -> Self {
        let objects = scene.entries(view).into_iter().rev().map(|entry| entry.object);
        let player = scene.wiring().map(|_| ObjectId::player(1));
        let by_name = player.into_iter().chain(objects).map(|id| (scene.name(view, id).to_lowercase(), id)).collect();
        Self { by_name, is_stepped: scene.stepper().is_some() }
    }

    /// By its name, or as a link writes it: `sector:12`.
    pub fn get(&self, name: &str) -> Option<ObjectId> {
        let name = name.trim().to_lowercase();
        self.by_name.get(&name).copied().or_else(|| name.parse().ok())
    }

    pub fn find(&self, name: &str) -> Result<ObjectId, String> {
        self.get(name).ok_or_else(|| {
            let meant = likeliest(name, self.by_name.keys().map(String::as_str));
            let meant = meant.map(|meant| format!(". “{meant}” may have been meant")).unwrap_or_default();
            format!("the level has no object named “{name}”{meant}")
        })
    }

    pub fn edits(&self, scene: &dyn Scene, fix: &Fix) -> Result<Vec<Edit>, String> {
        let wiring = scene.wiring().filter(|wiring| wiring.stored().is_some());
        wiring.ok_or("this level cannot be changed")?.edits_typing(self.find(&fix.object)?, &fix.property, &fix.value)
    }
}
