//! The places where a player can be, and the moves between them.
//!
//! A node is a spot. Its links are worked out when they are first asked for, by trying moves to the points about it in
//! each pose of the gates that they meet. So one mesh serves every moment of a run.

mod lattice;
mod links;
mod targets;

use std::ops::Range;

use levelscope_level::slices::Progress;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::Point;
use levelscope_triggers::blood::numbers::sprite;
use rustc_hash::FxHashMap;

use crate::deed::{Deed, DeedId, Verb, deeds_in};
use crate::plane::{bounded, bounded_z};
use crate::terrain::{Gait, Needs, Spot, Terrain};
use lattice::Lattice;
use targets::Target;

pub type NodeId = u32;
pub type LinkId = u32;

/// With this many links the mesh grows no further, which bounds its memory.
const MOST_LINKS: usize = 2_500_000;
const MOST_ALOFT: usize = 256;

pub struct Node {
    pub spot: Spot,
    links: Option<Range<LinkId>>,
    /// A spot that a floor has carried the player to. Rounding would make riding on from it endless.
    is_carried: bool,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub from: NodeId,
    pub to: NodeId,
    /// In map units of running, with more for what is risky.
    pub cost: u32,
    pub gait: Gait,
    pub crouches: bool,
    pub takes_boots: bool,
    pub needs: Needs,
    /// What taking the link does. Such a link only ever ends a route.
    pub deed: Option<DeedId>,
}

pub struct Mesh {
    pub terrain: Terrain,
    pub deeds: Vec<Deed>,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// Whether the map has jump boots.
    has_boots: bool,
    lattice: Lattice,
    targets: Vec<Target>,
    /// The items that are too high to reach from the floor under them, and where each is.
    aloft: Vec<(DeedId, Point, i32)>,
    by_spot: FxHashMap<[i32; 4], NodeId>,
}

impl Mesh {
    pub async fn new(survey: Survey<'_>, progress: &Progress) -> Self {
        let terrain = Terrain::read(survey, progress).await;
        let deeds = deeds_in(survey);
        let targets = targets::of(&terrain, &deeds, survey.objects());
        let lattice = Lattice::new(&terrain, &targets, progress).await;
        let has_boots = deeds.iter().any(|deed| {
            deed.verb == Verb::Take && survey.objects().get(deed.object, Field::Type) == sprite::JUMP_BOOTS
        });
        Self {
            has_boots,
            aloft: targets.iter().filter_map(|target| target.aloft(&terrain)).take(MOST_ALOFT).collect(),
            terrain,
            deeds,
            nodes: Vec::new(),
            links: Vec::new(),
            lattice,
            targets,
            by_spot: FxHashMap::default(),
        }
    }

    pub fn spot(&self, node: NodeId) -> Spot {
        self.nodes[node as usize].spot
    }

    pub fn link(&self, link: LinkId) -> Link {
        self.links[link as usize]
    }

    pub fn deed(&self, deed: DeedId) -> Deed {
        self.deeds[deed as usize]
    }

    /// Where an object is on the plan.
    pub fn middle_of(&self, object: ObjectId) -> Point {
        let (terrain, index) = (&self.terrain, object.number as usize);
        let middle = match object.kind {
            ObjectKind::Sector => terrain.rooms.get(index).map(|room| room.bounds.middle()),
            ObjectKind::Wall => terrain.walls.get(index).map(|wall| wall.bounds.middle()),
            _ => terrain.shapes.get(index).map(|shape| shape.still.middle),
        };
        middle.unwrap_or_default()
    }

    /// Whether some places had to be left out.
    pub fn is_cut_short(&self) -> bool {
        self.links.len() >= MOST_LINKS || self.lattice.is_cut_short
    }

    pub fn node_at(&mut self, spot: Spot) -> NodeId {
        let Spot { point, room, z } = spot;
        *self.by_spot.entry([point.x, point.y, z, room.into()]).or_insert_with(|| {
            self.nodes.push(Node { spot, links: None, is_carried: false });
            self.nodes.len() as NodeId - 1
        })
    }

    pub fn links_from(&mut self, node: NodeId) -> Range<LinkId> {
        if self.nodes[node as usize].links.is_none() {
            let first = self.links.len() as LinkId;
            if self.links.len() < MOST_LINKS {
                self.add_links(node);
            }
            self.nodes[node as usize].links = Some(first..self.links.len() as LinkId);
        }
        self.known_links(node)
    }

    /// The links of a node, if they have been worked out.
    pub fn known_links(&self, node: NodeId) -> Range<LinkId> {
        self.nodes[node as usize].links.clone().unwrap_or_default()
    }

    /// Whether a player at a node is taken along when their floor moves.
    pub fn has_ride(&self, node: NodeId) -> bool {
        self.known_links(node).any(|link| matches!(self.link(link).gait, Gait::Ride { .. }))
    }

    /// The pose that each gate is nearest to.
    pub fn poses(&self, survey: Survey<'_>) -> Vec<u8> {
        self.terrain.gates.iter().map(|gate| gate.nearest_pose(survey)).collect()
    }

    /// The node at which the player stands, or will come down. On a moving floor it is in the pose that the floor left.
    pub fn locate(&mut self, survey: Survey<'_>) -> Option<NodeId> {
        let feet = survey.feet();
        let mut spot =
            Spot { point: bounded(feet.point), room: self.terrain.room_of(feet.sector)?, z: bounded_z(feet.z) };
        let mut poses = self.poses(survey);
        if let Some(gate) = self.terrain.room(spot.room).gate {
            let own = self.terrain.gate(gate);
            if let Some(towards) = survey.heading(own.object).filter(|_| self.terrain.room(spot.room).course.is_none())
            {
                poses[usize::from(gate)] = u8::from(!towards);
            }
        }
        let view = self.terrain.view(Needs::default(), &poses);
        if self.terrain.room(spot.room).floor.z.moving.is_some() {
            spot.z = spot.z.min(view.floor(spot.room, spot.point));
        }
        let spot = view.settle(spot);
        Some(self.node_at(spot))
    }
}
