#pragma once

enum {
    MODEL_NONE,
    MODEL_CART,
    MODEL_VANE,
    MODEL_STAR,
    MODEL_LIFT,
    MODEL_CAP,
    MODEL_COIN,
    MODEL_SIGN,
    MODEL_BOX,
    MODEL_TREE,
    MODEL_PIPE,
    MODEL_DOOR,
};
