//! What a patrolling enemy is doing, and an offer to turn patrols on.

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{GameSettings, TICKS_PER_FRAME, TICKS_PER_SECOND};
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::numbers::{ai_state, sprite};
use levelscope_triggers::blood::patrol;
use levelscope_triggers::blood::patrol::{FULLY_SPOTTED, Gait, PatrolStage, dude_bit};
use levelscope_triggers::catalogue::Unit;

use super::Context;
use crate::names::Names;

pub const APPROXIMATE: &str =
    "Patrols are an approximation: they follow the modern-features document and are not checked against the engine.";

/// Whether the map has a route, and something that walks it or can be told to.
pub fn can_patrol(names: &Names<'_>) -> bool {
    let objects = &names.map.objects;
    let sprites = || objects.ids(ObjectKind::Sprite).map(|id| objects.row(id));
    names.is_modern() && sprites().any(|row| row[Type] == sprite::PATH_MARKER) && sprites().any(|row| row.is(DudeFlag4))
}

/// An offer to turn patrols on. Empty unless the map has patrols and the setting is off.
pub fn offer(names: &Names<'_>, view: &View<'_>) -> Vec<Block> {
    let Some(run) = view.run.filter(|run| !run.settings.patrols && can_patrol(names)) else { return Vec::new() };
    let command = Command::Configure { settings: GameSettings { patrols: true, ..run.settings.clone() } };
    vec![
        Block::hint("This map has patrols. Enemies stand still until you turn them on, as an approximation."),
        Block::Controls { controls: vec![Control::button("Turn patrols on", command)] },
    ]
}

/// The patrol blocks of the Object panel.
pub(super) fn blocks(Context { names, view, .. }: &Context<'_>, id: ObjectId) -> Vec<Block> {
    let row = names.objects.row(id);
    let is_enemy = sprite::DUDES.contains(&row[Type]) && row.is(DudeFlag4) && row.is(Health);
    let takes_part = is_enemy || matches!(row[Type], sprite::PATH_MARKER | sprite::STEALTH_REGION);
    if !takes_part || !matches!(id.kind, ObjectKind::Sprite | ObjectKind::Dude) || !can_patrol(names) {
        return Vec::new();
    }
    if !view.run.is_some_and(|run| run.settings.patrols) {
        return offer(names, view);
    }
    let progress = is_enemy.then(|| Block::Rows { rows: progress(names, id) });
    progress.into_iter().chain([Block::hint(APPROXIMATE)]).collect()
}

fn progress(names: &Names<'_>, id: ObjectId) -> Vec<Row> {
    let row = names.objects.row(id);
    let Some(marker) = patrol::present_marker(names.objects, id) else {
        let is_roused = matches!(row[AiState], ai_state::SEARCH | ai_state::CHASE);
        let doing = if is_roused { "has left its patrol to fight" } else { "stands idle, with no marker to go to" };
        return vec![Row::new("Now", doing)];
    };
    let speed = Gait::of(row[Type]).map(|gait| gait.speed(names.objects.get(marker, BusyTime)));
    let per_second = |speed| format!("{} units a second", speed * (TICKS_PER_SECOND / TICKS_PER_FRAME) as i32);
    let senses = [(DudeGuard, "sight"), (DudeDeaf, "footsteps")].into_iter().filter(|&(lacks, _)| !row.is(lacks));
    let senses: Vec<&str> = senses.map(|(_, sense)| sense).chain(["touch"]).collect();
    let is_stealthy = row[DudeFlags2] & dude_bit::STEALTH != 0;
    let parts = [
        Some(Row::new("Now", doing(names, id, marker))),
        speed.map(|speed| Row::new("Speed", per_second(speed))),
        Some(Row::new("Notices by", senses.join(", "))),
        is_stealthy.then(|| Row::new("Spot progress", format!("{}%", row[Data3] * 100 / FULLY_SPOTTED))),
    ];
    parts.into_iter().flatten().collect()
}

fn doing(names: &Names<'_>, id: ObjectId, marker: ObjectId) -> Text {
    let row = names.objects.row(id);
    let marker = names.link(marker);
    let doing = match PatrolStage::of(row) {
        PatrolStage::Walking if row.is(PathReversed) => text!["on its way back to ", marker],
        PatrolStage::Walking => text!["on its way to ", marker],
        PatrolStage::HeldUp => text![Text::toned(Tone::Warning, "held up by a wall"), " on its way to ", marker],
        PatrolStage::Waiting => {
            text!["waits at ", marker, " for another ", Unit::Ticks.describe(row[StateTimer]).unwrap_or_default()]
        }
        PatrolStage::Staying => text!["stays at ", marker],
        PatrolStage::Roaming => text!["guards the area around ", marker],
    };
    text![doing, if row[DudeFlags2] & dude_bit::CROUCH != 0 { ", crouching" } else { "" }]
}
