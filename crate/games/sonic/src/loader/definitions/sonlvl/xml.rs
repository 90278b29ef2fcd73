//! An XML definition: its name and defaults, and which images it shows when.

use levelscope_files::allowance::only_first;
use levelscope_files::xml;
use roxmltree::Node;

use super::properties::Properties;
use super::xml_images::Images;
use super::{Project, hexadecimal, is_true};
use crate::limits;
use crate::loader::definitions::LoadContext;
use crate::loader::definitions::problems::{Fault, read};
use crate::model::definitions::{Condition, Defaults, Definition, Look, Source};

/// The children with this name, up to a limit.
pub fn children<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |child| child.has_tag_name(name)).take(limits::PARTS_OF_A_DEFINITION)
}

/// The elements inside the child with this name.
pub fn items<'a, 'x>(parent: Node<'a, 'x>, list: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    let elements = children(parent, list).flat_map(|list| list.children()).filter(Node::is_element);
    elements.take(limits::PARTS_OF_A_DEFINITION)
}

pub fn damage(file: &str, node: Node<'_, '_>, cause: String) -> Fault {
    Fault::damaged_at(file, xml::place(node), cause)
}

/// Describes what the limits leave out of the definition, if anything.
fn excess(root: Node<'_, '_>) -> Option<String> {
    let has_more = |node: Node<'_, '_>, limit| node.children().filter(Node::is_element).count() > limit;
    let is_start = root.has_tag_name("StartPosDef");
    let (limit, what) = if root.descendants().any(|node| has_more(node, limits::PARTS_OF_A_DEFINITION)) {
        (limits::PARTS_OF_A_DEFINITION, "parts of an element")
    } else if items(root, "Properties").count() > limits::PROPERTIES_OF_A_DEFINITION {
        (limits::PROPERTIES_OF_A_DEFINITION, "properties")
    } else if is_start && root.descendants().any(|node| has_more(node, limits::PIECES_OF_A_LOOK)) {
        (limits::PIECES_OF_A_LOOK, "images of a start position")
    } else {
        return None;
    };
    Some(only_first(limit, what))
}

pub fn read_definition(
    context: &mut LoadContext<'_, '_>,
    project: &Project<'_>,
    file: &str,
) -> Result<Definition, Fault> {
    let bytes = read(context.reader, file)?;
    context.sprite_builder.budget.xml(bytes.len()).map_err(|cause| Fault::damaged(file, cause))?;
    let text = xml::decode(bytes);
    if xml::extent(&text).depth > limits::XML_DEFINITION_DEPTH {
        return Err(Fault::damaged(file, "its elements are nested too deeply"));
    }
    let document = xml::parse(&text).map_err(|cause| Fault::damaged(file, cause))?;
    let root = document.root_element();
    if let Some(excess) = excess(root) {
        context.problems.note(Fault::damaged(file, excess));
    }
    let images = Images::draw(context, project, file, root);
    if root.has_tag_name("StartPosDef") {
        return Ok(Definition { looks: vec![images.all_together()], ..Definition::default() });
    }
    let properties = Properties::read(root);
    let subtypes = items(root, "Subtypes").filter_map(|node| Some((hexadecimal(node.attribute("id")?)?, node)));
    let subtypes: Vec<_> = subtypes.collect();

    let mut looks: Vec<Look> = Vec::new();
    for option in items(root, "Display") {
        let look = properties.condition(option).and_then(|when| images.look(option, "image", when));
        looks.extend(context.problems.or_note(look.map_err(|cause| damage(file, option, cause))));
    }
    // Subtypes choose the picture only where there is no Display.
    let by_subtype = subtypes.iter().filter(|_| children(root, "Display").next().is_none());
    let by_subtype = by_subtype.map(|(subtype, node)| (*node, "image", Condition::subtype_in(vec![*subtype])));
    let otherwise = (children(root, "DefaultImage").next().unwrap_or(root), "Image", Condition::default());
    for (node, attribute, when) in by_subtype.chain([otherwise]) {
        let look = images.look(node, attribute, when).map_err(|cause| damage(file, node, cause));
        looks.extend(context.problems.or_note(look));
    }

    let subtype = root.attribute("DefaultSubtype").and_then(hexadecimal).unwrap_or_default();
    let named = subtypes.iter().filter_map(|(subtype, node)| Some((*subtype, node.attribute("name")?.to_owned())));
    Ok(Definition {
        name: root.attribute("Name").unwrap_or_default().to_owned(),
        source: Source::SonLvl(file.to_owned()),
        bitfields: properties.bitfields(),
        named_subtypes: named.filter(|(_, name)| !name.is_empty()).collect(),
        defaults: Defaults { subtype, remember: is_true(root.attribute("RememberState")), ..Defaults::default() },
        looks,
        ..Definition::default()
    })
}
