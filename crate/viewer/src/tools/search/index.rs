//! The level's objects, channels and other parts, prepared once for many keystrokes.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::ObjectId;
use levelscope_scene::sheet::Glyph;
use levelscope_scene::text::counted;
use levelscope_scene::{Command, Entry, Shortcut};

use super::matcher::{Findable, Query};
use crate::session::Session;

const CHANNEL: &str = "M3.5 12.5h.01M3 8a5 5 0 0 1 5 5M3 3.5a9.5 9.5 0 0 1 9.5 9.5";

pub struct Named {
    pub name: String,
    pub entry: Entry,
}

/// Some things, and the texts that find each.
pub struct Shelf<T> {
    pub things: Vec<T>,
    texts: Vec<Findable>,
}

/// A thing's place on its shelf, and how well it matches.
#[derive(Clone, Copy)]
pub struct Hit {
    pub index: usize,
    pub score: u32,
}

impl<T> Shelf<T> {
    /// The best first, and equals in the shelf's order.
    pub fn find(&self, query: &Query) -> Vec<Hit> {
        let hit = |(index, texts)| Some(Hit { index, score: query.score(texts)? });
        let mut hits: Vec<Hit> = self.texts.iter().enumerate().filter_map(hit).collect();
        hits.sort_unstable_by_key(|hit| (Reverse(hit.score), hit.index));
        hits
    }
}

impl Shelf<Shortcut> {
    pub fn of(things: Vec<Shortcut>) -> Self {
        Self {
            texts: things.iter().map(|one| Findable::new(&one.name, "", &one.keywords, &one.aside)).collect(),
            things,
        }
    }
}

#[derive(Default)]
pub struct Index {
    objects: OnceCell<Shelf<Named>>,
    channels: OnceCell<Shelf<Shortcut>>,
    elsewhere: OnceCell<Shelf<Shortcut>>,
}

impl Index {
    pub fn objects(&self, session: &Session) -> &Shelf<Named> {
        self.objects.get_or_init(|| {
            let view = session.view();
            let named = |entry: Entry| Named { name: session.scene.name(&view, entry.object), entry };
            let things: Vec<Named> = session.scene.entries(&view).into_iter().map(named).collect();
            let texts = |Named { name, entry }: &Named| {
                let editor_name = session.scene.editor_name(&view, entry.object).unwrap_or_default();
                let detail = format!("{} {editor_name} {}", entry.object, entry.detail);
                Findable::new(name, &entry.group, &entry.keywords, &detail)
            };
            Shelf { texts: things.iter().map(texts).collect(), things }
        })
    }

    pub fn channels(&self, session: &Session) -> &Shelf<Shortcut> {
        self.channels.get_or_init(|| {
            let things = channels(session);
            // The counts in a channel's aside are not searched, or any small number would find most channels.
            Shelf { texts: things.iter().map(|one| Findable::new(&one.name, "", &one.keywords, "")).collect(), things }
        })
    }

    pub fn elsewhere(&self, session: &Session) -> &Shelf<Shortcut> {
        self.elsewhere.get_or_init(|| Shelf::of(session.scene.elsewhere(&session.view())))
    }
}

fn channels(session: &Session) -> Vec<Shortcut> {
    let Some(wiring) = session.scene.wiring() else { return Vec::new() };
    let mut users: BTreeMap<u16, (BTreeSet<ObjectId>, usize)> = BTreeMap::new();
    for wire in session.wires() {
        users.entry(wire.channel).or_default().0.insert(wire.from);
    }
    for (channel, receivers) in wiring.listeners(&session.view()) {
        users.entry(channel).or_default().1 = receivers.len();
    }
    let shortcut = |(channel, (senders, receivers)): (u16, (BTreeSet<ObjectId>, usize))| {
        let purpose = wiring.channel_name(channel).map(|name| format!(": {name}")).unwrap_or_default();
        Shortcut {
            name: wiring.channel_title(channel) + &purpose,
            aside: format!("{} · {}", counted(senders.len(), "sender"), counted(receivers, "receiver")),
            keywords: "rx tx".into(),
            glyph: Glyph::plain(CHANNEL),
            command: Command::SelectChannel { channel },
        }
    };
    users.into_iter().map(shortcut).collect()
}
