//! The names of the values that objects hold. The vocabulary is Blood's; other games borrow what they need.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::FieldSpec;

// A macro only so that the names can stand in groups, several to a line.
macro_rules! fields {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(strum::IntoStaticStr, strum::EnumString, strum::EnumCount, strum::FromRepr)]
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
    Removed Focus FirstFocus SavedFocus1 SavedFocus2 Counter StartHealth Options Scale Physics LaserX LaserY LaserZ
    LaserHit LaserRange PathStart PathReversed ResultSent SceneSource PatrolStage GuardX GuardY
    // Facts that are not simulated, and that the user may set
    TouchingFloor TouchingCeiling TouchingWall TouchingSprite FlareStuck SeesPlayer OnAutomap OnScreen XVelocity
    YVelocity ZVelocity Animation AnimationFrame Surface LeechThrown LeechDestroyed Summoned Dispersion HoldsForward
    HoldsBackward HoldsLeft HoldsRight HoldsJump HoldsCrouch HoldsFire HoldsAltFire HoldsUse Running Falling Aiming
    VoodooTarget WeaponAnimation TileDrawn
    // Players
    Race Team Posture CurrentWeapon CurrentPack Frags Killer Scene WaterPalette CarriedFlags
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Weapon0 Weapon1 Weapon2 Weapon3 Weapon4 Weapon5 Weapon6 Weapon7 Weapon8
    Weapon9 Weapon10 Weapon11 Weapon12 Weapon13 Ammo0 Ammo1 Ammo2 Ammo3 Ammo4 Ammo5 Ammo6 Ammo7 Ammo8 Ammo9 Ammo10
    Ammo11 Armor0 Armor1 Armor2 Pack0 Pack1 Pack2 Pack3 Pack4 PackActive0 PackActive1 PackActive2 PackActive3
    PackActive4 Powerup0 Powerup1 Powerup2 Powerup3 Powerup4 Powerup5 Powerup6 Powerup7 Powerup8 Powerup9 Powerup10
    Powerup11 Powerup12 Powerup13 Powerup14 Powerup15 Powerup16 Powerup17 Powerup18 Powerup19 Powerup20 Powerup21
    Powerup22 Powerup23 Powerup24 Powerup25 Powerup26 Powerup27 Powerup28 Powerup29 Powerup30 Powerup31 Powerup32
    Powerup33 Powerup34 Powerup35 Powerup36 Powerup37 Powerup38 Powerup39 Powerup40 Powerup41 Powerup42 Powerup43
    Powerup44 Powerup45 Powerup46 Powerup47 Powerup48 Powerup49 Powerup50 Immunity0 Immunity1 Immunity2 Immunity3
    Immunity4 Immunity5 Immunity6
    // Objects that run scripts, and their player
    Action Timer Speed Climb Yaw Coins Stars StarsBrought

    // The level
    Kills KillsTotal Secrets SecretsTotal SuperSecrets
}

impl Field {
    /// The name in JSON and in the Object panel, such as `busy_time`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

// Written by hand, since deriving would copy the code for every name into each format that is read.
impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| de::Error::custom(format!("there is no field {name:?}")))
    }
}

/// A range of consecutive numbered fields, such as `ammo0` to `ammo11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slots {
    first: Field,
    last: Field,
}

impl Slots {
    pub const KEYS: Self = Self { first: Field::Key0, last: Field::Key7 };
    pub const WEAPONS: Self = Self { first: Field::Weapon0, last: Field::Weapon13 };
    pub const AMMO: Self = Self { first: Field::Ammo0, last: Field::Ammo11 };
    pub const ARMOR: Self = Self { first: Field::Armor0, last: Field::Armor2 };
    pub const PACK: Self = Self { first: Field::Pack0, last: Field::Pack4 };
    pub const PACK_ACTIVE: Self = Self { first: Field::PackActive0, last: Field::PackActive4 };
    pub const POWERUPS: Self = Self { first: Field::Powerup0, last: Field::Powerup50 };
    /// For each kind of damage, how many power-ups protect the player from it.
    pub const IMMUNITY: Self = Self { first: Field::Immunity0, last: Field::Immunity6 };
    pub const HELD_KEYS: Self = Self { first: Field::HoldsForward, last: Field::HoldsUse };

    pub fn get(self, slot: i32) -> Option<Field> {
        self.numbers().nth(usize::try_from(slot).ok()?).and_then(Field::from_repr)
    }

    pub fn slot_of(self, field: Field) -> Option<i32> {
        self.numbers().contains(&(field as u16)).then(|| field as i32 - self.first as i32)
    }

    pub fn fields(self) -> impl DoubleEndedIterator<Item = Field> {
        self.numbers().filter_map(Field::from_repr)
    }

    /// Each of the `N` fields with the same width, for a layout.
    pub const fn specs<const N: usize>(self, bits: u8, signed: bool) -> [FieldSpec; N] {
        assert!(self.first as usize + N == self.last as usize + 1);
        let mut specs = [FieldSpec { field: self.first, bits, signed }; N];
        let mut slot = 0;
        while slot < N {
            specs[slot].field = Field::from_repr(self.first as u16 + slot as u16).unwrap();
            slot += 1;
        }
        specs
    }

    fn numbers(self) -> RangeInclusive<u16> {
        self.first as u16..=self.last as u16
    }
}
