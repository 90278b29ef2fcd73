//! The texture unit: which image has been loaded where, and how each of the eight tiles reads it.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_render::space::{Texel, Wrap};

use super::textures::Format;
use crate::limits;
use crate::model::Place;

/// Where palettes lie in the texture memory, in its words of 8 bytes. Each entry takes one.
const PALETTES: usize = 256;

/// An array of texels, from an element on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pointer {
    pub symbol: Rc<str>,
    pub offset: usize,
}

#[derive(Clone)]
struct Load {
    image: Pointer,
    /// The bits from one row of the image to the next, if it was loaded as a rectangle and not as a block.
    row_bits: Option<usize>,
    /// The first bit that was loaded.
    start: usize,
}

#[derive(Clone, Copy, Default)]
struct Axis {
    mode: usize,
    mask: usize,
    shift: usize,
    /// In quarters of a texel.
    from: usize,
    to: usize,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    format: Format,
    line: usize,
    address: usize,
    palette: usize,
    axes: [Axis; 2],
}

/// A rectangle of an image, as a tile shows it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Texture {
    pub image: Pointer,
    pub format: Format,
    /// The first texel, and the texels from one row to the next.
    pub start: usize,
    pub stride: usize,
    pub size: [usize; 2],
    pub wrap: [Wrap; 2],
    /// The palette's array, the first entry, and its format.
    pub palette: Option<(Pointer, usize, Format)>,
}

#[derive(Default)]
pub struct Tiles {
    /// The image that the next load reads, with the bits of a texel and its width.
    image: Option<(Pointer, usize, usize)>,
    loads: BTreeMap<usize, Load>,
    tiles: [Tile; 8],
    /// The tile that the first texture comes from.
    pub first: usize,
    pub has_grey_palette: bool,
    /// Where each image is first named.
    pub places: BTreeMap<Rc<str>, Place>,
}

impl Axis {
    fn length(self) -> usize {
        (self.to.wrapping_sub(self.from) & 0xFFF) / 4 + 1
    }

    /// How many texels there are before the picture repeats or ends, and which it does.
    fn extent(self) -> (usize, Wrap) {
        let period = 1 << self.mask;
        match self.mode {
            _ if self.mask == 0 => (self.length(), Wrap::Clamp),
            2 | 3 if self.length() <= period => (self.length(), Wrap::Clamp),
            1 | 3 => (period, Wrap::Mirror),
            _ => (period, Wrap::Repeat),
        }
    }

    fn place(self, texel: f32) -> f32 {
        let scale = if self.shift > 10 { (1 << (16 - self.shift)) as f32 } else { 1.0 / (1 << self.shift) as f32 };
        // The console's texels are centred on whole numbers.
        (texel * scale - self.from as f32 / 4.0 + 0.5) / self.extent().0 as f32
    }
}

impl Tiles {
    pub fn set_image(&mut self, image: Pointer, size: usize, width: usize, place: Place) {
        self.places.entry(image.symbol.clone()).or_insert(place);
        self.image = Some((image, 4 << (size & 3), width & 0xFFF));
    }

    /// Takes the arguments of `gsDPSetTile`.
    pub fn set_tile(&mut self, [format, size, line, address, tile, palette, axes @ ..]: [usize; 12]) {
        let tile = &mut self.tiles[tile & 7];
        (tile.format, tile.line) = (Format::new(format, size), line & 0x1FF);
        (tile.address, tile.palette) = (address & 0x1FF, palette & 15);
        for (axis, &[mode, mask, shift]) in tile.axes.iter_mut().rev().zip(axes.as_chunks().0) {
            *axis = Axis { mode: mode & 3, mask: (mask & 15).min(10), shift: shift & 15, ..*axis };
        }
    }

    pub fn set_size(&mut self, [tile, left, top, right, bottom]: [usize; 5]) {
        for (axis, (from, to)) in self.tiles[tile & 7].axes.iter_mut().zip([(left, right), (top, bottom)]) {
            (axis.from, axis.to) = (from & 0xFFF, to & 0xFFF);
        }
    }

    /// Loads the image as a block, or as a palette.
    pub fn load(&mut self, tile: usize) {
        self.load_at(self.tiles[tile & 7].address);
    }

    fn load_at(&mut self, address: usize) {
        if let Some((image, ..)) = self.image.clone() {
            self.loads.insert(address, Load { image, row_bits: None, start: 0 });
        }
    }

    pub fn load_palette(&mut self, bank: usize) {
        self.load_at(PALETTES + 16 * (bank & 15));
    }

    /// Takes the arguments of `gsDPLoadTile`.
    pub fn load_rectangle(&mut self, corners @ [tile, left, top, ..]: [usize; 5]) {
        self.set_size(corners);
        if let Some((image, bits, width)) = self.image.clone() {
            let start = ((top & 0xFFF) / 4 * width + (left & 0xFFF) / 4) * bits;
            self.loads.insert(self.tiles[tile & 7].address, Load { image, row_bits: Some(width * bits), start });
        }
    }

    /// Takes the arguments of `gsDPLoadTextureBlock` that follow the image.
    pub fn load_whole(&mut self, [format, size, width, height, palette, rest @ ..]: [usize; 11]) {
        let [mode_s, mode_t, mask_s, mask_t, shift_s, shift_t] = rest;
        let line = ((width & 0xFFF) * (4 << (size & 3)).min(16)).div_ceil(64);
        self.set_tile([format, size, line, 0, 0, palette, mode_t, mask_t, shift_t, mode_s, mask_s, shift_s]);
        self.set_size([0, 0, 0, width.wrapping_sub(1) << 2, height.wrapping_sub(1) << 2]);
        self.load_at(0);
    }

    /// The first or the second texture of the combiner.
    pub fn texture(&self, which: usize) -> Option<Texture> {
        let tile = &self.tiles[self.first.wrapping_add(which) & 7];
        let (address, load) = self.loads.range(..=tile.address).next_back()?;
        let bits = tile.format.bits;
        let [(width, across), (height, down)] = tile.axes.map(Axis::extent);
        // A texel of 32 bits is split between the two halves of the memory.
        let in_words = |words: usize| words * 64 / bits.min(16);
        let stride = load.row_bits.map_or(in_words(tile.line), |row| row / bits);
        let entry = PALETTES + if bits == 4 { 16 * tile.palette } else { 0 };
        let palette = self.loads.range(PALETTES..=entry).next_back().filter(|_| tile.format.is_indexed());
        let entries = Format::of_palette(self.has_grey_palette);
        Some(Texture {
            image: load.image.clone(),
            format: tile.format,
            start: load.start / bits + in_words(tile.address - address),
            stride: if stride == 0 { width } else { stride },
            size: [width, height].map(|side| side.min(limits::SM64_TEXTURE_SIDE)),
            wrap: [across, down],
            palette: palette.map(|(address, load)| (load.image.clone(), entry - address, entries)),
        })
    }

    /// Where a point, given in texels, is in a texture's picture.
    pub fn place(&self, which: usize, texel: Texel) -> Texel {
        let [across, down] = self.tiles[self.first.wrapping_add(which) & 7].axes;
        Texel::new(across.place(texel.x), down.place(texel.y))
    }
}
