//! The Objects panel: kinds with their counts, and a filter.

use std::collections::BTreeMap;

use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::text::counted;
use levelscope_scene::{Command, ObjectFilter};

use crate::phrasing::ROWS_PER_PAGE;
use crate::session::{Change, Session};
use crate::tools::Tool;
use crate::tools::search::{Named, Query, Search, object_item};

/// A list with a longer detail than this has its details on second lines.
const LONGEST_ASIDE: usize = 20;

pub fn filter_of(session: &Session) -> ObjectFilter {
    ObjectFilter::of(session.scene.area(&session.shown.options, None))
}

/// What the filter finds. `None` while there is no filter.
pub fn filtered<'a>(session: &Session, search: &'a Search) -> Option<(Vec<&'a Named>, Query)> {
    let filter = filter_of(session);
    let words = session.get(&filter.words);
    let group = session.get(&filter.group);
    (group.is_some() || !Query::new(&words).is_empty()).then(|| search.find(session, &words, group.as_deref()))
}

/// It owns the search, whose index it shares.
#[derive(Default)]
pub struct ObjectList {
    pub search: Search,
}

impl Tool for ObjectList {
    fn id(&self) -> &'static str {
        ObjectFilter::PANEL
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        Some(Panel::new(ObjectFilter::PANEL, "Objects", Dock::Lists))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let view = session.view();
        let filter = filter_of(session);
        let all = self.search.objects(session);
        if all.is_empty() {
            return vec![Block::hint("This level has no objects.")];
        }
        let from_the_top = |command| Command::all([filter.page.reset(), command]);
        let command = from_the_top(filter.words.reset());
        let mut controls =
            vec![Control::Search { label: "Search objects".into(), value: view.get(&filter.words), command }];
        let ungroup = |group| Control::toggle(format!("Only {group}"), true, from_the_top(filter.group.reset()));
        controls.extend(view.get(&filter.group).map(ungroup));
        let (count, items, pager) = match filtered(session, &self.search) {
            Some((found, query)) => {
                let (shown, pager) = view.page(&filter.page, found.len(), ROWS_PER_PAGE);
                let count = match found.len() {
                    0 => format!("None of the {} matches", counted(all.len(), "object")),
                    count => format!("{count} of {}", counted(all.len(), "object")),
                };
                (count, object_items(session, &found[shown], &query), pager)
            }
            None => {
                let groups = groups(all);
                let (shown, pager) = view.page(&filter.page, groups.len(), 4 * ROWS_PER_PAGE);
                let item = |&(first, count): &(&Named, usize)| {
                    let group = &first.entry.group;
                    let command = from_the_top(filter.group.set(Some(group.clone())));
                    let glyph = object_item(first, &Query::new("")).glyph;
                    Item { glyph, ..Item::link(group.as_str(), count.to_string(), command) }
                };
                let count = format!("{} of {}", counted(all.len(), "object"), counted(groups.len(), "kind"));
                (count, groups[shown].iter().map(item).collect(), pager)
            }
        };
        let list = (!items.is_empty()).then_some(Block::List { items });
        [Block::Toolbar { controls }, Block::hint(count)].into_iter().chain(list).chain(pager).collect()
    }

    fn changed(&mut self, session: &Session, change: Change) {
        self.search.changed(session, change);
    }
}

fn object_items(session: &Session, found: &[&Named], query: &Query) -> Vec<Item> {
    let is_wordy = found.iter().any(|named| named.entry.detail.chars().count() > LONGEST_ASIDE);
    let item = |named: &&Named| {
        let mut item =
            Item { current: session.shown.selection == Some(named.entry.object), ..object_item(named, query) };
        if is_wordy {
            item.detail = std::mem::take(&mut item.aside);
        }
        item
    };
    found.iter().map(item).collect()
}

/// The first object of each kind and how many there are, by the kinds' names.
fn groups(objects: &[Named]) -> Vec<(&Named, usize)> {
    let mut groups: BTreeMap<&str, (&Named, usize)> = BTreeMap::new();
    for named in objects {
        groups.entry(&named.entry.group).or_insert((named, 0)).1 += 1;
    }
    groups.into_values().collect()
}
