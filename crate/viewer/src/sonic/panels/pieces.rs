//! The Pieces panel: every chunk, block and tile, and where each is used.

use levelscope_level::terrain::{Piece, PieceKind};
use strum::VariantArray;

use super::{PIECES, figures};
use crate::sheet::{Block, Control, Figure};
use crate::sonic::choices::{PIECE, Shown};
use crate::sonic::words::{self, hex};
use crate::sonic::{layers, overlays, paint};
use crate::text::Text;
use crate::{Command, text};

/// The kind of piece on show.
const KIND: &str = "pieces";
const PAGE: &str = "_pieces-page";
const PER_PAGE: usize = 128;
const CHUNK_SIDE: usize = 64;
const SMALL_SIDE: f64 = 32.0;
const LISTED_CELLS: usize = 24;

/// Lights up a piece's uses, and turns to it in this panel.
pub fn light(piece: Piece) -> Command {
    let commands = vec![
        Command::set_option(PIECE, piece),
        Command::set_option(KIND, piece.kind),
        Command::set_option(PAGE, usize::from(piece.number) / PER_PAGE),
        Command::ShowPanel { panel: PIECES.to_owned() },
    ];
    Command::All { commands }
}

/// A button that ends [`light`].
pub fn put_out(piece: Piece) -> Block {
    let label = format!("Stop lighting {} {}", piece.kind, hex(piece.number));
    Block::Controls { controls: vec![Control::button(label, Command::set_option(PIECE, ""))] }
}

pub fn sheet(shown: &Shown<'_>) -> Vec<Block> {
    let kind = shown.view.option(KIND).unwrap_or(PieceKind::Chunk);
    let counts = use_counts(shown, kind);
    let unused = counts.iter().filter(|&&count| count == 0).count();
    let (numbers, paging) = shown.view.page(PAGE, counts.len(), PER_PAGE);
    let (colours, lines) = (paint::art_colours(shown.palette()), palette_lines(shown));
    let figure = |number: usize| {
        let piece = Piece { kind, number: number as u16 };
        let picture = figures::piece(shown, piece, &colours, CHUNK_SIDE, lines.get(number).copied().unwrap_or(0));
        let scale = (SMALL_SIDE / f64::from(picture.width)).max(1.0);
        let current = shown.piece() == Some(piece);
        let command = Some(if current { Command::set_option(PIECE, "") } else { light(piece) });
        Figure { command, current, ..Figure::new(picture, scale, format!("{} ×{}", hex(number), counts[number])) }
    };

    let mut blocks = vec![kinds(shown, kind)];
    blocks.extend(shown.piece().map(|piece| uses(shown, piece)));
    blocks.push(Block::hint(format!(
        "Each {kind} with its number and its uses in both planes; {unused} are not used. Choose one to light it up."
    )));
    blocks.extend(paging.clone());
    blocks.push(Block::Figures { figures: numbers.map(figure).collect() });
    blocks.extend(paging);
    blocks
}

fn kinds(shown: &Shown<'_>, current: PieceKind) -> Block {
    let button = |&kind: &PieceKind| Control::Button {
        label: words::counted(shown.terrain().art.count(kind, shown.frame()), &kind.to_string()),
        primary: kind == current,
        command: Command::All { commands: vec![Command::set_option(KIND, kind), Command::set_option(PAGE, "")] },
    };
    Block::Controls { controls: PieceKind::VARIANTS.iter().map(button).collect() }
}

fn use_counts(shown: &Shown<'_>, kind: PieceKind) -> Vec<u64> {
    let [back, front] = layers::PLANES.map(|(plane, _)| shown.terrain().use_counts(plane, kind, shown.frame()));
    back.into_iter().zip(front).map(|(back, front)| back + front).collect()
}

/// For each tile, the palette line of the first block that uses it.
fn palette_lines(shown: &Shown<'_>) -> Vec<u8> {
    let art = &shown.terrain().art;
    let mut lines = vec![0; art.count(PieceKind::Tile, shown.frame())];
    for entry in art.blocks.iter().chain(art.animation.blocks.values()).flat_map(|block| block.0.as_flattened()).rev() {
        if let Some(line) = lines.get_mut(usize::from(entry.tile)) {
            *line = entry.palette_line;
        }
    }
    lines
}

fn uses(shown: &Shown<'_>, piece: Piece) -> Block {
    let mut blocks: Vec<Block> =
        layers::PLANES.into_iter().rev().filter_map(|(plane, layer)| uses_in(shown, piece, plane, layer)).collect();
    if blocks.is_empty() {
        blocks.push(Block::paragraph("Neither plane uses it."));
    }
    blocks.push(put_out(piece));
    Block::section(words::piece(piece), blocks)
}

/// A count, and links to the first cells by column and row.
fn uses_in(shown: &Shown<'_>, piece: Piece, plane: usize, layer: &str) -> Option<Block> {
    let terrain = shown.terrain();
    let mut cells = Some(terrain.cells_using(plane, piece, shown.frame())).filter(|cells| !cells.is_empty())?;
    cells.sort_unstable();
    let link = |&cell @ [column, row]: &[usize; 2]| {
        let centre = overlays::cell_area(shown, cell).center();
        let commands =
            vec![Command::SetLayer { layer: layer.to_owned(), on: true }, Command::LookAt { x: centre.x, y: centre.y }];
        Text::link(format!("({column},\u{a0}{row})"), Command::All { commands })
    };
    let count = terrain.use_counts(plane, piece.kind, shown.frame()).get(usize::from(piece.number)).copied();
    let count = count.map_or("used".to_owned(), |count| words::counted(count, "use"));
    Some(Block::paragraph(text![
        format!("{}: {count} in {}: ", terrain.layers[plane].name, words::counted(cells.len(), "cell")),
        Text::join(cells.iter().take(LISTED_CELLS).map(link), " "),
        if cells.len() > LISTED_CELLS { " …" } else { "" },
    ]))
}
