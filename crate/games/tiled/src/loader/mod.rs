//! Maps from the Tiled editor: in XML or JSON, with the tilesets, templates and images that they name, and worlds.

mod allowance;
mod cells;
mod data;
mod element;
mod header;
mod images;
mod json;
mod layers;
mod objects;
mod properties;
mod tilesets;
mod world;

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::tree::{Reader, path};
use levelscope_files::xml;
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, at_once};

use crate::limits;
use crate::model::{Area, CellGrid, Chunk, Image, Map, Object};
use allowance::Allowances;
use element::Element;

pub(crate) use json::kind as json_kind;

/// A cache keyed by lower-case path, so that no file is read twice. `None` marks an unreadable file.
type Known<Path, T> = HashMap<Path, Option<T>>;

/// A map as it is being read.
struct Loader<'r, 'a> {
    reader: &'r mut Reader<'a>,
    map: Map,
    left: Allowances,
    problems: usize,
    tilesets: Known<String, usize>,
    templates: Known<String, Rc<Object>>,
    /// Cached images, by path and transparent colour.
    images: Known<(String, Option<[u8; 3]>), Rc<Image>>,
    /// The numbers of the chunks that have each hash.
    chunk_numbers: HashMap<u64, Vec<u16>>,
    /// The grid of the map that is being read, the cells that it states, and whether it is infinite.
    grid: CellGrid,
    cells: Area,
    is_infinite: bool,
    /// The slots that it uses, and the cells rounded outwards, if it is infinite.
    used_slots: Option<Area>,
    used_cells: Option<Area>,
}

pub fn read_map(reader: &mut Reader<'_>, file: &str) -> Result<Map, Diagnostic> {
    at_once(async |progress| read_map_in_slices(reader, file, progress).await)
}

pub async fn read_map_in_slices(reader: &mut Reader<'_>, file: &str, progress: Progress) -> Result<Map, Diagnostic> {
    let text = xml::decode(reader.bytes(file)?);
    progress.pause().await;
    let document = element::parse(&text, file, &["map", "world"])?;
    progress.pause().await;
    let root = Element::root(&document, file);
    let mut loader = Loader {
        reader,
        map: Map {
            name: path::stem(file).to_owned(),
            file: file.to_owned(),
            class: root.class().unwrap_or_default().to_owned(),
            chunks: vec![Chunk::default()],
            ..Map::default()
        },
        left: Allowances::with_layers(limits::TILED_LAYERS),
        problems: 0,
        tilesets: HashMap::new(),
        templates: HashMap::new(),
        images: HashMap::new(),
        chunk_numbers: HashMap::new(),
        grid: CellGrid::default(),
        cells: Area::default(),
        is_infinite: false,
        used_slots: None,
        used_cells: None,
    };
    loader.map.properties = loader.properties(root);
    match root.tag() {
        "world" => loader.world(root, progress).await?,
        _ => loader.part(root, [0, 0], progress).await?,
    }
    loader.number_layers();
    Ok(loader.map)
}

impl<'a> Loader<'_, 'a> {
    /// Reads one map, whose origin goes at `position`.
    async fn part(&mut self, root: Element<'_, '_>, position: [i32; 2], progress: Progress) -> Result<(), Diagnostic> {
        let mut part = header::read(root, position)?;
        (self.grid, self.cells, self.is_infinite) = (part.grid, part.cells, part.is_infinite);
        (self.used_slots, self.used_cells) = (None, None);
        let first_object = self.map.objects.len();
        let numbering = self.numbering(root);
        self.layers(root, position, &numbering, progress).await;
        self.number_objects(root.file, first_object);
        if let Some(cells) = self.used_cells {
            (part.cells, part.frame) =
                (cells, header::frame_of_infinite(part.grid, cells, self.used_slots.unwrap_or_default()));
        }
        self.map.parts.push(part);
        Ok(())
    }

    /// Takes a closure, since finding the line of a problem is slow.
    fn report(&mut self, problem: impl FnOnce() -> Diagnostic) {
        self.problems += 1;
        if self.problems <= limits::TILED_PROBLEMS {
            self.reader.report(problem());
        } else if self.problems == limits::TILED_PROBLEMS + 1 {
            let message = format!("only the first {} problems are listed", limits::TILED_PROBLEMS);
            self.reader.report(Diagnostic::warning(&self.map.file, message));
        }
    }

    /// The value, or `None` after reporting why the element has none.
    fn or_report<T>(&mut self, element: Element<'_, '_>, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.report(|| element.error(cause))).ok()
    }

    /// Reports lengths beyond the limit, since they are clamped as they are read.
    fn report_if_far(&mut self, element: Element<'_, '_>, lengths: &[f64]) {
        if lengths.iter().any(|length| length.abs() >= limits::TILED_REACH.into()) {
            self.report(|| element.warning(format!("it is held to the limit of {} pixels", limits::TILED_REACH)));
        }
    }

    fn named_file(&mut self, file: &str) -> Option<&'a [u8]> {
        let advised = |cause| format!("{cause}. The map uses it, so open a folder or a zip that holds both");
        let bytes = self.reader.bytes(file);
        bytes.map_err(|problem| self.report(|| Diagnostic::error(file, advised(problem.message)))).ok()
    }

    /// Reads another of Tiled's files, whose root element has that name.
    fn include<T>(
        &mut self,
        file: &str,
        root: &str,
        read: impl FnOnce(&mut Self, Element<'_, '_>) -> Option<T>,
    ) -> Option<T> {
        let text = xml::decode(self.named_file(file)?);
        let document = element::parse(&text, file, &[root]).map_err(|problem| self.report(|| problem)).ok()?;
        read(self, Element::root(&document, file))
    }
}
