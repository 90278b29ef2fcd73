//! A level as the viewer sees it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use levelscope_files::tree::Reader;
use levelscope_level::ObjectId;
use levelscope_level::slices::{Progress, Sliced};
use levelscope_render::space::{Bounds, Vec3};
use levelscope_render::{DisplayList, Lens, Pen, Point, Rect, Size, Theme, kurbo};
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::{AnySetting, Options};
use levelscope_scene::sheet::{Block, LegendEntry, Panel};
use levelscope_scene::space::Space;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Editor, Entry, Layer, LoadedLevel, Rules, Scene, Shortcut, Wire};

use crate::area_view::AreaView;
use crate::drawing::{Meshes, Palette, Squares, TerrainMeshes, TrackMeshes, class_colour, on_plan};
use crate::inventory;
use crate::model::{Area, Collision, Exit, Level, SurfaceClass, point};
use crate::panels::stands_for::{PAINTING, clicked_painting, painting_title};
use crate::panels::{overview, solidity, surfaces};
use crate::sim::{AreaState, LoadedArea, Sm64Simulation};
use crate::{drawing as draw, panels, settings, stands_for};

pub const ART: &str = "art";
pub const OBJECTS: &str = "objects";
pub const HITBOXES: &str = "hitboxes";
pub const MESHES: &str = "meshes";
pub const WARPS: &str = "warps";
pub const FLOORS: &str = "floors";
pub const WALLS: &str = "walls";
pub const CEILINGS: &str = "ceilings";
pub const WATER: &str = "water";
pub const NAMES: &str = "names";
pub const SURFACE_LAYERS: [(&str, &str, SurfaceClass); 4] = [
    (FLOORS, "Floors", SurfaceClass::Floor),
    (WALLS, "Walls", SurfaceClass::Wall),
    (CEILINGS, "Ceilings", SurfaceClass::Ceiling),
    (WATER, "Water and gas", SurfaceClass::Water),
];
/// The margins around an area and around an object.
const MARGIN: f32 = 200.0;

/// Data computed for an area when it is first shown.
pub struct AreaInfo {
    pub palette: Palette,
    pub volume: Bounds,
    pub exits: Vec<Exit>,
    pub order: OnceCell<Vec<usize>>,
}

/// The cache key of the terrain meshes: the layer and option flags, the area and the theme.
pub type TerrainKey = ([bool; 5], u8, Theme);

/// Data computed once for each area, act and start.
pub struct Prepared {
    pub start: Sm64Simulation,
    dry_run: Rc<AreaState>,
}

pub struct Sm64Scene {
    level: Rc<Level>,
    area_infos: Vec<OnceCell<AreaInfo>>,
    /// Cached data for the most recently requested setup.
    prepared: RefCell<Option<Rc<Prepared>>>,
    pub(super) terrain: RefCell<Option<(TerrainKey, Rc<TerrainMeshes>)>>,
    /// The art on the plan, and on the minimap.
    pub(super) squares: [RefCell<Squares>; 2],
    pub(super) meshes: RefCell<Meshes>,
    pub(super) track_meshes: RefCell<TrackMeshes>,
}

impl Sm64Scene {
    pub fn new(mut level: Level) -> Self {
        if level.areas.is_empty() {
            level.areas.push(Area::default());
        }
        let area_infos = level.areas.iter().map(|_| OnceCell::new()).collect();
        Self {
            level: level.into(),
            area_infos,
            prepared: RefCell::default(),
            terrain: RefCell::default(),
            squares: Default::default(),
            meshes: RefCell::default(),
            track_meshes: RefCell::default(),
        }
    }

    pub(crate) fn prepared(&self, options: &Options) -> Rc<Prepared> {
        let setup = settings::setup(&self.level, options);
        let mut kept = self.prepared.borrow_mut();
        kept.take_if(|kept| kept.start.loaded.setup != setup);
        let prepare = || {
            let loaded = Rc::new(LoadedArea::new(self.level.clone(), setup));
            Rc::new(Prepared { dry_run: AreaState::dry_run(&loaded).into(), start: Sm64Simulation::new(loaded) })
        };
        kept.get_or_insert_with(prepare).clone()
    }

    /// The area as the view shows it. Without a run, this is its state before the first frame.
    pub(crate) fn shown<'a>(&self, view: &'a View<'a>) -> AreaView<'a> {
        let prepared = self.prepared(view.options);
        let run = view.run.and_then(|run| run.simulation.downcast_ref::<Sm64Simulation>());
        let shown = run.filter(|run| run.loaded.setup == prepared.start.loaded.setup).unwrap_or(&prepared.start);
        AreaView { view, loaded: shown.loaded.clone(), state: shown.state.clone(), dry_run: prepared.dry_run.clone() }
    }

    pub(super) fn area_info(&self, view: &View<'_>) -> &AreaInfo {
        let index = settings::area_index(&self.level, view.options);
        self.area_infos[index].get_or_init(|| {
            let area = &self.level.areas[index];
            let surfaces = area.collision.as_ref().map_or(&[][..], Collision::surfaces);
            let palette = Palette::new(surfaces, &self.level.names);
            let ground = surfaces.iter().filter(|surface| !palette.is_pit(surface) && !palette.is_see_through(surface));
            let points =
                ground.flat_map(|surface| surface.corners).chain(area.objects.iter().map(|object| object.position));
            let Bounds { min, max } = Bounds::of(points.map(|at| Vec3::from(point(at)))).unwrap_or_default();
            let volume = Bounds { min: min - MARGIN, max: max + MARGIN };
            AreaInfo { palette, volume, exits: self.level.exits(area), order: OnceCell::new() }
        })
    }
}

impl Scene for Sm64Scene {
    fn title(&self) -> String {
        self.level.identity.title.clone()
    }

    fn load_art<'a>(&'a self, reader: &'a mut Reader<'_>, progress: Progress) -> Sliced<'a, ()> {
        self.level.load_art(reader, progress)
    }

    fn subtitle(&self, view: &View<'_>) -> String {
        overview::place(&self.shown(view))
    }

    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        overview::sheet(&self.shown(view), self.area_info(view))
    }

    fn legend(&self, view: &View<'_>) -> Vec<LegendEntry> {
        surfaces::legend(&self.shown(view))
    }

    fn bounds(&self, view: &View<'_>) -> Rect {
        let Bounds { min, max } = self.area_info(view).volume;
        Rect::from_points(on_plan(min.into()), on_plan(max.into()))
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        settings::SETTINGS
    }

    fn check_setting(&self, view: &View<'_>, key: &str, text: &str) -> Result<(), String> {
        settings::check(&self.level, &self.level.areas[settings::area_index(&self.level, view.options)], key, text)
    }

    fn area(&self, options: &Options, key: Option<&str>) -> u32 {
        let named = key.and_then(|key| settings::PARAMETERS.declaration().number_in(key));
        named.unwrap_or_else(|| self.level.areas[settings::area_index(&self.level, options)].index.into())
    }

    fn interpret(&self, view: &View<'_>, request: &str) -> Option<Command> {
        self.shown(view).interpret(request)
    }

    fn close_zoom(&self) -> f64 {
        0.25
    }

    fn natural_zoom(&self) -> f64 {
        0.125
    }

    fn layers(&self) -> Vec<Layer> {
        let of = |(id, label, class)| Layer { swatch: Some(class_colour(class)), ..Layer::new(id, label, true) };
        let others = [
            Layer::new(OBJECTS, "Objects", true),
            stands_for::OFFSPRING,
            stands_for::PATHS,
            Layer::new(HITBOXES, "Hitboxes", true),
            Layer::new(MESHES, "Objects' collision", true),
            Layer::new(NAMES, "Names", true),
            Layer { swatch: Some(draw::WARP_PEN.colour), ..Layer::new(WARPS, "Warps", true) },
        ];
        [Layer::new(ART, "Art", true)].into_iter().chain(SURFACE_LAYERS.map(of)).chain(others).collect()
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        let shown = self.shown(view);
        self.draw_terrain(&shown, lens, out);
        if view.overview {
            return;
        }
        let name = |id| if view.shows(NAMES) || view.selection == Some(id) { shown.name(id) } else { String::new() };
        shown.tracks().iter().for_each(|track| track.draw(shown.cut(), lens, out));
        shown.paintings().for_each(|painting| draw::draw_painting(painting, lens, out));
        draw::draw_warps(&shown.arrows(&self.area_info(view).exits), lens, out);
        draw::draw_things(&shown.things(), shown.fade(), lens, &name, out);
        if let Some(point) = solidity::probe(&shown).filter(|_| view.selection.is_none()) {
            out.stroke(
                kurbo::Circle::new(lens.project(on_plan(point)), 4.0),
                Pen::new(draw::selection_colour(view.theme), 2.0),
            );
        }
    }

    fn pick(&self, view: &View<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
        let shown = self.shown(view);
        // The order must not depend on the selection, or repeated clicks could not cycle through overlapping objects.
        let mut things = shown.things();
        things.sort_by_key(|thing| (thing.kind, thing.id));
        let mut tracks = shown.tracks();
        tracks.sort_by_key(|track| track.follower.map(|(object, _)| object));
        let mut found = draw::things_at(&things, lens, point);
        found.extend(tracks.iter().filter_map(|track| track.pick(shown.cut(), lens, point)));
        let mut seen = std::collections::BTreeSet::new();
        found.retain(|&object| seen.insert(object));
        found
    }

    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect> {
        let centre = on_plan(self.shown(view).thing(object)?.position);
        centre.is_finite().then(|| Rect::from_center_size(centre, Size::new(2.0, 2.0) * f64::from(MARGIN)))
    }

    fn name(&self, view: &View<'_>, object: ObjectId) -> String {
        self.shown(view).name(object)
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let shown = self.shown(view);
        if let Some(painting) = shown.painting_at([point.x as f32, 0.0, point.y as f32]) {
            return Some(painting_title(&shown, painting, &self.area_info(view).exits));
        }
        let (surface, height) = shown.visible_floor(point)?;
        Some(solidity::tip(&shown, [point.x as f32, height, point.y as f32], Some(surface)))
    }

    fn entries(&self, view: &View<'_>) -> Vec<Entry> {
        self.shown(view).entries()
    }

    fn elsewhere(&self, view: &View<'_>) -> Vec<Shortcut> {
        self.shown(view).elsewhere()
    }

    fn stand_in(&self, view: &View<'_>, panel: &str) -> Option<&'static str> {
        (panel == solidity::PANEL && view.spot.is_none()).then_some(surfaces::PANEL)
    }

    fn inventory(&self) -> Vec<Inventory> {
        inventory::of(&self.level)
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        panels::offered(&self.shown(view), self.area_info(view))
    }

    fn sheet(&self, view: &View<'_>, panel: &str, _wires: &[Wire]) -> Vec<Block> {
        panels::sheet(&self.shown(view), self.area_info(view), panel)
    }

    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        let ground = if clicked_painting(&self.shown(view)).is_some() { PAINTING } else { solidity::PANEL };
        Some(if view.selection.is_some() { Panel::OBJECT } else { ground })
    }

    fn space(&self) -> Option<&dyn Space> {
        Some(self)
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }

    fn editor(&self) -> Option<&dyn Editor> {
        Some(self)
    }
}
