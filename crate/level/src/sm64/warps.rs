//! The ways out of an area.

use super::{Area, Family, Level, Place, Source};

const WARP_BEHAVIOURS: &str = "DoorWarp Star ExitPodiumWarp Warp WarpPipe FadingWarp InstantActiveWarp AirborneWarp \
    HardAirKnockBackWarp SpinAirborneCircleWarp DeathWarp SpinAirborneWarp FlyingWarp SwimmingWarp \
    PaintingStarCollectWarp PaintingDeathWarp AirborneStarCollectWarp AirborneDeathWarp LaunchStarCollectWarp \
    LaunchDeathWarp";

/// Whether the game ties an object with this behaviour to the node that its second byte names.
pub fn is_warp_behaviour(behaviour: &str) -> bool {
    behaviour.strip_prefix("bhv").is_some_and(|name| WARP_BEHAVIOURS.split(' ').any(|warp| warp == name))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Destination {
    /// "LEVEL_BOB".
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

/// Moves Mario to another area without a break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstantWarp {
    pub index: u8,
    pub area: u8,
    pub displacement: [i16; 3],
    pub place: Place,
}

impl Area {
    /// Of two with one id, the game finds the later.
    pub fn warp_node(&self, id: u8) -> Option<&WarpNode> {
        self.warp_nodes.iter().rfind(|node| node.id == id)
    }

    /// The indices of the objects in the order in which the game spawns them.
    pub fn spawn_order(&self) -> impl Iterator<Item = usize> {
        let of = |source| (0..self.objects.len()).filter(move |&index| self.objects[index].source == source);
        of(Source::Special).chain(of(Source::Macro)).chain(of(Source::Script).rev())
    }

    /// Gives each node the last object spawned that names it.
    pub fn tie_warps(&mut self) {
        for index in self.spawn_order().collect::<Vec<_>>() {
            let object = &self.objects[index];
            if is_warp_behaviour(&object.behaviour) && super::ACTS.into_iter().any(|act| object.spawns_in(act)) {
                let id = object.parameters.byte(2);
                self.warp_nodes
                    .iter_mut()
                    .rfind(|node| node.id == id)
                    .into_iter()
                    .for_each(|node| node.object = Some(index));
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
    /// A painting has an id for each of its three floors. This is the first.
    Painting(u8),
    Instant {
        index: u8,
        displacement: [i16; 3],
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub trigger: Trigger,
    /// The node means nothing for an instant warp.
    pub destination: Destination,
    /// Of its object, or the middle of its floors.
    pub position: Option<[f32; 3]>,
    pub place: Place,
}

impl Level {
    /// All but the nodes that lead to themselves, which are only there to arrive at.
    pub fn exits(&self, area: &Area) -> Vec<Exit> {
        let here = |area, node| Destination { level: self.identity.symbol.clone(), area, node };
        let leads_away = |node: &&WarpNode| node.destination != here(area.index, node.id);
        let nodes = area.warp_nodes.iter().filter(leads_away).map(|node| Exit {
            trigger: Trigger::Node { id: node.id, object: node.object },
            destination: node.destination.clone(),
            position: match node.object {
                Some(object) => Some(area.objects[object].position.map(f32::from)),
                None => self.middle_of(area, "WARP", 0..usize::from(node.id == WarpNode::WARP_FLOOR)),
            },
            place: node.place.clone(),
        });
        let is_same_painting = |a: &WarpNode, b: &WarpNode| a.id / 3 == b.id / 3 && a.destination == b.destination;
        let paintings = area.painting_warps.chunk_by(is_same_painting).map(|thirds| {
            let (first, id) = (&thirds[0], usize::from(thirds[0].id));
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

    /// Of the surfaces whose types come so many after the named one.
    fn middle_of(&self, area: &Area, first: &str, after: std::ops::Range<usize>) -> Option<[f32; 3]> {
        let first = self.names.value(Family::Surface, first).filter(|_| !after.is_empty())? as usize;
        let surfaces = area.collision.as_ref()?.surfaces().iter();
        let own = surfaces.filter(|surface| after.contains(&usize::from(surface.kind).wrapping_sub(first)));
        let corners: Vec<[f32; 3]> = own.flat_map(|surface| surface.points()).collect();
        let mean = |axis: usize| corners.iter().map(|corner| corner[axis]).sum::<f32>() / corners.len() as f32;
        (!corners.is_empty()).then(|| std::array::from_fn(mean))
    }
}
