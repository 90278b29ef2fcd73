//! Custom properties in JSON.

use super::value::Json;
use super::{Node, Translator};

impl<'x> Translator<'x> {
    /// They are a list of names, types and values. Before Tiled 1.2, and within a class, they are an object.
    pub(super) fn properties(
        &mut self,
        list: Option<Json<'x>>,
        types: Option<Json<'x>>,
    ) -> Result<Option<Node>, String> {
        let Some(list) = list else { return Ok(None) };
        let types = self.members(types)?;
        let mut node = self.node("properties", list);
        for (name, json) in self.members(list)?.iter() {
            node.children.push(match list.is_list() {
                true => self.described("property", json)?,
                false => self.typed("property", json, types.text(name))?.with("name", Some(name.to_owned())),
            });
        }
        Ok(Some(node))
    }

    /// From an object that holds a value and its type.
    fn described(&mut self, tag: &'static str, json: Json<'x>) -> Result<Node, String> {
        let members = self.members(json)?;
        let node = match members.get("value") {
            Some(value) => self.typed(tag, value, members.text("type"))?,
            None if members.get("name").or(members.get("type")).is_some() => self.node(tag, json),
            None => self.typed(tag, json, None)?,
        };
        Ok(node.with("name", members.text("name")))
    }

    fn typed(&mut self, tag: &'static str, value: Json<'x>, stated: Option<String>) -> Result<Node, String> {
        let children = self.nested(|translator| match value.is_list() {
            true => translator.members(value)?.values().map(|item| translator.described("item", item)).collect(),
            false => translator.properties(value.is_object().then_some(value), None).map(Vec::from_iter),
        })?;
        let text = value.scalar();
        let kind = stated.filter(|_| text.is_some()).unwrap_or_else(|| value.property_type().to_owned());
        Ok(Node { children, ..self.node(tag, value) }.with("type", Some(kind)).with("value", text))
    }
}
