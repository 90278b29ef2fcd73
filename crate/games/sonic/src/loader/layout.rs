//! Which chunk lies in each cell of the two planes.

use levelscope_files::allowance::only_first;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{Cell, Grid};

use super::recipe::{LayoutRecipe, Source};
use super::word_at;
use crate::limits;

const LOOP_FLAG: u8 = 0x80;
/// Every Sonic 2 layout has this size.
const INTERLEAVED_SIZE: [usize; 2] = [128, 16];
/// The address at which the console loads the file. Row pointers are addresses in its memory.
const LOAD_ADDRESS: usize = 0x8000;

/// The foreground and the background.
pub fn read(reader: &mut Reader<'_>, recipe: &LayoutRecipe) -> [Grid<Cell>; 2] {
    [0, 1].map(|plane| {
        let layout = match recipe {
            LayoutRecipe::Separate { foreground, background, has_loop_flag } => [foreground, background][plane]
                .as_ref()
                .and_then(|source| read_plane(reader, source, |file| file.sized(*has_loop_flag))),
            LayoutRecipe::Interleaved(source) => read_plane(reader, source, |file| file.interleaved(plane)),
            LayoutRecipe::RowPointers(source) => read_plane(reader, source, |file| file.pointed(plane)),
        };
        layout.unwrap_or_default()
    })
}

fn read_plane(
    reader: &mut Reader<'_>,
    source: &Source,
    decode: impl Fn(&mut LayoutFile<'_>) -> Grid<Cell>,
) -> Option<Grid<Cell>> {
    let bytes = source.read_or_report(reader)?;
    let mut file = LayoutFile { bytes: &bytes, problem: None };
    let layout = decode(&mut file);
    if let Some(problem) = file.problem {
        reader.report(Diagnostic::warning(&source.path, problem));
    }
    Some(layout)
}

struct LayoutFile<'a> {
    bytes: &'a [u8],
    problem: Option<String>,
}

impl LayoutFile<'_> {
    fn byte(&mut self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or_else(|| {
            self.problem.get_or_insert_with(|| "the layout is cut short; the missing cells are left empty".into());
            0
        })
    }

    fn cell(&mut self, at: usize) -> Cell {
        Cell { chunk: self.byte(at).into(), is_loop: false }
    }

    fn sized(&mut self, has_loop_flag: bool) -> Grid<Cell> {
        let [width, height] = [0, 1].map(|at| usize::from(self.byte(at)) + 1);
        let flag = if has_loop_flag { LOOP_FLAG } else { 0 };
        Grid::from_fn(width, height, |column, row| {
            let byte = self.byte(2 + row * width + column);
            Cell { chunk: (byte & !flag).into(), is_loop: byte & flag != 0 }
        })
    }

    fn interleaved(&mut self, plane: usize) -> Grid<Cell> {
        let [width, height] = INTERLEAVED_SIZE;
        Grid::from_fn(width, height, |column, row| self.cell((row * 2 + plane) * width + column))
    }

    /// Every field comes in a pair of words, for the foreground and the background: widths, heights, then rows.
    fn pointed(&mut self, plane: usize) -> Grid<Cell> {
        let bytes = self.bytes;
        let field = |pair: usize| usize::from(word_at(bytes, pair * 4 + plane * 2));
        let mut within = |count: usize, limit, what| {
            if count > limit {
                self.problem = Some(only_first(limit, what));
            }
            count.min(limit)
        };
        let width = within(field(0), limits::LAYOUT_SIDE, "columns");
        let height = within(field(1), limits::LAYOUT_POINTED_ROWS, "rows");
        // Read the last pointer byte, to detect a file that ends within the pointers.
        self.byte(height * 4 + 7);
        Grid::from_fn(width, height, |column, row| match field(2 + row).checked_sub(LOAD_ADDRESS) {
            Some(start) => self.cell(start + column),
            None => Cell::default(),
        })
    }
}
