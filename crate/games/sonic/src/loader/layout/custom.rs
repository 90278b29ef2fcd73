//! Layouts that a project reads with its own C# class. The class narrows down the formats, and the data chooses one.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::Severity::Note;
use levelscope_level::terrain::{Cell, Grid};

use super::format::{Cells, Format, Header, LOAD_ADDRESS, PAIRED_HEADER, Rows};
use crate::limits;
use crate::loader::class::{Class, ClassFile};
use crate::loader::{Source, packing};

/// Where SonLVL's own class for Sonic 3 puts the first row, as do the classes that are made from it.
const USUAL_FIRST_ROW: usize = 0x88;

#[derive(Clone)]
pub struct Custom {
    pub class: ClassFile,
    pub has_both_planes: bool,
    /// If the project names no compression, the class does.
    pub states_compression: bool,
}

impl Custom {
    pub fn read(&self, reader: &mut Reader<'_>, source: &Source) -> Result<Vec<Grid<Cell>>, Diagnostic> {
        let class = self.class.read(reader);
        let name = &self.class.name;
        let refuse = |cause: &str| {
            Diagnostic::error(&source.path, format!("its custom format {name} is not supported: {cause}"))
        };
        if class.is_true("HasXFlipFlag") || class.is_true("HasYFlipFlag") {
            return Err(refuse("it flips chunks"));
        }
        let mut source = source.clone();
        if !self.states_compression {
            source.compression = class.default_compression().map_err(|cause| refuse(&cause))?;
        }
        let bytes = source.read(reader)?;
        let order = source.order;
        let recognise = |bytes: &[u8]| {
            self.candidates(&class, order.word_at(bytes, PAIRED_HEADER).into()).find(|format| format.fits(bytes, order))
        };
        let format = recognise(&bytes).ok_or_else(|| {
            let packed = || packing::hint(&bytes, order, |unpacked| recognise(unpacked).is_some());
            let hint = super::other_format(&bytes, order).or_else(packed).unwrap_or_default();
            refuse(&format!("C# is never run, and the data fits no layout that such a class is known to read{hint}"))
        })?;
        if let Rows::Flat([width, height]) | Rows::Interleaved([width, height]) = format.rows {
            let planes = if self.has_both_planes { ", with the rows of the two planes in turn" } else { "" };
            let message =
                format!("{name} is not run; by its size, the file is read as {width} × {height} cells{planes}");
            reader.report(Diagnostic::new(Note, &source.path, message));
        }
        Ok(format.decode(&bytes, order).planes)
    }

    /// The likeliest first.
    fn candidates(&self, class: &Class, first_pointer: usize) -> impl Iterator<Item = Format> + use<> {
        let mut sizes = Vec::from_iter(["MaxSize", "DefaultSize"].into_iter().filter_map(|name| class.size(name)));
        let with_header: Vec<Rows> = if self.has_both_planes {
            let stated = class.number("StartAddress");
            let addresses = [stated, Some(0), Some(LOAD_ADDRESS), first_pointer.checked_sub(USUAL_FIRST_ROW)];
            let pairs = |address| Rows::PointerPairs { address, most_rows: limits::LAYOUT_SIDE };
            addresses.into_iter().flatten().map(pairs).collect()
        } else {
            let headers = [Header::BytesLessOne, Header::Words];
            [headers.map(Rows::Pointed), headers.map(Rows::Sized)].concat()
        };
        sizes.dedup();
        let bare = if self.has_both_planes { Rows::Interleaved } else { Rows::Flat };
        let bare = Vec::from_iter(sizes.into_iter().map(bare));
        // A layout whose size can change must store it.
        let rows = if class.is_true("IsResizable") { [with_header, bare] } else { [bare, with_header] };
        let has_loops = class.is_true("HasLoopFlag") || class.contains("S1.Layout {");
        let cells = [Cells::Words, if has_loops { Cells::LoopBytes } else { Cells::Bytes }];
        rows.into_iter().flatten().flat_map(move |rows| cells.map(|cells| Format { rows, cells }))
    }
}
