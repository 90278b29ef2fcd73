//! The elements of Tiled's XML, and their attributes. An attribute that cannot be parsed counts as absent.

use std::str::FromStr;

use levelscope_files::tree::path;
use levelscope_files::xml;
use levelscope_level::{Diagnostic, Severity};
use roxmltree::{Document, Node};

use crate::limits;
use crate::model::Rgba;

/// `root` names both the root element and the kind of file.
pub fn parse<'x>(text: &'x str, file: &str, root: &str) -> Result<Document<'x>, Diagnostic> {
    let refuse = |cause: String| Err(Diagnostic::error(file, cause));
    if text.trim_start().starts_with('{') {
        return refuse(format!(
            "it is JSON, and Levelscope reads only Tiled's XML formats. In Tiled, save the {root} again as .tmx (a \
             map), .tsx (a tileset) or .tx (a template)"
        ));
    }
    let document = xml::parse(text).map_err(|cause| Diagnostic::error(file, cause))?;
    match document.root_element().tag_name().name() {
        found if found == root => Ok(document),
        found @ ("tileset" | "template") if root == "map" => {
            refuse(format!("it is a Tiled {found}, not a map. Open a .tmx map that uses it"))
        }
        found => refuse(format!("it is not a Tiled {root}: it starts with <{found}>")),
    }
}

#[derive(Clone, Copy)]
pub struct Element<'d, 'x> {
    node: Node<'d, 'x>,
    pub file: &'d str,
}

impl<'d, 'x> Element<'d, 'x> {
    pub fn root(document: &'d Document<'x>, file: &'d str) -> Self {
        Self { node: document.root_element(), file }
    }

    pub fn tag(self) -> &'d str {
        self.node.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between its tags.
    pub fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    pub fn text(self, name: &str) -> Option<&'d str> {
        self.node.attribute(name)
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
        Diagnostic::error(self.file, cause).at(xml::place(self.node) + &title.unwrap_or_default())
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
