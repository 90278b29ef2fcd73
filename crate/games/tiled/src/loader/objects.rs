//! Reads objects, with the defaults from their templates and tiles.

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::Diagnostic;

use super::element::Element;
use super::tilesets::{Lookup, Numbering};
use super::{Loader, element, properties};
use crate::limits;
use crate::model::{Content, Object, Orientation, Shape, Value};

/// Where a tile object's position is, unless its tileset says otherwise.
const BOTTOM_LEFT: [f64; 2] = [0.0, 1.0];
/// The same, in an isometric map.
const BOTTOM: [f64; 2] = [0.5, 1.0];
const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

impl Loader<'_, '_> {
    /// Adds an object layer's objects to the map, back to front, for the layer that is added next.
    pub(super) fn object_layer(&mut self, layer: Element<'_, '_>, offset: [f64; 2], numbering: &Numbering) -> Content {
        let first = self.map.objects.len();
        for element in layer.all("object") {
            let template = element.path("template").and_then(|file| self.template(&file));
            let object = self.own_object(element, template.as_deref(), numbering);
            let projection = self.grid.projection();
            let object = Object { layer: self.map.layers.len(), offset, projection, ..self.with_tile_defaults(object) };
            let fits = self.left.objects.spend(1).and_then(|()| self.left.detail_bytes.spend(weight(&object)));
            if self.or_report(element, fits).is_none() {
                break;
            }
            self.map.objects.push(object);
        }
        if layer.text("draworder") != Some("index") {
            self.map.objects[first..].sort_by(|one, other| one.position[1].total_cmp(&other.position[1]));
        }
        Content::Objects { order: Vec::new(), colour: layer.colour("color") }
    }

    fn template(&mut self, file: &str) -> Option<Rc<Object>> {
        if let Some(known) = self.templates.get(&file.to_lowercase()) {
            return known.clone();
        }
        // A template's own `template` is not followed, so files cannot include each other.
        let template = self.include(file, "template", |loader, root| {
            let object = loader.or_report(root, root.child("object").ok_or("it holds no object".into()))?;
            let numbering = loader.numbering(root);
            Some(Rc::new(loader.own_object(object, None, &numbering)))
        });
        self.templates.insert(file.to_lowercase(), template.clone());
        template
    }

    /// Builds an object from the element's attributes, with the template's values as defaults.
    pub(super) fn own_object(
        &mut self,
        element: Element<'_, '_>,
        template: Option<&Object>,
        ids: &Numbering,
    ) -> Object {
        let blank = Object { is_visible: true, opacity: 1.0, ..Object::default() };
        let base = template.unwrap_or(&blank);
        let size = element.pair(["width", "height"], base.size).map(|length| length.max(0.0));
        let position = element.pair(["x", "y"], [0.0; 2]);
        self.report_if_far(element, [position, size].as_flattened());
        let shape = self.shape(element, ids).unwrap_or_else(|| base.shape.clone());
        // A tile object is anchored at its bottom edge even if its tile is missing.
        let stands = element.value::<u32>("gid").is_some_and(|gid| gid != 0) || base.corner[1] < 0.0;
        Object {
            id: element.value("id").unwrap_or(0),
            name: element.text("name").filter(|name| !name.is_empty()).unwrap_or(&base.name).to_owned(),
            class: element.class().unwrap_or(&base.class).to_owned(),
            position,
            size,
            rotation: element.length("rotation").unwrap_or(base.rotation),
            corner: [0.0, if stands { -size[1] } else { 0.0 }],
            is_visible: element.flag("visible", base.is_visible),
            opacity: element.opacity().unwrap_or(base.opacity),
            template: element.path("template"),
            properties: self.properties(element).over(&base.properties),
            shape,
            ..Object::default()
        }
    }

    fn shape(&mut self, object: Element<'_, '_>, numbering: &Numbering) -> Option<Shape> {
        match numbering.look_up(&self.map, object.value("gid").unwrap_or(0), false) {
            Lookup::Tile(entry) => return Some(Shape::Tile(entry)),
            Lookup::Unknown(id) => {
                self.report(|| object.warning(format!("no tileset has the object's tile, number {id}")))
            }
            Lookup::Empty | Lookup::Unreadable => {}
        }
        object.children().find_map(|child| match child.tag() {
            "ellipse" => Some(Shape::Ellipse),
            "capsule" => Some(Shape::Capsule),
            "point" => Some(Shape::Point),
            "polygon" => self.or_report(child, points(child)).map(Shape::Polygon),
            "polyline" => self.or_report(child, points(child)).map(Shape::Polyline),
            "text" => Some(Shape::Text { text: child.content(), colour: child.colour("color").unwrap_or(BLACK) }),
            _ => None,
        })
    }

    fn with_tile_defaults(&self, object: Object) -> Object {
        let Some(tile) = object.tile().map(|entry| self.map.tile(entry)) else { return object };
        let tileset = &self.map.tilesets[tile.tileset];
        let own = tile.source.size().map(|side| f64::from(side.max(1)));
        let size = [0, 1].map(|axis| if object.size[axis] > 0.0 { object.size[axis] } else { own[axis] });
        let is_isometric = matches!(self.grid.orientation, Orientation::Isometric { .. });
        let anchor = tileset.anchor.unwrap_or(if is_isometric { BOTTOM } else { BOTTOM_LEFT });
        let corner = [0, 1].map(|axis| (f64::from(tileset.offset[axis]) / own[axis] - anchor[axis]) * size[axis]);
        Object {
            class: if object.class.is_empty() { tile.class.clone() } else { object.class },
            properties: object.properties.over(&tile.properties),
            size,
            corner: corner.map(element::within_reach),
            ..object
        }
    }

    /// Gives an id to each of a file's objects that has none of its own, lists each layer's objects, and sorts them by id.
    pub(super) fn number_objects(&mut self, file: &str, first: usize) {
        let mut objects = self.map.objects.split_off(first);
        let mut taken = BTreeSet::new();
        let is_lacking =
            |object: &&mut Object| !(1..=limits::TILED_OBJECTS).contains(&object.id) || !taken.insert(object.id);
        let lacking: Vec<_> = objects.iter_mut().filter(is_lacking).collect();
        for (object, id) in lacking.into_iter().zip((1..).filter(|id| !taken.contains(id))) {
            let old = std::mem::replace(&mut object.id, id);
            if old != 0 {
                let cause = format!("its id is taken or above {}, so here it is object {id}", limits::TILED_OBJECTS);
                self.report(|| Diagnostic::warning(file, cause).at(format!("object {old}")));
            }
        }
        objects.iter_mut().for_each(|object| object.id_in_file = object.id);
        if self.map.is_world {
            renumber(&mut objects, first as u32 + 1);
        }
        for object in &objects {
            if let Content::Objects { order, .. } = &mut self.map.layers[object.layer].content {
                order.push(object.id);
            }
        }
        objects.sort_by_key(|object| object.id);
        self.map.objects.append(&mut objects);
    }
}

/// Numbers one map's objects from `first`, in the order of their ids, and keeps their references to each other.
fn renumber(objects: &mut [Object], first: u32) {
    let ids = Vec::from_iter(BTreeSet::from_iter(objects.iter().map(|object| object.id)));
    let new_id = |id: u32| ids.binary_search(&id).ok().map(|index| first + index as u32);
    let target =
        |id| new_id(id).map_or_else(|| Value::Text(format!("object {id}, which its map does not have")), Value::Object);
    for object in objects {
        object.id = new_id(object.id).unwrap_or_default();
        object.properties.redirect(&target);
    }
}

fn points(element: Element<'_, '_>) -> Result<Vec<[f64; 2]>, String> {
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some([element::length(x)?, element::length(y)?]));
    let pairs = element.text("points").unwrap_or_default().split_whitespace().take(limits::TILED_LIST + 1);
    let points = pairs.map(point).collect::<Option<Vec<_>>>();
    let points = points.filter(|points| (1..=limits::TILED_LIST).contains(&points.len()));
    points
        .ok_or_else(|| format!("the {} must have from 1 to {} points, each as x,y", element.tag(), limits::TILED_LIST))
}

/// About how many bytes an object takes.
fn weight(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
        Shape::Text { text, .. } => text.len(),
        _ => 0,
    };
    let template = object.template.as_ref().map_or(0, String::len);
    shape + template + object.name.len() + object.class.len() + properties::weight(&object.properties)
}
