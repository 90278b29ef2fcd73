//! The chunks, blocks and tiles of a Sonic level, for the Pieces panel.

use std::collections::BTreeSet;
use std::ops::Range;

use levelscope_common::terrain::pieces::{CHUNK_SIDE, PieceSet, Uses};
use levelscope_common::terrain::words::hex;
use levelscope_level::terrain::{Frame, Piece, PieceKind};
use levelscope_render::Picture;
use levelscope_scene::Command;
use strum::VariantArray;

use super::figures;
use crate::choices::LevelView;
use crate::{layers, overlays, paint, uses};

/// The kinds of hidden use, each with the layer that shows it.
const HIDDEN_WAYS: [(&str, &str); 3] =
    [(uses::BEHIND_A_LOOP, layers::SOLID_2), (uses::IN_PLAY, layers::FOREGROUND), (uses::IN_OBJECTS, layers::OBJECTS)];

impl PieceSet for LevelView<'_> {
    fn kinds(&self) -> &'static [PieceKind] {
        PieceKind::VARIANTS
    }

    fn count(&self, kind: PieceKind) -> usize {
        self.terrain().art.count(kind, self.frame())
    }

    fn use_counts(&self, kind: PieceKind) -> Vec<u64> {
        // The game loads its animated art, whether or not it is shown.
        let [back, front] = layers::PLANES.map(|(plane, _)| self.terrain().use_counts(plane, kind, Frame::Animated));
        let mut counts: Vec<u64> = back.into_iter().zip(front).map(|(back, front)| back + front).collect();
        counts.truncate(self.count(kind));
        for hidden in uses::hidden(self) {
            hidden.visit_pieces(self, kind, |number| {
                if let Some(count) = counts.get_mut(usize::from(number)) {
                    *count += 1;
                }
            });
        }
        counts
    }

    fn summary(&self, kind: PieceKind, counts: &[u64]) -> String {
        let unused = counts.iter().filter(|&&count| count == 0).count();
        format!(
            "Each {kind} with its number and its uses in this act. No use was found for {unused}, which other acts or \
             the game's code may still need."
        )
    }

    fn pictures(&self, kind: PieceKind, numbers: Range<usize>) -> Vec<Picture> {
        let colours = paint::art_colours(self.palette());
        let lines = palette_lines(self);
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
        let terrain = self.terrain();
        let piece = Piece { kind, number: number as u16 };
        let placed = |cell: [usize; 2]| (cell.map(|at| at as i32), overlays::cell_area(self, cell).center());
        let in_plane = |(plane, layer): (usize, &str)| Uses {
            layer: terrain.layers[plane].name.clone(),
            show: Command::SetLayer { layer: layer.to_owned(), on: true },
            count: terrain.use_counts(plane, kind, Frame::Animated).get(number).copied(),
            cells: terrain.cells_using(plane, piece, Frame::Animated).into_iter().map(placed).collect(),
        };
        let hidden = uses::hidden(self);
        let in_way = |(way, layer): (&str, &str)| {
            let found = hidden.iter().filter(|hidden| hidden.way == way);
            let found: Vec<_> =
                found.map(|hidden| (hidden.cell, hidden.count(self, piece))).filter(|(_, count)| *count > 0).collect();
            let cells: BTreeSet<_> = found.iter().map(|(cell, _)| *cell).collect();
            Uses {
                layer: way.to_owned(),
                show: Command::SetLayer { layer: layer.to_owned(), on: true },
                count: Some(found.iter().map(|(_, count)| count).sum()),
                cells: cells.into_iter().map(placed).collect(),
            }
        };
        layers::PLANES.into_iter().rev().map(in_plane).chain(HIDDEN_WAYS.map(in_way)).collect()
    }
}

/// For each tile, the palette line of the first block that uses it.
fn palette_lines(shown: &LevelView<'_>) -> Vec<u8> {
    let art = &shown.terrain().art;
    let mut lines = vec![0; art.count(PieceKind::Tile, shown.frame())];
    for entry in art.blocks.iter().chain(art.animation.blocks.values()).flat_map(|block| block.0.as_flattened()).rev() {
        if let Some(line) = lines.get_mut(usize::from(entry.tile)) {
            *line = entry.palette_line;
        }
    }
    lines
}
