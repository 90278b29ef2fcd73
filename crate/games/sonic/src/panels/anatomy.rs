//! The Art panel: how the clicked pixel comes to have its colour, from layout cell to palette entry.

use std::ops::Range;

use levelscope_common::terrain::art_panel::{self, LayerTrail};
use levelscope_common::terrain::figures::with_frame;
use levelscope_common::terrain::words::hex;
use levelscope_common::terrain::{pieces, words};
use levelscope_level::terrain::{BLOCK_SIZE, BlockRef, CellHit, LINE_COLOURS, Piece, PieceKind, TILE_SIZE};
use levelscope_render::Picture;
use levelscope_render::compositor::Colours;
use levelscope_scene::sheet::{Block, Figure, Row};
use levelscope_scene::text;
use levelscope_scene::text::Text;

use super::figures;
use crate::choices::LevelView;
use crate::model::{FOREGROUND, PALETTE_COLOURS, Palette};
use crate::paint;

const FIGURE_SIDE: usize = 128;

pub fn sheet(shown: &LevelView<'_>) -> Vec<Block> {
    let Some([x, y]) = shown.spot() else { return overview(shown) };
    let mut trails = Vec::new();
    let planes = Some(shown.planes()).filter(|planes| !planes.is_empty()).unwrap_or(vec![FOREGROUND]);
    for plane in planes.into_iter().rev() {
        let period = shown.period(plane).map(|cells| cells.map(|cells| (cells * shown.terrain().cell_size()) as i32));
        let [across, down] = period.unwrap_or([i32::MAX; 2]);
        let Some(hit) = shown.terrain().cell_at(plane, x % across, y % down) else { continue };
        let palette = shown.palette_at(y);
        let mut trail = Trail {
            shown,
            palette,
            colours: paint::art_colours(palette),
            rows: vec![],
            figures: vec![],
            has_colour: false,
        };
        trail.cell(hit);
        trails.push(LayerTrail {
            layer: shown.terrain().layers[plane].name.clone(),
            summary: words::piece(Piece { kind: PieceKind::Chunk, number: hit.cell.chunk }),
            has_colour: trail.has_colour,
            blocks: vec![Block::Figures { figures: trail.figures }, Block::Rows { rows: trail.rows }],
        });
    }
    let is_background = shown.has_scrolling_background() && !trails.iter().any(|trail| trail.has_colour);
    let mut blocks = art_panel::sheet(format!("x {x}, y {y} · {}, {}", hex(x), hex(y)), trails);
    let hint =
        "The background moves with the camera. To trace its pixels, turn on “Background, as stored” under Layers.";
    blocks.extend(is_background.then(|| Block::hint(hint)));
    blocks
}

/// What the panel holds until a pixel is chosen.
fn overview(shown: &LevelView<'_>) -> Vec<Block> {
    let terrain = shown.terrain();
    let palette = shown.palette();
    let [width, height] = terrain.pixel_size(FOREGROUND);
    let rows = vec![
        Row::new("Foreground", format!("{width} × {height} px")),
        Row::new("A chunk", format!("{0} × {0} px, made of blocks", terrain.cell_size())),
        Row::new("A block", format!("{BLOCK_SIZE} × {BLOCK_SIZE} px, made of four tiles")),
        Row::new("A tile", format!("{TILE_SIZE} × {TILE_SIZE} px, in the colours of one line of the palette")),
    ];
    let colours = swatches(palette, 0..PALETTE_COLOURS as u8, LINE_COLOURS);
    vec![
        Block::paragraph("Click the level to see what a pixel is made of, or an object to see its fields."),
        Block::Rows { rows },
        Block::Figures { figures: vec![Figure::new(colours, 16.0, format!("Palette: {}", palette.name))] },
    ]
}

/// A picture with one pixel for each colour.
fn swatches(palette: &Palette, indexes: Range<u8>, columns: u8) -> Picture {
    let (width, count) = (u32::from(columns), indexes.len() as u32);
    let rgba = indexes.flat_map(|index| paint::palette_colour(palette, index).0).collect();
    Picture { width, height: count / width, rgba }
}

/// Traces one pixel through its chunk, block and tile, as far as they exist.
struct Trail<'a> {
    shown: &'a LevelView<'a>,
    palette: &'a Palette,
    colours: Colours,
    rows: Vec<Row>,
    figures: Vec<Figure>,
    has_colour: bool,
}

impl Trail<'_> {
    fn cell(&mut self, CellHit { column, row, cell, within }: CellHit) {
        let loop_note = if cell.is_loop { ", marked as a loop" } else { "" };
        self.rows.push(Row::new("Layout cell", format!("column {column}, row {row}{loop_note}")));
        let art = &self.shown.terrain().art;
        let chunk = Piece { kind: PieceKind::Chunk, number: cell.chunk };
        let Some(entry) = art.block_ref_at(cell.chunk, within) else { return self.missing("Chunk", chunk) };
        self.figure(chunk, art.chunk_size / BLOCK_SIZE, within.map(|at| at / BLOCK_SIZE), 0);
        self.rows.push(Row::new("Chunk", link(chunk)));
        self.block(entry, entry.flip.apply(within.map(|at| at % BLOCK_SIZE), BLOCK_SIZE));
    }

    /// `within` is the pixel's position in the block as stored.
    fn block(&mut self, entry: BlockRef, within: [usize; 2]) {
        let art = &self.shown.terrain().art;
        let frame = self.shown.frame();
        let block = Piece { kind: PieceKind::Block, number: entry.block };
        let Some(stored) = art.block(entry.block, frame) else { return self.missing("Block", block) };
        let quarter @ [column, row] = within.map(|at| at / TILE_SIZE);
        self.figure(block, 2, quarter, 0);
        self.rows.push(Row::new("Block", text![link(block), ", ", words::flip(entry.flip)]));

        let entry = stored.0[row][column];
        let tile = Piece { kind: PieceKind::Tile, number: entry.tile };
        let Some(stored) = art.tile(entry.tile, frame) else { return self.missing("Tile", tile) };
        let pixel @ [column, row] = entry.flip.apply(within.map(|at| at % TILE_SIZE), TILE_SIZE);
        self.figure(tile, TILE_SIZE, pixel, entry.palette_line);
        let priority = if entry.high_priority { ", high priority" } else { ", low priority" };
        self.rows.push(Row::new("Tile", text![link(tile), ", ", words::flip(entry.flip), priority]));
        self.colour(entry.palette_line, stored.0[row][column]);
    }

    fn colour(&mut self, line: u8, colour: u8) {
        self.has_colour = colour != 0;
        let index = line * LINE_COLOURS + colour;
        let swatches = swatches(self.palette, line * LINE_COLOURS..(line + 1) * LINE_COLOURS, 4);
        let picture = with_frame(swatches, FIGURE_SIDE, [4; 2], [colour % 4, colour / 4].map(usize::from));
        self.figures.push(Figure::new(picture, 1.0, format!("Palette line {line}")));

        let entry = format!("{}, line {line}, colour {colour}", self.palette.name);
        self.rows.push(Row::new("Palette entry", entry));
        let [red, green, blue] = self.palette.rgb(index);
        self.rows.push(match colour {
            0 => Row::new("Colour", "transparent, as colour 0 always is"),
            _ => Row::new("Colour", format!("#{red:02X}{green:02X}{blue:02X}"))
                .raw(format!("${:04X}", self.palette.word(index))),
        });
    }

    fn figure(&mut self, piece: Piece, squares: usize, framed: [usize; 2], palette_line: u8) {
        let picture = figures::piece(self.shown, piece, &self.colours, FIGURE_SIDE, palette_line);
        let figure = Figure::new(with_frame(picture, FIGURE_SIDE, [squares; 2], framed), 1.0, words::piece(piece));
        let current = self.shown.piece() == Some(piece);
        self.figures.push(Figure { command: Some(pieces::light(piece)), current, ..figure });
    }

    fn missing(&mut self, label: &str, piece: Piece) {
        self.rows.push(Row::new(label, text![link(piece), ", which the project's files do not hold"]));
    }
}

fn link(piece: Piece) -> Text {
    Text::link(hex(piece.number), pieces::light(piece))
}
