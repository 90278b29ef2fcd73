// The names that this small project uses. A full one has many more, in several headers.
#ifndef SM64_H
#define SM64_H

#define LEVEL_BOUNDARY_MAX 0x2000
#define INIT_LEVEL() 0x1B040000

#define BPARAM1(value) (((value) & 0xFF) << 24)
#define BPARAM2(value) (((value) & 0xFF) << 16)

#define ACT_1 (1 << 0)
#define ACT_2 (1 << 1)

#define WARP_NO_CHECKPOINT 0
enum { WARP_NODE_SUCCESS = 0xF0, WARP_NODE_DEATH };
enum { DIALOG_NONE, DIALOG_WELCOME };

enum {
    SURFACE_DEFAULT,
    SURFACE_BURNING,
    SURFACE_DEATH_PLANE = 0x0A,
    SURFACE_INTANGIBLE = 0x12,
    SURFACE_VERY_SLIPPERY,
    SURFACE_CAMERA_BOUNDARY = 0x72
};

enum {
    OBJ_LIST_GENACTOR = 4,
    OBJ_LIST_LEVEL = 6,
    OBJ_LIST_DEFAULT = 8,
    OBJ_LIST_SURFACE,
    OBJ_LIST_POLELIKE
};

#define OBJ_FLAG_UPDATE_GFX_POS_AND_ANGLE 0x0001
#define OBJ_FLAG_MOVE_XZ_USING_FVEL 0x0002
#define OBJ_FLAG_MOVE_Y_WITH_TERMINAL_VEL 0x0004
#define OBJ_FLAG_SET_FACE_YAW_TO_MOVE_YAW 0x0008
#define OBJ_FLAG_COMPUTE_DIST_TO_MARIO 0x0040
#define OBJ_FLAG_COMPUTE_ANGLE_TO_MARIO 0x2000
#define OBJ_FLAG_PERSISTENT_RESPAWN 0x4000

#define INTERACT_DOOR 0x4
#define INTERACT_DAMAGE 0x8
#define INTERACT_COIN 0x10
#define INTERACT_CAP 0x20
#define INTERACT_POLE 0x40
#define INTERACT_BREAKABLE 0x200
#define INTERACT_STAR_OR_KEY 0x1000
#define INTERACT_WARP 0x2000
#define INTERACT_TEXT 0x800000

#define INT_SUBTYPE_FADING_WARP 0x1
#define INT_SUBTYPE_SIGN 0x1000

// Scripts name an object's fields by these numbers.
#define oFlags 0x01
#define oIntangibleTimer 0x05
#define oVelY 0x0A
#define oForwardVel 0x0C
#define oMoveAngleYaw 0x10
#define oInteractType 0x2A
#define oAction 0x31
#define oDamageOrCoinValue 0x3E
#define oInteractionSubtype 0x42

#endif
