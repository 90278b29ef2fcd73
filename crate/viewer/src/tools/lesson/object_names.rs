//! The objects that a lesson can name.

use std::cell::Cell;
use std::collections::BTreeMap;

use levelscope_level::ObjectId;
use levelscope_level::spelling::{likeliest, plain};
use levelscope_scene::Scene;
use levelscope_scene::view::View;

/// Suggesting a name is slow, so only this many mistakes get a suggestion, and long names get none.
const MOST_GUESSES: u32 = 100;
const LONGEST_GUESSED: usize = 100;

pub(crate) struct ObjectNames {
    /// Objects by lower-case name. If several share a name, the first wins.
    by_name: BTreeMap<String, ObjectId>,
    /// The same by [`loosely`], so that a name resolves however a release spaces it.
    by_letters: BTreeMap<String, ObjectId>,
    /// What the page calls each.
    objects: BTreeMap<ObjectId, String>,
    guesses: Cell<u32>,
}

/// A name without its spaces and hyphens, but for the space before an object's number.
fn loosely(name: &str) -> String {
    match name.rsplit_once(' ').filter(|(_, last)| last.parse::<u32>().is_ok()) {
        Some((words, number)) => format!("{} {number}", plain(words)),
        None => plain(name),
    }
}

impl ObjectNames {
    pub fn of(scene: &dyn Scene, view: &View<'_>) -> Self {
        let objects = scene.entries(view).into_iter().rev().map(|entry| entry.object);
        let player = scene.wiring().map(|_| ObjectId::player(1));
        let all: Vec<ObjectId> = player.into_iter().chain(objects).collect();
        let objects = BTreeMap::from_iter(all.iter().map(|&id| (id, scene.name(view, id))));
        let names = all.iter().map(|&id| (objects[&id].clone(), id));
        let editor_names = all.iter().filter_map(|&id| Some((scene.editor_name(view, id)?, id)));
        let by_name: BTreeMap<String, ObjectId> =
            names.chain(editor_names).map(|(name, id)| (name.to_lowercase(), id)).collect();
        let by_letters = by_name.iter().map(|(name, &id)| (loosely(name), id)).collect();
        Self { by_name, by_letters, objects, guesses: Cell::new(0) }
    }

    /// Whether the object is among those that the page lists.
    pub fn has(&self, object: ObjectId) -> bool {
        self.objects.contains_key(&object)
    }

    /// How a text shows a name: as it is written, but `sector:12` as the page calls it.
    pub fn shown<'a>(&'a self, name: &'a str) -> &'a str {
        name.parse().ok().and_then(|object| self.objects.get(&object)).map_or(name, String::as_str)
    }

    /// Finds an object by its name, or by its form in links: `sector:12`.
    pub fn get(&self, name: &str) -> Option<ObjectId> {
        let name = name.trim().to_lowercase();
        self.by_name
            .get(&name)
            .copied()
            .or_else(|| name.parse().ok())
            .or_else(|| self.by_letters.get(&loosely(&name)).copied())
    }

    pub fn find(&self, name: &str) -> Result<ObjectId, String> {
        self.get(name).ok_or_else(|| {
            let meant = self.guess(name).map(|meant| format!(". “{meant}” may have been meant")).unwrap_or_default();
            format!("the level has no object named “{name}”{meant}")
        })
    }

    fn guess(&self, name: &str) -> Option<&str> {
        if self.guesses.get() == MOST_GUESSES || name.len() > LONGEST_GUESSED {
            return None;
        }
        self.guesses.set(self.guesses.get() + 1);
        likeliest(name, self.by_name.keys().map(String::as_str))
    }
}
