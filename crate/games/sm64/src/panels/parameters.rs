//! The four parameter bytes of an object.

use levelscope_scene::sheet::{Block, Row};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::quoted;
use crate::area_view::AreaView;
use crate::model::{Field, Source};
use crate::words::muted;

pub fn section(shown: &AreaView<'_>, index: usize) -> Block {
    let object = &shown.state.objects[index];
    let placement = shown.placement(index);
    let parameters = placement.map_or(object.parameters(), |_| shown.state.stored_parameters(&shown.loaded, index));
    let source = placement.map(|placement| placement.source);
    let mut is_explained = true;
    let mut rows = Vec::from([1, 2, 3, 4].map(|number| {
        let value = parameters.byte(number);
        let meaning = shown.meaning_of_byte(index, number);
        is_explained &= meaning.is_some() || value == 0;
        Row::new(format!("Byte {number}"), meaning.unwrap_or_else(|| value.to_string().into()))
            .raw(format!("{value:#04X}"))
    }));

    let copy = object.int(Field::SECOND_BYTE);
    let note = if source == Some(Source::Special) { " (the game makes no copy for a special object)" } else { "" };
    rows.push(Row::new("Copy of byte 2", text![copy.to_string(), muted(note)]).raw(format!("{copy:#04X}")));
    let respawn = match source {
        None | Some(Source::Special) => muted("The game keeps no record for this kind of object"),
        _ if shown.state.marked.contains(&index) => "Set: the game wrote 0xFF into byte 3 when it was deleted".into(),
        _ if parameters.forbids_spawning() => "Set: byte 3 is 0xFF, so it never spawns".into(),
        _ => muted("Clear: byte 3 is not 0xFF"),
    };
    rows.push(Row::new("No respawn", respawn));
    let mario = match parameters.has_mario_bit() {
        _ if !shown.level().engine.has_mario_bit => muted("Unused: this engine knows Mario by his behaviour"),
        true if source == Some(Source::Script) => {
            Text::toned(Tone::Warning, "Set: the game takes this object for Mario")
        }
        true => muted("Set, but it counts only in a level script"),
        false => muted("Clear: bit 0 of byte 4"),
    };
    rows.push(Row::new("Mario bit", mario));

    let mut blocks = vec![Block::Rows { rows }];
    let scripts = &shown.level().scripts;
    let natives = object.behaviour.map(|behaviour| scripts.natives_of(behaviour)).unwrap_or_default();
    let items = quoted(natives.iter().flat_map(|&native| &scripts.natives[native].reads_parameters));
    let has_meaning = (1..=4).any(|number| shown.meaning_of_byte(index, number).is_some());
    if !items.is_empty() {
        let title = "C lines that read them".into();
        let open = parameters.0 != 0 && (!is_explained || !has_meaning);
        blocks.push(Block::Section {
            aside: items.len().to_string(),
            title,
            open,
            blocks: vec![Block::List { items }],
        });
    } else if !is_explained && object.behaviour.is_some() {
        blocks.push(Block::hint("No line was found in its own C code that reads them."));
    }
    if placement.is_some() {
        let open = shown.loaded.setup.parameters.contains_key(&index);
        blocks.push(Block::Section {
            aside: String::new(),
            title: "Try other values".into(),
            open,
            blocks: shown.byte_editor(index),
        });
    }
    Block::section("Parameters", blocks).summarised(format!("{:#010X}", parameters.0))
}
