//! The names of the values that objects hold. The vocabulary is Blood's; other games borrow what they need.

use serde::{Deserialize, Serialize};

// A macro only so that the names can stand in groups, several to a line.
macro_rules! fields {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(strum::IntoStaticStr, strum::EnumString, strum::EnumCount, strum::FromRepr)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        #[repr(u16)]
        pub enum Field { $($name),* }
    };
}

fields! {
    // Sectors
    WallPtr WallNum CeilingZ FloorZ CeilingStat FloorStat CeilingPicnum CeilingHeinum CeilingShade CeilingPal
    CeilingXPanning CeilingYPanning FloorPicnum FloorHeinum FloorShade FloorPal FloorXPanning FloorYPanning
    Visibility AlignWall Type Hitag Extra
    // Walls
    X Y Point2 NextWall NextSector Cstat Picnum OverPicnum Shade Pal XRepeat YRepeat XPanning YPanning
    // Sprites
    Z Clipdist Filler XOffset YOffset Sector Statnum Ang Owner Index YVel InitType
    // Sectors' extra data
    Reference State Busy Data TxId BusyWaveA BusyWaveB RxId Command TriggerOn TriggerOff BusyTimeA WaitTimeA
    RestState Interruptable Amplitude Freq ReTriggerA ReTriggerB Phase Wave ShadeAlways ShadeFloor ShadeCeiling
    ShadeWalls PanAlways PanFloor PanCeiling Drag Underwater Depth PanVel PanAngle Paused Decoupled TriggerOnce
    IsTriggered Key Push Vector Reserved Enter Exit WallPush Color Unused2 BusyTimeB WaitTimeB StopOn StopOff
    CeilingPal2 OffCeilingZ OnCeilingZ OffFloorZ OnFloorZ Marker0 Marker1 Crush CeilingXPanFrac CeilingYPanFrac
    FloorXPanFrac DamageType FloorPal2 FloorYPanFrac Locked WindVel WindAng WindAlways DudeLockout BobTheta
    BobZRange BobSpeed BobAlways BobFloor BobCeiling BobRotate
    // Walls' extra data
    Unused1 BusyTime WaitTime PanXVel PanYVel Touch XPanFrac YPanFrac Unused3 Unused4
    // Sprites' extra data
    DudeFlags2 RespawnPending LaunchTeam DropItem Impact Pickup Sight Proximity ScreenAim LaunchSkill LaunchSingle
    LaunchBloodbath LaunchCoop Data1 Data2 Data3 GoalAng DodgeDir Medium Respawn Data4 LockMsg Health DudeDeaf
    DudeAmbush DudeGuard DudeFlag4 Target TargetX TargetY TargetZ BurnTime BurnSource Height StateTimer AiState
    // Set during a run
    Removed
}

impl Field {
    /// The name in JSON and in the Object panel, such as `busy_time`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
