//! The fields of an object, which behaviour scripts set by number.

/// An object field. The engine's own fields have fixed numbers here, however the project numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(u8);

/// The most numbers that a project can give to fields.
const NUMBERED: usize = 0x80;

macro_rules! engine_fields {
    ($($constant:ident $name:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($constant),* }

        impl Field {
            $(pub const $constant: Self = Self(Number::$constant as u8);)*
            /// The engine's fields, with their names in the source.
            pub const OF_THE_ENGINE: &[(Self, &str)] = &[$((Self::$constant, $name)),*];
        }
    };
}

engine_fields! {
    FLAGS "oFlags" INTANGIBLE_TIMER "oIntangibleTimer"
    X "oPosX" Y "oPosY" Z "oPosZ"
    VELOCITY_X "oVelX" VELOCITY_Y "oVelY" VELOCITY_Z "oVelZ" FORWARD_VELOCITY "oForwardVel"
    MOVE_PITCH "oMoveAnglePitch" MOVE_YAW "oMoveAngleYaw" MOVE_ROLL "oMoveAngleRoll"
    FACE_PITCH "oFaceAnglePitch" FACE_YAW "oFaceAngleYaw" FACE_ROLL "oFaceAngleRoll"
    HOME_X "oHomeX" HOME_Y "oHomeY" HOME_Z "oHomeZ"
    RELATIVE_X "oParentRelativePosX" RELATIVE_Y "oParentRelativePosY" RELATIVE_Z "oParentRelativePosZ"
    GRAVITY "oGravity" FLOOR_HEIGHT "oFloorHeight" WALL_RADIUS "oWallHitboxRadius" BOUNCINESS "oBounciness"
    DRAG "oDragStrength" FRICTION "oFriction" BUOYANCY "oBuoyancy"
    INTERACTION "oInteractType" SUBTYPE "oInteractionSubtype" VALUE "oDamageOrCoinValue" HEALTH "oHealth"
    PARAMETERS "oBhvParams" SECOND_BYTE "oBhvParams2ndByte"
    ACTION "oAction" PREVIOUS_ACTION "oPrevAction" SUB_ACTION "oSubAction" TIMER "oTimer"
    DISTANCE_TO_MARIO "oDistanceToMario" ANGLE_TO_MARIO "oAngleToMario" DRAWING_DISTANCE "oDrawingDistance"
}

impl Field {
    pub const COUNT: usize = Self::OF_THE_ENGINE.len() + NUMBERED;

    pub const POSITION: [Self; 3] = [Self::X, Self::Y, Self::Z];
    pub const VELOCITY: [Self; 3] = [Self::VELOCITY_X, Self::VELOCITY_Y, Self::VELOCITY_Z];
    pub const MOVE_ANGLES: [Self; 3] = [Self::MOVE_PITCH, Self::MOVE_YAW, Self::MOVE_ROLL];
    pub const FACE_ANGLES: [Self; 3] = [Self::FACE_PITCH, Self::FACE_YAW, Self::FACE_ROLL];
    pub const HOME: [Self; 3] = [Self::HOME_X, Self::HOME_Y, Self::HOME_Z];
    pub const RELATIVE_POSITION: [Self; 3] = [Self::RELATIVE_X, Self::RELATIVE_Y, Self::RELATIVE_Z];

    /// A field that only behaviours use, from the project's number for it.
    pub fn numbered(number: u8) -> Self {
        Self((Self::OF_THE_ENGINE.len() + usize::from(number) % NUMBERED) as u8)
    }

    /// An index below [`Field::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}
