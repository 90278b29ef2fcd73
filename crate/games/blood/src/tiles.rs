//! Blood's tiles as pictures, coloured when they are first asked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Objects, Row};
use levelscope_render::{Colour, Picture};
use levelscope_triggers::blood::art::{Art, CLEAR, SHADES};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::{Map, Tile};

use crate::{limits, sprite_light};

/// How far above the horizon, in pixels of the sky's picture, the game has 45°.
pub const SKY_PIXELS_TO_45_DEGREES: f32 = 160.0;

/// Every tick of a run.
pub const ALWAYS: Range<u32> = 0..u32::MAX;

/// A tile in one of its palettes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swatch {
    pub tile: i32,
    pub palette: i32,
    usage: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Usage {
    Opaque,
    CutOut,
    Sky,
}

impl Swatch {
    pub fn opaque(tile: i32, palette: i32) -> Self {
        Self { tile, palette, usage: Usage::Opaque }
    }

    /// The swatch of a tile with its clear pixels transparent.
    pub fn cut_out(tile: i32, palette: i32) -> Self {
        Self { tile, palette, usage: Usage::CutOut }
    }

    /// A switch shows its state by the tiles that follow its own.
    pub fn of_sprite(objects: &Objects, row: Row<'_>) -> Self {
        let further = match row[Type] {
            sprite::TOGGLE_SWITCH | sprite::ONE_WAY_SWITCH => row[State],
            sprite::COMBINATION_SWITCH => row[Data1],
            _ => 0,
        };
        Self::cut_out(row[Picnum] + further, sprite_light::palette(objects, row))
    }
}

pub struct TilePictures {
    art: Rc<Art>,
    sky_offsets: Vec<i16>,
    made: RefCell<HashMap<Swatch, Option<Rc<Picture>>>>,
    pixels_left: Cell<usize>,
    brightnesses: RefCell<HashMap<(i32, usize), f64>>,
    plain_sky: Rc<Picture>,
}

impl TilePictures {
    pub fn new(map: &Map) -> Self {
        const HEIGHT: u32 = 320;
        let (zenith, horizon) = (Colour::rgb(0x5c9fe0), Colour::rgb(0xcfe6f6));
        let row = |y: u32| horizon.mix(zenith, (2.0 * f64::from(y) / f64::from(HEIGHT) - 1.0).abs().sqrt()).0;
        Self {
            art: map.side.art.clone(),
            sky_offsets: map.header.sky_offsets.clone(),
            made: RefCell::default(),
            pixels_left: Cell::new(limits::TILE_PICTURE_PIXELS),
            brightnesses: RefCell::default(),
            plain_sky: Rc::new(Picture { width: 1, height: HEIGHT, rgba: (0..HEIGHT).flat_map(row).collect() }),
        }
    }

    pub fn has_any(&self) -> bool {
        self.art.palette.is_some() && !self.art.pixels.is_empty()
    }

    pub fn size(&self, tile: i32) -> Tile {
        self.art.tiles.get(tile)
    }

    /// What an animated tile shows at a tick, and the ticks for which that holds. See [`Animation::at`] for `lead`.
    ///
    /// [`Animation::at`]: levelscope_triggers::blood::art::Animation::at
    pub fn frame(&self, swatch: Swatch, tick: u32, lead: u32) -> (Swatch, Range<u32>) {
        let Some(animation) = self.art.animations.get(&swatch.tile) else { return (swatch, ALWAYS) };
        let (offset, ticks) = animation.at(tick, lead);
        let tile = Some(swatch.tile + offset).filter(|tile| self.art.pixels.contains_key(tile));
        (Swatch { tile: tile.unwrap_or(swatch.tile), ..swatch }, ticks)
    }

    /// None without the tile or the palette.
    pub fn get(&self, swatch: Swatch) -> Option<Rc<Picture>> {
        self.made.borrow_mut().entry(swatch).or_insert_with(|| self.make(swatch).map(Rc::new)).clone()
    }

    /// The full panorama: the map's row of sky tiles, counted from `tile`.
    pub fn sky(&self, tile: i32, palette: i32) -> Option<Rc<Picture>> {
        self.get(Swatch { tile, palette, usage: Usage::Sky })
    }

    pub fn plain_sky(&self) -> Rc<Picture> {
        self.plain_sky.clone()
    }

    /// From 0 to 1: how much of their light the colours of a palette keep at a shade.
    pub fn brightness(&self, palette: i32, shade: i32) -> f64 {
        let shade = (shade.max(0) as usize).min(SHADES - 1);
        let light =
            |shade| (0..CLEAR).flat_map(|index| self.art.colour(index, palette, shade)).map(f64::from).sum::<f64>();
        *self.brightnesses.borrow_mut().entry((palette, shade)).or_insert_with(|| match light(0) {
            full if full > 0.0 && !self.art.lookups.is_empty() => (light(shade) / full).min(1.0),
            _ => 1.0 - shade as f64 / SHADES as f64,
        })
    }

    fn make(&self, Swatch { tile, palette, usage }: Swatch) -> Option<Picture> {
        let own = self.art.pixels.get(&tile).filter(|_| self.art.palette.is_some())?;
        let size = self.size(tile);
        let offsets = if usage == Usage::Sky && !self.sky_offsets.is_empty() { &self.sky_offsets[..] } else { &[0] };
        let strip = |&offset: &i16| {
            let other = tile + i32::from(offset);
            let fits = (self.size(other).width, self.size(other).height) == (size.width, size.height);
            self.art.pixels.get(&other).filter(|_| fits).unwrap_or(own)
        };
        let strips: Vec<&Vec<u8>> = offsets.iter().map(strip).collect();
        let (strip_width, height) = (usize::from(size.width), usize::from(size.height));
        let width = (strips.len() * strip_width).min(limits::TILE_SIDE);
        self.pixels_left.set(self.pixels_left.get().checked_sub(width * height)?);

        let colours: [[u8; 4]; 256] = std::array::from_fn(|index| match self.art.colour(index as u8, palette, 0) {
            _ if usage == Usage::CutOut && index == usize::from(CLEAR) => [0; 4],
            [red, green, blue] => [red, green, blue, u8::MAX],
        });
        let mut rgba = Vec::with_capacity(4 * width * height);
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let column = (x as u64 * (strips.len() * strip_width) as u64 / width as u64) as usize;
            rgba.extend(colours[usize::from(strips[column / strip_width][column % strip_width * height + y])]);
        }
        Some(Picture { width: width as u32, height: height as u32, rgba })
    }
}
