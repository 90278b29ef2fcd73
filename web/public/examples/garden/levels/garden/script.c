#include "sm64.h"

static const LevelScript garden_lawn_objects[] = {
    OBJECT(MODEL_NONE, -1150, 0, 900, 0, 90, 0, BPARAM2(0x0A), bhvInstantActiveWarp),
    OBJECT(MODEL_CART, -600, 0, 0, 0, 90, 0, 0, bhvCart),
    OBJECT(MODEL_VANE, 400, 0, 600, 0, 0, 0, BPARAM2(4), bhvWeatherVane),
    OBJECT_WITH_ACTS(MODEL_STAR, 1450, 500, -1150, 0, 0, 0, BPARAM1(0), bhvStar, ACT_1 | ACT_2),
    OBJECT_WITH_ACTS(MODEL_STAR, 1200, -200, 800, 0, 0, 0, BPARAM1(1), bhvStar, ACT_2),
    OBJECT(MODEL_LIFT, 1100, 40, -440, 0, 0, 0, 0, bhvLift),
    OBJECT(MODEL_CAP, -1150, 0, -250, 0, 0, 0, 0, bhvMetalCap),
    OBJECT(MODEL_NONE, -1650, 400, -1100, 0, 0, 0, BPARAM1(12) | BPARAM2(0x0C), bhvFadingWarp),
    OBJECT(MODEL_NONE, 400, 0, 1200, 0, 0, 0, BPARAM1(12) | BPARAM2(0x0D), bhvFadingWarp),
    RETURN(),
};

const LevelScript level_garden_entry[] = {
    INIT_LEVEL(),

    AREA(1, garden_lawn_geo),
        JUMP_LINK(garden_lawn_objects),
        WARP_NODE(0x0A, LEVEL_GARDEN, 1, 0x0A, WARP_NO_CHECKPOINT),
        WARP_NODE(0x0B, LEVEL_GARDEN, 2, 0x0A, WARP_NO_CHECKPOINT),
        WARP_NODE(0x0C, LEVEL_GARDEN, 1, 0x0D, WARP_NO_CHECKPOINT),
        WARP_NODE(0x0D, LEVEL_GARDEN, 1, 0x0C, WARP_NO_CHECKPOINT),
        WARP_NODE(WARP_NODE_SUCCESS, LEVEL_LOOKOUT, 1, 0x20, WARP_NO_CHECKPOINT),
        WARP_NODE(WARP_NODE_DEATH, LEVEL_GARDEN, 1, 0x0A, WARP_NO_CHECKPOINT),
        TERRAIN(garden_lawn_collision),
        MACRO_OBJECTS(garden_lawn_macro_objects),
    END_AREA(),

    AREA(2, garden_cellar_geo),
        OBJECT(MODEL_PIPE, -550, 0, 0, 0, 90, 0, BPARAM2(0x0A), bhvWarpPipe),
        OBJECT(MODEL_DOOR, 700, 0, 0, 0, -90, 0, BPARAM1(1), bhvDoor),
        WARP_NODE(0x0A, LEVEL_GARDEN, 1, 0x0B, WARP_NO_CHECKPOINT),
        WARP_NODE(WARP_NODE_DEATH, LEVEL_GARDEN, 1, 0x0A, WARP_NO_CHECKPOINT),
        TERRAIN(garden_cellar_collision),
    END_AREA(),

    MARIO_POS(1, 90, -1150, 0, 1150),
    EXIT(),
};
