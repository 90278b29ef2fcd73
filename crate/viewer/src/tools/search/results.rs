//! What a query finds, as the parts of the search's sheet.

use std::cmp::Reverse;

use levelscope_files::text::shortened;
use levelscope_scene::sheet::{Block, Glyph, Item, Panel};
use levelscope_scene::text::Tone;
use levelscope_scene::{Command, Shortcut};

use super::commands;
use super::index::{Hit, Index, Named, Shelf};
use super::matcher::Query;
use crate::session::Session;
use crate::tools::objects::filter_of;

const MOST_OBJECTS: usize = 7;
/// A kind takes no more of those lines than this while other kinds have none.
const MOST_OF_A_KIND: usize = 3;
const MOST_SHORTCUTS: usize = 5;
const LONGEST_NAME: usize = 80;
const LONGEST_ASIDE: usize = 56;
const OBJECT: &str = "M8 3l5 5-5 5-5-5z";
const LIST: &str = "M3 4h10M3 8h10M3 12h6";

pub struct Results {
    query: Query,
    objects: Vec<Hit>,
    channels: Vec<Hit>,
    commands: Vec<Hit>,
    elsewhere: Vec<Hit>,
}

impl Results {
    /// Typos are forgiven only if nothing at all matches as typed.
    pub fn of(typed: &str, session: &Session, index: &Index, commands: &Shelf<Shortcut>) -> Self {
        let find = |query: Query| Self {
            objects: index.objects(session).find(&query),
            channels: index.channels(session).find(&query),
            commands: commands.find(&query),
            elsewhere: index.elsewhere(session).find(&query),
            query,
        };
        let exact = find(Query::new(typed));
        let is_empty =
            [&exact.objects, &exact.channels, &exact.commands, &exact.elsewhere].iter().all(|hits| hits.is_empty());
        if is_empty { find(exact.query.loosened()) } else { exact }
    }

    /// The part with the best match comes first, since Enter takes the first line.
    pub fn parts(&self, typed: &str, session: &Session, index: &Index, commands: &Shelf<Shortcut>) -> Vec<Block> {
        let shortcuts = |shelf: &Shelf<Shortcut>, hits: &[Hit]| {
            Vec::from_iter(
                hits.iter().take(MOST_SHORTCUTS).map(|hit| shortcut_item(&shelf.things[hit.index], &self.query)),
            )
        };
        let objects = &index.objects(session).things;
        let listed = varied(&self.objects, objects).into_iter().map(|named| object_item(named, &self.query)).collect();
        let channels = session.scene.wiring().map_or("", |wiring| wiring.channels_noun());
        let all_objects = (format!("Show all {}", self.objects.len()), "Objects", filter_of(session).show(typed));
        let all_channels = ("Show the whole list".to_owned(), channels, Command::show_panel("channels"));
        let mut parts = [
            ("In this level", &self.objects, listed, Some(all_objects)),
            (channels, &self.channels, shortcuts(index.channels(session), &self.channels), Some(all_channels)),
            ("Commands", &self.commands, shortcuts(commands, &self.commands), None),
            ("Elsewhere", &self.elsewhere, shortcuts(index.elsewhere(session), &self.elsewhere), None),
        ];
        parts.sort_by_key(|(_, hits, ..)| Reverse(hits.first().map(|hit| hit.score)));
        let mut blocks = Vec::new();
        for (title, hits, mut items, rest) in parts.into_iter().filter(|(_, hits, ..)| !hits.is_empty()) {
            let is_cut = items.len() < hits.len();
            let aside = if is_cut { format!("{} of {}", items.len(), hits.len()) } else { String::new() };
            let rest = rest.filter(|_| is_cut).map(|(text, panel, command)| Item::link(text, panel, command));
            items.extend(rest.map(|item| Item { glyph: Some(Glyph::plain(LIST)), ..item }));
            blocks.push(Block::part(title, aside, vec![Block::List { items }]));
        }
        blocks
    }
}

/// What the search offers before anything is typed.
pub fn offers(panels: &[Panel]) -> Vec<Block> {
    let items = commands::opening(panels).iter().map(|one| shortcut_item(one, &Query::new(""))).collect();
    vec![Block::part("Commands", "", vec![Block::List { items }])]
}

/// The best hits, but a hundred objects of one kind do not hide the one of another.
fn varied<'a>(hits: &[Hit], objects: &'a [Named]) -> Vec<&'a Named> {
    let named = |rank: usize| &objects[hits[rank].index];
    let mut ranks: Vec<usize> = Vec::new();
    for most in [MOST_OF_A_KIND, MOST_OBJECTS] {
        for rank in 0..hits.len() {
            let alike = ranks.iter().filter(|&&other| named(other).entry.group == named(rank).entry.group);
            if ranks.len() < MOST_OBJECTS && !ranks.contains(&rank) && alike.count() < most {
                ranks.push(rank);
            }
        }
    }
    ranks.sort_unstable();
    ranks.into_iter().map(named).collect()
}

fn item(name: &str, aside: &str, query: &Query, command: Command) -> Item {
    Item {
        aside: query.marked(&shortened(aside, LONGEST_ASIDE), Tone::Muted),
        command: Some(command),
        ..Item::new(query.marked(&shortened(name, LONGEST_NAME), Tone::Plain))
    }
}

fn shortcut_item(shortcut: &Shortcut, query: &Query) -> Item {
    Item {
        glyph: Some(shortcut.glyph.clone()),
        ..item(&shortcut.name, &shortcut.aside, query, shortcut.command.clone())
    }
}

pub fn object_item(Named { name, entry }: &Named, query: &Query) -> Item {
    let aside = if entry.detail.is_empty() { &entry.group } else { &entry.detail };
    let colour = entry.swatch.map(|colour| colour.to_string());
    Item {
        glyph: entry.glyph.clone().or(Some(Glyph { outline: OBJECT, colour })),
        ..item(name, aside, query, Command::Select { object: entry.object })
    }
}
