//! Carrying the view and the user's work over to another save of the open level.

use std::rc::Rc;

use levelscope_files::tree::path;
use levelscope_scene::Scene;
use levelscope_scene::setting::{Options, Role};
use levelscope_scene::text::counted;

use super::Viewer;
use crate::history::migrator::LinkMigrator;
use crate::history::renumbering::Renumbering;
use crate::history::{Notice, work};
use crate::viewer::History;
use crate::{Link, Origin, Place};

/// How sure the host is that a file is the one that was open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileMatch {
    /// The host saw the open file being saved.
    SameFile,
    /// The user opened a file of the same name, which may be in another folder.
    SameName,
}

/// The history's revision just after it has been carried over.
const FIRST_REVISION: u32 = 1;

/// How many earlier saves are remembered, so that Back can renumber an old address's selection.
const SAVES_REMEMBERED: usize = 16;

/// A save of the level, with the work that was done on it.
pub struct Save {
    scene: Rc<dyn Scene>,
    link: Link,
    history: History,
    renumberings: Renumberings,
}

/// Each earlier save, oldest first, with the renumbering from it to the next.
pub type Renumberings = Vec<(Origin, Rc<Renumbering>)>;

impl Viewer {
    /// If this level's file has the name of the one that `older` shows, takes over its view, work and history.
    pub fn carry_on_from(&mut self, older: &Self, file_match: FileMatch) {
        let [own, other] = [self, older].map(|viewer| &viewer.files.source);
        let is_namesake = path::file_name(&own.file).eq_ignore_ascii_case(path::file_name(&other.file));
        if self.files.origin.place != Place::Local || !is_namesake || own.level != other.level {
            return;
        }
        // A published level is compared with the user's own copy, but the work on it stays with it.
        if older.files.origin.place != Place::Local {
            return self.compare_with_last_save(older);
        }
        let shown = older.link_without_files();
        let fuller = older.undo.fuller_save.clone().filter(|_| older.undo.history.revision() == FIRST_REVISION);
        let save = fuller.unwrap_or_else(|| {
            let history = older.undo.history.clone();
            let renumberings = older.undo.renumberings.clone();
            Rc::new(Save { scene: older.session.edits.original(), link: shown.clone(), history, renumberings })
        });
        let before = Link { camera: shown.camera, eye: shown.eye, ..save.link.clone() };
        let mut place = Options::new();
        self.session.declared.copy(Role::Place, &before.options, &mut place);
        let numbers = Rc::new(Renumbering::between(&*save.scene, &*self.session.edits.original(), &place));
        let migrator = LinkMigrator {
            numbers: &numbers,
            area: save.scene.area(&before.options, None),
            older: &*save.scene,
            newer: &self.session,
            origin: &self.files.origin,
        };
        let (mut link, lost) = migrator.link(&before);
        self.undo.history = save.history.map(|step| migrator.link(step).0);
        self.undo.renumberings = save.renumberings[save.renumberings.len().saturating_sub(SAVES_REMEMBERED)..].to_vec();
        self.undo.renumberings.push((before.origin, numbers));
        self.undo.fuller_save = (lost > 0).then_some(save);
        let mut sentences = Vec::from_iter((lost > 0).then(|| {
            format!(
                "{} of yours had to be left out, for want of an object or a channel in this save.",
                counted(lost, "item")
            )
        }));
        // A file of the same name may be a different level, which the edits would misrepresent.
        let sets_aside = file_match == FileMatch::SameName
            && work::parts_in(&self.session.declared, &link).contains(&work::Part::Edits);
        if sets_aside {
            self.undo.history.push(link.clone());
            work::Part::Edits.copy(&self.session.declared, &Link::to(self.files.origin.clone()), &mut link);
            sentences.push("The level is as this file has it, without the edits that you had made.".into());
        }
        self.undo.history.notice =
            (!sentences.is_empty()).then(|| Notice { text: sentences.join(" "), offers_undo: sets_aside });
        self.undo.history.note_change();
        self.restore(&link);
        self.compare_with_last_save(older);
    }

    /// The present view, but with the camera and the selection of a link to an earlier save.
    pub(super) fn view_from_earlier_save(&self, earlier: &Link) -> Link {
        let mut link = Link { camera: earlier.camera, eye: earlier.eye, ..self.link_without_files() };
        if let Some(first) =
            self.undo.renumberings.iter().rposition(|(origin, _)| !origin.differs_from(&earlier.origin))
        {
            let chain = || self.undo.renumberings[first..].iter().map(|(_, numbers)| numbers);
            link.selection = earlier.selection.and_then(|old| chain().try_fold(old, |id, numbers| numbers.object(id)));
            link.channel = earlier.channel.and_then(|old| chain().try_fold(old, |id, numbers| numbers.channel(id)));
        }
        link
    }
}
