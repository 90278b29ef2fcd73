//! What a scene gives the search, and the Objects panel's filter, which a scene's own panels can set.

use crate::Command;
use crate::setting::Setting;
use crate::sheet::Glyph;

/// Something that the search offers and that is not an object of the level as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortcut {
    pub name: String,
    /// Shown at the end of its line, and searched: "Area 2 · act 3".
    pub aside: String,
    /// Other words that find it, which are not shown.
    pub keywords: String,
    pub glyph: Glyph,
    pub command: Command,
}

/// The drafts of the Objects panel. Each area has its own, so that a filter does not follow the user through a warp.
pub struct ObjectFilter {
    pub words: Setting<String>,
    pub group: Setting<Option<String>>,
    pub page: Setting<usize>,
}

impl ObjectFilter {
    pub const PANEL: &'static str = "objects";

    /// `area` is that of [`Scene::area`](crate::Scene::area).
    pub fn of(area: u32) -> Self {
        let area = if area == 0 { String::new() } else { area.to_string() };
        Self {
            words: Setting::draft("_objects.searchN", String::new()).at(&area),
            group: Setting::draft("_objects.groupN", None).at(&area),
            page: Setting::draft("_objects.pageN", 0).at(&area),
        }
    }

    pub fn clear(&self) -> Command {
        Command::all([self.page.reset(), self.group.reset(), self.words.reset()])
    }

    /// Opens the panel on the objects that these words find.
    pub fn show(&self, words: &str) -> Command {
        Command::all([self.clear(), self.words.set(words.into()), Command::show_panel(Self::PANEL)])
    }

    /// Opens the panel on the objects of one kind.
    pub fn show_group(&self, group: &str) -> Command {
        Command::all([self.clear(), self.group.set(Some(group.into())), Command::show_panel(Self::PANEL)])
    }
}
