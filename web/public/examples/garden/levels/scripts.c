#include "sm64.h"
#include "model_ids.h"

const LevelScript level_main_scripts_entry[] = {
    LOAD_MODEL_FROM_DL(MODEL_CART, garden_cart_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_VANE, garden_vane_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_GEO(MODEL_STAR, garden_star_geo),
    LOAD_MODEL_FROM_DL(MODEL_LIFT, garden_lift_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_CAP, garden_cap_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_GEO(MODEL_COIN, garden_coin_geo),
    LOAD_MODEL_FROM_DL(MODEL_SIGN, garden_sign_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_BOX, garden_box_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_TREE, garden_tree_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_PIPE, garden_pipe_dl, LAYER_OPAQUE),
    LOAD_MODEL_FROM_DL(MODEL_DOOR, garden_door_dl, LAYER_OPAQUE),
    EXIT(),
};
