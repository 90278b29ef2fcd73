//! The Objects panel: kinds with their counts, and a search.

use std::collections::BTreeMap;

use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, Entry, text};

use crate::phrasing::ROWS_PER_PAGE;
use crate::session::Session;
use crate::tools::Tool;

const ID: &str = "objects";
static SEARCH: Setting<String> = Setting::draft("_objects.search", String::new());
static GROUP: Setting<Option<String>> = Setting::draft("_objects.group", None);
static PAGE: Setting<usize> = Setting::draft("_objects.page", 0);

/// Changing the filter returns to the first page.
fn filter(command: Command) -> Command {
    Command::all([PAGE.reset(), command])
}

pub struct ObjectList;

impl Tool for ObjectList {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        Some(Panel::new(ID, "Objects", Dock::Lists))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let view = session.view();
        let search = view.get(&SEARCH);
        let group = view.get(&GROUP);
        let mut entries = session.scene.entries(&view);
        let mut controls = vec![Control::Search {
            label: "Search objects".into(),
            value: search.clone(),
            command: filter(SEARCH.reset()),
        }];
        controls.extend(group.as_ref().map(|_| Control::button("All kinds", filter(GROUP.reset()))));
        let mut blocks = vec![Block::Controls { controls }];
        if search.trim().is_empty() && group.is_none() {
            blocks.extend([count(entries.len()), Block::List { items: groups(&entries) }]);
            return blocks;
        }

        let words: Vec<String> = search.split_whitespace().map(str::to_lowercase).collect();
        let matches = |entry: &Entry| {
            let name = session.scene.name(&view, entry.object);
            let text = format!("{name} {} {} {}", entry.group, entry.object, entry.detail).to_lowercase();
            words.iter().all(|word| text.contains(word))
        };
        entries.retain(|entry| group.as_ref().is_none_or(|group| *group == entry.group) && matches(entry));
        let (shown, pager) = view.page(&PAGE, entries.len(), ROWS_PER_PAGE);
        let item = |entry: &Entry| Item {
            swatch: entry.swatch.map(|colour| colour.to_string()),
            current: view.selection == Some(entry.object),
            ..Item::new(text![
                Text::object(session.scene.name(&view, entry.object), entry.object),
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
        ..Item::new(text![
            Text::link(name, filter(GROUP.set(Some(name.into())))),
            Text::toned(Tone::Muted, format!(" × {count}"))
        ])
    };
    groups.into_iter().map(item).collect()
}
