//! Makes sprites from a game's own files: tiles, mappings and DPLCs. Each file is decoded once.

mod assembly;
pub mod bitmap;
mod mappings;

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::allowance::past;
use levelscope_files::text;
use levelscope_files::tree::Reader;
use levelscope_level::terrain;
use levelscope_level::terrain::{ChunkSet, LINE_COLOURS, TILE_SIZE};

use super::budget::Budget;
use super::problems::{Fault, read};
use crate::limits;
use crate::loader::sprite_sheet::Sheet;
use crate::loader::{ByteOrder, Compression, Source, read_tiles};
use crate::model::definitions::{Area, Colours, Piece, Sprite};
use assembly::Assembled;
pub use mappings::Format;
use mappings::TileBlock;

const TILE_BYTES: i64 = 32;
const PALETTE_LINES: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tiles {
    OfTheLevel,
    File(Source),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArtPart {
    pub tiles: Tiles,
    /// The offset of its first byte in the joined art, which may be negative. `None` appends it to the earlier parts.
    pub offset: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    Binary(Compression, ByteOrder),
    /// Assembly source. If a label is given, the frame at that label is used instead of a numbered one.
    Assembly(Option<String>),
}

/// A file of mappings or of DPLCs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FrameFile {
    pub path: String,
    pub encoding: Encoding,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub art: Vec<ArtPart>,
    pub mappings: FrameFile,
    pub dplc: Option<FrameFile>,
    pub frame: u16,
    /// Added to each piece's palette line. Lines from 4 up select the level's extra colours.
    pub palette_line: u8,
}

impl Recipe {
    /// Requests all the files in one round, and defers decoding until the last round.
    pub fn ask_for_files(&self, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let frames = [&self.mappings].into_iter().chain(&self.dplc).map(|file| &file.path);
        let art = self.art.iter().filter_map(|part| match &part.tiles {
            Tiles::File(source) => Some(&source.path),
            Tiles::OfTheLevel => None,
        });
        let answers: Vec<_> = frames.chain(art).map(|path| read(reader, path).map(drop)).collect();
        answers.into_iter().collect::<Result<(), _>>()?;
        if reader.is_waiting() { Err(Fault::Absent(self.mappings.path.clone())) } else { Ok(()) }
    }
}

type Bytes = Result<Rc<[u8]>, Fault>;

pub struct SpriteBuilder<'l> {
    level_art: &'l ChunkSet,
    unpacked: HashMap<Source, Bytes>,
    frame_files: HashMap<FrameFile, Result<Assembled, Fault>>,
    drawn: HashMap<Recipe, Result<Piece, Fault>>,
    pub budget: Budget,
}

impl<'l> SpriteBuilder<'l> {
    pub fn new(level_art: &'l ChunkSet) -> Self {
        let (unpacked, frame_files, drawn, budget) = Default::default();
        Self { level_art, unpacked, frame_files, drawn, budget }
    }

    pub fn draw(&mut self, reader: &mut Reader<'_>, recipe: &Recipe) -> Result<Piece, Fault> {
        if recipe.art.len() > limits::FILES_OF_A_PART {
            let cause = format!("a picture of it is left out: {}", past(limits::FILES_OF_A_PART, "files of art"));
            return Err(Fault::damaged(&recipe.mappings.path, cause));
        }
        if let Some(piece) = self.drawn.get(recipe) {
            return piece.clone();
        }
        let piece = recipe.ask_for_files(reader).and_then(|()| self.compose(reader, recipe));
        self.drawn.insert(recipe.clone(), piece.clone());
        piece
    }

    /// A picture of the sheet that Sonic CD for the PC has for a level.
    pub fn cut_from_sheet(&mut self, reader: &mut Reader<'_>, file: &str, number: u16) -> Result<Piece, Fault> {
        read(reader, file)?;
        let bytes = self.unpack(reader, &Source::new(file.to_owned(), Compression::Szdd))?;
        let picture = Sheet::new(&bytes).and_then(|sheet| sheet.picture(number.into()));
        let picture =
            picture.ok_or_else(|| Fault::damaged(file, format!("sprite {number} is missing or cut short")))?;
        let size = self.budget.picture(picture.size.map(u32::from)).map_err(|cause| Fault::damaged(file, cause))?;
        let colours = picture.pixels.iter().flat_map(|pair| [pair >> 4, pair & 0xF]);
        let pixels = colours.map(|colour| if colour == 0 { 0 } else { colour.wrapping_add(picture.first_colour) });
        Ok(Piece::new(
            Some(Rc::new(Sprite { size, pixels: pixels.collect(), colours: Colours::Level })),
            picture.corner,
        ))
    }

    fn compose(&mut self, reader: &mut Reader<'_>, recipe: &Recipe) -> Result<Piece, Fault> {
        let order = if let Encoding::Binary(_, order) = recipe.mappings.encoding { order } else { ByteOrder::Big };
        let blocks =
            self.read_frame(reader, &recipe.mappings, recipe.frame, |format, frame| format.blocks(frame, order))?;
        let loaded = recipe.dplc.as_ref().map(|dplc| self.read_frame(reader, dplc, recipe.frame, Format::loaded_tiles));
        let art =
            JoinedArt { loaded: loaded.transpose()?, parts: self.join(reader, &recipe.art)?, level: self.level_art };
        let Some(area) = blocks.iter().map(area_of).reduce(Area::union) else {
            return Ok(Piece::new(None, [0, 0]));
        };
        let mut pay_for =
            |area: Area| self.budget.picture(area.size()).map_err(|cause| Fault::damaged(&recipe.mappings.path, cause));
        let size = pay_for(area)?;
        let mut pixels = vec![0; usize::from(size[0]) * usize::from(size[1])];
        for block in blocks.iter().rev() {
            pay_for(area_of(block))?;
            paint(block, &art, recipe.palette_line, area, &mut pixels);
        }
        let is_visible = pixels.iter().any(|&pixel| pixel != 0);
        let sprite = is_visible.then(|| Rc::new(Sprite { size, pixels, colours: Colours::Level }));
        let numbers =
            blocks.iter().flat_map(|block| block.first.tile..block.first.tile + block.size[0] * block.size[1]);
        let level_tiles = numbers.filter_map(|number| art.tile(number)?.1).collect();
        Ok(Piece { level_tiles, ..Piece::new(sprite, [area.left, area.top]) })
    }

    fn read_frame<T>(
        &mut self,
        reader: &mut Reader<'_>,
        file: &FrameFile,
        number: u16,
        parse: impl Fn(Format, &[u8]) -> Result<T, String>,
    ) -> Result<T, Fault> {
        let damaged = |cause: String| Fault::damaged(&file.path, cause);
        let decode = || match &file.encoding {
            Encoding::Binary(compression, order) => {
                let source = Source { path: file.path.clone(), compression: *compression, order: *order };
                let mut bytes = source.read(reader).map_err(|error| damaged(error.message))?;
                order.convert(&mut bytes);
                Ok(Assembled { bytes, stop: None })
            }
            Encoding::Assembly(label) => {
                let source = read(reader, &file.path)?;
                self.budget.assembly_bytes.spend(source.len()).map_err(damaged)?;
                assembly::assemble(&text::decode(source), label.as_deref(), file.format).map_err(damaged)
            }
        };
        let frames = self.frame_files.entry(file.clone()).or_insert_with(decode).as_ref().map_err(Fault::clone)?;
        let (frame, name) = match &file.encoding {
            Encoding::Assembly(Some(label)) => (Some(&*frames.bytes), label.clone()),
            _ => (mappings::frame(&frames.bytes, number.into()), number.to_string()),
        };
        parse(file.format, frame.unwrap_or_default()).map_err(|flaw| {
            let stop = frames
                .stop
                .as_ref()
                .map(|word| format!("; the data ends at `{word}`, a macro or an instruction that is not read"));
            let cause =
                stop.unwrap_or_else(|| "; the frame's number or the version of the mappings may be wrong".to_owned());
            damaged(format!("frame {name} {flaw}{cause}"))
        })
    }

    fn unpack(&mut self, reader: &mut Reader<'_>, source: &Source) -> Bytes {
        let unpack = || source.read(reader).map(Rc::from).map_err(|error| Fault::damaged(&error.file, error.message));
        self.unpacked.entry(source.clone()).or_insert_with(unpack).clone()
    }

    fn join(&mut self, reader: &mut Reader<'_>, art: &[ArtPart]) -> Result<Vec<PlacedPart>, Fault> {
        let mut parts = Vec::new();
        let mut end = 0;
        for part in art {
            let bytes = match &part.tiles {
                Tiles::OfTheLevel => None,
                Tiles::File(source) => Some(self.unpack(reader, source)?),
            };
            let length =
                bytes.as_ref().map_or(self.level_art.tiles.len() as i64 * TILE_BYTES, |bytes| bytes.len() as i64);
            let start = part.offset.map_or(end, i64::from);
            end = end.max(start + length);
            parts.push(PlacedPart { start, bytes });
        }
        Ok(parts)
    }
}

struct PlacedPart {
    start: i64,
    /// `None` for the level's tiles.
    bytes: Option<Rc<[u8]>>,
}

struct JoinedArt<'a> {
    /// Later parts cover earlier ones.
    parts: Vec<PlacedPart>,
    /// With a DPLC, the tiles that the mappings' numbers stand for.
    loaded: Option<Vec<u16>>,
    level: &'a ChunkSet,
}

impl JoinedArt<'_> {
    /// A tile, and its number in the level if it comes from the level's art.
    fn tile(&self, number: u16) -> Option<(terrain::Tile, Option<u16>)> {
        let number = self.loaded.as_ref().map_or(Some(number), |loaded| loaded.get(usize::from(number)).copied())?;
        self.parts.iter().rev().find_map(|part| {
            let at = usize::try_from(i64::from(number) * TILE_BYTES - part.start).ok()?;
            match &part.bytes {
                Some(bytes) => Some((read_tiles(bytes.get(at..)?.get(..TILE_BYTES as usize)?).pop()?, None)),
                None => {
                    let in_level = (at / TILE_BYTES as usize).try_into().ok()?;
                    Some((*self.level.tile(in_level, terrain::Frame::Animated)?, Some(in_level)))
                }
            }
        })
    }
}

fn area_of(block: &TileBlock) -> Area {
    Area::sized(block.corner, block.size.map(|tiles| tiles * TILE_SIZE as u16))
}

/// Paints a block into the pixels of `canvas`, which contains it.
fn paint(block: &TileBlock, art: &JoinedArt<'_>, first_line: u8, canvas: Area, pixels: &mut [u8]) {
    let line = (first_line & PALETTE_LINES) + (first_line % PALETTE_LINES + block.first.palette_line) % PALETTE_LINES;
    let [columns, rows] = block.size.map(usize::from);
    let [left, top] = [block.corner[0] - canvas.left, block.corner[1] - canvas.top].map(|edge| edge as usize);
    let stride = canvas.size()[0] as usize;
    for number in 0..columns * rows {
        let Some((tile, _)) = art.tile(block.first.tile + number as u16) else { continue };
        for (index, &colour) in tile.0.as_flattened().iter().enumerate().filter(|(_, colour)| **colour != 0) {
            let x = number / rows * TILE_SIZE + index % TILE_SIZE;
            let y = number % rows * TILE_SIZE + index / TILE_SIZE;
            let x = if block.first.flip.x { columns * TILE_SIZE - 1 - x } else { x };
            let y = if block.first.flip.y { rows * TILE_SIZE - 1 - y } else { y };
            pixels[(top + y) * stride + left + x] = line * LINE_COLOURS + colour;
        }
    }
}
