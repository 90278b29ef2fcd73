//! The ways in which a layout is stored, and how well a file fits each.

use levelscope_level::terrain::{Cell, Grid};

use crate::limits;
use crate::loader::ByteOrder;

const LOOP_FLAG: u8 = 0x80;
/// Where Sonic 3 loads the file. Its row pointers are addresses in the console's memory.
pub const LOAD_ADDRESS: usize = 0x8000;
/// The size of the four words that come before the pairs of row pointers.
pub const PAIRED_HEADER: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub rows: Rows,
    pub cells: Cells,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    /// One plane: its size, then its rows.
    Sized(Header),
    /// One plane: its size, then the offset of each row in the file.
    Pointed(Header),
    /// One plane of this size, with no header.
    Flat([usize; 2]),
    /// Two planes of this size, with their rows in turn.
    Interleaved([usize; 2]),
    /// Two planes. Every field is a pair of words, one for each: widths, heights, then the address of each row.
    PointerPairs { address: usize, most_rows: usize },
}

/// How a plane's width and height are stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    BytesLessOne,
    Words,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    Bytes,
    /// The top bit marks a loop.
    LoopBytes,
    /// The two bytes of each word of the file have changed places.
    SwappedBytes,
    Words,
}

/// Why a file is not a whole layout in some format, with the mildest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    TooManyRows,
    CutShort,
    StrayPointer,
    TooLarge,
}

pub struct Decoded {
    /// The file's one plane, or the foreground and the background.
    pub planes: Vec<Grid<Cell>>,
    pub flaw: Option<Flaw>,
    /// How far into the file the layout reaches.
    pub end: usize,
}

impl Format {
    pub const SONIC_1: Self = Self { rows: Rows::Sized(Header::BytesLessOne), cells: Cells::LoopBytes };
    pub const SONIC_2_PROTOTYPE: Self = Self { cells: Cells::Bytes, ..Self::SONIC_1 };
    pub const SONIC_2: Self = Self { rows: Rows::Interleaved([128, 16]), cells: Cells::Bytes };
    pub const SONIC_3: Self = Self {
        rows: Rows::PointerPairs { address: LOAD_ADDRESS, most_rows: limits::LAYOUT_POINTED_ROWS },
        cells: Cells::Bytes,
    };
    pub const COLLECTION: Self = Self { cells: Cells::SwappedBytes, ..Self::SONIC_3 };
    pub const FLAT: Self = Self { rows: Rows::Flat([64, 8]), cells: Cells::Bytes };
    pub const CLEAN_ENGINE: Self =
        Self { rows: Rows::PointerPairs { address: 0, most_rows: limits::LAYOUT_SIDE }, cells: Cells::Words };

    pub fn has_both_planes(self) -> bool {
        matches!(self.rows, Rows::Interleaved(_) | Rows::PointerPairs { .. })
    }

    /// Whether the layout accounts for the whole file, apart from a byte that makes its length even.
    pub fn fits(self, bytes: &[u8], order: ByteOrder) -> bool {
        let Decoded { flaw, end, .. } = self.decode(bytes, order);
        flaw.is_none() && [end, end.next_multiple_of(2)].contains(&bytes.len())
    }

    pub fn decode(self, bytes: &[u8], order: ByteOrder) -> Decoded {
        let mut file = File { bytes, order, cells: self.cells, flaw: None, end: 0 };
        let planes = (0..=usize::from(self.has_both_planes())).map(|plane| file.plane(self.rows, plane)).collect();
        Decoded { planes, flaw: file.flaw, end: file.end }
    }
}

struct File<'a> {
    bytes: &'a [u8],
    order: ByteOrder,
    cells: Cells,
    flaw: Option<Flaw>,
    end: usize,
}

impl File<'_> {
    fn plane(&mut self, rows: Rows, plane: usize) -> Grid<Cell> {
        match rows {
            Rows::Sized(header) => {
                let (size, start) = self.header(header);
                self.grid(size, |_, row, length| Some(start + row * length))
            }
            Rows::Pointed(header) => {
                let (size, table) = self.header(header);
                self.grid(size, |file, row, _| file.pointer(table + row * 2, 0, table + size[1] * 2))
            }
            Rows::Flat(size) => self.grid(size, |_, row, length| Some(row * length)),
            Rows::Interleaved(size) => self.grid(size, |_, row, length| Some((row * 2 + plane) * length)),
            Rows::PointerPairs { address, most_rows } => {
                let [width, height] = [0, 4].map(|pair| usize::from(self.word(pair + plane * 2)));
                if height > most_rows {
                    self.note(Flaw::TooManyRows);
                }
                let pointer = |row| PAIRED_HEADER + row * 4 + plane * 2;
                self.grid([width, height.min(most_rows)], |file, row, _| {
                    file.pointer(pointer(row), address, pointer(height.min(most_rows) - 1) + 2)
                })
            }
        }
    }

    /// The plane's size, and where the header ends.
    fn header(&mut self, header: Header) -> ([usize; 2], usize) {
        match header {
            Header::BytesLessOne => ([0, 1].map(|at| usize::from(self.byte(at)) + 1), 2),
            Header::Words => ([0, 2].map(|at| self.word(at).into()), 4),
        }
    }

    /// `start` finds a row from its number and its length in bytes. A row that is nowhere is empty.
    fn grid(
        &mut self,
        [width, height]: [usize; 2],
        start: impl Fn(&mut Self, usize, usize) -> Option<usize>,
    ) -> Grid<Cell> {
        if width.max(height) > limits::LAYOUT_SIDE || width * height > limits::LAYOUT_CELLS {
            self.note(Flaw::TooLarge);
            return Grid::default();
        }
        let step = if self.cells == Cells::Words { 2 } else { 1 };
        let starts = Vec::from_iter((0..height).map(|row| start(self, row, width * step)));
        Grid::from_fn(width, height, |column, row| {
            starts[row].map_or_else(Cell::default, |start| self.cell(start + column * step))
        })
    }

    /// The offset of a row, which cannot be below `first`. `address` is what a pointer to the file's start holds.
    fn pointer(&mut self, at: usize, address: usize, first: usize) -> Option<usize> {
        let pointer = Some(usize::from(self.word(at))).filter(|pointer| *pointer != 0)?;
        let offset = pointer.checked_sub(address).filter(|offset| *offset >= first);
        if offset.is_none() {
            self.note(Flaw::StrayPointer);
        }
        offset
    }

    fn cell(&mut self, at: usize) -> Cell {
        let (chunk, is_loop) = match self.cells {
            Cells::Bytes => (self.byte(at).into(), false),
            Cells::SwappedBytes => (self.byte(at ^ 1).into(), false),
            Cells::Words => (self.word(at), false),
            Cells::LoopBytes => {
                let byte = self.byte(at);
                ((byte & !LOOP_FLAG).into(), byte & LOOP_FLAG != 0)
            }
        };
        Cell { chunk, is_loop }
    }

    fn word(&mut self, at: usize) -> u16 {
        self.order.word_at(&[self.byte(at), self.byte(at + 1)], 0)
    }

    fn byte(&mut self, at: usize) -> u8 {
        self.end = self.end.max(at + 1);
        self.bytes.get(at).copied().unwrap_or_else(|| {
            self.note(Flaw::CutShort);
            0
        })
    }

    fn note(&mut self, flaw: Flaw) {
        self.flaw = self.flaw.max(Some(flaw));
    }
}
