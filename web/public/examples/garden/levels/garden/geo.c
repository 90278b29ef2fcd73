#include "sm64.h"

const GeoLayout garden_lawn_geo[] = {
    GEO_NODE_START(),
    GEO_OPEN_NODE(),
        GEO_BACKGROUND(BACKGROUND_OCEAN_SKY, geo_skybox_main),
        GEO_DISPLAY_LIST(LAYER_OPAQUE, garden_lawn_dl),
        GEO_RENDER_OBJ(),
    GEO_CLOSE_NODE(),
    GEO_END(),
};

const GeoLayout garden_cellar_geo[] = {
    GEO_NODE_START(),
    GEO_OPEN_NODE(),
        GEO_BACKGROUND_COLOR(0x0001),
        GEO_DISPLAY_LIST(LAYER_OPAQUE, garden_cellar_dl),
        GEO_RENDER_OBJ(),
    GEO_CLOSE_NODE(),
    GEO_END(),
};

const GeoLayout garden_coin_geo[] = {
    GEO_BILLBOARD_WITH_PARAMS_AND_DL(LAYER_OPAQUE, 0, 0, 0, garden_coin_dl),
    GEO_END(),
};

const GeoLayout garden_star_geo[] = {
    GEO_BILLBOARD_WITH_PARAMS_AND_DL(LAYER_OPAQUE, 0, 0, 0, garden_star_dl),
    GEO_END(),
};
