//! Which chunk lies in each cell of the two planes.

mod custom;
mod format;

use levelscope_files::allowance::{only_first, past};
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{Cell, Grid};

use super::art::Art;
use super::{ByteOrder, Source, packing};
use crate::limits;
pub use custom::Custom;
pub use format::Format;
use format::{Cells, Flaw};

/// What a file that does not fit its format is compared with.
const COMMON_FORMATS: [(Format, &str); 5] = [
    (Format::SONIC_3, "Sonic 3's (S3K)"),
    (Format::CLEAN_ENGINE, "Sonic Clean Engine's (Custom)"),
    (Format::SONIC_1, "Sonic 1's (S1 or S2NA)"),
    (Format::SONIC_2, "Sonic 2's (S2)"),
    (Format::FLAT, "the flat one of 64 × 8 cells (SCDPC)"),
];

#[derive(Default)]
pub struct LayoutRecipe {
    /// This file may hold the background too.
    pub foreground: Option<LayoutFile>,
    pub background: Option<LayoutFile>,
    /// The page of chunks that the background's numbers count from.
    pub background_page: usize,
}

pub struct LayoutFile {
    pub source: Source,
    pub storage: Storage,
}

#[derive(Clone)]
pub enum Storage {
    Known(Format),
    /// Knuckles' Chaotix: the file has only the rows, and this other one has the width and the height.
    SizedBy(Source),
    Custom(Custom),
}

impl LayoutRecipe {
    pub fn new(storage: &Storage, foreground: Option<Source>, background: Option<Source>) -> Self {
        let file = |source| LayoutFile { source, storage: storage.clone() };
        Self { foreground: foreground.map(file), background: background.map(file), background_page: 0 }
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.foreground.iter().chain(&self.background).flat_map(|file| {
            let helper = match &file.storage {
                Storage::Known(_) => None,
                Storage::SizedBy(size) => Some(size),
                Storage::Custom(custom) => custom.class.source.as_ref(),
            };
            [&file.source].into_iter().chain(helper)
        })
    }
}

/// The foreground and the background.
pub fn read(reader: &mut Reader<'_>, recipe: &LayoutRecipe, art: &Art) -> [Grid<Cell>; 2] {
    let [mut first, mut second] = [&recipe.foreground, &recipe.background].map(|file| {
        let planes = file.as_ref().map(|file| file.read(reader, art));
        planes.and_then(|planes| reader.or_report(planes)).unwrap_or_default().into_iter()
    });
    let foreground = first.next().unwrap_or_default();
    let stored = first.next().or(second.next()).unwrap_or_default();
    let first_chunk = art.first_chunk(recipe.background_page);
    let background = Grid::from_fn(stored.width(), stored.height(), |column, row| {
        let cell = stored.get(column, row).copied().unwrap_or_default();
        Cell { chunk: cell.chunk.saturating_add(first_chunk), ..cell }
    });
    [foreground, background]
}

impl LayoutFile {
    fn read(&self, reader: &mut Reader<'_>, art: &Art) -> Result<Vec<Grid<Cell>>, Diagnostic> {
        let format = match &self.storage {
            // Hacks of Sonic 1 borrow this format from SonLVL, and their games still read the loop flag.
            Storage::Known(Format::FLAT) if art.leaves_room_for_loops() => {
                Format { cells: Cells::LoopBytes, ..Format::FLAT }
            }
            Storage::Known(format) => *format,
            Storage::Custom(custom) => return custom.read(reader, &self.source),
            Storage::SizedBy(file) => {
                let size = file.read(reader)?.first_chunk().copied();
                let size = size.ok_or_else(|| Diagnostic::error(&file.path, "the layout's size is cut short"))?;
                // The game leaves the empty rows at the bottom out of the file.
                let bytes = self.source.read(reader)?;
                let [width, height] = size.map(usize::from);
                let cell = |column: usize, row: usize| Cell {
                    chunk: bytes.get(row * width + column).map_or(0, |it| (*it).into()),
                    is_loop: false,
                };
                return Ok(vec![Grid::from_fn(width, height, cell)]);
            }
        };
        read_as(reader, &self.source, format)
    }
}

/// A sentence that names the common format which a file fits, if there is one.
fn other_format(bytes: &[u8], order: ByteOrder) -> Option<String> {
    let (_, name) = COMMON_FORMATS.iter().find(|(format, _)| format.fits(bytes, order))?;
    Some(format!(". The file fits another format, {name}, so the project's layout format is probably wrong"))
}

/// Refuses a file that is likelier to be in another format than to be damaged.
fn read_as(reader: &mut Reader<'_>, source: &Source, format: Format) -> Result<Vec<Grid<Cell>>, Diagnostic> {
    let bytes = source.read(reader)?;
    let decoded = format.decode(&bytes, source.order);
    let unread = bytes.iter().skip(decoded.end).filter(|byte| **byte != 0).count();
    let (flaw, is_fatal) = match decoded.flaw {
        None if unread == 0 => return Ok(decoded.planes),
        None => (format!("the layout ends after {} of its {} bytes", decoded.end, bytes.len()), unread > decoded.end),
        Some(Flaw::TooManyRows) => (only_first(limits::LAYOUT_POINTED_ROWS, "rows"), false),
        Some(Flaw::CutShort) => ("the layout is cut short".to_owned(), false),
        Some(Flaw::StrayPointer) => ("a row pointer of the layout leads outside its rows".to_owned(), true),
        Some(Flaw::TooLarge) => (
            past(limits::LAYOUT_SIDE, &format!("columns or rows, and {} cells in a plane", limits::LAYOUT_CELLS)),
            true,
        ),
    };
    let packed = || packing::hint(&bytes, source.order, |unpacked| format.fits(unpacked, source.order));
    let unknown = || is_fatal.then(|| ", so the project's layout format or compression may be wrong".to_owned());
    if let Some(cause) = other_format(&bytes, source.order).or_else(packed).or_else(unknown) {
        return Err(Diagnostic::warning(&source.path, format!("{flaw}{cause}. It is left out")));
    }
    match decoded.flaw {
        Some(Flaw::CutShort) => {
            reader.report(Diagnostic::warning(&source.path, flaw + "; the missing cells are left empty"))
        }
        Some(_) => reader.report(Diagnostic::warning(&source.path, flaw)),
        None => {}
    }
    Ok(decoded.planes)
}
