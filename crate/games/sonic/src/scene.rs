//! A Sonic level as a scene.

use std::rc::Rc;

use levelscope_common::terrain::{self, first_view, words, wrap};
use levelscope_level::ObjectId;
use levelscope_render::compositor::Compositor;
use levelscope_render::{Camera, DisplayList, Lens, Point, Rect, Viewport};
use levelscope_runner::props::Props;
use levelscope_scene::inventory::Inventory;
use levelscope_scene::setting::AnySetting;
use levelscope_scene::sheet::{Block, LegendEntry, Panel};
use levelscope_scene::view::View;
use levelscope_scene::{Entry, Layer, Rules, Runnable, Scene, Shortcut, Wire, Wiring};

use crate::background::{self, Panorama};
use crate::buttons::Buttons;
use crate::choices::LevelView;
use crate::inventory;
use crate::model::{FOREGROUND, Level};
use crate::objects::ObjectArt;
use crate::{buttons, layers, objects, overlays, paint, panels, props, settings, uses};

/// Three game screens. A screen this tall opens at double zoom, since at 1:1 it would be mostly sky.
const TALL_SCREEN: f64 = 3.0 * 224.0;

pub struct SonicScene {
    pub(super) level: Rc<Level>,
    stored: Compositor,
    /// The compositor for the second state of the project's layout swap.
    swapped: Option<Compositor>,
    /// The compositor for the layout after a switch has changed it.
    switched: Option<Compositor>,
    panoramas: Vec<Panorama>,
    object_art: ObjectArt,
    pub(super) buttons: Buttons,
    pub(super) props: Rc<Props>,
}

impl SonicScene {
    pub fn new(level: Level) -> Self {
        let swapped = level.layout_swap.as_ref().map(|swap| {
            let mut terrain = level.terrain.clone();
            terrain.layers[FOREGROUND].layout = swap.apply(&terrain.layers[FOREGROUND].layout);
            Compositor::new(terrain)
        });
        let with_extra = |(number, palette)| [palette, level.extra_colours_with(number)].map(Clone::clone);
        let object_art =
            ObjectArt::new(level.definitions.clone(), level.palettes.iter().enumerate().map(with_extra).collect());
        let buttons = Buttons::of(&level);
        let switched = buttons.switches.layout_change.map(|change| Compositor::new(change.apply(&level.terrain)));
        Self {
            stored: Compositor::new(level.terrain.clone()),
            swapped,
            switched,
            panoramas: Panorama::all_of(&level),
            object_art,
            props: Rc::new(props::of(&level, &buttons.switches)),
            buttons,
            level: Rc::new(level),
        }
    }

    pub(super) fn shown<'a>(&'a self, view: &'a View<'a>) -> LevelView<'a> {
        let swapped = self.swapped.as_ref().filter(|_| view.get(&settings::SWAPPED));
        let switched = self.switched.as_ref().filter(|_| Buttons::has_changed_layout(view));
        let compositor = swapped.or(switched).unwrap_or(&self.stored);
        LevelView {
            level: &self.level,
            view,
            compositor,
            panoramas: &self.panoramas,
            object_art: &self.object_art,
            buttons: &self.buttons,
            props: &self.props,
        }
    }
}

/// Where the foreground ends below a point: layouts often have empty rows at the bottom.
fn ground_bottom(shown: &LevelView<'_>, x: f64) -> Option<f64> {
    let layout = &shown.terrain().layers[FOREGROUND].layout;
    let size = shown.terrain().cell_size();
    let is_used = |&row: &usize| layout.get(x as usize / size, row).is_some_and(|cell| cell.chunk != 0);
    (0..layout.height()).rfind(is_used).map(|row| ((row + 1) * size) as f64)
}

impl Scene for SonicScene {
    fn title(&self) -> String {
        self.level.name.clone()
    }

    fn subtitle(&self, _view: &View<'_>) -> String {
        panels::overview::game(&self.level)
    }

    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        panels::overview::sheet(&self.shown(view))
    }

    fn legend(&self, view: &View<'_>) -> Vec<LegendEntry> {
        self.shown(view).solids().legend()
    }

    /// Some levels place objects outside their layout.
    fn bounds(&self, view: &View<'_>) -> Rect {
        let shown = self.shown(view);
        let are_shown = view.shows(layers::OBJECTS);
        let zone = shown.time_zone();
        let period = shown.wrap();
        let area = shown.area();
        let objects = self.level.objects.iter().filter(|object| are_shown && object.appears_in(zone));
        let places = objects.map(|object| wrap::fold(period, Point::new(object.x.into(), object.y.into())));
        places.filter(|&place| !area.contains(place)).fold(area, |bounds, place| bounds.union_pt(place))
    }

    fn wraps(&self, view: &View<'_>) -> bool {
        self.shown(view).wrap().is_some()
    }

    /// Looks at the start position, showing as little as possible outside the level.
    fn home(&self, view: &View<'_>, viewport: Viewport) -> Camera {
        let start = self.level.start_positions.first().map(|start| [start.x, start.y]);
        let first_object = self.level.objects.first().map(|object| [object.x, object.y]);
        let [x, y] = start.or(first_object).unwrap_or_default().map(f64::from);
        let shown = self.shown(view);
        let zoom = if viewport.size.height >= TALL_SCREEN { 2.0 } else { 1.0 };
        let mut area = shown.area();
        if self.wraps(view) {
            area = area.inflate(0.0, viewport.size.height);
        } else if let Some(bottom) = ground_bottom(&shown, x).filter(|&bottom| bottom > y) {
            area.y1 = bottom.max(viewport.size.height / zoom).min(area.y1);
        }
        first_view::from_the_side(area, Point::new(x, y), zoom, 0.5, viewport)
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        settings::SETTINGS
    }

    fn check_setting(&self, view: &View<'_>, key: &str, value: &str) -> Result<(), String> {
        settings::check(&self.shown(view), key, value)
    }

    fn layers(&self) -> Vec<Layer> {
        let [layers, _] = layers::of(&self.level);
        layers
            .into_iter()
            .chain(self.buttons.are_any().then_some(buttons::LAYER))
            .chain(props::layers(&self.props, self.buttons.are_any()))
            .collect()
    }

    fn idle_layers(&self) -> Vec<Layer> {
        let [_, idle] = layers::of(&self.level);
        idle
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        let shown = &self.shown(view);
        let offsets = if view.overview { vec![0.0] } else { wrap::repetitions(shown.wrap(), lens) };
        if shown.has_scrolling_background() {
            background::draw(shown, lens, out);
        }
        shown.compositor.draw(&paint::stack(shown), lens, &offsets, out);
        if view.overview {
            return;
        }
        let cells_using = |piece| {
            let planes = shown.planes().into_iter();
            let seen = planes.flat_map(|plane| shown.terrain().cells_using(plane, piece, shown.frame()));
            let hidden = uses::hidden(shown).into_iter().filter(|hidden| hidden.count(shown, piece) > 0);
            seen.chain(hidden.map(|hidden| hidden.cell)).collect()
        };
        let lit_cells: Vec<_> = shown.piece().map(cells_using).unwrap_or_default();
        for lens in offsets.into_iter().map(|offset| wrap::moved(lens, (0.0, offset))) {
            overlays::draw_under(shown, &lens, out);
            overlays::lit_cells(shown, &lit_cells, &lens, out);
            objects::draw(shown, &lens, out);
            props::draw(shown, &lens, out);
            self.buttons.draw(view, |object| Some(self.extent(view, object)?.center()), &lens, out);
            overlays::draw_over(shown, &lens, out);
        }
    }

    fn pick(&self, view: &View<'_>, _lens: &Lens, point: Point) -> Vec<ObjectId> {
        let shown = self.shown(view);
        wrap::places_of(shown.wrap(), point).flat_map(|point| objects::pick(&shown, point)).collect()
    }

    fn extent(&self, view: &View<'_>, object: ObjectId) -> Option<Rect> {
        self.buttons.layout_cell(object).or_else(|| objects::extent(&self.shown(view), object))
    }

    fn name(&self, view: &View<'_>, object: ObjectId) -> String {
        if object == levelscope_runner::PLAYER {
            return "Runner".into();
        }
        self.buttons.name(object).unwrap_or_else(|| objects::name(&self.shown(view), object))
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let shown = self.shown(view);
        let [x, y] = shown.area().contains(shown.fold(point)).then(|| shown.pixel(point))?;
        let ground = props::summary_at(&shown, [x, y]).unwrap_or_else(|| shown.solids().tip([x, y]));
        Some(format!("{x}, {y} ({}, {}) · {ground}", words::hex(x), words::hex(y)))
    }

    fn entries(&self, view: &View<'_>) -> Vec<Entry> {
        objects::entries(&self.shown(view))
    }

    fn elsewhere(&self, view: &View<'_>) -> Vec<Shortcut> {
        objects::in_other_times(&self.shown(view))
    }

    fn stand_in(&self, view: &View<'_>, panel: &str) -> Option<&'static str> {
        terrain::panels::stand_in(self.shown(view).spot(), panel)
    }

    fn inventory(&self) -> Vec<Inventory> {
        vec![inventory::of(&self.level)]
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        panels::list(&self.shown(view))
    }

    fn sheet(&self, view: &View<'_>, panel: &str, _wires: &[Wire]) -> Vec<Block> {
        panels::sheet(&self.shown(view), panel)
    }

    fn panel_for_click(&self, view: &View<'_>) -> Option<&'static str> {
        panels::for_click(&self.shown(view))
    }

    fn rules(&self) -> Option<&dyn Rules> {
        self.buttons.are_any().then_some(self)
    }

    fn wiring(&self) -> Option<&dyn Wiring> {
        self.buttons.are_any().then_some(&self.buttons)
    }

    fn runnable(&self) -> Option<&dyn Runnable> {
        Some(self)
    }
}
