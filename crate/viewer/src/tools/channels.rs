//! The Channels panel: who sends and who receives on each channel in use, and which numbers are free.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::ObjectId;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, Wiring, text};

use crate::phrasing::cut_wires;
use crate::session::Session;
use crate::tools::Tool;

const ID: &str = "channels";
static SEARCH: Setting<String> = Setting::draft("_channels.search", String::new());
static ONE_SIDED: Setting<bool> = Setting::draft("_channels.one-sided", false);
static PAGE: Setting<usize> = Setting::draft("_channels.page", 0);
const CHANNELS_PER_PAGE: usize = 40;
/// The most objects that a line names. The Channel panel names them all.
const MOST_NAMED: usize = 2;

#[derive(Default)]
struct Users {
    senders: BTreeSet<ObjectId>,
    receivers: BTreeSet<ObjectId>,
    /// The game's own use of the channel, if any. Such a channel needs only a sender or a receiver.
    name: Option<String>,
}

impl Users {
    fn is_one_sided(&self) -> bool {
        self.name.is_none() && (self.senders.is_empty() || self.receivers.is_empty())
    }
}

pub struct Channels;

impl Tool for Channels {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        Some(Panel::new(ID, session.scene.wiring()?.channels_noun(), Dock::Lists))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let Some(wiring) = session.scene.wiring() else { return Vec::new() };
        let view = session.view();
        let mut channels = channels_in_use(session, wiring);
        let search = view.get(&SEARCH);
        let only_one_sided = view.get(&ONE_SIDED);
        let (in_use, one_sided) = (channels.len(), channels.values().filter(|users| users.is_one_sided()).count());
        let mut controls = vec![Control::Search {
            label: "Number or name".into(),
            value: search.clone(),
            command: Command::all([PAGE.reset(), SEARCH.reset()]),
        }];
        if one_sided > 0 || only_one_sided {
            let flip = Command::all([PAGE.reset(), ONE_SIDED.set(!only_one_sided)]);
            controls.push(Control::toggle(format!("Only the {one_sided} with one side"), only_one_sided, flip));
        }

        let wanted = search.trim().to_lowercase();
        channels.retain(|&channel, users| {
            (!only_one_sided || users.is_one_sided())
                && is_found(session, &wanted, wiring.channel_number(channel), users)
        });
        let count = match channels.len() {
            found if found == in_use => format!("{in_use} in use"),
            found => format!("{found} of {in_use} in use"),
        };
        let (shown, pager) = view.page(&PAGE, channels.len(), CHANNELS_PER_PAGE);
        let page = channels.iter().skip(shown.start).take(shown.len());
        let items = page.map(|(&channel, users)| channel_item(session, wiring, channel, users)).collect();
        let blocks = [Block::Controls { controls }, Block::hint(count), Block::List { items }];
        cut_wires(session).into_iter().chain(blocks).chain(pager).chain([free_numbers(wiring)]).collect()
    }
}

fn channels_in_use(session: &Session, wiring: &dyn Wiring) -> BTreeMap<u16, Users> {
    let mut channels: BTreeMap<u16, Users> = BTreeMap::new();
    for wire in session.wires() {
        channels.entry(wire.channel).or_default().senders.insert(wire.from);
    }
    for (channel, receivers) in wiring.listeners(&session.view()) {
        channels.entry(channel).or_default().receivers.extend(receivers);
    }
    channels.iter_mut().for_each(|(&channel, users)| users.name = wiring.channel_name(channel));
    channels
}

/// A number in the search matches only channels, since every object has a number too.
fn is_found(session: &Session, wanted: &str, number: String, users: &Users) -> bool {
    if wanted.chars().all(|letter| letter.is_ascii_digit()) {
        return number.contains(wanted);
    }
    let objects = users.senders.iter().chain(&users.receivers).map(|&object| session.both_names(object));
    let mut names = [number].into_iter().chain(users.name.clone()).chain(objects);
    names.any(|name| name.to_lowercase().contains(wanted))
}

fn channel_item(session: &Session, wiring: &dyn Wiring, channel: u16, users: &Users) -> Item {
    let side = |objects: &BTreeSet<ObjectId>, in_file: &[ObjectId]| {
        let named = objects.iter().take(MOST_NAMED).map(|&object| session.name(object).into());
        match objects.len() {
            0 if users.name.is_some() => Text::toned(Tone::Muted, "the game"),
            0 if !in_file.is_empty() => Text::toned(Tone::Warning, "nobody who is in the level now"),
            0 => Text::toned(Tone::Warning, "nobody"),
            1..=MOST_NAMED => Text::join(named, ", "),
            all => text![Text::join(named, ", "), Text::toned(Tone::Muted, format!(" +{}", all - MOST_NAMED))],
        }
    };
    let circuit = wiring.circuit();
    let (from, to) =
        (side(&users.senders, circuit.senders(channel)), side(&users.receivers, circuit.listeners(channel)));
    let title = Text::toned(Tone::Strong, wiring.channel_title(channel));
    Item {
        current: session.shown.channel == Some(channel),
        detail: text!["From ", from, " to ", to],
        ..Item::link(title, users.name.clone().unwrap_or_default(), Command::SelectChannel { channel })
    }
}

fn free_numbers(wiring: &dyn Wiring) -> Block {
    let free = wiring.free_channels();
    let range = |run: &[u16]| match run {
        [first, .., last] => format!("{}–{}", wiring.channel_number(*first), wiring.channel_number(*last)),
        _ => wiring.channel_number(run[0]),
    };
    let ranges: Vec<String> = free.chunk_by(|a, b| b - a == 1).map(range).collect();
    match &ranges[..] {
        [] => Block::hint("No number is free."),
        [_] | [_, _] | [_, _, _] => Block::paragraph(format!("Free: {}", ranges.join(", "))),
        _ => {
            Block::folded("Free numbers", vec![Block::paragraph(ranges.join(", "))]).summarised(free.len().to_string())
        }
    }
}
