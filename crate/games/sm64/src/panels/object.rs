//! The Object panel.

use levelscope_level::{Field as Fact, ObjectId};
use levelscope_run::ActionKind;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, text};

use super::{behaviour, bits, interaction, parameters, stands_for};
use crate::area_view::AreaView;
use crate::finding::acts_in_words;
use crate::model::{ACTS, Acts, Family, Field, Placement, Source, catalogue};
use crate::rules::{inside, place_mario};
use crate::sim::{Object, Presence};
use crate::words::{code, degrees, height, muted, number, vector};

pub fn sheet(shown: &AreaView<'_>, index: usize) -> Vec<Block> {
    let id = ObjectId::object(index as u32);
    let object = &shown.state.objects[index];
    let glyph = Some(shown.kind(index).glyph());
    let mut blocks = vec![Block::Title { text: shown.name(id), aside: shown.behaviour_name(index).into(), glyph }];
    blocks.push(status(shown, index));
    if object.is_here() {
        let thing = shown.thing(id).map(|thing| inside(&thing));
        let touch = thing.map(|point| Control::button("Put Mario here", Command::act(place_mario(point))));
        let controls = touch
            .into_iter()
            .chain([Control::button("Delete", Command::act(ActionKind::Kill { target: id }))])
            .collect();
        blocks.push(Block::Controls { controls });
    }
    blocks.push(parameters::section(shown, index));
    blocks.extend(stands_for::sections(shown, index));
    if object.is_here() && object.behaviour.is_some() {
        blocks.push(action(object, index));
    }
    if shown.settled(index).timer_seen.is_some() {
        blocks.extend(interaction::section(shown, index));
        blocks.push(flags(shown, index));
    }
    blocks.push(motion(shown, index));
    blocks.extend(behaviour::section(shown, index));
    let placed = shown.placement(index).map_or("Spawned".into(), |placement| {
        let acts = acts_in_words(placement.acts).unwrap_or("all acts".into());
        format!("In {acts}")
    });
    blocks.push(Block::folded("Placement", vec![Block::Rows { rows: origin(shown, index) }]).summarised(placed));
    blocks
}

/// Whether it is here, and what touching it does or what is amiss.
fn status(shown: &AreaView<'_>, index: usize) -> Block {
    let object = &shown.state.objects[index];
    let warning = |word| Text::toned(Tone::Warning, word);
    let (tag, text) = match object.presence {
        Presence::Deleted => ("Gone".into(), "It has been deleted."),
        Presence::Barred => ("Absent".into(), "It has not spawned, because byte 3 of its placement is 0xFF."),
        Presence::InOtherActs => ("Absent".into(), "It is not in this act."),
        _ if shown.level().engine.is_coop => {
            ("Idle".into(), "A mod's behaviours are in Lua or in the game, and do not run here.")
        }
        _ if object.behaviour.is_none() => (warning("Idle"), "Its behaviour was not found, so it does nothing here."),
        _ if object.is_stuck => (warning("Stuck"), "Its script has stopped at a command that cannot be run."),
        _ => {
            let does = shown.interaction(index).and_then(|(name, _)| catalogue::describe(Family::Interaction, name));
            (format!("Action {}", object.int(Field::ACTION)).into(), does.unwrap_or("Its script sets no interaction."))
        }
    };
    Block::Status { tag, text: text.into() }
}

fn origin(shown: &AreaView<'_>, index: usize) -> Vec<Row> {
    let mut rows = vec![Row::new("Behaviour", code(shown.behaviour_name(index)))];
    rows.extend(shown.state.objects[index].parent.map(|parent| Row::new("Spawned by", shown.mention(parent))));
    let Some(Placement { source, preset, model, model_symbol, acts, place, .. }) = shown.placement(index) else {
        return rows;
    };
    let kind = match source {
        Source::Script => "Script object",
        Source::Macro => "Macro object ",
        Source::Special => "Special object ",
    };
    rows.push(Row::new("Placed as", text![kind, code(preset.as_deref().unwrap_or_default())]));
    rows.push(Row::new("Placed at", code(place)));
    let loaded = model_symbol.as_ref().map(|symbol| muted(format!(" {symbol}"))).unwrap_or_default();
    rows.extend((!model.is_empty()).then(|| Row::new("Model", text![code(model), loaded])));
    if acts.0 & Acts::ALL.0 != Acts::ALL.0 {
        let numbers: Vec<String> = ACTS.filter(|&act| acts.has(act)).map(|act| act.to_string()).collect();
        rows.push(Row::new("Acts", if numbers.is_empty() { "None".into() } else { numbers.join(", ") }));
    }
    rows
}

fn setter(index: usize, fact: Fact, value: i32, most: i32) -> Control {
    Control::number(
        value,
        -most,
        most,
        Command::act(ActionKind::SetFact { target: ObjectId::object(index as u32), fact, value: 1 }),
    )
}

fn action(object: &Object, index: usize) -> Block {
    let action = object.int(Field::ACTION);
    let timer = object.int(Field::TIMER);
    let seen = object.timer_seen.map(|seen| muted(format!(" (its last update saw {seen})")));
    let rows = vec![
        Row::control("Action", setter(index, Fact::Action, action, 9999)),
        Row::new("Timer", text![timer.to_string(), seen.unwrap_or_default()]),
    ];
    let hint = Block::hint(
        "The timer counts its updates. Set another action, as its C code would, and the timer starts again from 0.",
    );
    Block::folded("Action and timer", vec![Block::Rows { rows }, hint])
        .summarised(format!("Action {action} · timer {timer}"))
}

fn flags(shown: &AreaView<'_>, index: usize) -> Block {
    let flags = shown.settled(index).bits(Field::FLAGS);
    let items = bits(&shown.level().names, Family::Flag, flags);
    let mut blocks = vec![if items.is_empty() { Block::hint("Its script sets none.") } else { Block::List { items } }];
    let when = if shown.state.objects[index].timer_seen.is_none() { "As its first update will set them: " } else { "" };
    blocks.push(Block::hint(format!("{when}oFlags = {flags:#X}")));
    Block::folded("Flags", blocks).summarised(counted(flags.count_ones(), "flag"))
}

fn motion(shown: &AreaView<'_>, index: usize) -> Block {
    let object = &shown.state.objects[index];
    let settled = shown.settled(index);
    let level = shown.level();
    let has = |flag: &str| settled.bits(Field::FLAGS) & level.names.bit(Family::Flag, flag) != 0;
    let angles = |label: &str, fields| {
        let angles = object.angles(fields);
        Row::new(label, angles.map(degrees).join(", ")).raw(angles.map(|angle| format!("{angle:#X}")).join(" "))
    };
    let mut rows = vec![
        Row::new("Position", vector(object.position())),
        Row::new("Velocity", vector(object.vector(Field::VELOCITY))),
        angles("Face angles", Field::FACE_ANGLES),
        angles("Move angles", Field::MOVE_ANGLES),
    ];
    let whole = |field: Field| object.float(field) as i32;
    if object.is_here() && has("MOVE_XZ_USING_FVEL") {
        rows.push(Row::control("Forward speed", setter(index, Fact::Speed, whole(Field::FORWARD_VELOCITY), 999)));
        rows.push(Row::control("Move yaw", setter(index, Fact::Yaw, object.int(Field::MOVE_YAW), 0xFFFF)));
    }
    if object.is_here() && has("MOVE_Y_WITH_TERMINAL_VEL") {
        rows.push(Row::control("Y velocity", setter(index, Fact::Climb, whole(Field::VELOCITY_Y), 999)));
    }
    let gravity = settled.float(Field::GRAVITY);
    rows.push(Row::new(
        "Gravity",
        text![number(gravity), muted(if gravity == 0.0 { "" } else { " (only C code applies it)" })],
    ));
    let floor = height(level.find_floor(shown.area(), object.position()).height);
    rows.push(Row::new(
        "Floor height",
        text![floor, muted(" (the floor's y, which C code looks up into oFloorHeight)")],
    ));
    if has("COMPUTE_DIST_TO_MARIO") {
        let note = match object.float(Field::DISTANCE_TO_MARIO) {
            _ if object.is_far => " (beyond its drawing distance, so it is hidden)",
            Object::FIRST_DISTANCE => " (not worked out until the flag has been set)",
            _ => "",
        };
        rows.push(Row::new("Distance to Mario", text![number(object.float(Field::DISTANCE_TO_MARIO)), muted(note)]));
    }
    if has("COMPUTE_ANGLE_TO_MARIO") {
        let angle = object.bits(Field::ANGLE_TO_MARIO) as u16;
        rows.push(Row::new("Angle to Mario", degrees(angle)).raw(format!("{angle:#X}")));
    }
    Block::folded("Position and motion", vec![Block::Rows { rows }, Block::hint("Angles are pitch, yaw and roll.")])
        .summarised(vector(object.position().map(f32::round)))
}
