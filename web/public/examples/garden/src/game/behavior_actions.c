#include "sm64.h"

void bhv_vanish_when_taken(void) {
    if (o->oInteractStatus != 0) {
        obj_mark_for_deletion(o);
    }
}

struct ObjectHitbox sCoinHitbox = {
    .interactType = INTERACT_COIN,
    .damageOrCoinValue = 1,
    .radius = 90,
    .height = 70,
};

void bhv_coin_loop(void) {
    obj_set_hitbox(o, &sCoinHitbox);
    bhv_vanish_when_taken();
}

void bhv_weather_vane_loop(void) {
    s32 framesBetweenCreaks = 30 * (o->oBhvParams2ndByte + 1);

    if (o->oAction == 1 && o->oTimer % framesBetweenCreaks == 0) {
        cur_obj_play_sound_2(SOUND_CREAK);
    }
}

void bhv_fading_warp_loop(void) {
    o->hitboxRadius = 10.0f * (o->oBhvParams >> 24);
    o->hitboxHeight = 50.0f;
}

struct ExclamationBoxContents sExclamationBoxContents[] = {
    [0] = { MODEL_COIN, bhvCoin },
    [1] = { MODEL_CAP, bhvMetalCap },
};

void bhv_box_loop(void) {
    struct ExclamationBoxContents *inside = &sExclamationBoxContents[o->oBhvParams2ndByte];

    if (o->oInteractStatus != 0) {
        spawn_object(o, inside->model, inside->behavior);
        obj_mark_for_deletion(o);
    }
}
