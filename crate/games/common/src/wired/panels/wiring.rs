//! What sets an object off, what it sends, and who sends to it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_run::ActionKind;
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, Wire, text};
use levelscope_triggers::blood::channels_sent;
use levelscope_triggers::blood::numbers::command;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Group};

use super::{Context, list, section};
use crate::wired::{Lexicon, command_text, in_a_list, lower_first, upper_first};

const OBJECTS_LISTED: usize = 12;
const CHANNELS_LISTED: usize = 16;

impl Context<'_> {
    pub fn receivers(&self, sender: ObjectId) -> Vec<ObjectId> {
        self.wires.iter().filter(|wire| wire.from == sender).filter_map(|wire| wire.to).collect()
    }
}

pub fn blocks(context: &Context<'_>, id: ObjectId) -> Vec<Block> {
    let lines = [triggers(context.names, id), incoming(context, id), outgoing(context, id)].concat();
    list(lines).into_iter().chain(test_buttons(context, id)).collect()
}

/// The inspector's fold, with a summary such as "1 sender · sends nothing".
pub fn fold(context: &Context<'_>, id: ObjectId) -> Option<Block> {
    let row = context.names.objects().row(id);
    let senders = context.wires.iter().filter(|wire| wire.to == Some(id)).count();
    let sent = context.wires.iter().find(|wire| wire.from == id);
    let is_for_the_game = |channel| catalogue::system_channel(channel).is_some_and(|known| known.name.is_some());
    let incoming = match senders {
        0 if is_for_the_game(row[RxId] as u16) => Some("from the game".to_owned()),
        0 => row.is(RxId).then(|| "no sender".to_owned()),
        count => Some(counted(count, "sender")),
    };
    let outgoing = match (sent, context.receivers(id).len()) {
        (None, _) => "sends nothing".to_owned(),
        (Some(wire), 0) if is_for_the_game(wire.channel) => "sends to the game".to_owned(),
        (_, 0) => "no receiver".to_owned(),
        (_, count) => counted(count, "receiver"),
    };
    let summary = upper_first(&Vec::from_iter(incoming.into_iter().chain([outgoing])).join(" · "));
    section("Wiring", false, blocks(context, id)).map(|fold| fold.summarised(summary))
}

fn nested(text: Text) -> Item {
    Item { depth: 1, ..Item::new(text) }
}

fn triggers(names: &dyn Lexicon, id: ObjectId) -> Vec<Item> {
    let row = names.objects().row(id);
    let set = catalogue::fields(id.kind).filter(|(group, flag)| *group == Group::Triggers && row.is(flag.field));
    let flags: Vec<Text> = set.map(|(_, flag)| lower_first(flag.label).into()).collect();
    Vec::from_iter((!flags.is_empty()).then(|| Item::new(text!["Set off by: ", in_a_list(flags)])))
}

fn incoming(context: &Context<'_>, id: ObjectId) -> Vec<Item> {
    let names = context.names;
    let rx = names.objects().get(id, RxId) as u16;
    let wires: Vec<&Wire> = context.wires.iter().filter(|wire| wire.to == Some(id)).collect();
    if rx == 0 && wires.is_empty() {
        return Vec::new();
    }
    let heading = if rx == 0 { "Receives from".into() } else { text!["Listens on ", names.channel(rx)] };
    let sender = |wire: &&Wire| nested(text![names.link(wire.from), " sends ", command_text(wire.command)]);
    let mut lines: Vec<Item> =
        [Item::new(heading)].into_iter().chain(wires.iter().take(OBJECTS_LISTED).map(sender)).collect();
    let gone = gone_objects(names, &|other, row| channels_sent(other.kind, row, names.is_modern()).contains(&rx));
    match catalogue::system_channel(rx).filter(|channel| channel.name.is_some()) {
        Some(channel) if wires.is_empty() => lines.push(nested(Text::toned(Tone::Muted, channel.summary))),
        None if wires.is_empty() && gone.is_empty() => {
            lines.push(nested(Text::toned(Tone::Warning, "Nothing sends on it")))
        }
        _ => lines.extend(more(wires.len(), OBJECTS_LISTED)),
    }
    let tone = if wires.is_empty() { Tone::Warning } else { Tone::Muted };
    let gone_sender = |&other: &ObjectId| {
        nested(text![names.link(other), Text::toned(tone, format!(" would send on it, but {}", names.why_gone(other)))])
    };
    lines.extend(gone.iter().take(OBJECTS_LISTED).map(gone_sender).chain(more(gone.len(), OBJECTS_LISTED)));
    lines
}

/// The objects that are left out of this game or have been removed, and so have no wires.
fn gone_objects(names: &dyn Lexicon, is_wanted: &dyn Fn(ObjectId, Row<'_>) -> bool) -> Vec<ObjectId> {
    let objects = names.objects();
    let sprites = objects.ids(ObjectKind::Sprite).chain(objects.ids(ObjectKind::Object));
    sprites.filter(|&id| objects.row(id).is(Removed) && is_wanted(id, objects.row(id))).collect()
}

fn more(total: usize, shown: usize) -> Option<Item> {
    (total > shown).then(|| nested(Text::toned(Tone::Muted, format!("and {} more", total - shown))))
}

fn outgoing(context: &Context<'_>, id: ObjectId) -> Vec<Item> {
    let names = context.names;
    let wires: Vec<Wire> = context.wires.iter().filter(|wire| wire.from == id).copied().collect();
    let channels: Vec<&[Wire]> = wires.chunk_by(|a, b| a.channel == b.channel).collect();
    let mut lines = Vec::new();
    for wires in channels.iter().take(CHANNELS_LISTED) {
        let Wire { channel, command, .. } = wires[0];
        lines.push(Item::new(text!["Sends ", names.message(command, channel), occasion(names, id)]));
        let receivers: Vec<ObjectId> = wires.iter().filter_map(|wire| wire.to).collect();
        lines.push(nested(destination(names, command, channel, &receivers)));
    }
    lines.extend(more(channels.len(), CHANNELS_LISTED));
    lines
}

/// "to Door 7 and Lift 9", or what else becomes of a message.
pub fn destination(names: &dyn Lexicon, command: u8, channel: u16, receivers: &[ObjectId]) -> Text {
    let system = catalogue::system_channel(channel).filter(|known| known.name.is_some());
    match (names.system_effect(command, channel), system) {
        (Some(effect), _) => format!("which {effect}").into(),
        _ if !receivers.is_empty() => text!["to ", names.links(receivers, OBJECTS_LISTED)],
        (_, Some(known)) if names.is_modern() || !known.modern => Text::toned(Tone::Muted, known.summary),
        _ => match gone_objects(names, &|_, row| row[RxId] == i32::from(channel)).first() {
            Some(&gone) => text![
                Text::toned(Tone::Warning, "but nothing listens there now: "),
                names.link(gone),
                " ",
                names.why_gone(gone)
            ],
            None => Text::toned(Tone::Warning, "but nothing listens there"),
        },
    }
}

/// When the object sends, as the end of a sentence.
fn occasion(names: &dyn Lexicon, id: ObjectId) -> Text {
    let row = names.objects().row(id);
    let words = match (names.category(id), row.is(TriggerOn), row.is(TriggerOff)) {
        _ if names.is_condition(id) => " when it passes",
        _ if row.is(Decoupled) => " when it is set off",
        (Category::Door | Category::Lift | Category::Mover, ..) if row[Command] == i32::from(command::LINK) => {
            " as it moves"
        }
        (Category::Generator | Category::Relay | Category::Changer | Category::Sound | Category::Trap, ..) => "",
        (Category::Enemy, true, true) => " when it wakes and when it dies",
        (Category::Enemy, true, false) => " when it wakes",
        (Category::Enemy, false, true) => " when it dies",
        (_, true, true) => " when it turns On or Off",
        (_, true, false) => " when it turns On",
        (_, false, true) => " when it turns Off",
        _ if row[Command] == i32::from(command::LINK) => "",
        _ => return Text::toned(Tone::Warning, format!(", but has {}", names.terms().no_occasion)),
    };
    words.into()
}

/// Buttons that send on the object's own channel, as a switch would.
fn test_buttons(context: &Context<'_>, id: ObjectId) -> Option<Block> {
    let row = context.names.objects().row(id);
    let channel = row[RxId] as u16;
    let button = |command| {
        let label = format!("Send {} on {}", catalogue::command_words(command), context.names.channel_word(channel));
        Control::button(label, Command::act(ActionKind::Send { channel, command }))
    };
    let commands = if row.is(Locked) { &[command::UNLOCK][..] } else { &[command::ON, command::OFF] };
    let can_send = channel != 0 && !row.is(Removed) && context.view.run.is_some();
    can_send.then(|| Block::Controls { controls: commands.iter().copied().map(button).collect() })
}
