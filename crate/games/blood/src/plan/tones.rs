//! Gives each sector its tone, and each opening its kind of line, from the map as it is stored.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::geometry::{Plane, neighbour};
use levelscope_triggers::blood::numbers::{plane_bit, sector};

use super::islands::{Islands, Way};
use super::palette::{INDOOR_TONES, OUTDOOR_TONES, Tone};
use super::{Outlines, WallKind, wall_line};
use crate::rooms::map_point;

/// The highest step that a player walks up, in z units.
const STEP: i64 = 8192;
/// Harmful ground larger than this is waste.
const WASTE_AREA: f64 = 12_000.0 * 12_000.0;

pub struct Tones {
    /// By sector number.
    tones: Vec<Tone>,
    is_indoors: Vec<bool>,
    /// By wall number.
    borders: Vec<WallKind>,
}

/// The heights at which each tone but the lowest begins, chosen so that the tones cover like areas.
struct Ranks(Vec<(i64, u8)>);

impl Ranks {
    /// `floors` holds heights and areas.
    fn new(mut floors: Vec<(i64, f64)>, tones: u8) -> Self {
        floors.sort_unstable_by_key(|floor| floor.0);
        let whole: f64 = floors.iter().map(|floor| floor.1).sum();
        let mut below = 0.0;
        let rank = |level: &[(i64, f64)]| {
            let area: f64 = level.iter().map(|floor| floor.1).sum();
            let middle = (below + area / 2.0) / whole.max(1.0);
            below += area;
            (level[0].0, ((middle * f64::from(tones)) as u8).min(tones - 1))
        };
        Self(floors.chunk_by(|a, b| a.0 == b.0).map(rank).collect())
    }

    fn of(&self, height: i64) -> u8 {
        let at = self.0.partition_point(|level| level.0 < height);
        self.0.get(at).or(self.0.last()).map_or(0, |level| level.1)
    }
}

impl Tones {
    pub fn new(objects: &Objects, outlines: &Outlines, islands: &Islands) -> Self {
        let sectors = || objects.ids(ObjectKind::Sector);
        let is_indoors: Vec<bool> =
            sectors().map(|id| objects.get(id, Plane::CEILING.stat) & plane_bit::SKY == 0).collect();
        let mut special: Vec<Option<Tone>> = sectors().map(|id| special_tone(objects, outlines, id)).collect();
        for passage in islands.passages.iter().filter(|passage| passage.way == Way::Dive) {
            special[passage.from.sector.number as usize] = Some(Tone::OpenWater);
        }
        let height = |id| -i64::from(objects.get(id, FloorZ));
        let [outdoors, indoors] = [(false, OUTDOOR_TONES), (true, INDOOR_TONES)].map(|(is_inside, tones)| {
            let counts = |id: &ObjectId| {
                let at = id.number as usize;
                is_indoors[at] == is_inside && special[at].is_none() && islands.list[islands.of(*id)].is_reachable
            };
            Ranks::new(sectors().filter(counts).map(|id| (height(id), outlines.area(id))).collect(), tones)
        });
        let tone = |id: ObjectId| match special[id.number as usize] {
            Some(tone) => tone,
            None if is_indoors[id.number as usize] => Tone::Indoors(indoors.of(height(id))),
            None => Tone::Outdoors(outdoors.of(height(id))),
        };
        let mut tones = Self { tones: sectors().map(tone).collect(), is_indoors, borders: Vec::new() };
        tones.borders = objects.ids(ObjectKind::Wall).map(|wall| tones.read_border(objects, outlines, wall)).collect();
        tones
    }

    pub fn of(&self, sector: ObjectId) -> Tone {
        self.tones.get(sector.number as usize).copied().unwrap_or(Tone::Solid)
    }

    /// Whether it is under a roof and above water.
    pub fn is_in_a_building(&self, sector: ObjectId) -> bool {
        self.is_indoors.get(sector.number as usize) == Some(&true) && self.of(sector) != Tone::UnderWater
    }

    /// How a wall is drawn if nothing but the floors on its sides sets it apart.
    pub fn border(&self, wall: ObjectId) -> WallKind {
        self.borders.get(wall.number as usize).copied().unwrap_or(WallKind::Solid)
    }

    fn read_border(&self, objects: &Objects, outlines: &Outlines, wall: ObjectId) -> WallKind {
        let Some((own, other)) = outlines.sector_of(wall).zip(neighbour(objects, wall)) else { return WallKind::Solid };
        let (here, there) = (self.of(own), self.of(other));
        let middle = map_point(wall_line(objects, wall).midpoint());
        let [floor, beyond] = [own, other].map(|sector| i64::from(Plane::FLOOR.height_at(objects, sector, middle)));
        match (floor - beyond).abs() {
            _ if (here == Tone::Solid) != (there == Tone::Solid) => WallKind::Solid,
            _ if here.is_wet() != there.is_wet() => WallKind::Shore,
            rise if rise > STEP => WallKind::Ledge,
            rise if rise > STEP / 16 => WallKind::Step,
            _ => WallKind::Level,
        }
    }
}

fn special_tone(objects: &Objects, outlines: &Outlines, id: ObjectId) -> Option<Tone> {
    let row = objects.row(id);
    let is_sloped = (row[Plane::FLOOR.stat] | row[Plane::CEILING.stat]) & plane_bit::SLOPED != 0;
    let has_sky = row[Plane::CEILING.stat] & plane_bit::SKY != 0;
    if row[FloorZ] <= row[CeilingZ] && !row.is(Type) && !is_sloped && !has_sky {
        Some(Tone::Solid)
    } else if row.is(Underwater) {
        Some(Tone::UnderWater)
    } else if row.is(DamageType) || row[Type] == sector::DAMAGE {
        Some(if outlines.area(id) > WASTE_AREA { Tone::Waste } else { Tone::Harmful })
    } else {
        row.is(Depth).then_some(Tone::Shallows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_small_steps_do_not_use_up_the_tones() {
        let steps = (0..100).map(|step| (step, 1.0));
        let halls = (1..=5).map(|storey| (1000 * storey, 500.0));
        let ranks = Ranks::new(steps.chain(halls).collect(), 5);
        assert_eq!([0, 99, 1000, 2000, 3000, 4000, 5000].map(|height| ranks.of(height)), [0, 0, 0, 1, 2, 3, 4]);
    }
}
