#pragma once

enum { special_tree, special_pipe };

// The type says what follows the position: 0 nothing, 2 a yaw and a parameter.
struct SpecialPreset SpecialObjectPresets[] = {
    { special_tree, 0, 0, MODEL_TREE, bhvTree },
    { special_pipe, 2, 0, MODEL_PIPE, bhvWarpPipe },
};
