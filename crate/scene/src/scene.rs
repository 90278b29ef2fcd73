//! What a game gives the viewer. Camera, selection, stepping, arrows, lists and links are the viewer's own.

use levelscope_analysis::checks::Finding;
use levelscope_files::tree::Reader;
use levelscope_level::ObjectId;
use levelscope_level::slices::{Progress, Sliced};
use levelscope_render::{Camera, Colour, DisplayList, Lens, Point, Rect, Size, Viewport};
use serde::Serialize;
use ts_rs::TS;

use crate::inventory::Inventory;
use crate::setting::{AnySetting, Options};
use crate::sheet::{Block, Control, Glyph, Item, LegendEntry, Panel, Stat};
use crate::space::Space;
use crate::view::View;
use crate::walkable::Walkable;
use crate::walkthrough::Walkthroughs;
use crate::{Command, Editor, Rules, Runnable, Shortcut, Wire, Wiring};

/// Points and rectangles are in the level's units.
pub trait Scene {
    fn title(&self) -> String;

    /// The title in saved files' names and in errors, where it must tell one level from another.
    fn full_title(&self) -> String {
        self.title()
    }

    /// As [`crate::LoadedLevel::load_art`], for a level that is already shown.
    fn load_art<'a>(&'a self, _reader: &'a mut Reader<'_>, _progress: Progress) -> Sliced<'a, ()> {
        Box::pin(async {})
    }

    /// Shown after the title, and set lighter: "E2M4".
    fn subtitle(&self, _view: &View<'_>) -> String {
        String::new()
    }

    /// What the level is and holds. The viewer adds a fold for each of the scene's panels that is docked there.
    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        vec![Block::Stats { stats: vec![Stat::new(self.entries(view).len(), "objects")] }]
    }

    /// The few entries that stand on the canvas. The whole legend is [`Scene::key`].
    fn legend(&self, _view: &View<'_>) -> Vec<LegendEntry> {
        Vec::new()
    }

    /// Buttons that stand on the canvas, such as a compass.
    fn view_controls(&self, _view: &View<'_>) -> Vec<Control> {
        Vec::new()
    }

    fn bounds(&self, view: &View<'_>) -> Rect;

    /// What "Fit the level" shows. It may leave out outlying parts that no player sees.
    fn fitted_area(&self, view: &View<'_>) -> Rect {
        self.bounds(view)
    }

    /// The settings that a freshly opened level takes, to suit a screen. A link, and `render`, start without them.
    fn opening_options(&self, _screen: Size) -> Options {
        Options::new()
    }

    /// Where a point of the level's file is drawn, if the view folds or turns the level. Pins and 3D keep the file's
    /// coordinates. All other points here, and the camera, have the view's.
    fn drawn_at(&self, _view: &View<'_>, point: Point) -> Point {
        point
    }

    /// The reverse of [`Self::drawn_at`].
    fn stored_at(&self, _view: &View<'_>, point: Point) -> Point {
        point
    }

    /// Whether the level goes on for ever above and below its bounds.
    fn wraps(&self, _view: &View<'_>) -> bool {
        false
    }

    /// Where the camera starts.
    fn home(&self, view: &View<'_>, viewport: Viewport) -> Camera {
        viewport.fitting(self.fitted_area(view), 0.96, f64::INFINITY)
    }

    /// A zoom at which single objects are easy to see. The camera can go 32 times closer.
    fn close_zoom(&self) -> f64 {
        1.0
    }

    /// The zoom that is shown as 100%.
    fn natural_zoom(&self) -> f64 {
        1.0
    }

    fn layers(&self) -> Vec<Layer> {
        Vec::new()
    }

    /// Layers that add nothing in this level. The page leaves them out, but a script may ask for them.
    fn idle_layers(&self) -> Vec<Layer> {
        Vec::new()
    }

    /// The settings that the scene reads from the view, except drafts.
    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        &[]
    }

    /// Checks that the level has what a well-formed setting names. The error is appended to "“KEY” cannot be “TEXT”".
    fn check_setting(&self, _view: &View<'_>, _key: &str, _text: &str) -> Result<(), String> {
        Ok(())
    }

    /// The area whose objects the setting `key` names, or the shown area if there is no key. Only for levels whose
    /// areas each number their objects from 0.
    fn area(&self, _options: &Options, _key: Option<&str>) -> u32 {
        0
    }

    /// Turns a [`Command::ForScene`] request into a command.
    fn interpret(&self, _view: &View<'_>, _request: &str) -> Option<Command> {
        None
    }

    /// Draws the level and marks the selection.
    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList);

    /// The objects at a point, topmost first.
    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId>;

    /// Where an object is; arrows meet at the centre. `None` if it does not exist or has no place.
    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect>;

    fn name(&self, view: &View<'_>, object: ObjectId) -> String;

    /// The name by type and number, if [`Scene::name`] gives the object's purpose instead. Lessons may use either.
    fn editor_name(&self, _view: &View<'_>, _object: ObjectId) -> Option<String> {
        None
    }

    /// A line about the ground under the pointer.
    fn tip(&self, _view: &View<'_>, _point: Point) -> Option<String> {
        None
    }

    /// What the Objects panel lists and searches.
    fn entries(&self, view: &View<'_>) -> Vec<Entry>;

    /// What two saves of the level are compared by, for each of its areas.
    fn inventory(&self) -> Vec<Inventory> {
        vec![Inventory::of_entries(self)]
    }

    /// What the search finds in the level's other acts, areas or times. Each command goes there.
    fn elsewhere(&self, _view: &View<'_>) -> Vec<Shortcut> {
        Vec::new()
    }

    /// The scene's own panels that have something to show now.
    fn panels(&self, view: &View<'_>) -> Vec<Panel>;

    /// The panel to open when a lesson asks for one that has nothing to show now.
    fn stand_in(&self, _view: &View<'_>, _panel: &str) -> Option<&'static str> {
        None
    }

    /// A panel's content. `wires` come from the scene's [`Wiring`], at the step that is shown.
    fn sheet(&self, view: &View<'_>, panel: &str, wires: &[Wire]) -> Vec<Block>;

    /// The plan's legend. Shown under Layers while the view is not 3D.
    fn key(&self, _view: &View<'_>) -> Vec<Block> {
        Vec::new()
    }

    /// The panel to bring forward after a click on the canvas.
    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        view.selection.map(|_| Panel::OBJECT)
    }

    /// The findings of the checks, most severe first.
    fn findings(&self) -> &[Finding] {
        &[]
    }

    /// Works on [`Scene::findings`] while `has_time` allows. True once they are ready.
    fn check(&self, _has_time: &mut dyn FnMut() -> bool) -> bool {
        true
    }

    /// Notes that are not faults. Listed last under Problems.
    fn problems(&self) -> Vec<Item> {
        Vec::new()
    }

    /// `Some` if the level can be run.
    fn rules(&self) -> Option<&dyn Rules> {
        None
    }

    /// `Some` if the level's objects send messages on channels. Such a level must have rules too.
    fn wiring(&self) -> Option<&dyn Wiring> {
        None
    }

    /// `Some` if the user can try changes to the level.
    fn editor(&self) -> Option<&dyn Editor> {
        None
    }

    fn space(&self) -> Option<&dyn Space> {
        None
    }

    /// `Some` if the user can walk in the level.
    fn walkable(&self) -> Option<&dyn Walkable> {
        None
    }

    /// Fills the floors of these rooms on the plan, in a level that has rooms.
    fn tint(&self, _view: &View<'_>, _lens: &Lens, _rooms: &[ObjectId], _colour: Colour, _out: &mut DisplayList) {}

    /// `Some` if the way through the level can be found.
    fn walkthroughs(&self) -> Option<&dyn Walkthroughs> {
        None
    }

    fn runnable(&self) -> Option<&dyn Runnable> {
        None
    }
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
    /// The object's kind, by which the list is grouped and counted: "Toggle switch".
    pub group: String,
    /// Shown after its name, and searched: "RX 104", "ID $26, subtype $06".
    pub detail: String,
    /// Other words that find it, which are not shown: "door secret exit".
    pub keywords: String,
    pub swatch: Option<Colour>,
    /// Shown in place of the swatch.
    pub glyph: Option<Glyph>,
}

impl Entry {
    pub fn new(object: ObjectId, group: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { object, group: group.into(), detail: detail.into(), keywords: String::new(), swatch: None, glyph: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Download {
    pub file_name: String,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub bytes: Vec<u8>,
}
