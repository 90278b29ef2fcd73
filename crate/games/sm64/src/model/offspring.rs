//! What an object's C code spawns around it. These are only shown: a run has none of them.

use super::{Area, Level, Look, Parameters, angles, point};

/// The flag of a formation whose coins stay in the air.
const FLYING: u8 = 0x10;
/// A coin looks for its floor from this far above its place, and a script's `DROP_TO_FLOOR` from that far.
const COIN_DROP: f32 = 300.0;
const SCRIPT_DROP: f32 = 200.0;
/// How far from the middle the two platforms of a small and of a large elevator are.
const ELEVATOR_REACH: [f32; 2] = [145.0, 235.0];

/// The tables of the spawners' C code.
#[derive(Debug)]
pub struct SpawnTables {
    /// x and z of the coins of an arrow.
    pub arrow: Vec<[i32; 2]>,
    pub bridges: Vec<Bridge>,
}

/// A bridge of planks that fall one by one.
#[derive(Debug)]
pub struct Bridge {
    pub planks: u8,
    pub start: i16,
    pub step: i16,
    pub model: String,
}

impl Default for SpawnTables {
    fn default() -> Self {
        let arrow = vec![[0, -150], [0, -50], [0, 50], [0, 150], [-50, 100], [-100, 50], [50, 100], [100, 50]];
        Self { arrow, bridges: Vec::new() }
    }
}

pub struct Spawner<'a> {
    pub behaviour: &'a str,
    pub parameters: Parameters,
    pub second_byte: u8,
    pub position: [f32; 3],
    pub angles: [u16; 3],
}

/// Objects of one look, which face as their spawner does.
pub struct Offspring {
    pub look: Look,
    /// What one of them is called.
    pub noun: &'static str,
    pub places: Vec<[f32; 3]>,
    pub are_dropped: bool,
    /// How many more there would be, if there were a floor to drop them to.
    pub floorless: usize,
}

impl Level {
    pub fn offspring(&self, area: &Area, spawner: &Spawner<'_>) -> Option<Offspring> {
        let &Spawner { behaviour, parameters, second_byte, position, angles } = spawner;
        // Byte 3 has a bit for each that Mario has taken or defeated.
        let remaining = |offsets: Vec<[f32; 3]>| {
            let is_left = |(number, _): &(usize, _)| *number > 7 || parameters.byte(3) >> number & 1 == 0;
            offsets.into_iter().enumerate().filter(is_left).map(|(_, offset)| offset).collect()
        };
        // Projects differ in the capitals of these names.
        let (noun, model, own_behaviour, offsets, drop): (_, _, _, Vec<_>, _) = match &*behaviour.to_lowercase() {
            "bhvcoinformation" => {
                let is_dropped = second_byte & FLYING == 0 && !matches!(second_byte & 7, 1 | 3);
                let offsets = remaining(self.formation(second_byte & 7));
                ("coin", "MODEL_YELLOW_COIN", "bhvYellowCoin", offsets, is_dropped.then_some(COIN_DROP))
            }
            "bhvgoombatripletspawner" => {
                let yaws = (0..u16::MAX).step_by(0x10000 / (usize::from(second_byte >> 2) + 3));
                let offsets = yaws.map(|yaw| [500.0 * angles::cos(yaw), 0.0, 500.0 * angles::sin(yaw)]).collect();
                ("Goomba", "MODEL_GOOMBA", Look::GOOMBA, remaining(offsets), Some(SCRIPT_DROP))
            }
            "bhvcheckerboardelevatorgroup" => {
                let reach = *ELEVATOR_REACH.get(usize::from(parameters.byte(1)))?;
                let height = 10.0 * f32::from(if second_byte == 0 { 65 } else { second_byte });
                let offsets = vec![[0.0, 0.0, -reach], [0.0, height, reach]];
                ("platform", "MODEL_CHECKERBOARD_PLATFORM", "bhvCheckerboardPlatformSub", offsets, None)
            }
            "bhvlllfloatingwoodbridge" => {
                let offsets = [-300.0, 0.0, 300.0].map(|x| [x, 0.0, 0.0]).into();
                ("raft", "MODEL_LLL_WOOD_BRIDGE", "bhvLllWoodPiece", offsets, None)
            }
            // The other bridges are one model until Mario is near.
            "bhvllltumblingbridge" => {
                let bridge = self.spawn_tables.bridges.get(usize::from(second_byte))?;
                let plank = |number: u8| {
                    let along = f32::from(bridge.start) + f32::from(bridge.step) * f32::from(number);
                    [0.0, 300.0 - 150.0 * f32::from(number / 3), along]
                };
                ("plank", &*bridge.model, "bhvTumblingBridgePlatform", (0..bridge.planks).map(plank).collect(), None)
            }
            _ => return None,
        };
        let axes = angles::axes(angles);
        let place = |offset: &[f32; 3]| {
            let [x, y, z] = angles::transform(offset.map(f32::trunc), &axes, position);
            let Some(from) = drop.map(|height| y + height) else { return Some([x, y, z]) };
            let floor = self.find_floor(area, [x, from, z]);
            // The floor that is found may be a little higher, and the game deletes a coin that is under it.
            (floor.surface.is_some() && (floor.height <= from || noun != "coin")).then_some([x, floor.height, z])
        };
        let places = Vec::from_iter(offsets.iter().filter_map(place));
        let look = Look::new(model, own_behaviour, second_byte);
        Some(Offspring { look, noun, floorless: offsets.len() - places.len(), places, are_dropped: drop.is_some() })
    }

    /// Where a formation's coins are from its middle.
    fn formation(&self, shape: u8) -> Vec<[f32; 3]> {
        let five = (0..5_u8).map(f32::from);
        let ring = (0..8).map(|eighth: u16| eighth << 13).map(|angle| (angles::sin(angle), angles::cos(angle)));
        match shape {
            0 => five.map(|number| [0.0, 0.0, 160.0 * (number - 2.0)]).collect(),
            1 => five.map(|number| [0.0, 128.0 * number, 0.0]).collect(),
            2 => ring.map(|(sin, cos)| [300.0 * sin, 0.0, 300.0 * cos]).collect(),
            3 => ring.map(|(sin, cos)| [200.0 * cos, 200.0 * sin + 200.0, 0.0]).collect(),
            4 => self.spawn_tables.arrow.iter().map(|&[x, z]| point([x, 0, z])).collect(),
            _ => vec![[0.0; 3]; 8],
        }
    }

    /// The looks of all that the placed objects spawn.
    pub fn offspring_looks(&self) -> impl Iterator<Item = Look> {
        let placed = self.areas.iter().flat_map(|area| area.objects.iter().map(move |object| (area, object)));
        placed.filter_map(|(area, object)| {
            let (behaviour, parameters, second_byte) = (&*object.behaviour, object.parameters, object.second_byte());
            let spawner =
                Spawner { behaviour, parameters, second_byte, position: point(object.position), angles: object.angles };
            Some(self.offspring(area, &spawner)?.look)
        })
    }
}
