//! What to composite: passes over the terrain's layers, each turning an ink's bytes into colours.

use std::array;

use super::ink::{HIGH_PRIORITY, Ink};
use crate::blend::{self, Pixel};
use crate::{Colour, Picture};

const BYTE_VALUES: usize = 2 * HIGH_PRIORITY as usize;

/// A colour for each byte of an ink.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Colours([Pixel; BYTE_VALUES]);

impl Colours {
    pub fn from_fn(colour: impl Fn(u8) -> Colour) -> Self {
        Self(array::from_fn(|byte| blend::premultiplied(colour(byte as u8))))
    }

    #[inline]
    pub(super) fn of(&self, byte: u8) -> Pixel {
        self.0[usize::from(byte) % BYTE_VALUES]
    }

    /// A square of bytes in these colours.
    pub fn picture<const SIDE: usize>(&self, bytes: &[[u8; SIDE]; SIDE]) -> Picture {
        let rgba = blend::straightened(bytes.as_flattened().iter().map(|&byte| self.of(byte)).collect());
        Picture { width: SIDE as u32, height: SIDE as u32, rgba }
    }

    /// A square of bytes with each group of `1 << shrink` by `1 << shrink` averaged.
    pub(super) fn averaged(&self, bytes: &[u8], side: usize, shrink: u32) -> Vec<Pixel> {
        let mut sums = vec![[0u32; 4]; (side >> shrink) * (side >> shrink)];
        for (y, row) in bytes.chunks(side).enumerate() {
            for (sum, group) in sums[(y >> shrink) * (side >> shrink)..].iter_mut().zip(row.chunks(1 << shrink)) {
                for &byte in group {
                    let pixel = self.of(byte);
                    *sum = array::from_fn(|channel| sum[channel] + u32::from(pixel[channel]));
                }
            }
        }
        let half = (1 << (2 * shrink)) / 2;
        sums.into_iter().map(|sum| sum.map(|channel| ((channel + half) >> (2 * shrink)) as u8)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass {
    pub layer: usize,
    /// The layout starts again after this many columns and rows.
    pub period: Option<[usize; 2]>,
    pub ink: Ink,
    /// The colours above and below the water line.
    pub colours: [Colours; 2],
    pub opacity: u8,
}

impl Pass {
    /// A pass that looks the same under water.
    pub fn dry(layer: usize, ink: Ink, colours: Colours, opacity: u8) -> Self {
        Self { layer, period: None, ink, colours: [colours.clone(), colours], opacity }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// The width and height of the terrain in pixels. Layers are cut off there.
    pub size: [usize; 2],
    /// The backdrop above and below the water line.
    pub backdrop: [Colour; 2],
    pub water_line: Option<usize>,
    /// Back to front.
    pub passes: Vec<Pass>,
}
