//! Scripts are words that macros such as `CMD_BBH(a, b, c)` pack from fields. This finds the commands in those words.

use super::Source;
use super::commands::{Command, CommandStatus, inside};
use super::lexer::{Token, closing, split};

const WORD: usize = 4;

/// The size of a command that was recognised by its bytes, and of each of its arguments.
pub struct Packed {
    pub length: usize,
    pub widths: Vec<usize>,
}

/// Where a value is among a command's bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub offset: usize,
    pub width: usize,
    pub is_pointer: bool,
}

/// Where the arguments of a command go. Its first byte is the opcode.
#[derive(Clone)]
pub struct Layout {
    pub name: &'static str,
    pub opcode: u8,
    pub length: usize,
    pub slots: Vec<Slot>,
}

struct Field<'t> {
    slot: Slot,
    value: &'t [Token],
    /// An element that no packer made may hold several values.
    is_plain: bool,
}

/// The slots that letters stand for: a byte, a half word, a word or a pointer each. `0` is an unused byte.
pub fn slots(letters: &str) -> Option<Vec<Slot>> {
    let mut slots = Vec::new();
    let mut offset = 0;
    for letter in letters.replace("PTR", "P").chars() {
        let width = match letter {
            'B' | '0' => 1,
            'H' => 2,
            'W' | 'P' => WORD - offset % WORD,
            _ => return None,
        };
        slots.extend((letter != '0').then_some(Slot { offset, width, is_pointer: letter == 'P' }));
        offset += width;
    }
    Some(slots).filter(|slots| !slots.is_empty())
}

/// The name of a packer spells its slots.
fn slots_of(name: &Token) -> Option<Vec<Slot>> {
    slots(name.text.strip_prefix("CMD_").or_else(|| name.text.strip_prefix("BC_"))?)
}

pub(super) fn is_packer(name: &Token) -> bool {
    slots_of(name).is_some()
}

fn without_brackets(mut value: &[Token]) -> &[Token] {
    while value.len() > 2 && value[0].is("(") && closing(value, 0) == Some(value.len() - 1) {
        value = &value[1..value.len() - 1];
    }
    value
}

/// The fields of some elements of an array, in order, and their length in bytes.
fn fields(elements: &[Vec<Token>]) -> (Vec<Field<'_>>, usize) {
    let mut fields = Vec::new();
    let mut start = 0;
    for element in elements {
        let packed = slots_of(&element[0]).zip(inside(element).map(split));
        let packed = packed.filter(|(slots, values)| slots.len() == values.len());
        let is_plain = packed.is_none();
        let whole = || (vec![Slot { offset: 0, width: WORD, is_pointer: false }], vec![&element[..]]);
        let (slots, values) = packed.unwrap_or_else(whole);
        let length = slots.last().map_or(WORD, |last| last.offset + last.width);
        fields.extend(slots.into_iter().zip(values).map(|(slot, value)| Field {
            slot: Slot { offset: start + slot.offset, ..slot },
            value: without_brackets(value),
            is_plain,
        }));
        start += length.next_multiple_of(WORD);
    }
    (fields, start)
}

pub(super) fn length(elements: &[Vec<Token>]) -> usize {
    fields(elements).1
}

impl Source<'_, '_> {
    /// The layout that the project's macro of this name has. `None` unless each argument is a field as it is.
    pub fn layout_of(&mut self, name: &'static str, at: &Token) -> Option<Layout> {
        let [command] = &self.try_out(name, at, &[])?[..] else { return None };
        let (fields, length) = fields(command.foreign()?);
        let slot = |argument: &Vec<Token>| {
            let holds = |field: &&Field<'_>| matches!(field.value, [only] if only.text == argument[0].text);
            fields.iter().find(holds).map(|field| field.slot)
        };
        let slots = command.arguments.iter().map(slot).collect::<Option<_>>()?;
        Some(Layout { name, opcode: self.byte(&fields, 0)?, length, slots })
    }

    /// The first byte of a line that is no known command.
    pub fn opcode(&mut self, command: &Command) -> Option<u8> {
        self.byte(&fields(command.foreign()?).0, 0)
    }

    /// The commands that a line packs. With `states_length`, the second byte of each is its length.
    pub fn unpack(&mut self, line: Command, layouts: &[Layout], states_length: bool) -> Vec<Command> {
        let Some(elements) = line.foreign() else { return vec![line] };
        let (fields, end) = fields(elements);
        let mut commands = Vec::new();
        let mut start = 0;
        while start < end {
            let stated = if states_length { self.byte(&fields, start + 1).map(usize::from) } else { None };
            let stated = stated.filter(|&length| length > 0 && length % WORD == 0 && start + length <= end);
            let room = stated.unwrap_or(end - start);
            let opcode = self.byte(&fields, start);
            let mut fitting =
                Vec::from_iter(layouts.iter().filter(|it| Some(it.opcode) == opcode && it.length <= room));
            fitting.sort_by_key(|layout| room - layout.length);
            let found = fitting.into_iter().find_map(|layout| {
                let value = |slot: &Slot| self.value(&fields, Slot { offset: start + slot.offset, ..*slot });
                Some((layout, layout.slots.iter().map(value).collect::<Option<_>>()?))
            });
            let length = stated.or(found.as_ref().map(|(layout, _)| layout.length)).unwrap_or(room);
            let first = fields.partition_point(|field| field.slot.offset < start);
            // Elements that are written out have lines of their own.
            let written = fields.get(first).and_then(|field| field.value.first());
            let written = written.filter(|_| is_packer(&line.name) || !line.name.is_name());
            let name = Token { line: written.unwrap_or(&line.name).line, ..line.name.clone() };
            commands.push(match found {
                Some((layout, arguments)) => {
                    let widths = layout.slots.iter().map(|slot| slot.width).collect();
                    Command { name, arguments, status: CommandStatus::Unpacked(layout.name, Packed { length, widths }) }
                }
                None => {
                    // All that is kept of an unknown command is its opcode and its size.
                    let head = opcode.map_or_else(|| "_".into(), |opcode| (u32::from(opcode) << 24).to_string());
                    let words = vec![vec![name.with_text(&head)]; length / WORD];
                    let arguments = if start == 0 { line.arguments.clone() } else { Vec::new() };
                    Command { name, arguments, status: CommandStatus::Foreign(words) }
                }
            });
            start += length;
        }
        commands
    }

    fn byte(&mut self, fields: &[Field<'_>], offset: usize) -> Option<u8> {
        let value = self.value(fields, Slot { offset, width: 1, is_pointer: false })?;
        self.number_if_any(&value).map(|value| value as u8)
    }

    fn value(&mut self, fields: &[Field<'_>], slot: Slot) -> Option<Vec<Token>> {
        let field = &fields[fields.partition_point(|field| field.slot.offset <= slot.offset).checked_sub(1)?];
        let is_same_place = (field.slot.offset, field.slot.width) == (slot.offset, slot.width);
        if is_same_place && (field.is_plain || field.slot.is_pointer || !slot.is_pointer) {
            return Some(field.value.to_vec());
        }
        let after = (field.slot.offset + WORD).checked_sub(slot.offset + slot.width).filter(|_| field.is_plain)?;
        let part = self.number_if_any(field.value)? >> (8 * after) & ((1 << (8 * slot.width)) - 1);
        Some(vec![field.value[0].with_text(&format!("{part:#x}"))])
    }
}
