//! The panels that a level offers, and where the page puts them.

use serde::Serialize;
use ts_rs::TS;

use super::Icon;
use crate::Command;

/// The level is on the left, the selection on the right, and time at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Dock {
    /// It has a button of its own in the toolbar, so it must not depend on the selection.
    Toolbar,
    /// A tab of the toolbar's Objects.
    Lists,
    /// A fold at the end of Overview.
    Overview,
    /// The inspector, or a part of it.
    Inspector,
    /// A tab of the opened transport.
    Transport,
    /// It opens from the button beside the zoom.
    Layers,
    /// The lesson's card.
    Lesson,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Panel {
    pub id: &'static str,
    pub title: &'static str,
    pub dock: Dock,
    /// A count shown beside its title.
    pub badge: Option<u32>,
    pub icon: Option<Icon>,
    /// A few words that its fold shows while it is closed.
    pub summary: String,
    /// Sent when the user opens it from the toolbar.
    pub opening: Option<Command>,
    /// Sent when the toolbar no longer has it open.
    pub closing: Option<Command>,
}

impl Panel {
    /// It leads the inspector when an object is selected.
    pub const OBJECT: &'static str = "object";
    /// A scene's sheet of this name goes under the list of layers.
    pub const LAYERS: &'static str = "layers";

    pub fn new(id: &'static str, title: &'static str, dock: Dock) -> Self {
        Self { id, title, dock, badge: None, icon: None, summary: String::new(), opening: None, closing: None }
    }

    pub fn in_toolbar(id: &'static str, title: &'static str, icon: Icon) -> Self {
        Self { icon: Some(icon), ..Self::new(id, title, Dock::Toolbar) }
    }

    /// With a badge, unless the count is 0.
    pub fn counting(self, count: usize) -> Self {
        Self { badge: (count > 0).then_some(count as u32), ..self }
    }

    pub fn summarised(self, summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), ..self }
    }
}
