//! A plain label, a unit and a group for every field.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectKind, Slots};

use super::parameter::param;
use super::{Names, Parameter, Unit, name_in, values};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
pub enum Group {
    Wiring,
    /// What sets the object off.
    Triggers,
    Behaviour,
    Data,
    Motion,
    Enemy,
    Place,
    Look,
    Lighting,
    #[strum(to_string = "Panning, wind and water")]
    Flow,
    /// The games that the sprite is left out of.
    Launch,
    Player,
    Level,
    /// What is not simulated, and the user may state.
    #[strum(to_string = "Assumed facts")]
    Facts,
    /// What the engine keeps for itself.
    Internal,
}

const fn flag(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::Flag)
}

const fn time(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::Tenths)
}

const fn angle(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::Angle)
}

const fn reference(field: Field, label: &'static str, kind: ObjectKind) -> Parameter {
    param(field, label).unit(Unit::Object(kind))
}

const fn kept(field: Field, label: &'static str) -> Parameter {
    param(field, label).unit(Unit::Serial)
}

#[rustfmt::skip]
static FIELDS: &[(Group, &[Parameter])] = &[
    (Group::Wiring, &[
        param(RxId, "Listens on (RX ID)").unit(Unit::Channel).names(values::NONE),
        param(TxId, "Sends on (TX ID)").unit(Unit::Channel).names(values::NONE),
        param(Command, "Command").unit(Unit::Command), flag(TriggerOn, "Sends when going On"),
        flag(TriggerOff, "Sends when going Off"), param(State, "State").names(values::STATES),
        param(Busy, "Progress from Off to On").unit(Unit::Fraction),
    ]),
    (Group::Triggers, &[
        flag(Push, "Push"), flag(WallPush, "Push on its walls"), flag(Vector, "Shot"), flag(Impact, "Impact"),
        flag(Pickup, "Pickup"), flag(Touch, "Touch"), flag(Sight, "Sees the player"), flag(Proximity, "Proximity"),
        param(ScreenAim, "Seen by the player").unit(Unit::Bits(&[(1, "on the screen"), (2, "aimed at")])),
        flag(Enter, "Enter"), flag(Exit, "Exit"),
    ]),
    (Group::Behaviour, &[
        flag(Locked, "Locked"), param(Key, "Needs").names(values::KEYS), param(LockMsg, "Message").names(values::NONE),
        flag(TriggerOnce, "One-shot"), flag(IsTriggered, "Its one shot is used"), flag(Decoupled, "Decoupled"),
        flag(Interruptable, "Interruptible"), flag(DudeLockout, "Players only"),
        param(RestState, "Rest state").names(values::STATES), time(BusyTime, "Busy time"),
        time(WaitTime, "Returns to rest after"),
        param(DropItem, "Drops").unit(Unit::SpriteType).names(values::NONE),
        param(DamageType, "Damage").names(&[
            (0, "none"), (1, "fire"), (2, "bullet"), (3, "explosion"), (4, "drowning"), (5, "spirit"),
            (6, "electricity"),
        ]),
        flag(Physics, "Obeys physics"), flag(Removed, "Removed"),
    ]),
    (Group::Data, &[
        param(Type, "Type"), param(Data, "Data"), param(Data1, "Data 1"), param(Data2, "Data 2"),
        param(Data3, "Data 3"), param(Data4, "Data 4"), param(Hitag, "Hi-tag"),
    ]),
    (Group::Motion, &[
        time(BusyTimeA, "Time from Off to On"), param(BusyWaveA, "Pace from Off to On").names(values::MOTION_WAVES),
        flag(ReTriggerA, "Goes back from On"), time(WaitTimeA, "Wait at On"),
        time(BusyTimeB, "Time from On to Off"), param(BusyWaveB, "Pace from On to Off").names(values::MOTION_WAVES),
        flag(ReTriggerB, "Goes back from Off"), time(WaitTimeB, "Wait at Off"),
        flag(StopOn, "Will stop at On"), flag(StopOff, "Will stop at Off"), flag(Paused, "Paused"),
        flag(Crush, "Crushes"),
        param(OffFloorZ, "Floor z when Off"), param(OnFloorZ, "Floor z when On"),
        param(OffCeilingZ, "Ceiling z when Off"), param(OnCeilingZ, "Ceiling z when On"),
        param(Marker0, "First marker"), param(Marker1, "Second marker"),
        angle(BobTheta, "Bobbing phase"), param(BobZRange, "Bobbing range"), param(BobSpeed, "Bobbing speed"),
        flag(BobAlways, "Bobs always"), flag(BobFloor, "The floor bobs"), flag(BobCeiling, "The ceiling bobs"),
        flag(BobRotate, "Bobbing rotates"),
    ]),
    (Group::Enemy, &[
        param(Health, "Health").unit(Unit::Sixteenths), flag(DudeFlag4, "Patrol"), flag(DudeDeaf, "Deaf"),
        flag(DudeGuard, "Blind"), flag(DudeAmbush, "Alarm"),
        param(DudeFlags2, "More dude flags").unit(Unit::Bits(&[(1, "Stealth"), (2, "crouching")])),
        reference(Target, "Target", ObjectKind::Sprite), angle(GoalAng, "Turning towards"),
        param(BurnTime, "Burns for").unit(Unit::Ticks), param(BurnSource, "Set alight by"),
        param(Medium, "Is in").names(&[(0, "air"), (1, "water"), (2, "goo")]),
    ]),
    (Group::Place, &[
        param(X, "X"), param(Y, "Y"), param(Z, "Z"), angle(Ang, "Angle"), reference(Sector, "Sector", ObjectKind::Sector),
        param(Clipdist, "Clipping distance"), param(FloorZ, "Floor z"), param(CeilingZ, "Ceiling z"),
        param(FloorHeinum, "Floor slope"), param(CeilingHeinum, "Ceiling slope"),
        param(AlignWall, "Slopes align to its wall"), reference(WallPtr, "First wall", ObjectKind::Wall),
        param(WallNum, "Number of walls"), reference(Point2, "Next wall", ObjectKind::Wall),
        reference(NextWall, "Other side", ObjectKind::Wall), reference(NextSector, "Behind it", ObjectKind::Sector),
    ]),
    (Group::Look, &[
        param(Picnum, "Tile"), param(OverPicnum, "Mask tile"), param(Shade, "Shade"), param(Pal, "Palette"),
        param(Cstat, "Flags").unit(Unit::Bits(values::SPRITE_CSTAT)),
        param(XRepeat, "X repeat"), param(YRepeat, "Y repeat"), param(XOffset, "X offset"), param(YOffset, "Y offset"),
        param(XPanning, "X panning"), param(YPanning, "Y panning"),
        param(FloorPicnum, "Floor tile"), param(FloorShade, "Floor shade"), param(FloorPal, "Floor palette"),
        param(FloorStat, "Floor flags").unit(Unit::Bits(values::SURFACE_STAT)),
        param(FloorXPanning, "Floor x panning"), param(FloorYPanning, "Floor y panning"),
        param(CeilingPicnum, "Ceiling tile"), param(CeilingShade, "Ceiling shade"),
        param(CeilingPal, "Ceiling palette"),
        param(CeilingStat, "Ceiling flags").unit(Unit::Bits(values::SURFACE_STAT)),
        param(CeilingXPanning, "Ceiling x panning"), param(CeilingYPanning, "Ceiling y panning"),
        param(Visibility, "Visibility"), param(Scale, "Animation scale"),
    ]),
    (Group::Lighting, &[
        param(Wave, "Wave").names(values::LIGHT_WAVES), param(Amplitude, "Amplitude"), param(Freq, "Frequency"),
        param(Phase, "Phase"), flag(ShadeAlways, "Shades always"), flag(ShadeFloor, "Shades the floor"),
        flag(ShadeCeiling, "Shades the ceiling"), flag(ShadeWalls, "Shades the walls"), flag(Color, "Coloured light"),
        param(FloorPal2, "Lit floor's palette"), param(CeilingPal2, "Lit ceiling's palette"),
    ]),
    (Group::Flow, &[
        flag(PanAlways, "Pans always"), flag(PanFloor, "Pans the floor"), flag(PanCeiling, "Pans the ceiling"),
        flag(Drag, "Drags what stands on it"), param(PanVel, "Panning speed"), angle(PanAngle, "Panning angle"),
        param(PanXVel, "Panning speed along x"), param(PanYVel, "Panning speed along y"),
        param(WindVel, "Wind speed"), angle(WindAng, "Wind angle"), flag(WindAlways, "Wind blows always"),
        flag(Underwater, "Underwater"), param(Depth, "Depth"),
    ]),
    (Group::Launch, &[
        param(LaunchSkill, "Absent at difficulty")
            .unit(Unit::Bits(&[(1, "1"), (2, "2"), (4, "3"), (8, "4"), (16, "5")])),
        flag(LaunchSingle, "Absent in single player"), flag(LaunchCoop, "Absent in co-op"),
        flag(LaunchBloodbath, "Absent in BloodBath"), flag(LaunchTeam, "Absent in Teams"),
        param(Respawn, "Respawns").names(&[(0, "as the game says"), (1, "never"), (2, "always"), (3, "is permanent")]),
    ]),
    (Group::Player, &[
        param(Race, "Race").names(values::RACES), param(Team, "Team, counted from 0"), param(Frags, "Frags"),
        param(CurrentWeapon, "Weapon in hand").names(values::WEAPONS),
        param(CurrentPack, "Selected pack item").names(values::PACK_ITEMS), param(Scene, "Scene playing"),
        param(WaterPalette, "Water palette"), param(CarriedFlags, "Flags carried"),
        flag(PackActive0, "Using the doctor's bag"), flag(PackActive1, "Using the diving suit"),
        flag(PackActive2, "Using the crystal ball"), flag(PackActive3, "Using beast vision"),
        flag(PackActive4, "Using the jump boots"),
    ]),
    (Group::Level, &[
        param(Kills, "Kills"), param(KillsTotal, "Total of enemies"), param(Secrets, "Secrets found"),
        param(SecretsTotal, "Total of secrets"), param(SuperSecrets, "Super secrets found"),
    ]),
    (Group::Facts, &[
        flag(TouchingFloor, "Touches the floor"), flag(TouchingCeiling, "Touches the ceiling"),
        flag(TouchingWall, "Touches a wall"), flag(TouchingSprite, "Touches a sprite"),
        flag(FlareStuck, "Has a flare stuck in it"), flag(SeesPlayer, "Sees the player"),
        flag(OnAutomap, "Is on the automap"), flag(OnScreen, "Is on the screen"), flag(TileDrawn, "Has drawn the tile"),
        param(XVelocity, "X velocity"), param(YVelocity, "Y velocity"), param(ZVelocity, "Z velocity"),
        param(Animation, "SEQ animation"), param(AnimationFrame, "Animation frame"),
        param(Surface, "Surface").names(values::SURFACES), flag(LeechThrown, "Has thrown its Life Leech"),
        flag(LeechDestroyed, "Has lost its Life Leech"), param(Summoned, "Enemies summoned"),
        param(Dispersion, "Weapon spread"), flag(HoldsForward, "Holds forward"), flag(HoldsBackward, "Holds backward"),
        flag(HoldsLeft, "Holds left"), flag(HoldsRight, "Holds right"), flag(HoldsJump, "Holds jump"),
        flag(HoldsCrouch, "Holds crouch"), flag(HoldsFire, "Holds fire"), flag(HoldsAltFire, "Holds alternate fire"),
        flag(HoldsUse, "Holds use"), flag(Running, "Runs"), flag(Falling, "Is falling a long way"),
        flag(Aiming, "Has an auto-aim target"), flag(VoodooTarget, "Has a voodoo target"),
        param(WeaponAnimation, "Weapon animation"),
        param(Posture, "Posture").names(&[(0, "standing"), (1, "swimming"), (2, "crouching")]),
    ]),
    (Group::Internal, &[
        kept(Focus, "Focus"), kept(FirstFocus, "First focus"), kept(SavedFocus1, "Saved focus 1"),
        kept(SavedFocus2, "Saved focus 2"), kept(Killer, "Last hurt by"), param(Counter, "Working value"),
        param(StartHealth, "Starting health"), param(Options, "Options before level start"),
        kept(LaserHit, "The beam hits"), param(LaserRange, "Beam's reach"), param(PathStart, "First path marker"),
        flag(PathReversed, "Walks its path backwards"), flag(ResultSent, "Has sent for this result"),
        kept(SceneSource, "Scene started by"), param(GuardX, "Guard's next spot, x"), param(GuardY, "Guard's next spot, y"),
        param(PatrolStage, "PatrolStage of its patrol")
            .names(&[(0, "walking"), (1, "held up"), (2, "waiting"), (3, "staying"), (4, "roaming")]),
        param(LaserX, "Beam's end, x"), param(LaserY, "Beam's end, y"), param(LaserZ, "Beam's end, z"),
        param(Statnum, "Status list"), param(Owner, "Owner"), param(Index, "Its own number"),
        param(Extra, "Number of its extra data"), param(Reference, "Owner of the extra data"),
        param(InitType, "Type at level start"), param(YVel, "Stored y velocity"),
        param(RespawnPending, "Respawn stage"),
        param(DodgeDir, "Dodging direction"), param(TargetX, "Target x"), param(TargetY, "Target y"),
        param(TargetZ, "Target z"), param(Height, "Height above the floor"), param(StateTimer, "Behaviour timer"),
        param(AiState, "Behaviour"), param(XPanFrac, "X panning, fraction"), param(YPanFrac, "Y panning, fraction"),
        param(FloorXPanFrac, "Floor x panning, fraction"), param(FloorYPanFrac, "Floor y panning, fraction"),
        param(CeilingXPanFrac, "Ceiling x panning, fraction"), param(CeilingYPanFrac, "Ceiling y panning, fraction"),
        param(Filler, "Filler"), param(Reserved, "Reserved"), param(Unused1, "Unused 1"), param(Unused2, "Unused 2"),
        param(Unused3, "Unused 3"), param(Unused4, "Unused 4"),
    ]),
];

/// Every field that the catalogue knows, in the order in which they are shown.
pub fn fields(kind: ObjectKind) -> impl Iterator<Item = (Group, Parameter)> {
    let single = FIELDS.iter().flat_map(|(group, fields)| fields.iter().map(move |field| (*group, *field)));
    single.map(move |(group, field)| for_kind(kind, group, field)).chain(slot_fields())
}

/// The player's numbered slots, each under the name of what it holds.
fn slot_fields() -> impl Iterator<Item = (Group, Parameter)> {
    let rows: [(Slots, Names, i32, Unit, Group); 7] = [
        (Slots::KEYS, values::KEYS, 0, Unit::Flag, Group::Player),
        (Slots::WEAPONS, values::WEAPONS, 0, Unit::Flag, Group::Player),
        (Slots::AMMO, values::AMMO, 0, Unit::Number, Group::Player),
        (Slots::ARMOR, values::ARMOUR, 0, Unit::Sixteenths, Group::Player),
        (Slots::PACK, values::PACK_ITEMS, 0, Unit::Percent, Group::Player),
        (Slots::POWERUPS, values::POWER_UPS, values::POWER_UP_SLOT_OFFSET, Unit::Ticks, Group::Player),
        (Slots::IMMUNITY, values::DAMAGE_TYPES, 0, Unit::Of("protections"), Group::Internal),
    ];
    rows.into_iter().flat_map(|(slots, names, offset, unit, group)| {
        slots.fields().zip(-offset..).map(move |(field, number)| {
            match name_in(names, number).filter(|_| !matches!(field, Key0 | Weapon0)) {
                Some(name) => (group, param(field, name).unit(unit)),
                None => (Group::Internal, param(field, "Unused slot")),
            }
        })
    })
}

/// What a field means when the object's type gives it no meaning of its own.
pub fn field(kind: ObjectKind, field: Field) -> (Group, Parameter) {
    let known = fields(kind).find(|(_, parameter)| parameter.field == field);
    known.unwrap_or_else(|| (Group::Internal, param(field, field.name())))
}

/// Adjusts the two fields that mean one thing in a sprite and another in a wall or a sector.
fn for_kind(kind: ObjectKind, group: Group, parameter: Parameter) -> (Group, Parameter) {
    match (parameter.field, kind) {
        (Cstat, ObjectKind::Wall) => (group, parameter.unit(Unit::Bits(values::WALL_CSTAT))),
        (Wave, kind) if kind != ObjectKind::Sector => (Group::Motion, param(Wave, "Pace").names(values::MOTION_WAVES)),
        _ => (group, parameter),
    }
}
