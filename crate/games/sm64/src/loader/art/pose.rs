//! The first frame of an animation, which puts an actor's limbs in their places.

use levelscope_render::space::Vec3;

use super::library::{Kind, Library};
use crate::loader::c::members;
use crate::model::Place;

/// Flags of an animation whose root moves only up and down, only sideways, or not at all.
const ONLY_VERTICAL: i64 = 1 << 3;
const ONLY_LATERAL: i64 = 1 << 4;
const STILL: i64 = 1 << 6;

#[derive(Default)]
pub struct Pose {
    /// How far the first animated part is moved.
    pub shift: Vec3,
    /// The angles of each animated part around x, y and z.
    pub angles: Vec<[u16; 3]>,
}

impl Pose {
    /// `table` is an array of pointers to animations.
    pub fn read(library: &mut Library<'_, '_>, table: &str, number: usize, from: &Place) -> Option<Self> {
        let table = library.find(table, Kind::Animation, from)?;
        let (symbol, _) = library.pointer(members(&table.body).get(number)?.1);
        let animation = library.find(&symbol, Kind::Animation, &library.source.place(&table.name))?;
        let place = library.source.place(&animation.name);
        let fields = members(&animation.body);
        let mut number = |index: usize| library.source.number_if_any(fields.get(index)?.1);
        let [flags, divisor, frame] = [0, 1, 2].map(|index| number(index).unwrap_or(0));
        let mut array = |index: usize| {
            let (symbol, _) = library.pointer(fields.get(index)?.1);
            library.numbers(&symbol, Kind::Animation, &place)
        };
        let (values, tracks) = (array(6)?, array(7)?);

        // A track is a count of frames and the index of the first one's value.
        let value = |&[frames, first]: &[i64; 2]| {
            let index = usize::from(first as u16) + usize::from((frame as u16).min((frames as u16).saturating_sub(1)));
            values.get(index).map_or(0, |&value| value as u16)
        };
        let values = Vec::from_iter(tracks.as_chunks().0.iter().map(value));
        let (shift, angles) = values.as_chunks::<3>().0.split_first()?;
        // Only Mario has a height that a divisor could scale the shift by.
        let moves = match flags {
            _ if divisor != 0 => Vec3::ZERO,
            _ if flags & ONLY_VERTICAL != 0 => Vec3::Y,
            _ if flags & ONLY_LATERAL != 0 => Vec3::new(1.0, 0.0, 1.0),
            _ if flags & STILL != 0 => Vec3::ZERO,
            _ => Vec3::ONE,
        };
        Some(Self { shift: Vec3::from(shift.map(|part| f32::from(part as i16))) * moves, angles: angles.to_vec() })
    }
}
