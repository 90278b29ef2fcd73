//! A map's objects: drawn, picked and named.

use levelscope_common::overview::{ARROWHEAD, FLAG, STAR, glyph_of};
use levelscope_common::terrain::marks;
use levelscope_common::terrain::marks::DETAIL_ZOOM;
use levelscope_level::ObjectId;
use levelscope_level::spelling::is_same;
use levelscope_render::kurbo::{Circle, ParamCurveNearest, Shape as _};
use levelscope_render::{BezPath, Colour, DisplayList, Label, Lens, Pen, Point, Rect};
use levelscope_scene::Entry;
use levelscope_scene::sheet::Glyph;
use levelscope_triggers::devices::types;

use crate::choices::MapView;
use crate::compositor::rect;
use crate::devices;
use crate::model::triggers::{Class, TriggerSet};
use crate::model::{Area, Content, Layer, Map, Object, Property, START_CLASS, Shape};

/// The outline colour for a layer that has no colour of its own.
const MARK: Colour = Colour::rgb(0x7fd4ff);
/// This and the next constant are in screen pixels.
const POINT_RADIUS: f64 = 4.0;
const PICKING_REACH: f64 = 6.0;
/// The most letters of a name or a text that are written on the map.
const LABEL_LETTERS: usize = 40;

/// The visible objects of a layer, computed once since every drawing needs them.
pub struct ObjectLayer {
    /// Each object's index in the map and its bounds, back to front.
    stack: Vec<(usize, Area)>,
    /// The bounds of all the objects. `None` if there are none.
    pub bounds: Option<Area>,
    pub has_pictures: bool,
    pub is_wired: bool,
}

impl ObjectLayer {
    pub fn of(map: &Map, layer: &Layer, triggers: &TriggerSet) -> Self {
        let ids = if let Content::Objects { order, .. } = &layer.content { &order[..] } else { &[] };
        let indexes = ids.iter().filter_map(|id| map.objects.binary_search_by_key(id, |object| object.id).ok());
        let visible = indexes.filter(|&index| map.objects[index].is_visible);
        let stack: Vec<_> = visible.map(|index| (index, map.objects[index].bounds())).collect();
        Self {
            bounds: stack.iter().map(|&(_, bounds)| bounds).reduce(Area::union),
            has_pictures: stack.iter().any(|&(index, _)| map.objects[index].tile().is_some()),
            is_wired: ids.iter().any(|&id| triggers.devices.contains_key(&ObjectId::object(id))),
            stack,
        }
    }
}

fn of_layer<'a>(shown: &MapView<'a>, layer: usize) -> impl Iterator<Item = (&'a Object, Area)> + use<'a> {
    let map = shown.map;
    shown.scene.fixed.object_layers[layer].stack.iter().map(|&(index, bounds)| (&map.objects[index], bounds))
}

/// All shown objects with their bounds, back to front.
pub fn stacked<'a>(shown: &MapView<'a>) -> impl Iterator<Item = (&'a Object, Area)> + use<'a> {
    let shown = *shown;
    shown.layers().flat_map(move |(layer, _)| of_layer(&shown, layer))
}

/// The shown objects except devices and a wired map's start, which the `devices` module draws and picks.
fn unwired<'a>(shown: &MapView<'a>) -> impl Iterator<Item = (&'a Object, Area)> + use<'a> {
    let devices = &shown.scene.triggers.devices;
    let is_start = |object: &Object| object.has_class(START_CLASS) && !devices.is_empty();
    stacked(shown).filter(move |(object, _)| !devices.contains_key(&object.object_id()) && !is_start(object))
}

/// Shortens a text to the length of a label on the map.
pub fn shortened(text: &str) -> String {
    text.replace('\n', " ").chars().take(LABEL_LETTERS).collect()
}

fn is_near(bounds: Area, area: Rect, lens: &Lens) -> bool {
    rect(bounds).inflate(PICKING_REACH / lens.zoom, PICKING_REACH / lens.zoom).overlaps(area)
}

/// Draws the tile objects of a layer.
pub fn draw_pictures(shown: &MapView<'_>, layer: usize, lens: &Lens, out: &mut DisplayList) {
    let time = shown.time();
    for (object, bounds) in of_layer(shown, layer).filter(|(object, _)| object.tile().is_some()) {
        let device = shown.scene.triggers.devices.get(&object.object_id());
        let changed = device.map(|device| devices::as_changed(shown, object, device));
        let (object, bounds) = match &changed {
            Some(Some(changed)) => (changed, changed.bounds()),
            Some(None) => continue,
            None => (object, bounds),
        };
        if is_near(bounds, lens.visible(), lens) && !shown.scene.fixed.art.draw_object(object, time, lens, out) {
            out.stroke(outline(object, lens), Pen::new(MARK, 1.0));
        }
    }
}

/// Draws the outlines of all other objects, the names and the selection, over all art.
pub fn draw_marks(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    let has_runner = shown.view.has_runner();
    for (object, bounds) in unwired(shown) {
        let lens = &shown.lens_on(object.layer, lens);
        if !is_near(bounds, lens.visible(), lens) || has_runner && object.has_class(START_CLASS) {
            continue;
        }
        if let Some(swapper) = object.path_swapper() {
            marks::path_swapper(swapper, object.centre(), lens, out);
            continue;
        }
        let colour = colour(shown.map, object);
        if object.tile().is_none() {
            let path = outline(object, lens);
            if object.is_closed() {
                out.fill(&path, colour.with_alpha(36));
            }
            out.stroke(&path, Pen::new(Colour::BACKDROP.with_alpha(140), 3.0));
            out.stroke(path, Pen::new(colour, 1.5));
        }
        let text = if let Shape::Text { text, .. } = &object.shape { text } else { &object.name };
        if !text.is_empty() && lens.zoom >= DETAIL_ZOOM {
            let text = shortened(text);
            let at = lens.project(rect(bounds).center());
            out.label(Label { text, at, clearance: PICKING_REACH, colour: Colour::TEXT, priority: 50 });
        }
    }
    let selected = shown.view.selection.filter(|id| !shown.scene.triggers.devices.contains_key(id));
    if let Some(object) = selected.and_then(|object| shown.map.object(object)) {
        let lens = &shown.lens_on(object.layer, lens);
        out.stroke(outline(object, lens), Pen::new(Colour::BACKDROP, 4.0));
        out.stroke(outline(object, lens), Pen::new(Colour::SELECTED, 2.0));
    }
}

/// An object's outline in screen coordinates. An object without a size is a small circle.
fn outline(object: &Object, lens: &Lens) -> BezPath {
    let corners: Vec<_> = object.outline().into_iter().map(|[x, y]| lens.project(Point::new(x, y))).collect();
    let Some((&first, rest)) = corners.split_first() else { return BezPath::new() };
    if rest.iter().all(|&corner| corner == first) {
        return Circle::new(first, POINT_RADIUS).to_path(0.1);
    }
    let mut path = BezPath::new();
    path.move_to(first);
    rest.iter().for_each(|&corner| path.line_to(corner));
    if object.is_closed() {
        path.close_path();
    }
    path
}

/// The objects at a point, smallest first, so that one inside a larger one can be clicked.
pub fn pick(shown: &MapView<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
    let is_hit = |&(object, bounds): &(&Object, Area)| {
        let point = point - shown.drift(object.layer);
        let at = lens.project(point);
        is_near(bounds, Rect::from_points(point, point), lens) && {
            let path = outline(object, lens);
            let is_on_line = || path.segments().any(|line| line.nearest(at, 0.1).distance_sq <= PICKING_REACH.powi(2));
            (object.is_closed() && path.contains(at)) || (object.tile().is_none() && is_on_line())
        }
    };
    let mut hits: Vec<_> = unwired(shown).filter(is_hit).collect();
    hits.reverse();
    hits.sort_by_key(|(_, bounds)| bounds.count());
    hits.into_iter().map(|(object, _)| object.object_id()).collect()
}

fn colour(map: &Map, object: &Object) -> Colour {
    match map.layers[object.layer].content {
        Content::Objects { colour: Some(colour), .. } => Colour(colour).with_alpha(u8::MAX),
        _ => MARK,
    }
}

pub fn shape_name(shape: &Shape) -> &'static str {
    match shape {
        Shape::Rectangle => "Rectangle",
        Shape::Ellipse => "Ellipse",
        Shape::Capsule => "Capsule",
        Shape::Point => "Point",
        Shape::Polygon(_) => "Polygon",
        Shape::Polyline(_) => "Polyline",
        Shape::Text { .. } => "Text",
        Shape::Tile(_) => "Tile",
    }
}

/// The object's class, or else its shape.
fn kind(object: &Object) -> &str {
    if object.class.is_empty() { shape_name(&object.shape) } else { &object.class }
}

pub fn name(object: &Object) -> String {
    if object.name.is_empty() { editor_name(object) } else { object.name.clone() }
}

/// Whether the object marks where the player begins. Maps that are not made for the runner use other words.
pub fn is_start(object: &Object) -> bool {
    let is_called = |word| object.has_class(word) || is_same(&object.name, word);
    [START_CLASS, "player", "hero", "spawn", "player start", "player spawn"].into_iter().any(is_called)
}

pub fn class_glyph(class: &Class) -> Glyph {
    match class.type_id {
        types::EXIT => Glyph::plain(FLAG),
        types::SECRET => Glyph::new(STAR, Colour::rgb(0xc792ea)),
        _ => glyph_of(class.category),
    }
}

pub fn glyph(map: &Map, object: &Object) -> Glyph {
    let outline = match object.shape {
        Shape::Rectangle => "M3 4h10v8h-10z",
        Shape::Ellipse | Shape::Capsule => "M8 4a5.5 4 0 1 0 .01 0",
        Shape::Point => "M8 6a2 2 0 1 0 .01 0",
        Shape::Polygon(_) => "M8 2.5l5.5 4-2 6.5h-7l-2-6.5z",
        Shape::Polyline(_) => "M2.5 12l3.5-7 4 5 3.5-6",
        Shape::Text { .. } => "M4 4h8M8 4v9",
        Shape::Tile(_) => "M3 3h10v10h-10zM3 11l3.5-3.5 5.5 5.5",
    };
    match Class::named(&object.class) {
        Some(class) => class_glyph(class),
        None if is_start(object) => Glyph::plain(ARROWHEAD),
        // A layer's own colour may be too dark for the outline.
        None => Glyph::new(outline, colour(map, object).mix(Colour::TEXT, 0.4)),
    }
}

/// "Door 4", with the class and the number that Tiled shows.
pub fn editor_name(object: &Object) -> String {
    format!("{} {}", kind(object), object.id)
}

pub fn entry(map: &Map, object: &Object, is_wired: bool) -> Entry {
    let [x, y] = object.position.map(f64::round);
    let own = if object.name.is_empty() { format!("at {x}, {y}") } else { editor_name(object) };
    let describe = |property: &Property| format!("{} {}", property.name, property.value);
    // A wired object has too many properties for a line, so the rest are only searched.
    let (shown, others): (Vec<_>, Vec<_>) =
        object.properties.iter().partition(|property| !is_wired || ["rx", "tx"].contains(&property.name.as_str()));
    let detail = Vec::from_iter([own].into_iter().chain(shown.into_iter().map(describe))).join(" · ");
    let role = if is_wired {
        "wired"
    } else if is_start(object) {
        "start"
    } else {
        ""
    };
    let others = Vec::from_iter(others.into_iter().map(describe)).join(" ");
    Entry {
        keywords: format!("{role} {} {others}", map.layers[object.layer].full_name()),
        swatch: Some(colour(map, object)),
        glyph: Some(glyph(map, object)),
        ..Entry::new(object.object_id(), kind(object), detail)
    }
}
