//! Writes the user's edits into the text of a TMX map, and leaves the rest of it as it is.

use std::ops::Range;

use levelscope_files::xml;
use levelscope_level::Field::{Data1, Data2, Data3, Data4};
use levelscope_level::ObjectId;
use levelscope_level::spelling::is_same;
use levelscope_render::svg::escaped;
use levelscope_scene::setting::Options;
use roxmltree::Node;

use crate::model::triggers::{Reading, Setting, TriggerSet};
use crate::settings::{TEXT, added_name};

/// A part of the text, and what takes its place.
type Splice = (Range<usize>, String);
/// A property's name, and its element.
type Property = (&'static str, String);

pub fn rewrite(text: &str, in_file: &TriggerSet, now: &TriggerSet, options: &Options) -> Result<String, String> {
    let document = xml::parse(text).map_err(|_| "only a map in Tiled's TMX format can be saved")?;
    let map = document.root_element();
    let mut splices: Vec<Splice> = Vec::new();
    let is_placed =
        |node: &Node<'_, '_>| node.has_tag_name("object") && !node.ancestors().any(|up| up.has_tag_name("tileset"));
    for node in map.descendants().filter(is_placed) {
        let Some(id) = node.attribute("id").and_then(|id| id.parse().ok()).map(ObjectId::object) else { continue };
        splices.extend(change(text, node, properties(now, id, now.properties_unlike(id, in_file.objects.row(id)))));
    }
    let added = Vec::from_iter(now.devices.keys().copied().filter(|&id| now.is_added(id)));
    if let Some(last) = added.last() {
        let layer = map.attribute("nextlayerid").and_then(|id| id.parse::<u32>().ok());
        for (name, next) in [("nextlayerid", layer.unwrap_or(0).saturating_add(1)), ("nextobjectid", last.number + 1)] {
            let own = map.attribute_node(name).filter(|own| own.value().parse().is_ok_and(|own: u32| own < next));
            splices.extend(own.map(|own| (own.range(), format!("{name}=\"{next}\""))));
        }
        let id = layer.map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
        let objects = String::from_iter(added.iter().map(|&id| added_object(now, id, options)));
        splices.push(append(text, map, format!(" <objectgroup{id} name=\"Added\">\n{objects} </objectgroup>\n")));
    }
    // The text is saved as UTF-8, whatever it was read from.
    let declaration = text.starts_with("<?xml").then(|| text.find("?>")).flatten();
    splices.extend(declaration.map(|end| (0..end, "<?xml version=\"1.0\" encoding=\"UTF-8\"".to_owned())));
    splices.sort_by_key(|(range, _)| range.start);
    let mut text = text.to_owned();
    splices.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    Ok(text)
}

/// Puts a last child into an element.
fn append(text: &str, parent: Node<'_, '_>, child: String) -> Splice {
    let Range { start, end } = parent.range();
    match text[start..end].ends_with("/>") {
        true => (end - 2..end, format!(">\n{child}</{}>", parent.tag_name().name())),
        false => {
            let closing = start + text[start..end].rfind("</").unwrap_or(0);
            (closing..closing, child)
        }
    }
}

fn change(text: &str, object: Node<'_, '_>, properties: Vec<Property>) -> Vec<Splice> {
    let list = object.children().find(|child| child.has_tag_name("properties"));
    let (mut splices, mut new) = (Vec::new(), String::new());
    for (name, element) in properties {
        let is_it = |own: &Node<'_, '_>| own.attribute("name").is_some_and(|own| is_same(own, name));
        match list.iter().flat_map(Node::children).rfind(is_it) {
            Some(own) => splices.push((own.range(), element)),
            None => new += &format!("    {element}\n"),
        }
    }
    splices.extend((!new.is_empty()).then(|| match list {
        Some(list) => append(text, list, new),
        None => append(text, object, format!("   <properties>\n{new}   </properties>\n")),
    }));
    splices
}

fn added_object(triggers: &TriggerSet, id: ObjectId, options: &Options) -> String {
    let device = &triggers.devices[&id];
    let frame = device.frame(triggers.objects.row(id));
    let ([x, y], [width, height]) = (frame.start, frame.size());
    let (class, name) = (device.class.name, escaped(&added_name(options, device.class.name, id)));
    let mut own = properties(triggers, id, triggers.properties_of_added(id, device.class));
    own.extend(TEXT.at(id.number).get(options).map(|text| property("text", "string", &text)));
    let own = String::from_iter(own.into_iter().map(|(_, element)| format!("    {element}\n")));
    let place = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
    let number = id.number;
    format!(
        "  <object id=\"{number}\" name=\"{name}\" type=\"{class}\" {place}>\n   <properties>\n{own}   </properties>\n  </object>\n"
    )
}

/// The page shows `channels` as four properties, which the file has as one.
fn properties(triggers: &TriggerSet, id: ObjectId, changed: Vec<(Setting, String)>) -> Vec<Property> {
    let (slots, others): (Vec<_>, Vec<_>) =
        changed.into_iter().partition(|(setting, _)| setting.name.starts_with("channel "));
    let typed = |(setting, value): (Setting, String)| {
        let kind = match setting.reading {
            Reading::Flag(_) | Reading::Option(_) | Reading::WaitsFirst => "bool",
            Reading::Seconds(..) => "float",
            Reading::Number(..) => "int",
            Reading::Sought => "object",
            _ => "string",
        };
        property(setting.name, kind, &value)
    };
    let channels = match [Data1, Data2, Data3, Data4].map(|slot| triggers.objects.get(id, slot) as u16) {
        [first, 0, 0, last] if 0 < first && first < last => format!("{first}-{last}"),
        all => {
            Vec::from_iter(all.into_iter().filter(|&own| own != 0).map(|own| triggers.channels.title(own))).join(", ")
        }
    };
    others
        .into_iter()
        .map(typed)
        .chain((!slots.is_empty()).then(|| property("channels", "string", &channels)))
        .collect()
}

fn property(name: &'static str, kind: &str, value: &str) -> Property {
    (name, format!("<property name=\"{name}\" type=\"{kind}\" value=\"{}\"/>", escaped(value)))
}
