//! The Game panel: the level's tallies, the game's settings, and a way to send any command on any channel.

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, GameMode, GameSettings};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text::Tone;
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::catalogue;

use super::patrol::{APPROXIMATE, can_patrol};
use super::{Context, rows, wiring};
use crate::names::Names;
use crate::walking::stand_ins;

pub const DIFFICULTIES: [&str; 5] =
    ["Still Kicking", "Pink on the Inside", "Lightly Broiled", "Well Done", "Extra Crispy"];
const MODES: [(GameMode, &str); 4] = [
    (GameMode::Single, "Single player"),
    (GameMode::Coop, "Co-op"),
    (GameMode::Bloodbath, "BloodBath"),
    (GameMode::Teams, "Teams"),
];
const MOST_PLAYERS: u8 = 8;

static DRAFT_CHANNEL: Setting<u16> =
    Setting::draft("_send.channel", channel::FIRST_FREE).up_to(channel::COUNT as u32 - 1);
static DRAFT_COMMAND: Setting<u8> = Setting::draft("_send.command", command::ON);
static DRAFT_NUMBER: Setting<u8> = Setting::draft("_send.number", command::NUMBERED);

/// "Single player · difficulty 3", counted from 1 as the list of difficulties is.
pub fn summary(settings: &GameSettings) -> String {
    let mode = MODES.iter().find(|(mode, _)| *mode == settings.mode).map_or("", |(_, name)| name);
    format!("{mode} · difficulty {}", u32::from(settings.difficulty) + 1)
}

pub fn sheet(context: &Context<'_>, settings: &GameSettings) -> Vec<Block> {
    let parts = [
        rows(tallies(&context.names)),
        Some(Block::part("Settings", "", settings_blocks(&context.names, settings))),
        Some(Block::part("Send a message", "", sender(context))),
    ];
    parts.into_iter().flatten().collect()
}

fn tallies(names: &Names<'_>) -> Vec<Row> {
    let level = names.objects.row(ObjectId::LEVEL);
    let title = names.map.side.episode.as_ref().and_then(|episode| Some((episode.title.as_deref()?, &episode.file)));
    let tally = |label, count, total| {
        (level.is(count) || level.is(total)).then(|| Row::new(label, format!("{} of {}", level[count], level[total])))
    };
    let features = match names.map.header.modern {
        0 => "the original game's",
        1 => "modern",
        _ => "modern, second revision",
    };
    let parts = [
        title.map(|(title, file)| Row::new("Level", title).raw(file)),
        Some(Row::new("Features", features)),
        tally("Kills", Kills, KillsTotal),
        tally("Secrets", Secrets, SecretsTotal),
        level.is(SuperSecrets).then(|| Row::new("Super secrets", level[SuperSecrets].to_string())),
    ];
    parts.into_iter().flatten().collect()
}

fn sender(context: &Context<'_>) -> Vec<Block> {
    let names = &context.names;
    let view = context.view;
    let channel = view.get(&DRAFT_CHANNEL);
    let drafted = view.get(&DRAFT_COMMAND);
    let number = view.get(&DRAFT_NUMBER);

    let named = catalogue::COMMANDS.iter().filter(|known| !known.internal && (names.is_modern() || !known.modern));
    let mut offered: Vec<(u8, &str)> = named.map(|known| (known.id, known.name)).collect();
    let by_name = offered.iter().position(|(id, _)| *id == drafted);
    offered.push((command::NUMBERED, "By number…"));
    let choices = offered.iter().map(|(id, name)| ((*name).to_owned(), DRAFT_COMMAND.set(*id)));
    let mut fields = vec![
        Row::control("Channel", Control::number(channel, 0, channel::COUNT - 1, DRAFT_CHANNEL.reset())),
        Row::control("Command", Control::choice(by_name.unwrap_or(offered.len() - 1), choices)),
    ];
    if by_name.is_none() {
        fields.push(Row::control("Number (64 is #0)", Control::number(number, 0, u8::MAX, DRAFT_NUMBER.reset())));
    }

    let command = if by_name.is_some() { drafted } else { number };
    let listens = |id: &ObjectId| {
        channel != 0 && names.objects.get(*id, RxId) == i32::from(channel) && !names.objects.row(*id).is(Removed)
    };
    let receivers: Vec<ObjectId> = names.objects.all_ids().filter(listens).collect();
    let send = Command::act(ActionKind::Send { channel, command });
    vec![
        Block::Rows { rows: fields },
        Block::paragraph(text![
            names.message(command, channel),
            " ",
            wiring::destination(names, command, channel, &receivers)
        ]),
        Block::Controls { controls: vec![Control::button("Send", send).primary(true)] },
    ]
}

fn settings_blocks(names: &Names<'_>, settings: &GameSettings) -> Vec<Block> {
    let with = |change: &dyn Fn(&mut GameSettings)| {
        let mut settings = settings.clone();
        change(&mut settings);
        Command::Configure { settings }
    };
    let difficulties =
        (0..).zip(DIFFICULTIES).map(|(n, name)| (format!("{}: {name}", n + 1), with(&|s| s.difficulty = n)));
    let set_mode =
        |mode| with(&|s| (s.mode, s.players) = (mode, if mode == GameMode::Single { 1 } else { s.players.max(2) }));
    let modes = MODES.map(|(mode, name)| (name.to_owned(), set_mode(mode)));
    let mode = MODES.iter().position(|(mode, _)| *mode == settings.mode).unwrap_or(0);
    let mut fields = vec![
        Row::control("Difficulty", Control::choice(settings.difficulty.into(), difficulties)),
        Row::control("Mode", Control::choice(mode, modes)),
    ];
    if settings.mode != GameMode::Single {
        let counts = (1..=MOST_PLAYERS).map(|count| (count.to_string(), with(&|s| s.players = count)));
        fields.push(Row::control("Players", Control::choice(settings.players.saturating_sub(1).into(), counts)));
    }
    fields.push(Row::control("Random seed", Control::number(settings.seed, 0, u32::MAX, with(&|_| ()))));

    let queue = with(&|s| s.original_queue ^= true);
    let mut controls = vec![
        Control::toggle("Physics: bodies walk, fall, fly and explode", settings.physics, with(&|s| s.physics ^= true)),
        Control::toggle("The original game's order of timers", settings.original_queue, queue),
    ];
    if can_patrol(names) {
        controls.push(Control::toggle("Patrols (an approximation)", settings.patrols, with(&|s| s.patrols ^= true)));
    }
    let mut blocks = vec![Block::Rows { rows: fields }, Block::Controls { controls }];
    if can_patrol(names) && settings.patrols {
        blocks.push(Block::Callout { tone: Tone::Warning, text: APPROXIMATE.into() });
    }
    blocks.extend(stand_ins::are_used(names).then(|| Block::hint(stand_ins::CAVEAT)));
    blocks.push(Block::hint("A change replays your actions from the start of the level."));
    blocks
}
