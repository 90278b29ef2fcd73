//! Sectors joined into larger shapes, which are quicker to fill and show no seams. A shape is kept as walls, so it
//! follows them when they move.

use kurbo::Vec2;
use levelscope_level::Field::{NextWall, Point2};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::neighbour;

use super::islands::{Islands, groups};
use super::palette::Tone;
use super::tones::Tones;
use super::{Outlines, wall_line};

/// A hole in a building that is smaller than this is a pillar or a thick wall.
const PILLAR_AREA: f64 = 3600.0 * 3600.0;
/// The most walls that are passed in going round one corner.
const MOST_AT_A_CORNER: usize = 64;

/// Sectors of one tone that touch.
pub struct Region {
    pub tone: Tone,
    pub sectors: Vec<ObjectId>,
    pub loops: Vec<Vec<ObjectId>>,
}

/// A wall of an island's edge, and how its first corner moves when the island grows by 1.
pub type Rim = (ObjectId, Vec2);

#[derive(Default)]
pub struct Shapes {
    /// In the order of painting.
    pub regions: Vec<Region>,
    /// The island without its small holes, which grown a little is the mass of its buildings' walls.
    pub mass: Vec<Vec<Rim>>,
}

/// The shapes of each island.
pub fn shapes(objects: &Objects, outlines: &Outlines, islands: &Islands, tones: &Tones) -> Vec<Shapes> {
    let mut shapes: Vec<Shapes> = islands.list.iter().map(|_| Shapes::default()).collect();
    let (numbers, count) = groups(objects, outlines, |one, other| tones.of(one) == tones.of(other));
    let mut members = vec![Vec::new(); count];
    outlines.largest_first().for_each(|sector| members[numbers[sector.number as usize]].push(sector));
    let mut tracer = Tracer::new(objects, outlines);
    for sectors in members {
        let Some(&first) = sectors.first() else { continue };
        let loops = tracer.loops(&sectors, |sector| numbers[sector.number as usize] == numbers[first.number as usize]);
        shapes[islands.of(first)].regions.push(Region { tone: tones.of(first), sectors, loops });
    }

    let mut tracer = Tracer::new(objects, outlines);
    let is_built = |wall: &ObjectId| outlines.sector_of(*wall).is_some_and(|sector| tones.is_in_a_building(sector));
    for (island, shapes) in islands.list.iter().zip(&mut shapes) {
        let mut loops = tracer.loops(&island.sectors, |_| true);
        if !loops.iter().flatten().any(is_built) {
            continue;
        }
        loops.retain(|walls| !(-PILLAR_AREA..0.0).contains(&signed_area(objects, walls)));
        shapes.mass = loops.iter().map(|walls| rim(objects, walls, is_built)).collect();
    }
    shapes
}

/// Positive for an outer loop, and negative for a hole.
fn signed_area(objects: &Objects, walls: &[ObjectId]) -> f64 {
    let lines = walls.iter().map(|&wall| wall_line(objects, wall));
    lines.map(|line| line.p0.to_vec2().cross(line.p1.to_vec2())).sum::<f64>() / 2.0
}

fn rim(objects: &Objects, walls: &[ObjectId], grows: impl Fn(&ObjectId) -> bool) -> Vec<Rim> {
    let outward = |wall: &ObjectId| {
        let line = wall_line(objects, *wall);
        -(line.p1 - line.p0).turn_90() / line.length().max(1.0)
    };
    let earlier = walls.last().into_iter().chain(walls);
    let corner = |(before, wall): (&ObjectId, &ObjectId)| {
        let (one, other) = (outward(before), outward(wall));
        let growth = match (grows(before), grows(wall)) {
            // A mitre, cut short at a sharp corner.
            (true, true) => (one + other) / (1.0 + one.dot(other)).max(0.6),
            (true, false) => one,
            (false, true) => other,
            (false, false) => Vec2::ZERO,
        };
        (*wall, growth)
    };
    earlier.zip(walls).map(corner).collect()
}

struct Tracer<'a> {
    objects: &'a Objects,
    outlines: &'a Outlines,
    /// By wall number. Each wall is in one loop at most, however damaged the map is.
    is_traced: Vec<bool>,
}

impl<'a> Tracer<'a> {
    fn new(objects: &'a Objects, outlines: &'a Outlines) -> Self {
        Self { objects, outlines, is_traced: vec![false; objects.count(ObjectKind::Wall) as usize] }
    }

    /// The walls around some sectors, without those between two of them.
    fn loops(&mut self, sectors: &[ObjectId], is_member: impl Fn(ObjectId) -> bool) -> Vec<Vec<ObjectId>> {
        let Self { objects, outlines, is_traced } = self;
        let wall_at = |wall, field| ObjectId::wall(objects.get(wall, field) as u32);
        let is_inner = |wall| {
            let twin = wall_at(wall, NextWall);
            neighbour(objects, wall).is_some_and(|other| is_member(other) && outlines.sector_of(twin) == Some(other))
                && wall_at(twin, NextWall) == wall
        };
        let following = |wall| {
            let around = |&wall: &ObjectId| Some(wall_at(wall_at(wall, NextWall), Point2));
            std::iter::successors(Some(wall_at(wall, Point2)), around)
                .take(MOST_AT_A_CORNER)
                .find(|&wall| !is_inner(wall))
        };
        let mut loops = Vec::new();
        for first in sectors.iter().flat_map(|&sector| outlines.walls(sector)).filter(|&wall| !is_inner(wall)) {
            let is_new = |wall: &ObjectId| {
                is_traced.get_mut(wall.number as usize).is_some_and(|traced| !std::mem::replace(traced, true))
            };
            let walls: Vec<ObjectId> =
                std::iter::successors(Some(first), |&wall| following(wall)).take_while(is_new).collect();
            loops.extend((walls.len() > 2).then_some(walls));
        }
        loops
    }
}
