//! Missiles, blasts, wind and laser beams, as both the plan and 3D show them.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::{Colour, Point, Vec2};
use levelscope_scene::Layer;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::{Explosion, PhysicsView};

use crate::plan::Outlines;

pub const LAYER: Layer = Layer::new("forces", "Missiles, blasts and wind", true);
pub const FIRE: Colour = Colour::rgb(0xff6a1f);
pub const BEAM: Colour = Colour::rgb(0xff4d6d);
pub const WIND: Colour = Colour::rgb(0x2bb3d9);

/// The most missiles, and the most blasts, in one picture.
pub const MOST_DRAWN: usize = 128;
/// The most arrows of wind along each side of a sector.
const MOST_ARROWS: f64 = 12.0;
/// No kind of blast reaches further, but a modern map may set any range.
pub const USUAL_RANGE: i32 = 3840;
const LONGEST_BLAST_TICKS: i32 = 60;

/// The radius of the fire in its middle, in map units. It shrinks as the blast ends.
pub fn core(blast: &Explosion) -> f64 {
    f64::from(blast.range.min(USUAL_RANGE)) / 4.0 * vigour(blast)
}

/// From 1 when it goes off to 0 when it has ended.
pub fn vigour(blast: &Explosion) -> f64 {
    f64::from(blast.ticks_left.clamp(0, LONGEST_BLAST_TICKS)) / f64::from(LONGEST_BLAST_TICKS)
}

/// The way that a sector's air moves, of length 1. `None` if it is still.
pub fn wind_in(physics: PhysicsView<'_>, sector: ObjectId) -> Option<Vec2> {
    let wind = physics.wind(sector);
    Some(Vec2::new(wind.x.into(), wind.y.into())).filter(|&wind| wind != Vec2::ZERO).map(Vec2::normalize)
}

/// Each sector that has wind, with its way.
pub fn winds<'a>(physics: PhysicsView<'a>, objects: &'a Objects) -> impl Iterator<Item = (ObjectId, Vec2)> + 'a {
    objects.ids(ObjectKind::Sector).filter_map(move |sector| Some((sector, wind_in(physics, sector)?)))
}

/// Points all over a sector, about `spacing` apart.
pub fn spread_over(outlines: &Outlines, objects: &Objects, sector: ObjectId, spacing: f64) -> Vec<Point> {
    let Some(bounds) = outlines.bounds(objects, sector) else { return Vec::new() };
    let along = |start: f64, length: f64| {
        let count = (length / spacing).round().clamp(1.0, MOST_ARROWS);
        (0..count as u32).map(move |index| start + length * (f64::from(index) + 0.5) / count)
    };
    let grid =
        along(bounds.x0, bounds.width()).flat_map(|x| along(bounds.y0, bounds.height()).map(move |y| Point::new(x, y)));
    grid.filter(|&point| outlines.holds(objects, sector, point)).collect()
}

/// The lasers that are on, and have found where their beams end.
pub fn lasers(objects: &Objects) -> impl Iterator<Item = ObjectId> + '_ {
    objects.ids(ObjectKind::Sprite).filter(|&id| {
        let row = objects.row(id);
        row[Type] == sprite::LASER && row.is(State) && (row.is(LaserX) || row.is(LaserY))
    })
}
