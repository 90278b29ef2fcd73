//! Tilesets, and the global ids by which a map or a template names their tiles.

use std::collections::BTreeMap;

use levelscope_files::allowance::only_first;
use levelscope_files::tree::path;
use levelscope_level::{Diagnostic, Severity};
use levelscope_render::compositor::shelf::hash_of;

use super::Loader;
use super::element::Element;
use crate::limits;
use crate::model::{AnimationFrame, Area, Flips, Map, Tile, TileRef, Tileset};

const FLIPPED_X: u32 = 1 << 31;
const FLIPPED_Y: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// In a hexagonal map this turns a tile by 120 degrees, and the diagonal flip turns it by 60 instead.
const TURNED: u32 = 1 << 28;
const ID_BITS: u32 = TURNED - 1;

/// The tilesets of one file by their first global id. `None` marks an unreadable tileset.
#[derive(Default)]
pub struct Numbering(BTreeMap<u32, Option<usize>>);

pub enum Lookup {
    Empty,
    Tile(TileRef),
    /// Its tileset could not be read, which has been reported.
    Unreadable,
    Unknown(u32),
}

impl Numbering {
    pub fn look_up(&self, map: &Map, global_id: u32, is_hexagonal: bool) -> Lookup {
        let id = global_id & ID_BITS;
        let is_set = |bit| global_id & bit != 0;
        let sixths = if is_hexagonal { u8::from(is_set(FLIPPED_DIAGONALLY)) + 2 * u8::from(is_set(TURNED)) } else { 0 };
        let diagonal = is_set(FLIPPED_DIAGONALLY) && !is_hexagonal;
        let flips = Flips { x: is_set(FLIPPED_X), y: is_set(FLIPPED_Y), diagonal, sixths };
        match self.0.range(..=id).next_back() {
            _ if id == 0 => Lookup::Empty,
            None => Lookup::Unknown(id),
            Some((_, None)) => Lookup::Unreadable,
            Some((first, &Some(tileset))) => index_of(map, tileset, id - first)
                .map_or(Lookup::Unknown(id), |tile| Lookup::Tile(TileRef { tile, flips })),
        }
    }
}

/// Where a tileset's tile is among the map's tiles.
fn index_of(map: &Map, tileset: usize, id: u32) -> Option<u32> {
    let range = &map.tilesets[tileset].tiles;
    let within = map.tiles[range.clone()].binary_search_by_key(&id, |tile| tile.id).ok()?;
    Some((range.start + within) as u32)
}

impl Loader<'_, '_> {
    /// Reads the tilesets that a map or a template lists.
    pub(super) fn numbering(&mut self, root: Element<'_, '_>) -> Numbering {
        let numbered =
            |element: Element<'_, '_>| (element.value("firstgid").unwrap_or(1), self.listed_tileset(element));
        Numbering(root.all("tileset").map(numbered).collect())
    }

    fn listed_tileset(&mut self, element: Element<'_, '_>) -> Option<usize> {
        if element.text("source").is_some_and(|source| source.starts_with(":/") || source.starts_with("qrc:/")) {
            let cause = "this tileset is built into the Tiled editor, so its tiles are not drawn";
            self.report(|| Diagnostic { severity: Severity::Note, ..element.warning(cause) });
            return None;
        }
        let file = element.path("source");
        // The maps of a world often embed the same tileset.
        let embedded = || format!("{}\0{}", path::folder(element.file), hash_of(element.written()));
        let key = file.as_ref().map(|file| file.to_lowercase()).or_else(|| self.map.is_world.then(embedded));
        if let Some(&known) = key.as_ref().and_then(|key| self.tilesets.get(key)) {
            return known;
        }
        let fits = self.left.tilesets.spend(1);
        self.or_report(element, fits)?;
        // A tileset's own `source` is not followed, so files cannot include each other.
        let tileset = match file {
            Some(file) => self.include(&file, "tileset", Self::tileset),
            None => self.tileset(element),
        };
        self.tilesets.extend(key.map(|key| (key, tileset)));
        tileset
    }

    fn tileset(&mut self, element: Element<'_, '_>) -> Option<usize> {
        let number = self.map.tilesets.len();
        let tiles = self.tiles(element);
        let tiles = self.or_report(element, tiles)?;
        let first = self.map.tiles.len();
        self.map.tiles.extend(tiles.into_iter().map(|(id, tile)| Tile { tileset: number, id, ..tile }));
        self.map.tilesets.push(Tileset {
            name: element.name(),
            file: element.file.to_owned(),
            tiles: first..self.map.tiles.len(),
            offset: element.child("tileoffset").map_or([0, 0], |offset| offset.whole_pair(["x", "y"], [0, 0])),
            anchor: anchor(element.text("objectalignment").unwrap_or_default()),
            fits_grid: element.text("tilerendersize") == Some("grid"),
            keeps_aspect: element.text("fillmode") == Some("preserve-aspect-fit"),
        });
        element.all("tile").for_each(|tile| self.animate(number, tile));
        Some(number)
    }

    /// Reads a tileset's tiles, keyed by id.
    fn tiles(&mut self, tileset: Element<'_, '_>) -> Result<BTreeMap<u32, Tile>, String> {
        let mut tiles = tileset.child("image").map_or(Ok(BTreeMap::new()), |image| self.cut_sheet(tileset, image))?;
        for (id, element) in tileset.all("tile").filter_map(|element| Some((element.value("id")?, element))) {
            self.left.tiles.spend(usize::from(!tiles.contains_key(&id)))?;
            let tile = tiles.entry(id).or_default();
            if let Some(image) = element.child("image") {
                tile.image = self.image(image);
                let stated = image.whole_pair(["width", "height"], self.grid.cell_size);
                let size =
                    element.whole_pair(["width", "height"], tile.image.as_ref().map_or(stated, |read| read.size));
                if size[0].max(size[1]) > limits::TILED_TILE_SIDE {
                    let cause = only_first(limits::TILED_TILE_SIDE as usize, "pixels of a tile's side");
                    self.report(|| element.warning(cause));
                }
                let size = size.map(|side| side.clamp(0, limits::TILED_TILE_SIDE));
                tile.source = Area::new(element.whole_pair(["x", "y"], [0, 0]), size);
            }
            tile.class = element.class().unwrap_or_default().to_owned();
            tile.properties = self.properties(element);
            let shapes = self.listed(element, ["objectgroup", "object"], "collision shapes").into_iter();
            tile.shapes = shapes.map(|shape| self.own_object(shape, None, &Numbering::default())).collect();
        }
        Ok(tiles)
    }

    /// The elements that lie under these two tags in a tile, up to the limit.
    fn listed<'d, 'x>(&mut self, tile: Element<'d, 'x>, tags: [&'static str; 2], what: &str) -> Vec<Element<'d, 'x>> {
        let mut all = tile.all(tags[0]).flat_map(|list| list.all(tags[1]));
        let kept = all.by_ref().take(limits::TILED_LIST).collect();
        if let Some(next) = all.next() {
            self.report(|| next.warning(only_first(limits::TILED_LIST, what)));
        }
        kept
    }

    /// Cuts a sheet into tiles. Like Tiled, it uses the image's real size, not the size that the tileset states.
    fn cut_sheet(&mut self, tileset: Element<'_, '_>, sheet: Element<'_, '_>) -> Result<BTreeMap<u32, Tile>, String> {
        let size = tileset.whole_pair(["tilewidth", "tileheight"], [0, 0]);
        if !size.iter().all(|side| (1..=limits::TILED_TILE_SIDE).contains(side)) {
            return Err(format!("its tilewidth and tileheight must be from 1 to {}", limits::TILED_TILE_SIDE));
        }
        let [margin, spacing] = tileset.whole_pair(["margin", "spacing"], [0, 0]).map(|length| length.max(0));
        let image = self.image(sheet);
        let whole = image.as_ref().map_or_else(|| sheet.whole_pair(["width", "height"], [0, 0]), |image| image.size);
        let grid = Area::new([0, 0], [0, 1].map(|axis| (whole[axis] - margin + spacing) / (size[axis] + spacing)));
        self.left.tiles.spend(grid.count())?;
        let tile = |place: [i32; 2]| Tile {
            image: image.clone(),
            source: Area::new([0, 1].map(|axis| margin + place[axis] * (size[axis] + spacing)), size),
            ..Tile::default()
        };
        Ok((0..).zip(grid.places().map(tile)).collect())
    }

    fn animate(&mut self, tileset: usize, element: Element<'_, '_>) {
        let frames = self.listed(element, ["animation", "frame"], "frames").into_iter();
        let index = |element: Element<'_, '_>, name| index_of(&self.map, tileset, element.value(name)?);
        let frames = frames.filter_map(|frame| {
            Some(AnimationFrame { tile: index(frame, "tileid")?, milliseconds: frame.value("duration").unwrap_or(0) })
        });
        let frames = frames.collect();
        if let Some(tile) = index(element, "id") {
            self.map.tiles[tile as usize].frames = frames;
        }
    }
}

/// Parses an alignment such as `topleft` or `center`.
fn anchor(alignment: &str) -> Option<[f64; 2]> {
    let share = |near, far| match (alignment.contains(near), alignment.contains(far)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    match [share("left", "right"), share("top", "bottom")] {
        [0.5, 0.5] if alignment != "center" => None,
        anchor => Some(anchor),
    }
}
