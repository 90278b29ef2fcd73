//! The Objects panel: kinds with their counts, and a search.

use std::collections::BTreeMap;

use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, Entry, text};

use super::ROWS_PER_PAGE;
use crate::Viewer;

const SEARCH: &str = "_objects.search";
const GROUP: &str = "_objects.group";
const PAGE: &str = "_objects.page";

/// Sets a filter, which starts from the first page.
fn filter(key: &str, value: &str) -> Command {
    Command::All { commands: vec![Command::set_option(PAGE, ""), Command::set_option(key, value)] }
}

impl Viewer {
    pub(super) fn objects_sheet(&self) -> Vec<Block> {
        let view = self.view();
        let (search, group) = (view.option::<String>(SEARCH).unwrap_or_default(), view.option::<String>(GROUP));
        let mut entries = self.scene.entries(&view);
        let mut controls = vec![Control::Search {
            label: "Search objects".into(),
            value: search.clone(),
            command: filter(SEARCH, ""),
        }];
        controls.extend(group.as_ref().map(|_| Control::button("All kinds", filter(GROUP, ""))));
        let mut blocks = vec![Block::Controls { controls }];
        if search.trim().is_empty() && group.is_none() {
            blocks.extend([count(entries.len()), Block::List { items: groups(&entries) }]);
            return blocks;
        }

        let words: Vec<String> = search.split_whitespace().map(str::to_lowercase).collect();
        let matches = |entry: &Entry| {
            let name = self.scene.name(&view, entry.object);
            let text = format!("{name} {} {} {}", entry.group, entry.object, entry.detail).to_lowercase();
            words.iter().all(|word| text.contains(word))
        };
        entries.retain(|entry| group.as_ref().is_none_or(|group| *group == entry.group) && matches(entry));
        let (shown, pager) = view.page(PAGE, entries.len(), ROWS_PER_PAGE);
        let item = |entry: &Entry| Item {
            swatch: entry.swatch.map(|colour| colour.to_string()),
            current: view.selection == Some(entry.object),
            ..Item::new(text![
                Text::object(self.scene.name(&view, entry.object), entry.object),
                Text::toned(Tone::Muted, format!(" {}", entry.detail)),
            ])
        };
        blocks.extend([count(entries.len()), Block::List { items: entries[shown].iter().map(item).collect() }]);
        blocks.extend(pager);
        blocks
    }
}

fn count(objects: usize) -> Block {
    Block::hint(match objects {
        0 => "No objects".to_owned(),
        1 => "1 object".to_owned(),
        _ => format!("{objects} objects"),
    })
}

fn groups(entries: &[Entry]) -> Vec<Item> {
    let mut groups: BTreeMap<&str, (&Entry, usize)> = BTreeMap::new();
    for entry in entries {
        groups.entry(&entry.group).or_insert((entry, 0)).1 += 1;
    }
    let item = |(name, (first, count)): (&str, (&Entry, usize))| Item {
        swatch: first.swatch.map(|colour| colour.to_string()),
        ..Item::new(text![Text::link(name, filter(GROUP, name)), Text::toned(Tone::Muted, format!(" × {count}"))])
    };
    groups.into_iter().map(item).collect()
}
