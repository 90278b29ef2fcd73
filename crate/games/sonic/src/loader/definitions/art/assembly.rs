//! Just enough of an assembler for sprite mappings and DPLCs: data, labels, and the disassemblies' macros.

use std::collections::HashMap;

use super::mappings::Format;
use crate::limits;
use crate::loader::definitions::expression::evaluate;

/// The address used for a label in another file. It points past the end, so only the frame that uses it is lost.
const NOWHERE: i32 = 0x7FFF;

/// An output item whose size is known at once, and whose value is known once all labels are.
enum Item<'a> {
    Number {
        size: usize,
        value: &'a str,
    },
    Offset {
        size: usize,
        target: &'a str,
        table: usize,
    },
    /// The number of entries from here to the label `{frame}_End`.
    Count {
        size: usize,
        frame: &'a str,
        entry_size: usize,
        bias: i32,
    },
    Piece(&'a str),
    TileRun(&'a str, Format),
    Padding,
}

struct Assembler<'a> {
    format: Format,
    items: Vec<Item<'a>>,
    labels: HashMap<&'a str, usize>,
    last_label: &'a str,
    /// Where the last offset table began.
    table: usize,
    length: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Assembled {
    pub bytes: Vec<u8>,
    /// The instruction or macro at which the data ended, if the file goes on.
    pub stop: Option<String>,
}

/// Assembles from the top, or from a label, up to the first line that is not data.
pub fn assemble(text: &str, from: Option<&str>, format: Format) -> Result<Assembled, String> {
    let mut lines = text.lines().map(split_line).peekable();
    if let Some(label) = from {
        while lines.next_if(|line| line.label != label).is_some() {}
        lines.peek().ok_or_else(|| format!("it has no label {label}"))?;
    }
    let mut assembler =
        Assembler { format, items: vec![], labels: HashMap::new(), last_label: "", table: 0, length: 0 };
    // Conditionals choose between revisions and bug fixes. Like SonLVL, always take the first branch.
    let mut skipped_depth = 0_usize;
    let mut stop = None;
    for line in lines {
        let directive = line.directive.to_ascii_lowercase();
        match (directive.as_str(), skipped_depth) {
            ("else" | "elseif", 0) => skipped_depth = 1,
            ("endif" | "endc", _) => skipped_depth = skipped_depth.saturating_sub(1),
            ("if" | "ifdef" | "ifndef", _) => skipped_depth += usize::from(skipped_depth > 0),
            (_, 1..) => {}
            _ if assembler.length > limits::MAPPINGS_BYTES => break,
            _ if !assembler.add(&line, &directive) => {
                stop = Some(line.directive.to_owned());
                break;
            }
            _ => {}
        }
    }
    Ok(Assembled { bytes: assembler.emit()?, stop })
}

struct Line<'a> {
    label: &'a str,
    directive: &'a str,
    operands: &'a str,
}

fn split_line(line: &str) -> Line<'_> {
    // To ASM68K a line that begins with a star is a comment too.
    let code = line.split(';').next().filter(|code| !code.starts_with('*')).unwrap_or_default();
    let first = code.split_whitespace().next().unwrap_or_default();
    let (label, rest) = match code.split_once(':') {
        Some((label, rest)) if first.contains(':') => (label.trim(), rest.trim_start_matches(':')),
        _ => code.split_once(char::is_whitespace).unwrap_or((code, "")),
    };
    let (directive, operands) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
    Line { label, directive, operands }
}

impl<'a> Assembler<'a> {
    /// Returns whether the line was data.
    fn add(&mut self, line: &Line<'a>, directive: &str) -> bool {
        if !line.label.is_empty() && !["equ", "="].contains(&directive) {
            self.labels.entry(line.label).or_insert(self.length);
            self.last_label = line.label;
        }
        let (name, suffix) = directive.split_once('.').unwrap_or((directive, "w"));
        let size = if suffix == "b" {
            1
        } else if suffix == "l" {
            4
        } else {
            2
        };
        let format = self.format;
        let frame = self.last_label;
        let operands = line.operands;
        let count = |size, entry_size, bias| Item::Count { size, frame, entry_size, bias };
        match name {
            // Constants take no room.
            "" | "equ" | "=" => {}
            "dc" => {
                operands
                    .split(',')
                    .take(limits::MAPPINGS_BYTES)
                    .for_each(|value| self.push(Item::Number { size, value }));
            }
            "even" if self.length % 2 == 1 => self.push(Item::Padding),
            "even" => {}
            "align" => {
                let step = self.value(operands).and_then(|step| usize::try_from(step).ok());
                let Some(step) = step.filter(|step| (1..=limits::MAPPINGS_BYTES).contains(step)) else { return false };
                (self.length..self.length.next_multiple_of(step)).for_each(|_| self.push(Item::Padding));
            }
            "mappingstable" | "offsettable" => self.table = self.length,
            "mappingstableentry" | "offsettableentry" => {
                self.push(Item::Offset { size, target: operands, table: self.table });
            }
            "spriteheader" => self.push(count(format.count_size(), format.piece_size(), 0)),
            "spritepiece" | "spritepiece2p" => self.push(Item::Piece(operands)),
            "dplcheader" => self.push(count(format.run_count_size(), 2, -format.run_count_bias())),
            "dplcentry" => self.push(Item::TileRun(operands, format)),
            "s3kplayerdplcheader" => self.push(count(2, 2, 0)),
            "s3kplayerdplcentry" => self.push(Item::TileRun(operands, Format::Sonic2)),
            _ => return false,
        }
        true
    }

    fn push(&mut self, item: Item<'a>) {
        // A label starts only one frame.
        if matches!(item, Item::Count { .. }) {
            self.last_label = "";
        }
        self.length += match item {
            Item::Number { size, .. } | Item::Offset { size, .. } | Item::Count { size, .. } => size,
            Item::Piece(_) => self.format.piece_size(),
            Item::TileRun(..) => 2,
            Item::Padding => 1,
        };
        self.items.push(item);
    }

    fn value(&self, text: &str) -> Option<i32> {
        evaluate(text, &|name| i32::try_from(*self.labels.get(name)?).ok())
    }

    /// `frame-table`, where the table's label is in the file that includes this one. It stands at this one's start.
    fn offset_from_outside(&self, text: &str) -> Option<i32> {
        let (frame, table) = text.rsplit_once('-')?;
        let is_label = table.trim().chars().all(|letter| letter.is_alphanumeric() || "_.@".contains(letter));
        self.value(frame).filter(|_| is_label)
    }

    fn operands<const N: usize>(&self, text: &str) -> Result<[i32; N], String> {
        let values: Option<Vec<_>> = text.split(',').take(N).map(|operand| self.value(operand)).collect();
        values.and_then(|values| values.try_into().ok()).ok_or_else(|| format!("`{}` is not {N} numbers", text.trim()))
    }

    fn emit(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        for item in &self.items {
            let (size, value) = match *item {
                Item::Number { size, value } => {
                    (size, self.value(value).or_else(|| self.offset_from_outside(value)).unwrap_or(NOWHERE))
                }
                Item::Offset { size, target, table } => {
                    (size, self.value(target).map_or(NOWHERE, |target| target.wrapping_sub(table as i32)))
                }
                Item::Count { size, frame, entry_size, bias } => {
                    let end = self.labels.get(format!("{frame}_End").as_str()).copied().unwrap_or_default();
                    (size, (end.saturating_sub(bytes.len() + size) / entry_size) as i32 + bias)
                }
                Item::Piece(operands) => {
                    self.format.write_piece(self.operands(operands)?, &mut bytes);
                    continue;
                }
                Item::TileRun(operands, format) => (2, format.tile_run_word(self.operands(operands)?)),
                Item::Padding => (1, 0),
            };
            bytes.extend(&value.to_be_bytes()[4 - size..]);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assemble(text: &str, from: Option<&str>, format: Format) -> Result<Vec<u8>, String> {
        super::assemble(text, from, format).map(|assembled| assembled.bytes)
    }

    #[test]
    fn a_table_may_have_its_label_outside_the_file() {
        let text = " dc.w one-Map, two - Map, gone-Map\n align 8\none: dc.b 1\ntwo: dc.b 2";
        assert_eq!(assemble(text, None, Format::Sonic2), Ok(vec![0, 8, 0, 9, 0x7F, 0xFF, 0, 0, 1, 2]));
    }

    #[test]
    fn macros_and_plain_data_give_the_same_bytes() {
        let macros = "Map: mappingsTable\n mappingsTableEntry.w .one\n.one: spriteHeader\n\
                      \tspritePiece -8, -$10, 2, 4, $12, 1, 0, 2, 1 ; the body\n.one_End\n even";
        let plain = "Map:\tdc.w one-Map\none:dc.b 1\n\tdc.b $F0, 7, $C8, $12, $F8";
        assert_eq!(assemble(macros, None, Format::Sonic1), Ok(vec![0, 2, 1, 0xF0, 7, 0xC8, 0x12, 0xF8]));
        assert_eq!(assemble(plain, None, Format::Sonic1), assemble(macros, None, Format::Sonic1));
    }

    #[test]
    fn a_label_is_found_among_code_and_one_branch_is_taken() {
        let text =
            " rts\nhere: dc.b 1\n if Fix\n dc.b 2\n else\n if A\n endif\n dc.b 3\n endif\n dc.b 4\n rts\n dc.b 5";
        assert_eq!(assemble(text, Some("here"), Format::Sonic2), Ok(vec![1, 2, 4]));
        assert_eq!(assemble(text, Some("there"), Format::Sonic2), Err("it has no label there".into()));
    }
}
