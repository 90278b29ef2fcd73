//! The blocks that Overview is made of. Each is left out when it would be empty.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use levelscope_render::Colour;
use levelscope_scene::sheet::{Block, Glyph, Item, Stat};
use levelscope_scene::text::counted;
use levelscope_scene::{Command, Entry, ObjectFilter};
use levelscope_triggers::catalogue::Category;

use crate::icons::{colour_of, outline_of};

/// More stats than this do not fit side by side.
const MOST_STATS: usize = 4;
const MOST_IN_A_PART: usize = 9;
const MOST_IN_A_FOLD: usize = 60;
const MOST_KINDS: usize = 8;

pub const FLAG: &str = "M4 14v-11.5M4 3h8.5l-2 3 2 3h-8.5";
pub const ARROWHEAD: &str = "M5.5 3.5l7 4.5-7 4.5z";
pub const STAR: &str = "M8 2l1.8 4 4.2.4-3.2 2.9 1 4.3-3.8-2.3-3.8 2.3 1-4.3-3.2-2.9 4.2-.4z";
const WAVES: &str = "M2 6q1.5-2 3 0t3 0t3 0t3 0M2 10.5q1.5-2 3 0t3 0t3 0t3 0";

pub fn glyph_of(category: Category) -> Glyph {
    Glyph::new(outline_of(category), colour_of(category))
}

/// A line that is one link, with a glyph before it and a few words at its end.
pub fn line(glyph: Glyph, text: impl Into<String>, aside: impl Into<String>, command: Command) -> Item {
    Item { glyph: Some(glyph), ..Item::link(text.into(), aside, command) }
}

/// `nouns` are the singular and the plural.
pub fn stat(count: usize, nouns: [&str; 2], command: Command) -> Option<Stat> {
    let label = nouns[usize::from(count != 1)];
    (count > 0).then(|| Stat { command: Some(command), ..Stat::new(count, label) })
}

pub fn stats(stats: impl IntoIterator<Item = Option<Stat>>) -> Option<Block> {
    let stats: Vec<Stat> = stats.into_iter().flatten().take(MOST_STATS).collect();
    (!stats.is_empty()).then_some(Block::Stats { stats })
}

/// A short list is always open, and a long one is a fold.
pub fn part(title: &str, aside: impl Into<String>, items: Vec<Item>) -> Option<Block> {
    match items.len() {
        0 => None,
        1..=MOST_IN_A_PART => Some(Block::part(title, aside, vec![Block::List { items }])),
        count => fold(title, count.to_string(), items),
    }
}

pub fn fold(title: &str, summary: impl Into<String>, mut items: Vec<Item>) -> Option<Block> {
    let more = items.len().checked_sub(MOST_IN_A_FOLD).filter(|&more| more > 0);
    let more = more.map(|more| Block::hint(format!("And {more} more.")));
    items.truncate(MOST_IN_A_FOLD);
    let blocks = |items| [Block::List { items }].into_iter().chain(more).collect();
    (!items.is_empty()).then(|| Block::folded(title, blocks(items)).summarised(summary))
}

/// A line for each kind with its count, the commonest first. Each opens its objects in Objects.
pub fn kinds<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    filter: &ObjectFilter,
) -> impl ExactSizeIterator<Item = Item> {
    let mut groups: BTreeMap<&str, (&Entry, usize)> = BTreeMap::new();
    for entry in entries {
        groups.entry(&entry.group).or_insert((entry, 0)).1 += 1;
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|&(_, count)| Reverse(count));
    groups.into_iter().map(|(Entry { group, glyph, .. }, count)| Item {
        glyph: glyph.clone(),
        ..Item::link(group.as_str(), count.to_string(), filter.show_group(group))
    })
}

pub fn commonest(entries: &[Entry], filter: &ObjectFilter) -> Option<Block> {
    let kinds = kinds(entries, filter);
    fold("Commonest objects", format!("of {}", counted(kinds.len(), "kind")), kinds.take(MOST_KINDS).collect())
}

/// The line for a level's water. `command` shows it.
pub fn water(aside: String, command: Command) -> Item {
    line(Glyph::new(WAVES, Colour::rgb(0x8fc9e7)), "Water", aside, command)
}

/// The line for a level that repeats vertically. It leads to the seam above `x`.
pub fn wrap(period: u16, x: f64) -> Item {
    line(glyph_of(Category::Lift), "Wraps top to bottom", format!("every {period} px"), Command::LookAt { x, y: 0.0 })
}
