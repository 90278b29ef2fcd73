//! The properties of an XML definition. One that is written in C# is read if it is a single expression.

use roxmltree::Node;

use super::xml::{children, items};
use super::{is_true, number};
use crate::limits;
use crate::loader::definitions::expression::evaluate;
use crate::model::definitions::{Bitfield, Condition};

/// SonLVL's subtypes are one byte.
const SUBTYPES: u16 = 256;

enum Kind<'a> {
    Number,
    Flag,
    Enumeration(Vec<(&'a str, i32)>),
}

struct Property<'a> {
    name: &'a str,
    label: &'a str,
    kind: Kind<'a>,
    /// The property's value for each subtype.
    values: Vec<i32>,
}

pub struct Properties<'a>(Vec<Property<'a>>);

impl<'a> Properties<'a> {
    pub fn read(root: Node<'a, '_>) -> Self {
        let nodes = items(root, "Properties").take(limits::PROPERTIES_OF_A_DEFINITION);
        Self(nodes.filter_map(|node| Property::read(root, node)).collect())
    }

    pub fn bitfields(&self) -> Vec<Bitfield> {
        self.0.iter().map(Property::bitfield).filter(|field| field.mask != 0).collect()
    }

    /// When a `DisplayOption` applies. A condition on code that cannot be read never holds.
    pub fn condition(&self, option: Node<'_, '_>) -> Result<Condition, String> {
        let mut when = Condition::default();
        let mut subtypes = Vec::from_iter(0..SUBTYPES);
        for condition in children(option, "Condition") {
            let name = condition.attribute("property").unwrap_or_default();
            let text = condition.attribute("value").unwrap_or_default();
            match (self.0.iter().find(|property| property.name == name), name) {
                (Some(property), _) => {
                    let wanted = property.parse(text)?;
                    subtypes.retain(|&subtype| property.values[usize::from(subtype)] == wanted);
                }
                (None, "XFlip") => when.x_flip = Some(is_true(Some(text))),
                (None, "YFlip") => when.y_flip = Some(is_true(Some(text))),
                (None, "SubType") => {
                    let wanted: u16 = number(Some(text))?;
                    subtypes.retain(|&subtype| subtype == wanted);
                }
                (None, _) => subtypes.clear(),
            }
        }
        Ok(Condition { tests: Condition::subtype_in(subtypes).tests, ..when })
    }
}

impl<'a> Property<'a> {
    fn read(root: Node<'a, '_>, node: Node<'a, '_>) -> Option<Self> {
        let name = node.attribute("name")?;
        let type_name = node.attribute("type").unwrap_or_default();
        let kind = match items(root, "Enums").find(|list| list.attribute("name") == Some(type_name)) {
            Some(list) => Kind::Enumeration(members(list)),
            None if type_name == "bool" => Kind::Flag,
            None => Kind::Number,
        };
        let mut values = if node.has_tag_name("BitsProperty") { bit_values(node) } else { computed_values(node) }?;
        if matches!(kind, Kind::Flag) {
            values.iter_mut().for_each(|value| *value = (*value != 0).into());
        }
        Some(Self { name, label: node.attribute("displayname").unwrap_or(name), kind, values })
    }

    fn parse(&self, text: &str) -> Result<i32, String> {
        match &self.kind {
            Kind::Number => number(Some(text)),
            Kind::Flag => Ok(is_true(Some(text)).into()),
            Kind::Enumeration(members) => {
                let member = members.iter().find(|(name, _)| *name == text);
                member.map(|(_, value)| *value).ok_or_else(|| format!("{} has no value {text:?}", self.name))
            }
        }
    }

    /// The field is made of the bits that can change the property.
    fn bitfield(&self) -> Bitfield {
        let matters =
            |bit: &u16| self.values.iter().enumerate().any(|(at, value)| *value != self.values[at ^ usize::from(*bit)]);
        let mut field = Bitfield::new(self.label, (0..u8::BITS).map(|bit| 1 << bit).filter(matters).sum());
        for value in field.values() {
            let shown = self.values[usize::from(field.with_value(0, value))];
            let text = match &self.kind {
                Kind::Number => Some(shown.to_string()),
                Kind::Flag => Some(if shown == 0 { "no" } else { "yes" }.to_owned()),
                Kind::Enumeration(members) => {
                    members.iter().find(|(_, own)| *own == shown).map(|(name, _)| (*name).to_owned())
                }
            };
            field.texts.extend(text.map(|text| (value, text)));
        }
        field
    }
}

/// An enum's members. One without a value gets the previous value plus one.
fn members<'a>(list: Node<'a, '_>) -> Vec<(&'a str, i32)> {
    let numbered = children(list, "EnumMember").scan(-1_i32, |last, member| {
        *last = member.attribute("value").and_then(|text| text.parse().ok()).unwrap_or(last.wrapping_add(1));
        Some((member.attribute("name").unwrap_or_default(), *last))
    });
    numbered.collect()
}

fn bit_values(node: Node<'_, '_>) -> Option<Vec<i32>> {
    let [start, length] = ["startbit", "length"].map(|name| number::<u32>(node.attribute(name)).ok());
    let (start, length) = (start?.min(u8::BITS), length?.min(u8::BITS));
    Some((0..SUBTYPES).map(|subtype| i32::from(subtype) >> start & ((1 << length) - 1)).collect())
}

fn computed_values(node: Node<'_, '_>) -> Option<Vec<i32>> {
    let code = children(node, "get").next()?.text()?.trim();
    let expression =
        code.strip_prefix("return")?.strip_suffix(';').filter(|code| code.len() <= limits::GETTER_BYTES)?;
    (0..SUBTYPES)
        .map(|subtype| evaluate(expression, &|name| (name == "obj.SubType").then_some(subtype.into())))
        .collect()
}
