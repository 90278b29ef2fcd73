//! The Pieces panel: every chunk, block and tile, and where each is used.

use std::ops::Range;

use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::{Colour, Picture, Point};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Figure};
use levelscope_scene::text::{Text, counted};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};

use super::panels::PIECES;
use super::settings::{PIECE, PIECE_KIND};
use super::words;

/// The overlay on a highlighted piece. The next colour covers everything else.
pub const LIGHT: Colour = Colour::LIVE.with_alpha(70);
pub const VEIL: Colour = Colour::BACKDROP.with_alpha(170);
/// The approximate side of a chunk's picture.
pub const CHUNK_SIDE: usize = 64;

static PAGE: Setting<usize> = Setting::draft("_pieces.page", 0);
const PER_PAGE: usize = 128;
const SMALL_SIDE: f64 = 32.0;
const LISTED_CELLS: usize = 24;

/// The pieces of one level.
pub trait PieceSet {
    /// The kinds of piece, largest first.
    fn kinds(&self) -> &'static [PieceKind];

    fn count(&self, kind: PieceKind) -> usize;

    fn use_counts(&self, kind: PieceKind) -> Vec<u64>;

    /// The text above the pictures.
    fn summary(&self, kind: PieceKind, counts: &[u64]) -> String;

    fn pictures(&self, kind: PieceKind, numbers: Range<usize>) -> Vec<Picture>;

    /// A piece's number as the level's own editors write it.
    fn number(&self, piece: Piece<usize>) -> String;

    /// The piece whose uses are highlighted.
    fn lit(&self) -> Option<Piece<usize>>;

    /// An entry for each layer that uses the piece, front to back.
    fn uses(&self, piece: Piece<usize>) -> Vec<Uses>;
}

/// Where a layer uses a piece.
pub struct Uses {
    pub layer: String,
    /// Turns that layer on.
    pub show: Command,
    pub count: Option<u64>,
    /// Each column and row, with its centre.
    pub cells: Vec<([i32; 2], Point)>,
}

/// The command that highlights a piece's uses, and shows it in this panel.
pub fn light(Piece { kind, number }: Piece<impl Into<usize>>) -> Command {
    let number = number.into();
    let commands = vec![
        PIECE.set(Some(Piece { kind, number })),
        PIECE_KIND.set(Some(kind)),
        PAGE.set(number / PER_PAGE),
        Command::ShowPanel { panel: PIECES.to_owned() },
    ];
    Command::All { commands }
}

/// A button that clears the highlight from [`light`], while there is one.
pub fn clear_highlight(piece_set: &dyn PieceSet) -> Option<Block> {
    let label = piece_set.lit().map(|piece| format!("Stop lighting {} {}", piece.kind, piece_set.number(piece)))?;
    Some(Block::Controls { controls: vec![Control::button(label, PIECE.reset())] })
}

pub fn sheet(piece_set: &dyn PieceSet, view: &View<'_>) -> Vec<Block> {
    let kind = view.get(&PIECE_KIND).filter(|kind| piece_set.kinds().contains(kind)).unwrap_or(piece_set.kinds()[0]);
    let counts = piece_set.use_counts(kind);
    let (numbers, paging) = view.page(&PAGE, counts.len(), PER_PAGE);
    let figure = |(number, picture): (usize, Picture)| {
        let piece = Piece { kind, number };
        let side = f64::from(picture.width.max(picture.height));
        let scale = side.clamp(SMALL_SIDE, CHUNK_SIDE as f64) / side;
        let current = piece_set.lit() == Some(piece);
        let command = Some(if current { PIECE.reset() } else { light(piece) });
        Figure {
            command,
            current,
            ..Figure::new(picture, scale, format!("{} ×{}", piece_set.number(piece), counts[number]))
        }
    };

    let mut blocks = vec![kinds(piece_set, kind)];
    blocks.extend(piece_set.lit().map(|piece| uses(piece_set, piece)));
    blocks.push(Block::hint(format!("{} Choose one to light it up.", piece_set.summary(kind, &counts))));
    blocks.extend(paging.clone());
    blocks
        .push(Block::Figures { figures: numbers.clone().zip(piece_set.pictures(kind, numbers)).map(figure).collect() });
    blocks.extend(paging);
    blocks
}

fn kinds(piece_set: &dyn PieceSet, current: PieceKind) -> Block {
    let button = |&kind: &PieceKind| {
        Control::button(
            counted(piece_set.count(kind), &kind.to_string()),
            Command::All { commands: vec![PIECE_KIND.set(Some(kind)), PAGE.reset()] },
        )
        .primary(kind == current)
    };
    Block::Controls { controls: piece_set.kinds().iter().map(button).collect() }
}

fn uses(piece_set: &dyn PieceSet, piece: Piece<usize>) -> Block {
    let mut blocks: Vec<Block> =
        piece_set.uses(piece).into_iter().filter(|uses| !uses.cells.is_empty()).map(line).collect();
    if blocks.is_empty() {
        blocks.push(Block::paragraph("No use of it was found in this level."));
    }
    blocks.extend(clear_highlight(piece_set));
    Block::section(format!("{} {}", words::kind(piece.kind), piece_set.number(piece)), blocks)
}

/// A count, and links to the first cells by column and row.
fn line(Uses { layer, show, count, mut cells }: Uses) -> Block {
    cells.sort_by_key(|(cell, _)| *cell);
    let link = |&([column, row], Point { x, y }): &([i32; 2], Point)| {
        Text::link(
            format!("({column},\u{a0}{row})"),
            Command::All { commands: vec![show.clone(), Command::LookAt { x, y }] },
        )
    };
    let count = count.map_or("used".to_owned(), |count| counted(count, "use"));
    Block::paragraph(text![
        format!("{layer}: {count} in {}: ", counted(cells.len(), "cell")),
        Text::join(cells.iter().take(LISTED_CELLS).map(link), " "),
        if cells.len() > LISTED_CELLS { " …" } else { "" },
    ])
}
