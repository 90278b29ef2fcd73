//! A Tiled map as a scene.

use std::cell::OnceCell;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_analysis::checks::Finding;
use levelscope_common::terrain;
use levelscope_common::terrain::wrap;
use levelscope_common::wired::Lexicon;
use levelscope_common::wired::panels::{CONDITIONS, chains};
use levelscope_level::slices::{Deferred, Progress, Task};
use levelscope_level::{Diagnostic, ObjectId, Objects};
use levelscope_render::compositor::Compositor;
use levelscope_render::{Camera, DisplayList, Lens, Point, Rect, Viewport};
use levelscope_run::GameSettings;
use levelscope_runner::Arena;
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::{AnySetting, Options};
use levelscope_scene::sheet::{Block, Icon, Item, LegendEntry, Panel, diagnostic_item};
use levelscope_scene::view::View;
use levelscope_scene::{Editor, Entry, Layer, Rules, Runnable, Scene, WATER_LINE, WaterLine, Wire, Wiring};

use crate::arena::TiledArena;
use crate::choices::MapView;
use crate::compositor::{MapCompositor, rect};
use crate::course::TiledCourse;
use crate::inventory;
use crate::lexicon::Names;
use crate::model::triggers::TriggerSet;
use crate::model::{Area, Map, Object, SolidTerrain};
use crate::objects::ObjectLayer;
use crate::{checks, devices, first_view, layers, limits, objects, overlays, paint, panels, settings};

/// The property that names a map.
const TITLE: &str = "title";

pub struct TiledScene {
    pub(super) fixed: Rc<Fixed>,
    pub(super) triggers: Rc<TriggerSet>,
    pub(super) circuit: OnceCell<Rc<Circuit>>,
    findings: Deferred<Vec<Finding>>,
}

/// The data that no edit changes.
pub(super) struct Fixed {
    pub map: Rc<Map>,
    /// The area that covers the map's grid and everything solid.
    pub area: Area,
    /// One entry for each of the map's layers.
    pub object_layers: Vec<ObjectLayer>,
    pub art: MapCompositor,
    /// `None` if nothing is solid.
    pub solid: Option<Solid>,
    problems: Vec<Diagnostic>,
}

pub(super) struct Solid {
    pub terrain: Rc<SolidTerrain>,
    pub compositor: Compositor,
}

impl TiledScene {
    pub async fn new(map: Map, progress: Progress) -> Self {
        let mut problems = if map.can_be_course() { map.course_problems() } else { Vec::new() };
        let map = Rc::new(map);
        problems.truncate(limits::TILED_PROBLEMS);
        let terrain = map.solid_terrain_in_slices(progress.clone()).await.unwrap_or_else(|cause| {
            problems.insert(0, Diagnostic::warning(&map.file, cause.to_string()));
            None
        });
        let area = terrain.as_ref().map_or(map.area(), |terrain| terrain.covered.union(map.area()));
        progress.pause().await;
        let solid = terrain
            .map(|terrain| Solid { compositor: Compositor::new(terrain.terrain.clone()), terrain: Rc::new(terrain) });
        progress.pause().await;
        let triggers = Rc::new(TriggerSet::of(&map));
        progress.pause().await;
        let object_layers = map.layers.iter().map(|layer| ObjectLayer::of(&map, layer, &triggers)).collect();
        progress.pause().await;
        let fixed = Rc::new(Fixed { area, object_layers, art: MapCompositor::new(map.clone()), solid, problems, map });
        Self { fixed, triggers, circuit: OnceCell::new(), findings: Deferred::default() }
    }

    pub(super) fn with_triggers(&self, triggers: TriggerSet) -> Self {
        Self {
            fixed: self.fixed.clone(),
            triggers: Rc::new(triggers),
            circuit: OnceCell::new(),
            findings: Deferred::default(),
        }
    }

    fn checking(&self) -> Task<Vec<Finding>> {
        checks::findings(&self.triggers, self.circuit(), self.start(&Options::new(), &GameSettings::default()))
    }

    /// The objects' fields at the step that is shown.
    pub(super) fn objects<'a>(&'a self, view: &View<'a>) -> &'a Objects {
        view.run.filter(|_| !self.triggers.devices.is_empty()).map_or(&self.triggers.objects, |run| run.objects)
    }

    pub(super) fn names<'a>(&'a self, view: &View<'a>) -> Names<'a> {
        Names::new(&self.fixed.map, &self.triggers, view)
    }

    fn shown<'a>(&'a self, view: &'a View<'a>) -> MapView<'a> {
        MapView { scene: self, map: &self.fixed.map, view }
    }

    fn layers_that(&self, show_something: bool) -> Vec<Layer> {
        let layers = layers::of(&self.fixed.map, self.fixed.solid.as_ref().map(|solid| &*solid.terrain));
        layers.into_iter().filter_map(|(applies, layer)| (applies == show_something).then_some(layer)).collect()
    }
}

impl Scene for TiledScene {
    fn title(&self) -> String {
        self.fixed.map.properties.get(TITLE).map_or_else(|| self.fixed.map.name.clone(), ToString::to_string)
    }

    fn subtitle(&self, _view: &View<'_>) -> String {
        if self.fixed.map.properties.get(TITLE).is_some() { String::new() } else { self.fixed.map.kind().into() }
    }

    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        panels::overview::sheet(&self.shown(view), &self.entries(view))
    }

    fn legend(&self, view: &View<'_>) -> Vec<LegendEntry> {
        self.shown(view).solids().map(|solids| solids.legend()).unwrap_or_default()
    }

    /// Objects can lie outside the grid.
    fn bounds(&self, view: &View<'_>) -> Rect {
        let shown = self.shown(view);
        let layers = shown.layers().filter_map(|(layer, _)| self.fixed.object_layers[layer].bounds);
        rect(if self.wraps(view) { shown.area() } else { layers.fold(shown.area(), Area::union) })
    }

    fn wraps(&self, _view: &View<'_>) -> bool {
        self.fixed.map.wrap().is_some()
    }

    fn home(&self, view: &View<'_>, viewport: Viewport) -> Camera {
        let area = if self.fixed.map.parts.iter().any(|part| part.is_infinite) {
            self.bounds(view)
        } else {
            rect(self.shown(view).area())
        };
        first_view::camera(&self.fixed.map, area, viewport)
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        settings::SETTINGS
    }

    fn check_setting(&self, view: &View<'_>, key: &str, value: &str) -> Result<(), String> {
        settings::check(&self.shown(view), key, value)
    }

    fn layers(&self) -> Vec<Layer> {
        self.layers_that(true)
    }

    fn idle_layers(&self) -> Vec<Layer> {
        self.layers_that(false)
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        let shown = &self.shown(view);
        let offsets = wrap::repetitions(self.fixed.map.wrap().filter(|_| !view.overview), lens);
        let lenses: Vec<_> = offsets.iter().map(|&offset| wrap::moved(lens, (0.0, offset))).collect();
        paint::draw(shown, &lenses, out);
        paint::solidity(shown, lens, &offsets, out);
        for lens in lenses.iter().filter(|_| !view.overview) {
            overlays::draw(shown, lens, out);
            devices::draw(shown, lens, out);
        }
    }

    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
        let shown = self.shown(view);
        wrap::places_of(self.fixed.map.wrap(), point)
            .flat_map(|point| [devices::pick, objects::pick].map(|pick| pick(&shown, lens, point)))
            .flatten()
            .collect()
    }

    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect> {
        // A hidden object has no extent unless it is selected, since arrows to it would be confusing.
        if self.fixed.map.object(object).is_some_and(|own| !own.is_visible) && view.selection != Some(object) {
            return None;
        }
        let shown = self.shown(view);
        let drawn = |own: &Object| rect(own.bounds()) + shown.drift(own.layer);
        devices::extent(&shown, object).or_else(|| self.fixed.map.object(object).map(drawn))
    }

    fn name(&self, view: &View<'_>, object: ObjectId) -> String {
        self.names(view).name(object)
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let shown = self.shown(view);
        let pixel @ [x, y] = shown.pixel(point)?;
        let ground = shown.solids().map(|solids| format!(" · {}", solids.tip(pixel))).unwrap_or_default();
        Some(format!("{x}, {y} · {}{ground}", shown.cell_words(pixel)))
    }

    fn entries(&self, _view: &View<'_>) -> Vec<Entry> {
        let map = &self.fixed.map;
        let added = self.triggers.devices.iter().filter(|(id, _)| self.triggers.is_added(**id));
        let added = added.map(|(&object, device)| Entry {
            glyph: Some(objects::class_glyph(device.class)),
            ..Entry::new(object, device.class.name, "added")
        });
        let entry = |object: &Object| objects::entry(map, object, self.triggers.class_of(object.object_id()).is_some());
        map.objects.iter().map(entry).chain(added).collect()
    }

    fn inventory(&self) -> Vec<Inventory> {
        vec![inventory::of(&self.fixed.map)]
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        let shown = self.shown(view);
        let has_conditions = view.run.is_some() && chains::conditions(&self.names(view)).next().is_some();
        let conditions = has_conditions.then(|| Panel::in_toolbar(CONDITIONS, "Conditions", Icon::Conditions));
        let of_terrain = terrain::panels::list(view, shown.solids(), shown.spot(), !shown.map.tiles.is_empty());
        conditions.into_iter().chain(of_terrain).collect()
    }

    fn stand_in(&self, view: &View<'_>, panel: &str) -> Option<&'static str> {
        terrain::panels::stand_in(self.shown(view).spot(), panel)
    }

    fn sheet(&self, view: &View<'_>, panel: &str, wires: &[Wire]) -> Vec<Block> {
        panels::sheet(&self.shown(view), wires, panel)
    }

    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        let shown = self.shown(view);
        terrain::panels::for_click(view, shown.solids(), shown.spot())
    }

    fn problems(&self) -> Vec<Item> {
        self.fixed.problems.iter().map(diagnostic_item).collect()
    }

    fn findings(&self) -> &[Finding] {
        self.findings.advance(|| self.checking(), &mut || true).map_or(&[], Vec::as_slice)
    }

    fn check(&self, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.findings.advance(|| self.checking(), has_time).is_some()
    }

    fn rules(&self) -> Option<&dyn Rules> {
        self.wiring().and(Some(self))
    }

    fn editor(&self) -> Option<&dyn Editor> {
        self.wiring().and(Some(self))
    }

    fn wiring(&self) -> Option<&dyn Wiring> {
        (!self.triggers.devices.is_empty()).then_some(self)
    }

    fn runnable(&self) -> Option<&dyn Runnable> {
        self.fixed.solid.as_ref().and(Some(self))
    }
}

impl Runnable for TiledScene {
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena> {
        let Fixed { map, solid, area, .. } = &*self.fixed;
        let terrain = solid.as_ref().map(|solid| solid.terrain.clone());
        let water = match view.get(&WATER_LINE) {
            Some(WaterLine::At(height)) => Some(height.into()),
            Some(WaterLine::HalfWay) | None => map.water_line(),
        };
        Rc::new(TiledArena::new(TiledCourse::new(map, terrain, *area, water), self.triggers.clone()))
    }

    fn shows_solidity(&self, view: &View<'_>) -> bool {
        self.shown(view).solids().is_some_and(|solids| !solids.paths().is_empty())
    }

    fn start_position(&self) -> Option<[i32; 2]> {
        self.fixed.map.start_position()
    }

    fn borrowed_rules(&self, _view: &View<'_>) -> Option<String> {
        Some("The runner moves by Sonic 1's rules.".into())
    }

    fn omissions(&self, _view: &View<'_>) -> &'static str {
        "It meets solid tiles and wired objects, and sets off what it touches. It passes through other objects."
    }
}
