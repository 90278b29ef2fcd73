//! The six record types of a map file: their fields in stored order, least significant bit first.

use levelscope_level::{Field, FieldSpec, ObjectKind, field_specs};

/// Whether an object has the field only if it has extra data.
pub fn is_extra(kind: ObjectKind, field: Field) -> bool {
    let extra = match kind {
        ObjectKind::Sector => XSECTOR,
        ObjectKind::Wall => XWALL,
        _ => XSPRITE,
    };
    extra.iter().any(|spec| spec.field == field)
}

pub const SECTOR: &[FieldSpec] = field_specs! {
    WallPtr: i 16, WallNum: i 16, CeilingZ: i 32, FloorZ: i 32, CeilingStat: u 16, FloorStat: u 16, CeilingPicnum: i 16,
    CeilingHeinum: i 16, CeilingShade: i 8, CeilingPal: u 8, CeilingXPanning: u 8, CeilingYPanning: u 8,
    FloorPicnum: i 16, FloorHeinum: i 16, FloorShade: i 8, FloorPal: u 8, FloorXPanning: u 8, FloorYPanning: u 8,
    Visibility: u 8, AlignWall: u 8, Type: i 16, Hitag: i 16, Extra: i 16,
};

pub const WALL: &[FieldSpec] = field_specs! {
    X: i 32, Y: i 32, Point2: i 16, NextWall: i 16, NextSector: i 16, Cstat: u 16, Picnum: i 16, OverPicnum: i 16,
    Shade: i 8, Pal: u 8, XRepeat: u 8, YRepeat: u 8, XPanning: u 8, YPanning: u 8, Type: i 16, Hitag: i 16,
    Extra: i 16,
};

pub const SPRITE: &[FieldSpec] = field_specs! {
    X: i 32, Y: i 32, Z: i 32, Cstat: u 16, Picnum: i 16, Shade: i 8, Pal: u 8, Clipdist: u 8, Filler: u 8,
    XRepeat: u 8, YRepeat: u 8, XOffset: i 8, YOffset: i 8, Sector: i 16, Statnum: i 16, Ang: i 16, Owner: i 16,
    Index: i 16, YVel: i 16, InitType: i 16, Type: i 16, Hitag: i 16, Extra: i 16,
};

pub const XSECTOR: &[FieldSpec] = field_specs! {
    Reference: i 14, State: u 1, Busy: u 17, Data: u 16, TxId: u 10, BusyWaveA: u 3, BusyWaveB: u 3, RxId: u 10,
    Command: u 8, TriggerOn: u 1, TriggerOff: u 1, BusyTimeA: u 12, WaitTimeA: u 12, RestState: u 1, Interruptable: u 1,
    Amplitude: i 8, Freq: u 8, ReTriggerA: u 1, ReTriggerB: u 1, Phase: u 8, Wave: u 4, ShadeAlways: u 1,
    ShadeFloor: u 1, ShadeCeiling: u 1, ShadeWalls: u 1, Shade: i 8, PanAlways: u 1, PanFloor: u 1, PanCeiling: u 1,
    Drag: u 1, Underwater: u 1, Depth: u 3, PanVel: u 8, PanAngle: u 11, Paused: u 1, Decoupled: u 1, TriggerOnce: u 1,
    IsTriggered: u 1, Key: u 3, Push: u 1, Vector: u 1, Reserved: u 1, Enter: u 1, Exit: u 1, WallPush: u 1, Color: u 1,
    Unused2: u 1, BusyTimeB: u 12, WaitTimeB: u 12, StopOn: u 1, StopOff: u 1, CeilingPal2: u 4, OffCeilingZ: i 32,
    OnCeilingZ: i 32, OffFloorZ: i 32, OnFloorZ: i 32, Marker0: u 16, Marker1: u 16, Crush: u 1, CeilingXPanFrac: u 8,
    CeilingYPanFrac: u 8, FloorXPanFrac: u 8, DamageType: u 3, FloorPal2: u 4, FloorYPanFrac: u 8, Locked: u 1,
    WindVel: u 10, WindAng: u 11, WindAlways: u 1, DudeLockout: u 1, BobTheta: u 11, BobZRange: u 5, BobSpeed: i 12,
    BobAlways: u 1, BobFloor: u 1, BobCeiling: u 1, BobRotate: u 1,
};

pub const XWALL: &[FieldSpec] = field_specs! {
    Reference: i 14, State: u 1, Busy: u 17, Data: i 16, TxId: u 10, Unused1: u 6, RxId: u 10, Command: u 8,
    TriggerOn: u 1, TriggerOff: u 1, BusyTime: u 12, WaitTime: u 12, RestState: u 1, Interruptable: u 1, PanAlways: u 1,
    PanXVel: i 8, PanYVel: i 8, Decoupled: u 1, TriggerOnce: u 1, IsTriggered: u 1, Key: u 3, Push: u 1, Vector: u 1,
    Touch: u 1, Unused2: u 2, XPanFrac: u 8, YPanFrac: u 8, Locked: u 1, DudeLockout: u 1, Unused3: u 4, Unused4: u 32,
};

pub const XSPRITE: &[FieldSpec] = field_specs! {
    Reference: i 14, State: u 1, Busy: u 17, TxId: u 10, RxId: u 10, Command: u 8, TriggerOn: u 1, TriggerOff: u 1,
    Wave: u 2, BusyTime: u 12, WaitTime: u 12, RestState: u 1, Interruptable: u 1, DudeFlags2: u 2, RespawnPending: u 2,
    Unused2: u 1, LaunchTeam: u 1, DropItem: u 8, Decoupled: u 1, TriggerOnce: u 1, IsTriggered: u 1, Key: u 3,
    Push: u 1, Vector: u 1, Impact: u 1, Pickup: u 1, Touch: u 1, Sight: u 1, Proximity: u 1, ScreenAim: u 2,
    LaunchSkill: u 5, LaunchSingle: u 1, LaunchBloodbath: u 1, LaunchCoop: u 1, DudeLockout: u 1, Data1: i 16,
    Data2: i 16, Data3: i 16, GoalAng: u 11, DodgeDir: i 2, Locked: u 1, Medium: u 2, Respawn: u 2, Data4: u 16,
    Unused4: u 6, LockMsg: u 8, Health: u 12, DudeDeaf: u 1, DudeAmbush: u 1, DudeGuard: u 1, DudeFlag4: u 1,
    Target: i 16, TargetX: i 32, TargetY: i 32, TargetZ: i 32, BurnTime: u 16, BurnSource: i 16, Height: u 16,
    StateTimer: u 16, AiState: u 32,
};
