//! Tiled's JSON files, rearranged as the elements of its XML so that one loader reads both.

mod properties;
mod value;

use std::ops::Range;

use levelscope_files::allowance::{Allowance, past};

use crate::limits;
use value::{Json, Members};

/// An element.
#[derive(Default)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    pub content: String,
    /// Where it is in the file's text.
    pub range: Range<usize>,
}

impl Node {
    fn with(mut self, name: &str, value: Option<String>) -> Self {
        self.attributes.extend(value.map(|value| (name.to_owned(), value)));
        self
    }

    /// An empty element at the same place.
    fn inner(&self, tag: &'static str) -> Self {
        Self { tag, range: self.range.clone(), ..Self::default() }
    }
}

pub fn parse(text: &str) -> Result<Node, String> {
    let (mut translator, json) = (Translator::new(text), Json::parse(text)?);
    let tag =
        kind_of(&translator.members(json)?).ok_or("it is JSON, but not a Tiled map, tileset, template or world")?;
    translator.element(tag, json)
}

/// Which of Tiled's files this is, by the name of its root element. An error if it is not well-formed.
pub fn kind(text: &str) -> Result<Option<&'static str>, String> {
    Ok(kind_of(&Translator::new(text).members(Json::parse(text)?)?))
}

/// Files from before Tiled 1.0, and from other programs, have no `type`. Many other formats have one.
fn kind_of(members: &Members<'_>) -> Option<&'static str> {
    let has = |name| members.get(name).is_some();
    let stated = members.text("type").unwrap_or_default();
    match stated.as_str() {
        _ if has("layers") && ["tilewidth", "tilesets", "tiledversion"].into_iter().any(has) => Some("map"),
        "map" if has("tiledversion") || has("tilewidth") => Some("map"),
        _ if has("object") && (stated == "template" || has("tileset")) => Some("template"),
        _ if has("tilewidth") || has("tiledversion") => Some("tileset"),
        "world" => Some("world"),
        _ if has("maps") || has("patterns") => Some("world"),
        _ => None,
    }
}

struct Translator<'x> {
    text: &'x str,
    values: Allowance,
    depth: usize,
}

impl<'x> Translator<'x> {
    fn new(text: &'x str) -> Self {
        Self { text, values: Allowance::new(limits::TILED_JSON_VALUES, "values in a JSON file"), depth: 0 }
    }

    fn members(&mut self, json: impl Into<Option<Json<'x>>>) -> Result<Members<'x>, String> {
        let members = json.into().map(Json::members).transpose()?.unwrap_or_default();
        self.values.spend(members.len())?;
        Ok(members)
    }

    fn node(&self, tag: &'static str, json: Json<'x>) -> Node {
        Node { tag, range: json.range_in(self.text), ..Node::default() }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        if self.depth == limits::TILED_JSON_DEPTH {
            return Err(format!("its values are nested too deeply: {}", past(limits::TILED_JSON_DEPTH, "deep")));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// An element for each item of a list.
    fn each(&mut self, tag: &'static str, list: Option<Json<'x>>) -> Result<Vec<Node>, String> {
        self.members(list)?.values().map(|item| self.element(tag, item)).collect()
    }

    fn element(&mut self, tag: &'static str, json: Json<'x>) -> Result<Node, String> {
        let members = self.members(json)?;
        let tag = match (tag, members.text("type").as_deref()) {
            ("layer", Some("objectgroup")) => "objectgroup",
            ("layer", Some("imagelayer")) => "imagelayer",
            ("layer", Some("group")) => "group",
            _ => tag,
        };
        let mut node = self.node(tag, json);
        // Only of objects and tiles is `type` the class.
        let is_attribute = |name: &str| name != "data" && (name != "type" || ["object", "tile"].contains(&tag));
        let attributes = members.iter().filter(|(name, _)| is_attribute(name));
        node.attributes.extend(attributes.filter_map(|(name, value)| Some((name.to_owned(), value.scalar()?))));
        node.children = self.nested(|translator| translator.children(&node, &members))?;
        Ok(node)
    }

    fn children(&mut self, node: &Node, members: &Members<'x>) -> Result<Vec<Node>, String> {
        let mut children = Vec::from_iter(self.properties(members.get("properties"), members.get("propertytypes"))?);
        let (lists, singles): (&[_], &[_]) = match node.tag {
            "map" => (&[("tilesets", "tileset"), ("layers", "layer")], &[]),
            "group" => (&[("layers", "layer")], &[]),
            "objectgroup" => (&[("objects", "object")], &[]),
            "world" => (&[("maps", "place"), ("patterns", "pattern")], &[]),
            "template" => (&[], &["tileset", "object"]),
            "tileset" => (&[], &["tileoffset"]),
            "tile" => (&[], &["objectgroup"]),
            _ => (&[], &[]),
        };
        for &(name, tag) in lists {
            children.extend(self.each(tag, members.get(name))?);
        }
        for (tag, json) in singles.iter().filter_map(|&tag| Some((tag, members.get(tag)?))) {
            children.push(self.element(tag, json)?);
        }
        children.extend(members.text("image").map(|source| {
            let image =
                node.inner("image").with("source", Some(source)).with("trans", members.text("transparentcolor"));
            image.with("width", members.text("imagewidth")).with("height", members.text("imageheight"))
        }));
        match node.tag {
            "layer" => children.push(self.data(node, members)?),
            "object" => children.extend(self.shape(node, members)?),
            "tileset" => children.extend(self.tiles(members)?),
            "tile" => children
                .push(Node { children: self.each("frame", members.get("animation"))?, ..node.inner("animation") }),
            _ => {}
        }
        Ok(children)
    }

    /// A list of cells stays text, which is CSV once its brackets are off.
    fn data(&mut self, layer: &Node, members: &Members<'x>) -> Result<Node, String> {
        let mut encoding = "csv";
        let mut content = |holder: &Members<'x>| match holder.get("data") {
            Some(cells) if cells.is_list() => cells.inside().to_owned(),
            Some(cells) => {
                encoding = "base64";
                cells.scalar().unwrap_or_default()
            }
            None => String::new(),
        };
        let mut data = Node { content: content(members), ..layer.inner("data") };
        for json in self.members(members.get("chunks"))?.values() {
            data.children.push(Node { content: content(&self.members(json)?), ..self.element("chunk", json)? });
        }
        Ok(data.with("encoding", Some(encoding.into())).with("compression", members.text("compression")))
    }

    fn shape(&mut self, object: &Node, members: &Members<'x>) -> Result<Option<Node>, String> {
        if let Some(json) = members.get("text").filter(|text| text.is_object()) {
            let content = self.members(json)?.text("text").unwrap_or_default();
            return Ok(Some(Node { content, ..self.element("text", json)? }));
        }
        if let Some((tag, json)) = ["polyline", "polygon"].into_iter().find_map(|tag| Some((tag, members.get(tag)?))) {
            let mut points = String::new();
            for point in self.members(json)?.values() {
                let point = self.members(point)?;
                let [x, y] = ["x", "y"].map(|name| point.text(name).unwrap_or_default());
                points += &format!("{x},{y} ");
            }
            return Ok(Some(self.node(tag, json).with("points", Some(points))));
        }
        let is_set = |tag: &&str| members.text(tag).as_deref() == Some("true");
        Ok(["point", "capsule", "ellipse"].into_iter().find(is_set).map(|tag| object.inner(tag)))
    }

    /// Before Tiled 1.2, tiles were named by their ids, and their properties were listed apart.
    fn tiles(&mut self, tileset: &Members<'x>) -> Result<Vec<Node>, String> {
        let mut tiles = std::collections::BTreeMap::new();
        for (id, json) in self.members(tileset.get("tiles"))?.iter() {
            let tile = self.element("tile", json)?.with("id", Some(id.to_owned()));
            let id = tile.attributes.iter().find(|(name, _)| name == "id").map(|(_, id)| id.clone());
            tiles.insert(id.unwrap_or_default(), tile);
        }
        let types = self.members(tileset.get("tilepropertytypes"))?;
        for (id, json) in self.members(tileset.get("tileproperties"))?.iter() {
            let properties = self.properties(Some(json), types.get(id))?;
            let bare = || self.node("tile", json).with("id", Some(id.to_owned()));
            tiles.entry(id.to_owned()).or_insert_with(bare).children.extend(properties);
        }
        Ok(tiles.into_values().collect())
    }
}
