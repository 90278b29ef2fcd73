//! What a Sonic level is and holds.

use levelscope_common::overview::{self, ARROWHEAD, fold, line, part, stat, stats};
use levelscope_common::terrain::panels::PIECES;
use levelscope_common::terrain::settings::PIECE_KIND;
use levelscope_common::wired::upper_first;
use levelscope_level::ObjectId;
use levelscope_level::terrain::PieceKind;
use levelscope_scene::sheet::{Block, Glyph, Item};
use levelscope_scene::text::counted;
use levelscope_scene::{Command, ObjectFilter};

use crate::buttons::Buttons;
use crate::choices::LevelView;
use crate::model::switches::Button;
use crate::model::{FOREGROUND, Level, ObjectFormat, PlacedObject, StartPosition};
use crate::objects::Role;
use crate::{layers, objects};

/// The width of the console's screen, in pixels.
const SCREEN: usize = 320;

/// The game whose engine the project is for.
pub fn game(level: &Level) -> String {
    if level.object_format == ObjectFormat::Crackers {
        "Knuckles' Chaotix or Sonic Crackers".into()
    } else {
        level.game.to_string()
    }
}

pub fn sheet(shown: &LevelView<'_>) -> Vec<Block> {
    let level = shown.level;
    let filter = ObjectFilter::of(0);
    let roles: Vec<Role> = (0..=u8::MAX).map(|id| shown.object_art.role(id)).collect();
    let with_role = |role: Role| {
        let mut found =
            Vec::from_iter(objects::present(shown).filter(|(_, placed)| roles[usize::from(placed.id)] == role));
        found.sort_by_key(|(_, placed)| placed.x);
        // A prison and its switch are two objects, one above the other.
        found.dedup_by(|(_, one), (_, other)| role == Role::Goal && (one.id, one.x) == (other.id, other.x));
        found
    };
    let [checkpoints, bosses, goals, prizes, monitors] =
        [Role::Checkpoint, Role::Boss, Role::Goal, Role::Prize, Role::Monitor].map(with_role);
    let named = |name: String, &(object, placed): &(ObjectId, PlacedObject)| {
        let glyph = roles[usize::from(placed.id)].glyph();
        line(glyph, name, format!("{}, {}", placed.x, placed.y), Command::Select { object })
    };
    let placed = |one: &(ObjectId, PlacedObject)| named(shown.object_art.name(one.1.id), one);
    let monitor = |one: &(ObjectId, PlacedObject)| match objects::meaning(shown, &one.1) {
        contents if contents.is_empty() => placed(one),
        contents => named(
            upper_first(
                contents.split_once(' ').filter(|(word, _)| is_label(word)).map_or(&contents, |(_, rest)| rest),
            ),
            one,
        ),
    };
    let landmarks = checkpoints.iter().chain(&bosses).chain(&goals).map(placed);
    let entries = objects::entries(shown);
    let show_rings = Command::all([Command::SetLayer { layer: layers::RINGS.into(), on: true }, Command::Fit]);
    let zone = level.act.and_then(|act| act.title()).filter(|title| !level.name.contains(title.as_str()));
    let about = [Some(game(level)), zone, level.time_zone.map(|zone| zone.to_string())];
    let blocks = [
        Some(Block::title("Overview", Vec::from_iter(about.into_iter().flatten()).join(" · "))),
        Some(Block::paragraph(summary(shown, goals.last().map(|(_, goal)| goal)))),
        stats([
            stat(level.ring_positions().len(), ["ring", "rings"], show_rings),
            stat(entries.len(), ["object", "objects"], filter.show("")),
            stat(monitors.len(), ["monitor", "monitors"], filter.show("monitor")),
            stat(checkpoints.len(), ["checkpoint", "checkpoints"], filter.show("checkpoint")),
        ]),
        part("Start to finish", "x, y", starts(&level.start_positions).chain(landmarks).collect()),
        part("Surroundings", "", surroundings(shown)),
        fold("Secrets", prizes.len().to_string(), prizes.iter().map(placed).collect()),
        fold("Monitors", monitors.len().to_string(), monitors.iter().map(monitor).collect()),
        buttons(shown.buttons),
        overview::commonest(&entries, &filter),
        size(shown),
    ];
    blocks.into_iter().flatten().collect()
}

/// Whether a word is only the name of a monitor's one field.
fn is_label(word: &str) -> bool {
    ["contents", "content", "item", "type"].contains(&word)
}

pub fn starts(starts: &[StartPosition]) -> impl Iterator<Item = Item> {
    // Projects also list where the recorded demos begin.
    let is_played =
        |&(index, start): &(usize, &StartPosition)| index == 0 || !start.name.to_lowercase().contains("demo");
    let played = Vec::from_iter(starts.iter().enumerate().filter(is_played));
    let are_several = played.len() > 1;
    played.into_iter().map(move |(_, StartPosition { name, x, y, .. })| {
        let text = if are_several && !name.is_empty() { format!("Start: {name}") } else { "Start".into() };
        line(Glyph::plain(ARROWHEAD), text, format!("{x}, {y}"), Command::LookAt { x: (*x).into(), y: (*y).into() })
    })
}

/// The size of the part of the foreground that is used, in pixels.
fn used_size(shown: &LevelView<'_>) -> [usize; 2] {
    shown.terrain().layers[FOREGROUND].used_size().map(|cells| cells * shown.terrain().cell_size())
}

fn summary(shown: &LevelView<'_>, goal: Option<&PlacedObject>) -> String {
    let screens = |pixels: usize| counted(((pixels + SCREEN / 2) / SCREEN).max(1), "screen");
    match shown.level.start_positions.first().zip(goal) {
        Some((start, goal)) => {
            let side = if goal.x < start.x { "left" } else { "right" };
            format!("The goal is {} to the {side} of the start.", screens(goal.x.abs_diff(start.x).into()))
        }
        None if goal.is_some() => format!("It is {} wide.", screens(used_size(shown)[0])),
        None => format!(
            "It is {} wide. No goal is among its objects: the game's code may add one.",
            screens(used_size(shown)[0])
        ),
    }
}

fn surroundings(shown: &LevelView<'_>) -> Vec<Item> {
    let x = shown.level.start_positions.first().map_or(0.0, |start| start.x.into());
    let water = shown.water_height().map(|height| {
        let moves = if shown.known_water_heights().len() > 1 { ", and it moves" } else { "" };
        let show = Command::SetLayer { layer: layers::WATER.into(), on: true };
        overview::water(
            format!("from y {height}{moves}"),
            Command::all([show, Command::LookAt { x, y: height.into() }]),
        )
    });
    water.into_iter().chain(shown.wrap().map(|period| overview::wrap(period, x))).collect()
}

fn buttons(buttons: &Buttons) -> Option<Block> {
    let switches = &buttons.switches;
    let item = |(&object, button): (&ObjectId, &Button)| {
        let works = counted(switches.targets_of(button.switch).count(), "object");
        let aside = format!("{} · {works}", Buttons::switch_name(button.switch));
        line(Role::Button.glyph(), buttons.name(object).unwrap_or_default(), aside, Command::Select { object })
    };
    let summary = format!("{}, which work {}", switches.buttons.len(), counted(switches.targets.len(), "object"));
    fold("Buttons", summary, switches.buttons.iter().map(item).collect())
}

fn size(shown: &LevelView<'_>) -> Option<Block> {
    let [width, height] = used_size(shown);
    let size = format!("{width} × {height} px");
    let pieces = |(kind, name): (PieceKind, &str)| {
        let choose = PIECE_KIND.set(Some(kind));
        let count = shown.terrain().art.count(kind, shown.frame());
        Item::link(name, count.to_string(), Command::all([choose, Command::show_panel(PIECES)]))
    };
    let kinds = [(PieceKind::Chunk, "Chunks"), (PieceKind::Block, "Blocks"), (PieceKind::Tile, "Tiles")];
    fold(
        "Size and art",
        &size,
        [Item::link("Foreground", &size, Command::Fit)].into_iter().chain(kinds.map(pieces)).collect(),
    )
}
