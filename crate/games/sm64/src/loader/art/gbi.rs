//! The names of the console's graphics library, whose header a project need not hold.

use crate::loader::c::{ANY, Vocabulary};

pub const CULL_FRONT: u32 = 0x200;
pub const CULL_BACK: u32 = 0x400;
pub const FOG: u32 = 0x1_0000;
pub const LIGHTING: u32 = 0x2_0000;
pub const TEXTURE_GEN: u32 = 0x4_0000;
pub const SMOOTH: u32 = 0x20_0000;
/// The geometry modes that change the picture.
pub const MODES: [(&str, u32); 7] = [
    ("G_CULL_FRONT", CULL_FRONT),
    ("G_CULL_BACK", CULL_BACK),
    ("G_CULL_BOTH", CULL_FRONT | CULL_BACK),
    ("G_FOG", FOG),
    ("G_LIGHTING", LIGHTING),
    ("G_TEXTURE_GEN", TEXTURE_GEN),
    ("G_SHADING_SMOOTH", SMOOTH),
];

const CONSTANTS: &str = "G_IM_FMT_RGBA 0;G_IM_FMT_YUV 1;G_IM_FMT_CI 2;G_IM_FMT_IA 3;G_IM_FMT_I 4;G_IM_SIZ_4b 0;\
    G_IM_SIZ_8b 1;G_IM_SIZ_16b 2;G_IM_SIZ_32b 3;G_IM_SIZ_4b_LOAD_BLOCK 2;G_IM_SIZ_8b_LOAD_BLOCK 2;\
    G_IM_SIZ_16b_LOAD_BLOCK 2;G_IM_SIZ_32b_LOAD_BLOCK 3;G_IM_SIZ_4b_BYTES 0;G_IM_SIZ_8b_BYTES 1;G_IM_SIZ_16b_BYTES 2;\
    G_IM_SIZ_32b_BYTES 4;G_IM_SIZ_4b_LINE_BYTES 0;G_IM_SIZ_8b_LINE_BYTES 1;G_IM_SIZ_16b_LINE_BYTES 2;\
    G_IM_SIZ_32b_LINE_BYTES 2;G_TX_LOADTILE 7;G_TX_RENDERTILE 0;G_TX_NOMIRROR 0;G_TX_WRAP 0;G_TX_MIRROR 1;G_TX_CLAMP 2;\
    G_TX_NOMASK 0;G_TX_NOLOD 0;G_TEXTURE_IMAGE_FRAC 2;G_ON 1;G_OFF 0;G_SNAKE_RIGHT 0;G_SNAKE_LEFT 1;G_SNAKE_LAST 64;\
    LIGHT_1 1;LIGHT_2 2;LIGHT_3 3;LIGHT_4 4;LIGHT_5 5;LIGHT_6 6;LIGHT_7 7;LIGHT_8 8;NUMLIGHTS_0 1;NUMLIGHTS_1 1;\
    NUMLIGHTS_2 2;NUMLIGHTS_3 3;NUMLIGHTS_4 4;NUMLIGHTS_5 5;NUMLIGHTS_6 6;NUMLIGHTS_7 7";

/// The named combiner modes: the formulas of their colour and of their alpha.
const COMBINERS: [(&str, &str, &str); 32] = [
    ("PRIMITIVE", "0,0,0,PRIMITIVE", "0,0,0,PRIMITIVE"),
    ("SHADE", "0,0,0,SHADE", "0,0,0,SHADE"),
    ("SHADEFADEA", "0,0,0,SHADE", "0,0,0,ENVIRONMENT"),
    ("MODULATEI MODULATERGB", MODULATE, "0,0,0,SHADE"),
    ("MODULATEIA MODULATERGBA", MODULATE, MODULATE),
    ("MODULATEIDECALA MODULATERGBDECALA", MODULATE, TEXEL),
    ("MODULATEIFADE MODULATERGBFADE", MODULATE, "0,0,0,ENVIRONMENT"),
    ("MODULATEIFADEA MODULATERGBFADEA", MODULATE, FADE),
    ("MODULATEFADE", MODULATE, FADE),
    ("MODULATEI_PRIM MODULATERGB_PRIM", TINT, "0,0,0,PRIMITIVE"),
    ("MODULATEIA_PRIM MODULATERGBA_PRIM", TINT, TINT),
    ("MODULATEIDECALA_PRIM MODULATERGBDECALA_PRIM", TINT, TEXEL),
    ("FADE", "SHADE,0,ENVIRONMENT,0", "SHADE,0,ENVIRONMENT,0"),
    ("FADEA", FADE, FADE),
    ("DECALRGB", TEXEL, "0,0,0,SHADE"),
    ("DECALRGBA", TEXEL, TEXEL),
    ("DECALFADE", TEXEL, "0,0,0,ENVIRONMENT"),
    ("DECALFADEA", TEXEL, FADE),
    ("BLENDI", "ENVIRONMENT,SHADE,TEXEL0,SHADE", "0,0,0,SHADE"),
    ("BLENDIA", "ENVIRONMENT,SHADE,TEXEL0,SHADE", MODULATE),
    ("BLENDIDECALA", "ENVIRONMENT,SHADE,TEXEL0,SHADE", TEXEL),
    ("BLENDRGBA", "TEXEL0,SHADE,TEXEL0_ALPHA,SHADE", "0,0,0,SHADE"),
    ("BLENDRGBDECALA", "TEXEL0,SHADE,TEXEL0_ALPHA,SHADE", TEXEL),
    ("BLENDRGBFADEA", "TEXEL0,SHADE,TEXEL0_ALPHA,SHADE", "0,0,0,ENVIRONMENT"),
    ("ADDRGB", "1,0,TEXEL0,SHADE", "0,0,0,SHADE"),
    ("BLENDPE", "PRIMITIVE,ENVIRONMENT,TEXEL0,ENVIRONMENT", MODULATE),
    ("HILITERGB HILITERGBA", "PRIMITIVE,SHADE,TEXEL0,SHADE", "0,0,0,SHADE"),
    ("TRILERP INTERFERENCE", TEXEL, TEXEL),
    ("PASS2", "0,0,0,COMBINED", "0,0,0,COMBINED"),
    ("DECALRGB2", "0,0,0,COMBINED", "0,0,0,SHADE"),
    ("MODULATEI2 MODULATERGB2", "COMBINED,0,SHADE,0", "0,0,0,SHADE"),
    ("MODULATEIA2 MODULATERGBA2", "COMBINED,0,SHADE,0", "COMBINED,0,SHADE,0"),
];
const TEXEL: &str = "0,0,0,TEXEL0";
const MODULATE: &str = "TEXEL0,0,SHADE,0";
const TINT: &str = "TEXEL0,0,PRIMITIVE,0";
const FADE: &str = "TEXEL0,0,ENVIRONMENT,0";

/// Each is what would follow a `#define`.
pub fn definitions() -> impl Iterator<Item = String> {
    let modes = COMBINERS
        .into_iter()
        .flat_map(|(names, colour, alpha)| names.split(' ').map(move |name| format!("G_CC_{name} {colour},{alpha}")));
    CONSTANTS.split(';').map(String::from).chain(modes)
}

/// The commands that are run, and then those that change nothing in a still picture.
#[rustfmt::skip]
pub const COMMANDS: &Vocabulary = &[
    ("gsSP2Triangles", 8), ("gsSP1Triangle", 4), ("gsSPVertex", 3), ("gsSP1Quadrangle", 5), ("gsSPTriSnake", 11),
    ("gsSPContinueSnake", 16), ("gsSPTriStrip", 7), ("gsSPTriFan", 7), ("gsSPDisplayList", 1), ("gsSPBranchList", 1),
    ("gsSPEndDisplayList", 0), ("gsSPSetGeometryMode", 1), ("gsSPClearGeometryMode", 1), ("gsSPLoadGeometryMode", 1),
    ("gsSPGeometryMode", 2), ("gsSPGeometryModeSetFirst", 2), ("gsSPLight", 2), ("gsSPLightColor", 2),
    ("gsSPNumLights", 1), ("gsSPSetLights0", 1), ("gsSPSetLights1", 1), ("gsSPSetLights2", 1), ("gsSPSetLights3", 1),
    ("gsSPSetLights4", 1), ("gsSPSetLights5", 1), ("gsSPSetLights6", 1), ("gsSPSetLights7", 1), ("gsSPSetLights", 2),
    ("gsDPSetCombineMode", 2), ("gsDPSetCombineLERP", ANY), ("gsDPSetCycleType", 1), ("gsDPSetRenderMode", 2),
    ("gsDPSetPrimColor", 6), ("gsDPSetEnvColor", 4), ("gsDPSetTextureFilter", 1), ("gsSPTexture", 5),
    ("gsDPSetTextureImage", 4), ("gsDPSetTile", 12), ("gsDPSetTileSize", 5), ("gsDPLoadBlock", 5), ("gsDPLoadTile", 5),
    ("gsDPLoadTLUTCmd", 2), ("gsDPLoadTLUT_pal16", 2), ("gsDPLoadTLUT_pal256", 1), ("gsDPSetTextureLUT", 1),
    ("gsDPLoadTextureBlock", 12), ("gsDPLoadTextureBlock_4b", 11),

    ("gsDPPipeSync", ANY), ("gsDPLoadSync", ANY), ("gsDPTileSync", ANY), ("gsDPFullSync", ANY), ("gsDPNoOp", ANY),
    ("gsSPNoOp", ANY), ("gsSPCullDisplayList", ANY), ("gsDPSetFogColor", ANY), ("gsSPFogPosition", ANY),
    ("gsSPFogFactor", ANY), ("gsMoveWd", ANY), ("gsDPSetDepthSource", ANY), ("gsDPSetPrimDepth", ANY),
    ("gsDPSetAlphaCompare", ANY), ("gsDPSetAlphaCompareReal", ANY), ("gsDPSetAlphaDither", ANY),
    ("gsDPSetColorDither", ANY), ("gsDPSetBlendColor", ANY), ("gsDPSetTexturePersp", ANY), ("gsDPSetTextureLOD", ANY),
    ("gsDPSetTextureDetail", ANY), ("gsDPSetTextureConvert", ANY), ("gsDPSetCombineKey", ANY), ("gsDPSetConvert", ANY),
    ("gsDPPipelineMode", ANY), ("gsSPClipRatio", ANY), ("gsSPPerspNormalize", ANY), ("gsSPAlphaCompareCull", ANY),
    ("gsSPAmbOcclusion", ANY), ("gsSPFresnel", ANY), ("gsSPSetOtherMode", ANY),
];
