//! Whether the parts of a level fit together. If most numbers in one lead past the end of the next, one is misread.

use std::collections::BTreeSet;

use levelscope_level::terrain::{Frame, Solidity, Terrain};

use super::TELLING_COUNT;
use crate::model::FOREGROUND;

/// The first mismatch on the way from the foreground down to the tiles and the collision index.
pub fn mismatch(terrain: &Terrain) -> Option<String> {
    let art = &terrain.art;
    let chunks = BTreeSet::from_iter(terrain.layers[FOREGROUND].layout.cells().iter().map(|cell| cell.chunk));
    let entries = chunks.iter().filter_map(|chunk| art.chunk(*chunk)).flat_map(|chunk| chunk.cells());
    let blocks = BTreeSet::from_iter(entries.clone().map(|entry| entry.block));
    let solid =
        BTreeSet::from_iter(entries.filter(|entry| entry.solidity[0] != Solidity::None).map(|entry| entry.block));
    let quarters =
        blocks.iter().filter_map(|block| art.block(*block, Frame::Animated)).flat_map(|it| it.0.as_flattened());
    let tiles = BTreeSet::from_iter(quarters.map(|quarter| quarter.tile));

    let check = |used: &BTreeSet<u16>, exists: &dyn Fn(u16) -> bool, [parts, user, suspects]: [&str; 3]| {
        let missing = used.iter().filter(|number| !exists(**number)).count();
        (missing >= TELLING_COUNT && missing * 2 > used.len()).then(|| {
            format!("{missing} of the {} {parts} that {user} do not exist, so {suspects} may be wrong", used.len())
        })
    };
    let of_layout = ["chunks", "the layout uses", "the layout format, or the chunks' file, size or compression,"];
    let of_chunks = ["blocks", "the chunks use", "the file or compression of the chunks or the blocks"];
    let of_blocks = ["tiles", "the blocks use", "the file or compression of the blocks or the tiles"];
    let of_solids = ["entries of the collision index", "solid blocks use", "the index's file or compression"];
    let index = &terrain.collision.index[0];
    check(&chunks, &|chunk| art.chunk(chunk).is_some(), of_layout)
        .or_else(|| check(&blocks, &|block| art.block(block, Frame::Animated).is_some(), of_chunks))
        .or_else(|| check(&tiles, &|tile| art.tile(tile, Frame::Animated).is_some(), of_blocks))
        .or_else(|| check(&solid, &|block| index.is_empty() || usize::from(block) < index.len(), of_solids))
}
