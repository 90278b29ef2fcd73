//! A Blood map as a scene: the plan, its layers, and what can be picked.

use std::cell::OnceCell;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_analysis::checks::{Finding, check_in_slices};
use levelscope_common::icons::colour_of;
use levelscope_common::wired::Lexicon;
use levelscope_level::slices::{Deferred, Progress, Task};
use levelscope_level::{ObjectId, Objects};
use levelscope_render::{Colour, DisplayList, Lens, Point, Rect, Size};
use levelscope_run::GameSettings;
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::{AnySetting, Options};
use levelscope_scene::sheet::{Block, Control, Item, LegendEntry, Panel};
use levelscope_scene::space::Space;
use levelscope_scene::view::View;
use levelscope_scene::walkable::Walkable;
use levelscope_scene::walkthrough::Walkthroughs;
use levelscope_scene::{Editor, Entry, Layer, Rules, Scene, Wire, Wiring};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::catalogue::Category;

use crate::guide::Guide;
use crate::inventory;
use crate::names::Names;
use crate::plan::{Choices, Family, Layout, Plan, PlanView, ROOM_ZOOM, legend, settings};
use crate::rooms::{Rooms, map_point};
use crate::tiles::TilePictures;
use crate::walking::physics;
use crate::walkthrough::scene::{KeptPlanner, NeededKeys};
use crate::{comments, entries, forces, game_files, panels, problems, space};

pub(super) const FLOORS: Layer = Layer::new("floors", "Floors", true);
pub(super) const LANDMARKS: Layer = Layer::new("landmarks", "Landmarks", true);
pub(super) const NAMES: Layer = Layer::new("names", "Names", true);
pub(super) const GRID: Layer = Layer::new("grid", "Grid", false);
pub(super) const TRIGGERS: Layer = Layer::new("triggers", "Triggers", true);
/// The layer of each family, and the category whose colour stands for it.
const FAMILIES: [(Family, Category, Layer); 5] = [
    (Family::Triggers, Category::Switch, TRIGGERS),
    (Family::Enemies, Category::Enemy, Layer::new("enemies", "Enemies", true)),
    (Family::Items, Category::Health, Layer::new("items", "Items", true)),
    (Family::Markers, Category::Stack, Layer::new("markers", "Markers and sounds", true)),
    (Family::Decorations, Category::Decoration, Layer::new("decorations", "Decorations", true)),
];

pub struct BloodScene {
    pub(super) map: Map,
    pub(super) guide: Guide,
    pub(super) plan: Plan,
    pub(super) pictures: TilePictures,
    pub(super) rooms: OnceCell<Rooms>,
    pub(super) planner: KeptPlanner,
    pub(super) needed_keys: NeededKeys,
    problems: Vec<Item>,
    pub(super) circuit: OnceCell<Rc<Circuit>>,
    findings: Deferred<Vec<Finding>>,
}

pub(super) fn families_shown(view: &View<'_>) -> Vec<Family> {
    let shown = FAMILIES.into_iter().filter(|(.., layer)| view.shows(layer.id));
    shown.map(|(family, ..)| family).chain([Family::Players]).collect()
}

impl BloodScene {
    pub async fn new(map: Map, progress: Progress) -> Self {
        let guide = Guide::of(&map);
        progress.reach(0.3).await;
        let plan = Plan::new(&map, &guide, progress.part(0.3, 0.9)).await;
        progress.reach(0.9).await;
        Self {
            plan,
            pictures: TilePictures::new(&map),
            rooms: OnceCell::new(),
            planner: KeptPlanner::default(),
            needed_keys: NeededKeys::default(),
            problems: problems::problems(&map, &guide),
            circuit: OnceCell::new(),
            findings: Deferred::default(),
            guide,
            map,
        }
    }

    pub(super) fn names<'a>(&'a self, view: &View<'a>) -> Names<'a> {
        Names::new(&self.map, &self.guide, view)
    }

    fn level_title(&self) -> Option<&str> {
        self.map.side.episode.as_ref()?.title.as_deref()
    }

    fn checking(&self) -> Task<Vec<Finding>> {
        let circuit = self.circuit();
        let start = self.start(&Options::new(), &GameSettings::default());
        Task::new(async move |progress| check_in_slices(&circuit, start, progress).await)
    }

    /// The objects at the step that is shown.
    pub(super) fn objects<'a>(&'a self, view: &View<'a>) -> &'a Objects {
        view.run.map_or(&self.map.objects, |run| run.objects)
    }

    pub(super) fn layout(&self, view: &View<'_>) -> &Layout {
        self.plan.layout(settings::arrangement(view))
    }

    fn with_plan<T>(&self, view: &View<'_>, lens: &Lens, use_plan: impl FnOnce(PlanView<'_>) -> T) -> T {
        let shown = families_shown(view);
        let name = |object, is_numbered| match self.guide.title(object) {
            _ if is_numbered => self.name(view, object),
            Some(title) => title.to_owned(),
            None => self.names(view).role(object).0,
        };
        let choices = Choices {
            theme: view.theme,
            landmarks: !view.overview && view.shows(LANDMARKS.id),
            floors: view.overview || view.shows(FLOORS.id),
            grid: !view.overview && view.shows(GRID.id),
            shows: &|family| !view.overview && shown.contains(&family),
            pictures: view.shows(game_files::LAYER.id).then_some(&self.pictures),
            name: view.shows(NAMES.id).then_some(&name),
            selection: view.selection,
            forces: physics(view).filter(|_| !view.overview && view.shows(forces::LAYER.id)),
        };
        use_plan(PlanView {
            plan: &self.plan,
            layout: self.layout(view),
            guide: &self.guide,
            objects: self.objects(view),
            lens,
            choices: &choices,
        })
    }
}

impl Scene for BloodScene {
    fn title(&self) -> String {
        self.level_title().unwrap_or(&self.map.name).to_owned()
    }

    fn full_title(&self) -> String {
        self.map.name.clone() + &self.level_title().map(|title| format!(": {title}")).unwrap_or_default()
    }

    fn subtitle(&self, _view: &View<'_>) -> String {
        self.level_title().map(|_| self.map.name.clone()).unwrap_or_default()
    }

    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        panels::overview::sheet(&self.names(view), self.needed_keys.borrow().as_deref())
    }

    fn legend(&self, view: &View<'_>) -> Vec<LegendEntry> {
        legend::in_short(&self.plan, &self.guide, view.theme)
    }

    fn view_controls(&self, view: &View<'_>) -> Vec<Control> {
        settings::north(view).into_iter().collect()
    }

    fn opening_options(&self, screen: Size) -> Options {
        settings::opening(&self.plan, screen)
    }

    fn drawn_at(&self, view: &View<'_>, point: Point) -> Point {
        self.plan.drawn_at(self.layout(view), point)
    }

    fn stored_at(&self, view: &View<'_>, point: Point) -> Point {
        self.plan.stored_at(self.layout(view), point)
    }

    fn bounds(&self, view: &View<'_>) -> Rect {
        self.layout(view).bounds
    }

    fn fitted_area(&self, view: &View<'_>) -> Rect {
        self.layout(view).fitted
    }

    fn close_zoom(&self) -> f64 {
        2.0 * ROOM_ZOOM
    }

    fn natural_zoom(&self) -> f64 {
        ROOM_ZOOM
    }

    fn layers(&self) -> Vec<Layer> {
        let families = FAMILIES.map(|(_, category, layer)| Layer { swatch: Some(colour_of(category)), ..layer });
        let comments = (!self.map.side.comments.is_empty()).then_some(comments::LAYER);
        let art = game_files::has_pictures(&self.map).then_some(game_files::LAYER);
        [FLOORS, LANDMARKS]
            .into_iter()
            .chain(art)
            .chain(families)
            .chain(comments)
            .chain([forces::LAYER, NAMES, GRID])
            .collect()
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        // An exported picture has no page behind it.
        if !view.overview {
            out.fill(lens.screen(), view.theme.void());
        }
        self.with_plan(view, lens, |plan| plan.draw(out));
        if !view.overview && view.shows(comments::LAYER.id) {
            comments::draw(&self.map.side.comments, self, view, lens, out);
        }
    }

    fn tint(&self, view: &View<'_>, lens: &Lens, rooms: &[ObjectId], colour: Colour, out: &mut DisplayList) {
        self.with_plan(view, lens, |plan| plan.tint(rooms, colour, out));
    }

    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
        self.with_plan(view, lens, |plan| plan.pick(point))
    }

    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect> {
        self.plan.drawn_extent(self.layout(view), self.objects(view), object)
    }

    fn name(&self, view: &View<'_>, object: ObjectId) -> String {
        self.names(view).name(object)
    }

    fn editor_name(&self, view: &View<'_>, object: ObjectId) -> Option<String> {
        let by_purpose = self.guide.name(object)?;
        Some(self.names(view).editor_name(object)).filter(|name| *name != by_purpose)
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let objects = self.objects(view);
        let (sector, point) = *self.plan.sectors_drawn_at(self.layout(view), objects, point).first()?;
        let at = map_point(point);
        let [floor, ceiling] = [Plane::FLOOR, Plane::CEILING].map(|plane| plane.height_at(objects, sector, at));
        Some(format!("x {}, y {} · floor z {floor}, ceiling z {ceiling}", at.x, at.y))
    }

    fn entries(&self, view: &View<'_>) -> Vec<Entry> {
        entries::all(&self.names(view))
    }

    fn inventory(&self) -> Vec<Inventory> {
        vec![inventory::of(&self.map, &self.plan)]
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        panels::panels(&self.names(view), view)
    }

    fn sheet(&self, view: &View<'_>, panel: &str, wires: &[Wire]) -> Vec<Block> {
        if panel == Panel::LAYERS {
            let offer = panels::patrol::offer(&self.names(view), view);
            return offer
                .into_iter()
                .chain(comments::list(&self.map.side.comments, self, view))
                .chain([game_files::section(&self.map)])
                .collect();
        }
        panels::sheet(self, view, wires, panel)
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        space::SETTINGS
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }

    fn wiring(&self) -> Option<&dyn Wiring> {
        Some(self)
    }

    fn key(&self, view: &View<'_>) -> Vec<Block> {
        vec![settings::toggles(&self.plan, view), legend::in_full(view.theme)]
    }

    fn space(&self) -> Option<&dyn Space> {
        Some(self)
    }

    fn walkable(&self) -> Option<&dyn Walkable> {
        Some(self)
    }

    fn walkthroughs(&self) -> Option<&dyn Walkthroughs> {
        Some(self)
    }

    fn findings(&self) -> &[Finding] {
        self.findings.advance(|| self.checking(), &mut || true).map_or(&[], Vec::as_slice)
    }

    fn check(&self, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.findings.advance(|| self.checking(), has_time).is_some()
    }

    fn problems(&self) -> Vec<Item> {
        self.problems.clone()
    }
}
