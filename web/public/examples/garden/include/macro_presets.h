#pragma once

enum { macro_coin, macro_lasting_coin, macro_sign, macro_box_with_cap };

struct MacroPreset MacroObjectPresets[] = {
    { bhvCoin, MODEL_COIN, 0 },
    { bhvLastingCoin, MODEL_COIN, 0 },
    { bhvMessagePanel, MODEL_SIGN, 0 },
    { bhvExclamationBox, MODEL_BOX, 1 },
};
