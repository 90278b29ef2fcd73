#include "sm64.h"

// It needs no C: the script sets a speed, and a flag moves it.
const BehaviorScript bhvCart[] = {
    BEGIN(OBJ_LIST_GENACTOR),
    OR_INT(oFlags, OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE | OBJ_FLAG_MOVE_XZ_USING_FVEL | OBJ_FLAG_SET_FACE_YAW_TO_MOVE_YAW),
    SET_INT(oInteractType, INTERACT_DAMAGE),
    SET_INT(oDamageOrCoinValue, 2),
    SET_HITBOX(120, 100),
    SET_INT(oIntangibleTimer, 0),
    BEGIN_LOOP(),
        SET_INT(oAction, 0),
        SET_FLOAT(oForwardVel, 20),
        DELAY(60),
        SET_INT(oAction, 1),
        SET_FLOAT(oForwardVel, 0),
        DELAY(14),
        ADD_INT(oMoveAngleYaw, 0x8000),
    END_LOOP(),
};

const BehaviorScript bhvWeatherVane[] = {
    BEGIN(OBJ_LIST_DEFAULT),
    OR_INT(oFlags, OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE | OBJ_FLAG_SET_FACE_YAW_TO_MOVE_YAW),
    OR_INT(oFlags, OBJ_FLAG_COMPUTE_DIST_TO_MARIO | OBJ_FLAG_COMPUTE_ANGLE_TO_MARIO),
    BEGIN_LOOP(),
        ADD_INT(oMoveAngleYaw, 0x200),
        CALL_NATIVE(bhv_weather_vane_loop),
    END_LOOP(),
};

const BehaviorScript bhvLift[] = {
    BEGIN(OBJ_LIST_SURFACE),
    OR_INT(oFlags, OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE | OBJ_FLAG_MOVE_Y_WITH_TERMINAL_VEL),
    LOAD_COLLISION_DATA(garden_lift_collision),
    BEGIN_LOOP(),
        SET_FLOAT(oVelY, 6),
        BEGIN_REPEAT(60),
            CALL_NATIVE(load_object_collision_model),
        END_REPEAT(),
        SET_FLOAT(oVelY, -6),
        BEGIN_REPEAT(59),
            CALL_NATIVE(load_object_collision_model),
        END_REPEAT(),
        CALL_NATIVE(load_object_collision_model),
    END_LOOP(),
};

const BehaviorScript bhvLastingCoin[] = {
    BEGIN(OBJ_LIST_LEVEL),
    OR_INT(oFlags, OBJ_FLAG_PERSISTENT_RESPAWN),
    GOTO(bhvCoin + 1),
};

const BehaviorScript bhvCoin[] = {
    BEGIN(OBJ_LIST_LEVEL),
    OR_INT(oFlags, OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE),
    BEGIN_LOOP(),
        CALL_NATIVE(bhv_coin_loop),
    END_LOOP(),
};

const BehaviorScript bhvStar[] = {
    BEGIN(OBJ_LIST_LEVEL),
    OR_INT(oFlags, OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE | OBJ_FLAG_PERSISTENT_RESPAWN),
    SET_INTERACT_TYPE(INTERACT_STAR_OR_KEY),
    SET_HITBOX(90, 90),
    SET_INT(oIntangibleTimer, 0),
    BEGIN_LOOP(),
        CALL_NATIVE(bhv_vanish_when_taken),
    END_LOOP(),
};

const BehaviorScript bhvMetalCap[] = {
    BEGIN(OBJ_LIST_LEVEL),
    SET_INTERACT_TYPE(INTERACT_CAP),
    SET_HITBOX(70, 70),
    SET_INT(oIntangibleTimer, 0),
    BEGIN_LOOP(),
        CALL_NATIVE(bhv_vanish_when_taken),
    END_LOOP(),
};

const BehaviorScript bhvExclamationBox[] = {
    BEGIN(OBJ_LIST_SURFACE),
    SET_INTERACT_TYPE(INTERACT_BREAKABLE),
    SET_HITBOX(60, 60),
    SET_INT(oIntangibleTimer, 0),
    BEGIN_LOOP(),
        CALL_NATIVE(bhv_box_loop),
    END_LOOP(),
};

const BehaviorScript bhvMessagePanel[] = {
    BEGIN(OBJ_LIST_SURFACE),
    SET_INTERACT_TYPE(INTERACT_TEXT),
    SET_INT(oInteractionSubtype, INT_SUBTYPE_SIGN),
    SET_HITBOX(100, 80),
    SET_INT(oIntangibleTimer, 0),
    BREAK(),
};

const BehaviorScript bhvDoor[] = {
    BEGIN(OBJ_LIST_SURFACE),
    SET_INTERACT_TYPE(INTERACT_DOOR),
    SET_HITBOX(90, 200),
    SET_INT(oIntangibleTimer, 0),
    BREAK(),
};

const BehaviorScript bhvTree[] = {
    BEGIN(OBJ_LIST_POLELIKE),
    SET_INTERACT_TYPE(INTERACT_POLE),
    SET_HITBOX(60, 600),
    SET_INT(oIntangibleTimer, 0),
    BREAK(),
};

const BehaviorScript bhvWarpPipe[] = {
    BEGIN(OBJ_LIST_SURFACE),
    SET_INTERACT_TYPE(INTERACT_WARP),
    SET_HITBOX(100, 120),
    SET_INT(oIntangibleTimer, 0),
    BREAK(),
};

const BehaviorScript bhvFadingWarp[] = {
    BEGIN(OBJ_LIST_LEVEL),
    SET_INTERACT_TYPE(INTERACT_WARP),
    SET_INT(oInteractionSubtype, INT_SUBTYPE_FADING_WARP),
    SET_INT(oIntangibleTimer, 0),
    BEGIN_LOOP(),
        CALL_NATIVE(bhv_fading_warp_loop),
    END_LOOP(),
};

const BehaviorScript bhvInstantActiveWarp[] = {
    BREAK(),
};
