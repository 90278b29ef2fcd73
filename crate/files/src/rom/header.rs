//! What a cartridge's header says of its game, in each of the byte orders that ROMs are dumped in.

use std::ops::Range;

use super::Medium;

/// A Super Magic Drive's dump has a header of its own, and then blocks that hold their odd bytes before their even ones.
const COPIER_HEADER: usize = 512;
const COPIER_BLOCK: usize = 0x4000;

pub const NINTENDO_64_MARK: &[u8] = b"\x80\x37\x12\x40";

/// Where a byte of the cartridge lies in a file of that length.
type Order = fn(usize, usize) -> usize;

struct Console {
    medium: Medium,
    orders: &'static [Order],
    /// Bytes that every cartridge has, and where they may begin.
    mark: (&'static [u8], Range<usize>),
    title: Range<usize>,
    serial: Range<usize>,
}

const CONSOLES: [Console; 2] = [
    Console {
        medium: Medium::Nintendo64Rom,
        orders: &[|at, _| at, |at, _| at ^ 1, |at, _| at ^ 3],
        mark: (NINTENDO_64_MARK, 0..1),
        title: 0x20..0x34,
        serial: 0x3B..0x3F,
    },
    Console {
        medium: Medium::MegaDriveRom,
        orders: &[
            |at, _| at,
            |at, _| at ^ 1,
            |at, _| COPIER_HEADER + interleaved(at, COPIER_BLOCK),
            // A Multi Game Doctor's dump is one such block.
            interleaved,
        ],
        mark: (b"SEGA", 0x100..0x102),
        title: 0x150..0x180,
        serial: 0x183..0x18E,
    },
];

fn interleaved(at: usize, block: usize) -> usize {
    at / 2 + if at.is_multiple_of(2) { block / 2 } else { 0 }
}

pub struct Header {
    pub medium: Medium,
    /// In capitals and without spaces, since releases pad it in different ways.
    pub title: String,
    pub serial: String,
}

impl Header {
    pub fn of(file: &[u8]) -> Option<Self> {
        let read = |console: &Console, order: Order| {
            let bytes = |range: Range<usize>| range.filter_map(move |at| file.get(order(at, file.len())).copied());
            let text = |range: &Range<usize>| {
                bytes(range.clone())
                    .filter(u8::is_ascii_graphic)
                    .map(|byte| char::from(byte.to_ascii_uppercase()))
                    .collect()
            };
            let (mark, mut starts) = console.mark.clone();
            let is_it = starts.any(|start| bytes(start..start + mark.len()).eq(mark.iter().copied()));
            is_it.then(|| Self { medium: console.medium, title: text(&console.title), serial: text(&console.serial) })
        };
        CONSOLES.iter().find_map(|console| console.orders.iter().find_map(|&order| read(console, order)))
    }
}
