//! The chunks, blocks and tiles of a Sonic level, for the Pieces panel.

use std::ops::Range;

use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::Picture;
use strum::VariantArray;

use super::figures;
use crate::Command;
use crate::sonic::choices::Shown;
use crate::sonic::{layers, overlays, paint};
use crate::terrain::pieces::{CHUNK_SIDE, Stock, Uses};
use crate::terrain::words::hex;

impl Stock for Shown<'_> {
    fn kinds(&self) -> &'static [PieceKind] {
        PieceKind::VARIANTS
    }

    fn count(&self, kind: PieceKind) -> usize {
        self.terrain().art.count(kind, self.frame())
    }

    fn use_counts(&self, kind: PieceKind) -> Vec<u64> {
        let [back, front] = layers::PLANES.map(|(plane, _)| self.terrain().use_counts(plane, kind, self.frame()));
        back.into_iter().zip(front).map(|(back, front)| back + front).collect()
    }

    fn summary(&self, kind: PieceKind, counts: &[u64]) -> String {
        let unused = counts.iter().filter(|&&count| count == 0).count();
        format!("Each {kind} with its number and its uses in both planes; {unused} are not used.")
    }

    fn pictures(&self, kind: PieceKind, numbers: Range<usize>) -> Vec<Picture> {
        let (colours, lines) = (paint::art_colours(self.palette()), palette_lines(self));
        let picture = |number: usize| {
            let line = lines.get(number).copied().unwrap_or(0);
            figures::piece(self, Piece { kind, number: number as u16 }, &colours, CHUNK_SIDE, line)
        };
        numbers.map(picture).collect()
    }

    fn number(&self, piece: Piece<usize>) -> String {
        hex(piece.number)
    }

    fn lit(&self) -> Option<Piece<usize>> {
        self.piece().map(|Piece { kind, number }| Piece { kind, number: number.into() })
    }

    fn uses(&self, Piece { kind, number }: Piece<usize>) -> Vec<Uses> {
        let (terrain, piece) = (self.terrain(), Piece { kind, number: number as u16 });
        let placed = |cell: [usize; 2]| (cell.map(|at| at as i32), overlays::cell_area(self, cell).center());
        let uses = |(plane, layer): (usize, &str)| Uses {
            layer: terrain.layers[plane].name.clone(),
            show: Command::SetLayer { layer: layer.to_owned(), on: true },
            count: terrain.use_counts(plane, kind, self.frame()).get(number).copied(),
            cells: terrain.cells_using(plane, piece, self.frame()).into_iter().map(placed).collect(),
        };
        layers::PLANES.into_iter().rev().map(uses).collect()
    }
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
