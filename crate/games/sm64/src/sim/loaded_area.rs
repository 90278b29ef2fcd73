//! The data that stays constant during a run.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::model::{Area, Arrival, Family, Level, Parameters, point};

/// The object lists, in the order in which the game updates them.
const LISTS: [&str; 10] = [
    "SPAWNER",
    "SURFACE",
    "POLELIKE",
    "PLAYER",
    "PUSHABLE",
    "GENACTOR",
    "DESTRUCTIVE",
    "LEVEL",
    "DEFAULT",
    "UNIMPORTANT",
];
/// This many of the first lists are updated before the game checks what touches Mario.
pub(super) const TERRAIN_LISTS: usize = 2;
/// The lists whose objects Mario can touch, in the order in which they are tested.
const TOUCHED_LISTS: [&str; 7] = ["PLAYER", "POLELIKE", "LEVEL", "GENACTOR", "PUSHABLE", "SURFACE", "DESTRUCTIVE"];

/// The project's bits for the flags that have an effect.
pub(super) struct Flags {
    pub distance: u32,
    pub angle: u32,
    pub face_all: u32,
    pub face_yaw: u32,
    pub move_xz: u32,
    pub move_y: u32,
    pub follow_parent: u32,
    pub from_afar: u32,
    pub persistent: u32,
    pub has_hitbox: u32,
}

/// Data computed once for each behaviour in use.
pub(super) struct BehaviourInfo {
    pub update_rank: usize,
    pub touch_rank: Option<usize>,
    /// The C function whose call applies the behaviour's fallback hitbox struct.
    pub fallback_hitbox_native: Option<usize>,
}

/// What the user chooses before a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// An index into the level's areas.
    pub area: usize,
    /// `None` spawns the objects of all acts at once.
    pub act: Option<u8>,
    /// How Mario enters the area.
    pub arrival: Option<Arrival>,
    /// Parameters to use in place of those in the source, by placement.
    pub parameters: BTreeMap<usize, Parameters>,
}

pub struct LoadedArea {
    pub level: Rc<Level>,
    pub setup: Setup,
    /// For each placement, an index into the level's behaviours.
    pub(super) behaviours: Vec<Option<usize>>,
    /// Indexed by behaviour.
    behaviour_info: Vec<Option<BehaviourInfo>>,
    pub(super) flags: Flags,
}

impl LoadedArea {
    pub fn new(level: Rc<Level>, setup: Setup) -> Self {
        let scripts = &level.scripts;
        let by_name = |name: &str| scripts.behaviours.iter().rposition(|own| own.name == name);
        let behaviours: Vec<_> =
            level.areas[setup.area].objects.iter().map(|placed| by_name(&placed.behaviour)).collect();
        let traits_of = |behaviour: usize| {
            let rank = |lists: &[&str]| lists.iter().position(|list| *list == scripts.behaviours[behaviour].list);
            let fallback_hitbox_native = scripts.fallback_hitbox(behaviour).map(|(native, _)| native);
            BehaviourInfo {
                update_rank: rank(&LISTS).unwrap_or(LISTS.len() - 1),
                touch_rank: rank(&TOUCHED_LISTS),
                fallback_hitbox_native,
            }
        };
        let used = scripts.with_offspring(behaviours.iter().flatten().copied());
        let behaviour_info =
            (0..scripts.behaviours.len()).map(|own| used.contains(&own).then(|| traits_of(own))).collect();
        let bit = |name: &str| level.names.bit(Family::Flag, name);
        let flags = Flags {
            distance: bit("COMPUTE_DIST_TO_MARIO"),
            angle: bit("COMPUTE_ANGLE_TO_MARIO"),
            face_all: bit("SET_FACE_ANGLE_TO_MOVE_ANGLE"),
            face_yaw: bit("SET_FACE_YAW_TO_MOVE_YAW"),
            move_xz: bit("MOVE_XZ_USING_FVEL"),
            move_y: bit("MOVE_Y_WITH_TERMINAL_VEL"),
            follow_parent: bit("TRANSFORM_RELATIVE_TO_PARENT"),
            from_afar: bit("ACTIVE_FROM_AFAR"),
            persistent: bit("PERSISTENT_RESPAWN"),
            has_hitbox: bit("30") | bit("HITBOX_WAS_SET"),
        };
        Self { level, setup, behaviours, behaviour_info, flags }
    }

    pub fn area(&self) -> &Area {
        &self.level.areas[self.setup.area]
    }

    pub fn parameters(&self, placement: usize) -> Parameters {
        self.setup.parameters.get(&placement).copied().unwrap_or(self.area().objects[placement].parameters)
    }

    pub(super) fn behaviour_info(&self, behaviour: Option<usize>) -> Option<&BehaviourInfo> {
        self.behaviour_info.get(behaviour?)?.as_ref()
    }

    pub(super) fn update_ranks() -> std::ops::Range<usize> {
        0..LISTS.len()
    }

    /// Whether the behaviour is in a list that Mario can touch.
    pub fn is_touchable(&self, behaviour: Option<usize>) -> bool {
        self.behaviour_info(behaviour).is_some_and(|own| own.touch_rank.is_some())
    }

    /// Mario's starting position: the arrival point, or else the level's start, any warp's object, or the first floor.
    pub fn start(&self) -> [f32; 3] {
        let area = self.area();
        let start = self.level.start.as_ref().filter(|start| start.area == area.index).map(|start| start.position);
        let any_warp = || area.warp_nodes.iter().find_map(|node| Some(area.objects[node.object?].position));
        let corner = || Some(area.collision.as_ref()?.surfaces().first()?.corners[0]);
        let arrived = self.setup.arrival.and_then(|arrival| self.level.arrival_point(area, self.setup.act, arrival));
        let usual = || point(start.or_else(any_warp).or_else(corner).unwrap_or_default());
        arrived.unwrap_or_else(|| self.level.spawn_point(area, usual()))
    }
}
