//! A Tiled map as a scene.

use std::rc::Rc;

use levelscope_level::tiled::{Area, Map, Object, SolidTerrain};
use levelscope_level::{Diagnostic, ObjectId, limits};
use levelscope_render::compositor::Compositor;
use levelscope_render::compositor::tiled::{MapCompositor, rect};
use levelscope_render::{Camera, DisplayList, Lens, Point, Rect, Size};
use levelscope_sim::runner::{Arena, TiledCourse};

use super::choices::Shown;
use super::{layers, objects, overlays, paint, panels};
use crate::panels::diagnostic_item;
use crate::runner::Runnable;
use crate::scene::{Entry, Layer, Scene};
use crate::sheet::{Block, Item, Panel};
use crate::terrain::{self, wrap};
use crate::view::View;

/// The most that a small map is enlarged at first.
const CLOSEST_HOME: f64 = 4.0;

pub struct TiledScene {
    map: Rc<Map>,
    /// Its grid, and all that is solid.
    pub(super) area: Area,
    /// Of each of the map's objects.
    pub(super) bounds: Vec<Area>,
    pub(super) art: MapCompositor,
    /// `None` if nothing is solid.
    pub(super) solid: Option<Solid>,
    problems: Vec<Diagnostic>,
}

pub(super) struct Solid {
    map: Rc<Map>,
    pub terrain: Rc<SolidTerrain>,
    pub compositor: Compositor,
}

impl TiledScene {
    pub fn new(map: Map) -> Self {
        let (mut problems, map) = (map.course_problems(), Rc::new(map));
        problems.truncate(limits::TILED_PROBLEMS);
        let terrain = map.solid_terrain().unwrap_or_else(|cause| {
            problems.insert(0, Diagnostic::warning(&map.file, cause.to_string()));
            None
        });
        let area = terrain.as_ref().map_or(map.area(), |terrain| terrain.covered.union(map.area()));
        let solid = terrain.map(|terrain| Solid {
            map: map.clone(),
            compositor: Compositor::new(terrain.terrain.clone()),
            terrain: Rc::new(terrain),
        });
        let bounds = map.objects.iter().map(Object::bounds).collect();
        Self { area, bounds, art: MapCompositor::new(map.clone()), solid, problems, map }
    }

    fn shown<'a>(&'a self, view: &'a View<'a>) -> Shown<'a> {
        Shown { scene: self, map: &self.map, view }
    }

    fn layers_that(&self, show_something: bool) -> Vec<Layer> {
        let layers = layers::of(&self.map, self.solid.as_ref().map(|solid| &*solid.terrain));
        layers.into_iter().filter_map(|(applies, layer)| (applies == show_something).then_some(layer)).collect()
    }
}

impl Scene for TiledScene {
    fn title(&self) -> String {
        self.map.name.clone()
    }

    /// Objects can lie outside the grid.
    fn bounds(&self, view: &View<'_>) -> Rect {
        let shown = self.shown(view);
        let objects = objects::stacked(&shown).filter(|_| self.map.wrap().is_none());
        rect(objects.map(|(_, bounds)| bounds).fold(shown.area(), Area::union))
    }

    fn wraps(&self, _view: &View<'_>) -> bool {
        self.map.wrap().is_some()
    }

    /// The whole map, or its start if that would be too small to see.
    fn home(&self, view: &View<'_>, screen: Size) -> Camera {
        let area = if self.map.is_infinite { self.bounds(view) } else { rect(self.shown(view).area()) };
        let whole = Camera::fitting(area, screen);
        match self.map.start_position() {
            // A whole number keeps pixel art even.
            _ if whole.zoom >= 1.0 => Camera { zoom: whole.zoom.floor().min(CLOSEST_HOME), ..whole },
            Some([x, y]) => Camera { centre: Point::new(x.into(), y.into()), zoom: 1.0 },
            None => whole,
        }
    }

    fn close_zoom(&self) -> f64 {
        1.0
    }

    fn layers(&self) -> Vec<Layer> {
        self.layers_that(true)
    }

    fn idle_layers(&self) -> Vec<Layer> {
        self.layers_that(false)
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        let shown = &self.shown(view);
        let offsets = wrap::repetitions(self.map.wrap().filter(|_| !view.overview), lens);
        let lenses: Vec<_> = offsets.iter().map(|&offset| wrap::moved(lens, (0.0, offset))).collect();
        paint::draw(shown, &lenses, out);
        paint::solidity(shown, lens, &offsets, out);
        for lens in lenses.iter().filter(|_| !view.overview) {
            overlays::draw(shown, lens, out);
        }
    }

    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
        let shown = self.shown(view);
        wrap::places_of(self.map.wrap(), point).flat_map(|point| objects::pick(&shown, lens, point)).collect()
    }

    fn extent(&self, _view: &View<'_>, object: ObjectId) -> Option<Rect> {
        self.map.object(object).map(|object| rect(object.bounds()))
    }

    fn name(&self, _view: &View<'_>, object: ObjectId) -> String {
        self.map.object(object).map_or_else(|| object.to_string(), objects::name)
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let shown = self.shown(view);
        let pixel @ [x, y] = shown.pixel(point)?;
        let [column, row] = shown.cell(pixel).start;
        let ground = shown.solids().map(|solids| format!(" · {}", solids.tip(pixel))).unwrap_or_default();
        Some(format!("{x}, {y} · column {column}, row {row}{ground}"))
    }

    fn entries(&self, _view: &View<'_>) -> Vec<Entry> {
        self.map.objects.iter().map(|object| objects::entry(&self.map, object)).collect()
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        terrain::panels::list(view, self.shown(view).solids(), !self.map.tiles.is_empty())
    }

    fn sheet(&self, view: &View<'_>, panel: &str) -> Vec<Block> {
        panels::sheet(&self.shown(view), panel)
    }

    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        let shown = self.shown(view);
        terrain::panels::for_click(view, shown.solids(), shown.spot())
    }

    fn problems(&self) -> Vec<Item> {
        self.problems.iter().map(diagnostic_item).collect()
    }

    fn runnable(&self) -> Option<&dyn Runnable> {
        self.solid.as_ref().map(|solid| solid as &dyn Runnable)
    }
}

impl Runnable for Solid {
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena> {
        let water = self.map.water_line().filter(|_| view.shows(layers::WATER));
        Rc::new(TiledCourse::new(&self.map, self.terrain.clone(), water))
    }

    fn start_position(&self) -> Option<[i32; 2]> {
        self.map.start_position()
    }

    fn borrowed_rules(&self) -> Option<String> {
        Some("The runner moves by Sonic 1's rules.".into())
    }

    fn omissions(&self) -> &'static str {
        "It meets solid tiles, and objects of the classes Solid and PathSwapper. It passes through other objects."
    }
}
