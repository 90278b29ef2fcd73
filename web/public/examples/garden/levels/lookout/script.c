#include "sm64.h"

const LevelScript level_lookout_entry[] = {
    INIT_LEVEL(),

    AREA(1, lookout_geo),
        OBJECT(MODEL_PIPE, -300, 0, 0, 0, 90, 0, BPARAM2(0x0A), bhvWarpPipe),
        OBJECT(MODEL_NONE, 300, 0, 0, 0, -90, 0, BPARAM2(0x20), bhvInstantActiveWarp),
        WARP_NODE(0x0A, LEVEL_GARDEN, 1, 0x0A, WARP_NO_CHECKPOINT),
        WARP_NODE(0x20, LEVEL_LOOKOUT, 1, 0x20, WARP_NO_CHECKPOINT),
        TERRAIN(lookout_collision),
    END_AREA(),

    MARIO_POS(1, 0, 0, 0, 300),
    EXIT(),
};
