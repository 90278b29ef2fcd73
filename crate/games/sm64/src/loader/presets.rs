//! Macro and special objects, which name a preset in place of a behaviour.

use std::collections::BTreeMap;

use super::c::{Command, Declaration, Follow, Source, Token, Vocabulary, members, spell};
use crate::model as sm64;
use crate::model::{Acts, Parameters, Placement};

const MACRO_COMMANDS: &Vocabulary = &[
    ("MACRO_OBJECT", 5),
    ("MACRO_OBJECT_WITH_BHV_PARAM", 6),
    ("MACRO_OBJECT_WITH_BEH_PARAM", 6),
    ("MACRO_OBJECT_END", 0),
];

/// The special preset type whose parameter comes from the preset itself.
const WITH_DEFAULT: i64 = 4;
/// How many numbers follow the position in a special object of each type.
const EXTRA_NUMBERS: [usize; 5] = [0, 1, 2, 3, 1];

type Row = Vec<Vec<Token>>;

/// The tables are read when the first object needs them.
#[derive(Default)]
pub(super) struct Presets {
    macros: Option<BTreeMap<i64, Row>>,
    specials: Option<BTreeMap<i64, Row>>,
}

/// Hacks keep the table in the header, which has been read. The decompilation has it in a file of its own.
fn table(source: &mut Source<'_, '_>, kind: &str, file: &str, has_ids: bool) -> BTreeMap<i64, Row> {
    let find = |source: &Source<'_, '_>| source.declarations.iter().rfind(|table| table.is(kind)).cloned();
    for extension in ["h", "inc.c"] {
        if find(source).is_none() && !source.is_waiting() {
            source.read_if_there(&format!("include/{file}.{extension}"), Follow::Code);
        }
    }
    let mut rows = BTreeMap::new();
    let mut next = 0;
    for (key, row) in find(source).iter().flat_map(|table| members(&table.body)) {
        let row: Row = members(row).into_iter().map(|(_, value)| value.to_vec()).collect();
        let key = if has_ids { row.first().map_or(key, Vec::as_slice) } else { key };
        let id = source.number_if_any(key).unwrap_or(next);
        next = id.wrapping_add(1);
        rows.entry(id).or_insert(row);
    }
    rows
}

fn row<'t, const N: usize>(
    source: &mut Source<'_, '_>,
    table: &'t BTreeMap<i64, Row>,
    command: &Command,
) -> Option<&'t [Vec<Token>; N]> {
    let row = table.get(&source.argument(command, 0)?).and_then(|row| row.first_chunk());
    if row.is_none() {
        source.error(&command.name, format!("{} is not in the table of presets", spell(&command.arguments[0])));
    }
    row
}

fn placement(
    source: &mut Source<'_, '_>,
    kind: sm64::Source,
    command: &Command,
    [model, behaviour]: [&[Token]; 2],
) -> Placement {
    let position = source.numbers(command, if kind == sm64::Source::Macro { 2 } else { 1 });
    Placement {
        source: kind,
        preset: Some(spell(&command.arguments[0])),
        model: spell(model),
        behaviour: source.address(behaviour).0,
        position: position.map(|part| part as i16),
        angles: [0; 3],
        parameters: Parameters(0),
        acts: Acts::ALL,
        place: source.place(&command.name),
    }
}

impl Presets {
    pub fn macro_objects(&mut self, source: &mut Source<'_, '_>, array: &Declaration) -> Vec<Placement> {
        let commands = source.commands(&array.body, MACRO_COMMANDS);
        let listed = commands.iter().take_while(|command| command.known() != "MACRO_OBJECT_END");
        listed
            .filter(|command| !command.known().is_empty())
            .filter_map(|command| self.macro_object(source, command))
            .collect()
    }

    fn macro_object(&mut self, source: &mut Source<'_, '_>, command: &Command) -> Option<Placement> {
        let table = self.macros.get_or_insert_with(|| table(source, "MacroPreset", "macro_presets", false));
        let [behaviour, model, own] = row(source, table, command)?;
        let given = if command.arguments.len() > 5 { source.numbers::<1>(command, 5)[0] as u32 } else { 0 };
        let low = source.number(own).filter(|&own| own != 0).map_or(given, |own| own as u32) & 0xFF;
        let [degrees] = source.numbers(command, 1);
        Some(Placement {
            angles: [0, ((degrees.wrapping_mul(16) / 45) << 9) as u16, 0],
            parameters: Parameters(low << 16 | given & 0xFF00),
            ..placement(source, sm64::Source::Macro, command, [model, behaviour])
        })
    }

    /// Also returns `None` for a preset that has no behaviour and so makes no object.
    pub fn special_object(&mut self, source: &mut Source<'_, '_>, command: &Command) -> Option<Placement> {
        let table = self.specials.get_or_insert_with(|| table(source, "SpecialPreset", "special_presets", true));
        let [_, kind, own, model, behaviour] = row(source, table, command)?;
        let kind = source.number(kind)?;
        let extra = command.arguments.len() - 4;
        if let Some(wanted) = EXTRA_NUMBERS.get(kind as usize).filter(|&&wanted| wanted != extra) {
            let preset = spell(&command.arguments[0]);
            let message = format!(
                "{preset} takes {wanted} numbers after its position, not {extra}, so the game misreads what follows"
            );
            source.warn(&command.name, message);
        }
        let mut given = |index: usize| if index < extra { source.numbers::<1>(command, 4 + index)[0] } else { 0 };
        let (yaw, parameter) = (given(0) as u8, given(1) as u32);
        let yaw = if yaw & 0x3F == 0x3F { yaw.wrapping_add(1) } else { yaw };
        let parameters = if kind == WITH_DEFAULT { (source.number(own)? as u32) << 24 } else { parameter << 16 };
        let placed = placement(source, sm64::Source::Special, command, [model, behaviour]);
        let has_behaviour = !matches!(placed.behaviour.as_str(), "NULL" | "void" | "0");
        has_behaviour.then_some(Placement {
            angles: [0, u16::from(yaw) << 8, 0],
            parameters: Parameters(parameters),
            ..placed
        })
    }
}
