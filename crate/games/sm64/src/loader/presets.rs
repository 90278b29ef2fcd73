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

/// What a macro object adds to its preset's number.
const FIRST_PRESET: i64 = 0x1F;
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

/// Hacks keep the table in the header, which has been read. The decompilation and the ports have a file for it.
fn table(source: &mut Source<'_, '_>, kind: &str, file: &str, has_ids: bool) -> BTreeMap<i64, Row> {
    let find = |source: &Source<'_, '_>| source.declarations.iter().rfind(|table| table.is(kind)).cloned();
    for file in [format!("include/{file}.h"), format!("include/{file}.inc.c"), format!("src/game/{file}.c")] {
        if find(source).is_none() && !source.is_waiting() {
            source.read_if_there(&file, Follow::Code);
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

/// An object that has only its preset's name. In a mod that is all there is, since the tables are in the game.
fn placement(source: &mut Source<'_, '_>, kind: sm64::Source, command: &Command, bits: u32) -> Placement {
    let preset = spell(&command.arguments[0]);
    Placement {
        source: kind,
        model: String::new(),
        model_symbol: None,
        behaviour: if preset.ends_with("_door_warp") { "bhvDoorWarp".into() } else { preset.clone() },
        preset: Some(preset),
        is_warp: false,
        position: source.coordinates(command, if kind == sm64::Source::Macro { 2 } else { 1 }, bits),
        angles: [0; 3],
        parameters: Parameters(0),
        acts: Acts::ALL,
        place: source.place(&command.name),
    }
}

/// The macro objects in numbers that a project's own macro makes: five each, of which the first holds the yaw and
/// the preset.
fn unpack(source: &mut Source<'_, '_>, line: &Command, numbers: &[Vec<Token>]) -> Option<Vec<Command>> {
    let object = |five: &[Vec<Token>]| {
        let first = source.number_if_any(&five[0]).filter(|_| five.len() == 5)?;
        let preset = (first & 0x1FF) - FIRST_PRESET;
        let names_it =
            |name: &&Token| name.is_name() && source.number_if_any(std::slice::from_ref(name)) == Some(preset);
        let preset = five[0].iter().find(names_it).cloned().unwrap_or(line.name.with_text(&preset.to_string()));
        // The fewest degrees that give this yaw.
        let degrees = line.name.with_text(&(((first >> 9 & 0x7F) * 45 + 15) / 16).to_string());
        let arguments = [&[vec![preset], vec![degrees]], &five[1..]].concat();
        Some(Command::known_as("MACRO_OBJECT_WITH_BHV_PARAM", &line.name, arguments))
    };
    numbers.chunks(5).map(object).collect()
}

impl Presets {
    pub fn macro_objects(&mut self, source: &mut Source<'_, '_>, array: &Declaration) -> Vec<Placement> {
        let mut commands = Vec::new();
        for line in source.commands(&array.body, MACRO_COMMANDS) {
            match line.foreign().map(|numbers| unpack(source, &line, numbers)) {
                Some(Some(objects)) => commands.extend(objects),
                Some(None) => source.pass_over(&line),
                None => commands.push(line),
            }
        }
        source.end_at("MACRO_OBJECT_END", &mut commands);
        let bits =
            source.bits_of_type(array.kind.as_deref().unwrap_or_default(), &array.name).unwrap_or(16).clamp(16, 32);
        let known = commands.iter().filter(|command| !command.known().is_empty());
        known.filter_map(|command| self.macro_object(source, command, bits)).collect()
    }

    fn macro_object(&mut self, source: &mut Source<'_, '_>, command: &Command, bits: u32) -> Option<Placement> {
        let mut placed = placement(source, sm64::Source::Macro, command, bits);
        let given = if command.arguments.len() > 5 { source.numbers::<1>(command, 5)[0] as u32 } else { 0 };
        let mut low = given;
        if !source.is_mod {
            let table = self.macros.get_or_insert_with(|| table(source, "MacroPreset", "macro_presets", false));
            let [behaviour, model, own] = row(source, table, command)?;
            low = source.number(own).filter(|&own| own != 0).map_or(given, |own| own as u32);
            (placed.model, placed.behaviour) = (spell(model), source.address(behaviour).0);
        }
        let [degrees] = source.numbers(command, 1);
        Some(Placement {
            angles: [0, ((degrees.wrapping_mul(16) / 45) << 9) as u16, 0],
            parameters: Parameters((low & 0xFF) << 16 | given & 0xFF00),
            ..placed
        })
    }

    /// Also returns `None` for a preset that has no behaviour and so makes no object.
    pub fn special_object(&mut self, source: &mut Source<'_, '_>, command: &Command, bits: u32) -> Option<Placement> {
        let mut placed = placement(source, sm64::Source::Special, command, bits);
        let extra = command.arguments.len() - 4;
        let mut given = |index: usize| if index < extra { source.numbers::<1>(command, 4 + index)[0] } else { 0 };
        let (yaw, parameter) = (given(0) as u8, given(1) as u32);
        let yaw = if yaw & 0x3F == 0x3F { yaw.wrapping_add(1) } else { yaw };
        (placed.angles[1], placed.parameters) = (u16::from(yaw) << 8, Parameters(parameter << 16));
        if !source.is_mod {
            let table = self.specials.get_or_insert_with(|| table(source, "SpecialPreset", "special_presets", true));
            let [_, kind, own, model, behaviour] = row(source, table, command)?;
            let kind = source.number(kind)?;
            if let Some(wanted) = EXTRA_NUMBERS.get(kind as usize).filter(|&&wanted| wanted != extra) {
                let preset = spell(&command.arguments[0]);
                let message = format!(
                    "{preset} takes {wanted} numbers after its position, not {extra}, so the game misreads what follows"
                );
                source.warn(&command.name, message);
            }
            if kind == WITH_DEFAULT {
                placed.parameters = Parameters((source.number(own)? as u32) << 24);
            }
            (placed.model, placed.behaviour) = (spell(model), source.address(behaviour).0);
        }
        Some(placed).filter(|placed| !matches!(placed.behaviour.as_str(), "NULL" | "void" | "0" | "special_null_start"))
    }
}
