//! The one search, for objects, channels and commands. It has no panel: the page asks for its sheet as the user types.

mod commands;
mod index;
mod marks;
mod matcher;
mod results;

pub use commands::actions;
use std::cell::OnceCell;

use levelscope_level::ObjectId;
use levelscope_render::{DisplayList, Rect};
use levelscope_run::playback::{Playback, Position};
use levelscope_scene::setting::{Options, Scope, Setting};
use levelscope_scene::sheet::{Block, Control, Panel};

use super::objects::{self, filter_of};
use crate::session::{Change, Session};
pub use index::Named;
use index::{Index, Shelf};
pub use matcher::Query;
use results::Results;
pub use results::object_item;

pub const ID: &str = "search";
static TYPED: Setting<String> = Setting::draft("_search", String::new());

#[derive(Default)]
pub struct Search {
    index: Index,
    /// The step and the options that the index is of.
    indexed: (Option<Position>, Options),
    marked: OnceCell<Vec<ObjectId>>,
    /// The drafts that `marked` is of.
    drafts: Options,
}

impl Search {
    pub fn changed(&mut self, session: &Session, change: Change) {
        let mut options = session.shown.options.clone();
        options.retain(|key, _| session.declared.scope(key) != Scope::Draft);
        // Names rarely change in play, and indexing a large level takes longer than a frame.
        let is_playing = session.playback().is_some_and(Playback::is_playing);
        let step = if is_playing { self.indexed.0 } else { session.playback().map(Playback::position) };
        let now = (step, options);
        if matches!(change, Change::Setup | Change::NewRun) || now != self.indexed {
            *self = Self { indexed: now, ..Self::default() };
        }
        let drafts = session.declared.in_scope(Scope::Draft, &session.shown.options);
        if drafts != self.drafts {
            self.drafts = drafts;
            self.marked.take();
        }
    }

    pub fn sheet(&self, session: &Session, panels: &[Panel]) -> Vec<Block> {
        let typed = session.get(&TYPED);
        if Query::new(&typed).is_empty() {
            return results::offers(panels);
        }
        let commands = Shelf::of(commands::all(session, panels));
        Results::of(&typed, session, &self.index, &commands).parts(&typed, session, &self.index, &commands)
    }

    /// Every object, in the level's order.
    pub fn objects(&self, session: &Session) -> &[Named] {
        &self.index.objects(session).things
    }

    /// The objects that some words find among those of a group, the best first, and the query that found them.
    pub fn find(&self, session: &Session, typed: &str, group: Option<&str>) -> (Vec<&Named>, Query) {
        let shelf = self.index.objects(session);
        let find = |query: Query| {
            let found = shelf.find(&query).into_iter().map(|hit| &shelf.things[hit.index]);
            (Vec::from_iter(found.filter(|named| group.is_none_or(|group| group == named.entry.group))), query)
        };
        match find(Query::new(typed)) {
            (found, query) if found.is_empty() => find(query.loosened()),
            exact => exact,
        }
    }

    /// What the search finds, or else what the Objects panel's filter does.
    fn marked(&self, session: &Session) -> &[ObjectId] {
        self.marked.get_or_init(|| {
            let typed = session.get(&TYPED);
            let found = match Query::new(&typed).is_empty() {
                true => objects::filtered(session, self).map(|(found, _)| found).unwrap_or_default(),
                false => self.find(session, &typed, None).0,
            };
            found.into_iter().map(|named| named.entry.object).collect()
        })
    }

    /// `place` gives an object's area on the screen.
    pub fn draw(
        &self,
        session: &Session,
        screen: Rect,
        place: &dyn Fn(ObjectId) -> Option<Rect>,
        out: &mut DisplayList,
    ) {
        marks::draw(self.marked(session), screen, place, out);
    }

    /// A button for the canvas while the Objects panel's filter marks something, since that panel may be closed.
    pub fn unmark_button(&self, session: &Session) -> Option<Control> {
        let count = if session.get(&TYPED).is_empty() { self.marked(session).len() } else { 0 };
        (count > 0).then(|| Control::button(format!("Unmark {count}"), filter_of(session).clear()))
    }
}
