//! The chunks and tiles of a map, for the Pieces panel.

use std::collections::BTreeSet;
use std::ops::Range;

use levelscope_common::terrain::pieces::{CHUNK_SIDE, PieceSet, Uses};
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::Picture;
use levelscope_scene::text::counted;

use crate::choices::MapView;
use crate::compositor::rect;
use crate::model::{CHUNK_CELLS, Layer, Object, Tile};
use crate::overlays;
use crate::settings::LAYER;

impl PieceSet for MapView<'_> {
    fn kinds(&self) -> &'static [PieceKind] {
        if self.map.chunks.len() > 1 { &[PieceKind::Chunk, PieceKind::Tile] } else { &[PieceKind::Tile] }
    }

    fn count(&self, kind: PieceKind) -> usize {
        if kind == PieceKind::Chunk { self.map.chunks.len() } else { self.map.tiles.len() }
    }

    fn use_counts(&self, kind: PieceKind) -> Vec<u64> {
        let mut of_chunks = vec![0; self.map.chunks.len()];
        let layouts = self.map.layers.iter().filter_map(Layer::tiles).flat_map(|tiles| tiles.layout.cells());
        layouts.for_each(|cell| of_chunks[usize::from(cell.chunk)] += 1);
        if kind == PieceKind::Chunk {
            return of_chunks;
        }
        let mut of_tiles = vec![0; self.map.tiles.len()];
        for (chunk, uses) in self.map.chunks.iter().zip(of_chunks) {
            chunk.as_flattened().iter().flatten().for_each(|entry| of_tiles[entry.tile as usize] += uses);
        }
        self.map.objects.iter().filter_map(Object::tile).for_each(|entry| of_tiles[entry.tile as usize] += 1);
        for (tile, uses) in self.map.tiles.iter().enumerate().zip(of_tiles.clone()) {
            other_frames(tile).for_each(|frame| of_tiles[frame] += uses);
        }
        of_tiles
    }

    fn summary(&self, kind: PieceKind, counts: &[u64]) -> String {
        if kind == PieceKind::Tile {
            let unused = counts.iter().filter(|&&count| count == 0).count();
            return format!(
                "Each tile with its id and its uses in layers, objects and animations. Not used: {unused}."
            );
        }
        let filled = &counts[1..];
        let repeated = counts[1..].iter().filter(|&&count| count > 1).count();
        format!(
            "The layers are cut into squares of {CHUNK_CELLS} × {CHUNK_CELLS} cells, and equal squares are one chunk. \
             There are tiles in {}, made of {}, with {repeated} repeated. Chunk 0 is empty.",
            counted(filled.iter().sum::<u64>(), "square"),
            counted(filled.len(), "chunk"),
        )
    }

    fn pictures(&self, kind: PieceKind, numbers: Range<usize>) -> Vec<Picture> {
        let art = &self.scene.fixed.art;
        let side = CHUNK_SIDE as i32;
        let picture = |number| match kind {
            PieceKind::Chunk => art.chunk_picture(number, side),
            _ => art.tile_picture(number as u32, side),
        };
        numbers.map(picture).collect()
    }

    fn number(&self, piece: Piece<usize>) -> String {
        match self.map.tiles.get(piece.number).filter(|_| piece.kind == PieceKind::Tile) {
            Some(tile) if self.map.tilesets.len() > 1 => {
                format!("{} of {}", tile.id, self.map.tilesets[tile.tileset].name)
            }
            Some(tile) => tile.id.to_string(),
            None => piece.number.to_string(),
        }
    }

    fn lit(&self) -> Option<Piece<usize>> {
        self.piece()
    }

    fn uses(&self, piece: Piece<usize>) -> Vec<Uses> {
        let mut all = self.placements(piece);
        let tiles = self.map.tiles.iter().enumerate().filter(|_| piece.kind == PieceKind::Tile);
        for (number, _) in tiles.filter(|&tile| other_frames(tile).any(|frame| frame == piece.number)) {
            let animated = Piece { number, ..piece };
            all.extend(self.placements(animated).into_iter().map(|uses| Uses {
                layer: format!("{}, as a frame of tile {}", uses.layer, self.number(animated)),
                ..uses
            }));
        }
        all
    }
}

/// The tiles that a tile's animation shows besides itself, each once.
fn other_frames((number, tile): (usize, &Tile)) -> impl Iterator<Item = usize> {
    let frames: BTreeSet<_> = tile.frames.iter().map(|frame| frame.tile as usize).collect();
    frames.into_iter().filter(move |&frame| frame != number)
}

impl MapView<'_> {
    /// The piece's uses in each layer, front to back.
    fn placements(&self, piece: Piece<usize>) -> Vec<Uses> {
        let is_piece = |object: &&Object| object.tile().is_some_and(|entry| super::tile_piece(entry) == piece);
        let objects: Vec<_> = self.map.objects.iter().filter(is_piece).collect();
        let in_layer = |(index, layer): (usize, &Layer)| {
            let in_cells =
                overlays::uses(self, layer, layer.tiles().map(|tiles| tiles.cells()).unwrap_or_default(), piece);
            let own = objects.iter().filter(|object| object.layer == index);
            let all = in_cells
                .chain(own.map(|object| (self.map.parts[layer.part].cell_at(object.centre()), object.bounds())));
            let cells: Vec<_> = all.map(|(cell, area)| (cell, rect(area).center())).collect();
            let show = LAYER.at(layer.id).set((!layer.is_visible).then_some(true));
            Uses { layer: layer.full_name(), show, count: Some(cells.len() as u64), cells }
        };
        self.map.layers.iter().enumerate().rev().map(in_layer).collect()
    }
}
