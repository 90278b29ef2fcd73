//! Rewriting a link for another save of its level.

use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_run::expectation::{Claim, Expectation};
use levelscope_run::{Action, ActionKind};
use levelscope_scene::setting::Options;
use levelscope_scene::{Editor, Reference, Scene};

use super::renumbering::Renumbering;
use crate::session::Session;
use crate::{Link, Origin};

pub struct LinkMigrator<'a> {
    pub numbers: &'a Renumbering,
    /// The area that `numbers` applies to.
    pub area: u32,
    pub older: &'a dyn Scene,
    pub newer: &'a Session,
    pub origin: &'a Origin,
}

impl LinkMigrator<'_> {
    /// The link rewritten for the new save, and how many of the user's items were lost.
    pub fn link(&self, old: &Link) -> (Link, usize) {
        let mut link = Link { origin: self.origin.clone(), ..old.clone() };
        let mut lost = 0;
        if self.older.area(&old.options, None) == self.area {
            link.selection = old.selection.and_then(|object| self.numbers.object(object));
            link.channel = old.channel.and_then(|channel| self.numbers.channel(channel));
            link.inputs.actions = kept(old.inputs.actions.iter().map(|action| self.action(action)), &mut lost);
            link.inputs.expect = kept(old.inputs.expect.iter().map(|&expected| self.expectation(expected)), &mut lost);
            link.inputs.edits = self.edits(&old.inputs.edits, &mut lost);
        }
        link.options =
            old.options.iter().filter_map(|(key, text)| self.option(&old.options, key, text, &mut lost)).collect();
        self.newer.declared.forget_records(&mut link.options);
        (link, lost)
    }

    /// Rewrites one option. `None` if nothing is left of it.
    fn option(&self, all: &Options, key: &str, text: &str, lost: &mut usize) -> Option<(String, String)> {
        let Some(setting) = self.newer.declared.find(key).filter(|_| self.older.area(all, Some(key)) == self.area)
        else {
            return Some((key.to_owned(), text.to_owned()));
        };
        let is_work = setting.declaration().role.is_some();
        setting.renumber(key, text, &mut |old| {
            let new = self.numbers.subject(old);
            *lost += usize::from(is_work && new.is_none());
            new
        })
    }

    fn action(&self, old: &Action) -> Option<Action> {
        let mut action = old.clone();
        if let Some(target) = action.kind.target_mut() {
            *target = self.numbers.object(*target)?;
        }
        match &mut action.kind {
            ActionKind::Send { channel, .. } => *channel = self.numbers.channel(*channel)?,
            ActionKind::SetFact { fact: Field::Sector, value, .. } => *value = self.value(Reference::Sector, *value)?,
            _ => {}
        }
        Some(action)
    }

    fn expectation(&self, old: Expectation) -> Option<Expectation> {
        let Claim::Value { object, field, value } = old.claim else { return Some(old) };
        let edit = Edit { object, field, value };
        let Edit { object, value, .. } = self.edit(edit, self.references(&[edit])[0])?;
        Some(Expectation { claim: Claim::Value { object, field, value }, ..old })
    }

    /// Drops an edit if the new save changes its field, since the save is the user's more recent choice.
    fn edits(&self, old: &[Edit], lost: &mut usize) -> Vec<Edit> {
        let files = self.older.editor().and_then(Editor::stored).zip(self.newer.edits.in_file());
        let Some((old_file, new_file)) = files else { return Vec::new() };
        let in_file = |objects: &Objects, edit: Edit| Edit { value: objects.get(edit.object, edit.field), ..edit };
        let carry = |(&edit, reference): (&Edit, Option<Reference>)| {
            let Some(object) = self.numbers.object(edit.object) else { return Some(None) };
            let is_untouched =
                self.edit(in_file(old_file, edit), reference) == Some(in_file(new_file, Edit { object, ..edit }));
            is_untouched.then(|| self.edit(edit, reference))
        };
        let carried = kept(old.iter().zip(self.references(old)).filter_map(carry), lost);
        carried.into_iter().filter_map(|edit| edit.effective_on(new_file)).collect()
    }

    fn references(&self, edits: &[Edit]) -> Vec<Option<Reference>> {
        self.older.editor().map_or_else(|| vec![None; edits.len()], |editor| editor.references(edits))
    }

    fn edit(&self, old: Edit, reference: Option<Reference>) -> Option<Edit> {
        let value = reference.map_or(Some(old.value), |reference| self.value(reference, old.value))?;
        Some(Edit { object: self.numbers.object(old.object)?, value, ..old })
    }

    fn value(&self, reference: Reference, value: i32) -> Option<i32> {
        let Ok(number) = u16::try_from(value) else { return Some(value) };
        let object = |old| self.numbers.object(old).map(|new| new.number as i32);
        match reference {
            Reference::Channel => self.numbers.channel(number).map(i32::from),
            Reference::Sector => object(ObjectId::sector(number.into())),
            Reference::Object if number == 0 => Some(0),
            Reference::Object => object(ObjectId::object(number.into())),
        }
    }
}

/// Collects the `Some` items, and counts the others in `lost`.
fn kept<T>(items: impl IntoIterator<Item = Option<T>>, lost: &mut usize) -> Vec<T> {
    items.into_iter().inspect(|item| *lost += usize::from(item.is_none())).flatten().collect()
}
