//! Maps from the Tiled editor: `.tmx`, with the `.tsx` tilesets, `.tx` templates and images that they name.

mod allowance;
mod cells;
mod data;
mod element;
mod images;
mod layers;
mod objects;
mod properties;
mod tilesets;

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::tree::{Reader, path};
use levelscope_files::xml;
use levelscope_level::Diagnostic;
use levelscope_level::slices::{Progress, at_once};

use crate::limits;
use crate::model::{Area, Chunk, Image, Map, Object};
use allowance::Allowances;
use element::Element;

/// The extensions of maps, including those that are refused with advice.
pub const MAP_EXTENSIONS: [&str; 2] = ["tmx", "tmj"];

/// Whether [`read_map`] is the one to read this file, or to say why it cannot be read.
pub fn claims(file: &str) -> bool {
    MAP_EXTENSIONS.iter().chain(&["json", "tsx", "tx"]).any(|extension| path::has_extension(file, extension))
}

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
    /// The cells that an infinite map uses.
    used_cells: Option<Area>,
}

pub fn read_map(reader: &mut Reader<'_>, file: &str) -> Result<Map, Diagnostic> {
    at_once(async |progress| read_map_in_slices(reader, file, progress).await)
}

pub async fn read_map_in_slices(reader: &mut Reader<'_>, file: &str, progress: Progress) -> Result<Map, Diagnostic> {
    let text = xml::decode(reader.bytes(file)?);
    progress.pause().await;
    let document = element::parse(&text, file, "map")?;
    progress.pause().await;
    let root = Element::root(&document, file);
    let mut loader = Loader {
        reader,
        map: read_header(root)?,
        left: Allowances::default(),
        problems: 0,
        tilesets: HashMap::new(),
        templates: HashMap::new(),
        images: HashMap::new(),
        chunk_numbers: HashMap::new(),
        used_cells: None,
    };
    loader.map.properties = loader.properties(root);
    let numbering = loader.numbering(root);
    loader.layers(root, &numbering, progress).await;
    loader.number_objects();
    if loader.map.is_infinite {
        loader.map.cells = loader.used_cells.unwrap_or(Area::new([0, 0], [1, 1]));
    }
    Ok(loader.map)
}

fn read_header(root: Element<'_, '_>) -> Result<Map, Diagnostic> {
    let orientation = root.text("orientation").unwrap_or("orthogonal");
    if orientation != "orthogonal" {
        return Err(root.error(format!(
            "the map's orientation is {orientation:?}, and Levelscope reads only orthogonal maps. In Tiled, set \
             Orientation to Orthogonal under Map > Map Properties"
        )));
    }
    let cell_size = root.size(["tilewidth", "tileheight"], limits::TILED_TILE_SIDE)?;
    let is_infinite = root.flag("infinite", false);
    let most_cells = limits::TILED_REACH / cell_size[0].max(cell_size[1]);
    let size = if is_infinite { [1, 1] } else { root.size(["width", "height"], most_cells)? };
    Ok(Map {
        name: path::stem(root.file).to_owned(),
        file: root.file.to_owned(),
        class: root.class().unwrap_or_default().to_owned(),
        cell_size,
        cells: Area::new([0, 0], size),
        is_infinite,
        render_order: root.value("renderorder").unwrap_or_default(),
        background: root.colour("backgroundcolor"),
        chunks: vec![Chunk::default()],
        ..Map::default()
    })
}

impl<'a> Loader<'_, 'a> {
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
        let document = element::parse(&text, file, root).map_err(|problem| self.report(|| problem)).ok()?;
        read(self, Element::root(&document, file))
    }
}
