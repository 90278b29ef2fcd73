//! The ways out of an area.

use super::{Area, Family, Level, Place, Source, Surface, SurfaceClass, point};

/// The game's warps that Mario can leave by, and those that only say where and how he appears.
const TWO_WAY: &str = "DoorWarp Star ExitPodiumWarp Warp WarpPipe FadingWarp";
const ONE_WAY: &str = "InstantActiveWarp AirborneWarp HardAirKnockBackWarp SpinAirborneCircleWarp DeathWarp \
    SpinAirborneWarp FlyingWarp SwimmingWarp PaintingStarCollectWarp PaintingDeathWarp AirborneStarCollectWarp \
    AirborneDeathWarp LaunchStarCollectWarp LaunchDeathWarp";

pub fn usual_warp_behaviours() -> Vec<String> {
    TWO_WAY.split(' ').chain(ONE_WAY.split(' ')).map(|name| format!("bhv{name}")).collect()
}

pub fn only_receives(behaviour: &str) -> bool {
    behaviour.strip_prefix("bhv").is_some_and(|name| ONE_WAY.split(' ').any(|warp| warp == name))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Destination {
    /// The level's constant, such as "LEVEL_BOB".
    pub level: String,
    pub area: u8,
    pub node: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WarpNode {
    pub id: u8,
    pub destination: Destination,
    pub is_checkpoint: bool,
    /// Where Mario arrives, as an index of the area's objects. Paintings have none.
    pub object: Option<usize>,
    pub place: Place,
}

impl WarpNode {
    pub const AFTER_STAR: u8 = 0xF0;
    pub const AFTER_DEATH: u8 = 0xF1;
    pub const LOOKING_UP: u8 = 0xF2;
    pub const WARP_FLOOR: u8 = 0xF3;
}

/// A warp that moves Mario to another area with no transition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstantWarp {
    pub index: u8,
    pub area: u8,
    pub displacement: [i32; 3],
    pub place: Place,
}

impl Area {
    /// The node with this id. If two share an id, the game finds the later one.
    pub fn warp_node(&self, id: u8) -> Option<&WarpNode> {
        self.warp_nodes.iter().rfind(|node| node.id == id)
    }

    /// The indices of the objects in the order in which the game spawns them.
    pub fn spawn_order(&self) -> impl Iterator<Item = usize> {
        let of = |source| (0..self.objects.len()).filter(move |&index| self.objects[index].source == source);
        of(Source::Special).chain(of(Source::Macro)).chain(of(Source::Script).rev())
    }

    /// The object that the game finds for the id in `act`, or else the one that it finds in any act.
    pub fn warp_object(&self, id: u8, act: Option<u8>) -> Option<usize> {
        if !self.arrives_without_node {
            self.warp_node(id)?;
        }
        let found_in = |acts: std::ops::RangeInclusive<u8>| {
            let mut named = self.spawn_order().filter(|&index| {
                let object = &self.objects[index];
                object.is_warp && object.parameters.byte(2) == id && acts.clone().any(|act| object.spawns_in(act))
            });
            if self.arrives_without_node { named.next() } else { named.last() }
        };
        act.and_then(|act| found_in(act..=act)).or_else(|| found_in(super::ACTS))
    }

    /// Gives each node its object. Of nodes that share an id, the game finds only the last.
    pub fn tie_warps(&mut self) {
        for index in 0..self.warp_nodes.len() {
            let id = self.warp_nodes[index].id;
            if self.warp_nodes[index + 1..].iter().all(|later| later.id != id) {
                self.warp_nodes[index].object = self.warp_object(id, None);
            }
        }
    }
}

/// What makes Mario take an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Node {
        id: u8,
        object: Option<usize>,
    },
    /// A painting, given by the first of the ids of its three floors.
    Painting(u8),
    Instant {
        index: u8,
        displacement: [i32; 3],
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub trigger: Trigger,
    /// Where the exit leads. An instant warp ignores the node.
    pub destination: Destination,
    /// The position of the exit's object, or a point near the middle of its floors.
    pub position: Option<[f32; 3]>,
    pub place: Place,
}

impl Exit {
    /// The exit's object, as an index into the area's objects.
    pub fn object(&self) -> Option<usize> {
        if let Trigger::Node { object, .. } = self.trigger { object } else { None }
    }
}

impl Level {
    /// The area's exits. Leaves out arrival-only nodes, which lead to themselves, and nodes hidden by a later node with
    /// the same id.
    pub fn exits(&self, area: &Area) -> Vec<Exit> {
        let here = |area, node| Destination { level: self.identity.symbol.clone(), area, node };
        let leads_away = |node: &&WarpNode| node.destination != here(area.index, node.id);
        let is_found = |node: &&WarpNode| area.warp_node(node.id).is_some_and(|found| std::ptr::eq(found, *node));
        let nodes = area.warp_nodes.iter().filter(leads_away).filter(is_found).map(|node| Exit {
            trigger: Trigger::Node { id: node.id, object: node.object },
            destination: node.destination.clone(),
            position: match node.object {
                Some(object) => Some(point(area.objects[object].position)),
                None if node.id == WarpNode::WARP_FLOOR => self.middle_of(area, "WARP", 0..1),
                None if node.id == WarpNode::LOOKING_UP => self.middle_of(area, "LOOK_UP_WARP", 0..1),
                None => None,
            },
            place: node.place.clone(),
        });
        let is_same_painting = |a: &WarpNode, b: &WarpNode| a.id / 3 == b.id / 3 && a.destination == b.destination;
        let paintings = area.painting_warps.chunk_by(is_same_painting).map(|thirds| {
            let first = &thirds[0];
            let id = usize::from(thirds[0].id);
            Exit {
                trigger: Trigger::Painting(first.id),
                destination: first.destination.clone(),
                position: self.middle_of(area, "PAINTING_WARP_D3", id..id + thirds.len()),
                place: first.place.clone(),
            }
        });
        let instant = area.instant_warps.iter().map(|warp| Exit {
            trigger: Trigger::Instant { index: warp.index, displacement: warp.displacement },
            destination: here(warp.area, 0),
            position: self.middle_of(area, "INSTANT_WARP_1B", usize::from(warp.index)..usize::from(warp.index) + 1),
            place: warp.place.clone(),
        });
        nodes.chain(paintings).chain(instant).collect()
    }

    /// The middle of the floors whose type is `first` plus an offset in `after`, or else the nearest floor's centre.
    fn middle_of(&self, area: &Area, first: &str, after: std::ops::Range<usize>) -> Option<[f32; 3]> {
        let first = self.names.value(Family::Surface, first)? as usize;
        let is_own = |surface: &&Surface| {
            surface.class == SurfaceClass::Floor && after.contains(&(surface.kind as usize).wrapping_sub(first))
        };
        let floors: Vec<&Surface> = area.collision.as_ref()?.surfaces().iter().filter(is_own).collect();
        let centres: Vec<[f32; 3]> = floors.iter().map(|floor| mean(&floor.points())).collect();
        let [x, y, z] = mean(&centres).map(f32::round);
        let on_a_floor = floors.iter().find_map(|floor| Some([x, floor.height_at(x as i32, z as i32)?, z]));
        let distance = |point: &[f32; 3]| (point[0] - x).powi(2) + (point[1] - y).powi(2) + (point[2] - z).powi(2);
        on_a_floor.or_else(|| centres.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))))
    }
}

fn mean(points: &[[f32; 3]]) -> [f32; 3] {
    std::array::from_fn(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32)
}
