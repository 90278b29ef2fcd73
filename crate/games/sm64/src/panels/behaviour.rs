//! An object's behaviour script, with what its last update ran.

use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone, counted};

use crate::area_view::AreaView;
use crate::model::Op;
use crate::words::{code, muted};

const DEEPEST: u8 = 4;

pub fn section(shown: &AreaView<'_>, index: usize) -> Option<Block> {
    let object = &shown.state.objects[index];
    let scripts = &shown.level().scripts;
    let behaviour = shown.behaviour(index)?;
    let mut items = Vec::new();
    let mut depth = 0u8;
    let mut owner = &behaviour.name;
    for address in scripts.reach(object.behaviour?) {
        let instruction = &scripts.instructions[address];
        if let Some(other) = scripts.owner(address).filter(|other| other.name != *owner) {
            items.push(Item::new(muted(format!("in {}:", other.name))));
            owner = &other.name;
        }
        let note = match instruction.op {
            Op::Native(native) => match &scripts.natives[native].place {
                Some(place) => muted(format!(" C, not run: {place}")),
                None => muted(" C, not run"),
            },
            Op::Foreign => muted(" not run"),
            Op::Broken => Text::toned(Tone::Bad, " cannot be read: see Problems"),
            _ => Text::default(),
        };
        depth = depth.saturating_sub(matches!(instruction.op, Op::EndLoop | Op::EndRepeat { .. }).into());
        let mark = if object.ran.contains(&address) { Text::toned(Tone::Good, "●") } else { Text::default() };
        items.push(Item { margin: mark, depth, ..Item::new(text![code(&instruction.text), note]) });
        depth = DEEPEST.min(depth + u8::from(matches!(instruction.op, Op::BeginLoop | Op::BeginRepeat(_))));
    }
    let legend = if object.ran.is_empty() { "" } else { " Dots mark what its last update went through." };
    let hint = Block::hint(format!("{}, in OBJ_LIST_{}.{legend}", behaviour.place, behaviour.list));
    let summary = counted(items.len(), "line");
    Some(Block::folded("Script", vec![Block::List { items }, hint]).summarised(summary))
}
