//! The sector lighting changer. The flicker itself is drawing, and is not simulated.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;

use super::Game;
use crate::blood::numbers::sprite_bit;

// Options in the hi-tag.
const ALWAYS: i32 = 1;
const FLOOR: i32 = 2;
const CEILING: i32 = 4;
const WALLS: i32 = 8;
const RELATIVE: i32 = 16;

const LAST_WAVE: i32 = 11;

impl Game {
    /// The data are the wave, its amplitude, its frequency and its phase.
    pub(super) fn change_lighting(&mut self, source: ObjectId, sector: ObjectId) {
        self.wire(sector);
        let is_lit = self.is(sector, ShadeAlways) || self.is(sector, Busy);
        let [wave, _, frequency, phase] = self.given_data(source);
        let amplitude = Some(self.get(source, Data2)).filter(|amplitude| amplitude.abs() <= 127);
        for (field, value, most) in
            [(Wave, wave, LAST_WAVE), (Amplitude, amplitude, 127), (Freq, frequency, 255), (Phase, phase, 255)]
        {
            let base = if self.has_option(source, RELATIVE) { self.get(sector, field) } else { 0 };
            value.into_iter().for_each(|value| self.set(sector, field, (base + value).clamp(-most, most)));
        }
        match self.get(source, Hitag) {
            0 => {}
            ALWAYS => self.set(sector, ShadeAlways, true),
            options => {
                for (field, option) in
                    [(ShadeAlways, ALWAYS), (ShadeFloor, FLOOR), (ShadeCeiling, CEILING), (ShadeWalls, WALLS)]
                {
                    self.set(sector, field, options & option != 0);
                }
                self.set(sector, Color, self.is(source, Pal));
                self.colour_light(source, sector, is_lit);
            }
        }
    }

    /// A flat changer gives its palette to the sides that it faces. While a coloured light shines, the sector's own
    /// palettes are kept in its second ones.
    fn colour_light(&mut self, source: ObjectId, sector: ObjectId, is_lit: bool) {
        let cstat = self.get(source, Cstat);
        let palette = self.get(source, Pal);
        let faces = |is_ceiling: bool| {
            let is_facing = cstat & sprite_bit::ONE_SIDED == 0 || (cstat & sprite_bit::Y_FLIP != 0) == is_ceiling;
            cstat & sprite_bit::ALIGNMENT == sprite_bit::FLAT && palette != 0 && is_facing
        };
        let is_shining = is_lit && self.is(sector, Shade);
        for (is_ceiling, shaded, shown, kept) in
            [(false, ShadeFloor, FloorPal, FloorPal2), (true, ShadeCeiling, CeilingPal, CeilingPal2)]
        {
            if faces(is_ceiling) && self.is(sector, shaded) {
                if is_lit && !is_shining {
                    self.set(sector, kept, self.get(sector, shown));
                }
                self.set(sector, if is_lit || is_ceiling { shown } else { kept }, palette);
            } else if is_shining {
                self.set(sector, shown, self.get(sector, kept));
                if !is_ceiling && self.is(sector, ShadeWalls) {
                    self.walls_in(sector).for_each(|wall| self.set(wall, Pal, self.get(sector, shown)));
                }
            }
        }
    }
}
