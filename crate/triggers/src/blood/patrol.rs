//! What the fields of patrolling enemies, path markers and patrol regions mean.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Row};

use super::numbers::sprite::*;
use super::numbers::{ai_state, status};
use super::stats::dude_stats;

/// A stealthy enemy has noticed the player when its `data3` reaches this.
pub const FULLY_SPOTTED: i32 = 500;
/// Map units for each unit of a region's radius and ranges.
pub const REGION_UNIT: i32 = 16;
/// A marker's next ID that ends the route.
pub const END_OF_ROUTE: i32 = -1;
pub const TURN_BACK: i32 = -2;

/// Bits of `dude_flags2`.
pub mod dude_bit {
    pub const STEALTH: i32 = 1;
    pub const CROUCH: i32 = 2;
}

/// Bits of a path marker's hi-tag. The first two together toggle crouching.
pub mod marker_bit {
    pub const CROUCH: i32 = 1;
    pub const STAND: i32 = 2;
    pub const KEEP_ANGLE: i32 = 4;
    pub const SAME_ANGLE_BACK: i32 = 8;
    pub const LOOK_AROUND: i32 = 16;
    pub const GUARD: i32 = 64;
    pub const RANDOM_WAIT: i32 = 128;
}

/// Bits of a patrol region's hi-tag.
pub mod region_bit {
    pub const FIXED: i32 = 1;
    pub const ENEMY_INSIDE: i32 = 2;
    pub const BOTH_INSIDE: i32 = 4;
    pub const CROUCHING: i32 = 8;
    pub const SETS_RANGES: i32 = 64;
}

/// The values of `patrol_stage`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum PatrolStage {
    #[default]
    Walking,
    /// Walking, but blocked by a wall.
    HeldUp,
    /// At its marker, until `state_timer` runs out.
    Waiting,
    /// At a marker that names itself as the next.
    Staying,
    /// On its way to `guard_x`, `guard_y`, a spot near its marker.
    Roaming,
}

impl PatrolStage {
    pub fn of(enemy: Row<'_>) -> Self {
        Self::from_repr(enemy[PatrolStage]).unwrap_or_default()
    }
}

/// How one type of enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gait {
    /// What it adds to its velocity in each frame. Drag sets the speed that results.
    pub thrust: i32,
    /// The angle that it turns by in a frame.
    pub turn: i32,
    /// How far away it hears footsteps.
    pub earshot: i32,
    pub crouches: bool,
}

impl Gait {
    /// None for the types that cannot patrol.
    pub fn of(kind: i32) -> Option<Self> {
        const HELL_HOUND: i32 = 211;
        const HAND: i32 = 212;
        const TCHERNOBOG: i32 = 229;
        let (thrust, turn, earshot, crouches) = match kind {
            TOMMY_CULTIST | PRONE_TOMMY_CULTIST | TESLA_CULTIST..=BEAST_CULTIST | CUSTOM_DUDE => {
                (46603, 64, 5120, true)
            }
            SHOTGUN_CULTIST | PRONE_SHOTGUN_CULTIST => (34952, 64, 5120, true),
            AXE_ZOMBIE | PHANTASM => (58254, 96, 5120, false),
            BUTCHER => (23301, 64, 5120, false),
            FLESH_GARGOYLE => (46603, 96, 5120, false),
            STONE_GARGOYLE => (46603, 64, 5120, false),
            HELL_HOUND => (116_508, 96, 5120, false),
            HAND..=GILL_BEAST => (58254, 96, 2560, false),
            BONE_EEL => (34952, 32, 2560, false),
            BAT => (23301, 96, 5120, false),
            RAT => (58254, 96, 6400, false),
            CERBERUS => (69905, 96, 20480, false),
            ONE_HEADED_CERBERUS => (58254, 96, 10240, false),
            TCHERNOBOG => (58254, 96, 12800, false),
            INNOCENT => (58254, 96, 1280, false),
            TINY_CALEB => (58254, 96, 6400, true),
            BEAST => (116_508, 96, 6400, true),
            _ => return None,
        };
        Some(Self { thrust, turn, earshot, crouches })
    }

    /// The speed in map units a frame towards a marker with this `busy_time`. 0 means the enemy's own speed.
    pub fn speed(self, busy_time: i32) -> i32 {
        const THRUST_PER_STEP: i32 = 2500;
        const MOST_THRUST: i32 = 293_206;
        const THRUST_PER_UNIT: i32 = 672;
        let thrust = if busy_time > 0 { self.thrust / 3 + busy_time * THRUST_PER_STEP } else { self.thrust };
        thrust.min(MOST_THRUST) / THRUST_PER_UNIT
    }
}

pub fn flies(kind: i32) -> bool {
    matches!(kind, FLESH_GARGOYLE..=PHANTASM | BAT)
}

/// How far a patrolling enemy sees a standing human, outside any region.
pub fn sight_range(kind: i32, is_stealthy: bool) -> i32 {
    dude_stats(kind).sight_range / if is_stealthy { 3 } else { 2 }
}

/// Within this many map units a marker counts as reached. It is also the area that a guard roams.
pub fn reach(marker: Row<'_>) -> i32 {
    (marker[Clipdist] * 32).max(64)
}

/// The marker that a living enemy on patrol is bound for, or stands at.
pub fn present_marker(objects: &Objects, enemy: ObjectId) -> Option<ObjectId> {
    let row = objects.row(enemy);
    let is_on_patrol = row[Statnum] == status::DUDE && ai_state::PATROL.contains(&row[AiState]) && row.is(Health);
    let marker = ObjectId::sprite(u32::try_from(row[Target]).ok()?);
    let is_marker = objects.get(marker, Type) == PATH_MARKER && !objects.row(marker).is(Removed);
    (is_on_patrol && !row.is(Removed) && is_marker).then_some(marker)
}
