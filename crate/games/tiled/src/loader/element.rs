//! The elements of Tiled's files, and their attributes. An attribute that cannot be parsed counts as absent.

use std::str::FromStr;

use levelscope_files::tree::path;
use levelscope_files::xml;
use levelscope_level::{Diagnostic, Severity};

use super::json;
use crate::limits;
use crate::model::Rgba;

/// A parsed file.
pub enum Document<'x> {
    Xml(roxmltree::Document<'x>),
    Json(json::Node, &'x str),
}

/// `roots` name the kinds of file that will do, which are also the names of their root elements.
pub fn parse<'x>(text: &'x str, file: &str, roots: &[&str]) -> Result<Document<'x>, Diagnostic> {
    // Content decides. The name only chooses whose error a file gets that is neither.
    let is_named_json =
        ["json", "tmj", "tsj", "tj", "world"].iter().any(|extension| path::has_extension(file, extension));
    let first = text.trim_start().chars().next();
    let document = match first == Some('{') || (is_named_json && first != Some('<')) {
        true => json::parse(text).map(|root| Document::Json(root, text)),
        false => xml::parse(text).map(Document::Xml),
    };
    let document = document.map_err(|cause| Diagnostic::error(file, cause))?;
    let cause = match (Element::root(&document, file).tag(), roots[0]) {
        (found, _) if roots.contains(&found) => None,
        (found @ ("tileset" | "template"), "map") => {
            Some(format!("it is a Tiled {found}, not a map. Open a map that uses it"))
        }
        (found @ ("map" | "tileset" | "template" | "world"), wanted) => {
            Some(format!("it is a Tiled {found}, not a {wanted}"))
        }
        (found, wanted) => Some(format!("it is not a Tiled {wanted}: it starts with <{found}>")),
    };
    cause.map_or(Ok(document), |cause| Err(Diagnostic::error(file, cause)))
}

#[derive(Clone, Copy)]
enum Node<'d, 'x> {
    Xml(roxmltree::Node<'d, 'x>),
    /// With the text of its file.
    Json(&'d json::Node, &'x str),
}

#[derive(Clone, Copy)]
pub struct Element<'d, 'x> {
    node: Node<'d, 'x>,
    pub file: &'d str,
}

impl<'d, 'x> Element<'d, 'x> {
    pub fn root(document: &'d Document<'x>, file: &'d str) -> Self {
        let node = match document {
            Document::Xml(document) => Node::Xml(document.root_element()),
            Document::Json(root, text) => Node::Json(root, text),
        };
        Self { node, file }
    }

    pub fn tag(self) -> &'d str {
        match self.node {
            Node::Xml(node) => node.tag_name().name(),
            Node::Json(node, _) => node.tag,
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let (in_xml, in_json, text) = match self.node {
            Node::Xml(node) => (Some(node.children()), &[][..], ""),
            Node::Json(node, text) => (None, &node.children[..], text),
        };
        let in_xml = in_xml.into_iter().flatten().filter(roxmltree::Node::is_element).map(Node::Xml);
        in_xml.chain(in_json.iter().map(move |node| Node::Json(node, text))).map(move |node| Self { node, ..self })
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between its tags.
    pub fn content(self) -> String {
        match self.node {
            Node::Xml(node) => node.children().filter(|node| node.is_text()).filter_map(|node| node.text()).collect(),
            Node::Json(node, _) => node.content.clone(),
        }
    }

    /// The whole of it, as its file has it.
    pub fn written(self) -> &'x str {
        match self.node {
            Node::Xml(node) => &node.document().input_text()[node.range()],
            Node::Json(node, text) => &text[node.range.clone()],
        }
    }

    pub fn text(self, name: &str) -> Option<&'d str> {
        match self.node {
            Node::Xml(node) => node.attribute(name),
            Node::Json(node, _) => node.attributes.iter().find(|(own, _)| own == name).map(|(_, text)| text.as_str()),
        }
    }

    pub fn name(self) -> String {
        self.text("name").unwrap_or_default().to_owned()
    }

    /// Tiled 1.9 writes `class` where other versions write `type`.
    pub fn class(self) -> Option<&'d str> {
        ["class", "type"].into_iter().filter_map(|name| self.text(name)).find(|class| !class.is_empty())
    }

    pub fn value<T: FromStr>(self, name: &str) -> Option<T> {
        self.text(name)?.trim().parse().ok()
    }

    pub fn flag(self, name: &str, default: bool) -> bool {
        self.value::<i64>(name).map(|number| number != 0).or(self.value(name)).unwrap_or(default)
    }

    pub fn length(self, name: &str) -> Option<f64> {
        length(self.text(name)?)
    }

    /// From 0 to 1.
    pub fn opacity(self) -> Option<f64> {
        self.length("opacity").map(|opacity| opacity.clamp(0.0, 1.0))
    }

    /// Two lengths, each with its default.
    pub fn pair(self, names: [&str; 2], default: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.length(names[axis]).unwrap_or(default[axis]))
    }

    pub fn whole_pair(self, names: [&str; 2], default: [i32; 2]) -> [i32; 2] {
        self.pair(names, default.map(f64::from)).map(|length| length as i32)
    }

    /// A width and a height that must be there.
    pub fn size(self, names: [&str; 2], largest: i32) -> Result<[i32; 2], Diagnostic> {
        let [width, height] = names.map(|name| {
            let side = self.value(name).filter(|side| (1..=largest).contains(side));
            side.ok_or_else(|| self.error(format!("the {}'s {name} must be from 1 to {largest}", self.tag())))
        });
        Ok([width?, height?])
    }

    pub fn colour(self, name: &str) -> Option<Rgba> {
        colour(self.text(name)?)
    }

    /// The file that an attribute names.
    pub fn path(self, name: &str) -> Option<String> {
        self.text(name).filter(|relative| !relative.is_empty()).map(|relative| path::beside(self.file, relative))
    }

    pub fn error(self, cause: impl Into<String>) -> Diagnostic {
        let title = self.text("name").filter(|name| !name.is_empty()).map(|name| format!(", {} {name:?}", self.tag()));
        let place = match self.node {
            Node::Xml(node) => xml::place(node),
            Node::Json(node, text) => format!("line {}", text[..node.range.start].split('\n').count()),
        };
        Diagnostic::error(self.file, cause).at(place + &title.unwrap_or_default())
    }

    pub fn warning(self, cause: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self.error(cause) }
    }
}

pub fn within_reach(length: f64) -> f64 {
    length.clamp((-limits::TILED_REACH).into(), limits::TILED_REACH.into())
}

pub fn length(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|length: &f64| length.is_finite()).map(within_reach)
}

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub fn colour(text: &str) -> Option<Rgba> {
    let digits = text.trim().trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, u8::MAX]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}
