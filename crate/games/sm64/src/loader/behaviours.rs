//! Behaviour scripts, from `behavior_data.c`.

use std::collections::BTreeMap;

use levelscope_files::tree::path;
use levelscope_level::Diagnostic;
use levelscope_level::slices::Progress;

use super::c::{Command, Declaration, ENGINE, Follow, Layout, Source, Vocabulary};
use crate::limits;
use crate::model::{Behaviour, Cylinder, Family, Field, Instruction, Names, Native, Op, Random, Scripts};

pub(super) const FILE: &str = "data/behavior_data.c";
/// Where hacks move the file to, so that the scripts are always in memory.
const MOVED: &str = "src/game/behavior_data.c";

#[rustfmt::skip]
const COMMANDS: &Vocabulary = &[
    ("BEGIN", 1), ("DELAY", 1), ("DELAY_VAR", 1), ("CALL", 1), ("RETURN", 0), ("GOTO", 1), ("BEGIN_REPEAT", 1),
    ("BEGIN_REPEAT_UNUSED", 1), ("END_REPEAT", 0), ("END_REPEAT_CONTINUE", 0), ("BEGIN_LOOP", 0), ("END_LOOP", 0),
    ("BREAK", 0), ("BREAK_UNUSED", 0), ("DEACTIVATE", 0), ("CALL_NATIVE", 1), ("ADD_FLOAT", 2), ("SET_FLOAT", 2),
    ("ADD_INT", 2), ("SET_INT", 2), ("SET_INT_UNUSED", 2), ("OR_INT", 2), ("OR_LONG", 2), ("BIT_CLEAR", 2),
    ("PARENT_BIT_CLEAR", 2), ("SET_INT_RAND_RSHIFT", 3), ("ADD_INT_RAND_RSHIFT", 3), ("SET_RANDOM_FLOAT", 3),
    ("ADD_RANDOM_FLOAT", 3), ("SET_RANDOM_INT", 3), ("SUM_FLOAT", 3), ("SUM_INT", 3), ("ANIMATE_TEXTURE", 2),
    ("SPAWN_CHILD", 2), ("SPAWN_OBJ", 2), ("SPAWN_CHILD_WITH_PARAM", 3), ("DROP_TO_FLOOR", 0), ("SET_HOME", 0),
    ("SET_HITBOX", 2), ("SET_HITBOX_WITH_OFFSET", 3), ("SET_HURTBOX", 2), ("LOAD_COLLISION_DATA", 1),
    ("SET_INTERACT_TYPE", 1), ("SET_INTERACT_SUBTYPE", 1), ("SET_OBJ_PHYSICS", 8), ("SCALE", 2), ("SET_MODEL", 1),
    ("BILLBOARD", 0), ("HIDE", 0), ("DISABLE_RENDERING", 0), ("LOAD_ANIMATIONS", 2), ("ANIMATE", 1),
    ("CMD_NOP_1", 1), ("CMD_NOP_2", 1), ("CMD_NOP_3", 1), ("CMD_NOP_4", 2), ("ID", 1),
];

struct Assembler<'s, 'r, 'a> {
    source: &'s mut Source<'r, 'a>,
    /// The engine's fields, keyed by the project's numbers for them.
    fields: BTreeMap<u8, Field>,
    /// Each behaviour's index and starting word offset, by name.
    starts: BTreeMap<String, (usize, usize)>,
    /// The word offset of each instruction.
    words: Vec<usize>,
    natives: BTreeMap<String, usize>,
}

/// Reads the first file of that name that has any scripts.
pub(super) async fn fetch(source: &mut Source<'_, '_>, progress: &Progress) -> Result<(), Diagnostic> {
    let has_scripts = |source: &Source<'_, '_>| source.declarations.iter().any(|array| array.is("BehaviorScript"));
    let usual = source.in_project(FILE);
    let read = source.read_in_slices(&usual, ENGINE, Follow::Code, progress).await;
    let is_namesake = |file: &&str| file.starts_with(&source.root) && path::file_name(file) == path::file_name(FILE);
    let listed =
        Vec::from_iter(source.reader.paths().filter(is_namesake).take(limits::SM64_PROJECTS).map(String::from));
    for file in [source.in_project(MOVED)].into_iter().chain(listed) {
        if !has_scripts(source) && !source.is_waiting() {
            source.read_in_slices(&file, ENGINE, Follow::Code, progress).await.ok();
        }
    }
    if has_scripts(source) {
        Ok(())
    } else {
        Err(read.err().unwrap_or(Diagnostic::error(FILE, "it holds no BehaviorScript array")))
    }
}

/// A script's commands. A macro of the project's own is taken for those of the game's whose bytes it makes.
fn commands(
    source: &mut Source<'_, '_>,
    array: &Declaration,
    layouts: &mut BTreeMap<u16, Vec<Layout>>,
) -> Vec<Command> {
    let mut commands = Vec::new();
    for line in source.commands(&array.body, COMMANDS) {
        if line.foreign().is_none() {
            commands.push(line);
            continue;
        }
        let layout = |&(name, count): &(&'static str, usize)| {
            source.layout_of(name, &array.name).filter(|it| it.slots.len() == count)
        };
        let layouts = layouts.entry(array.name.unit).or_insert_with(|| COMMANDS.iter().filter_map(layout).collect());
        commands.extend(source.unpack(line, layouts, false));
    }
    commands
}

pub(super) fn read(source: &mut Source<'_, '_>, names: &Names) -> Scripts {
    let mut fields = BTreeMap::new();
    for &(field, name) in Field::OF_THE_ENGINE {
        let number = source.constant(name).or_else(|| source.constant(&name.replace("Bhv", "Beh")));
        fields.extend(number.map(|number| (number as u8, field)));
    }
    let arrays: Vec<_> = source.declarations.iter().filter(|array| array.is("BehaviorScript")).cloned().collect();
    let mut scripts = Scripts::default();
    let mut all = Vec::new();
    let mut word = 0;
    let mut starts = BTreeMap::new();
    let mut words = Vec::new();
    let mut layouts = BTreeMap::new();
    for array in arrays {
        let commands = commands(source, &array, &mut layouts);
        if all.len() + commands.len() > limits::SM64_COMMANDS || scripts.behaviours.len() >= limits::SM64_BEHAVIOURS {
            let (behaviours, commands) = (limits::SM64_BEHAVIOURS, limits::SM64_COMMANDS);
            let limit = format!("the limit is {behaviours} behaviours and {commands} commands");
            source.error(&array.name, format!("the behaviours from here on are left out: {limit}"));
            break;
        }
        let begin = commands.first().filter(|first| first.known() == "BEGIN");
        let list = begin.and_then(|begin| names.name(Family::List, source.argument(begin, 0)? as u32));
        starts.insert(array.name.text.to_string(), (scripts.behaviours.len(), word));
        scripts.behaviours.push(Behaviour {
            name: array.name.text.to_string(),
            place: source.place(&array.name),
            list: list.unwrap_or("DEFAULT").to_owned(),
            instructions: all.len()..all.len() + commands.len(),
        });
        for command in commands {
            words.push(word);
            word += source.words_of(&command);
            all.push(command);
        }
    }
    let mut assembler = Assembler { source, fields, starts, words, natives: BTreeMap::new() };
    for command in &all {
        let op = assembler.op(command, &mut scripts.natives).unwrap_or(Op::Broken);
        scripts.instructions.push(Instruction { op, text: command.text(), line: command.name.line });
    }
    scripts
}

impl Assembler<'_, '_, '_> {
    fn op(&mut self, command: &Command, natives: &mut Vec<Native>) -> Option<Op> {
        let name = command.known();
        Some(match name {
            "" if command.foreign().is_some() => Op::Foreign,
            "" => return None,
            "DELAY" => Op::Delay(self.short(command, 0)?),
            "DELAY_VAR" => Op::DelayBy(self.field(command, 0)?),
            "CALL" => Op::Call(self.target(command)?),
            "GOTO" => Op::Goto(self.target(command)?),
            "RETURN" => Op::Return,
            "BEGIN_REPEAT" | "BEGIN_REPEAT_UNUSED" => Op::BeginRepeat(self.short(command, 0)?),
            "END_REPEAT" | "END_REPEAT_CONTINUE" => Op::EndRepeat { ends_update: name == "END_REPEAT" },
            "BEGIN_LOOP" => Op::BeginLoop,
            "END_LOOP" => Op::EndLoop,
            "BREAK" | "BREAK_UNUSED" => Op::Break,
            "DEACTIVATE" => Op::Deactivate,
            "CALL_NATIVE" => {
                let (name, _) = self.source.address(&command.arguments[0]);
                Op::Native(*self.natives.entry(name.clone()).or_insert_with(|| {
                    natives.push(Native { name, ..Native::default() });
                    natives.len() - 1
                }))
            }
            "SPAWN_CHILD" | "SPAWN_OBJ" => Op::Spawn { behaviour: self.behaviour(command, 1)?.0, second_byte: 0 },
            "SPAWN_CHILD_WITH_PARAM" => {
                Op::Spawn { behaviour: self.behaviour(command, 2)?.0, second_byte: self.short(command, 0)? }
            }
            "DROP_TO_FLOOR" => Op::DropToFloor,
            "SET_HOME" => Op::SetHome,
            "SET_HITBOX" => Op::Hitbox(self.cylinder(command)?),
            "SET_HITBOX_WITH_OFFSET" => Op::HitboxWithOffset(self.cylinder(command)?, self.short(command, 2)? as f32),
            "SET_HURTBOX" => Op::Hurtbox(self.cylinder(command)?),
            "LOAD_COLLISION_DATA" => Op::Collision(self.source.address(&command.arguments[0]).0),
            "SET_INTERACT_TYPE" => Op::SetInt(Field::INTERACTION, self.source.argument(command, 0)? as i32),
            "SET_INTERACT_SUBTYPE" => Op::SetInt(Field::SUBTYPE, self.source.argument(command, 0)? as i32),
            "SET_OBJ_PHYSICS" => Op::Physics(self.source.numbers(command, 0).map(|value| value as i16)),
            "SCALE" => Op::Scale(self.short(command, 1)? as f32 / 100.0),
            _ => return self.field_op(command),
        })
    }

    fn field_op(&mut self, command: &Command) -> Option<Op> {
        let name = command.known();
        let random = |this: &mut Self, spread: fn(i32) -> Random| {
            let (least, spread) = (this.short(command, 1)?, spread(this.short(command, 2)?));
            Some(Op::Random { field: this.field(command, 0)?, least, spread, adds: name.starts_with("ADD") })
        };
        let three = |this: &mut Self| Some([this.field(command, 0)?, this.field(command, 1)?, this.field(command, 2)?]);
        let op: fn(Field, i64) -> Op = match name {
            "SET_INT_RAND_RSHIFT" | "ADD_INT_RAND_RSHIFT" => return random(self, Random::Shifted),
            "SET_RANDOM_FLOAT" | "ADD_RANDOM_FLOAT" => return random(self, Random::Float),
            "SET_RANDOM_INT" => return random(self, Random::Int),
            "SUM_FLOAT" => return three(self).map(Op::SumFloat),
            "SUM_INT" => return three(self).map(Op::SumInt),
            "SET_INT" | "SET_INT_UNUSED" => |field, value| Op::SetInt(field, (value as i16).into()),
            "ADD_INT" => |field, value| Op::AddInt(field, (value as i16).into()),
            "SET_FLOAT" => |field, value| Op::SetFloat(field, (value as i16).into()),
            "ADD_FLOAT" => |field, value| Op::AddFloat(field, (value as i16).into()),
            "OR_INT" => |field, value| Op::SetBits(field, (value as u16).into()),
            "OR_LONG" => |field, value| Op::SetBits(field, value as u32),
            // The game also clears the upper 16 bits.
            "BIT_CLEAR" => |field, value| Op::ClearBits(field, value as u32 | 0xFFFF_0000),
            "PARENT_BIT_CLEAR" => |field, value| Op::ClearParentBits(field, value as u32),
            "ANIMATE_TEXTURE" => |field, value| Op::Count(field, (value as i16).into()),
            _ => return Some(Op::Inert),
        };
        Some(op(self.field(command, 0)?, self.source.argument(command, 1)?))
    }

    fn short(&mut self, command: &Command, index: usize) -> Option<i32> {
        self.source.argument(command, index).map(|value| (value as i16).into())
    }

    fn cylinder(&mut self, command: &Command) -> Option<Cylinder> {
        Some(Cylinder { radius: self.short(command, 0)? as f32, height: self.short(command, 1)? as f32 })
    }

    fn field(&mut self, command: &Command, index: usize) -> Option<Field> {
        let number = self.source.argument(command, index)? as u8;
        Some(self.fields.get(&number).copied().unwrap_or(Field::numbered(number)))
    }

    /// The behaviour that an argument names, and the word that it points to.
    fn behaviour(&mut self, command: &Command, index: usize) -> Option<(usize, usize)> {
        let (name, offset) = self.source.address(&command.arguments[index]);
        let found = self.starts.get(&name).map(|&(index, word)| (index, word.wrapping_add_signed(offset as isize)));
        if found.is_none() {
            self.source.error(&command.name, format!("there is no behaviour named {name}"));
        }
        found
    }

    fn target(&mut self, command: &Command) -> Option<usize> {
        let (_, word) = self.behaviour(command, 0)?;
        let address = self.words.binary_search(&word).ok();
        if address.is_none() {
            self.source.error(&command.name, format!("{} does not land on the start of a command", command.text()));
        }
        address
    }
}
