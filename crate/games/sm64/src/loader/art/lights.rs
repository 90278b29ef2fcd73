//! The lights of display lists.

use levelscope_render::space::Vec3;

use super::combiner::{bytes, rgba};
use super::library::{Kind, Library};
use crate::loader::c::Command;

/// The game's lights turn with the camera, so that what it sees is lit. These stand still, and reach every side: a
/// face gets a share that is `EVERYWHERE`, and more or less as it is turned towards `KEY`.
const EVERYWHERE: f32 = 0.56;
const KEY: Vec3 = Vec3::new(0.2, 0.32, 0.13);

pub struct Lights {
    diffuse: Vec3,
    ambient: Vec3,
    /// How many lights come before the ambient one. Only the first of them is used.
    count: i64,
}

impl Default for Lights {
    fn default() -> Self {
        Self { diffuse: Vec3::ONE, ambient: Vec3::splat(0.25), count: 1 }
    }
}

fn colour(numbers: &[i64]) -> Option<Vec3> {
    numbers.first_chunk().map(|channels: &[i64; 3]| channels.map(|channel| f32::from(channel as u8) / 255.0).into())
}

impl Lights {
    pub fn on(&self, normal: Vec3) -> Vec3 {
        // Front and back are alike, since the two leaves of a door are one model, turned about.
        let share = EVERYWHERE + normal.with_z(normal.z.abs()).dot(KEY);
        (self.ambient + self.diffuse * (1.0 - self.ambient.max_element() / 2.0) * share).min(Vec3::ONE)
    }

    /// The colour of a face that is fully lit.
    pub fn colour(&self) -> [u8; 4] {
        bytes(self.on(KEY.normalize()).extend(1.0).to_array())
    }

    pub fn set(&mut self, library: &mut Library<'_, '_>, command: &Command) {
        let name = command.known();
        match name {
            "gsSPNumLights" => [self.count] = library.source.numbers(command, 0),
            "gsSPLightColor" => {
                let [slot, packed] = library.source.numbers(command, 0);
                self.put(slot, Some(Vec3::from_slice(&rgba((packed as u32).to_be_bytes()))));
            }
            _ => {
                let argument = &command.arguments[usize::from(name == "gsSPSetLights")];
                let (symbol, _) = library.pointer(argument);
                let place = library.source.place(&command.name);
                let Some(numbers) = library.numbers(&symbol, Kind::Model, &place) else { return };
                // A struct that is written out repeats each colour, with padding. The macro gives it once.
                let is_written_out = library.source.declaration(&symbol).is_some();
                let (ambient, diffuse) = (colour(&numbers), numbers.get(if is_written_out { 8 } else { 3 }..));
                let diffuse = diffuse.and_then(colour);
                if name == "gsSPLight" {
                    let is_diffuse = argument.iter().any(|token| token.is("l"));
                    let [slot] = library.source.numbers(command, 1);
                    self.put(slot, if is_diffuse { diffuse.or(ambient) } else { ambient });
                } else {
                    *self =
                        Self { ambient: ambient.unwrap_or_default(), diffuse: diffuse.unwrap_or_default(), count: 1 };
                }
            }
        }
    }

    fn put(&mut self, slot: i64, colour: Option<Vec3>) {
        match colour {
            Some(colour) if slot > self.count.max(1) => self.ambient = colour,
            Some(colour) if slot == 1 => self.diffuse = colour,
            _ => {}
        }
    }
}
