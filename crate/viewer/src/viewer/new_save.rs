//! Carrying the view and the user's work over to another save of the open level.

use std::rc::Rc;

use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_run::expectation::{Claim, Expectation};
use levelscope_run::{Action, ActionKind};
use levelscope_scene::subject::Subject;
use levelscope_scene::text::counted;
use levelscope_scene::{Reference, Scene, Wiring};
use levelscope_sm64::sim::{Input, Timed, read_inputs, write_inputs};

use super::Viewer;
use super::causes::WHY_OPTION;
use crate::history::renumbering::Renumbering;
use crate::history::{History, Notice, work};
use crate::options::{OBJECT_PREFIXES, PARAMETERS_PREFIX, Scope};
use crate::panels::CHANNEL_FILTER_OPTION;
use crate::{Link, Origin};

/// How sure the host is that a file is the one that was open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// It has watched the file being saved.
    SameFile,
    /// The user has opened one of that name, which may lie in another folder.
    SameName,
}

/// The history's revision just after it has been carried over.
const FIRST_REVISION: u32 = 1;

/// Back finds the selection of an address that is at most so many saves old.
const SAVES_REMEMBERED: usize = 16;

/// A save of the level, with the work that was done on it.
pub(super) struct Save {
    scene: Rc<dyn Scene>,
    link: Link,
    history: History,
    renumberings: Renumberings,
}

/// Each earlier save, oldest first, with how its numbers lead to those of the next.
pub(super) type Renumberings = Vec<(Origin, Rc<Renumbering>)>;

impl Viewer {
    /// If this level's file has the name of the one that `older` shows, takes over its view, work and history.
    pub fn carry_on_from(&mut self, older: &Self, likeness: Likeness) {
        if !self.origin.is_same_file(&older.origin) || self.source.level != older.source.level {
            return;
        }
        let shown = older.link_without_files();
        let fuller = older.fuller_save.clone().filter(|_| older.history.revision() == FIRST_REVISION);
        let save = fuller.unwrap_or_else(|| {
            let history = older.history.clone();
            let renumberings = older.renumberings.clone();
            Rc::new(Save { scene: older.edits.original(), link: shown.clone(), history, renumberings })
        });
        let before = Link { camera: shown.camera, eye: shown.eye, ..save.link.clone() };
        let numbers = Rc::new(Renumbering::between(&*save.scene, &*self.edits.original(), &before.options));
        let carrier = Carrier {
            numbers: numbers.clone(),
            area: before.options.get("area").cloned(),
            older: &*save.scene,
            newer: self,
        };
        let (mut link, lost) = carrier.link(&before);
        self.history = save.history.map(|step| carrier.link(step).0);
        self.renumberings = save.renumberings[save.renumberings.len().saturating_sub(SAVES_REMEMBERED)..].to_vec();
        self.renumberings.push((before.origin, numbers));
        self.fuller_save = (lost > 0).then_some(save);
        let mut sentences = Vec::from_iter((lost > 0).then(|| {
            format!(
                "{} of yours had to be left out, for want of an object or a channel in this save.",
                counted(lost, "item")
            )
        }));
        // Edits would make another level of the same name seem to be what it is not.
        let sets_aside = likeness == Likeness::SameName && work::parts_in(&link).contains(&work::Part::Edits);
        if sets_aside {
            self.history.push(link.clone());
            work::Part::Edits.copy(&Link::to(self.origin.clone()), &mut link);
            sentences.push("The level is as this file has it, without the edits that you had made.".into());
        }
        self.history.notice =
            (!sentences.is_empty()).then(|| Notice { text: sentences.join(" "), offers_undo: sets_aside });
        self.history.note_change();
        self.restore(&link);
    }

    /// The present view, but with the camera and the selection of a link to an earlier save.
    pub(super) fn view_from_earlier_save(&self, earlier: &Link) -> Link {
        let mut link = Link { camera: earlier.camera, eye: earlier.eye, ..self.link_without_files() };
        if let Some(first) = self.renumberings.iter().rposition(|(origin, _)| !origin.differs_from(&earlier.origin)) {
            let chain = || self.renumberings[first..].iter().map(|(_, numbers)| numbers);
            link.selection = earlier.selection.and_then(|old| chain().try_fold(old, |id, numbers| numbers.object(id)));
            link.channel = earlier.channel.and_then(|old| chain().try_fold(old, |id, numbers| numbers.channel(id)));
        }
        link
    }
}

struct Carrier<'a> {
    numbers: Rc<Renumbering>,
    /// The area whose objects `numbers` knows, if it is not the first.
    area: Option<String>,
    older: &'a dyn Scene,
    newer: &'a Viewer,
}

impl Carrier<'_> {
    /// The link as it reads for the new save, and how many of the user's items could not be kept.
    fn link(&self, old: &Link) -> (Link, usize) {
        let mut link = Link { origin: self.newer.origin.clone(), ..old.clone() };
        let mut lost = 0;
        link.selection = old.selection.and_then(|object| self.numbers.object(object));
        link.channel = old.channel.and_then(|channel| self.numbers.channel(channel));
        link.inputs.actions = kept(old.inputs.actions.iter().map(|action| self.action(action)), &mut lost);
        link.inputs.expect = kept(old.inputs.expect.iter().map(|&expected| self.expectation(expected)), &mut lost);
        link.inputs.edits = self.edits(&old.inputs.edits, &mut lost);
        let is_known_area = old.options.get("area") == self.area.as_ref();
        let options = old.options.iter().filter(|(key, _)| *key != WHY_OPTION);
        link.options = options.filter_map(|(key, value)| self.option(key, value, is_known_area, &mut lost)).collect();
        (link, lost)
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

    /// An edit ends when the new save changes its field, since the file is then the user's later word.
    fn edits(&self, old: &[Edit], lost: &mut usize) -> Vec<Edit> {
        let files = self.older.wiring().and_then(Wiring::stored).zip(self.newer.edits.in_file());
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
        self.older.wiring().map_or_else(|| vec![None; edits.len()], |wiring| wiring.references(edits))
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

    /// `None` if nothing is left of it.
    fn option(&self, key: &str, value: &str, is_known_area: bool, lost: &mut usize) -> Option<(String, String)> {
        let placed =
            |number: usize| self.numbers.object(ObjectId::object(number as u32)).map(|new| new.number as usize);
        let numbered =
            OBJECT_PREFIXES.iter().find_map(|&prefix| Some((prefix, key.strip_prefix(prefix)?.parse().ok()?)));
        if let Some((prefix, number)) = numbered {
            return kept([placed(number)], lost).pop().map(|number| (format!("{prefix}{number}"), value.to_owned()));
        }
        let area = self.area.as_deref().unwrap_or("1");
        let value = match Scope::of(key) {
            Scope::Edit if key.strip_prefix(PARAMETERS_PREFIX) == Some(area) => {
                let change = |part: &str| {
                    let (number, parameters) = part.split_once(':')?;
                    Some(format!("{}:{parameters}", placed(number.parse().ok()?)?))
                };
                kept(value.split('/').map(change), lost).join("/")
            }
            Scope::Inputs if is_known_area => {
                let carry = |mut timed: Timed| {
                    if let Input::Set { object, .. } | Input::Delete(object) = &mut timed.input {
                        *object = placed(*object)?;
                    }
                    Some(timed)
                };
                write_inputs(&kept(read_inputs(value).into_iter().map(carry), lost))
            }
            Scope::Breakpoints => kept(value.split(',').map(|item| self.item(item)), lost).join(","),
            Scope::Tests => value.to_owned(),
            _ if key == CHANNEL_FILTER_OPTION => self.numbers.channel(value.parse().ok()?)?.to_string(),
            _ => value.split(',').filter_map(|item| self.item(item)).collect::<Vec<_>>().join(","),
        };
        (!value.is_empty()).then(|| (key.to_owned(), value))
    }

    /// An item of an option's list, which may begin with an object or a channel: `sector:7/ceiling_z`, `sprite:3=1`.
    fn item(&self, item: &str) -> Option<String> {
        let (head, rest) = item.split_at(item.find(['/', '=']).unwrap_or(item.len()));
        let subject = match head.parse() {
            Ok(Subject::Object(object)) => Subject::Object(self.numbers.object(object)?),
            Ok(Subject::Channel(channel)) => Subject::Channel(self.numbers.channel(channel)?),
            Err(()) => return Some(item.to_owned()),
        };
        Some(format!("{subject}{rest}"))
    }
}

/// Those that are there. The others are added to `lost`.
fn kept<T>(items: impl IntoIterator<Item = Option<T>>, lost: &mut usize) -> Vec<T> {
    items.into_iter().inspect(|item| *lost += usize::from(item.is_none())).flatten().collect()
}
